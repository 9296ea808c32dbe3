"""French phrasings of dates and times, beyond those that all languages share."""

from misheard.language.patterns import EARLIER, LATER, THREE_DAYS, WEEK_ON, Pattern, Patterns
from misheard.language.world import CENTS

PATTERNS: Patterns = {
    "PIECE": [
        Pattern("fortnight", "une quinzaine de jours", "une quinzaine de jours = 15 days", unit="days", size=15),
    ],
    "OFFSET": [
        Pattern("in a span", "(dans|d' ici) [environ] DISTANCE", "dans une semaine = in 1 week", way=1),
        Pattern("span later", "DISTANCE (plus tard|après before:STOP)", "2 jours plus tard = in 2 days?", **LATER),
        Pattern("span from now", "DISTANCE à partir de maintenant", "1 h à partir de maintenant = in 1 h", way=1),
        Pattern("span ago", "(il y a|ça fait|voilà) [environ] DISTANCE", "il y a 3 jours = 3 days ago", way=-1),
        Pattern("span earlier", "DISTANCE (plus tôt|auparavant)", "deux jours plus tôt = 2 days ago?", **EARLIER),
    ],
    "DATE": [
        Pattern("two days later", "surlendemain", "le surlendemain = in 2 days?", unit="days", count=2, **LATER),
        Pattern("weekday and day", "NAMED_DAY DAY not:COUNTED before:BREAK", "jeudi 21 = ---21"),
        Pattern("a week on", "NAMED_DAY en (huit|8)", "lundi en huit = 1 week from Monday", **WEEK_ON),
        Pattern("two on", "NAMED_DAY en (quinze|15)", "lundi en 15 = 2 weeks from Monday", count=2, **WEEK_ON),
        Pattern("the day after", "lendemain (OF|d') ANCHOR", "lendemain du 1er mai = --05-02", way=1, unit="days"),
        Pattern("three days on", "après [-] après [-] demain", "après-après-demain = in 3 days", way=1, **THREE_DAYS),
        Pattern("three days back", "avant [-] avant [-] hier", "avant-avant-hier = 3 days ago", way=-1, **THREE_DAYS),
    ],
    "SHIFTED": [
        Pattern("the morrow", "lendemain", "le lendemain = tomorrow?", shift="next", period="day"),
        Pattern("the eve alone", "veille", "la veille = yesterday?", shift="last", period="day"),
    ],
    "CALENDAR_DAY": [
        Pattern("day and month's number", "after:le DAY MONTH_NUMBER before:STOP", "le 31 10 = --10-31"),
    ],
    "EVE": [Pattern("eve", "veille", "la veille de lundi = 1 day before Monday")],
    "LAST": [
        Pattern("last", "(dernier|dernière)", "le dernier lundi de mai = last Monday of May", nth=-1),
        Pattern("second last", "avant [-] dernier", "l'avant-dernier jour de mai = 2nd last day of May", nth=-2),
    ],
    "HOUR_FIRST": [
        Pattern("three quarters", "MARKED_HOUR QUARTER", "neuf heures trois quarts = 09:45"),
        Pattern("gone by", "MARKED_HOUR (passé|passées) (de|d') SOME_MINUTES", "midi passé de 5 minutes = 12:05"),
    ],
    # "Douze cents" are 1,200, but nobody counts hundreds in figures, or beyond nineteen.
    "SUM": [
        Pattern("cents", "HUNDREDTHS cents not:NUMBER not:MONEY", "75 cents = 0.75 EUR", codes=CENTS),
    ],
    "QUANTITY": [Pattern("score", "FIGURE sur TOP_SCORE before:BREAK", "8 sur 10 = 8")],
}
