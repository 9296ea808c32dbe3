"""`address`: the same parts in the same order, postal abbreviations aside."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from msgspec.structs import replace
from rapidfuzz.distance import Indel

from misheard.language import Locale, world
from misheard.language.en_addresses import KEPT_AS, KEPT_WHOLE, TWO_MEANINGS
from misheard.text.chunks import is_unspaced
from misheard.text.measures import unit_at
from misheard.text.number_words import say_digits, say_number
from misheard.text.numbers import cardinals, dictated, ordinal_mark, said_again
from misheard.text.tokens import (
    CALENDAR,
    CAPITALIZED,
    CAPITALS,
    COMMA,
    COMMON,
    CORRECTION,
    DIGITS,
    END,
    LETTER,
    NUMBER,
    ORDINAL,
    PLAIN,
    RELATIVE,
    SIGN_WORD,
    SPELLING,
    STOP,
    TURN,
    WORD,
    Tokens,
    has_capitals,
    phrase_at,
    skip,
    word_end,
)
from misheard.values.candidates import CLEAR, PLAUSIBLE, WEAK, Atom, Candidate, Passage
from misheard.values.dictation.corrections import placed, position_at
from misheard.values.spelling.letters import letter_at, symbol_at
from misheard.values.spelling.words import letters_of, overridden, spelling_at
from misheard.values.stance import counts_something
from misheard.values.types.base import SlotType
from misheard.values.types.clock_grammar import is_an_hour

MOST_TOKENS = 80
LONGEST_STREET = 3  # words in its name
_ROMAN = {
    ten + unit: 10 * len(ten) + n
    for ten in ("", "X", "XX", "XXX")
    for n, unit in enumerate(("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"))
    if len(ten + unit) > 1
}
LONGEST_UNSPACED = 6  # characters in it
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
        if not _opens(tokens, at, locale):
            return None
        parts: list[Atom] = []
        for part in _parts(tokens, at, min(at + MOST_TOKENS, len(passage)), locale):
            if parts and part[0] < parts[-1][1] and part[:2] != parts[-1][:2]:
                continue
            if parts and (spelled := _respelled(passage, parts[-1], part[0])):
                parts[-1] = spelled
            elif parts and _has_ended(passage, parts, part):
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
        if is_invited and earlier.value.isdigit() and not later.value[0].isdigit():  # the house number came alone
            return replace(later, value=f"{earlier.value} {later.value}", rivals=(), strength=CLEAR)
        is_new = later.strength < CLEAR <= earlier.strength and not counts_something(passage.tokens, later.end)
        is_a_part = later.value.split()[0].lower() in passage.locale.wording.dwellings or _is_postcode(
            later.value, passage.locale
        )
        if not (is_new and is_a_part and is_invited) or self.key(later.value) in self.key(earlier.value):
            return None
        return replace(
            later,
            value=f"{earlier.value} {later.value}",
            rivals=(earlier.value, *earlier.rivals),
            strength=earlier.strength,
        )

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
        if corrects and (swap := _swap_at(tokens, at, passage.locale)) and words.count(swap[1]) == 1:
            return _mended(held, [swap[2] if word == swap[1] else word for word in words], at, swap[0])
        position = position_at(tokens, at, passage.locale) if corrects else None
        numbers = [n for n, word in enumerate(words) if word.isdigit()]
        if position and numbers and (new := _number(tokens, position[0], passage.locale)):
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
        return _parts(passage.tokens, 0, len(passage), passage.locale)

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
    is_whole = _has_street(parts, passage.locale) or (len(parts) > 3 and _ends_in_a_postcode(parts, passage.locale))
    has_a_number = any(word[0].isdigit() for _, _, word in parts)
    strength = CLEAR if is_whole and has_a_number else PLAUSIBLE if len(parts) > 1 else WEAK
    tokens = passage.tokens
    if plain_street and not is_whole and parts[0][2].isalpha() and any(word.isdigit() for _, _, word in parts):
        parts = [(parts[0][0], parts[0][0], plain_street), *parts]
    turns = [n for n in range(1, len(parts)) if any(t.roles & TURN for t in tokens[parts[n - 1][1] : parts[n][0]])]
    rivals = [_written(parts[:n], tokens) for n in reversed(turns) if _has_street(parts[:n], passage.locale)]
    return Candidate(parts[0][0], parts[-1][1], _written(parts, tokens), strength, tuple(rivals))


def _mended(held: Candidate[str], words: list[str], start: int, end: int) -> Candidate[str]:
    rivals = [" ".join(words[: len(rival.split())]) for rival in held.rivals]
    return Candidate(start, end, " ".join(words), held.strength, tuple(rivals))


def _swap_at(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str, str] | None:
    """The end of "not 49 but 47", with the old number and the new."""
    old = _number(tokens, at + 1, locale) if tokens[at].key in locale.wording.denials else None
    new = old and _number(tokens, skip(tokens, old[0], COMMA | COMMON | CORRECTION), locale)
    return (new[0], old[1], new[1]) if old and new else None


def _respelled(passage: Passage, last: Atom, at: int) -> Atom | None:
    """A part with the spelling that follows it at once: "88 Fulton, F-U-L-T-O-N, Road"."""
    spelled = spelling_at(passage, at)
    mended = spelled and len(spelled[1]) > 2 and overridden([last[2]], spelled[1])
    is_one_turn = not any(token.roles & END for token in passage.tokens[last[1] : at])
    return (last[0], spelled[0], mended[0].lower()) if spelled and mended and is_one_turn else None


def _has_street(parts: list[Atom], locale: Locale) -> bool:
    endings = tuple(locale.wording.street_endings.values())
    return any(word in locale.wording.streets or word.endswith(endings) for _, _, word in parts)


def _is_postcode(text: str, locale: Locale) -> bool:
    return re.fullmatch(world.POSTCODES.get(locale.region, r"\d{4,6}"), text.replace(" ", "").upper()) is not None


def _names_a_street(tokens: Tokens, at: int, locale: Locale) -> bool:
    known = phrase_at(tokens, at, locale.wording.address_words)
    return known is not None and known[1] in locale.wording.streets and not tokens[at].roles & COMMON


def _likeness(old: str, new: str) -> float:
    return (old[0].isdigit() == new[0].isdigit()) + Indel.normalized_similarity(old, new)


def _parts(tokens: Tokens, at: int, stop: int, locale: Locale) -> Iterator[Atom]:
    wording = locale.wording
    while at < stop:
        token, end, word = tokens[at], at + 1, ""
        if found := phrase_at(tokens, at, wording.address_words):
            end, word = found
        elif token.key in wording.address_links and _is_a_link(tokens, at):
            pass
        elif wording.number_last and token.text in _ROMAN and not tokens[at - 1].roles & NUMBER:
            word = str(_ROMAN[token.text])
        elif _has_a_house_letter(tokens, at):
            yield at, end, token.digits
            word = token.key.removeprefix(token.digits)
        elif number := _number(tokens, at, locale):
            end, word = number
        elif token.roles & WORD and (symbol := symbol_at(tokens, at, locale)) and symbol[1] in "-/":
            end = symbol[0]
        elif (
            token.roles & LETTER
            or (
                token.key in locale.letters.names
                and tokens[at - 1].roles & (NUMBER | SIGN_WORD)
                and token.key not in locale.letters.also_names
            )
        ) and (spelled := letter_at(tokens, at, locale)):
            end, word = spelled[0], spelled[1].lower()
        elif token.roles & WORD:
            end = word_end(tokens, at)
            word = letters_of(token.key + "".join([ending.key for ending in tokens[at + 1 : end]]))
            for ending, short in (*wording.street_endings.items(), *wording.address_cases.items()):
                word = word.removesuffix(ending) + short if word.endswith(ending) else word
        if word:
            yield at, end, word
        at = end


def _is_a_link(tokens: Tokens, at: int) -> bool:
    """Not so the state in "Gary, IN". A letter is one only before a name: "12 a Firenze"."""
    token, following = tokens[at], tokens[at + 1]
    if not token.roles & LETTER:
        return not token.roles & CAPITALS
    return token.text.islower() and not token.glued and following.roles & (PLAIN | COMMON) == PLAIN


def _has_a_house_letter(tokens: Tokens, at: int) -> bool:
    """The Dutch "12e" is the twelfth only before a word; "12E" is a house."""
    token = tokens[at]
    ending = token.text.removeprefix(token.digits) if token.roles & DIGITS and token.roles & ORDINAL else ""
    is_last = ending.isupper() or not tokens[at + 1].roles & WORD
    return ending.isascii() and ending.isalpha() and (len(ending) == 1 or len(token.digits) > 3) and is_last


def _leads_to_a_number(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether the next words can be the name of a street that shows its end by its house number alone."""
    wording = locale.wording
    for n in range(at, at + LONGEST_STREET + 2) if wording.number_last else ():
        token = tokens[n]
        if token.roles & NUMBER or not token.roles & WORD:
            return tokens[n + (token.key == ",")].roles & NUMBER != 0
        is_a_name = not token.roles & COMMON or token.roles & CAPITALIZED or token.key in wording.particles
        if not is_a_name or _names_a_street(tokens, n, locale):
            break
    return False


