"""From a reader's segments to one transcript: whose speech counts, in what order, and where turns end.

Where speakers bear the names of roles, the text is the caller's speech alone, so that an agent's read-back never passes
a slot, and both sides are kept as a conversation.
Channels count from 0, whatever the vendor counts from.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from misheard.formats.faults import quote_all
from misheard.formats.options import ReadOptions
from misheard.records import Conversation, Recording, ToolCall, Transcript, Turn, Word
from misheard.text.alternatives import alternatives_to

EVERYONE = "all"
ROLES = {
    **dict.fromkeys(("caller", "user", "customer", "client", "human"), "caller"),
    **dict.fromkeys(("agent", "assistant", "bot", "ai", "operator", "transfer_target"), "agent"),
}
SAME_SPEECH = 0.8  # the share of words that two channels have in common when they carry one signal
PAUSE_SECONDS = 1.0  # another channel's speech may be put in a pause this long


class Segment(Struct, gc=False):
    """A stretch of one voice."""

    text: str
    words: list[Word] = []
    speaker: str | None = None
    channel: int | None = None
    start: float | None = None
    raw_text: str | None = None
    raw_words: list[Word] = []
    ends_turn: bool = False
    end: float | None = None
    medium: Literal["speech", "keypad", "text"] = "speech"
    tools: tuple[ToolCall, ...] = ()
    alternatives: Sequence[str] = ()


class Transcribed(Struct, frozen=True):
    """What a reader gives when the format, not a header, says what the words are."""

    transcripts: list[Transcript]
    by_file_name: bool = False  # one recording, which has no id but its file's name
    recordings: list[Recording] | None = None  # where references hold more than their text


def as_reference(transcript: Transcript, options: ReadOptions) -> Recording:
    call, voices = transcript.conversation, transcript.voices if wants_everyone(options) else None
    called_at = call.called_at if call else None
    return Recording(transcript.id, transcript.text, conversation=call, called_at=called_at, voices=voices)


END_OF_TURN = Segment("", ends_turn=True)


def number(value: Any, per_unit: int = 1) -> float | None:
    """A vendor's number, which may be absent or a string, in whole units: `number(ms, 1000)` is seconds."""
    return None if value is None or value == "" else float(value) / per_unit


def label(speaker: Any) -> str | None:
    """A speaker's label as text, or None for the vendors' ways of saying that they do not know."""
    return None if speaker in (None, "", "UU", "Unknown", "UNKNOWN") else str(speaker)


def _index(channel: Any) -> int | None:
    return None if channel is None else int(channel)


def make_word(
    text: str, start: Any, end: Any, confidence: Any = None, speaker: Any = None, channel: int | None = None
) -> Word:
    return Word(text.strip(), number(start), number(end), number(confidence), label(speaker), _index(channel))


def with_alternatives(segments: list[Segment], others: Iterable[str | None]) -> list[Segment]:
    """The recognizer's other guesses at a text are of use only where it is one voice's."""
    if len(segments) == 1:
        segments[0].alternatives = list(filter(None, others))
    return segments


def spoken(
    text: str, words: list[Word], speaker: Any = None, channel: int | None = None, start: Any = None
) -> list[Segment]:
    """A text with its words, split where the voice changes. Words with no voice of their own take the one given."""
    channel = _index(channel)
    for word in words:
        word.speaker = word.speaker or label(speaker)
        word.channel = channel if word.channel is None else word.channel
    words = [word for word in words if word.word]
    if not words:
        return [Segment(text.strip(), [], label(speaker), channel, number(start))]
    segments = punctuated(words)
    if len(segments) == 1 and text.strip():
        segments[0].text = text.strip()
    return segments


def punctuated(items: Iterable[Word | str]) -> list[Segment]:
    """Segments from words, where a plain string is punctuation that follows the word before it."""
    pieces: list[tuple[Word, str]] = []
    for item in items:
        if isinstance(item, Word):
            pieces.append((item, item.word))
        elif pieces:
            pieces[-1] = pieces[-1][0], pieces[-1][1] + item.strip()
    segments = []
    for (speaker, channel), run in groupby(pieces, lambda piece: (piece[0].speaker, piece[0].channel)):
        words, written = zip(*run, strict=True)
        segments.append(Segment(" ".join(written), list(words), speaker, channel, words[0].start))
    return segments


def role_of(speaker: str | None) -> str | None:
    return ROLES.get(speaker.casefold()) if speaker else None


def wants_caller(options: ReadOptions) -> bool:
    return options.speaker is None or role_of(str(options.speaker)) == "caller"


def wants_everyone(options: ReadOptions) -> bool:
    return str(options.speaker).casefold() == EVERYONE


