"""`name` and `term`: the same letters; case, spaces, punctuation and Latin accents aside.

Nothing marks where a name ends. With a reference it is what stands at its place; without one, the words after "my name
is" up to the first common word. Where a spelling is like none of the words before it, a clerk knows from the call
whether it replaces them ("Neve, N-I-A-M-H") or adds to them ("John, S-M-Y-T-H"), so either reading can be right.
"""

import re
from collections.abc import Iterator

from misheard.locales import Locale
from misheard.text.numbers import cardinals, is_idiom
from misheard.text.speech import Speech
from misheard.text.tokens import (
    CAPITALIZED,
    CAPITALS,
    COMMA,
    COMMON,
    CORRECTION,
    DASH,
    DIGITS,
    END,
    LETTER,
    NUMBER_WORD,
    PUNCTUATION,
    STOP,
    WORD,
    Token,
    Tokens,
    phrase_at,
    skip,
)
from misheard.values.base import CLEAR, FITTING, PLAUSIBLE, WEAK, Atom, Mention, Passage, SlotType
from misheard.values.spelling import spell_out, symbol_at
from misheard.values.spelling_out import hint_at, hinted, letters_of, overridden, spelling_at

LONGEST_LEAD = 10  # tokens between a name and its spelling
MOST_READINGS = 16
MOST_TOKENS = 200
_POSSESSIVE = re.compile(r"['’]s$", re.IGNORECASE)
_SIGNS = re.compile(r"\+|(?<=\d)[.,](?=\d)")  # the punctuation that is said: S24+, Ozempic 2.5

Readings = list[list[str]]


class Name(SlotType[str]):
    name = "name"
    example = "Mary-Anne O'Neil"
    starts = WORD | DIGITS
    has_letters = True
    strays = COMMON
    needs_tables = False
    comes_in_pieces = True
    neighbours_across = DASH
    takes_any_reading = True

    def parse(self, label: str, locale: Locale) -> str | None:
        return " ".join(label.split()) if letters_of(label) else None

    def read_at(self, passage: Passage, at: int) -> Mention[str] | None:
        tokens, focus = passage.tokens, passage.focus
        if focus and at not in focus:
            return None
        if not focus and tokens[at].value == 1 and is_idiom(tokens, at, passage.locale.numerals):
            return None
        opens_the_focus = focus and not any(token.roles & (WORD | DIGITS) for token in tokens[focus.start : at])
        if not (opens_the_focus or _is_name_word(tokens, at, passage.locale) or spelling_at(passage, at)):
            return None
        mention = Mention(at, at, "", PLAUSIBLE if focus else _strength(passage, at))
        readings: Readings = [[]]
        following: int | None = at
        while following is not None and following < at + MOST_TOKENS:
            if readings[0] and (hint := hint_at(passage, following)):
                mention.end, readings = hint[0], _with_hint(readings, hint[1], hint[2])
            elif spelled := spelling_at(passage, following):
                mention.end, readings = spelled[0], _with_spelling(readings, spelled[1])
                mention.strength = FITTING if len(spelled[1]) > 2 else mention.strength
            else:
                mention.end, word = _word_at(passage, following)
                is_link = (
                    tokens[following].key in passage.locale.numerals.joiners and tokens[following - 1].roles & COMMA
                )
                readings = _with_word(readings, word, tokens, following) + (readings if is_link else [])
            del readings[MOST_READINGS:]
            following = _continuation(passage, mention.end)
        if not focus and tokens[at - 1].key in passage.locale.wording.particles:
            readings.append([tokens[at - 1].text, *readings[0]])
        mention.value, *others = dict.fromkeys(map(" ".join, readings))
        mention.others = tuple(others)
        return mention

    def amend(self, earlier: Mention[str], later: Mention[str], passage: Passage) -> Mention[str]:
        """In "Jon Marsh, sorry, March" the first name stands."""
        words = earlier.value.split()
        if len(words) > len(later.value.split()) and (mended := overridden(words, letters_of(later.value))):
            later.value, later.others = " ".join(mended), (later.value, *later.others)
        later.strength = max(earlier.strength, later.strength)
        return later

    def resume(
        self, earlier: Mention[str], later: Mention[str], passage: Passage, was_held: bool
    ) -> Mention[str] | None:
        """In "Miller, Susan Miller" the name is given again, in full."""
        if not set(earlier.value.lower().split()) < set(later.value.lower().split()):
            return None
        later.start, later.strength = earlier.start, max(earlier.strength, later.strength)
        return later

    def key(self, value: str) -> str:
        return letters_of(value).rstrip("s")

    def agrees(self, expected: str, heard: str, said: str | None, locale: Locale) -> bool:
        has_the_letters = letters_of(expected) in (letters_of(heard), letters_of(_POSSESSIVE.sub("", heard)))
        if has_the_letters and _SIGNS.findall(expected) == _SIGNS.findall(heard):
            return True
        return self.spelling(expected, locale) == self.spelling(heard, locale)

    def spelling(self, value: str, locale: Locale) -> str:
        return "".join([letters for _, _, letters in self.atoms(Passage(Speech(value, locale).tokens, locale))])

    def atoms(self, passage: Passage) -> Iterator[Atom]:
        """With numbers in figures, and "&" and "Dr" as their words, so that how they are written does not count."""
        wording, sayings = passage.locale.wording, passage.locale.sayings
        done = 0
        for at, token in enumerate(passage.tokens):
            if at >= done and _is_part(token) and not _is_a_said_hyphen(passage, at):
                done, word = _word_at(passage, at)
                if token.key in wording.titles or token.key in wording.name_abbreviations:
                    word = wording.name_abbreviations.get(token.key) or wording.spellings.get(token.key, word)
                word = _SIGNS.sub(sayings.words.get("point", "point"), sayings.symbols.get(word, word))
                yield at, done, letters_of(_POSSESSIVE.sub("", word))

    def is_neighbour(self, token: Token, locale: Locale) -> bool:
        is_a_name = token.roles & CAPITALIZED and not token.roles & (COMMON | LETTER)
        return bool(is_a_name) and token.key not in locale.wording.titles

    def say(self, value: str, locale: Locale) -> str:
        letters = letters_of(value)
        if not (letters.isascii() and letters.isalpha() and locale.has_tables and len(letters) > 1):
            return value
        return f"{value}, {locale.sayings.words['spelled']} {', '.join(spell_out(letters, locale, code_words=False))}"


