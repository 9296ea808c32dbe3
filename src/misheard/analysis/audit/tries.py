"""What a value went through: the caller's tries at it, and the replies to its read-backs."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from msgspec.structs import replace

from misheard.analysis.audit.dialogue import Dialogue, Held
from misheard.analysis.audit.fields import Argument
from misheard.analysis.audit.matching import IN_PARTS, adds_to, is_reading_of, is_written_in, likeness, parts_of
from misheard.analysis.audit.recall import REACH
from misheard.dialogue.prompts import Prompt, echo_of, values_in
from misheard.slots import causes
from misheard.text.tokens import CALENDAR, COMMON, LETTER, NUMBER, WORD
from misheard.text.word_kinds import harmless_words
from misheard.values.dictation.pieces import groups
from misheard.values.types.base import SlotType
from misheard.verdicts import Cause

GROWN_UP = 2  # years before the call, from which a date is taken for a day of birth
_NO_NEW_WORDS = ("confirms", "rejects", "denies")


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
    return is_reading_of(argument, held, call.days if argument.kind.name == "date" else (), call.locale)


def first_of(held: Held) -> Held:
    return [*held.history()][-1]


def last_said(held: Held) -> int:
    """The last turn in which the caller gave any of a value."""
    return next(state.turn for state in held.history() if state.rule not in _NO_NEW_WORDS)


def tokens_in(values: Iterable[Held]) -> set[int]:
    """The positions of all the words that led to some values."""
    return {at for held in values for saying in held.sayings() for at in saying}


def after(earlier: Held, later: Held) -> Held:
    """A value with another as its history."""
    if later.earlier:
        return replace(later, earlier=after(earlier, later.earlier))
    return replace(later, earlier=earlier, rule="corrects")


def is_birthday(value: Any, call: Dialogue) -> bool:
    year = getattr(value, "year", None)
    return year is not None and (year < 100 or year < (call.days[0].year - GROWN_UP if call.days else 2020))


def is_change_of_mind(kind: SlotType[Any], state: Held, call: Dialogue) -> bool:
    """As after "That day is full". Nobody changes their mind about their birthday."""
    if kind.family != "quantity" or not state.earlier or state.earlier.value == state.value:
        return False
    prompt = call.prompt(state.turn)
    is_offered = prompt is not None and "offer" in prompt.requests
    is_offered = is_offered or call.clerk.speech.tokens[state.end].key == "?"  # by the caller: "Can we do the 9th?"
    return (state.rule == "changes" or is_offered or _gives_a_reason(state, call)) and not is_birthday(
        state.value, call
    )


def _gives_a_reason(state: Held, call: Dialogue) -> bool:
    """As in "Sorry, I have a meeting, say four": words of its own, and none that says that anything was wrong."""
    wording, prompt = call.locale.wording, call.prompt(state.turn)
    if call.answer(state.turn) == "no" or (prompt and not prompt.requests.isdisjoint(("again", "not found", "check"))):
        return False
    lead = call.clerk.speech.tokens[call.tokens_of(state.turn).start : state.start]
    faults = wording.corrections - wording.apologies
    words = {token.key for token in lead if token.roles & (WORD | NUMBER | CALENDAR) == WORD}
    return words.isdisjoint(faults) and not words <= harmless_words(call.locale)


def repair_of(argument: Argument, held: Held, call: Dialogue) -> Repair | None:
    """From the first try that was wrong, as the recognizer wrote it or as the agent said it back."""
    kind, locale, speech = argument.kind, call.locale, call.clerk.speech
    is_kept = is_reading(argument, held, call)
    tries = []
    for state in takewhile(lambda state: not is_change_of_mind(kind, state, call), held.history()):
        earlier = state.earlier
        if not earlier or state.rule in ("continues", "restarts") or speech.turn_of(earlier.start) >= state.turn:
            continue
        wrong = earlier if state.rule not in _NO_NEW_WORDS else None
        if wrong and adds_to(kind, earlier.value, state.value, locale):
            wrong = _misread_back(kind, state, call)
            if wrong and kind.name in IN_PARTS and _is_another_part(argument, held, wrong):
                continue
        # A first name is not repaired along with the surname.
        if wrong and wrong.value != held.value and not (is_kept and is_reading(argument, wrong, call)):
            tries.append((wrong.value, speech.turn_of(earlier.start), state.turn))
    if not tries:
        return None
    first, start, _ = tries[-1]
    right, written = str(held.value), str(first)
    cause, is_near = causes.explain(kind, right, written, groups(held.grouped))
    if kind.comes_in_pieces and kind.has_digits and right.startswith(written) and len(right) > len(written) + 1:
        cause = "cut_off"
    return Repair(first, cause, is_near, start, tries[0][2])


def _is_another_part(argument: Argument, whole: Held, misread: Held) -> bool:
    """Whether the agent's slip was in a word of a name that the argument does not hold."""
    kind = argument.kind
    nearest = max(str(whole.value).split(), key=lambda word: likeness(kind, word, misread.value))
    return " " not in str(misread.value) and likeness(kind, nearest, argument) < 100


