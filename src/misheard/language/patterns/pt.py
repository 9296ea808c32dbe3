"""Portuguese phrasings of dates and times, beyond those that all languages share."""

from misheard.language.patterns import LATER, Pattern, Patterns

PATTERNS: Patterns = {
    "OFFSET": [
        Pattern("in a span", "(em|dentro de|daqui [a]) [uns|umas] DISTANCE", "daqui a dois dias = in 2 days", way=1),
        Pattern("later", "DISTANCE (mais tarde|depois not:OF)", "1 dia depois = in 1 day?", **LATER),
        Pattern("span from now", "DISTANCE a partir de agora", "1 dia a partir de agora = in 1 day", way=1),
        Pattern("span ago", "(há|faz) [uns|umas] DISTANCE [atrás]", "faz três semanas = 3 weeks ago", way=-1),
        Pattern("span back", "DISTANCE atrás", "três dias atrás = 3 days ago", way=-1),
    ],
    "DATE": [
        Pattern("weekday and day", "WEEKDAY DAY not:COUNTED before:STOP", "quinta 21 = ---21"),
        # These ordinals are weekdays too.
        Pattern("second weekday", "segunda WEEKDAY OF WHICH_MONTH", "segunda sexta de maio = 2nd Friday of May", nth=2),
        Pattern("fourth", "(quarta|quarto) WEEKDAY OF WHICH_MONTH", "quarta sexta de maio = 4th Friday of May", nth=4),
    ],
    "WEEKDAY": [Pattern("weekday in full", "WEEKDAY_NAME [-] feira", "sexta-feira = Friday")],
    "EVE": [Pattern("eve", "véspera", "véspera de sexta = 1 day before Friday")],
    "LAST": [
        Pattern("second last", "(penúltimo|penúltima)", "o penúltimo dia de maio = 2nd last day of May", nth=-2),
        Pattern("last", "(último|última)", "a última sexta de maio = last Friday of May", nth=-1),
    ],
    "MINUTES_FIRST": [
        Pattern("after", "SOME_MINUTES (depois|passados) (da|das|do) WHOLE", "10 depois das 8 = 08:10", sure=True),
    ],
}
