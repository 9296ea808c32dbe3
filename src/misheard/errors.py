"""The one error that users are meant to see."""


class InputError(ValueError):
    """Bad input or usage. The message names the place, the cause and the remedy; commands exit 2 with it."""
