"""The ways to say a time of day: "ten oh five", "1745", "quarter to three", "las dos y media", "fünf vor halb zehn".

The parts: `hour`; `minutes`, which count in the `way` 1 or -1; `half`, the minutes that a word such as "halb" adds;
`span` and `towards`, for how far it lies from that time; `fixed`, if the half of the day is known; `sure`, if
the words can be nothing but a time.
"""

from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from misheard.language import Locale
from misheard.language.patterns import NAMED_HOUR, Pattern
from misheard.text.numbers import cardinals
from misheard.text.tokens import (
    BARE,
    COMMA,
    DIGITS,
    GOES_ON,
    MARK,
    NUMBER,
    NUMBER_WORD,
    ORDINAL,
    Tokens,
    phrase_at,
    phrase_before,
    phrases_in,
)
from misheard.values.candidates import CLEAR, PLAUSIBLE, WEAK
from misheard.values.matcher import Grammar, Match, Term, among, at_a_number, listed
from misheard.values.types.span_grammar import SPANS, Offset, span_of

DAY = 24 * 60
_FURTHEST = 180  # minutes from another time; "10 heures avant midi" is ten in the morning
_ROUND_MINUTES = (5, 10, 20, 25)
_LATE_HOURS = {"night": range(5, 12), "noon": (12, 1, 2, 3)}


class Clock(NamedTuple):
    hour: int
    minute: int
    fixed: bool  # the half of the day is known
    second: int = 0

    def __str__(self) -> str:
        return f"{self.hour:02}:{self.minute:02}" + f":{self.second:02}" * bool(self.second)

    def within(self, day_part: str) -> "Clock":
        if self.hour > 12:
            return self
        is_late = day_part == "pm" or self.hour in _LATE_HOURS.get(day_part, ())
        return Clock(self.hour % 12 + 12 * is_late, self.minute, True, self.second)

    def plus(self, minutes: int) -> "Clock":
        hour, minute = divmod((self.hour * 60 + self.minute + minutes) % DAY, 60)
        return Clock(hour if self.fixed else hour or 12, minute, self.fixed, self.second)


class Timed(NamedTuple):
    end: int
    clock: Clock
    strength: int
    pattern: str


def _below(limit: int, tokens: Tokens, at: int, locale: Locale) -> list[tuple[int, int, bool]]:
    """The end and value of a number, if there is one, and whether a zero pads it: "oh five", "05"."""
    token, following = tokens[at], tokens[at + 1]
    if (token.key in locale.numerals.zeros or token.digits == "0") and len(following.digits) == 1:
        return [] if following.roles & ORDINAL else [(at + 2, following.value, True)]
    if token.value >= limit:
        return []
    if token.roles & BARE and not following.roles & GOES_ON:
        return [(at + 1, token.value, token.digits[0] == "0")] if len(token.digits) < 3 else []
    numbers = cardinals(tokens, at, locale.numerals)
    last = tokens[numbers[-2].end] if len(numbers) > 1 else None
    if last and (last.value == 100 or last.key in locale.calendar.hour_ordinals):
        numbers.pop()  # fourteen *hundred*; za dwadzieścia *piąta*
    if numbers and tokens[numbers[0].end].key in locale.calendar.after_hour and int(numbers[-1].digits[:3]) >= limit:
        numbers = numbers[:1]  # las veinte *y cinco*
    return [(end, int(n), n[0] == "0") for end, n, nth in numbers[-1:] if not nth and len(n) < 3 and int(n) < limit]


