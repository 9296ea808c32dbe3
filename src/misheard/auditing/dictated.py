"""Where a code, a phone number, a name or the like came from.

It is the caller's if they gave it and did not replace it. An id that a tool gave is the tool's. Any other value may
come from a tool, the briefing or an offer only if the caller gave none for its field.
"""

import re

from msgspec.structs import replace
from rapidfuzz.fuzz import partial_ratio

from misheard.auditing.backing import Backing
from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.fields import Argument
from misheard.auditing.given import Given, Origin, Use
from misheard.auditing.matching import IN_PARTS, KEYS, has_each_word, is_a_slip, is_written_in, parts_of
from misheard.auditing.tries import (
    first_of,
    is_reading,
    last_check,
    last_reply,
    last_said,
    on_its_own,
    tokens_in,
    verdict_on,
)
from misheard.dialogue.threads import Thread
from misheard.text.tokens import COMMA, LETTER, Tokens
from misheard.values.candidates import CLEAR, FITTING, SET_ASIDE, WEAK
from misheard.values.spelling.words import letters_of
from misheard.values.types.base import ALIKE

SHORTEST_TYPED = 5  # characters of a code that is known by its very letters
SHORTEST_SEQUEL = 4  # characters that run on after a code, and are more than its lost ending
LONGEST_NAME = 4  # spaces
SOME_OF_A_TERM = 66  # percent


def origin_of_dictated(use: Use, given: Given, backing: Backing) -> Origin:
    argument, call = use.argument, given.call
    is_a_term = argument.kind.is_unmarked
    held = _tries_at_a_term(use, call) if is_a_term else given.held(use)
    match = given.match(use, held)
    own = _in_place_of(use, match, held, given) if match else _successor(use, held, given)
    if match and not own:
        match = _after_a_part(match, held, call) if argument.kind.name == "name" else match
        return Origin(match, "caller", verdict_on(argument, match, use.line, call))
    if not own and _is_in_words(use, held, call):
        return Origin(None, "caller", last_check(argument, use.line, call))
    is_replaced, source = own is not None, backing.source_of(use)
    own = own or _given_for_the_field(use, held, given)
    if source and own is None:
        return Origin(None, source, last_check(argument, use.line, call))
    reply = last_reply(argument, own, use.line, call)
    if own is None:
        is_unclear = not reply and (_needs_no_source(argument) or _is_pieced_together(use, call))
        return Origin(None, "offer" if reply else "unclear" if is_unclear else None, reply)
    is_like = argument.kind.likeness(argument, own.value) >= ALIKE
    if reply and reply.turn > last_said(own) and reply.answer != "no" and not is_replaced:
        is_mended = own.stance == "rejected" and reply.answer == "yes"  # in words that were not understood
        if source or is_mended or not is_like:
            return Origin(None, "offer", reply)
    if _is_its_ending(argument, own, source is not None):
        return Origin(None, source or "unclear", reply)
    if source and not _outranks_a_source(use, own, given, backing, is_replaced):
        return Origin(None, source, reply)
    if _runs_on(argument, own):  # what was heard is no value to show
        return Origin(None, "unclear", reply)
    return Origin(own, "unclear" if call.hides_values(use.line) and not is_like else None, reply)


def _after_a_part(name: Held, held: list[Held], call: Dialogue) -> Held:
    """Where the agent took a part of a name and went on, and the caller broke in to give all of it."""
    turn = first_of(name).turn
    parts = [one for one in held if one.turn == turn - 1 and one.strength >= CLEAR]
    part = next((one for one in parts if set(one.value.split()) < set(name.value.split())), None)
    prompt = part and call.prompt(turn)
    if not prompt or "name" in prompt.topics or not call.clerk.may_mend(turn):
        return name
    return replace(name, rule="corrects", earlier=part, mistaken=part and part.value)


def _tries_at_a_term(use: Use, call: Dialogue) -> list[Held]:
    """Any words may be a term, so only turns with something like it are read, and only if it was in any doubt."""
    wanted, speech = use.argument.text.lower(), call.clerk.speech
    said = {turn: call.turns[call.lines[turn]].text for turn in call.recent(use.line)}
    named = [turn for turn, text in said.items() if partial_ratio(wanted, text.lower(), score_cutoff=SOME_OF_A_TERM)]
    sequels = [turn + 1 for turn in named if turn + 1 in said]
    doubted = [turn for turn in {*named, *sequels} if call.clerk.may_mend(turn)]
    spelled = [turn for turn in said if _is_spelled(turn, call)] if len(named) < 2 else []
    if not (doubted or spelled) and any(is_written_in(use.argument, said[turn]) for turn in named):
        return []
    turns = sorted({*named, *doubted, *spelled, *(turn - 1 for turn in doubted if turn and speech.turns[turn].refused)})
    return call.follow(use.argument.kind, use.argument.fits, turns)


def _is_spelled(turn: int, call: Dialogue) -> bool:
    span = call.tokens_of(turn)
    return sum(token.roles & LETTER != 0 for token in call.clerk.speech.tokens[span.start : span.stop]) > 3


