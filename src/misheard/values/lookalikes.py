"""Tell a value found in a reference from its lookalikes: "five to seven percent", "our website at example.com"."""

from collections.abc import Callable
from typing import Any

from misheard.locales import Locale, world
from misheard.text.measures import unit_at
from misheard.text.tokens import (
    CAPITALIZED,
    COMMON,
    DIGITS,
    LETTER,
    MONEY,
    NUMBER,
    NUMBER_WORD,
    ORDINAL,
    PUNCTUATION,
    SCALE,
    SIGN_WORD,
    SPELLING,
    SYMBOL,
    Token,
    Tokens,
    skip,
)
from misheard.values.base import CLEAR, FITTING, Mention

ANNOUNCEMENT = 4  # tokens from "code" to its digits
LONGEST_STRING = 40


def is_announced(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether a noun such as "code" or "order" says that a string starts here."""
    for before in range(at - 1, at - 1 - ANNOUNCEMENT, -1):
        token = tokens[before]
        if token.key in locale.wording.announcers:
            return True
        if not token.roles & (COMMON | PUNCTUATION) or token.key in locale.calendar.links:
            break
    return False


def _words(mention: Mention[Any], tokens: Tokens) -> list[Token]:
    return [token for token in tokens[mention.start : mention.end] if not token.roles & PUNCTUATION]


def _is_email(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    """With "at" as a word and the rest written, it is more often a website."""
    words = _words(mention, tokens)
    mailbox, _, host = mention.value.partition("@")
    if any(token.key == "@" for token in words):
        return True
    is_dictated = any(token.roles & SIGN_WORD for token in words) or not mailbox.isalpha()
    is_a_site = mailbox in locale.wording.web_words
    is_likely = (is_dictated and not is_a_site) or host.partition(".")[0] in world.MAIL_PROVIDERS
    return is_likely and host.rpartition(".")[2] in world.DOMAIN_ENDINGS and not host.startswith("www")


def _is_amount(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    is_a_weight = locale.currency != "GBP" and unit_at(tokens, mention.end - 1, locale) is not None
    return mention.strength >= CLEAR and not is_a_weight


def _is_date(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    words, calendar = _words(mention, tokens), locale.calendar
    if mention.value.weekday is not None:
        before = tokens[mention.start - 1]
        if len(words) == 1 and before.roles & CAPITALIZED and not before.roles & COMMON and mention.start > 1:
            return False  # Black Friday, Ruby Tuesday
        return any(len(token.key) > 4 and token.key in calendar.weekdays for token in words)
    month = next((token for token in words if token.key in calendar.months), None)
    if month is None:
        return mention.strength == FITTING and (mention.value.year > 99 or tokens[mention.start + 1].key == "/")
    if month.key in calendar.doubtful_months and not month.roles & CAPITALIZED and mention.strength == CLEAR:
        return any(token.roles & ORDINAL and token.key != "second" for token in words)
    return mention.strength >= CLEAR


def _is_time(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    calendar = locale.calendar
    is_a_while = tokens[mention.end - 1].key in calendar.hour_words and mention.value.start.minute == 0
    return mention.strength >= CLEAR and (not is_a_while or tokens[mention.start - 1].key in calendar.time_leads)


def _is_dictated(words: list[Token]) -> bool:
    """Not a quantity, such as "1,200,000" or "two million"."""
    return not any(
        token.value > 1000 if token.roles & SCALE else token.roles & DIGITS and token.text != token.digits
        for token in words
    )


def _is_phone(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    is_local = len(mention.value) == 7 and mention.grouped[3:4] == "," and len(mention.grouped) == 8
    is_whole = mention.strength == FITTING and len(mention.value) > 8
    return (is_whole or is_local) and _is_dictated(_words(mention, tokens))


def _is_postcode(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    return mention.strength == FITTING


def _is_id(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    value: str = mention.value
    words = _words(mention, tokens)
    digits = sum(map(str.isdigit, value))
    if not 1 < len(value) <= LONGEST_STRING or digits == len(value) or any(token.roles & SCALE for token in words):
        return False
    letters = [token for token in words if token.roles & (LETTER | SPELLING)]
    spelled = [token for token in letters if not token.roles & COMMON and not token.glued]
    if not digits:
        is_stutter = any(
            token.key == "-" and not after.glued
            for token, after in zip(tokens[mention.start : mention.end + 1], tokens[mention.start + 1 :], strict=False)
        )
        return (
            len(value) > 2
            and len(letters) >= len(value)
            and bool(spelled)
            and len(set(value)) > 1
            and not is_stutter
            and (len(spelled) > 1 or len(value) > 4)
        )
    if (
        words[0].roles & NUMBER
        and len(letters) < 2
        and unit_at(tokens, skip(tokens, mention.start, NUMBER | PUNCTUATION), locale)
    ):
        return False
    is_said = any(token.roles & NUMBER_WORD for token in words) or not any(token.glued for token in words)
    if is_said and spelled and (len(value) > 3 or spelled[0].roles & CAPITALIZED):
        return True
    if is_announced(tokens, mention.start, locale):
        return len(value) > 2
    in_capitals = all(token.roles & (NUMBER | SIGN_WORD) or token.text.isupper() for token in words)
    is_one_chunk = all(token.glued for token in tokens[mention.start + 1 : mention.end])
    return len(value) > 4 and digits > 2 and in_capitals and (is_one_chunk or (is_said and len(words) > 3))


def _is_digits(mention: Mention[Any], tokens: Tokens, locale: Locale) -> bool:
    value: str = mention.value
    words = _words(mention, tokens)
    if not 3 <= len(value) <= LONGEST_STRING or not _is_dictated(words) or unit_at(tokens, mention.end, locale):
        return False
    has_a_point = any(
        token.key == "." or token.key in locale.numerals.points for token in tokens[mention.start : mention.end]
    )
    if has_a_point or (
        (tokens[mention.start - 1].roles | tokens[mention.end].roles) & (MONEY | SYMBOL)
        and tokens[mention.start - 1].key != "#"
    ):
        return False
    if is_announced(tokens, mention.start, locale):
        return True
    if len(words) == 1:
        return words[0].roles & DIGITS != 0 and (value[0] == "0" or (len(value) > 4 and not value.endswith("00")))
    one_by_one = sum(len(token.digits) == 1 or token.key in locale.numerals.zeros for token in words)
    return one_by_one > 3 and len(set(value)) > 1


# In the order of their claims.
IS_REAL: dict[str, Callable[[Mention[Any], Tokens, Locale], bool]] = {
    "email": _is_email,
    "amount": _is_amount,
    "postcode": _is_postcode,
    "date": _is_date,
    "time": _is_time,
    "id": _is_id,
    "phone": _is_phone,
    "digits": _is_digits,
}