def _misread_back(kind: SlotType[Any], held: Held, call: Dialogue) -> Held | None:
    """What the agent had said in place of a value that the caller then gave again."""
    turn = held.turn
    prompt = call.prompt(turn)
    echo = prompt and echo_of(kind, held, prompt, True)
    if not (prompt and echo) or echo.is_exact or not echo.is_checked or "offer" in prompt.requests:
        return None
    named = max((value for value, _ in values_in(kind, prompt)), key=lambda one: likeness(kind, one.value, held.value))
    return None if call.answer(turn) == "yes" or adds_to(kind, held.value, named.value, call.locale) else named


def verdict_on(argument: Argument, held: Held, line: int, call: Dialogue) -> ReadBackReply | None:
    """The caller's last yes or no to a read-back of their own value, whole or in part: "Ending in 0136?"."""
    kind = argument.kind
    for turn in reversed(range(last_said(held) + 1, call.turns_before(line))[:REACH]):
        prompt = call.prompt(turn)
        if prompt is None or not _may_read_back(prompt, argument):
            continue
        if not values_in(kind, prompt):
            continue
        echo = echo_of(kind, _named_in(prompt, argument, call) or held, prompt, True)
        if echo and echo.is_exact and echo.is_checked and (answer := call.answer(turn)):
            return ReadBackReply(turn, answer, True, echo.is_alone)
    return None


def last_reply(argument: Argument, held: Held | None, line: int, call: Dialogue) -> ReadBackReply | None:
    """To the last read-back of an argument or, if there was none, to its last mention. `held` took its place."""
    mention = None
    states = {state.turn: state for state in held.history() if state.rule in ("confirms", "rejects")} if held else {}
    for turn in call.recalled(line, argument):
        state, prompt, said = states.get(turn), call.prompt(turn), call.clerk.speech.turns[turn].prompt
        if not (prompt and said):
            continue
        if state and is_reading(argument, state, call):
            return ReadBackReply(turn, call.answer(turn), True, True)
        same = _named_in(prompt, argument, call)
        if same or is_written_in(argument, said):
            echo = same and echo_of(argument.kind, same, prompt, True)
            reply = ReadBackReply(turn, call.answer(turn), bool(echo and echo.is_checked), bool(echo and echo.is_alone))
            if reply.is_checked:
                return reply
            mention = mention or reply
    return mention


def _may_read_back(prompt: Prompt, argument: Argument) -> bool:
    """Any words can be read as a name, so those of this one are looked for first."""
    if prompt.topics and not prompt.asks_a_check:
        return False
    if argument.kind.name not in IN_PARTS or (prompt.asks_a_check and not _is_a_plain_name(argument)):
        return True
    keys, spells = _words_of(prompt)
    return spells or not keys.isdisjoint(parts_of(str(argument), prompt.locale))


@lru_cache(maxsize=4096)
def _words_of(prompt: Prompt) -> tuple[frozenset[str], bool]:
    """And whether any is a letter."""
    tokens = prompt.tokens
    return frozenset([token.key for token in tokens]), LETTER in [token.roles & (LETTER | COMMON) for token in tokens]


def _is_a_plain_name(argument: Argument) -> bool:
    """Whether it has one way of being written, unlike an address or a name with accents."""
    return argument.kind.name == "name" and argument.text.isascii()


def _named_in(prompt: Prompt, argument: Argument, call: Dialogue) -> Held | None:
    named = (value for value, _ in values_in(argument.kind, prompt))
    return next((value for value in named if value.strength and is_reading(argument, value, call)), None)
