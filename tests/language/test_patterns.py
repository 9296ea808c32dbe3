"""Each pattern's example reads as the value beside it, and by that very pattern."""

import pkgutil

import pytest

import misheard
from misheard import language
from misheard.text.speech import Speech
from misheard.values.types.amount import SUMS
from misheard.values.types.clock_grammar import CLOCKS
from misheard.values.types.date_grammar import DATES
from misheard.values.types.expiry import EXPIRIES
from misheard.values.types.number import QUANTITIES

CODES = [module.name for module in pkgutil.iter_modules(language.__path__) if len(module.name) == 2]
GRAMMARS = {"date": DATES, "time": CLOCKS, "number": QUANTITIES, "amount": SUMS, "expiry": EXPIRIES}
SHARED = {rule: patterns for grammar in GRAMMARS.values() for rule, patterns in grammar.rules.items()}


def examples(code):
    rules = language.get_locale(code).calendar.patterns if code else SHARED
    for rule, patterns in rules.items():
        for pattern in patterns:
            if not isinstance(pattern, str):
                words, _, value = pattern.example.partition(" = ")
                tag, _, words = words.rpartition(": ")
                yield rule, pattern, tag or code or "en", words, value


def is_matched(rule, pattern, words, tag):
    locale = language.get_locale(tag)
    tokens = Speech(words, locale).tokens
    grammar = next(grammar for grammar in GRAMMARS.values() if rule in grammar.rules)
    matches = [parts for at in range(len(tokens) - 4) for _, parts in grammar.matches(rule, tokens, at, locale)]
    return any(parts.get(rule) == pattern.name for parts in matches)


@pytest.mark.parametrize("code", ["", *CODES])
def test_every_example_reads_as_its_value(code):
    faults = []
    for rule, pattern, tag, words, value in examples(code):
        readings = [misheard.read(words, kind, tag) for kind in GRAMMARS]
        if not any(f"{reading.value}{'?' * bool(reading.problem)}" == value for reading in readings):
            faults.append((pattern.example, readings))
        elif not is_matched(rule, pattern, words, tag):
            faults.append((pattern.example, f"is not read by {pattern.name!r}"))
    assert faults == []
