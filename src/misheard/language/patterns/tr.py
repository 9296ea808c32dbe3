"""Turkish phrasings of dates and times, beyond those that all languages share."""

from misheard.language.patterns import NAMED_HOUR, QUARTERS, Pattern, Patterns

_FROM_SOMETHING = Pattern(
    "from a thing", "after:(*dan|*den|*tan|*ten) OFFSET", "işten 1 saat önce = 1 h ago?", loose=True
)

PATTERNS: Patterns = {
    "PIECE": [Pattern("quarter hour", "çeyrek saat", "çeyrek saat = 15 min", **QUARTERS)],
    "OFFSET": [
        Pattern("in a span", "DISTANCE [ENDING] (sonra|içinde|içerisinde|sonraya)", "3 gün sonra = in 3 days", way=1),
        Pattern("span ago", "DISTANCE (önce|evvel)", "iki gün önce = 2 days ago", way=-1),
    ],
    "DATE": [
        _FROM_SOMETHING,
        Pattern("span from", "ANCHOR [ENDING] [itibaren|sonra] OFFSET", "cumadan iki gün sonra = 2 days from Friday"),
        Pattern(
            "the day after", "ANCHOR ENDING [bir] (sonraki|ertesi) DAY_WORD", "1 Mayıs'tan sonraki gün = --05-02", way=1
        ),
        Pattern(
            "the day before", "ANCHOR ENDING [bir] önceki DAY_WORD", "cumadan önceki gün = 1 day before Friday", way=-1
        ),
        Pattern("nth weekday", "WHICH_MONTH [LINK] (NTH|LAST) WEEKDAY", "mayısın ikinci salısı = 2nd Tuesday of May"),
        Pattern("last day of a month", "WHICH_MONTH [LINK] LAST günü", "mayısın son günü = last day of May"),
        Pattern("day of a month to come", "SHIFT ayın DAY", "gelecek ayın 20'si = 20th of next month", period="month"),
    ],
    "WHICH_MONTH": [
        Pattern("next month's", "SHIFT ayın", "gelecek ayın ilk salısı = 1st Tuesday of next month", period="month")
    ],
    "CALENDAR_DAY": [
        Pattern("year first", "YEAR ENDING (DAY MONTH|MONTH [LINK] DAY)", "1990'ın 5 Mart'ı = 1990-03-05"),
        Pattern("on its day", "DAY before:('inde|'inda|'unde|'unda|'sinde|'sinda)", "18'inde = ---18"),
        Pattern("to its day", "DAY before:('ine|'ina|'une|'una|'sine|'sina)", "18'ine = ---18"),
    ],
    "ANCHOR": [
        Pattern("yesterday", "dünden", "dünden 2 gün önce = 2 days before yesterday", relative="yesterday"),
        Pattern("tomorrow", "yarından", "yarından 2 gün sonra = 2 days from tomorrow", relative="tomorrow"),
    ],
    "DISTANCE": [
        Pattern("weekdays", "not-after:TIME_LEAD WHOLE_COUNT ONE_WEEKDAY", "iki cuma sonra = 2nd Friday after today"),
    ],
    "TIME": [
        _FROM_SOMETHING,
        Pattern("span after a time", "HOUR_FIRST ENDING DISTANCE sonra", "16'dan 1 saat sonra = 17:00", towards=1),
        Pattern("span before a time", "HOUR_FIRST ENDING DISTANCE önce", "16'dan 1 saat önce = 15:00", towards=-1),
    ],
    "NTH": [Pattern("first", "ilk", "mayısın ilk salısı = 1st Tuesday of May", nth=1)],
    "LAST": [Pattern("last", "son", "mayısın son salısı = last Tuesday of May", nth=-1)],
    "MARKED_HOUR": [Pattern("noon", "(öğlen|öğleyin) not:NUMBER not:saat", "öğlen = 12:00", hour=12, **NAMED_HOUR)],
    "HOUR_FIRST": [
        Pattern("twelve at midnight", "NAMED_HOUR (12|on iki)", "gece yarısı 12'de = 00:00", fixed=True, sure=True),
        Pattern("and a half", "HOUR buçuk", "yedi buçuk = 07:30", minutes=30),
        Pattern(
            "minutes past", "(HOUR|HALF_HOUR) [ENDING] SOME_MINUTES (geçe|geçiyor)", "beşi on geçe = 05:10", sure=True
        ),
        Pattern(
            "minutes to", "(HOUR|HALF_HOUR) [ENDING] SOME_MINUTES (var|kala)", "beşe on var = 04:50", way=-1, sure=True
        ),
    ],
    "HALF_HOUR": [Pattern("half, with an ending", "HOUR buçuk before:ENDING", "beş buçuğa beş var = 05:25", half=30)],
}