def _hours(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    return [(end, {"hour": n % 24, "fixed": padded or n > 12}) for end, n, padded in _below(25, tokens, at, locale)]


def _sixtieths(part: str, unpadded: Container[int] = range(60)) -> Callable[[Locale], Term]:
    def read(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
        return [(end, {part: n}) for end, n, padded in _below(60, tokens, at, locale) if padded or n in unpadded]

    return at_a_number(read)


def _leading_minutes(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    """But "two to four" is a range, and "three of five" no time at all."""
    calendar, following = locale.calendar, tokens[at + 1]
    if not (following.roles & (NUMBER | GOES_ON) or following.key in calendar.before_hour) or following.roles & MARK:
        return []
    for end, minutes, _ in _below(60, tokens, at, locale):
        link = tokens[end].key
        if minutes in _ROUND_MINUTES or not (link in calendar.links or (link in calendar.range_links and minutes < 13)):
            return [(end, {"minutes": minutes, "sure": link not in calendar.range_links})]
    return []


def _packed(tokens: Tokens, at: int, _: Locale) -> list[Match]:
    text, (hour, minutes) = tokens[at].text, divmod(tokens[at].value, 100)
    parts = {"hour": hour % 24, "minutes": minutes, "fixed": text[0] == "0" or hour > 12, "bare": True}
    return [(at + 1, parts)] if len(text) in (3, 4) and text.isdigit() and hour < 25 and minutes < 60 else []


def _named_hour(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    end, hour = phrase_at(tokens, at, locale.calendar.named_hours) or (at, None)
    period = phrase_before(tokens, end, locale.calendar.periods)  # "après-*midi*"
    return [] if hour is None or (period and period[0] < at) else [(end, {"hour": hour})]


def _ordinal_hour(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    end, digits, _ = cardinals(tokens, at, locale.numerals)[-1]
    return [(end, {"hour": int(digits) % 24, "fixed": int(digits) > 12, "ordinal": True})] if int(digits) < 25 else []


def _towards(locale: Locale) -> Term:
    """Not the "to" of "ten to two", which also makes ranges."""
    calendar = locale.calendar
    past = {word: way for word, way in calendar.before_hour.items() if way > 0}
    return among(past | {word: one.meaning for word, one in calendar.relations.items() if one.meaning}, "towards")


def _hour_words(is_of_the_clock: bool) -> Callable[[Locale], Term]:
    return lambda locale: among(
        locale.calendar.hour_words if locale.calendar.around_the_clock or not is_of_the_clock else (), sure=True
    )


CLOCKS = Grammar(
    {
        "TIME": [
            "OFFSET",
            "CLOCK",
            Pattern("span from a time", "DISTANCE TOWARDS [OF] [TIME_LEAD] ITS_CLOCK", "an hour before noon = 11:00"),
        ],
        "ITS_CLOCK": [
            Pattern("plainly a time", "(MARKED_HOUR|HOUR MORE_MINUTES)", "an hour after 3:30 = 04:30"),
            Pattern("marked", "(after:TIME_LEAD HOUR_FIRST|HOUR_FIRST before:DAY_PART)", "an hour after 3 pm = 16:00"),
        ],
        "CLOCK": ["MINUTES_FIRST", "HOUR_FIRST"],
        "HOUR": ["MARKED_HOUR", Pattern("bare hour", "HOURS not:UNIT not:COUNTER", "at nine = 09:00")],
        "MARKED_HOUR": [
            Pattern("named hour", "NAMED_HOUR", "noon = 12:00", **NAMED_HOUR),
            Pattern("o'clock", "HOURS OCLOCK", "nine o'clock = 09:00"),
            Pattern("hour with its word", "HOURS (CLOCK_WORD|before:GLUED HOUR_WORD)", "fr: 15 heures = 15:00"),
            Pattern("hour with its article", "after:HOUR_ARTICLE HOURS HOUR_WORD", "es: las 15 horas = 15:00"),
        ],
        "HOUR_FIRST": [
            Pattern("hour and minutes", "HOUR MORE_MINUTES [OCLOCK|HOUR_WORD]", "ten oh five = 10:05"),
            Pattern("hour and a few minutes", "MARKED_HOUR not:ARTICLE FEW_MINUTES", "fr: 9 h 5 = 09:05"),
            Pattern("one minute past", "MARKED_HOUR MINUTES before:(BREAK|DAY_PART|ZONE)", "fr: 9 h une = 09:01"),
            Pattern("hour and a quarter", "HOUR AFTER_HOUR QUARTER [OCLOCK]", "es: 3 y cuarto = 03:15", sure=True),
            Pattern("hour, then minutes", "HOUR AFTER_HOUR FEW_MINUTES [OCLOCK|HOUR_WORD]", "es: 3 menos 5 = 02:55"),
            Pattern("and minutes", "MARKED_HOUR JOINER not:AWAY MINUTES MINUTE_WORD", "noon and 5 minutes = 12:05"),
            Pattern("hundred hours", "HOURS HUNDRED HOUR_WORD", "nine hundred hours = 09:00", fixed=True),
            Pattern("round hundred", "HOURS HUNDRED", "fourteen hundred = 14:00"),
            Pattern("packed time", "PACKED_TIME [OCLOCK|HOUR_WORD] not:UNIT", "1745 = 17:45"),
            "HOUR",
        ],
        "MORE_MINUTES": [
            Pattern("colon", ": TWO_DIGITS [: before:GLUED SECONDS]", "9:05:30 = 09:05:30", sure=True),
            Pattern("point", "before:GLUED (.|DECIMAL_MARK) before:GLUED TWO_DIGITS", "9.30 = 09:30"),
            Pattern("letter h", "before:GLUED h before:GLUED TWO_DIGITS not:UNIT", "9h30 = 09:30", sure=True),
            Pattern("hyphen", "before:GLUED - not:HOURS TWO_DIGITS", "9-45 = 09:45"),
            Pattern("spoken", "before:TWO_DIGITS FEW_MINUTES", "nine thirty = 09:30"),
        ],
        "FEW_MINUTES": [
            Pattern("bare minutes", "MINUTES not:COUNTER not:: not:UNIT", "nine thirty = 09:30"),
            Pattern("minutes", "MINUTES (MINUTE_WORD|before:OCLOCK|before:HOUR_WORD)", "fr: 9 h 30 minutes = 09:30"),
            Pattern("seconds", "MINUTES [MINUTE_WORD] [JOINER] SECONDS SECOND_WORD", "9 30 and 5 seconds = 09:30:05"),
        ],
        "MINUTES_FIRST": [
            Pattern("past or to", "QUARTER [-] BEFORE_HOUR [HOUR_ARTICLE|-] WHOLE", "half past 3 = 03:30", sure=True),
            Pattern("minutes past", "LEAD [MINUTE_WORD] BEFORE_HOUR [HOUR_ARTICLE|-] WHOLE", "ten past 3 = 03:10"),
            Pattern("minutes past the half", "LEAD [MINUTE_WORD] BEFORE_HOUR HALF_HOUR", "de: 5 vor halb 10 = 09:25"),
            "HALF_HOUR",
        ],
        "SOME_MINUTES": ["QUARTER", Pattern("counted", "MINUTES [MINUTE_WORD]", "pl: za 5 minut ósma = 07:55")],
        "HALF_HOUR": [],  # as in "half ten", which is 10:30 in English and 9:30 in German
        "WHOLE": [Pattern("whole hour", "HOUR [: 00] not:: not:OWN_MINUTES", "ten past 3:00 = 03:10")],
        "ITS_DAY_PART": [
            Pattern("day part", "[COMMA|ENDING|. before:GLUED] DAY_PART", "nine in the evening = 21:00"),
            Pattern("day and part", "[DAY_LEAD|OF] [SHIFT] DAY_NAME DAY_PART", "9 on Friday evening = 21:00", far=True),
        ],
    },
    {
        "HOURS": at_a_number(_hours),
        "MINUTES": _sixtieths("minutes"),
        "TWO_DIGITS": _sixtieths("minutes", range(10, 60)),
        "SECONDS": _sixtieths("second"),
        "OWN_MINUTES": Term(lambda t, at, _: [(at, {})] * (9 < t[at].value < 60 and not t[at].roles & ORDINAL), NUMBER),
        "AWAY": Term(partial(SPANS.matches, "OFFSET"), NUMBER),
        "LEAD": at_a_number(_leading_minutes),
        "PACKED_TIME": Term(_packed, DIGITS),
        "NAMED_HOUR": lambda locale: Term(_named_hour, keys=locale.calendar.named_hours),
        "ORDINAL_HOUR": lambda locale: Term(_ordinal_hour, keys=locale.calendar.hour_ordinals),
        "HUNDRED": Term(lambda tokens, at, _: [(at + 1, {})] * (tokens[at].value == 100), NUMBER_WORD),
        "DECIMAL_MARK": lambda locale: among({locale.decimal_marks[0]}),
        "OCLOCK": listed("calendar.oclock", sure=True),
        "HOUR_WORD": _hour_words(False),
        "CLOCK_WORD": _hour_words(True),  # where people count to 24, "15 hours" is a time and no while
        "MINUTE_WORD": listed("calendar.minute_words", sure=True),
        "QUARTER": listed("calendar.minutes", "minutes"),
        "BEFORE_HOUR": listed("calendar.before_hour", "way"),
        "TOWARDS": _towards,
        "AFTER_HOUR": listed("calendar.after_hour", "way"),
        "DAY_PART": listed("calendar.day_parts", "day_part"),
        "ZONE": listed("calendar.zones"),
        "DAY_LEAD": listed("calendar.day_leads"),
        "SHIFT": listed("calendar.shifts", "shift"),
        "DAY_NAME": lambda locale: among({*locale.calendar.weekdays, *locale.calendar.days.last_words}),
    },
    SPANS,
)


def hour_first(tokens: Tokens, at: int, locale: Locale) -> Timed | None:
    return first_time(CLOCKS.matches("HOUR_FIRST", tokens, at, locale), tokens, locale)


def minutes_first(tokens: Tokens, at: int, locale: Locale) -> Timed | None:
    return first_time(CLOCKS.matches("MINUTES_FIRST", tokens, at, locale), tokens, locale)


def first_time(matches: list[Match], tokens: Tokens, locale: Locale) -> Timed | None:
    """The day's part belongs to the hour that is named: "quarter to twelve at night" is 23:45."""
    if not matches:
        return None
    (end, parts), calendar = matches[0], locale.calendar
    clock = Clock(parts["hour"], 0, parts.get("fixed", False), parts.get("second", 0))
    minutes = parts.get("way", 1) * parts.get("minutes", 0) + parts.get("half", 0)
    if "MINUTES_FIRST" in parts and clock.hour > 12 and not calendar.around_the_clock:
        return first_time([match for match in matches if "towards" in match[1]], tokens, locale)
    if "towards" in parts:
        apart = Offset(parts["towards"], span_of(parts))
        if apart.span.is_of_days or abs(apart.minutes) > _FURTHEST:
            return first_time(matches[1:], tokens, locale)
        minutes += apart.minutes
    is_bare = "bare" in parts or not ("minutes" in parts or "ordinal" in parts)
    is_sure = parts.get("sure") or "towards" in parts or ("minutes" in parts and "ordinal" in parts)
    strength = CLEAR if is_sure else WEAK if is_bare else PLAUSIBLE
    for last, its in CLOCKS.matches("ITS_DAY_PART", tokens, end, locale)[:1]:
        if not (calendar.day_part_first and tokens[last].roles & NUMBER):  # else it opens the next time
            half = its["day_part"]
            if clock.hour == 12:
                half = _at_twelve(half, minutes, tokens, range(end, last), locale)
            clock = clock.within(half) if clock.hour and "named" not in parts else clock
            end, strength = end if "far" in its else last, CLEAR
    return Timed(end, clock.plus(minutes) if minutes else clock, strength, parts["pattern"])


def _at_twelve(day_part: str, minutes: int, tokens: Tokens, words: range, locale: Locale) -> str:
    """Twelve thirty in the morning is after midnight, ten to twelve before noon, and twelve in the evening midnight."""
    is_evening = "evening" in phrases_in(tokens, words, locale.calendar.periods)
    return "pm" if day_part == "morning" and minutes < 0 else "night" if is_evening else day_part


def day_part_before(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str] | None:
    """The start and meaning of the morning in "tomorrow morning at nine"."""
    calendar, end = locale.calendar, at
    while at - end < 3 and (tokens[end - 1].key in calendar.time_leads or tokens[end - 1].roles & COMMA):
        end -= 1
    found = phrase_before(tokens, end, calendar.day_parts)
    if not found or not found[1] or (len(tokens[end - 1].key) < 3 and tokens[end - 1].key.isascii()):  # "I *am*"
        return None
    start, day_part = found
    return start, _at_twelve(day_part, 0, tokens, range(start, end), locale) if tokens[at].value == 12 else day_part


def is_an_hour(tokens: Tokens, end: int, locale: Locale) -> bool:
    """Whether what follows a number makes it a time."""
    calendar, following = locale.calendar, tokens[end]
    if following.key == ":" or following.key in calendar.hour_words or tokens[end - 1].key in calendar.hour_ordinals:
        return True
    return bool(phrase_at(tokens, end, calendar.meridiems) or phrase_at(tokens, end, calendar.oclock))
