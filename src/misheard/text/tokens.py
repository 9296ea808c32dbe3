"""Tokens, and the roles that each can play.

Token lists end in a few `EDGE` tokens, so a reader can look ahead, or back from the start, with no bounds to check.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from misheard.language.tables import Meaning, Phrases

# What a token is: exactly one of these.
DIGITS = 1
WORD = 1 << 1  # a single letter too
COMMA = 1 << 2  # a timed pause too
STOP = 1 << 3
DASH = 1 << 4
MARK = 1 << 5  # any other punctuation
SYMBOL = 1 << 6
END = 1 << 7  # of a turn, or of the text
# What it can stand for: any of these.
NUMBER_WORD = 1 << 8
ORDINAL = 1 << 9
SCALE = 1 << 10
NUMBER_START = 1 << 11  # opens a number in the right company: "oh", "double", "a", "minus", "$"
LETTER = 1 << 12
SPELLING = 1 << 13  # a letter's name or code word, or the start of one
CALENDAR = 1 << 14
RELATIVE = 1 << 15  # opens a relative day
CLOCK = 1 << 16
MONEY = 1 << 17
ANSWER = 1 << 18
AT = 1 << 19
SIGN_WORD = 1 << 20  # "dot", "dash", "underscore"
COMMON = 1 << 21
CAPITALS = 1 << 22
CAPITALIZED = 1 << 23
CORRECTION = 1 << 24
BARE = 1 << 25  # a number that is complete unless the next token `GOES_ON`
GOES_ON = 1 << 26  # can lengthen the number before it, or give it a meaning
PLAIN = 1 << 27  # a word that no value is made of, and so one to align by
QUALIFIER = 1 << 28  # can open words that deny or bound a value
TOPIC = 1 << 29  # says that a name or an address follows
# Python is slower at the bits from here on, which few tokens have.
TURN = 1 << 30  # the end of a turn after which the caller may go on with a value; it is a `COMMA` too
CARRIED = 1 << 31  # the end of a turn that only the reference shows
ENDING = 1 << 32  # cut from the word before it, which it closes: it is a `MARK`, whose key starts with an apostrophe

NUMBER = DIGITS | NUMBER_WORD
PUNCTUATION = COMMA | STOP | DASH | MARK


class Token(Struct, gc=False):
    text: str  # as written
    key: str  # what tables are searched by
    roles: int
    offset: int = 0  # within its chunk
    glued: bool = False  # no space stands before it
    digits: str = ""  # of a number, written or spoken
    value: int = -1
    anchor: str = ""  # the key again, if the token is `PLAIN`


Tokens = Sequence[Token]
EDGE = Token("", "", END)
EDGES = [EDGE] * 4
UNHEARD = "[]"  # the key of a tag that stands for speech: [inaudible]
LONGEST_LOOK_BACK = 40  # tokens to the start of a turn; a longer one is written as the whole text begins
LONGEST_PHRASE = 5  # tokens


def phrase_at(tokens: Tokens, at: int, table: Phrases[Meaning], across: int = 0) -> tuple[int, Meaning] | None:
    """The end and meaning of the longest phrase that starts here.

    Dots and hyphens inside it do not count, nor a token with one of the roles `across`.
    """
    found = None
    branch = table.get(tokens[at].key)
    while branch is not None:
        at += 1
        if branch.meaning is not None:
            found = at, branch.meaning
        mark = tokens[at]
        if mark.roles & across or (
            mark.glued and mark.key in ".-" and (tokens[at + 1].glued or tokens[at - 1].roles & LETTER)
        ):
            at += 1
        branch = branch.get(tokens[at].key)
    return found


def phrase_before(tokens: Tokens, end: int, table: Phrases[Meaning]) -> tuple[int, Meaning] | None:
    """The start and meaning of the longest phrase that ends here."""
    if tokens[end - 1].key not in table.last_words:
        return None
    for start in range(max(end - LONGEST_PHRASE, 0), end):
        if tokens[start].key in table and (found := phrase_at(tokens, start, table)) and found[0] == end:
            return start, found[1]
    return None


def phrases_in(tokens: Tokens, stretch: Iterable[int], table: Phrases[Meaning]) -> list[Meaning]:
    """The meanings of the phrases in a stretch, the longest at each place."""
    meanings, done = [], 0
    for at in stretch:
        if at >= done and tokens[at].key in table and (found := phrase_at(tokens, at, table)):
            done = found[0]
            meanings.append(found[1])
    return meanings


def any_with(tokens: Tokens, stretch: range, roles: int) -> bool:
    """Whether a token in a stretch has one of the roles."""
    for token in tokens[stretch.start : stretch.stop]:  # noqa: SIM110  (a generator takes three times as long)
        if token.roles & roles:
            return True
    return False


def has_capitals(tokens: Tokens, at: int) -> bool:
    """Whether a turn is written with capitals, so that a word without one is no name. Its first word shows that."""
    opening = next((n for n in range(at, at - LONGEST_LOOK_BACK, -1) if tokens[n - 1].roles & END), 0)
    return tokens[opening].roles & CAPITALIZED != 0


def past_hyphen(tokens: Tokens, at: int) -> int:
    """Past the hyphen of "12-inch", if one stands here."""
    return at + (tokens[at].key == "-" and tokens[at].glued)


def word_end(tokens: Tokens, at: int) -> int:
    """Past a word, and an ending that no apostrophe sets off. In a name it is none: "Beste" is not "beş" and "te"."""
    ending = tokens[at + 1]
    return at + 1 + (ending.roles & ENDING != 0 and ending.text[:1].isalpha())


def skip_back(tokens: Tokens, at: int, roles: int) -> int:
    while tokens[at].roles & roles:
        at -= 1
    return at


def skip(tokens: Tokens, at: int, roles: int) -> int:
    """The first position from here whose token has none of the roles."""
    while tokens[at].roles & roles:
        at += 1
    return at
