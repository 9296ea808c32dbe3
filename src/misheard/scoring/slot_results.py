"""Turn judgements into results: the evidence, the cause, and who is to blame."""

from bisect import bisect_left
from collections.abc import Sequence

from misheard.errors import InputError
from misheard.locales import Locale
from misheard.records import Transcript, Word
from misheard.scoring import causes
from misheard.scoring.judging import judge
from misheard.scoring.locating import Anchors
from misheard.scoring.results import Cause, SlotResult, Verdict
from misheard.scoring.targets import Target
from misheard.scoring.verdicts import Judgement, compare
from misheard.text.speech import Speech, find_pauses, place_words
from misheard.text.tokens import END, PUNCTUATION, skip
from misheard.values.base import Mention, Passage
from misheard.values.dictation import groups
from misheard.values.digits import typed_groups
from misheard.values.reading import mentions, strongest
from misheard.values.spelling_out import letters_of

LONGEST_QUOTE = 300  # characters of a recognizer's words, lest a loop fill the result


class Hearing:
    """One form of a transcript, as the slots are read from it."""

    def __init__(self, transcript: Transcript, locale: Locale, raw: bool = False) -> None:
        text, words, turns = transcript.text, transcript.words, transcript.turns
        self.turns = _turn_starts(text, turns) if turns else []
        if raw:
            words = transcript.raw_words
            text = transcript.raw_text or " ".join(word.word for word in words or ())
        self.words: list[tuple[int, Word]] = place_words(text, words) if words else []
        if raw and self.turns:
            self.turns = _carried_over(self.turns, place_words(transcript.text, transcript.words or ()), self.words)
        self.pauses = find_pauses(self.words, transcript.silences or ()) if self.words else []
        self.text, self.locale = text, locale

    def judge(
        self, targets: Sequence[Target], reference: Anchors | None, across_turns: bool = False
    ) -> list[Judgement]:
        """A pause parts two numbers in a string of digits. In a sum or a date it is only a hesitation."""
        turns = () if across_turns else self.turns
        paused = judge(targets, reference, Speech(self.text, self.locale, self.pauses, turns))
        if not self.pauses or not any(target.kind.is_quantity for target in targets):
            return paused
        fluent = judge(targets, reference, Speech(self.text, self.locale, (), turns))
        return [b if target.kind.is_quantity else a for target, a, b in zip(targets, paused, fluent, strict=True)]

    def seconds(self, span: tuple[int, int]) -> tuple[float, float] | None:
        first, last = (bisect_left(self.words, at, key=lambda placed: placed[0]) for at in (span[0] + 1, span[1]))
        words = [word for _, word in self.words[max(first - 1, 0) : last]]
        return (words[0].start or 0.0, words[-1].end or 0.0) if words else None


def _turn_starts(text: str, turns: list[str]) -> list[int]:
    starts, cursor = [], 0
    for turn in filter(None, map(str.strip, turns)):
        found = text.find(turn, cursor)
        starts.append(cursor if found < 0 else found)
        cursor = starts[-1] + len(turn)
    return starts[1:]


def _carried_over(turns: list[int], words: list[tuple[int, Word]], raw_words: list[tuple[int, Word]]) -> list[int]:
    """Where the turns start in the raw words, by their times."""
    firsts = (bisect_left(words, turn, key=lambda placed: placed[0]) for turn in turns)
    times = [words[first][1].start or 0.0 for first in firsts if first < len(words)]
    firsts = (bisect_left(raw_words, time, key=lambda placed: placed[1].start or 0.0) for time in times)
    return [raw_words[first][0] for first in firsts if first < len(raw_words)]


def score_slots(
    targets: Sequence[Target], reference: Anchors | None, transcript: Transcript, locale: Locale, raw: bool = False
) -> tuple[SlotResult, ...]:
    """The result of each target. `raw` reads the spoken form where the transcript has one."""
    has_raw = bool(transcript.raw_text or transcript.raw_words)
    # Raw words without times cannot show where a turn ended, and a value must not pass across one.
    can_read_raw = has_raw and (
        not transcript.turns or len(transcript.turns) < 2 or bool(transcript.raw_words and transcript.words)
    )
    hearing = Hearing(transcript, locale, raw and can_read_raw)
    judgements = hearing.judge(targets, reference)
    results = tuple([_result(*pair, reference, hearing) for pair in zip(targets, judgements, strict=True)])
    if (hearing.turns or can_read_raw) and any(result.cause for result in results):
        if hearing.turns:
            _mark_cut_offs(results, targets, reference, hearing)
        if can_read_raw and not raw:
            unformatted = Hearing(transcript, locale, raw=True).judge(targets, reference)
            for result, judgement in zip(results, unformatted, strict=True):
                result.cause = "formatting" if result.cause and judgement.verdict == "correct" else result.cause
    if raw and can_read_raw:
        for result in results:
            result.span = None
    if transcript.captured is not None:
        for result, target in zip(results, targets, strict=True):
            _add_capture(result, target, transcript.captured.get(target.slot.name), locale)
    return results


