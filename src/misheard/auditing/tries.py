"""What a value went through: the caller's tries at it, and the replies to its read-backs."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any, NamedTuple

from msgspec.structs import replace

from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.fields import Argument
from misheard.auditing.matching import IN_PARTS, is_reading_of, is_same, is_written_in
from misheard.auditing.recall import CHUNK
from misheard.dialogue.echoes import as_echo, values_in
from misheard.dialogue.rules import ANSWERS
from misheard.dialogue.threads import Thread
from misheard.language.tables import fold
from misheard.slots import causes
from misheard.values.candidates import WEAK
from misheard.values.dictation.pieces import groups
from misheard.values.spelling.words import letters_of
from misheard.verdicts import Cause

GROWN_UP = 2  # years before the call, from which a date is taken for a day of birth


class Repair(NamedTuple):
    """A value that the caller had to give or mend again."""

    first: Any  # what stood in its place
    cause: Cause
    is_near: bool
    start: int  # the turn of the first try
    end: int  # and that of the mending


class ReadBackReply(NamedTuple):
    """The caller's answer to words of the agent's that named a value."""

    turn: int
    answer: str  # "yes", "no" or nothing
    is_checked: bool  # it was asked whether the value is right
    is_alone: bool  # and of no other value


def is_reading(argument: Argument, held: Held, call: Dialogue) -> bool:
    return is_reading_of(argument, held, call.days, call.locale)


def first_of(held: Held) -> Held:
    return Thread(held).events[0]


def last_said(held: Held) -> int:
    """The last turn in which the caller gave any of a value."""
    return Thread(held).last_said.turn


def on_its_own(held: Held) -> Held:
    """A value as it was last said, without all that led to it."""
    return replace(Thread(held).last_said, earlier=None)


def tokens_in(values: Iterable[Held]) -> set[int]:
    """The positions of all the words that led to some values."""
    return {at for held in values for saying in held.sayings() for at in saying}


def is_birthday(value: Any, call: Dialogue) -> bool:
    year = getattr(value, "year", None)
    return year is not None and (year < 100 or year < (call.days[0].year - GROWN_UP if call.days else 2020))


def repair_of(argument: Argument, held: Held, call: Dialogue) -> Repair | None:
    """From the first try that was wrong. A first name is not repaired along with the surname."""
    kind, is_kept = argument.kind, is_reading(argument, held, call)
    repairs = [one for one in Thread(held).repairs if not (is_kept and _left_alone(argument, held, one.mistaken, call))]
    if kind.family == "quantity":  # the 30 of "12:30" was no try at a count
        repairs = [one for one in repairs if one.wrong_try.strength > WEAK or one.was_misread]
    if not repairs:
        return None
    first, right, written = repairs[0], str(held.value), str(repairs[0].mistaken)
    cause, is_near = causes.explain(kind, right, written, groups(held.grouped))
    if kind.comes_in_pieces and kind.has_digits and right.startswith(written) and len(right) > len(written) + 1:
        cause = "cut_off"
    start = call.clerk.speech.turn_of(first.wrong_try.start)
    return Repair(first.mistaken, cause, is_near, start, repairs[-1].mending.turn)


def _left_alone(argument: Argument, whole: Held, mistaken: Any, call: Dialogue) -> bool:
    """Whether a mistake lay outside the part of a value that the argument holds."""
    kind = argument.kind
    if kind.name in IN_PARTS and " " not in mistaken:  # the agent spelled one word back
        nearest = max(whole.value.split(), key=lambda word: kind.likeness(word, mistaken))
        return kind.likeness(nearest, argument) < 100 or is_same(argument, mistaken, (), call.locale)
    return is_reading(argument, Held(0, 0, mistaken), call)


def verdict_on(argument: Argument, held: Held, line: int, call: Dialogue) -> ReadBackReply | None:
    """The caller's last yes or no to a read-back of their own value."""
    thread = Thread(held)
    if thread.confirmed or thread.rejected:
        turn = next((event.turn for event in held.history() if event.rule in ANSWERS), held.turn)
        return (
            ReadBackReply(turn, "no" if thread.rejected else "yes", True, True)
            if turn > last_said(held) or thread.confirmed
            else None
        )
    # The agent may have said more than the caller did: "March 3rd?" after "tomorrow".
    reply = last_check(argument, line, call, last_said(held)) if argument.kind.family == "quantity" else None
    return reply if reply and reply.answer else None


def last_check(argument: Argument, line: int, call: Dialogue, after: int = -1) -> ReadBackReply | None:
    """To the last read-back of an argument, if one came `after` a turn."""
    for turn in takewhile(lambda turn: turn > after, call.recalled(line, argument)):
        if (same := _named_before(turn, argument, call)) and (reply := _if_checked(same, turn, argument, call)):
            return reply
    return None


def last_reply(argument: Argument, held: Held | None, line: int, call: Dialogue) -> ReadBackReply | None:
    """To the last read-back of an argument or, if there was none, to its last mention. `held` took its place."""
    mention = None
    answered = {event.turn: event for event in held.history() if event.rule in ANSWERS} if held else {}
    for turn in call.recalled(line, argument):
        if not (said := call.clerk.speech.turns[turn].prompt):
            continue
        if (event := answered.get(turn)) and is_reading(argument, event, call):
            return ReadBackReply(turn, "yes" if event.rule == "confirms" else "no", True, True)
        if (same := _named_before(turn, argument, call)) and (reply := _if_checked(same, turn, argument, call)):
            return reply
        if mention is None and (same or is_written_in(argument, said)):
            mention = turn, same.value if same else next(iter(argument.values), None)
    if mention is None:
        return None
    turn, value = mention
    return ReadBackReply(
        turn, "" if value is None else call.clerk.answer(argument.kind, value, turn).says, False, False
    )


def _if_checked(named: Held, turn: int, argument: Argument, call: Dialogue) -> ReadBackReply | None:
    prompt = call.prompt(turn)
    if not (prompt and (echo := as_echo(named, prompt)).is_checked):
        return None
    return ReadBackReply(turn, call.clerk.answer(argument.kind, named.value, turn).says, True, echo.is_alone)


def _may_name(said: str, argument: Argument) -> bool:
    """Any words may be a term, so those that lack most of its own are not read."""
    if not argument.kind.is_unmarked:
        return True
    words, letters = CHUNK.findall(fold(argument.text)), letters_of(said)
    return sum([len(word) if word in letters else -len(word) for word in words]) >= 0


def _named_before(turn: int, argument: Argument, call: Dialogue) -> Held | None:
    """The argument, in the agent's words before a turn."""
    said = call.clerk.speech.turns[turn].prompt
    prompt = call.prompt(turn) if said and _may_name(said, argument) else None
    named = [value for value in values_in(argument.kind, prompt) if value.strength] if prompt else []
    named.sort(key=lambda value: -len(str(value.value)))
    return next((value for value in named if is_reading(argument, value, call)), None)
