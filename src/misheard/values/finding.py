"""Find slots in a reference that nobody labelled. Missing one is better than inventing one.

Each type is read only around the tokens that give it away, and a stretch of words goes to the first type that claims
it: an amount before the digits in it.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from misheard.locales import Locale, get_locale
from misheard.records import Slot
from misheard.text.measures import unit_at
from misheard.text.speech import Speech
from misheard.text.tokens import (
    ANSWER,
    AT,
    CALENDAR,
    CAPITALIZED,
    COMMON,
    DIGITS,
    LETTER,
    MONEY,
    NUMBER,
    NUMBER_WORD,
    ORDINAL,
    PUNCTUATION,
    SCALE,
    SPELLING,
    TIMELY,
    WORD,
    Tokens,
    skip,
)
from misheard.values.base import CLEAR, FITTING, Mention, Passage, SlotType
from misheard.values.reading import mentions, nearby_mentions, strongest
from misheard.values.registry import TYPES

LONGEST_ANSWER = 14  # tokens in a turn that is only an answer
ANNOUNCEMENT = 4  # tokens from "code" to its digits
LONGEST_STRING = 40


class Found(NamedTuple):
    slot: Slot
    mention: Mention[Any]


def find_slots(reference: str, locale: str = "en-US") -> tuple[Slot, ...]:
    """The phone numbers, digit strings, IDs, emails, dates, times, amounts and answers that a reference holds."""
    return tuple(slot for slot, _ in find_in(Speech(reference, get_locale(locale))))


def find_in(speech: Speech) -> list[Found]:
    tokens, locale = speech.tokens, speech.locale
    claimed: list[tuple[SlotType[Any], Mention[Any]]] = []
    taken: set[int] = set()
    for name, cues in _cues(tokens, locale).items():
        kind, is_real = TYPES[name], _TESTS[name]
        done = 0
        for at in cues:
            if at < done or at in taken:
                continue
            for mention in nearby_mentions(kind, speech, range(at, at + 1)):
                span = range(mention.start, mention.end)
                if at in span:
                    done = mention.end
                    if (
                        mention.sure
                        and not mention.denied
                        and taken.isdisjoint(span)
                        and is_real(mention, tokens, locale)
                    ):
                        claimed.append((kind, mention))
                        taken.update(span)
    if tokens[0].roles & ANSWER and len(speech) <= LONGEST_ANSWER:
        answers = strongest(mentions(TYPES["yesno"], Passage(tokens, locale)))
        if answers and answers[0].strength == CLEAR and len({answer.value for answer in answers}) == 1:
            claimed += [(TYPES["yesno"], answers[0])] * (answers[0].start == 0)
    claimed.sort(key=lambda found: found[1].start)
    counts: Counter[str] = Counter()
    found = []
    for kind, mention in claimed:
        counts[kind.name] += 1
        found.append(Found(Slot(f"{kind.name}{counts[kind.name]}", kind.name, kind.label(mention.value)), mention))
    return found


def _cues(tokens: Tokens, locale: Locale) -> dict[str, list[int]]:
    """For each type, in the order of their claims, the tokens worth reading around."""
    cues: dict[str, list[int]] = {name: [] for name in _TESTS}
    wanted = NUMBER | CALENDAR | AT | SPELLING | LETTER
    for at in [at for at, token in enumerate(tokens) if token.roles & wanted]:
        for name in _given_away(tokens, at, locale):
            cues[name].append(at)
    return cues


def _given_away(tokens: Tokens, at: int, locale: Locale) -> Iterator[str]:
    token = tokens[at]
    roles = token.roles
    if roles & AT:
        dots = locale.sayings.symbols.get(".", ".").lower(), "."
        if any(
            ahead.key in dots and (ahead.roles & WORD or after.glued)
            for ahead, after in zip(tokens[at + 2 : at + 14], tokens[at + 3 : at + 15], strict=False)
        ):
            yield "email"
        return
    if roles & CALENDAR:
        yield "date"
        return
    before, after = tokens[at - 1], tokens[at + 1]
    if after.roles & PUNCTUATION:
        after = tokens[at + 2]
    if not roles & NUMBER:
        if after.roles & (LETTER | SPELLING) or (after.roles & NUMBER and (roles & CAPITALIZED or not roles & COMMON)):
            yield from ("postcode", "id")
        return
    if (before.roles | after.roles) & MONEY:
        yield "amount"
    if (before.roles | tokens[at + 1].roles) & TIMELY:
        yield "time"
    if roles & ORDINAL or (
        tokens[at + 1].key in "/-" and after.roles & DIGITS and tokens[at + 3].key == tokens[at + 1].key
    ):
        yield "date"
    if before.roles & PUNCTUATION and token.glued:
        before = tokens[at - 2]
    if (
        before.roles & WORD
        and not before.roles & NUMBER
        and (token.glued or before.text.isupper() or before.key == "dash")
    ):
        yield from ("postcode", "id")
    is_long = len(token.text) > 2 and token.text == token.digits and not 1900 <= token.value < 2100
    if (
        is_long
        or (after.roles & NUMBER and not after.roles & SCALE and tokens[at + 1].key != ".")
        or before.key in locale.numerals.repeats
        or _is_announced(tokens, at, locale)
    ):
        yield from ("phone", "digits")


def _is_announced(tokens: Tokens, at: int, locale: Locale) -> bool:
    for token in reversed(tokens[max(at - ANNOUNCEMENT, 0) : at]):
        if token.key in locale.wording.announcers:
            return True
        if not token.roles & (COMMON | PUNCTUATION) or token.key in locale.calendar.links:
            return False
    return False


def _is_amount(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    is_a_weight = locale.currency != "GBP" and unit_at(tokens, mention.end - 1, locale) is not None
    return mention.strength >= CLEAR and not is_a_weight


def _is_date(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    words = tokens[mention.start : mention.end]
    if mention.value.weekday is not None:
        return any(len(token.key) > 4 and token.key in locale.calendar.weekdays for token in words)
    months = [token for token in words if token.key in locale.calendar.months]
    if months and months[0].key in locale.calendar.doubtful_months and not months[0].roles & CAPITALIZED:
        return mention.strength == FITTING or (mention.strength == CLEAR and any(t.roles & ORDINAL for t in words))
    if months:
        return mention.strength >= CLEAR
    return mention.strength == FITTING and (mention.value.year > 99 or (words[1:2] != [] and words[1].key == "/"))


def _is_time(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    calendar = locale.calendar
    is_a_duration = tokens[mention.end - 1].key in calendar.hour_words and mention.value.start.minute == 0
    return mention.strength >= CLEAR and (not is_a_duration or tokens[mention.start - 1].key in calendar.time_leads)


def _is_phone(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    if not _is_dictated(mention, tokens) or (
        tokens[mention.start - 1].roles & LETTER and not tokens[mention.start - 1].roles & COMMON
    ):
        return False
    is_local = len(mention.value) == 7 and mention.grouped[3:4] == "," and len(mention.grouped) == 8
    return (mention.strength == FITTING and len(mention.value) > 8) or is_local


def _is_dictated(mention: Mention[Any], tokens: Tokens) -> bool:
    """Not a quantity, such as "1,200,000" or "two million"."""
    words = tokens[mention.start : mention.end]
    return not any(
        (token.roles & SCALE and token.value > 1000) or (token.roles & DIGITS and token.text != token.digits)
        for token in words
    )


def _is_postcode(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    return mention.strength == FITTING and not mention.value.isdigit()


def _is_id(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    value: str = mention.value
    words = [token for token in tokens[mention.start : mention.end] if not token.roles & PUNCTUATION]
    singles = [token for token in words if token.roles & (LETTER | SPELLING)]
    is_spelled = any(not token.roles & COMMON and not token.glued for token in singles)
    if value.isdigit() or len(value) > LONGEST_STRING:
        return False
    if value.isalpha():
        return len(singles) > 2 and is_spelled and (len(singles) > 3 or not any(token.glued for token in words))
    if (
        unit_at(tokens, skip(tokens, mention.start, NUMBER | PUNCTUATION), locale)
        and words[0].roles & NUMBER
        and len(singles) < 2
    ):
        return False
    if (is_spelled and words[-1].roles & (NUMBER_WORD | LETTER)) or (
        is_spelled and len(value) > 3 and not any(t.glued for t in words)
    ):
        return True
    one_chunk = all(token.glued for token in tokens[mention.start + 1 : mention.end])
    digits = sum(map(str.isdigit, value))
    is_worded = any(
        token.roles & WORD and not token.text.isupper() and len(token.key) > 3 and not token.roles & NUMBER
        for token in words
    )
    if _is_announced(tokens, mention.start, locale) and len(value) > 2:
        return True
    is_dictated = (
        digits > 2 and any(token.roles & NUMBER_WORD for token in words) and not any(t.roles & SCALE for t in words)
    )
    return len(value) > 4 and digits > 2 and ((one_chunk and not is_worded) or (is_dictated and len(words) > 3))


def _is_digits(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    value: str = mention.value
    words = tokens[mention.start : mention.end]
    if (
        not 3 <= len(value) <= LONGEST_STRING
        or not _is_dictated(mention, tokens)
        or unit_at(tokens, mention.end, locale)
    ):
        return False
    if (
        any(token.key == "." and token.glued for token in words)
        or (tokens[mention.start - 1].roles | tokens[mention.end].roles) & MONEY
    ):
        return False
    if _is_announced(tokens, mention.start, locale):
        return True
    one_by_one = sum(len(token.digits) == 1 or token.key in locale.numerals.zeros for token in words)
    is_one_long = (
        len(words) == 1
        and words[0].roles & DIGITS != 0
        and (value[0] == "0" or (len(value) > 4 and not value.endswith("00")))
    )
    return is_one_long or (one_by_one > 3 and len(set(value)) > 1)


_TESTS: dict[str, Callable[[Mention[Any], Tokens, Locale], bool]] = {
    "email": lambda mention, tokens, locale: True,
    "amount": _is_amount,
    "date": _is_date,
    "time": _is_time,
    "postcode": _is_postcode,
    "id": _is_id,
    "phone": _is_phone,
    "digits": _is_digits,
}