def _number(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str] | None:
    """House numbers are said in pieces: "two twenty one"."""
    numerals = locale.numerals
    token = tokens[at]
    if token.roles & ORDINAL or (token.roles & NUMBER and cardinals(tokens, at, numerals)[-1].ordinal):
        end, digits, _ = cardinals(tokens, at, numerals)[-1]
        return end, digits + letters_of(ordinal_mark(digits, numerals))
    if not token.roles & NUMBER and not (tokens[at + 1].roles & NUMBER and not token.roles & CAPITALS):
        return None
    digits, groups = "", []
    while numbers := dictated(tokens, at, numerals):
        if tokens[at].roles & NUMBER and cardinals(tokens, at, numerals)[-1].ordinal:
            break
        is_whole = tokens[at].roles & DIGITS and len(numbers[-1].digits) > 4
        is_the_street = tokens[at].roles & DIGITS and _names_a_street(tokens, numbers[-1].end, locale)
        is_a_postcode = len(digits) > 4 and tokens[at - 1].roles & NUMBER and _is_postcode(digits, locale)
        if digits and (is_whole or is_the_street or is_a_postcode):
            break
        at, digits = numbers[-1].end, digits + numbers[-1].digits
        groups.append(numbers[-1].digits)
        at += tokens[at].roles & TURN != 0 and tokens[at + 1].roles & NUMBER != 0 and len(digits) < 5
        at += (
            symbol_at(tokens, at, locale) == (at + 1, "-")
            and bool(tokens[at + 1].digits)
            and not tokens[at + 1].roles & ORDINAL
        )
    return (at, "".join(groups[said_again(groups) :])) if digits else None


