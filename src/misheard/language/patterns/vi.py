"""Vietnamese phrasings of dates and times, beyond those that all languages share."""

from misheard.language.patterns import NAMED_HOUR, Pattern, Patterns

PATTERNS: Patterns = {
    "PIECE": [
        Pattern("hours of the clock", "COUNT tiếng đồng_hồ", "hai tiếng đồng hồ = 2 h", unit="h"),
        Pattern("half a year", "nửa năm", "nửa năm = 0.5 years", unit="years", count=0.5),
        Pattern("years and a half", "WHOLE_COUNT năm AND_A_HALF", "một năm rưỡi = 1.5 years", unit="years"),
    ],
    # "Năm" is a year as well as five, and "sau hai giờ" is after two o'clock.
    "DISTANCE": [Pattern("years", "WHOLE_COUNT năm", "hai năm trước = 2 years ago", unit="years")],
    "OFFSET": [
        Pattern("in a span", "[sau|trong] DISTANCE (nữa|sau|tới)", "ba ngày nữa = in 3 days", way=1),
        Pattern("after a span", "(sau|trong vòng) DISTANCE not-after:giờ not:NUMBER", "sau 2 tuần = in 2 weeks", way=1),
        Pattern("span ago", "(cách đây DISTANCE|DISTANCE trước)", "hai tuần trước = 2 weeks ago", way=-1),
    ],
    "DATE": [
        Pattern("nth weekday", "WEEKDAY NTH [của|trong] WHICH_MONTH", "thứ 2 đầu tiên tháng 5 = 1st Monday of May"),
        Pattern("last day", "(WEEKDAY|ngày) LAST [của|trong] WHICH_MONTH", "ngày cuối tháng 5 = last day of May"),
    ],
    "NTH": [Pattern("first", "đầu_tiên", "thứ hai đầu tiên của tháng 5 = 1st Monday of May", nth=1)],
    "LAST": [Pattern("last", "(cuối|cuối_cùng)", "thứ hai cuối cùng của tháng 5 = last Monday of May", nth=-1)],
    "CALENDAR_DAY": [
        Pattern("named day", "ITS_DAY [[LINK] MONTH [ITS_YEAR]]", "ngày 5 tháng 3 năm 2024 = 2024-03-05"),
        Pattern("named day in figures", "ITS_DAY SIGN OTHER [ITS_YEAR]", "ngày 15/3 = --03-15"),
        Pattern("first day", "ngày đầu_tiên [của] MONTH [ITS_YEAR]", "ngày đầu tiên của tháng 3 = --03-01", day=1),
    ],
    "ITS_DAY": [Pattern("day's word", "(ngày [mùng|mồng]|mùng|mồng) (DAY|TWO_DIGIT_DAY)", "ngày hai ba = ---23")],
    "MONTH": [Pattern("month by number", "tháng MONTH_NUMBER", "tháng ba = --03")],
    "YEAR": [
        Pattern("named year", "năm (WHOLE_YEAR|FOUR_DIGITS)", "năm 1990 = 1990"),
        Pattern("digits and a pair", "[năm] CENTURY_DIGITS PAIR", "một chín tám lăm = 1985"),
    ],
    "ITS_YEAR": [Pattern("short year", "[LINK] năm (SHORT_YEAR|TWO_DIGIT_YEAR)", "5 tháng 3 năm tám hai = 82-03-05")],
    "MARKED_HOUR": [Pattern("midnight", "not-after:giờ nửa đêm not:NUMBER", "nửa đêm = 00:00", hour=0, **NAMED_HOUR)],
    "HOUR_FIRST": [
        Pattern("and a half", "HOUR (rưỡi|rưởi)", "chín giờ rưỡi = 09:30", minutes=30),
        Pattern("a few minutes", "MARKED_HOUR linh FEW_MINUTES", "tám giờ linh năm = 08:05"),
    ],
}
