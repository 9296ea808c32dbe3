"""The pieces that an email address is said in: words, letters, digits and signs."""

from collections.abc import Iterator
from itertools import accumulate, groupby

from msgspec import Struct
from msgspec.structs import replace

from misheard.language import Locale, world
from misheard.language.tables import JOINT, fold
from misheard.text.chunks import is_unspaced
from misheard.text.numbers import dictated, is_bare, is_named_digit, times_repeated
from misheard.text.tokens import (
    AT,
    CAPITALIZED,
    CAPITALS,
    COMMA,
    COMMON,
    CORRECTION,
    DIGITS,
    END,
    LETTER,
    NUMBER,
    PUNCTUATION,
    SPELLING,
    WORD,
    Tokens,
    phrase_at,
    skip,
    word_end,
)
from misheard.values.candidates import Passage
from misheard.values.spelling.hints import hint_at
from misheard.values.spelling.letters import letter_at, symbol_at
from misheard.values.spelling.words import ALIKE, most_alike

FURTHEST = 150  # tokens from the "at" to either end
SIGNS = (".", "-", "_", "+")


class Part(Struct, frozen=True, gc=False):
    start: int
    end: int
    text: str
    is_word: bool = False
    is_letter: bool = False
    is_common: bool = False
    is_capitals: bool = False
    glued: bool = False  # written onto the part before it
    after_break: bool = False  # a sentence's punctuation stands before it
    after_turn: bool = False


def parts_between(passage: Passage, at: int, stop: int) -> Iterator[Part]:
    """Asides such as "all one word" give no part, nor does a sentence's punctuation."""
    tokens, locale = passage.tokens, passage.locale
    between = 0  # the roles of what was passed over
    while at < stop:
        at = _past_a_broken_domain(tokens, at)
        token = tokens[at]
        part = _part_at(tokens, at, locale)
        if part.text:
            glued = token.glued and not between
            yield replace(part, glued=glued, after_break=between & PUNCTUATION != 0, after_turn=between & END != 0)
        between = 0 if part.text else between | token.roles
        at = part.end


def _past_a_broken_domain(tokens: Tokens, at: int) -> int:
    """Where a domain that was broken off is begun again: "at hartwell, at hartwell dot net"."""
    if not (tokens[at - 1].roles & AT and tokens[at + 1].roles & COMMA and len(tokens[at].key) > 1):
        return at
    again = skip(tokens, at + 2, AT)
    return again if tokens[again].key == tokens[at].key else at


def _part_at(tokens: Tokens, at: int, locale: Locale) -> Part:
    token = tokens[at]
    if not token.roles & (WORD | DIGITS):
        is_sign = token.key in (*SIGNS, "@", "/") and not _is_only_punctuation(tokens, at)
        return Part(at, at + 1, token.key if is_sign else "")
    is_letter, is_common = token.roles & LETTER != 0, token.roles & COMMON != 0 or is_unspaced(token.key)
    is_counted = times_repeated(tokens, at, locale.numerals) is not None
    text = token.key if token.key.isascii() else fold(token.key).replace(JOINT, "")
    if word_end(tokens, at) > at + 1:
        return Part(at, at + 2, fold(token.text + tokens[at + 1].text), is_word=True)
    if (token.roles & DIGITS and not is_counted) or _is_inside_a_written_address(tokens, at):
        return Part(at, at + 1, text, token.roles & WORD != 0 and not is_letter, is_letter)
    if symbol := symbol_at(tokens, at, locale):
        return Part(at, *symbol)
    if by_ear := phrase_at(tokens, at, locale.letters.mail_words):
        return Part(at, *by_ear, is_word=True)
    if is_counted and (repeated := letter_at(tokens, at, locale)):
        return Part(at, repeated[0], repeated[1].lower(), is_letter=True)
    if token.value != 1 and is_bare(tokens, at):
        return Part(at, at + 1, token.digits)
    if end := _aside_at(tokens, at, locale):
        return Part(at, end, "")
    among_digits = (tokens[at - 1].roles | tokens[at + 1].roles) & NUMBER or is_named_digit(tokens, at, locale.numerals)
    may_be_a_number = token.roles & NUMBER or (among_digits and not is_letter)
    if may_be_a_number and (numbers := dictated(tokens, at, locale.numerals)):
        return Part(at, numbers[-1].end, numbers[-1].digits)
    spelled = letter_at(tokens, at, locale)
    doubtful = locale.letters.doubtful_names.get(token.key)
    if spelled and (spelled[0] > at + 1 or is_letter or _is_among_letters(tokens, at, locale)):
        return Part(at, spelled[0], spelled[1].lower(), is_letter=True, is_common=is_common and spelled[0] == at + 1)
    if doubtful and (_is_among_letters(tokens, at, locale) or _spells_an_ending(tokens, at, locale)):
        return Part(at, at + 1, doubtful.lower(), is_letter=True)
    return Part(at, at + 1, text, is_word=True, is_common=is_common, is_capitals=token.roles & CAPITALS != 0)


