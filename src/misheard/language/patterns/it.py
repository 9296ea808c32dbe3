"""Italian phrasings of dates and times, beyond those that all languages share."""

from misheard.language.patterns import LATER, QUARTERS, WEEK_ON, Pattern, Patterns

PATTERNS: Patterns = {
    "DISTANCE": [
        Pattern("weekdays", "not-after:TIME_LEAD WHOLE_COUNT ONE_WEEKDAY", "due lunedì fa = 2nd Monday before today"),
    ],
    "PIECE": [
        Pattern("quarter hours", "WHOLE_COUNT (quarto|quarti) d' ora", "un quarto d'ora = 15 min", **QUARTERS),
        Pattern("a couple", "un paio (di|d') UNIT", "un paio d'ore = 2 h", count=2, weak=True),
        Pattern("one, elided", "un' UNIT [AND_A_HALF]", "un'ora e mezza = 1.5 h"),
    ],
    "OFFSET": [
        Pattern("in a span", "(tra|fra|in) [circa] DISTANCE", "tra una settimana = in 1 week", way=1),
        Pattern("span from now", "DISTANCE da (adesso|ora)", "due giorni da ora = in 2 days", way=1),
        Pattern("span later", "DISTANCE (più tardi|dopo)", "due giorni dopo = in 2 days?", **LATER),
        Pattern("span ago", "DISTANCE (fa|or sono)", "tre giorni fa = 3 days ago", way=-1),
    ],
    "DATE": [
        Pattern("weekday and day", "NAMED_DAY DAY not:COUNTED not:AFTER_HOUR before:BREAK", "venerdì 22 = ---22"),
        Pattern("a week on", "before:oggi SHIFTED a otto", "oggi a otto = in 1 week", **WEEK_ON),
    ],
    "CALENDAR_DAY": [Pattern("of the day", "after:(del|dell') DAY before:STOP", "alle nove del 21 = ---21")],
    "NTH": [
        Pattern("first, feminine", "prima", "la prima domenica di maggio = 1st Sunday of May", nth=1),
        Pattern("fourth", "quarto", "il quarto lunedì di maggio = 4th Monday of May", nth=4),
    ],
    "EVE": [Pattern("eve", "vigilia", "vigilia del 2 maggio = --05-01")],
    "LAST": [
        Pattern("second last", "(penultimo|penultima)", "il penultimo giorno di maggio = 2nd last day of May", nth=-2),
        Pattern("last", "(ultimo|ultima)", "l'ultimo lunedì di maggio = last Monday of May", nth=-1),
    ],
    "QUANTITY": [Pattern("score", "FIGURE su TOP_SCORE before:BREAK", "8 su 10 = 8")],
    "MINUTES_FIRST": [
        Pattern("before", "SOME_MINUTES prima (delle|dell') WHOLE", "10 minuti prima delle 5 = 04:50", way=-1)
    ],
}
