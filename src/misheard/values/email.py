"""`email`: the same address, case aside. A lost dot is another mailbox.

An address is read outwards from its "at". Words that stand side by side ("patient mail dot example") are run together,
as a clerk would, but only as far as a common word or the end of the value's place.
"""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from misheard.locales import Locale, world
from misheard.locales.tables import fold
from misheard.text.tokens import AT, CAPITALIZED, COMMON, CORRECTION, END, PUNCTUATION, WORD, skip
from misheard.values.base import CLEAR, Atom, Mention, Passage, SlotType
from misheard.values.email_parts import FURTHEST, SIGNS, Part, parts_between, without_respelling
from misheard.values.spelling import spell_out, symbol_at
from misheard.values.spelling_out import ALIKE, most_alike, overridden, spelling_at

MOST_WORDS = 3  # side by side in a domain
LONGEST_LEAD = 8  # tokens between an address and a spelling or correction of it
_LABEL = re.compile(r"(?:mailto:)?<?([\w.+'%-]+@[\w-]+(?:\.[\w-]+)+)>?\.?")
_SAID_AS_WORDS = world.MAIL_PROVIDERS | {"com", "net", "org"}


class Email(SlotType[str]):
    name = "email"
    example = "dana.lee@example.com"
    starts = AT
    has_letters = True
    strays = COMMON
    false_anchors = AT
    needs_tables = False

    def parse(self, label: str, locale: Locale) -> str | None:
        typed = _LABEL.fullmatch(fold(label))
        return typed[1] if typed else self.read_whole(label, locale)

    def read_at(self, passage: Passage, at: int) -> Mention[str] | None:
        domain = _domain_after(passage, at)
        # In "me at dana.lee at example.com" the first "at" is a preposition.
        if domain is None or (passage.tokens[at].roles & WORD and _leads_to_an_at(passage, domain[-1].end)):
            return None
        mailbox = _mailbox(passage, at)
        if not mailbox:
            return None
        address = "@".join("".join([part.text for part in without_respelling(side)]) for side in (mailbox, domain))
        start = mailbox[0].start
        before = passage.tokens[start - 1]
        # With nothing to show its place, "Sam Jones1990@example.com" may have lost its first word.
        is_split = not passage.focus and start > 1 and before.roles & CAPITALIZED and not before.roles & COMMON
        return _with_afterthought(passage, Mention(start, domain[-1].end, address, CLEAR, sure=not is_split))

    def spelling(self, value: str, locale: Locale) -> str:
        return value

    def atoms(self, passage: Passage) -> Iterator[Atom]:
        return ((part.start, part.end, part.text) for part in parts_between(passage, 0, len(passage)))

    def say(self, value: str, locale: Locale) -> str:
        if not locale.has_tables:
            return value
        spoken: list[str] = []
        for is_word, run in groupby(value, str.isalpha):
            part = "".join(run)
            spoken += [part] if part in _SAID_AS_WORDS and spoken else spell_out(part, locale, code_words=is_word)
        return ", ".join(spoken)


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
            if loose > MOST_WORDS or (size and ending != "" and part.is_word and (part.is_common or part.after_break)):
                break
            if ending == "" or (ending is not None and _lengthens(ending, part, parts[-1])):
                ending, size = (ending or "") + part.text, len(parts) + 1
            else:
                ending = None
        parts.append(part)
    last = "".join([part.text for part in parts[:size]]).rpartition(".")[2]
    return parts[:size] if last.isalpha() and len(last) > 1 else None


def _lengthens(ending: str, part: Part, before: Part) -> bool:
    """Whether a letter goes on spelling the ending: "dot o r g", but not the "I" of "dot u k I think"."""
    if part.glued or not (part.is_letter and before.is_letter):
        return part.glued
    return len(ending) < 2 or any(known.startswith(ending + part.text) for known in world.DOMAIN_ENDINGS)


