"""Work that is done, kept under a digest of everything that went into it.

Each piece is committed to SQLite as it arrives, so a run that is killed loses only what was under way, and a changed
recording or setting has another digest.
"""

import hashlib
import sqlite3
import threading
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from misheard.audio.files import Audio
from misheard.errors import InputError
from misheard.formats.files import opening

Kept = TypeVar("Kept")


def digest(audio: Audio, *settings: Any) -> str:
    hashed = hashlib.sha256(msgspec.json.encode([audio.rate, *settings], order="deterministic", enc_hook=repr))
    hashed.update(audio.samples.tobytes())
    return hashed.hexdigest()


class Store:
    """Safe to use from several threads. With no path, it lasts as long as the object."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._lock = threading.Lock()
        if path:
            with opening(path, "write"):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch()
        self._database = sqlite3.connect(path or ":memory:", timeout=60, isolation_level=None, check_same_thread=False)
        self._run("CREATE TABLE IF NOT EXISTS done (digest TEXT PRIMARY KEY, json BLOB)")

    def __contains__(self, key: str) -> bool:
        return self._run("SELECT 1 FROM done WHERE digest = ?", key) is not None

    def get(self, key: str, kind: type[Kept]) -> Kept:
        return msgspec.json.decode(self._run("SELECT json FROM done WHERE digest = ?", key)[0], type=kind)

    def put(self, key: str, value: object) -> None:
        self._run("INSERT OR REPLACE INTO done VALUES (?, ?)", key, msgspec.json.encode(value))

    def close(self) -> None:
        self._database.close()

    def _run(self, statement: str, *values: object) -> Any:
        try:
            with self._lock:
                return self._database.execute(statement, values).fetchone()
        except sqlite3.Error as error:
            raise InputError(
                f"Cannot keep finished work in {self._path}: {error}. Make room for it, or move it away to start anew."
            ) from None
