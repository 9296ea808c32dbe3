"""`email`: the same address, case aside. A lost dot is another mailbox.

An address is read outwards from its "at". Words that stand side by side ("patient mail dot example") are run together,
as a clerk would, but only as far as a common word.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, takewhile

from msgspec.structs import replace

from misheard.language import Locale, world
from misheard.language.tables import fold
from misheard.text.tokens import (
    AT,
    CAPITALIZED,
    COMMON,
    CORRECTION,
    DIGITS,
    END,
    LETTER,
    PUNCTUATION,
    SPELLING,
    STOP,
    WORD,
)
from misheard.values.candidates import CLEAR, FITTING, Atom, Candidate, Passage
from misheard.values.confusions import coded_letters
from misheard.values.spelling.letters import is_a_lead, spell_out, symbol_at
from misheard.values.spelling.words import ALIKE, most_alike, overridden, spelling_at
from misheard.values.stance import CROWDED
from misheard.values.types.base import SlotType
from misheard.values.types.email_parts import FURTHEST, SIGNS, Part, parts_between, without_respelling

MOST_WORDS = 3  # side by side in a domain
LONGEST_LEAD = 8  # parts between an "at" and its correction
_LABEL = re.compile(r"(?:mailto:)?<?([\w.+'%-]+@[\w-]+(?:\.[\w-]+)+)>?\.?")
_SAID_AS_WORDS = world.MAIL_PROVIDERS | {"com", "net", "org"}

Belongs = Callable[[Part, Part | None, bool], bool]


class Email(SlotType[str]):
    name = "email"
    example = "dana.lee@example.com"
    family = "words"
    starts = AT
    claim = 9
    has_letters = True
    strays = COMMON
    needs_tables = False

    def parse(self, label: str, locale: Locale) -> str | None:
        typed = _LABEL.fullmatch(fold(label))
        return typed[1] if typed else self.read_label(label, locale)

    def scan(self, passage: Passage, within: Iterable[int]) -> Iterator[Candidate[str]]:
        done = 0  # a mailbox is read backwards, but not into the address before it
        for at in [at for at in within if passage.tokens[at].roles & AT]:
            if at >= done and (candidate := _address(passage, at, done, _belongs)):
                done = candidate.end
                yield candidate

    def read_all(self, passage: Passage) -> Candidate[str] | None:
        signs = (at for at, token in enumerate(passage.tokens) if token.roles & AT)
        found = next(filter(None, (_address(passage, at, 0, None) for at in signs)), None)
        rest = [*passage.tokens[: found.start], *passage.tokens[found.end :]] if found else []
        return None if any(token.roles & (WORD | DIGITS) for token in rest) else found

    def likeness(self, first: object, second: object) -> float:
        """Two addresses at one host are not alike for that."""
        (mailbox, _, host), (other_mailbox, _, other_host) = str(first).partition("@"), str(second).partition("@")
        return super().likeness(mailbox, other_mailbox) if host == other_host else super().likeness(first, second)

    def remark_at(self, held: Candidate[str], passage: Passage, at: int, corrects: bool) -> Candidate[str] | None:
        """As in "That's J O N" or, as a correction, "dot net" or "at gmail dot com"."""
        return _with_new_domain(held, passage, at) if corrects else _respelled(held, passage, at)

    def spelling(self, value: str, locale: Locale) -> str:
        return value

    def atoms(self, passage: Passage) -> Iterator[Atom]:
        return ((part.start, part.end, part.text) for part in parts_between(passage, 0, len(passage)))

    def say(self, value: str, locale: Locale) -> str:
        return self.read_back(value, locale, value.upper())

    def read_back(self, value: str, locale: Locale, doubtful: str | None) -> str:
        if not locale.has_sayings:
            return value
        spoken: list[str] = []
        coded = coded_letters(doubtful, locale)
        for _, run in groupby(value, str.isalpha):
            part = "".join(run)
            spoken += [part] if part in _SAID_AS_WORDS and spoken else spell_out(part, locale, coded)
        return ", ".join(spoken)


def _respelled(held: Candidate[str], passage: Passage, at: int) -> Candidate[str] | None:
    spelled = spelling_at(passage, at)
    if not spelled or len(spelled[1]) < 3 or _leads_to_an_address(passage, spelled[0]):
        return None
    mended = overridden(re.findall(r"[^\W\d_]+|.", held.value), spelled[1])
    return replace(held, start=at, end=spelled[0], value="".join(mended).lower(), stance="") if mended else None


def _with_new_domain(held: Candidate[str], passage: Passage, at: int) -> Candidate[str] | None:
    tokens = passage.tokens
    if tokens[at].glued or not tokens[at - 1].roles & (COMMON | PUNCTUATION | CORRECTION | END):
        return None  # these words go on from others
    mailbox, _, host = held.value.partition("@")
    ending = list(parts_between(passage, at, at + 2))
    if len(ending) == 2 and ending[0].text == "." and ending[1].text in world.DOMAIN_ENDINGS:
        return Candidate(at, ending[1].end, f"{mailbox}@{host.rpartition('.')[0]}.{ending[1].text}", CLEAR)
    domain = _domain_after(passage, at) or (not tokens[at].roles & (COMMON | CORRECTION) and _domain(passage, at))
    if not domain or domain[-1].text not in world.DOMAIN_ENDINGS or _leads_to_an_at(passage, domain[-1].end):
        return None
    return Candidate(at, domain[-1].end, f"{mailbox}@{''.join(part.text for part in domain)}", CLEAR)


def _address(passage: Passage, at: int, floor: int, belongs: Belongs | None) -> Candidate[str] | None:
    """The address around an "at". `belongs` says which loose words open its mailbox; with none, all do."""
    domain = _domain_after(passage, at)
    # In "me at dana.lee at example.com" the first "at" is a preposition.
    if domain is None or (passage.tokens[at].roles & WORD and _is_only_a_mailbox(passage, domain)):
        return None
    mailbox = _mailbox(passage, at, floor, belongs)
    if not mailbox:
        return None
    if len(domain) > 1 and domain[0].is_word and domain[1].is_word and domain[1].text.startswith(domain[0].text):
        domain = domain[1:]  # a false start: "at hot, hotmail dot com"
    address = "@".join("".join([part.text for part in without_respelling(side)]) for side in (mailbox, domain))
    start = mailbox[0].start
    before = passage.tokens[start - 1]
    # "Sam Jones1990@example.com" may have lost its first word.
    is_split = start > max(floor, 1) and before.roles & CAPITALIZED and not before.roles & COMMON
    is_spelled = sum([part.is_letter and not part.is_common for part in mailbox]) > 2
    return Candidate(
        start, domain[-1].end, address, FITTING if is_spelled else CLEAR, doubt=CROWDED if is_split else ""
    )


def _is_only_a_mailbox(passage: Passage, domain: list[Part]) -> bool:
    return domain[-1].text not in world.DOMAIN_ENDINGS and _leads_to_an_at(passage, domain[-1].end)


def _leads_to_an_at(passage: Passage, at: int) -> bool:
    """Whether the address only goes on here, to its real "at"."""
    tied = False
    for part in parts_between(passage, at, min(at + FURTHEST, len(passage))):
        if part.text == "@":
            return _domain_after(passage, part.start) is not None
        if part.after_turn or part.after_break or (part.is_word and not tied):
            break
        tied = part.text in SIGNS
    return False


def _domain_after(passage: Passage, at: int) -> list[Part] | None:
    """The parts after an "at", up to the word after the last dot."""
    sign = symbol_at(passage.tokens, at, passage.locale)
    return _domain(passage, sign[0]) if sign and sign[1] == "@" else None


def _domain(passage: Passage, at: int) -> list[Part] | None:
    parts: list[Part] = []
    size = loose = 0  # the parts that make a whole domain; the words since the last sign
    ending = None  # what has followed the last dot
    for part in parts_between(passage, at, min(at + FURTHEST, len(passage))):
        if part.text in "@/+" or part.after_turn or (part.text in SIGNS and (not parts or parts[-1].text in SIGNS)):
            break
        if part.text in SIGNS:
            loose, ending = 0, "" if part.text == "." else None
        else:
            loose += part.is_word
            if ending in world.DOMAIN_ENDINGS and part.is_word and not part.glued:
                break
            if loose > MOST_WORDS or (size and ending != "" and part.is_word and (part.is_common or part.after_break)):
                break
            if ending == "" or (ending is not None and _lengthens(passage, ending, part, parts[-1])):
                ending, size = (ending or "") + part.text, len(parts) + 1
            else:
                ending = None
        parts.append(part)
    last = "".join([part.text for part in parts[:size]]).rpartition(".")[2]
    return parts[:size] if last.isalpha() and len(last) > 1 else None


def _lengthens(passage: Passage, ending: str, part: Part, before: Part) -> bool:
    """Whether a letter goes on spelling the ending: "dot o r g", but not the "I" of "dot u k I think"."""
    if part.glued or not (part.is_letter and before.is_letter):
        return part.glued
    if len(ending) < 2 or any(known.startswith(ending + part.text) for known in world.DOMAIN_ENDINGS):
        return True
    opens_a_clause = part.is_common and passage.tokens[part.end].roles & (WORD | LETTER | SPELLING) == WORD
    return not opens_a_clause and part.after_break <= before.after_break


def _mailbox(passage: Passage, at: int, floor: int, belongs: Belongs | None) -> list[Part]:
    tokens = passage.tokens
    parts = list(parts_between(passage, max(at - FURTHEST, floor), at))
    texts = [part.text for part in parts[-LONGEST_LEAD:]]
    after_an_at = texts[texts.index("@") :] if "@" in texts else []
    is_corrected = not passage.locale.wording.corrections.isdisjoint(after_an_at) and parts[-1].is_common
    is_begun_again = len(after_an_at) == 2 and tokens[at + 1].key.startswith(after_an_at[1])
    if is_corrected or is_begun_again:  # "at hotmail, no sorry, at gmail dot com"; "at hot, at hotmail dot com"
        return _mailbox(passage, parts[-len(after_an_at)].start, floor, belongs)
    taken: list[Part] = []
    while parts and not (taken and taken[-1].after_turn):
        part = parts.pop()
        if part.text in "@/" or (not taken and any(token.roles & END for token in tokens[part.end : at])):
            break
        following = taken[-1] if taken else None
        is_tied = part.text in SIGNS or (following.text in SIGNS or following.glued if following else tokens[at].glued)
        is_tied = is_tied or (not following and bool(parts) and parts[-1].text in SIGNS)  # "van dot so at"
        if not is_tied and not _is_held_in(parts, part, tokens[at].glued, passage.locale):
            if part.text in passage.locale.wording.corrections:
                break
            if lead := _lead_to_spelling(parts, part, taken):
                del parts[len(parts) - lead + 1 :]
                continue
            is_stopped = tokens[part.end].roles & STOP or tokens[part.end].key == ":"
            ends_a_sentence = part.is_word and is_stopped and not (parts and parts[-1].text in SIGNS)
            is_before_it = ends_a_sentence or is_a_lead(tokens, part.start, passage.locale)
            if belongs and ((following and is_before_it) or not belongs(part, following, tokens[at].glued)):
                break
        taken.append(part)
    while taken and taken[-1].text in SIGNS:
        taken.pop()
    return taken[::-1]


def _is_held_in(before: list[Part], part: Part, is_written: bool, locale: Locale) -> bool:
    """Whether the parts before it keep one in the mailbox: a sign that it touches, or "jan" in "jan van der berg"."""
    if before and before[-1].text in SIGNS and part.glued:
        return not (before[-1].text == "-" and part.is_common)  # "e-mail"
    particles = locale.wording.particles
    if part.text not in particles or is_written:
        return False
    lead = next((other for other in reversed(before) if other.text not in particles), None)
    return lead is not None and not lead.is_common and not part.after_break


def _lead_to_spelling(before: list[Part], part: Part, taken: list[Part]) -> int:
    """How many common words stand between a word and its spelling, as in "Ortega, that's O R T E G A"."""
    letters = "".join([letter.text for letter in takewhile(lambda other: other.is_letter, reversed(taken))])
    if not (part.is_common and part.is_word and len(letters) > 2):
        return 0
    lead = 1 + sum(1 for _ in takewhile(lambda other: other.is_common, reversed(before)))
    words = [other.text for other in before[: len(before) - lead + 1][-MOST_WORDS:] if other.is_word]
    likeness, _, end = most_alike(words, letters)
    return lead if lead <= MOST_WORDS and end == len(words) and likeness > ALIKE else 0


def _belongs(part: Part, following: Part | None, is_written: bool) -> bool:
    """Whether a part that nothing ties to the mailbox is its start."""
    if following is None:
        return not part.is_common or part.is_letter or len(part.text) > 4
    if not following.is_word:
        return not (part.is_word and part.is_common)
    is_apart = (is_written or following.after_break) if part.is_word else (is_written and following.after_break)
    return not (part.is_common or is_apart)


def _leads_to_an_address(passage: Passage, at: int) -> bool:
    """Whether a spelling is the start of the address said again."""
    parts = parts_between(passage, at, min(at + FURTHEST, len(passage)))
    first = next((part for part in parts if part.is_word or part.text in (*SIGNS, "@")), None)
    return first is not None and not first.is_word
