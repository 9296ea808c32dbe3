"""What is known of a value before the caller says it, and so whether some reading can be that value."""

from collections.abc import Callable, Hashable, Iterable
from datetime import date
from functools import cached_property
from itertools import accumulate, groupby, islice, pairwise
from typing import Any

from misheard.capture.choices import index_of
from misheard.capture.mishearing import mishearing_of
from misheard.dialogue.reading import day_of, moment_of, say_back
from misheard.language import get_locale, world
from misheard.text.number_words import say_digits
from misheard.values.candidates import Passage
from misheard.values.dictation.runs import RunType
from misheard.values.patterns import check_pattern
from misheard.values.registry import slot_type, type_for
from misheard.values.secrets import GROUP
from misheard.values.types.date import Date
from misheard.values.types.date_and_time import DateAndTime, Moment
from misheard.values.types.date_grammar import Day
from misheard.values.types.time import When

LONGEST_VALUE = 120  # characters; more is a recognizer's loop
LONGEST_NUMBER = 19  # digits of a card or a phone
LONGEST_DIARY = 400  # days or hours to choose from
EARLIEST_USUAL_YEAR = 1900
YEARS_AHEAD = 10  # a year without its century lies no further in the future
FIRST_MORNING_HOUR = 8  # "at seven" is likelier in the evening, and "at eight" in the morning


