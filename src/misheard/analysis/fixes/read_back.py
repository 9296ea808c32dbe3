"""Say values back to the caller. That mends nothing in the recognizer, but catches a wrong value before it is used."""

from collections import defaultdict

from misheard._plumbing.wording import counted
from misheard.analysis.fixes import Fix, ReadBack, ScoredSlot
from misheard.dialogue.reading import readback
from misheard.verdicts import HIDDEN

IRREVERSIBLE = ("amount", "date")
WORTH_A_TURN = 0.05  # a read-back costs every caller a turn, so other slots must fail at least this often


def propose(slots: list[ScoredSlot]) -> Fix:
    kinds: defaultdict[tuple[str, str], list[ScoredSlot]] = defaultdict(list)
    for slot in slots:
        kinds[slot.result.name, slot.result.type].append(slot)
    read_backs = []
    caught = []
    for (name, type_name), alike in kinds.items():
        # With nothing heard there is nothing to say back, and the agent asks again anyway.
        misheard = [slot for slot in alike if slot.reachable and slot.result.heard is not None]
        if reason := _reason(alike, len(misheard)):
            example = (misheard or alike)[0]
            wording = _wording(example)
            read_backs.append(ReadBack(name, type_name, len(alike), len(misheard), reason, wording, example.id))
            caught += misheard
    step = "Say the value in words that have one reading (`misheard.readback`), and act only on a yes."
    return Fix(
        kind="read_back",
        title="Read values back to the caller",
        reach=len(caught),
        finding=f"{counted(len(caught), 'failure')} gave a value that the agent would act on, and that a caller could "
        "correct on hearing it.",
        steps=[step] if read_backs else [],
        evidence=[slot.evidence for slot in caught],
        read_backs=sorted(read_backs, key=lambda read_back: (-read_back.failures, read_back.name, read_back.type)),
    )


def _wording(slot: ScoredSlot) -> str:
    """A card is confirmed by its last four digits."""
    if slot.result.type != "card":
        return readback(slot.label, slot.result.type, slot.locale)
    return ", ".join([HIDDEN * 4] * 3 + [readback(slot.result.expected[-4:], "digits", slot.locale)])


def _reason(alike: list[ScoredSlot], misheard: int) -> str | None:
    if alike[0].result.type in IRREVERSIBLE:
        return "always: hard to undo"
    if any(slot.result.critical for slot in alike):
        return "always: critical"
    return "often misheard" if misheard >= WORTH_A_TURN * len(alike) else None
