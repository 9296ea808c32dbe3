"""English phrasings of dates and times, beyond those that all languages share."""

from misheard.language.patterns import EARLIER, LATER, QUARTERS, Pattern, Patterns

PATTERNS: Patterns = {
    "PIECE": [
        Pattern("more of a unit", "COUNT (more|extra|additional|fewer|less) UNIT", "2 more minutes = 2 min"),
        Pattern("a couple", "[a] couple [of] UNIT", "a couple of hours = 2 h", count=2, weak=True),
        Pattern("quarter hour", "quarter [of] [an|-] hour", "quarter hour = 15 min", **QUARTERS),
        Pattern("hours in short", "COUNT (before:GLUED h|h before:(ago|STOP|NUMBER))", "in 2h = in 2 h", unit="h"),
        Pattern("fortnight", "(COUNT|a) (fortnight|fortnights)", "a fortnight = 2 weeks", unit="weeks", size=2),
    ],
    "OFFSET": [
        Pattern("in a span", "in [about|around|exactly|another] DISTANCE [time|' time]", "in a day = in 1 day", way=1),
        Pattern("span from now", "[in] DISTANCE (from now|hence)", "20 minutes from now = in 20 min", way=1),
        Pattern("span ago", "DISTANCE (ago|back)", "two weeks ago = 2 weeks ago", way=-1),
        Pattern("span later", "DISTANCE later", "an hour later = in 1 h?", **LATER),
        Pattern("span earlier", "DISTANCE earlier", "an hour earlier = 1 h ago?", **EARLIER),
    ],
    "DATE": [
        Pattern("ago on a day", "DISTANCE ago ANCHOR", "a week ago Friday = 1 week before Friday", way=-1),
        Pattern("week from", "not-after:NUMBER not-after:a WEEK_WORD from ANCHOR", "week from May 1 = --05-08", way=1),
        Pattern("first thing", "NAMED_DAY [COMMA] first thing", "Monday, first thing = Monday"),
        Pattern("weeks on", "DISTANCE after:WEEK_WORD [on] NAMED_DAY", "a week on Friday = 1 week from Friday", way=1),
        Pattern("weekday week", "NAMED_DAY before:week WEEK_WORD", "Friday week = 1 week from Friday", way=1),
        Pattern("closest", "(closest|nearest) WEEKDAY to ANCHOR", "the closest Monday to May 5 = --05-05?", vague=True),
    ],
    "CALENDAR_DAY": [
        Pattern("the day in figures", "after:the DAY not:COUNTED before:(STOP|TIME_LEAD)", "on the 15 = ---15"),
        Pattern("on a day", "after:on before:DIGITS DAY not:COUNTED before:(STOP|at)", "8 pm on 15 = ---15", weak=True),
    ],
    "EVE": [Pattern("eve", "eve before:of", "the eve of Monday = 1 day before Monday")],
    "LAST": [
        Pattern("last", "(last|final)", "the final Friday of May = last Friday of May", nth=-1),
        Pattern("second last", "(SECOND|next) [-] [to] [-] last", "2nd last day of May 2027 = 2027-05-30", nth=-2),
    ],
    "HALF_HOUR": [Pattern("half", "half [-] WHOLE", "half ten = 10:30", half=30, sure=True)],
    "ITS_DAY_PART": [
        Pattern("a for a.m.", "before:GLUED a before:STOP", "3:15a = 03:15", day_part="am"),
        Pattern("p for p.m.", "before:GLUED p before:BREAK", "3:15p = 15:15", day_part="pm"),
    ],
    "QUANTITY": [Pattern("score", "FIGURE out of TOP_SCORE before:BREAK", "8 out of 10 = 8")],
    "SUM": [Pattern("a grand", "a grand before:BREAK", "a grand = 1000", digits="1000", codes="")],
    "MINUTES_FIRST": [
        Pattern("part of an hour", "QUARTER [of] an hour BEFORE_HOUR WHOLE", "half an hour to 8 = 07:30", sure=True)
    ],
}
