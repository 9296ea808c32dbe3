"""Polish phrasings of dates and times, beyond those that all languages share."""

from misheard.language.patterns import EARLIER, LATER, QUARTERS, THREE_DAYS, Pattern, Patterns

PATTERNS: Patterns = {
    "PIECE": [
        Pattern("quarter hours", "[COUNT] (kwadrans|kwadranse)", "trzy kwadranse = 45 min", **QUARTERS),
        Pattern("one unit", "before:(godzinę|minutę|dzień|tydzień|miesiąc|rok) UNIT", "godzinę = 1 h", weak=True),
        Pattern("part of a year", "FRACTION roku", "za pół roku = in 0.5 years", unit="years"),
    ],
    "OFFSET": [
        Pattern("in a span", "(za|w [ciągu|przeciągu]) [około|jakieś] DISTANCE", "za dwa dni = in 2 days", way=1),
        Pattern("within one unit", "w (ciągu|przeciągu) UNIT", "w ciągu godziny = in 1 h", way=1),
        Pattern("span later", "DISTANCE później", "tydzień później = in 1 week?", **LATER),
        Pattern("span earlier", "DISTANCE wcześniej", "tydzień wcześniej = 1 week ago?", **EARLIER),
        Pattern("span from now", "DISTANCE od teraz", "tydzień od teraz = in 1 week", way=1),
        Pattern("span ago", "DISTANCE temu", "trzy tygodnie temu = 3 weeks ago", way=-1),
    ],
    "DATE": [
        Pattern("weekday and day", "WEEKDAY DAY not:COUNTED before:STOP", "w piątek 15 = ---15"),
        Pattern("three days on", "(popojutrze|po pojutrze)", "popojutrze = in 3 days", way=1, **THREE_DAYS),
    ],
    "CALENDAR_DAY": [
        Pattern("year first", "[rok] YEAR [LINK] (DAY [LINK] MONTH|MONTH [LINK] DAY)", "1985 rok, 5 maja = 1985-05-05"),
    ],
    "YEAR": [
        Pattern("ordinal year", "WHOLE_YEAR not-after:ORDINAL_HOUR [rok|roku|r]", "dwa tysiące piąty rok = 2005"),
        Pattern("year in pairs", "CENTURY not-after:ORDINAL (PAIR|NTH_PAIR) [rok|roku|r]", "19 85 roku = 1985"),
        Pattern("year ended in words", "before:DIGITS WHOLE_YEAR NTH_PAIR [rok|roku]", "1980 czwartego = 1984"),
        Pattern("round year, the rest", "ROUND_YEAR FEW_YEARS before:BREAK not:COUNTED [rok|roku]", "1900 85 = 1985"),
    ],
    "ITS_YEAR": [
        Pattern("short year", "[LINK] (SHORT_YEAR rok|SHORT_YEAR roku|SHORT_YEAR r)", "5 maja 85 roku = 85-05-05"),
        Pattern("short ordinal year", "[LINK] NTH_PAIR (rok|roku|before:BREAK)", "5 maja piąty = 05-05-05"),
    ],
    "EVE": [Pattern("eve", "przeddzień", "w przeddzień 2 maja = --05-01")],
    "LAST": [
        Pattern("second last", "(przedostatni|przedostatnią)", "przedostatni dzień maja = 2nd last day of May", nth=-2),
        Pattern("last", "(ostatni|ostatnia|ostatnią|ostatniego)", "ostatni dzień maja = last day of May", nth=-1),
    ],
    "MARKED_HOUR": [
        Pattern("ordinal hour", "ORDINAL_HOUR [godzina|godzinie]", "o ósmej = 08:00"),
    ],
    "MINUTES_FIRST": [
        Pattern("minutes to", "za SOME_MINUTES (WHOLE|HALF_HOUR)", "za dziesięć ósma = 07:50", way=-1, sure=True),
        Pattern("quarter to", "kwadrans do WHOLE", "kwadrans do ósmej = 07:45", half=-15, sure=True),
        Pattern("half past", "pół po WHOLE", "pół po trzeciej = 03:30", half=30, sure=True),
    ],
    "HALF_HOUR": [Pattern("half", "(wpół|w pół|pół) do WHOLE", "wpół do trzeciej = 02:30", half=-30, sure=True)],
    "QUANTITY": [Pattern("score", "FIGURE na TOP_SCORE before:BREAK", "8 na 10 = 8")],
}
