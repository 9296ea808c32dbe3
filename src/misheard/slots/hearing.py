"""Judge all of a recording's slots in one transcript: in place where the reference holds them, else unplaced."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from misheard.dialogue.clerk import Clerk
from misheard.dialogue.turns import turn_starts
from misheard.language import Locale
from misheard.records import Transcript, Word
from misheard.slots.context import misheard_hesitations
from misheard.slots.in_place import judge_in_place
from misheard.slots.judgement import Judgement
from misheard.slots.locating import Locator, with_turns_of
from misheard.slots.targets import Reference, Target
from misheard.slots.unplaced import judge_unplaced
from misheard.text.speech import Speech, TurnStart, find_pauses, place_words
from misheard.values.candidates import CLEAR


class Hearing:
    """One form of a transcript, as the slots are read from it: as it was formatted, or its `raw` words."""

    def __init__(self, transcript: Transcript, reference: Reference | None, locale: Locale, raw: bool = False) -> None:
        text, words = transcript.text, transcript.words
        turns = (
            turn_starts(text, transcript.turns, transcript.conversation)
            if transcript.turns or transcript.conversation
            else []
        )
        if raw:
            words = transcript.raw_words
            text = transcript.raw_text or " ".join(word.word for word in words or ())
        self.words: list[tuple[int, Word]] = place_words(text, words) if words else []
        if raw and len(turns) > 1:
            turns = _carried_over(turns, place_words(transcript.text, transcript.words or ()), self.words)
        self.speech = Speech(text, locale, (), turns)
        if reference and reference.clerk.speech.turns and not any(turn.prompt for turn in turns):
            turns = with_turns_of(reference.clerk.speech, self.speech)
            self.speech = self.speech.marked(turns=turns)
        self.pauses = find_pauses(self.words, transcript.silences or ()) if self.words else []
        self.turns, self.reference, self.locale = turns, reference, locale

    def judge(self, targets: Sequence[Target]) -> list[Judgement]:
        judgements = self._judge(targets, self.turns)
        if self.locale.wording.misheard_hesitations:
            judgements = self._past_hesitations(targets, judgements)
        unplaced = [
            n for n, judgement in enumerate(judgements) if not judgement.place and judgement.verdict != "correct"
        ]
        if len(self.turns) > 1 and unplaced:
            # A value was cut off if it is right once the turns are run together.
            joined = self._judge(targets, ())
            for n in unplaced:
                if joined[n].verdict == "correct" and _crosses_a_turn(joined[n], self.turns):
                    judgements[n] = replace(judgements[n], verdict="wrong", rule="cut off")
        return judgements

    def _past_hesitations(self, targets: Sequence[Target], judgements: list[Judgement]) -> list[Judgement]:
        """A value is right though a hesitation in or beside it became a word: "0918 ở 374" for "0918, ờ, 374"."""
        misheard = [
            misheard_hesitations(target.kind, self.reference.clerk.speech, j.place.candidate.span, j.speech, j.stretch)
            if self.reference and j.place and j.stretch and j.verdict != "correct"
            else []
            for target, j in zip(targets, judgements, strict=True)
        ]
        if not any(misheard):
            return judgements
        again = self._judge(targets, self.turns, [*chain.from_iterable(misheard)])
        return [
            second if words and second.verdict == "correct" else first
            for words, first, second in zip(misheard, judgements, again, strict=True)
        ]

    def _judge(
        self, targets: Sequence[Target], turns: Sequence[TurnStart], hesitations: Sequence[int] = ()
    ) -> list[Judgement]:
        """A pause parts two numbers in a string of digits. In a sum or a date it is only a hesitation."""
        fluent = self.speech if turns is self.turns and not hesitations else self.speech.marked((), turns, hesitations)
        families = {target.kind.family for target in targets}
        if not self.pauses or families == {"quantity"}:
            return _judge_speech(targets, self.reference, fluent)
        paused = _judge_speech(targets, self.reference, fluent.marked(self.pauses, turns, hesitations))
        if "quantity" not in families:
            return paused
        unpaused = _judge_speech(targets, self.reference, fluent)
        return [b if t.kind.family == "quantity" else a for t, a, b in zip(targets, paused, unpaused, strict=True)]

    def seconds(self, span: tuple[int, int]) -> tuple[float, float] | None:
        first, last = (bisect_left(self.words, at, key=lambda placed: placed[0]) for at in (span[0] + 1, span[1]))
        words = [word for _, word in self.words[max(first - 1, 0) : last]]
        return (words[0].start or 0.0, words[-1].end or 0.0) if words else None


def _crosses_a_turn(judgement: Judgement, turns: Sequence[TurnStart]) -> bool:
    start, end = judgement.speech.span(judgement.stretch.start, judgement.stretch.stop)
    return any(start < turn.at < end for turn in turns)


def _carried_over(
    turns: list[TurnStart], words: list[tuple[int, Word]], raw_words: list[tuple[int, Word]]
) -> list[TurnStart]:
    """Where the turns start in the raw words, by their times."""
    carried = []
    for turn in turns:
        first = bisect_left(words, turn.at, key=lambda placed: placed[0])
        time = words[first][1].start or 0.0 if first < len(words) else float("inf")
        raw = bisect_left(raw_words, time, key=lambda placed: placed[1].start or 0.0)
        carried += [turn._replace(at=raw_words[raw][0])] if raw < len(raw_words) else []
    return carried


def _judge_speech(targets: Sequence[Target], reference: Reference | None, speech: Speech) -> list[Judgement]:
    """A judgement for each target, in order."""
    judgements: dict[int, Judgement] = {}
    unplaced: dict[tuple[object, str | None], list[int]] = {}
    clerk, locator = Clerk(speech), None
    for n, target in enumerate(targets):
        if reference and target.places:
            locator = locator or Locator(reference.anchors, speech)
            judgements[n] = judge_in_place(target, reference, locator, clerk)
        else:
            unplaced.setdefault((target.kind, target.slot.pattern), []).append(n)
    if not unplaced:
        return list(judgements.values())
    claimed = {at for judgement in judgements.values() for at in judgement.stretch}
    for group in sorted(unplaced.values(), key=lambda group: -targets[group[0]].kind.claim):
        for n, judgement in zip(group, judge_unplaced([targets[n] for n in group], clerk, claimed), strict=True):
            judgements[n] = judgement
            if targets[n].kind.claim and judgement.heard and judgement.heard.strength >= CLEAR:
                claimed.update(*judgement.heard.sayings())
    return [judgements[n] for n in range(len(targets))]
