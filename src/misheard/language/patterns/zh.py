"""Mandarin phrasings of dates and times, beyond those that all languages share."""

from misheard.language.patterns import NAMED_HOUR, QUARTERS, THREE_DAYS, Pattern, Patterns

PATTERNS: Patterns = {
    "PIECE": [
        Pattern("counted unit", "COUNT 个 UNIT [AND_A_HALF]", "两个星期 = 2 weeks"),
        Pattern("half between", "COUNT 个 半 UNIT", "一个半小时 = 1.5 h", more=0.5),
        Pattern("months and a half", "COUNT 个 半 月", "一个半月 = 1.5 months", unit="months", more=0.5),
        Pattern("minutes and a half", "COUNT 分 半 [钟]", "一分半钟 = 1.5 min", unit="min", more=0.5),
        Pattern("minutes before seconds", "COUNT 分 [零] before:SPAN", "三分二十秒 = 200 s", unit="min"),
        Pattern("quarter hours", "COUNT 刻 钟", "三刻钟 = 45 min", **QUARTERS),
    ],
    "NEXT_PIECE": [
        Pattern("after a gap", "(零|又) PIECE", "两年零三个月 = 27 months"),
        Pattern("minutes", "[零] COUNT 分 not:钟", "三小时二十分 = 200 min", unit="min"),
    ],
    "OFFSET": [
        Pattern("in a span", "(DISTANCE (后|以后|之后)|过 DISTANCE)", "三天以后 = in 3 days", way=1),
        Pattern("span ago", "DISTANCE (前|以前|之前)", "两周前 = 2 weeks ago", way=-1),
    ],
    "DATE": [
        Pattern("three days on", "大后天", "大后天 = in 3 days", way=1, **THREE_DAYS),
        Pattern("three days back", "大前天", "大前天 = 3 days ago", way=-1, **THREE_DAYS),
        Pattern("span from", "ANCHOR [的] OFFSET", "周五的两天后 = 2 days from Friday"),
        Pattern("span after", "ANCHOR [的] (后|之后) DISTANCE", "5月1号后两天 = --05-03", way=1),
        Pattern("span before", "ANCHOR [的] (前|之前) DISTANCE", "5月3号前两天 = --05-01", way=-1),
        Pattern("nth weekday", "[YEAR [的]] WHICH_MONTH [的] (NTH|LAST) WEEKDAY", "五月第二个周一 = 2nd Monday of May"),
        Pattern("last day", "[YEAR [的]] WHICH_MONTH [的] 最后 一 天", "五月最后一天 = last day of May", nth=-1),
        Pattern("year and month", "(YEAR|NAMED_YEAR) [LINK] MONTH", "2024年3月 = 2024-03"),
    ],
    "NAMED_DAY": [Pattern("weekday of a week", "not:今 SHIFT WEEKDAY", "下周三 = next Wednesday", period="week")],
    "CALENDAR_DAY": [
        Pattern("year first", "(YEAR|NAMED_YEAR) [LINK] MONTH [LINK] (ITS_DAY|DAY)", "2024年3月5号 = 2024-03-05"),
        Pattern("month and named day", "MONTH [LINK] ITS_DAY", "三月五号 = --03-05"),
        Pattern("month in figures", "[YEAR SIGN] MONTH_NUMBER (.|/|-) ITS_DAY", "3.15号 = --03-15"),
        Pattern("day alone", "ITS_DAY", "十五号 = ---15"),
    ],
    "ITS_DAY": [Pattern("day's word", "(DAY|TWO_DIGIT_DAY) (号|日)", "15日 = ---15")],
    "MONTH": [Pattern("month by number", "MONTH_NUMBER (月|月份)", "八月 = --08")],
    "YEAR": [Pattern("named year", "(WHOLE_YEAR|FOUR_DIGITS) 年", "一九九四年 = 1994")],
    "NAMED_YEAR": [Pattern("short year", "(SHORT_YEAR|TWO_DIGIT_YEAR) 年", "九八年三月五号 = 98-03-05")],
    "NTH": [Pattern("nth", "第 FEW [个]", "五月第一个星期一 = 1st Monday of May")],
    "LAST": [Pattern("last", "最后 [一] [个]", "五月最后一个星期一 = last Monday of May", nth=-1)],
    "MARKED_HOUR": [
        Pattern("noon", "正午 not:NUMBER", "正午 = 12:00", hour=12, **NAMED_HOUR),
        Pattern("midnight", "午夜 not:NUMBER", "午夜 = 00:00", hour=0, **NAMED_HOUR),
    ],
    "HOUR_FIRST": [
        Pattern("and a half", "HOUR 半 [钟]", "三点半 = 03:30", minutes=30),
        Pattern("a quarter past", "MARKED_HOUR (一|1) 刻", "三点一刻 = 03:15", minutes=15),
        Pattern("three quarters past", "MARKED_HOUR (三|3) 刻", "三点三刻 = 03:45", minutes=45),
    ],
    "MINUTES_FIRST": [Pattern("minutes to", "差 SOME_MINUTES WHOLE", "差五分三点 = 02:55", way=-1, sure=True)],
}
