"""Work that is done, kept under a digest of everything that went into it.

Each piece is committed to SQLite as it arrives, so a run that is killed loses only what was under way, and a changed
recording or setting has another digest. One run at a time has the file, and a killed one gives it up.
"""

import hashlib
import sqlite3
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from misheard._plumbing.writing import keep_private
from misheard.audio.blocks import blocks
from misheard.audio.files import Audio
from misheard.errors import InputError, opening

Kept = TypeVar("Kept")


def digest(audio: Audio, *settings: Any) -> str:
    hashed = hashlib.sha256(_encoded([audio.rate, *settings]))
    for block in blocks(audio.samples):
        hashed.update(block.tobytes())
    return hashed.hexdigest()


def fingerprint(value: Any) -> str:
    return hashlib.sha256(_encoded(value)).hexdigest()


def _encoded(value: Any) -> bytes:
    return msgspec.json.encode(value, order="deterministic", enc_hook=repr)


class Store:
    """Safe to use from several threads. With no path, it lasts as long as the object.

    The file is as private as each of the files that go with it, `like`. `option` is how users choose another.
    """

    def __init__(self, path: Path | None, like: Iterable[Path] = (), option: str = "--out") -> None:
        self._path = path
        self._option = option
        self._lock = threading.Lock()
        if path:
            with opening(path, "write"):
                path.parent.mkdir(parents=True, exist_ok=True)
                keep_private(path, like=like)
        self._database = sqlite3.connect(path or ":memory:", timeout=1, isolation_level=None, check_same_thread=False)
        self._run("BEGIN EXCLUSIVE")
        self._run("PRAGMA locking_mode = EXCLUSIVE")  # the lock outlasts the transaction
        self._run("CREATE TABLE IF NOT EXISTS done (digest TEXT PRIMARY KEY, json BLOB)")
        self._run("CREATE TABLE IF NOT EXISTS notes (topic TEXT, digest TEXT, note TEXT, PRIMARY KEY (topic, digest))")
        self._run("COMMIT")

    def __contains__(self, key: str) -> bool:
        return self._run("SELECT 1 FROM done WHERE digest = ?", key) is not None

    def get(self, key: str, kind: type[Kept]) -> Kept:
        return msgspec.json.decode(self._run("SELECT json FROM done WHERE digest = ?", key)[0], type=kind)

    def put(self, key: str, value: object) -> None:
        self._run("INSERT OR REPLACE INTO done VALUES (?, ?)", key, msgspec.json.encode(value))

    def noted(self, topic: str, key: str) -> str | None:
        found = self._run("SELECT note FROM notes WHERE topic = ? AND digest = ?", topic, key)
        return found[0] if found else None

    def note(self, topic: str, key: str, note: str | None) -> None:
        """Keep a word on a piece of work, or with None take it back."""
        if note is None:
            self._run("DELETE FROM notes WHERE topic = ? AND digest = ?", topic, key)
        else:
            self._run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", topic, key, note)

    def forget(self, topic: str) -> None:
        self._run("DELETE FROM notes WHERE topic = ?", topic)

    def close(self) -> None:
        self._database.close()

    def _run(self, statement: str, *values: object) -> Any:
        try:
            with self._lock:
                return self._database.execute(statement, values).fetchone()
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise InputError(
                    f"Another run is using {self._path}. Let it finish, or name another file with {self._option}."
                ) from None
            raise InputError(
                f"Cannot keep finished work in {self._path}: {error}. Make room for it, or move it away to start anew."
            ) from None
