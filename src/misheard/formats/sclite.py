"""NIST sclite's trn, stm and ctm. Only here are `{ a / b }` alternatives and `(uh)` an optional word.

As in sclite, each channel of a file is a recording: the id is the file's name, or `file-a` if it has several channels.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, product
from typing import NamedTuple, TypeVar

from misheard.errors import InputError
from misheard.formats.assembling import assemble
from misheard.formats.faults import Faults, quote
from misheard.formats.options import ReadOptions
from misheard.formats.segments import Segment, Transcribed, make_word, punctuated, wants_everyone
from misheard.records import Recording, Transcript, Word

Parsed = TypeVar("Parsed")

MAX_WORDINGS = 256  # of one alternative, once those within it are multiplied out
_TIME = r"(-?(?:\d+\.?\d*|\.\d+))"
TRN = re.compile(r"(.*)\(\s*([^()\s]+)\s*\)")
STM = re.compile(rf"(\S+)\s+(\S+)\s+(\S+)\s+{_TIME}\s+{_TIME}(?:\s+<[^<>]*>)?(?:\s+(.*))?")
_CONFIDENCE = r"(?:\s+(-?\d*\.?\d+(?:[eE]-?\d+)?|NA)(?:\s.*)?)?"
CTM = re.compile(rf"(\S+)\s+(\S+)\s+(?:{_TIME}\s+{_TIME}|\*\s+\*(?=\s+(?:<ALT|@)))\s+(\S+){_CONFIDENCE}")


class Side(Recording, gc=False):
    """One channel of a file in an stm, and the seconds of it that are not to be scored."""

    file: str = ""
    unscored: tuple[tuple[float, float], ...] = ()

    def cut_from(self, whole: Transcript) -> Transcript:
        """This side's share of the file's transcript."""
        if whole.error or not whole.words:
            return whole
        words = [word for word in whole.words if self._holds(word)]
        if len(words) == len(whole.words):
            return whole
        return Transcript(self.id, " ".join(word.word for word in words), words)

    def _holds(self, word: Word) -> bool:
        if self.channel is not None and word.channel not in (self.channel, None):
            return False
        if word.start is None or word.end is None:
            return True
        middle = (word.start + word.end) / 2
        return not any(start <= middle <= end for start, end in self.unscored)


def content(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines that are neither blank nor comments."""
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    return ((number, line) for number, line in lines if line and not line.startswith(";;"))


def _parse(text: str, name: str, layout: re.Pattern[str], expected: str, read: Callable[..., Parsed]) -> list[Parsed]:
    parsed = []
    with Faults(name) as faults:
        for number, line in content(text):
            try:
                if not (match := layout.fullmatch(line)):
                    raise InputError(f"expected {expected}")
                parsed.append(read(*match.groups()))
            except InputError as error:
                faults.add(number, f"{error}: {quote(line)}.")
    return parsed


def _choices(text: str) -> list[list[str]]:
    """The text in stretches, each with its wordings."""
    # For each open brace: the wordings that are complete, and the stretches of the one being read.
    stack: list[tuple[list[str], list[list[str]]]] = [([], [])]
    for piece in re.split(r"([{}])", text):
        if piece == "{":
            stack.append(([], []))
        elif piece == "}":
            if len(stack) == 1:
                raise InputError("a } closes nothing")
            wordings, stretches = stack.pop()
            stack[-1][1].append(wordings + _multiply(stretches))
        else:
            wordings, stretches = stack[-1]
            for position, words in enumerate(piece.split("/") if len(stack) > 1 else [piece]):
                if position:
                    wordings += _multiply(stretches)
                    stretches.clear()
                stretches += _stretches(words)
    if len(stack) > 1:
        raise InputError("a { is never closed")
    return stack[0][1]


def _stretches(words: str) -> Iterator[list[str]]:
    for position, part in enumerate(re.split(r"(?<!\S)\(([^()\s]+)\)(?!\S)", words)):
        if position % 2:
            yield [part, ""]
        elif said := [word for word in part.split() if word != "@"]:
            yield [" ".join(said)]


def _multiply(stretches: list[list[str]]) -> list[str]:
    wordings = []
    for parts in product(*stretches):
        wordings.append(" ".join(filter(None, parts)))
        if len(wordings) > MAX_WORDINGS:
            raise InputError(f"an alternative has over {MAX_WORDINGS} wordings")
    return wordings


def _first_wording(choices: list[list[str]]) -> str:
    return " ".join(wordings[0] for wordings in choices if wordings[0])