def _mailbox(passage: Passage, at: int) -> list[Part]:
    tokens, focus = passage.tokens, passage.focus
    first = max(at - FURTHEST, 0)
    parts = list(parts_between(passage, first, at))
    texts = [part.text for part in parts[-LONGEST_LEAD:]]
    if (
        "@" in texts
        and parts[-1].is_common
        and not passage.locale.wording.corrections.isdisjoint(texts[texts.index("@") :])
    ):
        # "at hotmail, no sorry, at gmail dot com"
        return _mailbox(passage, parts[texts.index("@") - len(texts)].start)
    if focus and any(token.roles & (AT | CORRECTION) for token in tokens[focus.start : at]):
        focus = range(0)  # it holds an earlier try too, so it cannot show where this one starts
    taken: list[Part] = []
    while parts and not (taken and taken[-1].after_turn):
        part = parts.pop()
        if part.text in "@/" or (not taken and any(token.roles & END for token in tokens[part.end : at])):
            break
        following = taken[-1] if taken else None
        is_tied = part.text in SIGNS or (following.text in SIGNS or following.glued if following else tokens[at].glued)
        if not is_tied and not (parts and parts[-1].text in SIGNS and part.glued):
            if (focus and part.start < focus.start) or part.text in passage.locale.wording.corrections:
                break
            if lead := _lead_to_spelling(parts, part, taken):
                del parts[len(parts) - lead + 1 :]
                continue
            if not focus and not _belongs(part, following, is_written=tokens[at].glued):
                break
        taken.append(part)
    while taken and taken[-1].text in SIGNS:
        taken.pop()
    return taken[::-1]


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
    """With no reference to show its place, whether a part that nothing ties to the mailbox is its start."""
    if following is None:
        return not part.is_common or part.is_letter or len(part.text) > 4
    if not part.is_word:
        return not (part.is_common and following.is_word) and not (
            is_written and following.is_word and following.after_break
        )
    return not part.is_common and not (following.is_word and (is_written or following.after_break))


def _with_afterthought(passage: Passage, mention: Mention[str]) -> Mention[str]:
    """Apply what follows the address: "dot com, sorry, dot net", or "that's J O N"."""
    tokens = passage.tokens
    mailbox, _, host = mention.value.partition("@")
    start = skip(tokens, mention.end, PUNCTUATION)
    corrects = False
    for at in range(start, start + LONGEST_LEAD):
        token = tokens[at]
        if corrects and len(ending := list(parts_between(passage, at, at + 2))) == 2 and ending[0].text == ".":
            mention.replaced = mention.value
            mention.end, mention.value = ending[1].end, f"{mailbox}@{host.rpartition('.')[0]}.{ending[1].text}"
        elif (
            corrects
            and not token.roles & (COMMON | PUNCTUATION)
            and not token.roles & CORRECTION
            and (domain := _domain_after(passage, at) or _domain(passage, at))
        ):
            if domain[-1].text in world.DOMAIN_ENDINGS and not _domain_after(passage, domain[-1].end):
                mention.replaced = mention.value
                mention.end, mention.value = domain[-1].end, f"{mailbox}@{''.join(part.text for part in domain)}"
        elif (spelled := spelling_at(passage, at)) and not _leads_to_an_address(passage, spelled[0]):
            if len(spelled[1]) > 2 and (mended := overridden(re.findall(r"[^\W\d_]+|.", mention.value), spelled[1])):
                mention.end, mention.value = spelled[0], "".join(mended).lower()
        elif token.roles & (COMMON | PUNCTUATION) or token.roles & CORRECTION:
            corrects = corrects or token.roles & CORRECTION != 0
            continue
        break
    return mention


def _leads_to_an_address(passage: Passage, at: int) -> bool:
    """Whether a spelling is the start of the address said again."""
    parts = parts_between(passage, at, min(at + FURTHEST, len(passage)))
    first = next((part for part in parts if part.is_word or part.text in (*SIGNS, "@")), None)
    return first is not None and not first.is_word
