"""Which of some days or times to come a caller asks for: by the day, the hour, the part of the day, or its place.

To mention one is not to choose it, so a clause that objects takes away those that it names.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, time
from typing import Any, NamedTuple

from misheard.capture.utterance import Utterance
from misheard.capture.wanted import Wanted
from misheard.capture.weighing import Option
from misheard.dialogue.following import values_held
from misheard.dialogue.objections import denies, is_negative
from misheard.text.tokens import ORDINAL, phrase_at
from misheard.values.candidates import WEAK, Candidate
from misheard.values.registry import TYPES
from misheard.values.types.date_and_time import DateAndTime, Moment
from misheard.values.types.date_grammar import Day
from misheard.values.types.time import When

MOST_NAMED = 3  # in one question
_WEEKS_AHEAD = {"this week": 0, "next week": 1}


class Mention(NamedTuple):
    is_a_day: bool
    is_ruled_out: bool
    clause: int
    start: int
    fits: Callable[[Option], bool]


class Request(NamedTuple):
    """What a turn asks for, in order of time."""

    fitting: list[Option]
    others: list[Option]  # to name where nothing fits
    is_a_choice: bool = True  # and not only a word against some


def diary_of(wanted: Wanted) -> list[Option]:
    assert wanted.choices is not None
    options = (Option(wanted.choices.parse(shown), key, shown) for key, shown in wanted.choices.written.items())
    return sorted(options, key=_start)


def request_in(heard: Utterance, diary: Sequence[Option], named: Sequence[Option]) -> Request | None:
    """`named` are those that the agent spoke of last. None, if the turn asks for nothing of the kind."""
    if any(heard.wanted.is_past(day.value) for day in _values(heard, "date")):
        return None
    mentions, place = list(_mentions(heard)), _place(heard)
    if not mentions and place is None:
        return _others(heard, diary, named)
    against = {one.clause for one in mentions if one.is_ruled_out}
    left = [
        option
        for option in diary
        if not any(all(one.fits(option) for one in mentions if one.is_ruled_out and one.clause == n) for n in against)
    ]
    days, hours = ([one for one in mentions if not one.is_ruled_out and one.is_a_day == way] for way in (True, False))
    if len(named) == 1:  # "Tuesday? I said Thursday"
        days = [one for one in days if not one.fits(named[0])] or days
    on_the_day = [option for option in left if not days or any(one.fits(option) for one in days)]
    fitting = [option for option in on_the_day if not hours or any(one.fits(option) for one in hours)]
    if len(days) == len(hours) > 1 and not (days[-1].start < hours[0].start or hours[-1].start < days[0].start):
        pairs = [*zip(days, hours, strict=True)]  # "Tuesday at ten, or Friday at two"
        fitting = [option for option in left if any(day.fits(option) and hour.fits(option) for day, hour in pairs)]
    if mentions and not any(one.is_a_day for one in mentions):  # "no, the afternoon" is on the same day
        fitting = [one for one in fitting if any(_start(one).date() == _start(o).date() for o in named)] or fitting
    if named and not (days or hours):  # those before it have been passed over
        fitting = [one for one in fitting if _start(one) >= _start(named[0])] or fitting
    if place is not None:
        among = named if len(named) > 1 and not mentions else fitting
        is_ruled_out = not mentions and (denies(heard.clauses) or heard.words_without(None).show("busy"))
        fitting = [one for one in among if (one in among[place:][:1]) != is_ruled_out]  # "not the first one"
    at_the_hour = [option for option in left if any(one.fits(option) for one in hours)]
    return Request(fitting, on_the_day or at_the_hour or left, bool(days or hours) or place is not None)


def _others(heard: Utterance, diary: Sequence[Option], named: Sequence[Option]) -> Request | None:
    """As in "What do you have?", "anything earlier?" or "none of those"."""
    words = heard.words_without(None)
    if heard.asks_about_another_matter(most_unknown=0):
        return None
    if named and words.show("earlier"):
        return Request([one for one in diary if _start(one) < _start(named[0])][-MOST_NAMED:], [*diary], False)
    turns_them_down = named[1:] and is_negative(heard.clauses) and not words.show("refusal", "leaving", "staff")
    if turns_them_down or words.show("earlier", "later"):
        return Request([one for one in diary if not named or _start(one) > _start(named[-1])], [*diary], False)
    return None


def _place(heard: Utterance) -> int | None:
    """As in "whatever's earliest", "the last one" or "the second one"."""
    words, taken = heard.words_without(None), {at for one in _values(heard, "date") for at in one.span}
    if words.show("last"):
        return -1
    places = [at for at in heard.span if heard.tokens[at].roles & ORDINAL and at not in taken]
    ordinals = [heard.tokens[at].value for at in places if at + 1 not in heard.unknown_words(None)]  # "my first visit"
    return ordinals[0] - 1 if ordinals and ordinals[0] > 0 else 0 if words.show("first") else None


def _values(heard: Utterance, name: str) -> list[Candidate[Any]]:
    """A bare "the second" is a place in the list, but a bare month is a wish."""
    found = values_held(TYPES[name], heard.speech, heard.passage, heard.span)
    return [one for one in found if name == "time" or one.strength > WEAK or one.value.month]


def _mentions(heard: Utterance) -> Iterator[Mention]:
    wanted, days = heard.wanted, _values(heard, "date")
    taken = {at for one in days for at in one.span}
    clocks = [one for one in _values(heard, "time") if taken.isdisjoint(one.span)]
    taken = {at for one in clocks for at in one.span}
    periods = [found for at in heard.span if at not in taken and (found := _period_at(heard, at))]
    for said in (*days, *clocks, *periods):
        clause = next((n for n, one in enumerate(heard.clauses) if one.words[-1].end > said.start), 0)
        readings = (said.value, *said.rivals) if said.doubt == "either" else (said.value,)
        for value in readings:
            yield Mention(said in days, heard.rules_out(said), clause, said.start, _test(wanted, value, said.stance))


def _period_at(heard: Utterance, at: int) -> Candidate[Any] | None:
    """ "Mornings" too."""
    periods = heard.wanted.locale.calendar.periods
    singular = periods.get(heard.tokens[at].key.removesuffix("s"))
    end, period = phrase_at(heard.tokens, at, periods) or (at + 1, None if singular is None else singular.meaning)
    return Candidate(at, end, period) if period else None


def _test(wanted: Wanted, said: Day | When | str, stance: str) -> Callable[[Option], bool]:
    def fits(option: Option) -> bool:
        start = _start(option)
        if isinstance(said, str):
            hour = option.value.time if isinstance(option.value, Moment) else option.value
            period, its = Moment(Day(), said), Moment(Day(), hour) if isinstance(hour, When) else None
            return its is None or DateAndTime().agrees(period, its, None, wanted.locale)
        if isinstance(option.value, When if isinstance(said, Day) else Day):  # the list leaves that open
            return True
        pairs = _days(wanted, said, start.date()) if isinstance(said, Day) else _hours(said, start.time())
        if stance in ("above", "since"):
            return any(its > bound or (its == bound and stance == "since") for its, bound in pairs[:1])
        if stance in ("below", "until"):
            return any(its < bound or (its == bound and stance == "until") for its, bound in pairs[:1])
        if isinstance(said, When) and said.until:
            return bool(pairs[0][1] <= start.time() <= _hours(When(said.until), start.time())[0][1])
        return any(its == meant for its, meant in pairs)

    return fits


def _days(wanted: Wanted, said: Day, day: date) -> list[tuple[Any, Any]]:
    """The appointment's day and each that the caller may mean, in terms that can be compared."""
    today = wanted.today or date.today()
    if said == Day(weekday=said.weekday):
        return [(day.weekday(), said.weekday)]
    if said.relative in _WEEKS_AHEAD and said.weekday is None:
        return [(((day - today).days + today.weekday()) // 7, _WEEKS_AHEAD[said.relative])]
    meant = [said] if any(said[:3]) else TYPES["date"].settled(said, today)
    its = day.month, day.day, day.weekday()
    return [
        (its, (one.month or its[0], one.day or its[1], its[2] if one.weekday is None else one.weekday)) for one in meant
    ]


def _hours(said: When, hour: time) -> list[tuple[Any, Any]]:
    """Likewise. "Two" is likelier in the afternoon."""
    halves = ("am", "pm") if 7 <= said.start.hour < 12 else ("pm", "am")
    clocks = [said.start] if said.start.fixed else [said.start.within(half) for half in halves]
    return [(hour, time(clock.hour % 24, clock.minute)) for clock in clocks]


def _start(option: Option) -> datetime:
    """A list of days alone, or of hours alone, is in order too."""
    value = option.value
    day, clock = value if isinstance(value, Moment) else (value, None) if isinstance(value, Day) else (Day(), value)
    hour, minute = clock.start[:2] if isinstance(clock, When) else (0, 0)
    return datetime(day.year or 2000, day.month or 1, day.day or 1, hour % 24, minute)
