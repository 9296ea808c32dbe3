"""A slot's `pattern`: a user's regular expression, which must not hang a run."""

import re
from functools import cache, lru_cache
from time import thread_time

import regex

from misheard.errors import InputError
from misheard.language import world
from misheard.values.candidates import Fits

MATCH_SECONDS = 0.25
FAIR_SECONDS = 0.0002  # a sound pattern matches a hundred times faster
OVERRUN_SECONDS = 1.0
LONGEST_PATTERN = 1000
MOST_REPEATS = 10_000  # the engine unrolls counted repeats, so their product is the compiled size
_COUNT = regex.compile(r"\{(\d+)")
_GROUP_COUNT = regex.compile(r"\)\{(\d+)")


class _Overrun:
    """The time that matches have taken beyond their fair share, whatever their patterns.

    Quick matches pay it back, so a sound pattern never runs out, however long an agent's process lives.
    """

    seconds = 0.0

    def add(self, spent: float) -> None:
        self.seconds = max(0.0, self.seconds + min(spent, MATCH_SECONDS) - FAIR_SECONDS)
        if self.seconds > OVERRUN_SECONDS:
            self.seconds = 0.0
            raise TimeoutError


_overrun = _Overrun()


@cache
def postcode_format(region: str) -> Fits | None:
    """A test of a region's postcodes, if their form is known. Our own patterns need no timing."""
    if region not in world.POSTCODES:
        return None
    matches = re.compile(world.POSTCODES[region]).fullmatch
    return lambda value: matches(value) is not None


@lru_cache(maxsize=4096)
def check_pattern(pattern: str, partly: bool = False) -> Fits:
    """A test of whether a whole canonical value fits the pattern or, `partly`, is the start of one that does."""
    size = max(map(int, _COUNT.findall(pattern[:LONGEST_PATTERN])), default=1)
    for count in _GROUP_COUNT.findall(pattern[:LONGEST_PATTERN]):
        size *= max(int(count), 1)
    if len(pattern) > LONGEST_PATTERN or size > MOST_REPEATS:
        raise InputError(f"the pattern {pattern[:60]!r} is too large for a slot's format. Write a simpler one.")
    try:
        compiled = regex.compile(pattern)
    except (regex.error, RecursionError) as error:
        raise InputError(f"the pattern {pattern!r} is not a regular expression ({error}). Mend or remove it.") from None

    def fits(value: str) -> bool:
        started = thread_time()
        try:
            match = compiled.fullmatch(value, partial=partly, timeout=MATCH_SECONDS)
            _overrun.add(thread_time() - started)
        except TimeoutError:
            raise InputError(
                f"The pattern {pattern!r} backtracks for too long. Write it without a repeat inside a repeat."
            ) from None
        return match is not None

    return fits