def _successor(use: Use, held: list[Held], given: Given) -> Held | None:
    """Not where the tool takes both. Any words may follow a name, so those must be like it, or plainly a name."""
    kind, later = use.argument.kind, given.successor(use, held)
    if later is None or use.is_for_a_former:
        return None
    if kind.name not in IN_PARTS:
        return None if given.is_a_rivals(use, later) or _is_mended_by_anothers(use, later, given) else later
    is_plain = later.strength >= CLEAR and not kind.is_unmarked and not is_written_in(use.argument, later.value)
    return later if is_plain or is_a_slip(use.argument, later.value) else None


def _is_mended_by_anothers(use: Use, mended: Held, given: Given) -> bool:
    """Whether the words that mend it are a count or a sum of the tool call: "Sorry, make it eighty"."""
    mending = Thread(mended).last_said
    others = (other for other in given.siblings(use) if other.argument.kind.family == "quantity")
    matches = filter(None, (given.match(other, given.held(other)) for other in others))
    return mending.turn > first_of(mended).turn and any(on_its_own(one).end == mending.end for one in matches)


def _in_place_of(use: Use, match: Held, held: list[Held], given: Given) -> Held | None:
    """The field's value, where the caller gave the argument up, or gave it for another field."""
    if use.argument.kind.name in IN_PARTS:
        return match if _lacks_a_number(use, match, given.call) else None
    others = [one for one in held if one.strength and not is_reading(use.argument, one, given.call)]
    if others and match.stance in SET_ASIDE and not use.is_for_a_former:
        unused = [one for one in others if match.stance == "denied" or not given.senders(use, one)]
        return _given_for_the_field(use, unused, given)
    if not (others and given.rivals(use)) or given.leaning(use, given.cues(use, match)) >= 0:
        return None
    return next((one for one in reversed(others) if given.leaning(use, given.cues(use, one)) > 0), None)


def _given_for_the_field(use: Use, held: list[Held], given: Given) -> Held | None:
    """The caller's value that is most like the argument, or else their last answer to a question for its type."""
    argument, kind, ranked = use.argument, use.argument.kind, []
    for one in held:
        if one.stance in SET_ASIDE or one.doubt == "a measure":
            continue
        alike, topic = kind.likeness(argument, one.value), given.topic(use, one)
        is_near = is_a_slip(argument, one.value) if kind.is_unmarked else alike >= ALIKE and len(str(one.value)) > 2
        if (is_near or _is_an_answer(argument, one, topic.fit)) and not _is_anothers(use, one, given):
            ranked.append(
                ((is_near and alike, topic.fit > 0, one.strength > WEAK, topic.names(argument.name), one.turn), one)
            )
    return max(ranked, key=lambda entry: entry[0])[1] if ranked else None


def _is_an_answer(argument: Argument, value: Held, fit: int) -> bool:
    """Whether a value that is unlike the argument was given for its field all the same."""
    kind = argument.kind
    if kind.is_unmarked or value.strength == WEAK or (kind.name == "name" and value.value.count(" ") > LONGEST_NAME):
        return False
    if kind.name in KEYS:
        return fit > 0 and abs(len(value.value) - len(str(argument))) <= 2
    return fit > 0 or value.strength >= (FITTING if fit else CLEAR)


def _is_anothers(use: Use, value: Held, given: Given) -> bool:
    """Whether its very letters went to another field, whatever that one's type. A name has several fields."""
    if use.argument.kind.name in IN_PARTS:
        return False
    return given.is_spent(use, value) or any(str(other.argument) == str(value.value) for other in given.siblings(use))


def _outranks_a_source(use: Use, own: Held, given: Given, backing: Backing, is_replaced: bool) -> bool:
    """Whether the caller's value should have been passed on, although the argument has a source."""
    argument, kind = use.argument, use.argument.kind
    if kind.name in KEYS:  # only if the agent picked the wrong one of two that are alike
        theirs = Argument("", frozenset(), kind, "", str(own.value), (own.value,))
        is_near = kind.likeness(argument, own.value) >= ALIKE and own.value not in str(argument)
        return is_near and (is_replaced or backing.was_answered(theirs, use.order))
    if is_replaced or kind.name in IN_PARTS or use.is_for_a_former:
        return is_replaced
    return not given.senders(use, own) and given.topic(use, own).fit >= 0


def _needs_no_source(argument: Argument) -> bool:
    """An agent knows that "the city" is New York and its airport JFK, and sets short codes by itself."""
    is_short = len(argument.text) < (SHORTEST_TYPED if argument.text.isalpha() else 3)
    return argument.kind.is_unmarked or (argument.kind.name in KEYS and is_short) or not argument.text.strip("0.")


def _is_its_ending(argument: Argument, own: Held, has_a_source: bool) -> bool:
    """Whether the agent had the rest: of "the one ending in 0155" from a record, the UA of "United 1523" by itself."""
    sent, said = str(argument), str(own.value)
    is_an_ending = argument.kind.family == "string" and sent != said and sent.endswith(said) and said.isdecimal()
    return is_an_ending and (has_a_source or (sent[:2].isalpha() and sent[2:] == said))


