"""The words that WER counts, from a chunk's tokens.

Most chunks stand alone. Those that can belong to a number ("forty", "and", "dollars", "$5") depend on their
neighbours: they are rewritten a stretch at a time, by the number grammar.
"""

import itertools
import unicodedata

from misheard.language import Locale, world
from misheard.language.tables import fold
from misheard.text.chunks import is_unspaced, units_of
from misheard.text.lexer import LONGEST_NUMBER
from misheard.text.measures import Money, money, unit_at, unit_before
from misheard.text.numbers import (
    ParsedNumber,
    cardinals,
    dictated,
    is_bare,
    is_named_digit,
    ordinal_mark,
    quantity,
    sign_end,
)
from misheard.text.tokens import (
    BARE,
    COMMA,
    DIGITS,
    EDGES,
    ENDING,
    LETTER,
    MONEY,
    NUMBER,
    NUMBER_START,
    PUNCTUATION,
    SCALE,
    SYMBOL,
    WORD,
    Token,
    Tokens,
    any_with,
    phrase_at,
)
from misheard.text.word_kinds import number_company

KEY_SIGN = "#"
_APOSTROPHES = str.maketrans("", "", "'’ʼ")


def lowered(token: Token, locale: Locale) -> str:
    """A word without its case. Unlike its key, it keeps its accents."""
    text = locale.writing.lower(token.text)
    return text if text.isascii() else unicodedata.normalize("NFKC", text).replace("’", "'")


def basic_words(tokens: Tokens, locale: Locale) -> list[str]:
    """Without case and punctuation. What touches stays one word, and so does a decimal: "ah42", "$15.50"."""
    tokens = [*tokens, *EDGES]
    words: list[str] = []
    joins = False
    for at, token in enumerate(tokens[: -len(EDGES)]):
        is_decimal = token.key in ".," and tokens[at - 1].roles & tokens[at + 1].roles & DIGITS and tokens[at + 1].glued
        is_initial = token.key == "." and tokens[at - 1].roles & tokens[at + 1].roles & LETTER
        if token.roles & PUNCTUATION and not (is_decimal or token.roles & ENDING):
            joins = bool(is_initial)
            continue
        word = token.key if token.roles & DIGITS else lowered(token, locale).translate(_APOSTROPHES)
        hyphenated = token.offset > tokens[at - 1].offset + len(tokens[at - 1].text)
        if joins and token.glued and not hyphenated and word[:1] < "\u0e00":
            words[-1] += word
        else:
            words += units_of(word) if token.roles & WORD else [word]
        joins = not token.text.endswith(("'", "’"))
    return words


def unified(word: str, locale: Locale) -> list[str]:
    """With a contraction expanded, and one spelling for all."""
    wording = locale.wording
    if word in wording.contractions:
        return wording.contractions[word].split()
    if "'" in word:
        for ending, expansion in wording.contracted_endings.items():
            if word.endswith(ending) and word != ending:
                return [*unified(word.removesuffix(ending), locale), expansion]
        word = word.translate(_APOSTROPHES)
    return [wording.spellings.get(word, word)]


def with_spoken_symbols(tokens: Tokens, locale: Locale) -> list[Token]:
    """In an email or web address the punctuation was said, and so counts as words."""
    is_email = any(token.key == "@" for token in tokens)
    is_web = any(token.key == "." and after.key in world.DOMAIN_ENDINGS for token, after in itertools.pairwise(tokens))
    if not (is_email or is_web):
        return list(tokens)
    inside = range(1, len(tokens) - 1)
    said = locale.sayings.symbols
    return [
        Token(said.get(token.key, token.key), token.key, WORD, token.offset, token.glued)
        if at in inside and token.key in ".-_" and tokens[at + 1].roles & (WORD | DIGITS)
        else token
        for at, token in enumerate(tokens)
    ]


def standard_words(tokens: Tokens, locale: Locale) -> list[tuple[int, int, str]]:
    """Each word, after the positions of the tokens that it comes from. The tokens end in `EDGES`."""
    at, size = 0, len(tokens) - len(EDGES)
    articles = locale.numerals.articles
    has_money = any_with(tokens, range(size), MONEY)
    placed: list[tuple[int, int, str]] = []
    while at < size:
        token = tokens[at]
        if token.roles & BARE and is_bare(tokens, at) and token.key not in articles:
            placed.append((at, (at := at + 1), token.digits))
            continue
        is_sign_or_point = (
            tokens[at + 1].glued and token.key in ".-" and not (token.glued and tokens[at - 1].roles & DIGITS)
        )
        if token.roles & PUNCTUATION and not (is_sign_or_point or token.roles & ENDING):
            at += 1
            continue
        if token.key in locale.numerals.unit_leads and (measure := _led_measure(tokens, at, locale)):
            placed += [(at, measure[0], part) for word in measure[1] for part in units_of(word)]
            at = measure[0]
            continue
        is_numeric = token.roles & (NUMBER | NUMBER_START) or token.key in ".-" or tokens[at + 1].key == "$"
        end, words = (is_numeric and _numeric(tokens, at, locale, has_money)) or _verbal(tokens, at, locale)
        for word in words:
            if is_unspaced(word):
                placed += [(at, end, character) for character in units_of(locale.writing.key(word))]
            else:
                placed.append((at, end, word))
        at = end
    return placed


