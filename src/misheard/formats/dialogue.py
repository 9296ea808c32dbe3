"""Conversations as text: a line that opens with a role and a colon ("Agent: …") opens a turn."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from misheard.formats.segments import END_OF_TURN, ROLES, Segment, role_of
from misheard.records import Conversation, Turn

CLOCK = r"[\[(]?\d\d?:\d\d(?::\d\d)?(?:\.\d+)?[\])]?"
_LABEL = re.compile(rf"\s*(?:{CLOCK} *)?\[?({'|'.join(ROLES)})\]?(?: {CLOCK})? ?:", re.IGNORECASE | re.ASCII)
_WITHIN_LINE = re.compile(rf" (?=(?:{'|'.join(f'{role.title()}|{role.upper()}' for role in ROLES)}): )")
KEYED = re.compile(r" *(?:User's Keypad Entry|DTMF): *")  # how Vapi and Pipecat write key presses
_ALSO_WORDS = ("ai", "operator")  # "AI: a short history" is a sentence


def split_role(line: str) -> tuple[str, str] | None:
    """The role that opens a line, as it is written, and the rest of the line."""
    match = _LABEL.match(line)
    return (match[1], line[match.end() :]) if match else None


def is_dialogue(text: str | None) -> bool:
    if not text or ":" not in text or not (match := _LABEL.match(text)):
        return False
    return match[1].casefold() not in _ALSO_WORDS or len(_lines(text)) > 1


def _lines(text: str) -> list[str]:
    """A spreadsheet or a database may have put a whole call on one line."""
    lines = text.strip().splitlines()
    return _WITHIN_LINE.split(lines[0]) if len(lines) == 1 and _LABEL.match(text) else lines


def dialogue(text: str) -> list[Segment]:
    """A line with no role goes on with the turn before it."""
    segments, speaker = [], None
    spellings: dict[str, str] = {}  # "Caller" and "caller" are one voice
    for line in _lines(text):
        if labelled := split_role(line):
            name, line = labelled
            speaker = spellings.setdefault(role_of(name) or name, name)
            segments.append(END_OF_TURN)
        if labelled and (keyed := KEYED.match(line)):
            segments.append(Segment(line[keyed.end() :].strip(), speaker=speaker, medium="keypad", ends_turn=True))
        else:
            segments.append(Segment(line.strip(), speaker=speaker))
    return segments


def placed_lines(text: str) -> Iterator[tuple[Segment, int, int]]:
    """Each line's words, with where in the text the line starts and ends. The words stand at its end."""
    end = 0
    for line, segment in zip(_lines(text), (one for one in dialogue(text) if one is not END_OF_TURN), strict=True):
        start = text.index(line, end)
        end = start + len(line.rstrip())
        yield segment, start, end


def as_lines(conversation: Conversation) -> str:
    """What both sides said or keyed, as text that reads back as the same turns."""
    return "\n".join(
        f"{turn.role.title()}: {'DTMF: ' if turn.medium == 'keypad' else ''}{' '.join(turn.text.splitlines())}"
        for turn in conversation.turns
        if _has_line(turn)
    )


def _has_line(turn: Turn) -> bool:
    return bool(turn.text) and turn.medium != "text"


def reworded(call: Conversation, lines: Sequence[Turn]) -> Conversation:
    """A call with the turns that its lines have now. Its times, tool calls and text messages keep their places."""
    shown = [n for n, turn in enumerate(call.turns) if _has_line(turn)]
    successors = {shown[old]: new for old, new in _pair_turns([call.turns[n] for n in shown], lines)}
    turns: list[Turn] = []
    done = 0
    for n, turn in enumerate(call.turns):
        if (new := successors.get(n)) is not None:
            turns += [*lines[done:new], replace(turn, text=lines[new].text, medium=lines[new].medium)]
            done = new + 1
        elif not _has_line(turn):
            turns.append(turn)
        elif turn.tools:
            turns.append(replace(turn, text=""))
    return replace(call, turns=(*turns, *lines[done:]))


def _pair_turns(old: Sequence[Turn], new: Sequence[Turn]) -> list[tuple[int, int]]:
    """The positions of the turns that are the same, and between those, of the turns that have the same role."""
    from rapidfuzz.distance import Indel

    pairs = []
    done = new_done = 0
    for same in Indel.editops(*([(turn.role, turn.text) for turn in side] for side in (old, new))).as_matching_blocks():
        roles = ([turn.role for turn in side] for side in (old[done : same.a], new[new_done : same.b]))
        for block in Indel.editops(*roles).as_matching_blocks():
            pairs += [(done + block.a + n, new_done + block.b + n) for n in range(block.size)]
        pairs += [(same.a + n, same.b + n) for n in range(same.size)]
        done, new_done = same.a + same.size, same.b + same.size
    return pairs
