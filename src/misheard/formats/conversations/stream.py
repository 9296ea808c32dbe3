"""The JSON values of a file, one at a time, however they are laid out.

They may stand one to a line, after a logger's time and level, indented one after another, or in a list that is larger
than memory. Past a fault, reading goes on at the next line that opens a value.
"""

import codecs
import json
import re
from collections.abc import Iterator
from io import BufferedIOBase
from typing import Any

import msgspec

from misheard.errors import InputError

CHUNK = 1 << 18  # bytes read at once, and the size up to which a list is taken whole
_MARGIN = 16  # characters from the end of what was read, within which a fault may only mean that more is to come
_BETWEEN = re.compile(r"[\s,\ufeff]*")
_OPENING = re.compile(r'\{|"|\[\s*(?:[\[{"\]]|\Z)')
_GOES_ON = re.compile(r'.*\n[ \t"]')
_OBJECT = re.compile(r'\{\s*"')
_decode = json.JSONDecoder(parse_constant=lambda _: None).raw_decode  # Python writes NaN for a number that it lacks


def opens_with_json(text: str) -> bool:
    return re.match(r'\s*(\{\s*("|\Z)|\[\s*[\[{])', text) is not None


class JsonStream:
    """Yields each value with its line. A long list comes as an iterator, and what is unsound as an `InputError`."""

    def __init__(self, stream: BufferedIOBase, encoding: str, *, amid_text: bool = False) -> None:
        """`amid_text` is for an application's log, whose other lines are no fault."""
        self._stream, self._amid_text = stream, amid_text
        self._decoder = codecs.getincrementaldecoder(encoding)("surrogateescape" if encoding == "utf-8" else "replace")
        self._text, self._at, self._line, self._indent = "", 0, 1, ""
        self._damage: Exception | None = None

    def __iter__(self) -> Iterator[tuple[int, Any]]:
        while self._skip_space():
            line = self._line
            if _OPENING.match(self._text, self._at):
                yield line, self._value("")
                continue
            end = self._line_end()
            if later := _OBJECT.search(self._text, self._at, end):
                self._move_to(later.start())
                continue
            if not self._amid_text or "{" in self._text[self._at : end]:
                yield line, InputError("it is not valid JSON, or is no call's log.")
            self._move_to(end)
        if self._damage:
            yield self._line, InputError(f"the file is damaged or cut short from here on ({self._damage}).")

    def _value(self, indent: str, *, is_an_item: bool = False) -> Any:
        """`indent` stands before the next value, should this one be unsound."""
        while True:
            can_be_split = not is_an_item and self._text[self._at] == "["
            try:
                value, end = _decode(self._text, self._at)
                msgspec.json.encode(value)  # bytes that are not UTF-8, and halves of a surrogate pair, are no text
            except json.JSONDecodeError as error:
                is_cut = error.pos > len(self._text) - _MARGIN or error.msg.startswith("Unterminated")
                is_long = len(self._text) - self._at > CHUNK
                if is_cut and not (can_be_split and is_long) and self._read_more():
                    continue
                if can_be_split:
                    return self._items()
                why = "it is cut short" if is_cut else error.msg.lower().removesuffix(" at")
            except (ValueError, RecursionError) as error:
                if can_be_split:
                    return self._items()
                why = "it is not all UTF-8" if isinstance(error, UnicodeError) else "it is too deep or too long"
            else:
                self._move_to(end)
                return value
            following = rf"{indent}[\[{{]" if is_an_item or self._is_indented() else ""
            self._skip_to(re.compile(rf"\n(?={following})"))
            return InputError(f"it is not valid JSON ({why}).")

    def _is_indented(self) -> bool:
        """Whether the value that starts here goes on over the next lines."""
        return _GOES_ON.match(self._text, self._at) is not None

    def _items(self) -> Iterator[Any]:
        self._move_to(self._at + 1)
        while self._skip_space():
            if self._text[self._at] == "]":
                self._move_to(self._at + 1)
                return
            if self._text[self._at] == "[" and self._indent == "\n":  # the list was a line, and is cut short
                break
            yield (value := self._value(self._indent.lstrip("\n"), is_an_item=True))
            if isinstance(value, InputError) and (self._at == len(self._text) or self._text[self._at :][:2] == "\n["):
                return
        yield InputError("it is not valid JSON (it is cut short).")

    def _skip_space(self) -> bool:
        """False at the end of the file."""
        while (end := _BETWEEN.match(self._text, self._at).end()) == len(self._text):  # type: ignore[union-attr]
            if not self._read_more():
                return False
        _, line_feed, indent = self._text[self._at : end].rpartition("\n")
        self._indent = line_feed and line_feed + indent.replace(",", "")
        self._move_to(end)
        return True

    def _line_end(self) -> int:
        while (end := self._text.find("\n", self._at)) < 0:
            if not self._read_more():
                return len(self._text)
        return end

    def _skip_to(self, mark: re.Pattern[str]) -> None:
        while not (found := mark.search(self._text, self._at)) and self._read_more():
            pass
        self._move_to(found.start() if found else len(self._text))

    def _move_to(self, end: int) -> None:
        self._line += self._text.count("\n", self._at, end)
        self._at = end

    def _read_more(self) -> bool:
        """At least as much again as is waiting, so that a long value is not parsed many times."""
        waiting = len(self._text) - self._at
        data = bytearray()
        try:
            while len(data) <= waiting and not self._damage and (more := self._stream.read1(CHUNK)):
                data += more
        except Exception as error:  # a decompressor's own; what came before it is sound
            self._damage = error
        if data:
            self._text, self._at = self._text[self._at :] + self._decoder.decode(data), 0
        return bool(data)
