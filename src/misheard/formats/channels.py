"""The segments of several channels, as one stream of speech."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from misheard.formats.segments import Segment

SAME_SPEECH = 0.8  # the share of words that two channels have in common when they carry one signal
PAUSE_SECONDS = 1.0  # another channel's speech may be put in a pause this long


def doubled_channels(segments: list[Segment]) -> set[int]:
    """Each channel that says what an earlier one says, at the same time."""
    channels: dict[int, list[Segment]] = defaultdict(list)
    for part in segments:
        if part.channel is not None and part.text:
            channels[part.channel].append(part)
    order = sorted(channels)
    return {b for n, b in enumerate(order) if any(_same_speech(channels[a], channels[b]) for a in order[:n])}


def _same_speech(*pair: list[Segment]) -> bool:
    from rapidfuzz.distance import Indel

    starts = [[time for part in side for time in _times(part)] for side in pair]
    if all(starts) and max(map(min, starts)) > min(map(max, starts)):
        return False  # one after the other: a read-back
    first, second = (re.findall(r"\w+", " ".join(part.text for part in side).casefold()) for side in pair)
    return Indel.normalized_similarity(first, second, score_cutoff=SAME_SPEECH) > 0


def _times(part: Segment) -> list[float]:
    return [time for word in part.words for time in (word.start, word.end) if time is not None]


def interleave(segments: list[Segment]) -> list[Segment]:
    """Channels in the order of time. What has no time stays behind the segment before it."""
    timed, clock = [], 0.0
    for part in (piece for segment in segments for piece in _split_at_pauses(segment)):
        clock = clock if part.start is None else part.start
        timed.append((clock, part))
    return [part for _, part in sorted(timed, key=lambda entry: entry[0])]


def _split_at_pauses(part: Segment) -> Iterator[Segment]:
    written = part.text.split()
    if not part.words or part.raw_text or len(written) != len(part.words):
        yield part
        return
    gaps = ((after.start or 0) - (before.end or after.start or 0) for before, after in pairwise(part.words))
    cuts = [0, *(n for n, gap in enumerate(gaps, 1) if gap >= PAUSE_SECONDS), len(written)]
    for first, last in pairwise(cuts):
        yield replace(
            part,
            text=" ".join(written[first:last]),
            words=part.words[first:last],
            start=part.words[first].start,
            alternatives=part.alternatives if len(cuts) == 2 else (),
            ends_turn=part.ends_turn and last == len(written),
        )
