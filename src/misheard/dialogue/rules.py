"""How candidates bear on each other, within a turn and across turns. `RULES`, at the end, is the whole of it.

The first rule that applies says what becomes of a value that is held. No rule knows a label.
"""

from collections.abc import Callable
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz import fuzz

from misheard.dialogue.prompts import ALIKE, Asked, Echo
from misheard.text.tokens import (
    ANSWER,
    COMMA,
    COMMON,
    CORRECTION,
    END,
    PUNCTUATION,
    TURN,
    any_with,
    phrase_at,
    skip,
)
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import CLEAR, FITTING, WEAK, Candidate, Passage, Value
from misheard.values.spelling.words import hint_at, letters_of
from misheard.values.stance import (
    counts_something,
    denial_before,
    is_denied_after,
)
from misheard.values.types.base import SlotType

LONGEST_LINK = 12  # tokens between a value and what bears on it; twice that from the start of a reply
BY_CHANCE = 15  # percent of their letters that unrelated words may share


class Reply(Struct, frozen=True):
    """A turn of the caller's, seen from one value that is held."""

    start: int
    turn: int
    asked: Asked
    echo: Echo | None
    answer: str  # "yes", "no" or nothing
    is_for_type: bool  # the agent asked for a value of this type


class Link(Struct, Generic[Value], frozen=True):
    """A value that is held, the next candidates if there are any, and the words that lead from one to the other."""

    kind: SlotType[Value]
    passage: Passage
    earlier: Candidate[Value]
    later: Candidate[Value] | None
    beyond: Candidate[Value] | None
    lead: range
    reply: Reply | None  # None while the caller simply talks on
    keys: frozenset[str]  # of the lead's words, but for those that only hold the line
    is_plain: bool  # none of them means anything of its own
    is_held: bool  # there are words such as "hang on", or the agent's "go on"

    @property
    def signals_a_correction(self) -> bool:
        """After a question of another kind, a bare "no" or "sorry" only opens the answer to that."""
        wording, reply = self.passage.locale.wording, self.reply
        if reply and reply.asked in ("again", "read back") and reply.answer != "yes":
            return True
        marks = self.keys & wording.corrections
        if reply and reply.asked == "other":
            return bool(marks - wording.apologies)
        return bool(marks or (reply and reply.asked != "again" and self.keys & wording.exceptions))


def apply_rules(
    kind: SlotType[Value],
    passage: Passage,
    earlier: Candidate[Value],
    later: Candidate[Value] | None,
    beyond: Candidate[Value] | None,
    lead: range,
    reply: Reply | None,
    done: int,
) -> Candidate[Value] | None:
    """What the first rule that applies makes of a value. The words before `done` have had their effect."""
    tokens, wording = passage.tokens, passage.locale.wording
    longest = LONGEST_LINK * (2 if reply else 1)
    if len(lead) > longest:
        later, beyond, lead = None, None, lead[:longest]
    # Mostly the caller just talks on, and no rule need be asked. Only words can be spelled without a signal.
    is_signalled = reply is not None or any_with(tokens, lead, CORRECTION)
    if not (is_signalled or later or (lead and kind.family == "words")):
        return None
    keys, is_plain, is_held = _read_lead(passage, lead)
    if reply and not is_plain:  # "yes, except it's 1985"
        is_plain = keys - passage.locale.wording.exceptions <= harmless_words(passage.locale)
    unread = range(max(done, lead.start), lead.stop)
    link = Link(kind, passage, earlier, later, beyond, unread, reply, keys, is_plain, is_held)
    is_tied = is_signalled or (later and (is_plain or not wording.either.isdisjoint(keys)))
    for name in RULES if is_tied else ["spells"]:
        if step := RULES[name](link):
            return replace(step, rule=name)
    return None


