"""From a reader's segments to one transcript: whose speech counts, in what order, and where turns end.

Where speakers bear the names of roles, the text is the caller's speech alone, so that an agent's read-back never passes
a slot, and both sides are kept as a conversation.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from msgspec.structs import replace

from misheard.formats.channels import doubled_channels, interleave
from misheard.formats.faults import quote_all
from misheard.formats.options import ReadOptions
from misheard.formats.segments import END_OF_TURN, EVERYONE, Segment, role_of, wants_caller
from misheard.records import Conversation, Transcript, Turn, Word
from misheard.text.alternatives import alternatives_to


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
        doubled = doubled_channels([part for part in kept if not (is_call and _is_agents(part))])
        kept = interleave([part for part in kept if part.channel not in doubled])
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
