"""`id` and `postcode`: the same letters and digits, case and separators aside.

Recognizers run letters together ("qd 5093", "PT-login-4408"), so the hard part is to tell such a chunk from a word. A
chunk is in capitals, touches a digit or a dash, is too short or has no vowel. In a stretch that is read as one ID, any
word is a chunk.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from string import ascii_uppercase

from msgspec.structs import replace

from misheard.language import Locale, world
from misheard.language.tables import fold
from misheard.text.chunks import is_unspaced
from misheard.text.number_words import say_digits
from misheard.text.tokens import (
    CAPITALIZED,
    CAPITALS,
    COMMON,
    CORRECTION,
    DASH,
    DIGITS,
    END,
    LETTER,
    MARK,
    NUMBER,
    NUMBER_START,
    NUMBER_WORD,
    PLAIN,
    PUNCTUATION,
    SIGN_WORD,
    SPELLING,
    SYMBOL,
    WORD,
    Tokens,
    has_capitals,
    phrase_at,
    skip,
)
from misheard.values.candidates import CLEAR, PLAUSIBLE, WEAK, Atom, Candidate, Fits, Passage
from misheard.values.confusions import coded_letters
from misheard.values.dictation.pieces import (
    BREAK,
    Piece,
    Run,
    number_piece,
    reread,
    ungrouped,
    usual_reading,
    with_cuts,
)
from misheard.values.dictation.runs import RunType
from misheard.values.patterns import postcode_format
from misheard.values.spelling.letters import is_a_lead, letter_at, spell_out, symbol_at
from misheard.values.types.digits import say_in_threes

_AN_EVERYDAY_WORD = COMMON | PLAIN
_UNLIKE_LETTERS = _AN_EVERYDAY_WORD | LETTER | SPELLING | CAPITALS | NUMBER_START
_VOWEL = re.compile("[aeiouy]")


class Identifier(RunType):
    name = "id"
    example = "QD-5093"
    starts = WORD | DIGITS
    has_groups = False
    has_letters = True
    claim = 1
    strays = PLAIN

    def parse(self, label: str, locale: Locale) -> str | None:
        return "".join(filter(str.isalnum, fold(label).upper())) or None

    def piece_at(self, passage: Passage, at: int, run: Run) -> Piece | None:
        tokens, locale = passage.tokens, passage.locale
        token = tokens[at]
        if token.roles & DIGITS:
            written = number_piece(tokens, at, locale) or Piece(at, at + 1, (token.key.upper(),))
            return reread(written, *written.readings, "O") if token.key == "0" and self.format_of(passage) else written
        if not token.roles & WORD or (
            token.roles & _UNLIKE_LETTERS == _AN_EVERYDAY_WORD and _stands_apart(passage, at)
        ):
            return None
        if tokens[at - 1].roles & CAPITALS and not token.text.isascii() and is_a_lead(tokens, at, locale):
            return None  # "il PNR è JY47X"
        spelled = letter_at(tokens, at, locale)
        if spelled and spelled[2]:
            return Piece(at, spelled[0], (spelled[1],), coded=True)
        is_written = _touches_digits(tokens, at)
        is_a_number = token.roles & NUMBER_START or (token.roles & NUMBER_WORD and not is_written)
        counts_a_letter = spelled and token.roles & NUMBER_WORD and spelled[0] == at + 3  # 两个A
        if is_a_number and not counts_a_letter and (piece := number_piece(tokens, at, locale)):
            return _number_in_an_id(piece, passage, is_written)
        if not spelled:
            return _word_piece(passage, at, run, is_written)
        end, letters, _ = spelled
        is_one_word = end == at + 1
        if is_one_word and len(token.key) == 2 and (is_written or token.roles & CAPITALS):
            return Piece(at, end, (fold(token.key).upper(), letters))  # "ka" is K, but "KA512" has two letters
        is_a_word_too = is_one_word and token.roles & COMMON and not is_written
        is_doubtful = is_a_word_too or token.key in locale.letters.also_names
        return Piece(at, end, (letters,), firm=not is_doubtful or _stands_as_letter(passage, at, run))

    def trim(self, run: Run, passage: Passage) -> Run:
        """A doubtful piece at an edge is left out, unless a pattern calls for it."""
        firm = [n for n, piece in enumerate(run) if piece.firm]
        if not firm:
            return []
        first, last = firm[0], firm[-1] + 1
        kept = run[first:last]
        if self.format_of(passage):
            before, after = run[max(first - 1, 0) : first], run[last : last + 1]
            before, after = ([reread(edge, "", *edge.readings) for edge in side] for side in (before, after))
            kept = before + kept + after
        return [replace(kept[0], boundary=""), *kept[1:]]

    def read_all(self, passage: Passage) -> Candidate[str] | None:
        tokens, at = passage.tokens, 0
        run: Run = []
        while at < len(passage):
            token, symbol = tokens[at], symbol_at(tokens, at, passage.locale)
            if token.roles & (END | CORRECTION):
                return None
            pieces = self.collect(passage, at)
            if not pieces and token.roles & WORD and not symbol:
                pieces = [Piece(at, at + 1, (token.key.upper(),))]
            run += pieces
            at = pieces[-1].end if pieces else symbol[0] if symbol else at + 1
        return self.candidate(run, self.format_of(passage)) if run else None

    def strength(self, value: str, run: Run) -> int:
        if len(value) > 2 and not value.isalpha() and not value.isdigit():
            return CLEAR
        return PLAUSIBLE if len(value) > 2 and (len(run) > 2 or value.isdigit()) else WEAK

    def extends(self, tokens: Tokens, at: int, locale: Locale) -> bool:
        """A small word that names a letter may be one, where letters are spelled right after it: "e C N 9 2 4"."""
        token, following, letters = tokens[at], tokens[at + 1], locale.letters
        is_a_letter = token.roles & LETTER and token.text.isascii()
        if not (is_a_letter or token.key in letters.doubtful_names) or (tokens[at + 2].glued and tokens[at + 2].digits):
            return False
        return bool(following.roles & (LETTER | SPELLING)) or following.key in letters.doubtful_names

    def atoms(self, passage: Passage) -> Iterator[Atom]:
        tokens, locale = passage.tokens, passage.locale
        done = 0
        for start, end, characters in super().atoms(passage):
            if start < done:
                continue
            if found := symbol_at(tokens, start, locale):
                done = found[0]
                continue
            spelled = letter_at(tokens, start, locale) if tokens[start].roles & WORD else None
            if spelled and (not characters.isdigit() or not (tokens[start - 1].roles & NUMBER)):
                end, characters = spelled[0], spelled[1].lower()
            done = end
            yield start, end, characters

    def say(self, value: str, locale: Locale) -> str:
        return self.read_back(value, locale, value)

    def read_back(self, value: str, locale: Locale, doubtful: str | None) -> str:
        coded = coded_letters(doubtful, locale)
        return ", ".join(
            say_in_threes("".join(run), locale) if are_digits else ", ".join(spell_out("".join(run), locale, coded))
            for are_digits, run in groupby(value, str.isdigit)
        )


class Postcode(Identifier):
    name = "postcode"
    example = "W2 0AB"
    claim = 3
    negation_reach = 2  # "not in 97214"

    def trim(self, run: Run, passage: Passage) -> Run:
        """A whole postcode stands clear of a state ("CA 94107") and of a house number ("1012 AB 25")."""
        run = super().trim(run, passage)
        tokens, region, is_whole = passage.tokens, passage.locale.region, self._is_whole(passage)
        if passage.fits or len(run) < 2 or is_whole(usual_reading(run)):
            return run
        if "A-Z" in world.POSTCODES.get(region, "A-Z"):
            cuts = range(1, len(run)) if region in world.POSTCODE_FIRST else ()
            heads = (run[:n] for n in cuts if tokens[run[n].start].roles & NUMBER and not tokens[run[n].start].glued)
            return next((head for head in heads if is_whole(usual_reading(head))), run)
        kept = [piece for piece in run if not _is_a_loose_word(piece, tokens)]
        return kept if kept and is_whole(usual_reading(kept)) else run

    def piece_at(self, passage: Passage, at: int, run: Run) -> Piece | None:
        """Where there is a hyphen, a number can be two only there: "sto dwadzieścia pięć" is not 10-025."""
        piece, head = super().piece_at(passage, at, run), world.POSTCODE_HEADS.get(passage.locale.region)
        if piece is None or not piece.cuts or head is None:
            return piece
        room = head - len(ungrouped(usual_reading(run)))
        if len(piece.readings[0]) == room and passage.tokens[skip(passage.tokens, piece.end, PUNCTUATION)].roles & END:
            return reread(piece, piece.readings[0])  # the rest is still to come
        return with_cuts(piece, [n for n, reading in enumerate(piece.readings[1:]) if reading.index(BREAK) <= room])

    def read_back(self, value: str, locale: Locale, doubtful: str | None) -> str:
        head = world.POSTCODE_HEADS.get(locale.region)
        if head and value.isdigit() and self.is_possible(value, locale):
            return f"{say_digits(value[:head], locale)}, {say_digits(value[head:], locale)}"
        return super().read_back(value, locale, doubtful)

    def format_of(self, passage: Passage) -> Fits | None:
        return passage.fits or postcode_format(passage.locale.region)


def _touches_digits(tokens: Tokens, at: int) -> bool:
    before, token, after = tokens[at - 1], tokens[at], tokens[at + 1]
    return bool((token.glued and before.roles & DIGITS) or (after.glued and after.roles & DIGITS))


def _is_a_loose_word(piece: Piece, tokens: Tokens) -> bool:
    touches_digits = tokens[piece.start].glued or (tokens[piece.end].glued and tokens[piece.end].roles & DIGITS)
    return piece.readings[-1].isalpha() and not touches_digits and not tokens[piece.start].roles & NUMBER_START


def _stands_apart(passage: Passage, at: int) -> bool:
    """Whether a word is too long for a chunk, and tied to nothing. Most are, so this saves asking further."""
    tokens, letters = passage.tokens, passage.locale.letters
    token, following = tokens[at], tokens[at + 1]
    is_tied = token.glued or following.glued or (tokens[at - 1].roles | following.roles) & SIGN_WORD
    return len(token.key) > 2 and not (is_tied or following.key in letters.as_in or token.key in letters.doubtful_names)


def _number_in_an_id(piece: Piece, passage: Passage, is_written: bool) -> Piece:
    """Callers who spell with code words go on with "five as in five"."""
    tokens = passage.tokens
    gloss = phrase_at(tokens, piece.end, passage.locale.letters.as_in)
    if gloss and gloss[1] == "sure" and tokens[gloss[0]].digits == tokens[piece.start].digits != "":
        return replace(piece, end=gloss[0] + 1, coded=True)
    return _zero_or_letter(piece, tokens, is_written) if set(ungrouped(piece.readings[0])) == {"0"} else piece


def _zero_or_letter(piece: Piece, tokens: Tokens, is_written: bool) -> Piece:
    """Said, "oh" is a zero and "O" a letter, unless it follows a spoken number."""
    token = tokens[piece.end - 1]
    if token.roles & NUMBER:
        return piece
    before = tokens[piece.start - 1]
    among_digits = before.roles & NUMBER and not tokens[piece.end].roles & LETTER
    is_zero = not token.roles & LETTER or (among_digits and not is_written)
    zeros = ungrouped(piece.readings[0])
    readings = (zeros, "O" * len(zeros)) if is_zero else ("O" * len(zeros), zeros)
    opens_a_remark = not token.roles & LETTER and not before.roles & (NUMBER | LETTER)
    return replace(
        piece, readings=readings, firm=piece.firm and not (opens_a_remark and tokens[piece.end].roles & PUNCTUATION)
    )


def _stands_as_letter(passage: Passage, at: int, run: Run) -> bool:
    """Whether "a", "I" or "Jay" is a letter even at the edge of a run."""
    tokens = passage.tokens
    token, following = tokens[at], tokens[at + 1]
    if _is_dashed(passage, at):
        return True
    if any(piece.firm for piece in run[-3:]):
        is_a_word = token.key in passage.locale.wording.clause_letters
        ends_a_clause = following.roles & (PUNCTUATION | END)
        is_capital_a = token.roles & CAPITALIZED and not is_a_word and not tokens[at - 1].roles & PUNCTUATION
        return bool(ends_a_clause or is_capital_a)
    if is_a_lead(tokens, at, passage.locale):
        return False
    if following.roles & PUNCTUATION:
        following = tokens[at + 2]
    # In a text that has capitals, a small "a" before "HX209" or "2019" is the article.
    has_no_case = is_unspaced(token.key) or not (following.roles & CAPITALIZED or has_capitals(tokens, at))
    written_alike = token.roles & CAPITALIZED or has_no_case
    if following.key in passage.locale.letters.names and not (token.roles & LETTER and token.text.isascii()):
        return True  # "er dee", "á zê"
    spells_on = tokens[at + 2].roles & (NUMBER | SPELLING)  # "ci di 45", "A ci enne"
    is_one_of_two = following.key in passage.locale.letters.doubtful_names and spells_on
    return bool((following.roles & (LETTER | SPELLING | NUMBER | CAPITALS) or is_one_of_two) and written_alike)


def _is_dashed(passage: Passage, at: int) -> bool:
    """Whether a dash, written or said, ties a word to a number, a letter or capitals. An underscore ties it to any."""
    tokens, locale = passage.tokens, passage.locale
    for dash, beyond in ((at - 1, at - 2), (at + 1, at + 2)):
        symbol = symbol_at(tokens, dash, locale) if tokens[dash].roles & (DASH | MARK | SIGN_WORD | SYMBOL) else None
        if symbol == (dash + 1, "_") and tokens[beyond].roles & (WORD | DIGITS):
            return True
        is_dash = symbol == (dash + 1, "-")
        if is_dash and tokens[dash].roles & DASH:
            is_dash = tokens[dash].glued and tokens[dash + 1].glued
        if is_dash and tokens[beyond].roles & (NUMBER | LETTER | CAPITALS):
            return True
    return False


def _word_piece(passage: Passage, at: int, run: Run, is_written: bool) -> Piece | None:
    tokens, locale = passage.tokens, passage.locale
    token, letters, wording = tokens[at], locale.letters, locale.wording
    key = token.key
    if not key.isalpha():
        return None
    capitals = len(token.text) - len(token.text.lstrip(ascii_uppercase))
    if capitals > 1 and (digit := locale.numerals.cardinals.get(key[capitals:])) is not None:
        return Piece(at, at + 1, (f"{key[:capitals].upper()}{digit}",))  # "RTzero"
    chunk = Piece(at, at + 1, (fold(key).upper(),))
    if is_written:
        return chunk
    if token.roles & CAPITALS and key not in wording.announcers and key not in wording.hints:
        return chunk
    if symbol_at(tokens, at, locale):
        return None
    is_a_said_letter = key in letters.doubtful_names and not (token.glued or tokens[at + 1].glued)
    if _is_dashed(passage, at) and not (is_a_said_letter or is_unspaced(key)):
        return chunk
    if key in wording.corrections or phrase_at(tokens, at, letters.asides):
        return None
    if key in letters.doubtful_names:
        readings = letters.doubtful_names[key], *chunk.readings * (len(key) == 2)  # "er" is R, or else E R
        return Piece(at, at + 1, readings, firm=_stands_as_letter(passage, at, run))
    if not token.text.isascii() and key not in letters.improvised:
        return None  # letters that were said one by one have no accents
    if token.roles & (COMMON | NUMBER_WORD):
        at_an_edge = not run or tokens[at + 1].roles & (PUNCTUATION | END)
        return replace(chunk, firm=False) if len(key) == 2 and at_an_edge else None
    if len(key) > 2 and _is_among_code_words(passage, at, run):
        return Piece(at, at + 1, (key[0].upper(),), firm=key in letters.improvised, coded=key in letters.improvised)
    if len(key) < 3 or not _VOWEL.search(key):
        return chunk
    is_alone = tokens[at - 1].roles & tokens[skip(tokens, at + 1, PUNCTUATION)].roles & END
    return chunk if is_alone or (len(key) == 3 and tokens[at + 1].roles & NUMBER) else None


def _is_among_code_words(passage: Passage, at: int, run: Run) -> bool:
    """Whether the caller is spelling with words, so that "tulip" stands for T."""
    tokens, letters = passage.tokens, passage.locale.letters
    coded = sum([piece.coded for piece in run[-6:]])
    is_known = tokens[at].key in letters.improvised
    if not (run or is_known) or (tokens[at + 1].roles & END and not coded):
        return False
    for token in tokens[at + 1 : at + 7]:
        if token.roles & (COMMON | END) and not token.roles & LETTER:
            break
        coded += token.key in letters.improvised or (token.key in letters.alphabet and len(token.key) > 3)
    return coded + is_known > 1