def _verbal(tokens: Tokens, at: int, locale: Locale) -> tuple[int, list[str]]:
    token = tokens[at]
    end = at + 1
    if token.roles & PUNCTUATION:
        return end, [lowered(token, locale).translate(_APOSTROPHES)] if token.roles & ENDING else []
    is_the_key = token.key == KEY_SIGN and not tokens[end].roles & NUMBER
    if is_the_key and not is_unspaced(locale.sayings.symbols.get(KEY_SIGN, KEY_SIGN)):
        return end, [KEY_SIGN]  # it goes by several names, and `figures` lets it stand for any
    if token.roles & SYMBOL:
        unit = unit_at(tokens, at, locale)
        return end, (_unit_name(unit[1], locale) if unit else locale.sayings.symbols.get(token.key, token.key)).split()
    word = lowered(token, locale)
    hesitations = locale.wording.hesitations
    if token.key in locale.calendar.months and _is_beside_a_number(tokens, at):
        word = locale.sayings.months[locale.calendar.months[token.key] - 1].lower()  # "Aug. 2"
    elif token.roles & LETTER:
        while tokens[end].key == "." and tokens[end + 1].roles & LETTER and tokens[end + 1].glued:
            word, end = word + tokens[end + 1].key, end + 2
    elif token.key in hesitations and tokens[end].key == "-" and tokens[end + 1].roles & WORD:
        word, end = word + tokens[end + 1].key, end + 2
    elif token.key in hesitations and token.text != token.text.upper() and not (token.glued or tokens[end].glued):
        return end, []
    elif token.key == "-" or token.key in number_company(locale):
        # Said, the dash of "Q D dash five" is the punctuation that it is when written.
        is_dash = token.key == "-" or phrase_at(tokens, at, locale.letters.symbols) == (end, "-")
        if is_dash and token.key not in locale.numerals.minus and (tokens[at - 1].roles | tokens[end].roles) & NUMBER:
            return end, []
    return end, word.split() if " " in word else unified(word, locale)


def _numeric(tokens: Tokens, at: int, locale: Locale, has_money: bool) -> tuple[int, list[str]] | None:
    numerals = locale.numerals
    if has_money and (sum_ := money(tokens, at, locale)):
        return sum_.end, _money_words(sum_, locale)
    start = sign_end(tokens, at, numerals)
    sign = [locale.sayings.words.get("minus", "-")] if start > at else []
    if clock := _written_time(tokens, at, locale) or _spoken_time(tokens, at, locale):
        return clock
    number = _number(tokens, start, locale)
    if number is None:
        return None
    end, digits, ordinal = number
    if ordinal and not _is_a_day(tokens, start, end, locale):
        return end, [*sign, digits + ordinal_mark(digits, numerals)]
    if tokens[start].key in numerals.repeats:
        return end, list(digits)
    if oclock := phrase_at(tokens, end, locale.calendar.oclock):
        return oclock[0], [*sign, digits]
    if tokens[end].key == "°" and tokens[end + 1].key in locale.calendar.months:
        return end + 1, [digits]  # typed for the mark of "1º"
    if unit := unit_at(tokens, end, locale):
        return unit[0], [*sign, digits, *_unit_name(unit[1], locale).split()]
    return end, [*sign, digits]


def _led_measure(tokens: Tokens, at: int, locale: Locale) -> tuple[int, list[str]] | None:
    """ "%10" and "yüzde on" are written as "10%" is."""
    lead = phrase_at(tokens, at, locale.numerals.unit_leads)
    number = quantity(tokens, lead[0], locale) if lead and unit_before(tokens, lead[0], locale) else None
    return (number.end, [number.digits, _unit_name(lead[1], locale)]) if lead and number else None


def _is_beside_a_number(tokens: Tokens, at: int) -> bool:
    return bool((tokens[at - 1].roles | tokens[at + 1 + (tokens[at + 1].key == ".")].roles) & NUMBER)


def _is_a_day(tokens: Tokens, start: int, end: int, locale: Locale) -> bool:
    """Beside a month, "6" is read out as "sixth"."""
    months, links = locale.calendar.months, locale.calendar.links
    after = end + (tokens[end].key in links or tokens[end].key == ".")
    return tokens[start - 1 - (tokens[start - 1].key == ".")].key in months or tokens[after].key in months


