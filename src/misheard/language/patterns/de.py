"""German phrasings of dates and times, beyond those that all languages share."""

from misheard.language.patterns import LATER, QUARTERS, THREE_DAYS, Pattern, Patterns

PATTERNS: Patterns = {
    "PIECE": [
        Pattern("quarters", "[COUNT|einer] (viertelstunde|viertelstunden)", "Viertelstunde = 15 min", **QUARTERS),
        Pattern("three quarters", "[eine|einer] dreiviertelstunde", "Dreiviertelstunde = 45 min", unit="min", size=45),
        Pattern("a half, inflected", "[einer|einem] halben UNIT", "einer halben Stunde = 0.5 h", count=0.5),
        Pattern("one, inflected", "(einer|einem) UNIT", "in einer Woche = in 1 week"),
    ],
    "OFFSET": [
        Pattern("in a span", "in [etwa|ungefähr|circa|genau] DISTANCE", "in drei Wochen = in 3 weeks", way=1),
        Pattern("span later", "DISTANCE später", "zwei Tage später = in 2 days?", **LATER),
        Pattern("span from now", "DISTANCE (ab jetzt|von jetzt an)", "zwei Tage ab jetzt = in 2 days", way=1),
        Pattern("span ago", "vor [etwa|ungefähr|circa|genau] DISTANCE", "vor zwei Tagen = 2 days ago", way=-1),
        Pattern("span since", "DISTANCE her", "zwei Tage her = 2 days ago", way=-1),
    ],
    "DATE": [
        Pattern("three days on", "überübermorgen", "überübermorgen = in 3 days", way=1, **THREE_DAYS),
        Pattern("three days back", "vorvorgestern", "vorvorgestern = 3 days ago", way=-1, **THREE_DAYS),
        Pattern("today in a span", "before:(heute|morgen|gestern) SHIFTED OFFSET", "heute in 8 Tagen = in 8 days"),
    ],
    "WEEKDAY": [Pattern("weekday's morning", "WEEKDAY_NAME morgen", "Freitag morgen = Friday")],
    "CALENDAR_DAY": [
        Pattern("dotted day", "after:(der|den|dem|zum|vom) DAY before:. not:COUNTED", "Freitag, den 15. = ---15"),
    ],
    "NTH": [Pattern("nth in figures", "FEW .", "der 2. Freitag im Mai = 2nd Friday of May")],
    "EVE": [Pattern("eve", "(vorabend|vortag)", "am Vortag des 2. Mai = --05-01")],
    "LAST": [
        Pattern(
            "second last", "(vorletzte|vorletzten|vorletzter)", "vorletzter Tag im Mai = 2nd last day of May", nth=-2
        ),
        Pattern("last", "(letzte|letzten|letzter)", "letzter Montag im Mai = last Monday of May", nth=-1),
    ],
    "HALF_HOUR": [
        Pattern("half", "halb WHOLE", "halb zehn = 09:30", half=-30, sure=True),
        Pattern("quarter", "viertel WHOLE", "viertel zehn = 09:15", half=-45, sure=True),
        Pattern("three quarters", "(dreiviertel|drei viertel) WHOLE", "dreiviertel 10 = 09:45", half=-15, sure=True),
    ],
    "QUANTITY": [Pattern("score", "FIGURE von TOP_SCORE before:BREAK", "8 von 10 = 8")],
}
