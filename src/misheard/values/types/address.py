"""`address`: the same parts in the same order, postal abbreviations aside."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace
from rapidfuzz.distance import Indel

from misheard.language import Locale
from misheard.language.en_addresses import KEPT_AS, KEPT_WHOLE, TWO_MEANINGS
from misheard.text.chunks import is_unspaced
from misheard.text.number_words import say_digits, say_number
from misheard.text.tokens import (
    CAPITALS,
    COMMA,
    COMMON,
    CORRECTION,
    DIGITS,
    END,
    LETTER,
    TURN,
    WORD,
    Tokens,
    phrase_at,
    skip,
)
from misheard.values.candidates import CLEAR, PLAUSIBLE, WEAK, Atom, Candidate, Passage
from misheard.values.dictation.corrections import placed, position_at
from misheard.values.spelling.words import letters_of, overridden, spelling_at
from misheard.values.types.address_bounds import ends_in_a_postcode, has_ended, opens_an_address
from misheard.values.types.address_parts import has_street, is_postcode, number_at, parts_between
from misheard.values.types.base import SlotType

MOST_TOKENS = 80
_ORDINAL_MARK = re.compile(r"(?<=\d)\D+$")
# But not where the abbreviation would be a kind of street: 12 Elm Connecticut is not 12 Elm Ct.
_KEPT_WHOLE = re.compile(rf"^\d\w* \w+ Connecticut|(?:Saint|Doctor)$|\b({'|'.join(KEPT_WHOLE)})\b")


class Address(SlotType[str]):
    name = "address"
    example = "221 Elm Street, Apt 4B"
    family = "words"
    starts = WORD | DIGITS
    claim = 2
    has_letters = True
    strays = COMMON
    needs_tables = False
    takes_any_reading = True  # its rivals end at a turn's end: a slot may be for the street alone

    def parse(self, label: str, locale: Locale) -> str | None:
        return self.read_label(label, locale)

    def read_at(self, passage: Passage, at: int) -> Candidate[str] | None:
        tokens, locale = passage.tokens, passage.locale
        if not opens_an_address(tokens, at, locale):
            return None
        parts: list[Atom] = []
        for part in parts_between(tokens, at, min(at + MOST_TOKENS, len(passage)), locale):
            if parts and part[0] < parts[-1][1] and part[:2] != parts[-1][:2]:
                continue
            if parts and (spelled := _respelled(passage, parts[-1], part[0])):
                parts[-1] = spelled
            elif parts and has_ended(passage, parts, part):
                break
            else:
                parts.append(part)
        return _candidate(parts, passage)

    def read_all(self, passage: Passage) -> Candidate[str] | None:
        is_cut = any(token.roles & END for token in passage.tokens[: len(passage)])
        return None if is_cut else _candidate(list(self.atoms(passage)), passage)

    def amend(self, earlier: Candidate[str], later: Candidate[str], passage: Passage) -> Candidate[str]:
        """A correction replaces the parts that it is most like: "221 Elm Street, Apt 4B, sorry, 4D"."""
        old, new = earlier.value.split(), later.value.split()
        if passage.locale.wording.number_last and new[0].isdigit() and not any(map(str.isdigit, old)):
            return _mended(earlier, old + new, later.start, later.end)  # the house number was still to come
        starts = range(len(old) - len(new), -1, -1)
        if len(starts) < 2:
            return later
        start = max(starts, key=lambda n: sum(map(_likeness, old[n:], new)))
        return _mended(earlier, [*old[:start], *new, *old[start + len(new) :]], later.start, later.end)

    def resume(
        self, earlier: Candidate[str], later: Candidate[str], passage: Passage, is_invited: bool
    ) -> Candidate[str] | None:
        """As in "And the zip?" "It's 94110"."""
        if not is_invited:
            return None
        if earlier.value.isdigit() and not later.value[0].isdigit():  # the house number came alone
            return replace(later, value=f"{earlier.value} {later.value}", rivals=(), strength=CLEAR)
        opening = later.value.split()[0].lower()
        is_a_part = opening in passage.locale.wording.dwellings or is_postcode(later.value, passage.locale)
        is_new = self.key(later.value) not in self.key(earlier.value)
        if not (is_a_part and is_new and later.strength < CLEAR <= earlier.strength):
            return None
        rivals = earlier.value, *earlier.rivals
        return replace(later, value=f"{earlier.value} {later.value}", rivals=rivals, strength=earlier.strength)

    def swap(self, held: Candidate[str], old: str, new: str) -> Candidate[str] | None:
        words = held.value.split()
        if words.count(old) != 1 or " " in new:
            return None
        return _mended(held, [new if word == old else word for word in words], held.start, held.end)

    def remark_at(self, held: Candidate[str], passage: Passage, at: int, corrects: bool) -> Candidate[str] | None:
        """A spelling or, of its last number, "the last digit is a nine"."""
        tokens, words = passage.tokens, held.value.split()
        if (spelled := spelling_at(passage, at)) and len(spelled[1]) > 2 and (mended := overridden(words, spelled[1])):
            return _mended(held, mended, at, spelled[0])
        swap = _swap_at(tokens, at, passage.locale) if corrects else None
        if swap and (swapped := self.swap(held, swap[1], swap[2])):
            return replace(swapped, start=at, end=swap[0])
        position = position_at(tokens, at, passage.locale) if corrects else None
        numbers = [n for n, word in enumerate(words) if word.isdigit()]
        if position and numbers and (new := number_at(tokens, position[0], passage.locale)):
            words[numbers[-1]] = placed(words[numbers[-1]], new[1], *position[1:]) or new[1]
            return _mended(held, words, at, new[0])
        return None

    def extends(self, tokens: Tokens, at: int, locale: Locale) -> bool:
        known = phrase_at(tokens, at, locale.wording.address_words)
        return bool(known and known[1] and not tokens[at].roles & COMMON)

    def key(self, value: str) -> str:
        """Spaces count only between two numbers: 12 34th Street is not 123 4th Street. It is 12 34 Street."""
        words = [_ORDINAL_MARK.sub("", word) for word in _abbreviated(value).split()]
        apart = [" " * (a[-1].isdigit() and b[0].isdigit()) for a, b in pairwise(words)]
        return "".join(gap + letters_of(word) for gap, word in zip(["", *apart], words, strict=True))

    def spelling(self, value: str, locale: Locale) -> str:
        return letters_of(_abbreviated(value) if locale.language == "en" else value)

    def atoms(self, passage: Passage) -> Iterator[Atom]:
        return parts_between(passage.tokens, 0, len(passage), passage.locale)

    def say(self, value: str, locale: Locale) -> str:
        spoken, words = [], value.split()
        for n, (word, following) in enumerate(pairwise([*words, ""])):
            is_another_word = word.lower() in TWO_MEANINGS and not _closes_a_street(words[:n], word, locale)
            full = word if is_another_word else locale.sayings.address_words.get(word.lower(), word)
            pause = "" if is_unspaced(following) else ","  # none before the 号 of 88号
            is_small = word.isdecimal() and len(word) == 2 and word[0] != "0"  # nobody lives at "one two"
            number = say_number(int(word), locale) if is_small else word.isdigit() and say_digits(word, locale)
            spoken.append(number + pause if number else full)
        return " ".join(spoken).removesuffix(",")


def _abbreviated(address: str) -> str:
    return _KEPT_WHOLE.sub(lambda found: KEPT_WHOLE.get(found[1], found[0]), address)


def _closes_a_street(before: list[str], word: str, locale: Locale) -> bool:
    """Whether it is the first kind of street after a name, unlike the St of "12 St John St" and "Hartford CT"."""
    if locale.wording.number_last:
        return True
    name = [other.lower() for other in before if not other.isdigit() and len(other) > 1] or before[1:]
    is_numbered = any(other.isdigit() for other in before)
    return bool(name) and locale.wording.streets.isdisjoint(name[1:]) and (is_numbered or not word.isupper())


def _candidate(parts: list[Atom], passage: Passage) -> Candidate[str] | None:
    if not parts:
        return None
    plain_street = passage.locale.wording.plain_street
    is_whole = has_street(parts, passage.locale) or (len(parts) > 3 and ends_in_a_postcode(parts, passage.locale))
    has_a_number = any(word[0].isdigit() for _, _, word in parts)
    strength = CLEAR if is_whole and has_a_number else PLAUSIBLE if len(parts) > 1 else WEAK
    tokens = passage.tokens
    if plain_street and not is_whole and parts[0][2].isalpha() and any(word.isdigit() for _, _, word in parts):
        parts = [(parts[0][0], parts[0][0], plain_street), *parts]
    turns = [n for n in range(1, len(parts)) if any(t.roles & TURN for t in tokens[parts[n - 1][1] : parts[n][0]])]
    rivals = [_written(parts[:n], tokens) for n in reversed(turns) if has_street(parts[:n], passage.locale)]
    return Candidate(parts[0][0], parts[-1][1], _written(parts, tokens), strength, tuple(rivals))


def _mended(held: Candidate[str], words: list[str], start: int, end: int) -> Candidate[str]:
    rivals = [" ".join(words[: len(rival.split())]) for rival in held.rivals]
    return Candidate(start, end, " ".join(words), held.strength, tuple(rivals))


def _swap_at(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str, str] | None:
    """The end of "not 49, 47", with the old number and the new. The reader would take them for one address."""
    old = number_at(tokens, at + 1, locale) if tokens[at].key in locale.wording.denials else None
    new = old and number_at(tokens, skip(tokens, old[0], COMMA | COMMON | CORRECTION), locale)
    return (new[0], old[1], new[1]) if old and new else None


def _respelled(passage: Passage, last: Atom, at: int) -> Atom | None:
    """A part with the spelling that follows it at once: "88 Fulton, F-U-L-T-O-N, Road"."""
    spelled = spelling_at(passage, at)
    mended = spelled and len(spelled[1]) > 2 and overridden([last[2]], spelled[1])
    is_one_turn = not any(token.roles & END for token in passage.tokens[last[1] : at])
    return (last[0], spelled[0], mended[0].lower()) if spelled and mended and is_one_turn else None


def _likeness(old: str, new: str) -> float:
    return (old[0].isdigit() == new[0].isdigit()) + Indel.normalized_similarity(old, new)


def _written(parts: list[Atom], tokens: Tokens) -> str:
    words = []
    for start, end, word in parts:
        kept = KEPT_AS.get(" ".join([token.key for token in tokens[start:end] if token.roles & WORD]), "")
        is_in_capitals = len(word) < 3 and tokens[start].roles & (CAPITALS | LETTER)
        words.append(kept if KEPT_WHOLE.get(kept) == word else word.upper() if is_in_capitals else word.capitalize())
    return " ".join(words)
