"""A phrasing of a date, a time or a quantity, as one named line.

    Pattern("span ago", "SPAN (ago|back)", "two weeks ago = 2 weeks ago", way=-1)

A pattern has a name, a form, an example with the value that it reads as, and any parts of the value that it adds. It
belongs to a *rule*, such as `DATE` or `OFFSET`. The rules that all languages share, and the terms, are listed in
`values/types/*_grammar.py`; a language adds to any rule in its `Calendar.patterns`. The longest match wins.

    ago             a word or a sign, set apart as in any table: `d' ici`, `week - end`, `'den`
    *den            a word that ends so
    SPAN            a term or a rule
    (a|b c)  [a|b]  one of them; one of them, or nothing
    before:X        X comes next, and is not taken; `not:X`: it does not; `before:(a|b)`: one of them does
    after:X         the last word was X; `not-after:X`: it was not
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

Steps = tuple["str | tuple[Steps, ...]", ...]  # a step is a name, a word, or a choice of steps


class Pattern:
    def __init__(self, name: str, form: str, example: str, **parts: Any) -> None:
        """An example in another language than the pattern's opens with its locale: `es: el 5 de mayo = --05-05`."""
        self.name, self.form, self.example, self.parts = name, form, example, parts

    @cached_property
    def steps(self) -> Steps:
        return _choices(iter(re.findall(r"[a-z-]+:\(|[()\[\]|]|[^\s()\[\]|]+", self.form)))[0]

    def words(self) -> list[str]:
        """Those that the form names itself."""
        words = re.findall(r"(?<![\w*])[\w']+(?![\w:-])", self.form)
        return [word for word in words if not (word.isupper() or word.isdigit())]


Patterns = dict[str, list[Pattern]]  # by rule
QUARTERS: dict[str, Any] = {"unit": "min", "size": 15}  # the parts of a word for a quarter of an hour
LATER: dict[str, Any] = {"way": 1, "loose": True}  # than now, or than something else: it has a problem
EARLIER: dict[str, Any] = {"way": -1, "loose": True}
NAMED_HOUR: dict[str, Any] = {"fixed": True, "sure": True, "named": True}
THREE_DAYS: dict[str, Any] = {"unit": "days", "count": 3}
WEEK_ON: dict[str, Any] = {"unit": "weeks", "way": 1}


def _choices(marks: Iterator[str], check: str = "") -> tuple[Steps, ...]:
    """Up to the bracket that closes them."""
    choices: list[Steps] = [()]
    for mark in marks:
        if mark in ")]":
            break
        if mark == "|":
            choices.append(())
        elif mark.endswith(("(", "[")):
            choices[-1] += (_choices(marks, mark[:-1]) + ((),) * (mark == "["),)
        else:
            choices[-1] += (check + mark,)
    return tuple(choices)