def _result(target: Target, judgement: Judgement, reference: Anchors | None, hearing: Hearing) -> SlotResult:
    slot, kind, speech = target.slot, target.kind, judgement.speech
    mention, place, verdict = judgement.heard, judgement.place, judgement.verdict
    expected = str(target.accepted[0])
    heard = None if mention is None else str(mention.value)
    result = SlotResult(
        slot.name, kind.name, expected, heard and heard[:LONGEST_QUOTE], verdict, None, None, None, False, None
    )
    result.critical = slot.critical
    passed = verdict == "correct"
    if kind.has_digits:
        result.same_digits = passed or (heard is not None and _digits(heard) == _digits(expected))
    if kind.has_groups:
        result.same_groups = mention is not None and groups(mention.grouped.replace("+", "")) == typed_groups(
            slot.value
        )
    if kind.has_letters:
        result.same_letters = passed or (
            heard is not None and _letters(heard, kind.has_digits) == _letters(expected, kind.has_digits)
        )
    stretch = judgement.stretch
    if mention:
        stretch = (
            range(mention.start, mention.end)
            if passed
            else range(min(mention.start, stretch.start), max(mention.end, stretch.stop))
        )
    if stretch:
        result.span = start, end = speech.span(stretch.start, stretch.stop)
        result.written = speech.text[start : min(end, start + LONGEST_QUOTE)]
        result.seconds = hearing.seconds(result.span) if hearing.words else None
    if reference and place:
        result.reference_span = reference.speech.span(place.mention.start, place.mention.end)
    result.doubtful = reference is not None and place is None
    if not passed:
        result.cause, result.near_miss = _cause(target, judgement, speech, reference)
    return result


def _digits(value: str) -> str:
    return "".join(filter(str.isdigit, value))


def _letters(value: str, apart_from_digits: bool) -> str:
    return "".join(filter(str.isalpha, value)) if apart_from_digits else letters_of(value)


def _cause(target: Target, judgement: Judgement, speech: Speech, reference: Anchors | None) -> tuple[Cause, bool]:
    mention, place, kind = judgement.heard, judgement.place, target.kind
    has_other_words = mention is None or len(judgement.stretch) > mention.end - mention.start + 1
    if reference and place and has_other_words and judgement.verdict != "ambiguous":
        # "to" for "two": words that the reader could not take, and that sound like what was said.
        spoken = _spelled(reference.speech, range(place.mention.start, place.mention.end))
        if place.mention.replaced is None and causes.sounds_alike(spoken, _spelled(speech, judgement.stretch)):
            return "sound_alike", True
    if mention is None:
        return "other" if len(judgement.stretch) > 1 else "dropped", False
    expected, heard = str(target.accepted[0]), str(mention.value)
    said = str(place.said) if place and kind.name in ("date", "time") else expected
    spoken_groups = expected.split("-") if kind.name == "code" else groups(place.mention.grouped) if place else []
    cause, near = causes.explain(kind.name, said, heard, spoken_groups)
    if (
        place
        and place.mention.replaced is not None
        and (mention.replaced is None or mention.value == place.mention.replaced)
    ):
        taken_back = place.mention.replaced
        if judgement.verdict == "ambiguous" or kind.agrees(taken_back, mention.value, taken_back, speech.locale):
            return "correction_lost", near
    if causes.is_loop(expected, heard):
        return "loop", False
    if judgement.verdict == "ambiguous" and cause != "merged_numbers":
        return "ambiguous", True
    lost = said.removeprefix(heard) if said.startswith(heard) else ""
    ends_the_turn = speech.tokens[skip(speech.tokens, mention.end, PUNCTUATION)].roles & END
    if kind.has_digits and len(lost) > 1 and ends_the_turn and mention.sure and not has_other_words:
        return "cut_off", near
    if kind.name == "date" and len(_digits(heard)) < len(_digits(said)) - 1 and heard.strip("-") in said:
        return "dropped", False
    return cause, near


def _spelled(speech: Speech, stretch: range) -> str:
    return letters_of("".join([token.key for token in speech.tokens[stretch.start : stretch.stop]]))[:LONGEST_QUOTE]


def _mark_cut_offs(
    results: Sequence[SlotResult], targets: Sequence[Target], reference: Anchors | None, hearing: Hearing
) -> None:
    """A value was cut off if, with the turns run together, its words reach across the end of one."""
    joined = hearing.judge(targets, reference, across_turns=True)
    for result, target, judgement in zip(results, targets, joined, strict=True):
        if result.passed or judgement.heard is None:
            continue
        speech = judgement.speech
        start, end = speech.span(judgement.heard.start, judgement.heard.end)
        crossed = bisect_left(hearing.turns, start + 1)
        if crossed < len(hearing.turns) and hearing.turns[crossed] < end:
            acted_on = Speech(speech.text[start : hearing.turns[crossed]], speech.locale)
            found = strongest(
                mentions(target.kind, Passage(acted_on.tokens, speech.locale, focus=range(len(acted_on))))
            )
            result.heard = str(found[-1].value)[:LONGEST_QUOTE] if found else None
            result.verdict, result.cause, result.near_miss = "wrong", "cut_off", False
            result.span, result.written = (start, end), speech.text[start : min(end, start + LONGEST_QUOTE)]
            result.seconds = hearing.seconds(result.span)


def _add_capture(result: SlotResult, target: Target, captured: str | None, locale: Locale) -> None:
    """A backend needs every labelled part, so the capture is compared as if there were no reference."""
    verdict: Verdict = "missing"
    if captured is not None and captured.strip():
        try:
            value = target.kind.parse(captured.strip()[:LONGEST_QUOTE], locale)
        except InputError:
            value = None
        result.captured = captured if value is None else str(value)
        verdict = "wrong" if value is None else compare(target, Mention(0, 0, value), None, locale)
    result.captured_verdict = verdict
    if verdict != "correct":
        result.blame = "extraction" if result.passed else "recognizer"
