"""One call: the agent and the caller take turns, and what the agent sent to its tools is judged."""

import asyncio
import sysconfig
import traceback
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct, field

from misheard.dialogue.lookups import is_stopped
from misheard.engines.keys import hide_keys
from misheard.formats.columns import squeeze
from misheard.formats.table import as_text
from misheard.language import get_locale
from misheard.records import Recording, Transcript, Turn
from misheard.rehearsal.agents import Start, as_messages, responding
from misheard.rehearsal.caller import Caller, Line
from misheard.rehearsal.results import Call, Ending, Message, SlotOutcome, turns_of
from misheard.rehearsal.stage import own_thread
from misheard.slots.evidence import score_slots
from misheard.slots.references import prepare
from misheard.verdicts import SlotResult

if TYPE_CHECKING:
    from misheard.rehearsal.aloud import Aloud

MOST_REPEATS = 4  # of one line of the agent's, with no new value given meanwhile
LONGEST_STALL = 12  # turns with no new value given


class Setting(Struct, frozen=True):
    """What all the calls of a rehearsal share."""

    start: Start
    loop: asyncio.AbstractEventLoop
    seed: int
    mishear: float
    careless: float
    timeout: float
    aloud: "Aloud | None"
    stopped: Future[None] = field(default_factory=Future)


class Playing:
    def __init__(self, row: Recording, locale: str, setting: Setting) -> None:
        self._row, self._locale, self._setting = row, locale, setting
        self._name = f"{setting.seed}/{row.id}"
        self._caller = Caller(
            row.slots,
            locale,
            row.called_at,
            self._name,
            opening=row.opening,
            answers=row.answers,
            mishear=setting.mishear,
            careless=setting.careless,
        )
        self._messages: list[Message] = []
        self._lines: dict[int, Line] = {}  # the caller's, by their places among the messages

    def play(self) -> Call:
        ended: Ending
        try:
            fault = self._converse()
            ended = "finished" if fault is None else "stuck"
        except Exception as error:  # the user's code may raise anything
            ended, fault = "failed", hide_keys(_described(error))
        return Call(self._row.id, ended, fault, self._logged(), self._outcomes())

    def _converse(self) -> str | None:
        """The agent's line, if the call goes round in circles."""
        setting, given, since_progress = self._setting, set[str](), Counter[str]()
        has_taken_leave = False
        with (
            own_thread(setting.loop, setting.timeout, setting.stopped) as run,
            responding(run(setting.start, self._row), run) as respond,
        ):
            while new := as_messages(run(respond, deepcopy(self._messages))):
                words = self._take(new)
                line = self._caller.hear(words)
                if has_taken_leave and (line.act == "ends" or (line.act == "other" and "?" not in words)):
                    break
                has_taken_leave = line.act == "ends"
                if not given.issuperset(line.slots):
                    given.update(line.slots)
                    since_progress.clear()
                since_progress[words] += 1
                if since_progress[words] > MOST_REPEATS or since_progress.total() > LONGEST_STALL + 2 * len(given):
                    return words
                self._say(line)
        return None

    def _take(self, new: list[Message]) -> str:
        """The agent's words."""
        self._messages += new
        return "\n".join(turn.text for turn in turns_of(new) if turn.text)

    def _say(self, line: Line) -> None:
        aloud = self._setting.aloud
        heard = aloud.heard(line.text, self._locale, self._name, len(self._lines)) if aloud else None
        heard = (line.misheard_as or line.text) if heard is None else heard
        self._lines[len(self._messages)] = line
        self._messages.append({"role": "user", "content": heard})

    def _logged(self) -> list[Message]:
        said = {at: line.text for at, line in self._lines.items() if line.text != self._messages[at]["content"]}
        return [one | {"said": said[at]} if at in said else one for at, one in enumerate(self._messages)]

    def _outcomes(self) -> list[SlotOutcome]:
        row, locale = self._row, get_locale(self._locale)
        sent = {squeeze(name): text for name, text in arguments_in(turns_of(self._messages))}
        captured = {slot.name: sent.get(squeeze(slot.name)) for slot in row.slots}
        labels = prepare(Recording(row.id, None, row.slots, called_at=row.called_at), locale, finds_slots=False)
        return list(map(self._outcome, score_slots(labels, Transcript(row.id, captured=captured), locale)))

    def _outcome(self, slot: SlotResult) -> SlotOutcome:
        givings = [at for at, line in self._lines.items() if slot.name in line.slots]
        checks = [line for line in self._lines.values() if slot.name in line.checked]
        return SlotOutcome(
            slot.name,
            slot.type,
            slot.expected,
            slot.captured,
            misheard=bool(givings) and self._was_misheard(slot.name, givings[0]),
            right=slot.captured_verdict == "correct",
            read_back=bool(checks),
            turns=len(givings) + sum(line.act == "agrees" for line in checks),
            given_at=min(givings, default=None),
        )

    def _was_misheard(self, name: str, at: int) -> bool:
        line, heard = self._lines[at], self._messages[at]["content"]
        if not self._setting.aloud:
            return self._caller.is_misheard(name)
        locale, slots = get_locale(self._locale), tuple(slot for slot in self._row.slots if slot.name == name)
        said = prepare(Recording("", line.text, slots, called_at=self._row.called_at), locale, finds_slots=False)
        return not score_slots(said, Transcript("", heard), locale)[0].passed


def _described(error: Exception) -> str:
    """With the last line of the user's own that it passed through."""
    ours = Path(__file__).parent.parent, *map(Path, map(sysconfig.get_path, ("stdlib", "purelib")))
    frames = [(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    places = [f" ({path.name}, line {line})" for path, line in frames if not any(map(path.is_relative_to, ours))]
    return f"{type(error).__name__}: {error}{places[-1] if places else ''}"


def arguments_in(turns: Sequence[Turn]) -> Iterator[tuple[str, str]]:
    """Each by its own name, however deep it lies, in order. A tool call that a guard stopped was never sent."""

    def within(name: str, given: Any) -> Iterator[tuple[str, str]]:
        if isinstance(given, Mapping):
            for key, inner in given.items():
                yield from within(key, inner)
        elif isinstance(given, list):
            for inner in given:
                yield from within(name, inner)
        elif given is not None:
            yield name, ("yes" if given else "no") if isinstance(given, bool) else as_text(given)

    for turn in turns:
        for tool in turn.tools:
            if not is_stopped(tool):
                yield from within("", tool.arguments)
