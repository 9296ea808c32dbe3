"""The ways to say a date.

Numbers in a date are ambiguous ("January twenty two thousand one"), so every reading of one is tried.

The parts are those of a `Day`, and: `other`, the second of two bare numbers; `years`, which add to a `year`; `shift`
and `period`, as in "next" and "week"; `span` and `way`, for how far it lies from the day that the other parts give;
`vague`, if the words mean more than the parts, so that the date has a problem.
"""

from collections.abc import Callable
from functools import partial

from misheard.language import Locale
from misheard.language.patterns import Pattern
from misheard.text.numbers import ParsedNumber, cardinals, dictated
from misheard.text.tokens import (
    CAPITALIZED,
    COMMA,
    DIGITS,
    END,
    NUMBER,
    NUMBER_START,
    NUMBER_WORD,
    ORDINAL,
    PUNCTUATION,
    STOP,
    Tokens,
    phrase_at,
    phrase_before,
)
from misheard.values.matcher import ANY, Grammar, Match, Term, among, at_a_number, listed
from misheard.values.types.clock_grammar import CLOCKS, is_an_hour
from misheard.values.types.day import Day as Day
from misheard.values.types.day import day_of_parts
from misheard.values.types.span_grammar import unit_among

YEARS = range(1800, 2200)
_PERIODS = {"days": "day", "weeks": "week", "months": "month", "years": "year"}
_GOES_ON = NUMBER | NUMBER_START
_IN_WEEK = {"shift": "this", "period": "week"}


def two_digits(tokens: Tokens, at: int, locale: Locale) -> list[tuple[int, int, bool]]:
    """Numbers below 100, longest first: each one's end and value, and whether it is an ordinal. "Oh five" is one."""
    token, unit, numerals = tokens[at], tokens[at + 1], locale.numerals
    if token.key in numerals.zeros or token.digits == "0":
        digit = numerals.digit_names.get(unit.key, unit.value)
        return [(at + 2, digit, unit.roles & ORDINAL != 0)] if 0 <= digit < 10 else []
    if not token.roles & NUMBER or token.value > 99:
        return []
    if not unit.roles & _GOES_ON and unit.key not in numerals.joiners:
        return [(at + 1, token.value, token.roles & ORDINAL != 0)] if len(token.digits) < 3 else []
    numbers = cardinals(tokens, at, numerals)
    is_completed = unit.roles & NUMBER_WORD and unit.roles & ORDINAL and unit.value < 10
    if is_completed and token.roles & DIGITS and token.value in (20, 30):
        numbers.append(ParsedNumber(at + 2, str(token.value + unit.value), True))  # "20 third"
    return [(end, int(digits), ordinal) for end, digits, ordinal in reversed(numbers) if len(digits) < 3]