def _word_with(recording: Recording, choices: list[list[str]]) -> Recording:
    recording.reference = _first_wording(choices)
    recording.choices = choices if any(len(wordings) > 1 for wordings in choices) else None
    return recording


def read_trn(text: str, name: str) -> Transcribed:
    seen = set()

    def read(words: str, utterance: str) -> Recording:
        if utterance in seen:
            raise InputError(f"the id {quote(utterance)} appears twice")
        seen.add(utterance)
        speaker, *rest = re.split("[-_]", utterance)
        return _word_with(Recording(utterance, tags={"speaker": speaker} if rest else None), _choices(words))

    recordings = _parse(text, name, TRN, "words and then (id)", read)
    return Transcribed([Transcript(one.id, one.reference or "") for one in recordings], recordings=recordings)


def _channels(names: Iterable[str]) -> dict[str, int]:
    """A file's channels are A and B, or 1 and 2; some tools call the only one 0. Others, as h01, count in order."""
    distinct = sorted(set(names))
    if all(re.fullmatch(r"[a-z]|\d{1,3}", name) for name in distinct):
        return {name: int(name) - 1 if name.isdecimal() else ord(name) - ord("a") for name in distinct}
    return {name: position for position, name in enumerate(distinct)}


class _Line(NamedTuple):
    file: str
    channel: str
    speaker: str
    start: float
    end: float
    choices: list[list[str]] | None  # None: not to be scored

    def segment(self, channel: int) -> Segment:
        return Segment(_first_wording(self.choices or []), [], self.speaker, channel, self.start)


def _stm_line(file: str, channel: str, speaker: str, start: str, end: str, words: str | None) -> _Line:
    ignored = (words or "").strip().upper() == "IGNORE_TIME_SEGMENT_IN_SCORING"
    return _Line(file, channel.lower(), speaker, float(start), float(end), None if ignored else _choices(words or ""))


def read_stm(text: str, name: str, options: ReadOptions) -> Transcribed:
    files: dict[str, list[_Line]] = defaultdict(list)
    for line in _parse(text, name, STM, "file, channel, speaker, start, end and words", _stm_line):
        files[line.file].append(line)
    transcripts, sides = [], []
    for file, lines in files.items():
        lines.sort(key=lambda line: (line.channel, line.start))
        numbers = _channels(line.channel for line in lines)
        transcripts.append(assemble(file, (line.segment(numbers[line.channel]) for line in lines), options))
        channels = {channel: list(run) for channel, run in groupby(lines, lambda line: line.channel)}
        for channel, run in channels.items():
            side = Side(file, file=file, unscored=tuple((one.start, one.end) for one in run if one.choices is None))
            side.tags = {"speaker": "+".join(sorted({one.speaker for one in run if one.choices is not None})) or "none"}
            if wants_everyone(options):
                side.voices = assemble(file, (line.segment(0) for line in run), options).voices
            if len(channels) > 1:
                side.id, side.call, side.channel = f"{file}-{channel}", file, numbers[channel]
            if options.channel is None or side.channel in (options.channel, None):
                sides.append(_word_with(side, [stretch for line in run for stretch in line.choices or ()]))
    return Transcribed(transcripts, recordings=sides)


def read_ctm(text: str, name: str, options: ReadOptions) -> Transcribed:
    """Of the wordings between `<ALT_BEGIN>` and `<ALT_END>`, the first is read."""
    files: dict[str, list[tuple[str, Word]]] = defaultdict(list)
    past_first: list[bool] = []  # for each open set of alternatives

    def read(file: str, channel: str, start: str | None, duration: str, word: str, confidence: str | None) -> None:
        if word == "<ALT_BEGIN>":
            past_first.append(False)
        elif word in ("<ALT>", "<ALT_END>"):
            if not past_first:
                raise InputError(f"{word} follows no <ALT_BEGIN>")
            past_first[-1:] = [True] if word == "<ALT>" else []
        elif start is not None and not any(past_first) and not (past_first and word == "@"):
            end = round(float(start) + float(duration), 6)
            sure = None if confidence == "NA" else confidence
            files[file].append((channel.lower(), make_word(word, start, end, sure)))

    _parse(text, name, CTM, "file, channel, start, duration and a word", read)
    if past_first:
        raise InputError(f"{name}: an <ALT_BEGIN> has no <ALT_END>.")
    return Transcribed([assemble(file, punctuated(_by_channel(words)), options) for file, words in files.items()])


def _by_channel(words: list[tuple[str, Word]]) -> list[Word]:
    numbers = _channels(channel for channel, _ in words)
    for channel, word in words:
        word.channel = numbers[channel]
    return sorted((word for _, word in words), key=lambda word: (word.channel, word.start))
