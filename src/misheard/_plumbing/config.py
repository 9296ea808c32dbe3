"""Settings from `[tool.misheard]` in `pyproject.toml` and from `misheard.toml`, in the current folder."""

from functools import reduce
from pathlib import Path
from typing import Any

import msgspec

from misheard._plumbing.inputs import read_bytes, read_text
from misheard.errors import InputError

FILES = ("pyproject.toml", "misheard.toml")
_TEXTS = ("locale", "normalizer", "test_set", "sound", "mode", "measured_by")
_TABLES = ("gate", "audit")


class AuditSettings(msgspec.Struct, forbid_unknown_fields=True):
    """The table [audit]."""

    slots: list[str] = []
    max_trouble: Any = None
    audio: str | None = None
    channel: int | None = None


def load_config(path: Path | None = None) -> dict[str, Any]:
    """The file that is named, or else both. `misheard.toml` wins where they differ, and drops nothing."""
    paths = [path] if path else filter(Path.is_file, map(Path, FILES))
    return dict(reduce(_merged, map(_read, paths), {}))


def audit_settings(config: dict[str, Any]) -> AuditSettings:
    table = {key.replace("-", "_"): value for key, value in config.get("audit", {}).items()}
    try:
        return msgspec.convert(table, AuditSettings)
    except msgspec.ValidationError as error:
        known = 'slots = ["book_visit.mobile:phone"], max_trouble, audio and channel'
        raise InputError(f"The config file's [audit] cannot be read: {error}. It takes {known}.") from None


def _merged(under: Any, over: Any) -> Any:
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: _merged(under.get(key), value) for key, value in over.items()}
    return under + over if isinstance(under, list) and isinstance(over, list) else over


def _read(path: Path) -> dict[str, Any]:
    is_shared = path.name == "pyproject.toml"
    if is_shared and b"misheard" not in read_bytes(path):
        return {}
    import tomllib

    try:
        table = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not TOML: {error}.") from None
    if is_shared or "tool" in table:
        table = table.get("tool", {}).get("misheard", {})
    config = {key.replace("-", "_"): value for key, value in table.items()}
    for key, value in config.items():
        if key not in (*_TEXTS, *_TABLES):
            known = f"{', '.join(_TEXTS)}, [audit] and [gate]"
            raise InputError(f"{path}: there is no setting {key!r}. The settings are {known}.")
        if not isinstance(value, dict if key in _TABLES else str):
            raise InputError(f"{path}: {key} is {value!r}. Make it {'a table' if key in _TABLES else 'a quoted text'}.")
    return config
