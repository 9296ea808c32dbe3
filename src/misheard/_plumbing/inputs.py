"""Files that misheard reads, as bytes or as text. What the system refuses becomes an `InputError`."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from misheard._plumbing.wording import counted
from misheard.errors import InputError, opening, warn

_UNICODE = ("utf_8", "utf_16")
_UTF8_LETTER = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\x82][\x80-\xbf]")  # é, £, ’ or €
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f][^\0-@\[-`{-\x7f]{0,20}")
_REMEDY = "If that is wrong, name the encoding, as in --encoding mac-roman."

_guesses: ContextVar[list[str] | None] = ContextVar("guesses", default=None)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    with opening(Path(path)):
        return Path(path).read_bytes()


def read_text(path: str | os.PathLike[str], encoding: str | None = None) -> str:
    return decode(read_bytes(path), str(path), encoding)


def read_entries(path: str | os.PathLike[str]) -> list[tuple[int, str]]:
    """A list's lines with their numbers. Blank lines and those that start with # are left out."""
    lines = enumerate(map(str.strip, read_text(path).split("\n")), 1)
    return [(number, line) for number, line in lines if line and not line.startswith("#")]


def decode(data: bytes, name: str, encoding: str | None = None, *, can_name_encoding: bool = True) -> str:
    """A file's text, with every line end as a line feed. `encoding` is for a file that is neither UTF-8 nor UTF-16."""
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return _with_line_feeds(data.decode().removeprefix("\ufeff"))
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=[*_UNICODE, codec_name(encoding or "cp1252")], threshold=float("inf"))
    texts = (match for match in matches if "\0" not in str(match))
    match = min(texts, key=lambda match: match.encoding not in _UNICODE, default=None)
    if match is None:
        raise InputError(
            f"{name} is not text in UTF-8, UTF-16 or {encoding or 'Windows-1252'}, or holds NUL bytes. "
            f"Save it as UTF-8{', or name its encoding with --encoding' * can_name_encoding}."
        )
    text = _with_line_feeds(str(match))
    if encoding is None and match.encoding not in _UNICODE:
        _report_guess(data, text, name, can_name_encoding)
    return text


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def codec_name(encoding: str) -> str:
    """Python's own name for an encoding, which has several."""
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        raise InputError(f"There is no encoding {encoding!r}. Give one such as mac-roman or windows-1251.") from None
    return codecs.lookup(encoding).name


def _report_guess(data: bytes, text: str, name: str, can_name_encoding: bool) -> None:
    """Nearly any bytes are Windows-1252, so only the user can tell whether they were meant as that."""
    if _UTF8_LETTER.search(data):
        lines = enumerate(data.splitlines(), 1)
        odd = next(number for number, line in lines if line.decode(errors="ignore").encode() != line)
        raise InputError(
            f"{name}, line {odd}: this is not UTF-8, though other text in the file is. Save it all as UTF-8."
            + " If the file has one encoding after all, name it with --encoding." * can_name_encoding
        )
    if word := _ACCENTED_WORD.search(text):
        number = text.count("\n", 0, word.start()) + 1
        guess = f"{name} is not UTF-8, and was read as Windows-1252: line {number} has {word[0]!r}."
        if (held := _guesses.get()) is None:
            warn(f"{guess} {_REMEDY if can_name_encoding else 'If that is wrong, save it as UTF-8.'}")
        else:
            held.append(guess)


@contextmanager
def warning_once() -> Iterator[None]:
    """Give one warning for all the files whose encoding is guessed meanwhile, such as those of a folder."""
    guesses: list[str] = []
    token = _guesses.set(guesses)
    try:
        yield
    finally:
        _guesses.reset(token)
        if guesses:
            others = f" The same goes for {counted(len(guesses) - 1, 'other file')}." * (len(guesses) > 1)
            warn(f"{guesses[0]}{others} {_REMEDY}")
