"""The one door through which callers' words reach people. `values/secrets` decides what may not pass.

A `Mask` takes any of our records, and gives it back as it may be read. It needs to know no record: one with an `id`
belongs to that call, the fields in `CALLERS_WORDS` lose the call's secrets, and every other text loses what is surely a
card. A call is read only when something of it is shown.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from misheard.analysis.differences import SlotEvidence
from misheard.analysis.fixes import Fix
from misheard.language import Locale, get_locale
from misheard.language.secret_words import PAYMENT, Secret
from misheard.records import Conversation, Recording, Transcript, Turn
from misheard.scoring import Scores
from misheard.scoring.results import Breakdown, Confusion, SystemResult
from misheard.verdicts import SlotResult

if TYPE_CHECKING:
    from misheard.values.secrets import Field, Secrets

Record = TypeVar("Record")
Naming = Callable[[str, str, int], str]  # of a group, from its tag, its own name and its number

CALLERS_WORDS = frozenset(
    """expected heard first_heard nearest rival captured written value text reference hypothesis over_silence tags
    reason wording fault""".split()
)
_NUMBER = re.compile(r"\d{3,}")
_LONG_NUMBER = re.compile(r"(?:\d[ -]?){15}")


class Mask:
    """`of` gives the secrets of a call by the id of any of its rows."""

    def __init__(self, of: Callable[[str], "Secrets"], locale: Locale, kinds: Collection[Secret]) -> None:
        self.has_met_secrets = False
        self._of = of
        self._locale, self._kinds = locale, kinds

    @cached_property
    def _of_no_call(self) -> "Secrets":
        return _find_secrets(self._locale, kinds=self._kinds)

    def __call__(self, record: Record, call: str | None = None) -> Record:
        return cast(Record, self._shown(record, call, "")) if self._kinds else record

    def of(self, recording_id: str) -> "Secrets":
        secrets = self._of(recording_id)
        self.has_met_secrets |= bool(secrets)
        return secrets

    def group(self, tag: str, name: str, number: int) -> str:
        """The name of the calls that share a tag's value, or their number if that is a secret."""
        is_secret = _find_secrets(self._locale, fields=[(tag, name)], kinds=self._kinds).is_secret(name)
        return numbered_group(tag, name, number) if is_secret else name

    def remarks(self, system: SystemResult) -> SystemResult:
        """With its notes and conditions masked. Its recordings are left for whoever shows one."""
        return replace(system, notes=self(system.notes), conditions=self(system.conditions))

    def confusions(self, system: SystemResult) -> list[Confusion]:
        """Without the pairs of words that are pieces of a secret, in whichever call."""
        if not any(_NUMBER.search(pair.said + pair.written) for pair in system.confusions):
            return system.confusions
        known = " ".join([digits for row in system.recordings if row.errors for digits in self.of(row.id).numbers])

        def is_secret(pair: Confusion) -> bool:
            text = f"{pair.said} {pair.written}"
            return any(digits in known for digits in _NUMBER.findall(text)) or bool(known and _LONG_NUMBER.search(text))

        return [pair for pair in system.confusions if not is_secret(pair)]

    def _shown(self, item: Any, call: str | None, field: str) -> Any:
        if item is None or isinstance(item, int | float):
            return item
        if isinstance(item, str):
            if field in CALLERS_WORDS:
                return (self.of(call) if call else self._of_no_call).shown(item)
            return self._of_no_call.shown(item) if _LONG_NUMBER.search(item) else item
        if isinstance(item, list | tuple):
            return type(item)([self._shown(one, call, field) for one in item])
        if isinstance(item, dict):
            return {key: self._shown(one, call, field or key) for key, one in item.items()}
        if not isinstance(item, Struct):
            return item
        call = getattr(item, "id", None) or call
        if isinstance(item, SlotEvidence) and (secrets := self.of(item.id)) and secrets.is_secret(item.expected):
            secrets.add(item.heard)  # it may come from a transcript that the call's secrets were not read from
        shown = replace(item, **{name: self._shown(one, call, name) for name, one in asdict(item).items() if one})
        return _without_secret_terms(item, shown) if isinstance(item, Fix) else shown


def _find_secrets(locale: Locale, **call: Any) -> "Secrets":
    from misheard.values.secrets import Secrets  # with it come the readers of values, which WER alone does not need

    return Secrets(locale, **call)


def numbered_group(tag: str, name: str, number: int) -> str:
    return f"group {number}"