def _aside_at(tokens: Tokens, at: int, locale: Locale) -> int | None:
    """The end of words that are no part of the address: "with a K", "all one word", "hold on,"."""
    follows_a_word = not tokens[at].glued and tokens[at - 1].roles & (WORD | COMMA)
    if follows_a_word and not tokens[at].roles & CORRECTION and (hint := hint_at(Passage(tokens, locale), at)):
        return hint[0]
    if aside := phrase_at(tokens, at, locale.letters.asides):
        return aside[0]
    hold = phrase_at(tokens, at, locale.wording.holds)
    return hold[0] if hold and tokens[hold[0]].roles & COMMA else None


def _is_inside_a_written_address(tokens: Tokens, at: int) -> bool:
    """There "one", "dash" and "mike" are only letters."""
    follows_a_sign = tokens[at].glued and tokens[at - 1].key in (".", "_", "@")
    return follows_a_sign or (tokens[at + 1].key in (".", "_", "@") and tokens[at + 1].glued and tokens[at + 2].glued)


def _is_among_letters(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Alone, "mike" and "jay" are names; a letter's name that is no word ("eme") needs no company."""
    before = tokens[at - 1 - (tokens[at - 1].roles & COMMA != 0)]
    after = tokens[at + 1 + (tokens[at + 1].roles & COMMA != 0)]
    if after.roles & LETTER and after.key == tokens[at].key[0] and not before.roles & (LETTER | SPELLING):
        return False
    if tokens[at].key in locale.letters.names and tokens[at].key not in locale.letters.also_names:
        return True
    neighbours = [
        token
        for token in (before, after)
        if token.roles & (LETTER | SPELLING) and token.key not in locale.numerals.repeats
    ]
    return len(neighbours) == 2 or any(token.roles & SPELLING or not tokens[at].roles & COMMON for token in neighbours)


def _spells_an_ending(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Two words that are also letters are letters after a dot: "punt en el"."""
    first = at - (tokens[at - 1].key in locale.letters.doubtful_names)
    are_both = all(token.key in locale.letters.doubtful_names for token in tokens[first : first + 2])
    return are_both and symbol_at(tokens, first - 1, locale) == (first, ".")


def _is_only_punctuation(tokens: Tokens, at: int) -> bool:
    """The stop of a sentence or an initial, or the hyphens of "T-Y-L-E-R"."""
    before, token, after = tokens[at - 1], tokens[at], tokens[at + 1]
    if token.key == "." and token.glued and not after.glued:
        # No sentence starts with "com", nor with the lower-case "fox" of "ben. fox@".
        goes_on = after.key in world.DOMAIN_ENDINGS and not after.roles & COMMON
        is_split = after.roles & WORD and not after.roles & CAPITALIZED and tokens[at + 2].key == "@"
        return not (goes_on or (is_split and not before.roles & COMMON))
    if token.key == "." and before.roles & after.roles & LETTER:
        return _is_chained(tokens, at)
    return token.key == "-" and len(before.key) == len(after.key) == 1 and _is_chained(tokens, at)


def _is_chained(tokens: Tokens, at: int) -> bool:
    """Whether the same mark also ties the next single letter, or the one before."""
    mark = tokens[at].key
    return any(tokens[at + 2 * step].key == mark and len(tokens[at + 3 * step].key) == 1 for step in (-1, 1))


def _is_said_again(word: Part, following: list[Part]) -> bool:
    """Whether a recognizer's run-together spelling follows it: "Omar OMAR", "example, E, xample"."""
    if not (word.is_word and following):
        return False
    opens_a_spelling = not following[0].glued and (following[0].is_letter or following[0].is_capitals)
    return opens_a_spelling and word.text in accumulate(part.text for part in following)


def without_respelling(parts: list[Part]) -> list[Part]:
    """The parts without the words that a spelling right after them says again: "Ortega, O R T E G A"."""
    parts = [part for n, part in enumerate(parts) if not _is_said_again(part, parts[n + 1 :])]
    if sum([part.is_letter for part in parts]) < 3:
        return parts
    kept: list[Part] = []
    for are_letters, run in groupby(parts, lambda part: part.is_letter):
        group = list(run)
        if are_letters and len(group) > 2:
            letters = "".join([part.text for part in group])
            likeness, start = max(
                ((most_alike(["".join(part.text for part in kept[n:])], letters)[0], n) for n in range(len(kept))),
                default=(0.0, 0),
            )
            if likeness > ALIKE and kept[-1].is_word and kept[start].is_word:
                del kept[start:]
        kept += group
    return kept