def assemble(name: str, segments: Iterable[Segment], options: ReadOptions) -> Transcript:
    """The chosen voices as one transcript. It has failed if the speaker or channel asked for is not there."""
    kept, is_call = list(segments), False
    for kind, wanted in (("channel", options.channel), ("speaker", options.speaker)):
        present = list(dict.fromkeys(str(voice) for part in kept if (voice := getattr(part, kind)) is not None))
        chosen = _choose(present, None if wanted is None else str(wanted).casefold())
        if chosen is None:
            continue
        if not chosen and wanted is not None:
            return Transcript(name, error=f"it has no {kind} {wanted}, only {quote_all(present)}")
        if is_call := kind == "speaker" and wants_caller(options):
            chosen |= {voice for voice in present if role_of(voice) == "agent"}
        kept = [part for part in kept if part is END_OF_TURN or str(getattr(part, kind)) in chosen]
    if len({part.channel for part in kept} - {None}) > 1:
        echoes = _echoes([part for part in kept if not (is_call and _is_agents(part))])
        kept = _interleave([part for part in kept if part.channel not in echoes])
    turns = _turns(kept)
    heard = [turn for turn in turns if turn[0].medium == "speech" and not (is_call and _is_agents(turn[0]))]
    transcript = _join(name, heard)
    transcript.conversation = _conversation(turns) if is_call else None
    return transcript


def converse(segments: Iterable[Segment]) -> Conversation:
    """Both sides of a log, in which every segment has a role, without the cost of a transcript."""
    return _conversation(_turns(segments))


def narrow(transcript: Transcript, options: ReadOptions) -> Transcript:
    """The chosen voices of a row's transcript, if its words name theirs."""
    words = transcript.words or []
    if not any(word.speaker or word.channel is not None for word in words):
        return transcript
    chosen = assemble(transcript.id, _word_by_word(transcript, words), options)
    return transcript if len(chosen.words or ()) == len(words) else with_speech(transcript, chosen)


def with_speech(transcript: Transcript, chosen: Transcript) -> Transcript:
    """A row's transcript, with the speech of another in place of its own."""
    voices = {(word.speaker, word.channel) for word in chosen.words or ()}
    raw = chosen.raw_words or [word for word in transcript.raw_words or () if (word.speaker, word.channel) in voices]
    return replace(
        transcript,
        text=chosen.text,
        words=chosen.words,
        turns=chosen.turns,
        alternatives=transcript.alternatives if chosen.text == transcript.text else chosen.alternatives,
        raw_text=chosen.raw_text or " ".join(word.word for word in raw) or None,
        raw_words=raw or None,
        error=transcript.error or chosen.error,
        conversation=chosen.conversation,
    )


def _word_by_word(transcript: Transcript, words: list[Word]) -> Iterator[Segment]:
    texts = transcript.turns or [transcript.text]
    ends = set(accumulate(len(text.split()) for text in texts))
    written = [token for text in texts for token in text.split()]
    if len(written) != len(words):
        written = [word.word.strip() for word in words]
    for position, (word, text) in enumerate(zip(words, written, strict=True), 1):
        yield Segment(text, [word], word.speaker, word.channel, word.start)
        if position in ends and transcript.turns:
            yield END_OF_TURN


def _choose(present: list[str], wanted: str | None) -> set[str] | None:
    """The labels to keep, or None to keep everything."""
    roles = {voice: role_of(voice) for voice in present}
    if not present or wanted == EVERYONE:
        return None
    if wanted is not None:
        named = {voice for voice in present if voice.casefold() == wanted}
        return named or {voice for voice in present if roles[voice] == wanted}
    if not any(roles.values()):
        return None
    role = "caller" if "caller" in roles.values() else None
    return {voice for voice in present if roles[voice] == role}


def _echoes(segments: list[Segment]) -> set[int]:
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


def _interleave(segments: list[Segment]) -> list[Segment]:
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


def _is_agents(part: Segment) -> bool:
    return role_of(part.speaker) == "agent"


def _turns(segments: Iterable[Segment]) -> list[list[Segment]]:
    """A turn ends where its reader says so, and where the other party speaks."""
    turns: list[list[Segment]] = [[]]
    for part in segments:
        if part is not END_OF_TURN:
            if turns[-1] and _is_agents(turns[-1][-1]) != _is_agents(part):
                turns.append([])
            turns[-1].append(part)
        if part.ends_turn:
            turns.append([])
    return [turn for turn in turns if turn]


def _text(turn: list[Segment]) -> str:
    return turn[0].text if len(turn) == 1 else " ".join([part.text for part in turn if part.text])


def _conversation(turns: list[list[Segment]]) -> Conversation:
    kept = []
    for turn in turns:
        first, last, text = turn[0], turn[-1], _text(turn)
        if text or last.tools:
            end = last.words[-1].end if last.end is None and last.words else last.end
            kept.append(
                Turn("agent" if _is_agents(first) else "caller", text, first.medium, first.start, end, last.tools)
            )
    return Conversation(tuple(kept))


def _join(name: str, turns: list[list[Segment]]) -> Transcript:
    texts = [text for text in map(_text, turns) if text]
    segments = [part for turn in turns for part in turn]
    transcript = Transcript(name, " ".join(texts), turns=texts if len(texts) > 1 else None)
    if any(part.words or part.speaker or part.channel is not None for part in segments):
        transcript.words = [word for part in segments for word in _words(part)]
    transcript.alternatives = alternatives_to([(part.text, part.alternatives) for part in segments])
    if any(part.raw_text for part in segments):
        transcript.raw_text = " ".join(part.raw_text or part.text for part in segments if part.text)
        transcript.raw_words = [word for part in segments for word in part.raw_words or part.words] or None
    return transcript


def _words(part: Segment) -> list[Word]:
    """Untimed words stand in where a vendor gives none, so that the voice is still known."""
    return part.words or [Word(word, speaker=part.speaker, channel=part.channel) for word in part.text.split()]
