"""A recognizer's transcript as the start of a reference."""

from bisect import bisect_right
from itertools import accumulate, pairwise

from msgspec.structs import replace
from rapidfuzz.distance import Levenshtein

from misheard.formats.conversations import as_conversation
from misheard.formats.dialogue import as_lines
from misheard.records import Conversation, Transcript


def draft_from(transcript: Transcript, reference: str | None = None) -> str:
    """Where only the reference is a conversation, the transcript's words go into the caller's lines."""
    if transcript.conversation:
        return as_lines(transcript.conversation)
    call = as_conversation(reference) if reference else None
    if not (call and transcript.text):
        return transcript.text
    if not call.spoken:
        return f"{reference}\nCaller: {transcript.text}"
    texts = iter(_share_out(transcript.text.split(), call.spoken))
    turns = (replace(turn, text=next(texts)) if turn.is_spoken_by_caller else turn for turn in call.turns)
    return as_lines(Conversation(tuple(turns)))


def _share_out(words: list[str], turns: list[str]) -> list[str]:
    """The words, cut where the turns end. They are aligned by letter, since "4471" may be written "44 71"."""
    said, written = list(map(_letters, turns)), list(map(_letters, words))
    blocks = Levenshtein.opcodes("".join(said), "".join(written))
    middles = [end - len(word) / 2 for word, end in zip(written, accumulate(map(len, written)), strict=True)]
    cuts = []
    for end in accumulate(map(len, said[:-1])):
        block = next((block for block in blocks if block.src_end >= end), None)
        letter = min(block.dest_start + end - block.src_start, block.dest_end) if block else 0
        cuts.append(bisect_right(middles, letter))
    return [" ".join(words[start:end]) for start, end in pairwise([0, *cuts, len(words)])]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()
