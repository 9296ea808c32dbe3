"""Errors and warnings, made fit for a log that anyone may read.

No message has to say that it is private: each is taken to hold callers' values, and is cut down on its way out. One
about a row keeps its place and its field. One about a whole file keeps its plain lower-case words, and loses all that
is quoted or could be a number, a code or a name. What the user typed, such as a path, stays.
"""

import errno
import logging
import os
import re
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from misheard.errors import InputError

Done = TypeVar("Done")

HIDDEN = "…"

_ROW = re.compile(r"(?P<file>.*?)(?P<row>, (?:line|row|item) \d+(?:, cell [A-Z]+\d+)?)\b(?P<fault>.*)")
_SLOT = re.compile(r"(?<=^: )slot '[^']*'(?=: )|(?<=\. \()slot '[^']*'(?=\)$)")
_FIELD = re.compile(r"\b(JSON|id|reference|hypothesis|slot|locale|audio|captured|words|turns|header|formula|cue)\b")
_QUOTED = r"""(?<!\w)(?:'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|“[^”]*”"""
_PLAIN = re.compile(r"\(?(-{0,2}[a-z]+(-[a-z]+)*('s)?|[a-z]+=HEADER|JSON|CSV|XLSX|NUL|UTF-\d+|Windows-\d+)[).,:;]*")


def discreetly(work: Callable[[], Done], typed: Iterable[object], switch: str) -> Done:
    """Do some work that reads callers' data. `typed` is what the user gave, and `switch` shows messages whole."""
    __tracebackhide__ = True  # pytest prints the arguments of each frame that it shows
    public = [
        str(form) for given in typed if isinstance(given, str | os.PathLike) and given for form in (given, Path(given))
    ]

    def cut_down(record: logging.LogRecord) -> bool:
        message = public_form(record.getMessage().removeprefix("Warning: "), public, "may be misread")
        record.msg, record.args = "Warning: %s (%s says more.)", (message, switch)
        return True

    hint = f"\nCallers' values are left out. To see why, run it in private with {switch}."
    logger = logging.getLogger("misheard")
    logger.addFilter(cut_down)
    try:
        with warnings.catch_warnings(action="ignore"):  # a library's warning may quote a cell
            return work()
    except InputError as error:
        message = public_form(str(error), public, "cannot be used")
        message += hint * (message != str(error))
    except (OSError, MemoryError):
        raise
    except Exception as error:  # a fault of ours, whose words may quote what it choked on
        message = f"Could not finish: {type(error).__name__}.{hint}"
    finally:
        logger.removeFilter(cut_down)
    raise InputError(message)  # out here, it carries neither the first error nor its frames


def public_form(message: str, typed: list[str], trouble: str) -> str:
    for folder in filter(os.path.isdir, typed):  # its files may be named after callers
        message = re.sub(
            rf"{re.escape(folder)}[/\\]+.*?\.\w+\b(?=[,: ])", f"a file in {folder}".replace("\\", r"\\"), message
        )
    known = sorted({*typed, *map(os.strerror, errno.errorcode)}, key=len, reverse=True)
    kept = "|".join(map(re.escape, known))
    pieces = re.compile(rf"(?P<kept>(?<!\S)'?(?:{kept})'?[.,:;]*(?!\S))|{_QUOTED}|\S+")
    return "\n".join(_line(line, pieces, trouble) for line in message.split("\n"))


def _line(line: str, pieces: re.Pattern[str], trouble: str) -> str:
    row = _ROW.fullmatch(line)
    if row is None or re.search(r"""(?<!\w)['"“]""", row["file"]):
        return pieces.sub(_if_plain, line)
    field = _SLOT.search(row["fault"]) or _FIELD.search(re.sub(_QUOTED, "", row["fault"]))
    return f"{pieces.sub(_if_plain, row['file'])}{row['row']}: {f'the {field[0]}' if field else 'it'} {trouble}."


def _if_plain(piece: re.Match[str]) -> str:
    text, before = piece[0], piece.string[: piece.start()]
    if piece["kept"] or not text.strip(".,:;()"):
        return text
    opens_sentence = not before or before.endswith((". ", "? "))
    if _PLAIN.fullmatch(text[0].lower() + text[1:] if opens_sentence else text):
        return text
    return HIDDEN + text[len(text.rstrip(".,:;")) :]
