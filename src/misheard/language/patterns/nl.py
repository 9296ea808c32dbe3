"""Dutch phrasings of dates and times, beyond those that all languages share."""

from misheard.language.patterns import EARLIER, LATER, QUARTERS, THREE_DAYS, Pattern, Patterns

PATTERNS: Patterns = {
    "PIECE": [
        Pattern("quarter hours", "[COUNT] (kwartier|kwartiertje)", "drie kwartier = 45 min", **QUARTERS),
        Pattern("half an hour", "[een] (halfuur|halfuurtje|half uurtje)", "een halfuur = 0.5 h", unit="h", count=0.5),
    ],
    "OFFSET": [
        Pattern("in a span", "(over|in|binnen) [ongeveer] DISTANCE", "over een week = in 1 week", way=1),
        Pattern("span from now", "[over] DISTANCE vanaf nu", "twee weken vanaf nu = in 2 weeks", way=1),
        Pattern("span ago", "DISTANCE geleden", "twee dagen geleden = 2 days ago", way=-1),
        Pattern("span later", "DISTANCE later", "twee dagen later = in 2 days?", **LATER),
        Pattern("span earlier", "DISTANCE eerder", "twee dagen eerder = 2 days ago?", **EARLIER),
    ],
    "DATE": [
        Pattern("day in a span", "before:(vandaag|morgen|gisteren) SHIFTED OFFSET", "vandaag over 1 week = in 1 week"),
        Pattern("weekday and day", "WEEKDAY [de] DAY not:COUNTED before:STOP", "vrijdag de 15 = ---15"),
        Pattern("three days on", "overovermorgen", "overovermorgen = in 3 days", way=1, **THREE_DAYS),
    ],
    "WEEKDAY": [Pattern("weekday's morning", "WEEKDAY_NAME morgen", "vrijdag morgen = Friday")],
    "CALENDAR_DAY": [
        Pattern("on a day", "after:op before:DIGITS DAY before:BREAK not:COUNTED", "op 15 om acht = ---15", weak=True),
    ],
    "EVE": [Pattern("eve", "vooravond", "de vooravond van 2 mei = --05-01")],
    "LAST": [
        Pattern(
            "second last", "(voorlaatste|een na laatste)", "de voorlaatste dag van mei = 2nd last day of May", nth=-2
        ),
        Pattern("last", "laatste", "de laatste maandag van mei = last Monday of May", nth=-1),
    ],
    "HALF_HOUR": [Pattern("half", "half WHOLE", "half drie = 02:30", half=-30, sure=True)],
    "QUANTITY": [Pattern("score", "FIGURE (van de|op|uit) TOP_SCORE before:BREAK", "8 op 10 = 8")],
}
