"""Read values from the spoken words and the pauses between them, before the vendor's formatting.

Where transcripts have raw words or pauses, their worth is measured by scoring again. Elsewhere it is a guess from
the causes, and is called one.
"""

from misheard.analysis.differences import SlotEvidence, newly_failed
from misheard.analysis.fixes import Fix, ScoredSlot
from misheard.analysis.rescoring import rescore
from misheard.analysis.wording import counted
from misheard.records import System, Transcript
from misheard.scoring import Scorecard

GROUPING = ("merged_numbers", "regrouped")


def propose(card: Scorecard, system: System, slots: list[ScoredSlot]) -> Fix:
    fix = Fix("raw_words", "Read the raw words and the pauses", reach=0, finding="", steps=[], evidence=[])
    held = {slot.id: slot.transcript for slot in slots if slot.transcript}
    findings = []
    if with_raw := {key: transcript for key, transcript in held.items() if _has_raw_words(transcript)}:
        recovered, lost = _worth(card, with_raw, with_raw, raw_words=True)
        fix.recovered_by_raw_words, fix.lost_by_raw_words = len(recovered), len(lost)
        findings.append(f"Measured: the raw words recover {counted(len(recovered), 'slot')} and lose {len(lost):,}.")
        if recovered and not card.settings.raw_words:
            fix.evidence += recovered
        if len(recovered) > len(lost):
            fix.steps.append("Have the agent read values from the raw words, and score so with `--raw-words`.")
    if timed := {key: transcript for key, transcript in held.items() if transcript.words or transcript.silences}:
        text_alone = {key: Transcript(key, full.text, turns=full.turns) for key, full in timed.items()}
        fix.recovered_by_pauses = saved = len(_worth(card, text_alone, timed, raw_words=False)[0])
        findings.append(f"Measured: pauses save {counted(saved, 'slot')} that the text alone would lose.")
        if saved:
            fix.steps.append("The score already counts those pauses. Give the agent the timed words: `misheard.read`.")
    grouped = [slot for slot in slots if slot.reachable and slot.result.cause in GROUPING and slot.id not in with_raw]
    if grouped:
        fix.evidence += [slot.evidence for slot in grouped]
        findings.append(
            f"Not measured: {counted(len(grouped), 'failure')} lost the grouping of numbers, in "
            "transcripts without raw words."
        )
        fix.steps.append("Turn the vendor's formatting off and score again: `misheard transcribe --raw`.")
    fix.reach = len(fix.evidence)
    fix.finding = " ".join(findings) or "No failure comes from formatting or grouping."
    return fix


def _has_raw_words(transcript: Transcript) -> bool:
    return bool(transcript.raw_text or transcript.raw_words)


def _worth(
    card: Scorecard, before: dict[str, Transcript], after: dict[str, Transcript], *, raw_words: bool
) -> tuple[list[SlotEvidence], list[SlotEvidence]]:
    """The slots recovered and lost in going from the formatted text of `before` to `after`."""
    recordings = [recording for recording in card.testset.recordings if recording.id in after]
    [old] = rescore(card, recordings, [System("before", before)], raw_words=False)
    [new] = rescore(card, recordings, [System("after", after)], raw_words=raw_words)
    return newly_failed(new.recordings, old.recordings), newly_failed(old.recordings, new.recordings)