class Wanted:
    def __init__(
        self,
        type: str,  # noqa: A002
        locale: str,
        pattern: str | None = None,
        choices: Iterable[Any] | None = None,
        valid: Callable[[str], object] | None = None,
        now: str | date | None = None,
        is_secret: bool = False,
    ) -> None:
        self.is_secret = is_secret or type in ("card", "expiry")  # the adapters keep it from the log and the model
        self.locale = get_locale(locale)
        self.replies = self.locale.replies
        self.kind = kind = slot_type(type)
        if type == "date" and choices is not None:  # those with an hour ask for that too
            choices = choices if isinstance(choices, tuple | list) else list(choices)
            first = type_for(type, str(next(filter(None, choices), "")), self.locale)
            self.kind = kind = first if isinstance(first, DateAndTime) else kind
        self.is_a_date = isinstance(kind, Date)
        self.has_days_and_hours = isinstance(kind, DateAndTime)
        self.mishearing = mishearing_of(kind, self.locale)
        self.choices = None if choices is None else index_of(choices, self.mishearing)
        self.fits = check_pattern(pattern) if pattern else None
        self.format = kind.format_of(Passage((), self.locale, self.fits)) if isinstance(kind, RunType) else self.fits
        self.today = None if now is None else day_of(now)
        self._now = None if now is None else moment_of(now)
        self._shape = pattern or (world.POSTCODES.get(self.locale.region) if type == "postcode" else None)
        in_use = world.POSTCODES_IN_USE.get(self.locale.region) if type == "postcode" and not pattern else None
        self._in_use = check_pattern(in_use) if in_use else None
        self.has_habits = in_use is not None
        usual = in_use or self._shape
        self.opens_as_usual = check_pattern(usual, partly=True) if usual else None
        self._valid = valid
        self._verdicts: dict[str, bool] = {}
        some = islice(self.choices.written.values(), LONGEST_DIARY + 1) if self.choices else ()
        self.is_a_diary = self.has_days_and_hours or bool(
            self.choices
            and len(self.choices) <= LONGEST_DIARY
            and all(self.is_to_come(self.choices.parse(one)) for one in some)
        )

    @cached_property
    def is_all_digits(self) -> bool:
        if self.kind.family != "string" or not self.kind.has_letters:
            return self.kind.family == "string"
        if self.choices:
            return all(map(str.isdigit, islice(self.choices.written, LONGEST_DIARY)))
        return self.format is not None and any(self.format("1" * length) for length in range(3, LONGEST_NUMBER))

    @property
    def is_never_said(self) -> bool:
        """Such as a PIN. The caller confirms it by giving it twice."""
        return self.is_secret and self.kind.name in ("digits", "id", "code")

    @property
    def takes_keys(self) -> bool:
        return self.kind.family in ("string", "quantity") and not self.has_days_and_hours

    @property
    def can_be_zero(self) -> bool:
        """Elsewhere, that key calls the operator."""
        return self.kind.name in ("number", "amount") or bool(self.format and self.format("0"))

    def is_to_come(self, value: Hashable) -> bool:
        """Whether it is a day or a time that may be booked, unlike a birth date."""
        if isinstance(value, Day) and self.kind.name == "date":
            return (
                not value.year
                or (value.year, value.month or 12, value.day or 31) >= (self.today or date.today()).timetuple()[:3]
            )
        return isinstance(value, When)

    def is_past(self, value: Hashable) -> bool:
        """As a birth date is, among appointments."""
        day = value.day if isinstance(value, Moment) else value
        return isinstance(day, Day) and 99 < (day.year or 0) < (self.today or date.today()).year

    def is_full(self, keys: str) -> bool:
        """Whether an entry needs no `#` to end it."""
        if not self.takes_keys:
            return True
        if self.is_a_date:
            return len(keys) == (4 if self.kind.name == "expiry" else 8) and not keys.endswith("20")
        is_listed = self.choices and keys in self.choices.written and len(self.choices.starting(keys)) == 1
        if is_listed or not (self.format and self.format(keys) and self.is_possible(keys)):
            return bool(is_listed)
        return self.kind.has_check_digit or not self.format(keys + "0")

    def as_written(self, keys: str) -> str:
        """A date's keys, with the strokes that show its parts."""
        if not self.is_a_date or len(keys) not in (4, 6, 8):
            return keys
        return (
            f"{keys[:2]}/{keys[2:]}"
            if self.kind.name == "expiry" or len(keys) == 4
            else f"{keys[:2]}/{keys[2:4]}/{keys[4:]}"
        )

    def may_be_longer(self, value: Hashable) -> bool:
        """Whether a card's number that fails its check could pass with more digits."""
        text, fits = str(value), self.format
        if not (self.kind.has_check_digit and fits and fits(text)) or self.is_possible(value):
            return False
        sizes = range(1, LONGEST_NUMBER + 1 - len(text))
        return any(fits(f"{text}{last:0{size}}") for size in sizes for last in range(10))

    def settled(self, value: Hashable) -> tuple[Hashable, ...]:
        """What a value means in full, the likeliest first. With choices, they say what the caller left out."""
        today = self.today or date.today()
        if self.kind.name == "birthdate" or (isinstance(value, When) and value.offset):
            return self.kind.settled(value, self._now or today) or (value,)
        if isinstance(value, Day) and value.year is not None and value.year < 100 and not self.choices:
            latest = today.year + YEARS_AHEAD
            return (value._replace(year=latest - (latest - value.year) % 100),)
        if isinstance(value, When) and not (value.start.fixed or value.until or self.choices):
            is_early = FIRST_MORNING_HOUR <= value.start.hour < 12
            halves = ("am", "pm") if is_early else ("pm", "am")
            return tuple([value._replace(start=value.start.within(half)) for half in halves])
        if self.today and (days := self.kind.settled(value, self.today)):
            if isinstance(value, Day) and value.month and not self.choices:  # nobody means next year's instead
                days = days[:1]
            named = value.weekday if isinstance(value, Day) and value.day else None  # kept, to be checked
            return tuple([day._replace(weekday=named) if isinstance(day, Day) else day for day in days])
        return (value,)

    def is_possible(self, value: Hashable) -> bool:
        """By its format. A user's pattern takes the place of a type's own, but not of a card's check digit."""
        if len(str(value)) > LONGEST_VALUE or (self.fits and not self.fits(str(value))):
            return False
        if self.fits and self.kind.family == "string" and not self.kind.has_check_digit:
            return True
        if isinstance(value, When) and value.offset:  # "in twenty minutes" is no time on the clock
            return False
        if self.today and isinstance(value, Day) and value.relative and not value.day:  # "next week" is no day
            return False
        return self.kind.is_possible(value, self.locale) and not _is_on_another_weekday(value)

    def oddities(self, value: Hashable) -> float:
        """How many things speak against a value that is possible. They decide between a recognizer's guesses."""
        if isinstance(value, Day) and any(value[:3]):
            return value[:3].count(None) / 2 + (99 < (value.year or 0) < EARLIEST_USUAL_YEAR)
        if self.kind.name == "name":  # a recognizer gives capitals to the names that it knows
            words = str(value).split()
            return 0.35 * (len(words) == 1) + 0.6 * (words[0].islower() or words[-1].islower())
        return 2 * (self._in_use is not None and not self._in_use(str(value)))

    def is_valid(self, shown: str) -> bool:
        """The user's own test may be slow, so it is asked once, and only about values that would be offered."""
        if self._valid and shown not in self._verdicts:
            self._verdicts[shown] = bool(self._valid(shown))
        return self._verdicts.get(shown, True)

    def is_a_start(self, value: Hashable) -> bool:
        """Whether it is not the whole value, and more characters could make it so."""
        if isinstance(value, Day):
            lacks_its_year = self.kind.name != "date" and value.month and not value.year
            return bool(lacks_its_year or (value.month and not (value.day or value.year)))
        text = str(value)
        if self.format and self.format(text):
            return False
        if self._shape:
            return self.kind.family != "quantity" and check_pattern(self._shape, partly=True)(text)
        if self.format:
            endings = (f"{last:0{size}}" for size in range(1, LONGEST_NUMBER + 1 - len(text)) for last in range(10))
            return any(self.format(text + ending) for ending in endings)
        if self.choices and self.kind.family == "string":
            return len(text) + 1 < self.choices.shortest  # one may have been lost
        return self.kind.name == "address" and text.isdigit()

    def groups(self, text: str) -> list[str]:
        """A dictated string, cut where its read-back pauses."""
        if self.kind.name == "code":
            return text.split("-")
        groups: list[str] = []
        for is_letter, run in groupby(text, str.isalpha):
            part = "".join(run)
            sizes = [] if is_letter else [len(group.split()) for group in self.kind.say(part, self.locale).split(",")]
            cuts = [0, *accumulate(sizes)] if sum(sizes) == len(part) else [0, len(part)]
            groups += [part[start:end] for start, end in pairwise(cuts)]
        return groups

    def say(self, value: Hashable, doubtful: str | None = None) -> str:
        """No more of a card than its end, and an appointment without its year."""
        if self.kind.has_check_digit:
            return self.replies.card.format(say_digits(str(value)[-GROUP:], self.locale))
        if isinstance(value, Moment) and value.day.year and value.day.month and value.day.day:
            sayings, weekday = self.locale.sayings, date(value.day.year, value.day.month, value.day.day).weekday()
            said = self.kind.say(value._replace(day=value.day._replace(year=None)), self.locale)
            return sayings.with_weekday.format(weekday=sayings.weekdays[weekday], date=said)
        return say_back(self.kind, value, self.locale, doubtful, self.today or date.today())


def _is_on_another_weekday(value: Hashable) -> bool:
    """As in "Friday the third", where the third is a Wednesday."""
    if not (isinstance(value, Day) and value.year and value.year > 99 and value.month and value.day):
        return False
    return value.weekday not in (None, date(value.year, value.month, value.day).weekday())
