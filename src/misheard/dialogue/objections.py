"""What a caller's clauses deny, fault or change, where they are no reply to a read-back."""

from collections.abc import Iterable

from misheard.text.clauses import CHANGING, NEGATIVE, Clause
from misheard.text.marks import ASIDE, BUT, DOUBT, FAULT, NOT, OTHER, SOFT_NO, VALUE


def is_negative(clauses: Iterable[Clause]) -> bool:
    """A plain "no" counts."""
    return any(clause.has(NEGATIVE) for clause in clauses)


def denies(clauses: Iterable[Clause]) -> bool:
    """As in "I don't have one" or "Thursday is wrong", but not "No, Friday"."""
    return any(clause.has(NOT + SOFT_NO + FAULT) for clause in clauses)


def takes_back(clauses: Iterable[Clause]) -> bool:
    """Whether anything is denied, faulted or changed."""
    return any(clause.has(NEGATIVE + FAULT + CHANGING) for clause in clauses)


def has_reservations(marks: Iterable[str]) -> bool:
    """Of the words beside a value."""
    return not set(marks).isdisjoint(NEGATIVE + FAULT + CHANGING + DOUBT + BUT + ASIDE)


def objects_to_another(clauses: Iterable[Clause]) -> bool:
    """To something that was not asked about: "change my name", "the email is wrong"."""
    return any(
        clause.has(OTHER) and clause.has(FAULT + SOFT_NO + CHANGING) and not clause.has(VALUE) for clause in clauses
    )


def wants_a_change(clauses: list[Clause]) -> bool:
    """To that, or to what was asked about: "use my other card"."""
    return objects_to_another(clauses) or any(clause.has(VALUE) and clause.has(CHANGING) for clause in clauses)
