"""Turn judgements into results: the evidence, the cause, and who is to blame."""

from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from misheard.dialogue.reading import moment_of
from misheard.errors import InputError
from misheard.language import Locale
from misheard.records import Transcript
from misheard.slots import causes
from misheard.slots.context import BESIDE, STANCE, with_neighbours
from misheard.slots.hearing import Hearing
from misheard.slots.judgement import Judgement
from misheard.slots.references import Prepared
from misheard.slots.scorable import is_scorable
from misheard.slots.targets import Reference, Target
from misheard.text.speech import Speech
from misheard.text.tokens import END, PUNCTUATION, skip
from misheard.values.confusions import sounds_alike
from misheard.values.dictation.pieces import groups
from misheard.values.spelling.words import letters_of
from misheard.values.types.digits import typed_groups
from misheard.verdicts import Cause, SlotResult, Verdict

LONGEST_QUOTE = 300  # characters of a recognizer's words, lest a loop fill the result


def score_slots(
    prepared: Prepared, transcript: Transcript, locale: Locale, raw: bool = False
) -> tuple[SlotResult, ...]:
    """The result of each slot. `raw` reads the spoken form where the transcript has one."""
    targets, reference, called_at = prepared.targets, prepared.reference, prepared.called_at
    if not called_at and transcript.conversation and (called_at := transcript.conversation.called_at):
        targets = [replace(target, today=moment_of(called_at)) for target in targets]
    # Raw words without times cannot show where a turn ended, and a value must not pass across one.
    can_read_raw = bool(transcript.raw_text or transcript.raw_words) and (
        len(transcript.turns or ()) < 2 or bool(transcript.raw_words and transcript.words)
    )
    hearing = Hearing(transcript, reference, locale, raw and can_read_raw)
    results = [_result(*pair, reference, hearing) for pair in zip(targets, hearing.judge(targets), strict=True)]
    if can_read_raw and raw:
        results = [replace(result, span=None) for result in results]
    elif can_read_raw and any(result.cause for result in results):
        unformatted = Hearing(transcript, reference, locale, raw=True).judge(targets)
        results = [
            replace(result, cause="formatting") if result.cause and judgement.verdict == "correct" else result
            for result, judgement in zip(results, unformatted, strict=True)
        ]
    if (captured := transcript.captured) is not None:
        results = [
            _with_capture(r, t, captured.get(t.slot.name), called_at) for r, t in zip(results, targets, strict=True)
        ]
    return tuple(results)


def _result(target: Target, judgement: Judgement, reference: Reference | None, hearing: Hearing) -> SlotResult:
    slot, kind, speech = target.slot, target.kind, judgement.speech
    candidate, place, verdict = judgement.heard, judgement.place, judgement.verdict
    if not (target.locale.has_tables or is_scorable(target, judgement, reference)):
        expected = str(target.accepted[0])
        return SlotResult(
            slot.name, kind.name, expected, None, "not_scorable", None, None, None, False, None, critical=slot.critical
        )
    passed = verdict == "correct"
    expected, heard, rival = str(target.accepted[0]), None, None
    stretch = judgement.stretch
    if candidate:
        # With a reference, the place has chosen between readings that are equally good.
        heard = str(judgement.reading if passed and place and kind.takes_any_reading else candidate.value)[
            :LONGEST_QUOTE
        ]
        if verdict == "ambiguous":
            readings = (str(value) for value in (judgement.reading, *candidate.rivals) if value is not None)
            rival = next((reading[:LONGEST_QUOTE] for reading in readings if reading != heard), None)
        saying = candidate.sayings()[-1]
        is_near = not passed and saying.start <= stretch.stop and stretch.start <= saying.stop
        stretch = range(min(saying.start, stretch.start), max(saying.stop, stretch.stop)) if is_near else saying
    if judgement.rule in (BESIDE, STANCE):  # show the words that raised the doubt
        stretch = with_neighbours(speech, stretch)
    span = speech.span(stretch.start, stretch.stop) if stretch else None
    cause, near_miss = (None, False) if passed else _cause(target, judgement, reference)
    said = place.candidate.sayings()[-1] if place else None
    is_plain = place is not None and (place.said == place.candidate.value or kind.takes_any_reading or passed)
    return SlotResult(
        slot.name,
        kind.name,
        expected,
        heard,
        verdict,
        (passed or _digits(heard) == _digits(expected)) if kind.has_digits else None,
        bool(candidate and groups(candidate.grouped.replace("+", "")) == typed_groups(slot.value))
        if kind.has_groups
        else None,
        (passed or _letters(heard, kind.has_digits) == _letters(expected, kind.has_digits))
        if kind.has_letters
        else None,
        near_miss,
        cause,
        written=span and speech.text[span[0] : min(span[1], span[0] + LONGEST_QUOTE)],
        span=span,
        reference_span=reference.clerk.speech.span(said.start, said.stop) if reference and said else None,
        seconds=hearing.seconds(span) if span and hearing.words else None,
        critical=slot.critical,
        doubtful=reference is not None and not is_plain,
        repaired=judgement.repaired,
        rule=None if judgement.rule in ("", "said") else judgement.rule,
        rival=rival,
        phrasing=(candidate.pattern or None) if candidate else None,
    )


