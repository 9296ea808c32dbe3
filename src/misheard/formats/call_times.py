"""When a call was made, as ISO 8601."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any

from misheard.errors import InputError
from misheard.formats.faults import quote
from misheard.formats.table import as_text
from misheard.language import get_locale

_RESAVED = re.compile(r"(?i)(\d{1,4})[./-](\d\d?)[./-](\d{1,4})(?:,? +(\d\d?):(\d\d)(?::(\d\d))? *([ap]m)?)?")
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
        if match := _RESAVED.fullmatch(text):
            return _resaved(match, locale).isoformat()
    raise InputError(f"called_at is {quote(text)}, which is no date. Write it as 2027-01-05 or 2027-01-05T10:12.")


def as_moment(cell: Any, locale: str = "en-US") -> str | None:
    """The same for a log's time, which may count from 1970 in seconds or their thousandths. None if it is no time."""
    if since := _SINCE_1970.fullmatch(as_text(cell)):
        return datetime.fromtimestamp(float(f"{since[1]}.{since[2]}{since[3] or 0}"), UTC).isoformat()
    with suppress(InputError):
        return read_moment(cell, locale)
    return None


def _resaved(match: re.Match[str], locale: str) -> date:
    year, month, day = map(int, match.groups()[:3])
    if len(match[1]) < 4:
        month, day, year = (year, month, day) if get_locale(locale).month_first else (month, year, day)
        year += 2000 if year < 100 else 0
    if match[4] is None:
        return date(year, month, day)
    hour = int(match[4]) % 12 + 12 * (match[7].lower() == "pm") if match[7] else int(match[4])
    return datetime(year, month, day, hour, int(match[5]), int(match[6] or 0))
