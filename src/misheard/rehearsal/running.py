"""All the calls of a rehearsal."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from misheard._plumbing.extras import require
from misheard._plumbing.parallel import run_each
from misheard._plumbing.wording import counted, listed
from misheard.engines.protocol import EngineSpec
from misheard.errors import InputError
from misheard.records import Recording, TestSet
from misheard.rehearsal.caller import callers_locale
from misheard.rehearsal.calls import Playing, Setting, arguments_in
from misheard.rehearsal.results import Call, turns_of

if TYPE_CHECKING:
    from misheard.rehearsal.aloud import Aloud

MOST_NAMES = 8  # in a note


def callers_in(testset: TestSet, *, aloud: bool) -> list[Recording]:
    rows = [row for row in testset.recordings if row.slots]
    if not rows:
        raise InputError(f"{testset.name} has no slots, so its callers would have nothing to say. Label some.")
    for tag in dict.fromkeys(map(testset.locale_of, rows)):
        if callers_locale(tag).language != "en" and aloud:
            raise InputError(f"The voices speak only English, not {tag}. Rehearse it without an engine.")
    return rows


def voiced(engine: EngineSpec, line: str) -> "Aloud":
    require("synth", "onnxruntime", "huggingface_hub", "gruut_lang_en", "pycrfsuite", "soundfile", "soxr")
    from misheard.audio.line import make_line
    from misheard.rehearsal.aloud import Aloud

    return Aloud(engine, make_line(line))


def play_all(
    rows: list[Recording], testset: TestSet, setting: Setting, jobs: int, advance: Callable[[int], object]
) -> list[Call]:
    def play(row: Recording) -> Call:
        return Playing(row, testset.locale_of(row), setting).play()

    calls, stop = {}, partial(setting.stopped.set_result, None)
    with closing(run_each(play, rows, jobs=jobs, threads=True, stop=stop)) as played:
        for position, call in played:
            calls[position] = call
            advance(len(rows))
    return [calls[position] for position in range(len(rows))]


def notes_on(calls: list[Call], testset: TestSet) -> list[str]:
    notes = list(testset.notes)
    if without := len(testset.recordings) - len(calls):
        notes.append(f"Left out, for want of a slot: {counted(without, 'row')}.")
    finished = [call for call in calls if call.ended == "finished"]
    sent = {slot.name for call in calls for slot in call.slots if slot.captured is not None}
    if unsent := sorted({slot.name for call in finished for slot in call.slots} - sent):
        names = sorted({name for call in finished for name, _ in arguments_in(turns_of(call.messages))})
        known = f"The arguments were {listed(names[:MOST_NAMES])}." if names else "The agent passed on nothing."
        notes.append(f"No tool call had an argument named {listed(unsent[:MOST_NAMES])}, as a slot is. {known}")
    return notes
