"""What people may read of an audit: all of it without secrets or, redacted, nothing that a caller gave."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from heapq import nsmallest
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from misheard.analysis.fixes import Fix
from misheard.auditing.results import AuditResult, Call, Finding, TroubleFigures, Value
from misheard.language import get_locale
from misheard.records import Conversation
from misheard.report.masking import Mask, arguments_in, name_of
from misheard.report.redaction import Naming, numbered_group, without_values
from misheard.values.secrets import EVERY_SECRET, Secret, Secrets

Whole = TypeVar("Whole", bound=AuditResult)

# A wrong value that reached the backend is worse than one that the caller could mend.
WEIGHTS: dict[Finding, int] = {"capture_differs": 4, "rejected": 4, "invalid": 3, "lookup_failed": 2, "repaired": 1}
# What programs call things. Within an argument, a key that ends otherwise may be a caller's name, or a drug's.
_NOUNS = """account address amount appointment billing birth booking caller card city client code contact count country
    customer cvc cvv data date day destination detail dob email end first flight from guest id info item last line
    location method mobile month name no number option order origin param passenger password patient payment person
    phone pin postcode price product quantity reference shipping size ssn start state street time to total type user
    value year zip""".split()
_IDENTIFIER = re.compile(r"[a-z]+([_A-Z][a-z]*)*\d?|\*")
_ENDS_IN_A_NOUN = re.compile(rf"(?i:(?:[a-z]+[_-])*(?:[a-z]+(?-i:(?=[A-Z])))*(?:{'|'.join(_NOUNS)})(?:e?s)?\d?)|\*")


class ShownAudit(NamedTuple):
    """An audit as the terminal and the page get it. The result's own `calls` are only for counting."""

    result: AuditResult
    worst: list[Call]
    private: set[str]  # the recordings that hold a secret


def shown(result: AuditResult, dialogues: Mapping[str, Conversation], count: int, *, show_values: bool) -> ShownAudit:
    """With the `count` calls to look at first. `dialogues` are the troubled calls by id."""
    kinds = () if show_values else EVERY_SECRET
    by_id = cache(lambda: {call.id: call for call in result.calls})
    mask = Mask(
        cache(lambda name: _secrets_of(by_id().get(name) or Call(name, "en", ()), dialogues, kinds)),
        get_locale(result.calls[0].locale if result.calls else "en"),
        kinds,
    )
    worst = nsmallest(count, (call for call in result.calls if call.troubled), key=_mildness)
    calls = [replace(mask(call), audio=call.audio) for call in worst]
    private = {call.audio for call in worst if call.audio and mask.of(call.id)}
    masked = replace(
        result,
        by=_named(result.by, mask.group),
        fixes=mask(result.fixes),
        broken=mask(result.broken),
        notes=mask(result.notes),
    )
    return ShownAudit(masked, calls, private)


def _named(by: dict[str, list[TroubleFigures]], naming: Naming) -> dict[str, list[TroubleFigures]]:
    return {tag: [replace(row, name=naming(tag, row.name, n)) for n, row in enumerate(by[tag], 1)] for tag in by}


def _secrets_of(call: Call, dialogues: Mapping[str, Conversation], kinds: Sequence[Secret]) -> Secrets:
    turns = dialogues[call.id].turns if call.id in dialogues else ()
    values = [(value, list(filter(None, (value.captured, value.heard, value.first_heard)))) for value in call.counted]
    fields = [(name_of(value.name, value.type), text) for value, texts in values for text in texts]
    secrets = Secrets(
        get_locale(call.locale), [turns], [*fields, *arguments_in(turns), *(call.tags or {}).items()], kinds
    )
    for _, texts in values if secrets else ():
        if any(map(secrets.is_secret, texts)):  # what was sent or heard in its place is as secret
            secrets.add(*texts)
    return secrets


def _mildness(call: Call) -> tuple[int, int]:
    """Trouble counts for less where the field came right later in the call."""
    last = {value.name: value for value in call.counted}
    return -_weight([*last.values()]), -_weight(call.troubled)


def _weight(values: list[Value]) -> int:
    return sum(WEIGHTS[finding] for value in values for finding in value.findings)


def key_to_audit(result: AuditResult) -> list[tuple[str, str]]:
    """Each call's id, and each field's name that is changed, with what stands for it in a redacted audit."""
    fields = _public_names(row.name for row in result.fields)
    calls = [(call.id, f"#{n}") for n, call in enumerate(result.calls, 1)]
    return calls + [(name, public) for name, public in fields.items() if name != public]


def _public_names(fields: Iterable[str]) -> dict[str, str]:
    """A key that may be data becomes a number: `add.birthdays.Maria Okafor` is `add.birthdays.key1`."""
    numbers: dict[str, str] = {}

    def public(key: str, depth: int) -> str:
        is_fixed = depth == 0 or _ENDS_IN_A_NOUN.fullmatch(key) or (depth == 1 and _IDENTIFIER.fullmatch(key))
        return key if is_fixed else numbers.setdefault(key, f"key{len(numbers) + 1}")

    return {field: ".".join(public(key, depth) for depth, key in enumerate(field.split("."))) for field in fields}


def redacted(result: Whole) -> Whole:
    """Counts, fields and causes stay. Ids and tags may be callers' names or numbers, so they become numbers."""
    names = _public_names(row.name for row in result.fields)

    def bare(values: tuple[Value, ...]) -> tuple[Value, ...]:
        return tuple(
            [replace(one, name=names[one.name], captured=None, heard=None, first_heard=None) for one in values]
        )

    def general(fix: Fix) -> Fix:
        formats = [replace(entry, name=names[entry.name]) for entry in fix.formats]
        read_backs = [replace(entry, name=names[entry.name]) for entry in fix.read_backs]
        return without_values(replace(fix, evidence=[], formats=formats, read_backs=read_backs))

    return replace(
        result,
        fields=[replace(row, name=names[row.name]) for row in result.fields],
        by=_named(result.by, numbered_group),
        confusions=[],
        fixes=list(map(general, result.fixes)),
        broken=[
            replace(log, id="", place=f"broken log {n}", fault="it cannot be read.")
            for n, log in enumerate(result.broken, 1)
        ],
        calls=[
            Call(f"#{n}", call.locale, bare(call.values), bare(call.spoken)) for n, call in enumerate(result.calls, 1)
        ],
    )