def _runs_on(argument: Argument, own: Held) -> bool:
    """Whether the caller began a code again, or went on to spell something else: "r q two one eight b o s"."""
    code, said = str(argument), str(own.value)
    sequel = said.removeprefix(code) if argument.kind.name == "id" and said.startswith(code) else ""
    is_no_ending = len(sequel) >= SHORTEST_SEQUEL or (len(sequel) > 1 and sequel[0] == code[0])
    return len(code) >= SHORTEST_TYPED and is_no_ending and code[-1].isdigit() and sequel[0].isalpha()


def _is_in_words(use: Use, held: list[Held], call: Dialogue) -> bool:
    """Readers join what stands side by side, and part what does not. So the words themselves are searched too."""
    argument = use.argument
    if argument.kind.name in IN_PARTS:
        return _has_each_word(use, held, call)
    if any(is_reading(argument, state, call) for one in held for state in one.history()):
        return True
    if argument.kind.name == "email" and any(_follows_other_words(argument, one, call) for one in held):
        return True
    if argument.kind.name not in (*KEYS, "email", "postcode") or len(argument.text) < SHORTEST_TYPED:
        return False
    wanted = argument.text.lower().lstrip("#")
    return any(_stands_alone(wanted, call.turns[call.lines[turn]].text) for turn in call.recalled(use.line, argument))


def _has_each_word(use: Use, held: list[Held], call: Dialogue) -> bool:
    argument, tokens = use.argument, call.clerk.speech.tokens
    if argument.kind.name == "address" and any(_is_filled_in(argument, one, call) for one in held):
        return True
    turns, read = call.recalled(use.line, argument), tokens_in(held)
    if argument.kind.is_unmarked:
        return has_each_word(" ".join([call.turns[call.lines[turn]].text for turn in turns]), argument, call.locale)
    unread = (tokens[at].key for turn in turns for at in call.tokens_of(turn) if at not in read)
    return has_each_word(" ".join([*(one.value for one in held), *unread]), argument, call.locale)


def _is_filled_in(argument: Argument, address: Held, call: Dialogue) -> bool:
    """An agent adds the kind of street, the town or the state."""
    said, sent = address.value, str(argument)
    words = said.split()
    if len(words) < 2 or address.strength == WEAK or words[0].lower() != sent.split()[0].lower():
        return False
    has_a_state = len(words) > 3 and any(len(word) == 2 and word[0] == words[-1][0] for word in sent.split()[-2:])
    return parts_of(" ".join(words[:-1]) if has_a_state else said, call.locale) <= parts_of(sent, call.locale)


def _is_pieced_together(use: Use, call: Dialogue) -> bool:
    """Whether the caller said an email's name, though not as an address: "my full name at gmail, Peter Voss"."""
    if use.argument.kind.name != "email" or not use.argument.values:
        return False
    said = letters_of(" ".join([call.turns[call.lines[turn]].text for turn in call.recent(use.line)]))
    return all(part in said for part in map(letters_of, re.split(r"[._@-]", use.argument.text.rpartition(".")[0])))


def _follows_other_words(argument: Argument, email: Held, call: Dialogue) -> bool:
    """As in "my work one, marta at example dot com" or, asked for both, "Marta Vidal marta at example dot com"."""
    prompt, passage = call.prompt(email.turn), call.clerk.passage(argument.kind)
    has_a_name, tokens = prompt is not None and "name" in prompt.topics, passage.tokens
    starts = [at for at in email.span[2:] if (has_a_name and len(tokens[at - 1].key) > 1) or _ends_a_phrase(tokens, at)]
    endings = (argument.kind.read_stretch(passage, range(at, email.end)) for at in starts)
    return any(ending and is_reading(argument, ending, call) for ending in endings)


def _ends_a_phrase(tokens: Tokens, at: int) -> bool:
    """Whether a comma and a word, which is no spelled letter, stand before a token."""
    return tokens[at - 1].roles & COMMA != 0 and len(tokens[at - 2].key) > 1


def _lacks_a_number(use: Use, address: Held, call: Dialogue) -> bool:
    """Whether a house's or a flat's number is in no argument of the tool call."""
    if use.argument.kind.name != "address" or not any(map(str.isdigit, use.argument.text)):
        return False
    passed = f"{use.tool.arguments} {use.argument}".lower()
    parts = parts_of(address.value, call.locale)
    return any(part[0].isdigit() and len(part) < SHORTEST_TYPED and part not in passed for part in parts)


def _stands_alone(code: str, text: str) -> bool:
    """Whether a code is a word of a text, with no short run of digits beside it that would be the rest of it."""
    if code not in text.lower():
        return False
    short = rf"\d{{1,{SHORTEST_TYPED - 1}}}"
    found = re.finditer(
        rf"(?<![\w@])(?<!\w[.-])({short} )?{re.escape(code)}(?![\w@]|[.-]\w)( {short}\b)?", text.lower()
    )
    return any(not (one[1] or one[2]) for one in found)
