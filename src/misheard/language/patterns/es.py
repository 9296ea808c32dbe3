"""Spanish phrasings of dates and times, beyond those that all languages share."""

from misheard.language.patterns import LATER, QUARTERS, WEEK_ON, Pattern, Patterns

PATTERNS: Patterns = {
    "DISTANCE": [
        Pattern("weekdays", "not-after:TIME_LEAD WHOLE_COUNT ONE_WEEKDAY", "hace dos lunes = 2nd Monday before today"),
    ],
    "PIECE": [
        Pattern("quarters", "[COUNT] (cuarto|cuartos) de (hora|horas)", "un cuarto de hora = 15 min", **QUARTERS),
        Pattern("a couple", "un par de UNIT", "un par de horas = 2 h", count=2, weak=True),
    ],
    "OFFSET": [
        Pattern("in a span", "(en|dentro de|de aquí a) [unos|unas] DISTANCE", "en una semana = in 1 week", way=1),
        Pattern("span from now", "DISTANCE (a partir de|desde) ahora", "3 minutos desde ahora = in 3 min", way=1),
        Pattern("span later", "DISTANCE (más tarde|después not:OF)", "dos días después = in 2 days?", **LATER),
        Pattern("span ago", "(hace [unos|unas] DISTANCE|DISTANCE atrás)", "hace dos días = 2 days ago", way=-1),
    ],
    "DATE": [
        Pattern("weekday and day", "NAMED_DAY DAY not:COUNTED not:AFTER_HOUR before:BREAK", "el jueves 21 = ---21"),
        Pattern("a week on", "NAMED_DAY en (ocho|8) before:BREAK", "de hoy en ocho = in 1 week", **WEEK_ON),
        Pattern("two on", "NAMED_DAY en (quince|15) before:BREAK", "de hoy en 15 = in 2 weeks", count=2, **WEEK_ON),
        Pattern("of the week", "WEEKDAY (de la|en la|la) SHIFTED", "el lunes de la semana pasada = last Monday"),
    ],
    "CALENDAR_DAY": [Pattern("of the day", "after:del DAY before:STOP", "a las ocho del 19 = ---19")],
    "EVE": [Pattern("eve", "víspera", "la víspera del 2 de mayo = --05-01")],
    "LAST": [
        Pattern("second last", "(penúltimo|penúltima)", "el penúltimo día de mayo = 2nd last day of May", nth=-2),
        Pattern("last", "(último|última)", "el último lunes de mayo = last Monday of May", nth=-1),
    ],
    "MINUTES_FIRST": [
        Pattern("gone", "SOME_MINUTES (pasadas|pasados) [de] (la|las) WHOLE", "10 pasadas las 8 = 08:10", sure=True),
        Pattern("minutes after", "SOME_MINUTES después de (la|las) WHOLE", "10 después de las 8 = 08:10", sure=True),
    ],
    "QUANTITY": [Pattern("score", "FIGURE sobre TOP_SCORE before:BREAK", "8 sobre 10 = 8")],
}
