"""What people may read of an audit: all of it without secrets or, redacted, nothing that a caller gave."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from misheard.analysis.fixes import Fix
from misheard.auditing.results import AuditResult, Call, Finding, Line, ToolFigures, TroubleFigures, Value
from misheard.language import get_locale
from misheard.records import Conversation
from misheard.report.audit.wording import weight
from misheard.report.masking import Mask, Naming, arguments_in, name_of, numbered_group
from misheard.report.redaction import without_values
from misheard.values.secrets import EVERY_SECRET, Secret, Secrets

EXAMPLES = 20  # of a fix's evidence: the most that any report shows

Whole = TypeVar("Whole", bound=AuditResult)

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


def shown(
    result: AuditResult, dialogues: Mapping[str, Conversation], count: int, for_each: int, *, show_values: bool
) -> ShownAudit:
    """With the `count` worst calls, and at least `for_each` for each finding of each field. `dialogues` are by id."""
    kinds = () if show_values else EVERY_SECRET
    by_id = cache(lambda: {call.id: call for call in result.calls})
    mask = Mask(
        cache(lambda name: _secrets_of(by_id().get(name) or Call(name, "en", ()), dialogues, kinds)),
        get_locale(result.calls[0].locale if result.calls else "en"),
        kinds,
    )
    worst = list(_worst(result.calls, count, for_each))
    private = {call.audio for call in worst if call.audio and mask.of(call.id)}
    masked = replace(
        result,
        by=_named(result.by, mask.group),
        fixes=mask([_with_examples(fix) for fix in result.fixes]),
        broken=mask(result.broken),
        notes=mask(result.notes),
    )
    return ShownAudit(masked, [_masked(call, mask) for call in worst], private)


def _with_examples(fix: Fix) -> Fix:
    """The evidence that is only counted loses its words, so that its calls need not be read for secrets."""
    if fix.key_terms:  # which of them are secret shows only in all of it
        return fix
    rest = [replace(slot, id="", expected="", heard=None) for slot in fix.evidence[EXAMPLES:]]
    return replace(fix, evidence=[*fix.evidence[:EXAMPLES], *rest])


def _worst(calls: Iterable[Call], count: int, for_each: int) -> Iterator[Call]:
    taken: Counter[tuple[str, Finding]] = Counter()
    for rank, call in enumerate(sorted((call for call in calls if call.troubled), key=_mildness)):
        kinds = {(value.name, finding) for value in call.troubled for finding in value.findings}
        if rank < count or any(taken[kind] < for_each for kind in kinds):
            taken.update(kinds)
            yield call


def _masked(call: Call, mask: Mask) -> Call:
    """Its lines get a dot for each character of a secret, so that their marks still hold."""
    lines = [replace(line, text=mask.of(call.id).hide(line.text)) for line in call.excerpt]
    return replace(mask(replace(call, excerpt=())), excerpt=tuple(lines), audio=call.audio)


def _named(by: dict[str, list[TroubleFigures]], naming: Naming) -> dict[str, list[TroubleFigures]]:
    return {tag: [replace(row, name=naming(tag, row.name, n)) for n, row in enumerate(by[tag], 1)] for tag in by}


def _secrets_of(call: Call, dialogues: Mapping[str, Conversation], kinds: Sequence[Secret]) -> Secrets:
    turns = dialogues[call.id].turns if call.id in dialogues else ()
    values = [(value, list(filter(None, (value.captured, value.heard, value.first_heard)))) for value in call.counted]
    fields = [(name_of(value.name, value.type), text) for value, texts in values for text in texts]
    secrets = Secrets(
        get_locale(call.locale), [turns], [*fields, *arguments_in(turns), *(call.tags or {}).items()], kinds
    )
    for value, texts in values if secrets else ():
        if any(map(secrets.is_secret, texts)):  # what was sent or heard in its place is as secret
            secrets.add(*texts, value.nearest)
    for value in call.troubled:
        if value.nearest and any(_is_secret_in(line, value.nearest, secrets) for line in call.excerpt):
            secrets.add(value.nearest)
    return secrets


def _is_secret_in(line: Line, text: str, secrets: Secrets) -> bool:
    """Only its key in a tool's answer may say what a value is."""
    return line.role == "tool" and secrets.hide(line.text).count(text) < line.text.count(text)


def _mildness(call: Call) -> tuple[int, int]:
    """Trouble counts for less where the field came right later, and once for a value that is sent again and again."""
    last = {value.name: value for value in call.counted}
    return -_weight(last.values()), -_weight(call.troubled)


def _weight(values: Iterable[Value]) -> int:
    return sum({(value.captured or value.name, value.findings): weight(value) for value in values}.values())


def key_to_audit(result: AuditResult) -> list[tuple[str, str]]:
    """Each call's id, and each field's name that is changed, with what stands for it in a redacted audit."""
    fields = public_names(result)
    calls = [(call.id, f"#{n}") for n, call in enumerate(result.calls, 1)]
    return calls + [(name, public) for name, public in fields.items() if name != public]


def public_names(result: AuditResult, stand_in: str = "key{}") -> dict[str, str]:
    """Of each field. A key that may be data becomes a number: `add.birthdays.Maria Okafor` is `add.birthdays.key1`."""
    fields = [*(row.name for row in result.fields), *(name for tool in result.tools for name in tool.sent_empty)]
    numbers: dict[str, str] = {}

    def public(key: str, depth: int) -> str:
        is_fixed = depth == 0 or _ENDS_IN_A_NOUN.fullmatch(key) or (depth == 1 and _IDENTIFIER.fullmatch(key))
        return key if is_fixed else numbers.setdefault(key, stand_in.format(len(numbers) + 1))

    return {field: ".".join(public(key, depth) for depth, key in enumerate(field.split("."))) for field in fields}


def redacted(result: Whole) -> Whole:
    """Counts, fields and causes stay. Ids and tags may be callers' names or numbers, so they become numbers."""
    names = public_names(result)

    def bare(values: tuple[Value, ...]) -> tuple[Value, ...]:
        return tuple(
            [
                replace(one, name=names[one.name], captured=None, heard=None, first_heard=None, nearest=None)
                for one in values
            ]
        )

    def general(fix: Fix) -> Fix:
        formats = [replace(entry, name=names[entry.name]) for entry in fix.formats]
        read_backs = [replace(entry, name=names[entry.name]) for entry in fix.read_backs]
        return without_values(replace(fix, evidence=[], formats=formats, read_backs=read_backs))

    def public(tool: ToolFigures) -> ToolFigures:
        return replace(tool, sent_empty={names[name]: count for name, count in tool.sent_empty.items()})

    is_guard_public = result.guard and all(names.get(name) == name for name in result.guard.confirm)
    return replace(
        result,
        tools=list(map(public, result.tools)),
        guard=result.guard if is_guard_public else None,
        fields=[replace(row, name=names[row.name]) for row in result.fields],
        limits=[replace(limit, field=names.get(limit.field, limit.field)) for limit in result.limits],
        by=_named(result.by, numbered_group),
        confusions=[],
        fixes=list(map(general, result.fixes)),
        broken=[
            replace(log, id="", place=f"broken log {n}", fault=f"it cannot be read{' in full' * log.partly_read}.")
            for n, log in enumerate(result.broken, 1)
        ],
        calls=[
            Call(f"#{n}", call.locale, bare(call.values), bare(call.spoken)) for n, call in enumerate(result.calls, 1)
        ],
    )
