"""When a call was made, as ISO 8601."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any

from misheard.errors import InputError
from misheard.formats.faults import quote
from misheard.formats.table import as_text
from misheard.language import get_locale
from misheard.language.tables import fold

_RESAVED = re.compile(r"(?i)(\d{1,4})[./-](\d\d?)[./-](\d{1,4})(?:,? +(\d\d?):(\d\d)(?::(\d\d))? *([ap]m)?)?")
_NAMED = re.compile(  # Tue, 5 Jan 2027; 05-Jan-27; January 5th, 2027 at
    r"(?:\w+\.?,? )??(?:(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?:de )?)?(?P<month>[^\W\d]+)\.?[ -](?:de )?"
    r"(?(day)|(?P<later_day>\d\d?)(?:st|nd|rd|th)?,? )(?P<year>\d{4}|\d\d)\b(?: at\b)?"
)
_ZONE = re.compile(r"(?:(?<=:\d\d)\.\d+)?(?: (?![AP]M)[A-Z]{3,4})?(?: ?(?<=[ TC])[+-]\d\d:?\d\d)?$")
_SERIAL = re.compile(r"(?:4\d|5[0-4])\d{3}(?:\.\d+)?")  # a spreadsheet's count of days, from 2009 to 2050
_SINCE_1970 = re.compile(r"([12]\d{9})((?:\d{3}){0,3})(?:\.(\d+))?")


def read_moment(cell: Any, locale: str) -> str | None:
    """A date, with its time and zone if it has them. A spreadsheet saves it in the order of its locale."""
    if not (text := as_text(cell).strip()):
        return None
    with suppress(ValueError):
        return date.fromisoformat(text).isoformat()
    with suppress(ValueError):
        if "-" in text or "T" in text:  # or a count of seconds could pass for a date and an hour
            return datetime.fromisoformat(text.replace(" UTC", "Z")).isoformat()
    with suppress(ValueError):
        if match := _RESAVED.fullmatch(_in_figures(_ZONE.sub("", text), locale)):
            return _resaved(match, locale).isoformat()
    if _SERIAL.fullmatch(text):
        moment = datetime(1899, 12, 30) + timedelta(seconds=round(float(text) * 86_400))
        return (moment if "." in text else moment.date()).isoformat()
    raise InputError(f"called_at is {quote(text)}, which is no date. Write it as 2027-01-05 or 2027-01-05T10:12.")


def as_moment(cell: Any, locale: str = "en-US") -> str | None:
    """The same for a log's time, which may count from 1970 in seconds or their thousandths. None if it is no time."""
    if since := _SINCE_1970.fullmatch(as_text(cell)):
        return datetime.fromtimestamp(float(f"{since[1]}.{since[2]}{since[3] or 0}"), UTC).isoformat()
    with suppress(InputError):
        return read_moment(cell, locale)
    return None


def _in_figures(text: str, locale: str) -> str:
    """A date with its month's name, in the locale's language or in English, with the year first."""
    if not (named := _NAMED.match(text)):
        return text
    month = (get_locale("en").calendar.months | get_locale(locale).calendar.months).get(fold(named["month"]), 0)
    return f"{named['year']:0>4}/{month}/{named['day'] or named['later_day']}{text[named.end() :]}"


def _resaved(match: re.Match[str], locale: str) -> date:
    year, month, day = map(int, match.groups()[:3])
    if len(match[1]) < 4:
        month, day, year = (year, month, day) if get_locale(locale).month_first else (month, year, day)
    year += 2000 if year < 100 else 0
    if match[4] is None:
        return date(year, month, day)
    hour = int(match[4]) % 12 + 12 * (match[7].lower() == "pm") if match[7] else int(match[4])
    return datetime(year, month, day, hour, int(match[5]), int(match[6] or 0))