def _read_lead(passage: Passage, lead: range) -> tuple[frozenset[str], bool, bool]:
    """A link's `keys`, `is_plain` and `is_held`."""
    tokens, wording, harmless = passage.tokens, passage.locale.wording, harmless_words(passage.locale)
    keys, is_plain, is_held, at = [], True, False, lead.start
    while at < lead.stop:
        token = tokens[at]
        pause = token.key in wording.holds and phrase_at(tokens, at, wording.holds)
        if not pause and token.roles & ANSWER and (answer := phrase_at(tokens, at, wording.answers)):
            pause = answer[1] == "yes" and (answer[0], True)
        if token.roles & TURN or pause:
            at, is_held = pause[0] if pause else at + 1, True
            continue
        if not token.roles & PUNCTUATION:
            keys.append(token.key)
            is_plain = is_plain and (token.roles & (COMMON | CORRECTION) != 0 or token.key in harmless)
        at += 1
    return frozenset(keys), is_plain, is_held


def likeness_of(earlier: Candidate[Any], later: Candidate[Any]) -> float:
    """In percent. Any two words have some letters in common, so for them that much does not count."""
    first, second = letters_of(str(earlier.value)), letters_of(str(later.value))
    return fuzz.partial_ratio(first, second) - BY_CHANCE * (first.isalpha() and len(first) > 4)


def _answers_a_read_back(link: Link[Value], answer: str) -> bool:
    reply = link.reply
    if reply is None or reply.echo is None or link.earlier.turn >= reply.turn:
        return False
    return reply.answer == answer and reply.echo.is_exact and reply.echo.is_checked


def _confirms(link: Link[Value]) -> Candidate[Value] | None:
    """As in "Is that 4471?" "Yes." A yes to a wrong read-back mends nothing."""
    if link.reply and _answers_a_read_back(link, "yes"):
        return replace(link.earlier, turn=link.reply.turn)
    return None


def _rejects(link: Link[Value]) -> Candidate[Value] | None:
    """As in "Is that 4471?" "No." The value is held, but turned down."""
    if link.reply and link.reply.echo and link.reply.echo.is_alone and _answers_a_read_back(link, "no"):
        return replace(link.earlier, turn=link.reply.turn, stance="rejected")
    return None