class Term(Name):
    name = "term"
    example = "metformin"


def _is_part(token: Token) -> bool:
    return token.roles & (WORD | DIGITS) != 0 or token.key in ("&", "+")


def _is_a_said_hyphen(passage: Passage, at: int) -> bool:
    tokens = passage.tokens
    is_inside = tokens[at - 1].roles & tokens[at + 1].roles & WORD and not tokens[at].roles & CAPITALIZED
    return bool(is_inside) and symbol_at(tokens, at, passage.locale) == (at + 1, "-")


def _is_name_word(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Any but a title or a common word. That too, though, where its capital follows another: "Kim So"."""
    token, wording = tokens[at], locale.wording
    if not token.roles & (WORD | DIGITS) or token.key in wording.titles:
        return False
    if not token.roles & COMMON:
        return not token.roles & CORRECTION
    return bool(token.roles & tokens[at - 1].roles & CAPITALIZED and token.key.isalpha() and not token.roles & LETTER)


def _strength(passage: Passage, at: int) -> int:
    """By what introduces the words: "my name is" is surer than "it's"."""
    tokens, wording = passage.tokens, passage.locale.wording
    start = at
    while tokens[start - 1].roles & PUNCTUATION or tokens[start - 1].key in wording.titles:
        start -= 1
    leads = (phrase_at(tokens, lead, wording.introductions) for lead in range(max(start - 4, 0), start))
    introductions = {lead[1] for lead in leads if lead and lead[0] == start}
    is_written_as_a_name = tokens[at].roles & CAPITALIZED or not tokens[0].roles & CAPITALIZED
    if "naming" in introductions:
        return FITTING
    if introductions and is_written_as_a_name:
        return CLEAR
    return PLAUSIBLE if start == 0 or (tokens[at].roles & CAPITALIZED and not tokens[at - 1].roles & STOP) else WEAK


def _word_at(passage: Passage, at: int) -> tuple[int, str]:
    token, numerals = passage.tokens[at], passage.locale.numerals
    if token.roles & NUMBER_WORD and token.key not in numerals.articles:
        number = cardinals(passage.tokens, at, numerals)[-1]
        if not number.ordinal:
            return number.end, number.digits
    mark, decimals = passage.tokens[at + 1 : at + 3]
    if token.roles & decimals.roles & DIGITS and mark.key in (".", ",") and decimals.glued:
        return at + 3, token.text + mark.text + decimals.text
    return at + 1, token.text


def _with_word(readings: Readings, word: str, tokens: Tokens, at: int) -> Readings:
    if tokens[at].glued and readings[0] and (tokens[at - 1].key == "-" or _is_part(tokens[at - 1])):
        joint = "-" * (tokens[at - 1].key == "-")
        return [[*words[:-1], words[-1] + joint + word] for words in readings]
    longer = [[*words, word] for words in readings]
    # A spelling can come back as one word in capitals, and a word can be said again.
    is_spelling = tokens[at].roles & CAPITALS and len(word) > 2 and readings[0][-1:] != [word.upper()]
    if is_spelling and readings[0] and not readings[0][-1].isupper() and overridden(readings[0], letters_of(word)):
        return _with_spelling(readings, letters_of(word))
    is_repeat = len(word) > 2 and letters_of(word) in map(letters_of, readings[0])
    return readings + longer if is_repeat else longer


def _with_spelling(readings: Readings, letters: str) -> Readings:
    spelled = letters.capitalize()
    found = []
    for words in readings:
        if mended := overridden(words, letters):
            found += [mended, *[[*words, spelled]] * (len(letters) < 3)]
        else:
            replaced = [[*words[:n], spelled] for n in range(len(words))] + [[spelled, *words[1:]]] * (len(words) > 1)
            found += [[*words, spelled], *(replaced[::-1] if len(letters) > 2 else [])]
    return found


def _with_hint(readings: Readings, letters: str, has_them: bool) -> Readings:
    """The hint is about the last word that it can be about."""
    words = readings[0]
    if any(letters in letters_of(word) for word in words) == has_them:
        return readings
    changed = [
        [*words[:n], spelled, *words[n + 1 :]]
        for n in reversed(range(len(words)))
        for spelled in hinted(words[n], letters, has_them)
        if spelled != words[n]
    ]
    return changed or readings


def _continuation(passage: Passage, at: int) -> int | None:
    """Where the name goes on, if it does."""
    tokens, focus, locale = passage.tokens, passage.focus, passage.locale
    wording = locale.wording
    start = skip(tokens, at, PUNCTUATION)
    limit = focus.stop if focus else len(passage)
    if start >= limit or tokens[start].roles & END:
        return None
    leads_to_surname = False
    for ahead in range(start, min(start + LONGEST_LEAD, limit)):
        token = tokens[ahead]
        if hint_at(passage, ahead) or spelling_at(passage, ahead):
            return ahead
        if token.roles & CORRECTION and not _is_name_word(tokens, ahead, locale):
            return None
        lead = phrase_at(tokens, ahead, wording.surname_leads)
        if leads_to_surname and not lead and _is_name_word(tokens, ahead, locale):
            return ahead
        leads_to_surname = leads_to_surname or lead is not None
        if not (token.roles & (COMMON | PUNCTUATION) or lead):
            break
    if focus:
        return start if _is_part(tokens[start]) else None
    if (
        tokens[at - 1].roles & tokens[at - 2].roles & CAPITALIZED
        and tokens[start].text.islower()
        and tokens[start].key not in wording.particles
        and not tokens[at - 2].roles & COMMON
    ):
        return None
    follows_an_initial = tokens[at - 1].roles & LETTER or tokens[at - 1].key in wording.name_abbreviations.values()
    if any(mark.roles & (COMMA | STOP) for mark in tokens[at:start]) and not follows_an_initial:
        # "Smith, Jon Smith" goes on; "Smith, calling about" does not.
        after = skip(tokens, start + 1, PUNCTUATION)
        spelled_next = spelling_at(passage, after) or hint_at(passage, after)
        return start if spelled_next and _is_name_word(tokens, start, locale) else None
    beyond = start
    while tokens[beyond].key in wording.particles or tokens[beyond].key == "&":
        beyond += 1
    is_written_alike = tokens[beyond].roles & CAPITALIZED or not tokens[at - 1].roles & CAPITALIZED
    return start if _is_name_word(tokens, beyond if is_written_alike else start, locale) else None