def _digits(value: str | None) -> str | None:
    return value and "".join(filter(str.isdigit, value))


def _letters(value: str | None, apart_from_digits: bool) -> str | None:
    return value and ("".join(filter(str.isalpha, value)) if apart_from_digits else letters_of(value))


def _cause(target: Target, judgement: Judgement, reference: Reference | None) -> tuple[Cause, bool]:
    candidate, place, kind, speech = judgement.heard, judgement.place, target.kind, judgement.speech
    if judgement.rule == "cut off":
        return "cut_off", False
    slips = place.candidate.taken_back() if place else []
    has_other_words = candidate is None or len(judgement.stretch) > len(candidate.sayings()[-1]) + 1
    if reference and place and has_other_words and judgement.verdict != "ambiguous" and not slips:
        # "to" for "two": words that the reader could not take, and that sound like what was said.
        spoken = _spelled(reference.clerk.speech, place.candidate.sayings()[-1])
        if sounds_alike(spoken, _spelled(speech, judgement.stretch)):
            return "sound_alike", True
    if candidate is None:
        return "other" if len(judgement.stretch) > 1 else "dropped", False
    expected, heard = str(target.accepted[0]), str(candidate.value)
    said = str(place.said) if place and kind.has_parts else expected
    spoken_groups = (
        expected.split("-") if kind.has_groups and "-" in expected else groups(place.candidate.grouped) if place else []
    )
    cause, near = causes.explain(kind, said, heard, spoken_groups)
    if slips and (candidate.value == slips[0].value or not candidate.taken_back()):
        slip = slips[0].value
        if judgement.verdict == "ambiguous" or kind.agrees(slip, candidate.value, slip, speech.locale):
            return "correction_lost", near
    if causes.is_loop(expected, heard):
        return "loop", False
    if judgement.verdict == "ambiguous" and (cause != "merged_numbers" or said == heard):
        return "ambiguous", True
    lost = said.removeprefix(heard) if said.startswith(heard) else ""
    ends_the_turn = speech.tokens[skip(speech.tokens, candidate.end, PUNCTUATION)].roles & END
    if kind.has_digits and len(lost) > 1 and ends_the_turn and not candidate.doubt and not has_other_words:
        return "cut_off", near
    if kind.has_parts and len(_digits(heard) or "") < len(_digits(said) or "") - 1 and heard.strip("-") in said:
        return "dropped", False
    return cause, near


def _spelled(speech: Speech, stretch: range) -> str:
    return letters_of("".join([token.key for token in speech.tokens[stretch.start : stretch.stop]]))[:LONGEST_QUOTE]


def _with_capture(result: SlotResult, target: Target, captured: str | None, called_at: str | None) -> SlotResult:
    verdict: Verdict = "missing"
    if captured := (captured or "").strip()[:LONGEST_QUOTE] or None:
        value = None
        with suppress(InputError):
            value = target.kind.parse_stored(_in_callers_zone(captured, called_at), target.locale)
        captured, verdict = captured if value is None else str(value), _judge_capture(target, value)
    blame = None if verdict == "correct" else "extraction" if result.passed else "recognizer"
    return replace(result, captured=captured, captured_verdict=verdict, blame=blame)


def _judge_capture(target: Target, value: object) -> Verdict:
    verdicts: set[Verdict] = set()
    for expected in target.accepted if value is not None else ():
        usual, *rivals = target.meanings(expected)[1:] or (expected,)
        verdicts.add("correct" if value == expected else target.kind.judge_stored(usual, value, target.locale))
        if any(target.kind.judge_stored(rival, value, target.locale) == "correct" for rival in rivals):
            verdicts.add("ambiguous")
    return "correct" if "correct" in verdicts else "ambiguous" if "ambiguous" in verdicts else "wrong"


def _in_callers_zone(captured: str, called_at: str | None) -> str:
    """A backend may keep its timestamps in UTC."""
    with suppress(ValueError):
        stamp, call = datetime.fromisoformat(captured), datetime.fromisoformat(called_at or "")
        if stamp.tzinfo and call.utcoffset() and not stamp.utcoffset():
            return stamp.astimezone(call.tzinfo).isoformat()
    return captured