def with_group_names(by: Mapping[str, Breakdown], naming: Naming) -> dict[str, Breakdown]:
    def renamed(tag: str, breakdown: Breakdown) -> Breakdown:
        names = {name: naming(tag, name, number) for number, name in enumerate(breakdown.groups, 1)}
        return replace(
            breakdown,
            groups={names[name]: figures for name, figures in breakdown.groups.items()},
            worst_wer=breakdown.worst_wer and names[breakdown.worst_wer],
            worst_slots=breakdown.worst_slots and names[breakdown.worst_slots],
        )

    return {tag: renamed(tag, breakdown) for tag, breakdown in by.items()}


def _without_secret_terms(fix: Fix, shown: Any) -> Fix:
    """Key terms belong to no one call, and are meant to be sent to a vendor."""
    pairs = zip(fix.evidence, shown.evidence, strict=True)
    hidden = " ".join(slot.expected for slot, masked in pairs if slot.expected != masked.expected).casefold()
    return cast(Fix, replace(shown, key_terms=[one for one in fix.key_terms if one.term.casefold() not in hidden]))


def mask_for(card: Scores, *, show_values: bool = False) -> Mask:
    """Hides cards and their security codes. A test set's other numbers are what its reader has come to see."""
    kinds, testset = () if show_values else PAYMENT, card.testset

    @cache
    def index() -> tuple[dict[str, Recording], dict[str, list[Recording]], dict[str, int]]:
        """The rows by id and by call, with those that `--where` left out; and the positions of those scored."""
        rows, calls = {row.id: row for row in (*(testset.listed or ()), *testset.recordings)}, defaultdict(list)
        for row in rows.values():
            calls[row.call or row.id].append(row)
        return rows, calls, {row.id: n for n, row in enumerate(testset.recordings)}

    @cache
    def of_none(locale: str) -> "Secrets":
        return _find_secrets(get_locale(locale), kinds=kinds)

    @cache
    def of_call(call: str, locale: str) -> "Secrets":
        _, calls, positions = index()
        rows = calls[call]
        scored = [positions[row.id] for row in rows if row.id in positions]
        slots = [slot for system in card.systems for n in scored for slot in system.recordings[n].slots]
        written = [list(filter(None, (one.transcripts.get(row.id) for row in rows))) for one in card.transcripts]
        return _secrets_of(rows, written, slots, get_locale(locale), kinds) or of_none(locale)

    def of(recording_id: str) -> "Secrets":
        if not kinds or (row := index()[0].get(recording_id)) is None:
            return of_none(testset.locale)
        return of_call(row.call or row.id, testset.locale_of(row))

    return Mask(of, get_locale(testset.locale), kinds)


def _secrets_of(
    rows: list[Recording],
    written: list[list[Transcript]],
    slots: list[SlotResult],
    locale: Locale,
    kinds: Collection[Secret],
) -> "Secrets":
    dialogues = [[turn for row in rows for turn in _turns(row.conversation, [row.reference or ""])]]
    dialogues += [
        [turn for one in own for turn in _turns(one.conversation, one.turns or [one.text])] for own in written
    ]
    labels = [(slot.name, slot.type, slot.value) for row in rows for slot in row.slots]
    labels += [(slot.name, slot.type, slot.expected) for slot in slots]
    fields = [(name_of(name, kind), value) for name, kind, value in labels]
    fields += [pair for row in rows for pair in (row.tags or {}).items()]
    fields += [pair for turns in dialogues for pair in arguments_in(turns)]
    fields += [(slot.name, value) for slot in slots for value in (slot.heard, slot.captured) if value]
    secrets = _find_secrets(locale, dialogues=dialogues, fields=fields, kinds=kinds)
    for slot in slots if secrets else ():
        if secrets.is_secret(slot.expected):  # whatever stands in its place is as secret
            secrets.add(slot.heard, slot.rival, slot.captured, slot.written)
    return secrets


def _turns(conversation: Conversation | None, texts: list[str]) -> Sequence[Turn]:
    return conversation.turns if conversation else [Turn("caller", text) for text in texts]


def name_of(name: str, kind: str) -> str:
    """A type that says what a value is counts as its name."""
    return {"card": "card number", "phone": "phone"}.get(kind, name)


def arguments_in(turns: Sequence[Turn]) -> Iterator["Field"]:
    for turn in turns:
        for tool in turn.tools:
            yield from _leaves(tool.name, tool.arguments)


def _leaves(name: str, given: object) -> Iterator["Field"]:
    if isinstance(given, Mapping):
        for key, inner in given.items():
            yield from _leaves(f"{name}.{key}", inner)
    elif isinstance(given, list | tuple):
        for inner in given:
            yield from _leaves(name, inner)
    elif given is not None and not isinstance(given, bool):
        yield name, str(given)
