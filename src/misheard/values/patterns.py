"""A slot's `pattern`: a user's regular expression, which must not hang a run."""

from functools import lru_cache

import regex

from misheard.errors import InputError
from misheard.values.base import Fits

MATCH_SECONDS = 0.25
LONGEST_PATTERN = 1000
MOST_REPEATS = 10_000  # the engine unrolls counted repeats, so their product is the compiled size
_COUNT = regex.compile(r"\{(\d+)")
_GROUP_COUNT = regex.compile(r"\)\{(\d+)")


@lru_cache(maxsize=4096)
def check_pattern(pattern: str) -> Fits:
    """A test of whether a whole canonical value fits the pattern."""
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
        try:
            return compiled.fullmatch(value, timeout=MATCH_SECONDS) is not None
        except TimeoutError:
            raise InputError(
                f"The pattern {pattern!r} backtracks without end. Write it without a repeat inside a repeat."
            ) from None

    return fits