def _written(parts: list[Atom], tokens: Tokens) -> str:
    words = []
    for start, end, word in parts:
        kept = KEPT_AS.get(" ".join([token.key for token in tokens[start:end] if token.roles & WORD]), "")
        is_in_capitals = len(word) < 3 and tokens[start].roles & (CAPITALS | LETTER)
        words.append(kept if KEPT_WHOLE.get(kept) == word else word.upper() if is_in_capitals else word.capitalize())
    return " ".join(words)


def _opens(tokens: Tokens, at: int, locale: Locale) -> bool:
    """A house number, a word such as "calle" or "flat", or the name before a street's word or number."""
    wording = locale.wording
    token = tokens[at]
    known = phrase_at(tokens, at, wording.address_words)
    if (unit := unit_at(tokens, at + 1, locale)) and unit[0] > at + 2:
        return False  # "6,000 square feet"
    if token.roles & NUMBER or (
        known and known[1] and (known[1] in wording.streets or tokens[known[0]].roles & NUMBER)
    ):
        return (
            token.key not in locale.numerals.articles
            or not tokens[at + 1].roles & PLAIN
            or tokens[at + 1].glued  # "einundsechzig"
            or tokens[at + 1].key in wording.address_words
        )
    is_written_as_a_name = token.roles & CAPITALIZED or not has_capitals(tokens, at)
    if token.roles & COMMON and (token.key not in wording.particles or token.key in wording.address_links):
        return False
    if is_written_as_a_name and _leads_to_a_number(tokens, at, locale):
        return True
    if token.roles & COMMON:
        return False
    is_a_dwelling = known is not None and known[1] in wording.dwellings
    name = takewhile(
        lambda n: is_unspaced(tokens[n].key) and not tokens[n].roles & COMMON, range(at, at + LONGEST_UNSPACED)
    )
    is_named = any(_names_a_street(tokens, n + 1, locale) for n in (at, *name)) or token.key.endswith(
        tuple(wording.street_endings)
    )
    return is_named or is_a_dwelling or (known is not None and _names_a_street(tokens, at + 2, locale))