def _remark(link: Link[Value], corrects: bool) -> Candidate[Value] | None:
    tokens, harmless = link.passage.tokens, harmless_words(link.passage.locale)
    is_about_it = link.reply is None or link.reply.asked in ("again", "read back") or link.signals_a_correction
    spare = not corrects  # the word that is about to be spelled may be said first
    for at in range(link.lead.start, link.lead.stop + 1) if is_about_it else ():
        if not tokens[at].roles & (PUNCTUATION | END):
            if found := link.kind.remark_at(link.earlier, link.passage, at, corrects):
                return found
            if link.reply is None and not (tokens[at].roles & (COMMON | CORRECTION) or tokens[at].key in harmless):
                if not spare:
                    break
                spare = False
    return None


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
    """As in "No, a nine, not a five", or "the five should be a nine"."""
    first, second = link.later, link.beyond
    if not (first and second and link.signals_a_correction and second.start - first.end < LONGEST_LINK // 2):
        return None
    between = {token.key for token in link.passage.tokens[first.end : second.start]}
    if second.stance == "denied":
        first, second = second, first
    elif first.stance != "denied" and between.isdisjoint(link.passage.locale.letters.swaps):
        return None
    swapped = link.kind.swap(link.earlier, first.value, second.value)
    if _was_misread(link) and not swapped and link.kind.swap(link.earlier, second.value, first.value):
        swapped = link.earlier  # the slip was in the read-back alone
    return swapped and replace(swapped, start=min(first.start, second.start), end=max(first.end, second.end))


def _denies(link: Link[Value]) -> Candidate[Value] | None:
    """As in "4471, not 4417": the first stands."""
    earlier, later, tokens = link.earlier, link.later, link.passage.tokens
    if not later or link.reply or not link.is_plain or earlier.stance == "denied":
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


def _offers_either(link: Link[Value]) -> Candidate[Value] | None:
    """As in "The third or the fourth"."""
    earlier, later, wording = link.earlier, link.later, link.passage.locale.wording
    keys = link.keys - wording.determiners
    if not later or later.doubt or link.reply or not keys or not keys <= wording.either:
        return None
    usual, other = (later, earlier) if later.strength >= earlier.strength else (earlier, later)
    return replace(usual, start=later.start, end=later.end, rivals=(other.value, *usual.rivals), doubt="either")


def _is_correction(link: Link[Value], later: Candidate[Value]) -> bool:
    earlier, reply, tokens, locale = link.earlier, link.reply, link.passage.tokens, link.passage.locale
    is_a_count = counts_something(tokens, later.end) and tokens[later.end].key not in locale.wording.changes
    if later.stance in ("denied", "passed over") or (later.strength < earlier.strength and is_a_count):
        return False
    if reply is None:
        was_denied = earlier.stance == "denied" or denial_before(tokens, earlier.start, locale) is not None
        is_added = not link.keys.isdisjoint(locale.numerals.joiners)
        if link.kind.family == "words" and later.strength == WEAK < earlier.strength:  # "sorry, the dog's barking"
            is_longer = len(str(later.value).split()) > len(str(earlier.value).split())
            is_added = is_added or (is_longer and likeness_of(earlier, later) < ALIKE)
        has_a_hint = link.kind.family == "words" and any(hint_at(link.passage, at) for at in later.span[1:])
        if has_a_hint and link.is_plain and likeness_of(earlier, later) >= ALIKE:
            return True  # "Katherine Ashby, that's Katherine with a C"
        return link.is_plain and (was_denied or (link.signals_a_correction and not is_added))
    is_alike = likeness_of(earlier, later) >= ALIKE
    is_a_gloss = len(str(later.value)) == 1  # of a value that this reply has mended: "No, it's 2BN. B for Bravo."
    is_a_gloss = is_a_gloss or (earlier.rule == "spells" and later.strength == WEAK)  # "with an E at the end"
    if not link.signals_a_correction or (earlier.start >= reply.start and (is_a_gloss or not is_alike)):
        return False
    if reply.asked in ("again", "read back"):
        is_all = (
            link.is_plain
            and len(link.keys) < LONGEST_LINK // 2
            and tokens[skip(tokens, later.end, PUNCTUATION)].roles & END
        )
        is_marked = reply.asked == "again" or reply.answer == "no" or link.keys & locale.wording.corrections
        is_alike = is_alike and (link.is_plain or link.kind.family != "quantity")  # any two times look alike
        return bool(is_all or is_alike or (is_marked and later.strength >= min(earlier.strength, CLEAR)))
    if link.kind.family == "quantity":
        return later.strength > WEAK and not (reply.is_for_type and reply.asked == "other")
    return is_alike or (reply.asked == "unknown" and link.is_plain)


def _repeats(link: Link[Value]) -> Candidate[Value] | None:
    """As in "4471, that's 4471"."""
    earlier, later, reply = link.earlier, link.later, link.reply
    if (
        not later
        or later.value != earlier.value
        or later.stance != ("" if earlier.stance == "rejected" else earlier.stance)
    ):
        return None
    is_added = not link.keys.isdisjoint(link.passage.locale.numerals.joiners)
    is_same = reply.asked in ("again", "read back") if reply else link.is_plain and not is_added
    surer = max(later, earlier, key=lambda saying: saying.strength)
    return replace(later, strength=surer.strength, doubt=later.doubt and surer.doubt) if is_same else None


def _changes(link: Link[Value]) -> Candidate[Value] | None:
    """As in "Actually, make it Friday": a change of mind, which shows no mishearing."""
    is_a_change = link.kind.family == "quantity" and not link.keys.isdisjoint(link.passage.locale.wording.changes)
    return _corrects(link) if is_a_change else None


def _continues(link: Link[Value]) -> Candidate[Value] | None:
    """As in "Area code 503, and then it's 555-0119", or the next part after the agent has said the last one back."""
    earlier, later, reply, wording = link.earlier, link.later, link.reply, link.passage.locale.wording
    if not later or not link.is_plain or earlier.stance or later.stance or link.keys & wording.corrections:
        return None
    if reply is None:
        names_another = link.kind.family == "string" and not link.keys.isdisjoint(wording.announcers)
        return link.kind.resume(earlier, later, link.passage, link.is_held and not names_another)
    if (
        reply.asked != "read back"
        or reply.answer == "no"
        or earlier.start >= reply.start
        or link.kind.family not in ("string", "words")
    ):
        return None
    is_unfinished = reply.echo and reply.echo.is_exact and not link.kind.is_possible(earlier.value, link.passage.locale)
    is_invited = not link.keys and bool(is_unfinished or likeness_of(earlier, later) < ALIKE)
    return link.kind.resume(earlier, later, link.passage, is_invited)


def _corrects(link: Link[Value]) -> Candidate[Value] | None:
    """As in "4417, no sorry, 4471", or "no, 0132" after a read-back. The type says how much is replaced."""
    later = link.later
    if not (later and _is_correction(link, later)):
        return None
    if _was_misread(link) and str(later.value) in list(str(link.earlier.value)):  # "M as in Mary"
        return replace(link.earlier, start=later.start, end=later.end)
    return link.kind.amend(link.earlier, later, link.passage)


def _restarts(link: Link[Value]) -> Candidate[Value] | None:
    """As in "503, 503-555-0177", or "Miller, Susan Miller": the value is given again, in full."""
    earlier, later, tokens = link.earlier, link.later, link.passage.tokens
    if not later or link.reply or not link.is_plain or earlier.stance or earlier.earlier:
        return None
    first, second = (
        [token.key for token in tokens[c.start : c.end] if not token.roles & PUNCTUATION] for c in (earlier, later)
    )
    if link.kind.family == "words":
        is_spelled = later.strength == FITTING > earlier.strength and likeness_of(earlier, later) >= ALIKE
        is_within = set(first) < set(second) or is_spelled
    else:
        is_within = first == second[: len(first)] or (
            link.kind.family == "string" and letters_of(str(later.value)).startswith(letters_of(str(earlier.value)))
        )
    is_added = link.keys & link.passage.locale.numerals.joiners and not tokens[later.start - 1].roles & COMMA
    return replace(later, strength=max(earlier.strength, later.strength)) if is_within and not is_added else None


def _withdraws(link: Link[Value]) -> Candidate[Value] | None:
    """As in "4417, no sorry", and then nothing."""
    if link.later or link.reply or not link.keys & link.passage.locale.wording.corrections:
        return None
    tokens, start = link.passage.tokens, skip(link.passage.tokens, link.lead.start, PUNCTUATION)
    withdrawal = phrase_at(tokens, start, link.passage.locale.wording.withdrawals, PUNCTUATION)
    if withdrawal is None or not tokens[skip(tokens, withdrawal[0], PUNCTUATION)].roles & END:
        return None
    return replace(link.earlier, start=start, end=withdrawal[0], doubt="withdrawn")


# In the order in which they are tried. All but `spells` need a reply, a word of correction, or a next candidate that
# only plain words or an "or" lead to: `apply_rules` does not ask them otherwise.
RULES: dict[str, Callable[[Link[Any]], Candidate[Any] | None]] = {
    "confirms": _confirms,
    "rejects": _rejects,
    "spells": _spells,
    "corrects a part": _corrects_a_part,
    "swaps": _swaps,
    "denies": _denies,
    "offers either": _offers_either,
    "repeats": _repeats,
    "continues": _continues,
    "changes": _changes,
    "corrects": _corrects,
    "restarts": _restarts,
    "withdraws": _withdraws,
}
