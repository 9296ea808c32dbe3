"""Google Speech-to-Text v1 and v2, from REST or a client library. Zero is never written out; channels count from 1."""

from collections.abc import Iterator
from typing import Any

from misheard.formats.segments import Segment, make_word, spoken, with_alternatives
from misheard.formats.vendors.base import Format, Message, VendorError, check_success, dig, first_of
from misheard.records import Word


def _field(message: Message, *names: str) -> Any:
    """REST writes `startTime` where the Python client writes `start_time`."""
    camel = (name.split("_")[0] + name.title().partition("_")[2].replace("_", "") for name in names)
    return first_of(message, *camel, *names)


def _seconds(duration: Any) -> float:
    if isinstance(duration, dict):
        return int(duration.get("seconds", 0)) + int(duration.get("nanos", 0)) / 1e9
    return float(str(duration or 0).removesuffix("s"))


def _word(item: Message) -> Word:
    start, end = _field(item, "start_time", "start_offset"), _field(item, "end_time", "end_offset")
    if start is not None or end is not None:
        start, end = _seconds(start), _seconds(end)
    speaker = _field(item, "speaker_label") or _field(item, "speaker_tag") or None
    return make_word(item["word"], start, end, item.get("confidence") or None, speaker)


def _results(results: list[Message]) -> Iterator[Segment]:
    read = []
    for result in results:
        if alternatives := result.get("alternatives"):
            best, *rest = alternatives
            channel = _field(result, "channel_tag")
            words = [_word(item) for item in best.get("words") or ()]
            others = [other.get("transcript") for other in rest]
            read.append((best.get("transcript", ""), words, channel - 1 if channel else None, others))
    # With diarization, v1's last result says every word again, this time with its speaker.
    if len(read) > 1 and read[0][1] and [w.start for w in read[-1][1][:1]] == [read[0][1][0].start]:
        _, words, channel, _ = read[-1]
        if words[0].speaker and channel in (None, read[0][2]):
            read = [("", words, channel, [])]
    for text, words, channel, others in read:
        yield from with_alternatives(spoken(text, words, channel=channel), others)


def _reply(reply: Message) -> Iterator[Segment]:
    if "name" in reply and "response" not in reply and "results" not in reply:
        raise VendorError("the operation has not finished")
    results = reply.get("response", reply).get("results") or []
    if isinstance(results, dict):
        if len(results) > 1:
            raise ValueError("it holds several audio files; save each result to a file of its own")
        [file] = results.values()
        check_success(file)
        transcript = dig(_field(file, "inline_result"), "transcript") or file["transcript"]
        results = transcript.get("results") or []
    return _results(results)


def _live(messages: list[Message]) -> Iterator[Segment]:
    return _results([result for m in messages for result in m.get("results") or () if _field(result, "is_final")])


def _is_live(message: Message) -> bool:
    result = dig(message, "results", 0)
    return isinstance(result, dict) and _field(result, "is_final", "stability") is not None


def _is_reply(reply: Message) -> bool:
    result = dig(reply, "results", 0)
    holders = [holder for holder in (reply, reply.get("metadata")) if isinstance(holder, dict)]
    return (
        (isinstance(result, dict) and "type" not in result and "alternatives" in result)
        or any(_field(holder, "total_billed_time", "total_billed_duration") is not None for holder in holders)
        or any("google.cloud.speech" in str(dig(reply, key, "@type")) for key in ("response", "metadata"))
        or ("done" in reply and dig(reply, "response", "results") is not None)
    )


FORMATS = [Format("Google live", _is_live, _live, live=True), Format("Google", _is_reply, _reply)]