def _has_ended(passage: Passage, parts: list[Atom], part: Atom) -> bool:
    """Whether the next word belongs to what the caller says after the address."""
    tokens, locale = passage.tokens, passage.locale
    last, at = parts[-1], part[0]
    between, token = tokens[last[1] : at], tokens[at]
    known = phrase_at(tokens, at, locale.wording.address_words)
    ahead = takewhile(lambda word: word.roles & COMMON, tokens[at : at + 3])
    if any(mark.roles & END for mark in between) or (not known and any(t.roles & CORRECTION for t in (token, *ahead))):
        return True
    if len(between) > 1 and any(word.key in locale.numerals.joiners for word in between[:-1]):
        return True  # "and the heater's broken"
    is_in_the_name = not any(word.isdigit() for _, _, word in parts) and not any(m.roles & STOP for m in between[1:])
    is_its_first_word = last[2] in locale.wording.streets and len(parts) == 1  # which may be any: "rua boa vista"
    if is_in_the_name and _leads_to_a_number(tokens, at + is_its_first_word, locale):
        return False
    if not _has_street(parts, locale):
        name = list(takewhile(lambda word: word.roles & (WORD | DIGITS), tokens[at : at + LONGEST_STREET + 1]))
        is_linked = any(mark.roles & WORD for mark in between) or (token.roles & COMMON and len(token.key) < 3)
        if not is_linked and any(_names_a_street(tokens, at + n, locale) for n in range(len(name))):
            return False  # the name of a street can be any word, and a stop before it is the recognizer's
    elif known and known[1] in locale.wording.dwellings:
        return False
    elif last[0] > parts[0][0] and _ends_in_a_postcode(parts, locale):
        return True
    is_abbreviation = (
        not last[2].isdigit()
        and len(tokens[last[1] - 1].key) <= len(last[2])
        and (len(last[2]) < 5 or _has_street([last], locale))
    )
    if any(mark.roles & STOP for mark in between) and not is_abbreviation:
        return True
    spelled = spelling_at(passage, at)
    if spelled and len(spelled[1]) > 2 and not tokens[spelled[0]].roles & NUMBER:
        return True  # the dialogue applies it
    is_letter = token.roles & (LETTER | SPELLING) and len(part[2]) == 1 and (last[2].isdigit() or len(last[2]) == 1)
    if token.roles & (CAPITALS | NUMBER) or known or (is_letter and token.key not in locale.wording.clause_letters):
        return bool(token.roles & NUMBER and is_an_hour(tokens, part[1], locale))
    is_cased = any(tokens[start].roles & CAPITALIZED for start, _, _ in parts[1:])
    is_its_name = len(parts) < 3 and parts[0][2] in locale.wording.streets  # "calle cinco de mayo"
    return bool(
        token.roles & (COMMON | (0 if is_its_name else CALENDAR | RELATIVE))
        or (is_cased and not token.roles & CAPITALIZED)
    )


def _ends_in_a_postcode(parts: list[Atom], locale: Locale) -> bool:
    """Where postcodes stand before the town, they end nothing."""
    is_last = locale.region not in world.POSTCODE_FIRST and parts[-2][2] not in (
        *locale.wording.dwellings,
        *locale.wording.streets,
    )
    return is_last and _is_postcode(parts[-1][2], locale)
