"""Wait longer before ending the caller's turn, where that cut a value in two."""

from itertools import accumulate, pairwise
from math import ceil

from misheard._plumbing.wording import counted
from misheard.analysis.fixes import Fix, ScoredSlot

STEP_MS = 100
SLACK_SECONDS = 0.2  # word times and measured silences disagree by about this much


def propose(slots: list[ScoredSlot], has_turn_ends: bool) -> Fix:
    cut = [slot for slot in slots if slot.reachable and slot.result.cause == "cut_off"]
    pauses = [round(pause * 1000) for slot in cut if (pause := _pause(slot))]
    wait = (ceil(max(pauses) / STEP_MS) + 1) * STEP_MS if pauses else None
    finding = f"The end of the turn cut off {counted(len(cut), 'value')}."
    if pauses:
        finding += f" The longest pause at a cut was {max(pauses):,} ms ({len(pauses):,} could be timed)."
    elif not (cut or has_turn_ends):
        finding = "These transcripts show no turn ends. `misheard transcribe --endpointing MS` tests for them."
    return Fix(
        kind="endpointing",
        title="Wait longer for the end of the turn",
        reach=len(cut),
        finding=finding,
        steps=_steps(wait) if cut else [],
        evidence=[slot.evidence for slot in cut],
        longest_pause_ms=max(pauses, default=None),
        endpointing_ms=wait,
    )


def _steps(wait: int | None) -> list[str]:
    silence = f"{wait:,} ms of silence" if wait else "a longer silence"
    trials = sorted({wait // 2, wait * 3 // 4, wait}) if wait else [500, 800, 1200]
    return [
        f"Wait for {silence}, only in turns that ask for such a value.",
        f"Weigh that against the delay: `misheard trial --vary endpointing={','.join(map(str, trials))}`.",
    ]


def _pause(slot: ScoredSlot) -> float | None:
    """Seconds of silence at the turn end nearest to the value."""
    transcript, span = slot.transcript, slot.result.span
    if transcript is None or span is None or not transcript.words or len(transcript.turns or ()) < 2:
        return None
    ends = list(accumulate(len(turn) + 1 for turn in transcript.turns or ()))[:-1]
    cut = min(ends, key=lambda end: max(span[0] - end, end - span[1], 0))
    letters_before = sum(map(str.isalnum, transcript.text[:cut]))
    letters = accumulate(sum(map(str.isalnum, word.word)) for word in transcript.words)
    for (last, first), so_far in zip(pairwise(transcript.words), letters, strict=False):
        if so_far >= letters_before and last.end is not None and first.start is not None:
            measured = [
                end - start
                for start, end in transcript.silences or ()
                if start <= first.start + SLACK_SECONDS and end >= last.end - SLACK_SECONDS
            ]
            return max(0, *(measured or [first.start - last.end]))
    return None
