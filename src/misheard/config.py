"""Settings from `misheard.toml`, or from `[tool.misheard]` in `pyproject.toml`, in the current folder."""

from pathlib import Path
from typing import Any

from misheard.errors import InputError
from misheard.formats.files import read_bytes, read_text

_TEXTS = ("locale", "normalizer", "test_set", "sound", "mode", "measured_by")


def load_config(path: Path | None = None) -> dict[str, Any]:
    path = path or next((path for path in map(Path, ("misheard.toml", "pyproject.toml")) if path.is_file()), None)
    if path is None:
        return {}
    is_shared = path.name == "pyproject.toml"
    if is_shared and b"tool.misheard" not in read_bytes(path):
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
        if key not in (*_TEXTS, "gate"):
            raise InputError(f"{path}: there is no setting {key!r}. The settings are {', '.join(_TEXTS)} and [gate].")
        if not isinstance(value, dict if key == "gate" else str):
            raise InputError(f"{path}: {key} is {value!r}. Make it {'a table' if key == 'gate' else 'a quoted text'}.")
    return config
