"""How candidates bear on each other, within a turn and across turns. `RULES`, at the end, is the whole of it.

The first rule that applies says what becomes of a value that is held. No rule knows a label.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from misheard.dialogue.corrections import (
    is_a_change_of_mind,
    is_a_correction,
    is_a_replacement,
    is_a_retry,
    may_mend_a_part,
    objects,
)
from misheard.dialogue.links import LONGEST_LINK, Link, Reply, read_lead
from misheard.dialogue.threads import Thread
from misheard.dialogue.topics import topic_of
from misheard.text.speech import Speech
from misheard.text.tokens import COMMA, COMMON, CORRECTION, END, PUNCTUATION, any_with, phrase_at, skip
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import CLEAR, FITTING, REFUSED, Candidate, Passage, Value
from misheard.values.spelling.words import letters_of
from misheard.values.stance import denial_before, is_denied_after
from misheard.values.types.base import SlotType

ANSWERS = ("confirms", "rejects")  # what a yes and a no do to a value, which no words of its own are needed for
_NO_MENDING = ("continues", "restarts", "changes", "denies", "gives up")


def answered(held: Candidate[Value], reply: Reply) -> Candidate[Value]:
    """A value after the answer to its read-back. A yes to a wrong one mends nothing."""
    echo, answer = reply.echo, reply.answer
    event = replace(held, turn=reply.turn, earlier=held, mistaken=None)
    if echo and echo.is_exact and answer.says == "yes":
        return replace(event, rule="confirms", stance="" if held.stance == "rejected" else held.stance)
    if answer.says == "no" and (answer.names_it or (echo and echo.is_alone)):
        # A no to a wrong read-back leaves the caller's own value standing.
        return replace(event, rule="rejects", stance=held.stance if echo and not echo.is_exact else "rejected")
    return held


def apply_rules(
    kind: SlotType[Value],
    speech: Speech,
    passage: Passage,
    earlier: Candidate[Value],
    later: Candidate[Value] | None,
    beyond: Candidate[Value] | None,
    reply: Reply | None,
    unread: range,
) -> Candidate[Value] | None:
    """What the first rule that applies makes of a value, by the `unread` words that lead to the next."""
    words = range(reply.span.start, unread.stop) if reply else unread
    longest, is_within_reach = LONGEST_LINK * (2 if reply else 1), True
    if len(words) > longest:
        words, is_within_reach = words[:longest], False
    # Mostly the caller just talks on, and no rule need be asked. Only words can be spelled without a signal.
    is_signalled = reply is not None or any_with(passage.tokens, words, CORRECTION)
    if not (is_signalled or (later and is_within_reach) or (words and kind.family == "words")):
        return None
    lead = read_lead(passage, words, unread.start, reply is not None)
    link = Link(kind, speech, passage, earlier, later, beyond, lead, reply)
    near = link if is_within_reach else replace(link, later=None, beyond=None)
    is_tied = is_signalled or (near.later and (lead.is_plain or link.has_any(passage.locale.wording.either)))
    is_confirmed = reply is not None and reply.answer.says == "yes"
    for name in ["repeats"] if is_confirmed else RULES if is_tied else ["spells"]:
        if step := RULES[name](link if name == "retries" else near):
            turn, mistaken = max(step.turn, speech.turn_of(step.start)), _mistaken(link, name, step)
            return replace(step, rule=name, earlier=earlier, turn=turn, mistaken=mistaken)
    return None


def _mistaken(link: Link[Value], rule: str, step: Candidate[Value]) -> Any:
    """What a step mends. A slip that the caller takes back in the same turn cost nobody anything."""
    earlier, reply, speech = link.earlier, link.reply, link.speech
    if rule in _NO_MENDING:
        return None
    if not link.kind.says_more(earlier.value, step.value, speech.locale):
        is_a_slip = Thread(earlier).first_held.turn == speech.turn_of(step.start)
        return None if is_a_slip else earlier.value
    if not (reply and reply.echo and link.signals_a_correction) or reply.requests("offer"):
        return None
    was_misread = reply.answer.says == "no" or not (reply.echo.is_exact or reply.answer.says == "yes")
    return reply.echo.value if was_misread else None


def _remark(link: Link[Value], corrects: bool) -> Candidate[Value] | None:
    tokens, harmless = link.passage.tokens, harmless_words(link.passage.locale)
    is_about_it = link.reply is None or link.reply.is_about_it or link.signals_a_correction
    may_talk = link.reply is not None and (not corrects or objects(link, link.reply))
    spare = not corrects  # the word that is about to be spelled may be said first
    for at in range(link.lead.span.start, link.lead.span.stop + 1) if is_about_it else ():
        if not tokens[at].roles & (PUNCTUATION | END):
            if found := link.kind.remark_at(link.earlier, link.passage, at, corrects):
                return None if _is_the_code(link, found) else found
            if not may_talk and not (tokens[at].roles & (COMMON | CORRECTION) or tokens[at].key in harmless):
                if not spare:
                    break
                spare = False
    return None


def _is_the_code(link: Link[Value], spelled: Candidate[Value]) -> bool:
    """Asked for a name and a code, the caller spells letters that are like no word of the name."""
    prompt = link.reply and link.reply.prompt
    return bool(prompt and prompt.asks_for_a_code) and str(spelled.value).startswith(f"{link.earlier.value} ")


def _spells(link: Link[Value]) -> Candidate[Value] | None:
    """As in "73 Marsh Lane, that's M-A-R-S-H", or "with a K"."""
    return None if link.kind.family != "words" else _remark(link, corrects=False)


def _corrects_a_part(link: Link[Value]) -> Candidate[Value] | None:
    """As in "No, the last digit is a two", or "sorry, dot net"."""
    return _remark(link, corrects=True) if link.signals_a_correction else None


def _was_misread(link: Link[Value]) -> bool:
    """Whether the agent read back other characters than the clerk holds."""
    return bool(link.kind.family == "string" and link.reply and link.reply.echo and not link.reply.echo.is_exact)


def _swaps(link: Link[Value]) -> Candidate[Value] | None:
    """As in "No, a nine, not a five", "with the letter O, not zero", or "the five should be a nine"."""
    first, second = link.later, link.beyond
    if not (first and second and second.start - first.end < LONGEST_LINK // 2):
        return None
    if not (link.signals_a_correction or second.stance == "denied"):
        return None
    between = {token.key for token in link.passage.tokens[first.end : second.start]}
    if second.stance == "denied":
        first, second = second, first
    elif first.stance != "denied" and between.isdisjoint(link.passage.locale.letters.swaps):
        return None
    swapped = link.kind.swap(link.earlier, first.value, second.value)
    if not swapped and first.stance == "denied" and link.reply and _denies_it(link, first):  # "June 3rd, not 6th"
        swapped = link.kind.amend(link.earlier, second, link.passage)
    if _was_misread(link) and not swapped and link.kind.swap(link.earlier, second.value, first.value):
        swapped = link.earlier  # the slip was in the read-back alone
    return swapped and replace(swapped, start=min(first.start, second.start), end=max(first.end, second.end))


def _denies_it(link: Link[Value], denied: Candidate[Value]) -> bool:
    return link.kind.family == "quantity" and link.kind.says_more(denied.value, link.earlier.value, link.speech.locale)


def _denies(link: Link[Value]) -> Candidate[Value] | None:
    """As in "4471, not 4417": the first stands."""
    earlier, later, tokens = link.earlier, link.later, link.passage.tokens
    if not later or link.reply or not link.lead.is_plain or earlier.stance == "denied":
        return None
    denial = denial_before(tokens, later.start, link.passage.locale)
    if later.stance == "denied" and (denial is not None or is_denied_after(tokens, later.end, link.passage.locale)):
        return replace(earlier, start=later.start, end=later.end)
    if denial is None:
        return None
    # Where one word both denies and corrects, "4417 no 4471" corrects; "4471, no 4417" and "4471 y no 4417" deny.
    before, links = tokens[earlier.end : denial], link.passage.locale.calendar.range_links
    is_a_contrast = before and all(token.key == "," or token.key in links for token in before)
    if tokens[denial].roles & CORRECTION and denial in (earlier.end, later.start - 1) and not is_a_contrast:
        return None
    return replace(earlier, start=later.start, end=later.end)


def _gives_up(link: Link[Value]) -> Candidate[Value] | None:
    """As in "May 4th doesn't work", later in the call. A count that is denied may be of anything."""
    kind, earlier, later = link.kind, link.earlier, link.later
    if not (later and link.reply and later.stance in REFUSED and later.value == earlier.value) or earlier.stance:
        return None
    is_telling = kind.has_parts or (kind.family == "string" and earlier.strength >= CLEAR)
    return replace(earlier, start=later.start, end=later.end, stance="denied") if is_telling else None


def _offers_either(link: Link[Value]) -> Candidate[Value] | None:
    """As in "The third or the fourth"."""
    earlier, later, wording = link.earlier, link.later, link.passage.locale.wording
    keys = link.lead.keys - wording.determiners
    if not later or later.doubt or link.reply or not keys or not keys <= wording.either:
        return None
    usual, other = (later, earlier) if later.strength >= earlier.strength else (earlier, later)
    return replace(usual, start=later.start, end=later.end, rivals=(other.value, *usual.rivals), doubt="either")


def _repeats(link: Link[Value]) -> Candidate[Value] | None:
    """As in "4471, that's 4471", or "Yes, 71"."""
    earlier, later, reply = link.earlier, link.later, link.reply
    if not later:
        return None
    if later.value != earlier.value:
        is_restated = reply and reply.answer.says == "yes" and later.start in reply.answer.restated
        return replace(earlier, start=later.start, end=later.end) if is_restated else None
    if reply is None:
        is_same = link.lead.is_plain and not link.is_added
    else:
        is_same = reply.is_about_it or (link.kind.family != "quantity" and (reply.is_doubted or reply.echo is not None))
    if not is_same or later.stance != ("" if earlier.stance == "rejected" else earlier.stance):
        return None
    surer = max(later, earlier, key=lambda saying: saying.strength)
    return replace(later, strength=surer.strength, doubt=later.doubt and surer.doubt)


def _continues(link: Link[Value]) -> Candidate[Value] | None:
    """As in "Area code 503, and then it's 555-0119", or the next part after the agent has said the last one back."""
    earlier, later, reply, wording = link.earlier, link.later, link.reply, link.passage.locale.wording
    if not later or not link.lead.is_plain or earlier.stance or later.stance or link.lead.keys & wording.corrections:
        return None
    if reply is None:
        is_invited = link.lead.is_held and not link.has_any(wording.announcers)  # "the code is" opens another
        return link.kind.resume(earlier, later, link.passage, is_invited)
    if reply.answer.says == "no" or earlier.start >= reply.span.start or link.kind.family not in ("string", "words"):
        return None
    is_unfinished = not link.kind.is_possible(earlier.value, link.passage.locale)
    if reply.asked != "read back":  # the parts must make a whole by its format
        is_wanted = (
            reply.prompt and reply.prompt.is_a_question and (reply.echo or link.kind.name in reply.prompt.topics)
        )
        is_open = is_unfinished and is_wanted and topic_of(link.kind, earlier, link.speech).fit >= 0
        return link.kind.resume(earlier, later, link.passage, is_invited=False) if is_open else None
    is_invited = not link.lead.keys and not _was_misread(link) and (is_unfinished or not link.is_alike)
    return link.kind.resume(earlier, later, link.passage, is_invited)


def _changes(link: Link[Value]) -> Candidate[Value] | None:
    """As in "Actually, make it Friday": a change of mind, which shows no mishearing."""
    later, reply = link.later, link.reply
    if not later or later.value == link.earlier.value:
        return None
    if is_a_correction(link, later):
        return link.kind.amend(link.earlier, later, link.passage) if is_a_change_of_mind(link, later) else None
    return (
        link.kind.amend(link.earlier, later, link.passage) if reply and is_a_replacement(link, later, reply) else None
    )


def _corrects(link: Link[Value]) -> Candidate[Value] | None:
    """As in "4417, no sorry, 4471", or "no, 0132" after a read-back. The type says how much is replaced."""
    later = link.later
    if not (later and is_a_correction(link, later)):
        return None
    if _was_misread(link) and str(later.value) in list(str(link.earlier.value)):  # "M as in Mary"
        return replace(link.earlier, start=later.start, end=later.end)
    amended = link.kind.amend(link.earlier, later, link.passage)
    is_whole = amended.value == later.value or link.kind.family != "string"
    return amended if is_whole or may_mend_a_part(link) else None


def _retries(link: Link[Value]) -> Candidate[Value] | None:
    """As after "I can't find that order", or a look-up that failed: a like value, whatever words lead to it."""
    later, reply = link.later, link.reply
    return (
        link.kind.amend(link.earlier, later, link.passage)
        if later and reply and is_a_retry(link, later, reply)
        else None
    )


def _restarts(link: Link[Value]) -> Candidate[Value] | None:
    """As in "503, 503-555-0177", or "Miller, Susan Miller": the value is given again, in full."""
    earlier, later, tokens = link.earlier, link.later, link.passage.tokens
    if not later or link.reply or not link.lead.is_plain or earlier.stance or earlier.earlier:
        return None
    first, second = (
        [token.key for token in tokens[c.start : c.end] if not token.roles & PUNCTUATION] for c in (earlier, later)
    )
    if link.kind.family == "words":
        is_spelled = later.strength == FITTING > earlier.strength and link.is_alike
        is_within = set(first) < set(second) or is_spelled
    else:
        is_within = first == second[: len(first)] or (
            link.kind.family == "string" and letters_of(str(later.value)).startswith(letters_of(str(earlier.value)))
        )
    is_added = link.lead.keys & link.passage.locale.numerals.joiners and not tokens[later.start - 1].roles & COMMA
    return replace(later, strength=max(earlier.strength, later.strength)) if is_within and not is_added else None


def _withdraws(link: Link[Value]) -> Candidate[Value] | None:
    """As in "4417, no sorry", and then nothing."""
    if link.later or link.reply or not link.lead.keys & link.passage.locale.wording.corrections:
        return None
    tokens, start = link.passage.tokens, skip(link.passage.tokens, link.lead.span.start, PUNCTUATION)
    withdrawal = phrase_at(tokens, start, link.passage.locale.wording.withdrawals, PUNCTUATION)
    if withdrawal is None or not tokens[skip(tokens, withdrawal[0], PUNCTUATION)].roles & END:
        return None
    return replace(link.earlier, start=start, end=withdrawal[0], doubt="withdrawn")


# In the order in which they are tried. All but `spells` need a reply, a word of correction, or a next candidate that
# only plain words or an "or" lead to: `apply_rules` does not ask them otherwise.
RULES: dict[str, Callable[[Link[Any]], Candidate[Any] | None]] = {
    "spells": _spells,
    "corrects a part": _corrects_a_part,
    "swaps": _swaps,
    "denies": _denies,
    "gives up": _gives_up,
    "offers either": _offers_either,
    "repeats": _repeats,
    "continues": _continues,
    "changes": _changes,
    "corrects": _corrects,
    "retries": _retries,
    "restarts": _restarts,
    "withdraws": _withdraws,
}
