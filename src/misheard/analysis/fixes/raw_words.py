"""Read values from the spoken words and the pauses between them, before the vendor's formatting.

Where transcripts have raw words or pauses, their worth is measured by scoring those recordings again. Elsewhere it is
a guess from the causes, and is called one.
"""

from msgspec.structs import replace

from misheard._plumbing.wording import counted
from misheard.analysis.differences import SlotEvidence, evidence
from misheard.analysis.fixes import Fix, ScoredSlot
from misheard.analysis.rescoring import rescore
from misheard.records import System, Transcript
from misheard.scoring import Scores
from misheard.text.speech import find_pauses

GROUPING = ("merged_numbers", "regrouped")


def propose(card: Scores, system: System, slots: list[ScoredSlot]) -> Fix:
    transcripts = {slot.id: slot.transcript for slot in slots if slot.transcript}
    reads_raw = card.settings.raw_words
    findings, steps, reached = [], [], []
    recovered = lost = saved = None
    if with_raw := {key: one for key, one in transcripts.items() if one.raw_text or one.raw_words}:
        gained, given_up = _changes(card, slots, with_raw, raw_words=not reads_raw)
        recovered, lost = (given_up, gained) if reads_raw else (gained, given_up)
        findings.append(f"Measured: the raw words recover {counted(len(recovered), 'slot')} and lose {len(lost):,}.")
        reached += [] if reads_raw else recovered
        if len(recovered) > len(lost):
            steps.append("Have the agent read values from the raw words, and score so with `--raw-words`.")
    if any(transcript.words or transcript.raw_words for transcript in transcripts.values()):
        passing = {slot.id for slot in slots if slot.result.passed}
        untimed = {key: _untimed(one) for key, one in transcripts.items() if key in passing and _has_pauses(one)}
        saved = len(_changes(card, slots, untimed, raw_words=reads_raw)[1])
        findings.append(f"Measured: pauses save {counted(saved, 'slot')} that the text alone would lose.")
        if saved:
            steps.append("The score already counts those pauses. Give the agent the timed words: `misheard.read`.")
    grouped = [slot for slot in slots if slot.reachable and slot.result.cause in GROUPING and slot.id not in with_raw]
    if grouped:
        reached += [slot.evidence for slot in grouped]
        findings.append(
            f"Not measured: {counted(len(grouped), 'failure')} lost the grouping of numbers, in transcripts without "
            "raw words."
        )
        steps.append("Turn the vendor's formatting off and score again: `misheard transcribe --raw`.")
    return Fix(
        kind="raw_words",
        title="Read the raw words and the pauses",
        reach=len(reached),
        finding=" ".join(findings) or "No failure comes from formatting or grouping.",
        steps=steps,
        evidence=reached,
        recovered_by_raw_words=None if recovered is None else len(recovered),
        lost_by_raw_words=None if lost is None else len(lost),
        recovered_by_pauses=saved,
    )


def _has_pauses(transcript: Transcript) -> bool:
    return any(
        find_pauses(list(enumerate(words)), transcript.silences or ())
        for words in (transcript.words, transcript.raw_words)
        if words
    )


def _untimed(transcript: Transcript) -> Transcript:
    raw_text = transcript.raw_text or " ".join(word.word for word in transcript.raw_words or ())
    return replace(transcript, words=None, raw_words=None, raw_text=raw_text, silences=None)


def _changes(
    card: Scores, slots: list[ScoredSlot], transcripts: dict[str, Transcript], *, raw_words: bool
) -> tuple[list[SlotEvidence], list[SlotEvidence]]:
    """The slots that would newly pass, and those that would newly fail, with these transcripts in place of theirs."""
    recordings = [recording for recording in card.testset.recordings if recording.id in transcripts]
    [again] = rescore(card, recordings, [System("again", transcripts)], raw_words=raw_words, normalizer="none")
    before = (slot for slot in slots if slot.id in transcripts)
    pairs = list(zip(before, (slot for row in again.recordings for slot in row.slots), strict=True))
    return (
        [old.evidence for old, new in pairs if new.passed and not old.result.passed],
        [evidence(old.id, new) for old, new in pairs if old.result.passed and not new.passed],
    )