def _number(tokens: Tokens, at: int, locale: Locale) -> ParsedNumber | None:
    numerals = locale.numerals
    token = tokens[at]
    is_a_zero = token.key in numerals.zeros and _is_among_digits(tokens, at, locale)
    if is_a_zero or token.key in numerals.repeats or is_named_digit(tokens, at, numerals):
        return quantity(tokens, at, locale) or next(iter(dictated(tokens, at, numerals)), None)
    number = quantity(tokens, at, locale, across_commas=tokens[at].roles & DIGITS == 0)
    if number is None or token.roles & DIGITS:
        return number
    end = number.end
    is_lone = end == at + 1 and not (tokens[end].roles | tokens[at - 1].roles) & NUMBER
    is_wordy = token.key in numerals.articles or token.key in numerals.fractions or token.key in numerals.points
    if is_wordy and not any(t.roles & SCALE for t in tokens[at:end]) and not unit_at(tokens, end, locale):
        return None if is_lone or not token.roles & NUMBER else number
    commas = [n for n in range(at, end) if tokens[n].roles & COMMA]
    if commas and tokens[commas[0] - 1].value == 100:
        return cardinals(tokens, at, numerals)[-1]
    if tokens[end - 2].value == 100 and all(0 <= token.value < 10 for token in tokens[end - 1 : end + 2]):
        # "eight hundred five five five" opens a phone number.
        return cardinals(tokens, at, numerals)[-2] if end - at > 2 and "." not in number.digits else number
    return number


def _is_among_digits(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether "oh" is a zero. Set off by a comma, it is one only after a number."""
    zeros = locale.numerals.zeros
    if tokens[at].text == "O" and tokens[at - 1].roles & LETTER and tokens[at - 1].key not in zeros:
        return False
    before, after = at - 1, at + 1
    while at - before < LONGEST_NUMBER and (tokens[before].key in zeros or tokens[before].key in (",", "-")):
        before -= 1
    while after - at < LONGEST_NUMBER and (tokens[after].key in zeros or tokens[after].key == "-"):
        after += 1
    opens = tokens[after].roles & NUMBER or tokens[after].key in locale.numerals.repeats
    return bool(opens or tokens[before].roles & NUMBER or tokens[before].key in locale.numerals.repeats)


def _written_time(tokens: Tokens, at: int, locale: Locale) -> tuple[int, list[str]] | None:
    """Read "9:00" as "nine o'clock" is read, and "4.30 pm" as no decimal. "1/3" stays whole, lest it become 13."""
    hour, mark, minute = tokens[at : at + 3]
    if not (hour.roles & minute.roles & DIGITS and mark.glued and minute.glued):
        return None
    end = at + 3
    chained = (hour.glued and tokens[at - 1].key == mark.key) or tokens[end].key == mark.key != "."
    if mark.key == "/" and hour.value < minute.value < 10 and not chained:
        return None if minute.value in (2, 4, 8) else (end, [f"{hour.digits}/{minute.digits}"])
    oclock = phrase_at(tokens, end, locale.calendar.oclock)
    is_time = mark.key == ":" or (
        mark.key == "." and (oclock is not None or phrase_at(tokens, end, locale.calendar.day_parts) is not None)
    )
    if not is_time or chained or hour.value > 24 or len(minute.digits) != 2:
        return None
    return oclock[0] if oclock else end, [str(hour.value), minute.digits] if minute.value else [str(hour.value)]


def _spoken_time(tokens: Tokens, at: int, locale: Locale) -> tuple[int, list[str]] | None:
    """After the article of an hour, "tre e un quarto" is 3:15 and no decimal."""
    calendar = locale.calendar
    if tokens[at - 1].key not in calendar.hour_articles:
        return None
    from misheard.values.types.clock_grammar import hour_first

    timed = hour_first(tokens, at, locale)
    if timed is None or not timed.clock.minute or not any(t.key in calendar.after_hour for t in tokens[at : timed.end]):
        return None
    return timed.end, [str(timed.clock.hour), f"{timed.clock.minute:02}"]


def _money_words(sum_: Money, locale: Locale) -> list[str]:
    codes = sum_.currencies.split()
    code = locale.currency if locale.currency in codes else codes[0]
    names = locale.sayings.currencies.get(code) or (code, code, code, "")
    whole, _, cents = sum_.digits.partition(".")
    cents = cents.rstrip("0")
    sign = [locale.sayings.words.get("minus", "-")] if sum_.negative else []
    if cents and len(cents) <= 2 and whole == "0" and names[3]:
        return [*sign, cents.ljust(2, "0").lstrip("0"), fold(names[3])]
    name = names[1].lower().split()
    return [
        *sign,
        f"{whole}.{cents.ljust(2, '0')}" if cents else whole,
        *(name[:1] if code == locale.currency else name),
    ]


def _unit_name(symbol: str, locale: Locale) -> str:
    link = f" {min(locale.numerals.per, default='/')} "
    return link.join([locale.sayings.units.get(part, part).format("").strip().lower() for part in symbol.split("/")])