def small(part: str, allowed: range, roles: int = 0) -> Term | Callable[[Locale], Term]:
    def read(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
        token, following, calendar = tokens[at], tokens[at + 1], locale.calendar
        if token.key in calendar.hour_ordinals and part != "nth" and following.key not in calendar.months:
            return []
        if not following.roles & _GOES_ON and following.key not in locale.numerals.joiners:
            return [(at + 1, {part: token.value})] if token.value in allowed and len(token.digits) < 3 else []
        return [(end, {part: number}) for end, number, _ in two_digits(tokens, at, locale) if number in allowed]

    return Term(read, roles) if roles else at_a_number(read)


def _pair(part: str, is_ordinal: bool = False) -> Callable[[Locale], Term]:
    """The last two digits of a year: "eighty four", "oh five", but not "five"."""

    def read(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
        return [
            (end, {part: number})
            for end, number, ordinal in two_digits(tokens, at, locale)[:1]
            if ordinal == is_ordinal
            and tokens[end - 1].key not in locale.calendar.hour_ordinals
            and (ordinal or number > 9 or end > at + 1 or len(tokens[at].digits) == 2)
        ]

    return at_a_number(read)


def _years(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    if tokens[at].value < 1000 and not (tokens[at + 1].roles | tokens[at + 2].roles) & NUMBER:
        return []
    numbers = cardinals(tokens, at, locale.numerals, across_commas=True)
    return [(end, {"year": int(digits)}) for end, digits, _ in numbers if len(digits) == 4 and int(digits) in YEARS]


def _digit_by_digit(size: int) -> Term:
    def read(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
        if tokens[at].value > 2 or len(tokens[at + 1].digits) > 1:
            return []
        digits = [token.digits or "0" * (token.key in locale.numerals.zeros) for token in tokens[at : at + size]]
        year = int("".join(digits).ljust(4, "0")) if all(len(digit) == 1 for digit in digits) else 0
        return [(at + size, {"year": year})] if year in YEARS else []

    return Term(read, NUMBER)


def _two_words(part: str, allowed: range) -> Term:
    def read(tokens: Tokens, at: int, _: Locale) -> list[Match]:
        digits = "".join(
            token.digits for token in tokens[at : at + 2] if token.roles & NUMBER_WORD and token.value < 10
        )
        return [(at + 2, {part: int(digits)})] if digits and int(digits) in allowed else []

    return Term(read, NUMBER_WORD)


def _packed(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    """A date as bare digits, wherever the recognizer put the spaces: "2206 1934", "01021 932"."""
    goes_on = tokens[at + 1 + (tokens[at + 1].roles & PUNCTUATION != 0)].roles & _GOES_ON
    if not (goes_on or len(tokens[at].digits) > 5 or tokens[at + 1].key in locale.numerals.plurals):
        return []
    digits, cuts, end = "", [], at
    while len(digits) <= 8 and (numbers := dictated(tokens, at, locale.numerals)):
        end, more, _ = numbers[-1]
        digits += more
        cuts.append(len(digits))
        is_a_colon = tokens[end].key == ":" and tokens[end + 2].value in YEARS  # "12:03 1985"
        at = end + (tokens[end].key in ("-", "/", ",", ".") or is_a_colon)
    found = [(digits[:2], digits[2:4], digits[4:])] if len(digits) == 6 else []
    if 6 <= len(digits) <= 8 and int(digits[-4:]) in YEARS:
        splits = [cut for cut in (2, 1) if 0 < len(digits) - 4 - cut <= 2]
        found += [(digits[:n], digits[n:-4], digits[-4:]) for n in [cut for cut in splits if cut in cuts] or splits]
    readings = [{"day": int(day), "other": int(other), "year": int(year)} for day, other, year in found]
    if len(digits) == 8 and int(digits[:4]) in YEARS and 0 < int(digits[4:6]) <= 12 and 0 < int(digits[6:]) <= 31:
        readings.append({"year": int(digits[:4]), "month": int(digits[4:6]), "day": int(digits[6:])})
    return [(end, parts) for parts in readings]


def _link(has_words: bool, locale: Locale) -> Term:
    """What stands between two parts: "/", "slash", ", ", and perhaps words such as "of the", or the first of them."""
    said, links = locale.letters.symbols.only(("/", ".", "-")), locale.calendar.links if has_words else frozenset()

    def read(tokens: Tokens, start: int, _: Locale) -> list[Match]:
        at = start + (tokens[start].key == "°")  # typed for the mark of "1º"
        at = at + 1 if tokens[at].key in ("/", ".", "-") else (phrase_at(tokens, at, said) or (at,))[0]
        ends = [at + (tokens[at].roles & COMMA != 0)]
        while tokens[ends[-1]].key in links and len(ends) < 4:
            ends.append(ends[-1] + 1)
        return [(end + (end > ends[0] and tokens[end].roles & COMMA != 0), {}) for end in ends if end > start]

    return Term(read, COMMA, {*"°/.-", *said, *links})


def _named_day(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    end, name = phrase_at(tokens, at, locale.calendar.days) or (at, "")
    if not name or not (phrase_before(tokens, end, locale.calendar.days) or (at, name))[1]:
        return []
    shift, _, period = name.rpartition(" ")
    is_a_period = shift in ("this", "next", "last") and period in _PERIODS.values()
    return [(end, {"shift": shift, "period": period} if is_a_period else {"relative": name})]


def _weekday(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    is_a_lookalike = (phrase_at(tokens, at, locale.calendar.days) or (at, None))[1] == ""  # "segunda via"
    return [] if is_a_lookalike else [(at + 1, {"weekday": locale.calendar.weekdays[tokens[at].key]})]


def _plain_month(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    """Not the "may" of "may I"."""
    is_marked = tokens[at].roles & CAPITALIZED and not tokens[at - 1].roles & (STOP | END)
    return [(at, {})] if is_marked or tokens[at].key not in locale.calendar.doubtful_months else []


def _counted(tokens: Tokens, end: int, locale: Locale) -> list[Match]:
    """The number that ends here is an hour, or counts something."""
    return [(end, {})] if is_an_hour(tokens, end, locale) or tokens[end].key in locale.numerals.counters else []


def _period(locale: Locale) -> Term:
    units = unit_among(locale, *_PERIODS)
    return units._replace(
        read=lambda *place: [(end, {"period": _PERIODS[parts["unit"]]}) for end, parts in units.read(*place)]
    )


DATES = Grammar(
    {
        "DATE": [
            Pattern("month and year", "MONTH [LINK] YEAR", "March of 2027 = 2027-03"),
            Pattern("month of a year", "MONTH OF not:DAY SHORT_YEAR before:STOP", "March of eighty five = 85-03"),
            Pattern("month", "before:PLAIN_MONTH MONTH", "in October = --10"),
            Pattern("the eve", "EVE [LINK] ANCHOR", "the eve of May 2 = --05-01", way=-1, unit="days"),
            Pattern("named day and date", "NAMED_DAY [LINK|ON] CALENDAR_DAY", "Friday, March 3rd = --03-03"),
            Pattern("next date", "SHIFT (MONTH [LINK] DAY not:COUNTED|DAY [LINK] MONTH)", "next March 5th = --03-05"),
            Pattern("day of next May", "DAY LINK SHIFT MONTH not:NUMBER", "the 5th of next May = --05-05"),
            Pattern("date last", "DAY [LINK] MONTH LATER_SHIFT before:BREAK", "fr: le 5 mai dernier = --05-05"),
            Pattern("span after", "DISTANCE RELATION [OF] ANCHOR", "2 days before Friday = 2 days before Friday"),
            Pattern("span from", "not-after:LENGTH DISTANCE FROM [OF] ANCHOR", "a day from May 1 = --05-02", way=1),
            Pattern("in a span from", "OFFSET FROM [OF] ANCHOR", "in a day from May 1 = --05-02"),
            Pattern("weekday after", "[TIMES] ONE_WEEKDAY RELATION [LINK] ANCHOR", "Friday after 1/2/27 = 2027-01-08"),
            Pattern("the day after", "after:(OF|STOP) DAY_WORD RELATION [OF] ANCHOR", "the day after May 1 = --05-02"),
            Pattern("weekday in a span", "WEEKDAY [COMMA] OFFSET", "Friday in a week = Friday in 1 week", **_IN_WEEK),
            Pattern("span, weekday", "OFFSET [ON] WEEKDAY", "in a week on Friday = Friday in 1 week", **_IN_WEEK),
            Pattern("nth weekday", "NTH WEEKDAY [[IN] [LINK] WHICH_MONTH]", "2nd Friday of May = 2nd Friday of May"),
            Pattern("last weekday", "LAST WEEKDAY [IN] [LINK] WHICH_MONTH", "last Friday in May = last Friday of May"),
            Pattern("last day", "LAST DAY_WORD [IN] [LINK] WHICH_MONTH", "the last day of May 2027 = 2027-05-31"),
            Pattern("date and weekday", "CALENDAR_DAY WEEKDAY not:NUMBER", "March 3rd Friday = --03-03"),
            Pattern("in a period", "[WEEKDAY [LINK]] CALENDAR_DAY [LINK] SHIFTED", "5/2 next year = --05-02", of=True),
            Pattern("day of the month", "CALENDAR_DAY LINK MONTH_WORD", "the 1st of the month = ---01"),
            Pattern("number of a period", "DAY OF [OF] SHIFTED", "20 of next month = 20th of next month", of=True),
            *("YEAR", "CALENDAR_DAY", "NAMED_DAY", "OFFSET"),
        ],
        "ANCHOR": ["CALENDAR_DAY", "NAMED_DAY"],  # a day that another is counted from
        "CALENDAR_DAY": [
            Pattern("month day", "MONTH [LINK] DAY not:COUNTED [ITS_YEAR]", "March third, 1985 = 1985-03-03"),
            Pattern("day month", "DAY [LINK] MONTH [ITS_YEAR]", "the third of March = --03-03"),
            Pattern("nth day", "DAY after:ORDINAL DAY_WORD [LINK|IN] MONTH [ITS_YEAR]", "3rd day in May = --05-03"),
            Pattern("month of", "DAY LINK MONTH_WORD [OF] MONTH [ITS_YEAR]", "3rd of the month of May = --05-03"),
            Pattern("nth in a month", "DAY after:ORDINAL IN MONTH not:NUMBER", "the 3rd in May = --05-03"),
            Pattern("month twice", "DAY [LINK] MONTH [LINK] NTH_MONTH ITS_YEAR", "16th May, 5th, 1927 = 1927-05-16"),
            Pattern("day of a number", "not-after:HOUR_ARTICLE DAY OF_MONTH [ITS_YEAR]", "27th of the 9th = --09-27"),
            Pattern("three numbers", "DAY [SIGN] OTHER ITS_YEAR", "oh four oh seven ninety two = 92-04-07"),
            Pattern("two numbers", "DAY (/|after:ORDINAL [SIGN]) OTHER", "3/15 = --03-15"),
            Pattern("two dotted numbers", "DAY . OTHER (after:ORDINAL|before:.)", "de: 15.3. = --03-15"),
            Pattern("like a decimal", "not-after:TIME_LEAD not-after:MONEY DAY DOTTED", "pl: 9.02 = --02-09"),
            Pattern("ordinal day", "DAY after:ORDINAL", "the third = ---03"),
            Pattern("day with its article", "after:DAY_ARTICLE DAY not:COUNTED not:UNIT", "es: el quince = ---15"),
            Pattern("year month day", "YEAR [LINK] MONTH_NUMBER [LINK] DAY", "2027/03/15 = 2027-03-15"),
            Pattern("year, month by name", "YEAR SIGN MONTH [LINK] DAY not:COUNTED", "2027/Mar/15 = 2027-03-15"),
            Pattern("packed date", "PACKED_DATE", "0315 1985 = 1985-03-15"),
        ],
        "DOTTED": [Pattern("dotted", "DOT before:GLUED before:PAIR OTHER not:COUNTED not:MONEY", "pl: 9.02 = --02-09")],
        "ON": [Pattern("on", "[COMMA] (DAY_LEAD|OF)", "next week, on Friday = next Friday"), "COMMA"],
        "OF_MONTH": [Pattern("of a month", "[SIGN] OF [OF [OF]] MONTH_NUMBER", "3rd of the 4th = --04-03")],
        "MONTH": ["MONTH_NAME"],
        "ITS_DAY": [],  # where a word says that a number is a day
        "NAMED_YEAR": [],  # or a year without its century
        "WHICH_MONTH": [
            Pattern("a month by name", "[MONTH_WORD [OF]] MONTH [ITS_YEAR]", "1st Monday of May 2027 = 2027-05-03"),
            Pattern("the month", "MONTH_WORD", "the first Monday of the month = 1st Monday"),
            "SHIFTED",
        ],
        "ITS_YEAR": [
            Pattern("its year", "[LINK] [IN] YEAR", "March 3rd in 1985 = 1985-03-03"),
            Pattern("year as a time", "[LINK] CENTURY : not:MINUTES PAIR", "3 May 19:85 = 1985-05-03"),
            Pattern("short year", "[LINK] ['|’] before:IN_SENTENCE LONE_YEAR", "May 3, '85 = 85-05-03"),
        ],
        "LONE_YEAR": [Pattern("counting nothing", "SHORT_YEAR before:BREAK not:COUNTED", "May 3 85 = 85-05-03")],
        "YEAR": [
            Pattern("year", "WHOLE_YEAR not-after:ORDINAL", "two thousand and five = 2005"),
            Pattern("year in pairs", "CENTURY [before:GLUED (-|.) before:GLUED] PAIR", "nineteen oh five = 1905"),
            Pattern("year half in figures", "ROUND_YEAR JOINER FEW_YEARS", "2000 and five = 2005"),
            Pattern("year digit by digit", "FOUR_DIGITS", "one nine eight five = 1985"),
        ],
        "NAMED_DAY": [
            Pattern("weekday", "WEEKDAY", "Thursday = Thursday"),
            Pattern("next weekday", "SHIFT [COMMA|DAY_LEAD] WEEKDAY", "next Thursday = next Thursday"),
            Pattern("weekday next", "WEEKDAY LATER_SHIFT", "Friday after next = Friday after next"),
            Pattern("weekday of a week", "WEEKDAY [LINK|DAY_LEAD] SHIFTED", "Friday of next week = next Friday"),
            Pattern("week and weekday", "SHIFTED [ON] WEEKDAY", "next week on Friday = next Friday"),
            Pattern("holiday", "HOLIDAY", "on Christmas Eve = Christmas Eve", weak=True),
            Pattern("holiday of a year", "HOLIDAY [OF|IN] YEAR", "Easter 2027 = 2027-03-28"),
            "SHIFTED",
        ],
        "WEEKDAY": ["WEEKDAY_NAME"],
        "SHIFTED": [
            Pattern("relative day", "RELATIVE", "the day after tomorrow = day after tomorrow"),
            Pattern("next period", "SHIFT PERIOD", "the coming month = this month"),
            Pattern("period next", "PERIOD LATER_SHIFT", "the week after next = week after next"),
        ],
        "NTH": [Pattern("nth", "FEW_NTH", "the third Monday = 3rd Monday")],
        "EVE": [],
        "LAST": [],  # of a month's weekdays or days: `nth` is -1
    },
    {
        "DAY": small("day", range(1, 32)),
        "OTHER": small("other", range(1, 32)),
        "MONTH_NUMBER": small("month", range(1, 13)),
        "NTH_MONTH": small("again", range(1, 13), ORDINAL),
        "FEW": small("nth", range(1, 6), NUMBER),
        "FEW_NTH": small("nth", range(1, 6), ORDINAL),
        "TIMES": small("count", range(1, 54), ORDINAL),
        "SECOND": small("nth", range(2, 3), ORDINAL),
        "FEW_YEARS": small("years", range(1, 100)),
        "CENTURY": small("century", range(18, 22), NUMBER),
        "PAIR": _pair("years"),
        "NTH_PAIR": _pair("years", is_ordinal=True),
        "SHORT_YEAR": _pair("year"),
        "WHOLE_YEAR": Term(_years, NUMBER),
        "TWO_DIGIT_DAY": _two_words("day", range(11, 32)),
        "TWO_DIGIT_YEAR": _two_words("year", range(10, 100)),
        "ROUND_YEAR": Term(lambda t, at, _: [(at + 1, {"year": t[at].value})] * (t[at].value in (1900, 2000)), DIGITS),
        "FOUR_DIGITS": _digit_by_digit(4),
        "CENTURY_DIGITS": _digit_by_digit(2),
        "PACKED_DATE": Term(_packed, NUMBER | NUMBER_START),
        "MONTH_NAME": listed("calendar.months", "month"),
        "PLAIN_MONTH": Term(_plain_month, ANY),
        "WEEKDAY_NAME": lambda locale: Term(_weekday, keys=locale.calendar.weekdays),
        "RELATIVE": lambda locale: Term(_named_day, keys=locale.calendar.days),
        "HOLIDAY": lambda locale: among(locale.calendar.holidays, "relative", region=locale.region),
        "LATER_SHIFT": listed("calendar.later_shifts", "shift"),
        "RELATION": listed("calendar.relations", "way"),
        "FROM": listed("calendar.origins"),
        "LENGTH": listed("calendar.lengths"),
        "PERIOD": _period,
        "DAY_WORD": lambda locale: unit_among(locale, "days"),
        "WEEK_WORD": lambda locale: unit_among(locale, "weeks"),
        "MONTH_WORD": lambda locale: unit_among(locale, "months"),
        "DAY_ARTICLE": listed("calendar.day_articles"),
        "IN": listed("calendar.year_links"),
        "LINK": partial(_link, True),
        "SIGN": partial(_link, False),
        "DOT": lambda locale: among({"."} - {locale.decimal_marks[0]}),  # where a point is no decimal mark
        "COUNTED": Term(_counted, ANY),
        "IN_SENTENCE": Term(lambda t, at, _: [(at, {})] * (t[at].glued or not t[at - 1].roles & STOP), ANY),
    },
    CLOCKS,
)


def parses(tokens: Tokens, at: int, locale: Locale, rule: str = "CALENDAR_DAY") -> list[tuple[int, Day]]:
    """Every date that starts here, with its end, the longest first."""
    days = [(end, day_of_parts(parts, locale)) for end, parts in DATES.matches(rule, tokens, at, locale)]
    return [(end, day) for end, day in days if day]
