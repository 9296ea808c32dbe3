"""The one error that users are meant to see, and warnings."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class InputError(ValueError):
    """Bad input or usage. The message names the place, the cause and the remedy; commands exit 2 with it."""

    def __str__(self) -> str:
        return fit_to_show(super().__str__())


def fit_to_show(message: str) -> str:
    """A message may quote any cell or reply, and so a payment card."""
    from misheard.values.secrets import without_secrets

    return without_secrets(message)


def warn(message: str) -> None:
    """Tell the user of something that does not stop the run. Unless logging is set up, it goes to standard error."""
    import logging

    logging.getLogger("misheard").warning("Warning: %s", fit_to_show(message))


@contextmanager
def opening(path: Path, verb: str = "read") -> Iterator[None]:
    """Say in plain words why the system would not let us at a path."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"Cannot {verb} {path}: {error.strerror}.") from None
