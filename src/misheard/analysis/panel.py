"""What a panel of judges found, beside what the slots say. These records are the JSON of `misheard judge`.

A transcript is usable when more than half of all the judges say so. A judge without a readable answer keeps its seat,
so no fault can turn into a pass.
"""

from collections.abc import Mapping, Sequence
from statistics import fmean

from msgspec import Struct

from misheard._plumbing.wording import Interval, counted
from misheard.analysis.differences import SlotEvidence, evidence
from misheard.analysis.intervals import interval_of_share
from misheard.analysis.tallies import add_up, pooled
from misheard.records import CUT_SHORT, Opinion
from misheard.scoring import Scores
from misheard.scoring.conditions import notes_of
from misheard.scoring.results import FORMAT, SystemResult


class JudgedRecording(Struct, frozen=True):
    """The panel's answer on one transcript."""

    id: str
    usable: bool | None  # None: the judges without an answer could have tipped it
    opinions: dict[str, Opinion]  # by judge; empty where there was no transcript
    failed_slots: list[SlotEvidence]


class JudgeShare(Struct, frozen=True):
    """One judge on one system."""

    name: str
    usable: float | None  # the share of all recordings that it passed
    interval: Interval | None
    unreadable: int  # replies
    failed: int  # requests that got no reply


class JudgedSystem(Struct, frozen=True):
    """One system's figures. `recordings` follows the test set's order."""

    name: str
    usable: float | None  # the share of all recordings that a majority passed
    interval: Interval | None
    undecided: int  # recordings
    judges: list[JudgeShare]
    agreement: float | None  # how often two judges gave the same answer
    kappa: float | None  # Fleiss': 1 is full agreement, and 0 what chance would give
    with_slots: int  # recordings on which the panel and the slots both have a say
    passed_but_wrong: list[str]  # ids: a majority passed it, and a slot failed
    failed_but_right: list[str]  # ids: the panel failed it, and every slot is right
    recordings: list[JudgedRecording]


class PanelResult(Struct, frozen=True):
    """The systems, in the order given."""

    format: int
    question: str
    systems: list[JudgedSystem]
    notes: list[str]


def count_votes(
    card: Scores, question: str, judges: Sequence[str], opinions: Sequence[Sequence[dict[str, Opinion]]]
) -> PanelResult:
    """`opinions` has those on each recording, for each of the scorecard's systems."""
    systems = [_system(system, judges, given) for system, given in zip(card.systems, opinions, strict=True)]
    notes = notes_of(card.systems)
    if unknown := sum(recording.reference is None for recording in card.testset.recordings):
        notes.append(f"No reference for {counted(unknown, 'recording')}: the judges saw the transcript alone.")
    if any(judge.failed for system in systems for judge in system.judges):
        notes.append("Some requests got no reply, and count as no pass. The next run tries them again.")
    unread = [one.reason for given in opinions for on in given for one in on.values() if one.usable is None]
    if cut := sum(reason.startswith(CUT_SHORT) for reason in unread):
        notes.append(
            f"Replies that were cut short, and so are unreadable: {cut:,}. Thinking uses up tokens too, so allow more, "
            "as with --option max_completion_tokens=4000."
        )
    return PanelResult(FORMAT, question, systems, notes)


def _system(system: SystemResult, judges: Sequence[str], opinions: Sequence[dict[str, Opinion]]) -> JudgedSystem:
    recordings = [
        JudgedRecording(row.id, _majority(on), on, [evidence(row.id, slot) for slot in row.slots if not slot.passed])
        for row, on in zip(system.recordings, opinions, strict=True)
    ]

    def share(passes: list[bool | None]) -> tuple[float | None, Interval | None]:
        rows = zip(system.recordings, passes, strict=True)
        by_call = add_up((row.call or row.id, (int(passed is True), 1)) for row, passed in rows)
        return pooled(by_call), interval_of_share(by_call)

    def of_judge(name: str) -> JudgeShare:
        unanswered = [on[name].failed for on in opinions if on and on[name].usable is None]
        passes = [on[name].usable if on else None for on in opinions]
        return JudgeShare(name, *share(passes), unanswered.count(False), unanswered.count(True))

    both = [
        judged
        for judged, row in zip(recordings, system.recordings, strict=True)
        if row.slots and judged.opinions and judged.usable is not None
    ]
    return JudgedSystem(
        system.name,
        *share([judged.usable for judged in recordings]),
        sum(judged.usable is None for judged in recordings),
        list(map(of_judge, judges)),
        *_agreement(opinions),
        with_slots=len(both),
        passed_but_wrong=[judged.id for judged in both if judged.usable and judged.failed_slots],
        failed_but_right=[judged.id for judged in both if not (judged.usable or judged.failed_slots)],
        recordings=recordings,
    )


def _majority(opinions: Mapping[str, Opinion]) -> bool | None:
    answers = [opinion.usable for opinion in opinions.values()]
    if 2 * answers.count(True) > len(answers):
        return True
    return False if 2 * answers.count(False) >= len(answers) else None


def _agreement(opinions: Sequence[Mapping[str, Opinion]]) -> tuple[float | None, float | None]:
    """Among the recordings on which at least two judges could be read."""
    answers = ([opinion.usable for opinion in on.values()] for on in opinions)
    votes = [(yes, no) for given in answers if (yes := given.count(True)) + (no := given.count(False)) > 1]
    if not votes:
        return None, None
    seen = fmean(1 - 2 * yes * no / ((yes + no) * (yes + no - 1)) for yes, no in votes)
    passing = fmean(yes / (yes + no) for yes, no in votes)
    by_chance = passing**2 + (1 - passing) ** 2
    return seen, (seen - by_chance) / (1 - by_chance) if by_chance < 1 else None
