"""When a holiday falls. The languages list what callers call it, and the `holidays` package knows the day."""

from contextlib import suppress
from datetime import date
from functools import lru_cache

# Where a holiday is looked up that the caller's own country does not keep, or keeps under another name.
_OTHER_CALENDARS = ("US", "IT", "DE", "BR", "GB", "NL", "FR", "CN")
# Each country has its own day for these.
_NATIONAL = ("Labor Day", "Independence Day", "National Day", "Republic Day", "Mother's Day", "Father's Day")


@lru_cache(maxsize=256)
def holiday_in(name: str, region: str, years: range) -> list[date]:
    """Its first day in each of some years. `name` is the package's, in English."""
    import holidays  # takes longer than scoring a small test set

    for country in (region,) if name in _NATIONAL else (region, *_OTHER_CALENDARS):
        with suppress(NotImplementedError):  # an unknown country; to list the known ones would load them all
            kinds = holidays.country_holidays(country).supported_categories
            kept = holidays.country_holidays(country, years=years, observed=False, language="en_US", categories=kinds)
            if days := sorted(kept.get_named(name, lookup="iexact"), reverse=True):
                return sorted({day.year: day for day in days}.values())
    return []
