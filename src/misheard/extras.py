"""Optional parts of the install, and the one message for a part that is missing."""

from importlib.util import find_spec

from misheard.errors import InputError


def require(extra: str, *modules: str) -> None:
    """Refuse unless these top-level modules, which `extra` installs, can be found. Imports none of them."""
    if missing := [module for module in modules if find_spec(module) is None]:
        raise InputError(
            f"This needs the `{extra}` extra ({', '.join(missing)} not found). "
            f'From a clone, run: pip install ".[{extra}]". From git: pip install "misheard[{extra}] @ git+URL"'
        )
