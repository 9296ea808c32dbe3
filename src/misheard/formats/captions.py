"""SRT and WebVTT. A cue's times are not its words' times, so they are left out."""

import html
import re

from misheard.errors import InputError
from misheard.formats.faults import quote
from misheard.formats.speech import Segment, dialogue

_MARKUP = re.compile(r"</?(?:[biu]|font\b[^<>]*)>|\{\\[^{}]*\}", re.IGNORECASE)
_VOICE = re.compile(r"<v(?:\.[\w.-]+)?\s+([^<>]+)>")
_CUE_TAG = re.compile(r"<[^<>]*>")


def read_srt(text: str, name: str) -> list[Segment]:
    import srt

    try:
        cues = [cue.content for cue in srt.parse(text)]
    except srt.SRTParseError as error:
        number = text.count("\n", 0, error.expected_start) + 1
        raise InputError(f"{name}, line {number}: not an SRT cue: {quote(error.unmatched_content.strip())}.") from None
    except (ValueError, OverflowError) as error:
        raise InputError(f"{name}: a cue's time cannot be read ({error}).") from None
    for cue in cues:
        if broken := re.search(r"(?m)^(.*-->.*|\d+\n\d\d:\d\d:[\d,: -]*)$", cue):
            raise _bad_timing(text, name, broken[0])
    return dialogue(line for cue in cues for line in _MARKUP.sub("", cue).split("\n"))


def read_webvtt(text: str, name: str) -> list[Segment]:
    import webvtt

    try:
        cues = webvtt.from_string(text).captions
    except (webvtt.errors.MalformedFileError, webvtt.errors.MalformedCaptionError) as error:
        raise InputError(f"{name} is not valid WebVTT ({error}).") from None
    # The library passes over a cue that it cannot read, words and all.
    for line in text.split("\n"):
        if "-->" in line and not webvtt.vtt.WebVTTCueBlock.CUE_TIMINGS_PATTERN.match(line):
            raise _bad_timing(text, name, line)
    segments = []
    for cue in cues:
        unvoiced, *voiced = _VOICE.split(cue.raw_text)
        for speaker, said in ((None, unvoiced), *zip(voiced[::2], voiced[1::2], strict=True)):
            if words := html.unescape(_CUE_TAG.sub("", said)).split():
                segments.append(Segment(" ".join(words), speaker=speaker and speaker.strip()))
    return segments if any(part.speaker for part in segments) else dialogue(part.text for part in segments)


def _bad_timing(text: str, name: str, line: str) -> InputError:
    number = text.count("\n", 0, text.rfind(line)) + 1
    return InputError(f"{name}, line {number}: a cue's times are malformed or cut short: {quote(line)}.")
