"""Tell a value found in a reference from its lookalikes: "five to seven percent", "our website at example.com"."""

from collections.abc import Callable
from typing import Any

from misheard.language import Locale, world
from misheard.text.chunks import is_unspaced
from misheard.text.measures import unit_at
from misheard.text.tokens import (
    ANSWER,
    CALENDAR,
    CAPITALIZED,
    COMMON,
    DIGITS,
    END,
    LETTER,
    MONEY,
    NUMBER,
    NUMBER_WORD,
    ORDINAL,
    PUNCTUATION,
    QUALIFIER,
    SCALE,
    SIGN_WORD,
    SPELLING,
    STOP,
    SYMBOL,
    Token,
    Tokens,
    has_capitals,
    skip,
)
from misheard.values.candidates import CLEAR, FITTING, WEAK, Candidate

ANNOUNCEMENT = 4  # tokens from "code" to its digits
LONGEST_STRING = 40
LONGEST_NAME = 3  # words


def is_announced(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether a noun such as "code" or "order" says that a string starts here."""
    for before in range(at - 1, at - 1 - ANNOUNCEMENT, -1):
        token = tokens[before]
        if token.key in locale.wording.announcers:
            return True
        if not token.roles & (COMMON | PUNCTUATION) or token.key in locale.calendar.links:
            break
    return False


def _words(candidate: Candidate[Any], tokens: Tokens) -> list[Token]:
    return [token for token in tokens[candidate.start : candidate.end] if not token.roles & PUNCTUATION]


def _is_email(candidate: Candidate[Any], tokens: Tokens, locale: Locale) -> bool:
    """With "at" as a word and the rest written, it is more often a website."""
    words = _words(candidate, tokens)
    mailbox, _, host = candidate.value.partition("@")
    if any(token.key == "@" for token in words):
        return True
    is_dictated = any(token.roles & SIGN_WORD for token in words) or not mailbox.isalpha()
    is_a_site = mailbox in locale.wording.web_words
    is_likely = (is_dictated and not is_a_site) or host.partition(".")[0] in world.MAIL_PROVIDERS
    return is_likely and host.rpartition(".")[2] in world.DOMAIN_ENDINGS and not host.startswith("www")


def _is_name(candidate: Candidate[Any], tokens: Tokens, locale: Locale) -> bool:
    """Capitals show where it ends, or else the end of the sentence does."""
    words, doubtful = _words(candidate, tokens), locale.calendar.doubtful_months  # Jan, Marco
    if candidate.rivals or len(candidate.value.split()) > LONGEST_NAME:
        return False
    if any(token.roles & (NUMBER | CALENDAR | ANSWER) and token.key not in doubtful for token in words):
        return False
    ends_a_clause = tokens[candidate.end].roles & (END | PUNCTUATION) != 0
    is_an_answer = tokens[candidate.start - 1].roles & END and ends_a_clause
    if candidate.strength < CLEAR and not is_an_answer:
        return False
    if is_unspaced(candidate.value):  # no capitals, but few characters
        return 1 < len(candidate.value) < 5 and ends_a_clause
    if words[0].text.islower():
        return tokens[candidate.end].roles & (END | STOP) != 0 and not has_capitals(tokens, candidate.start)
    return words[0].roles & words[-1].roles & CAPITALIZED != 0


def _is_address(candidate: Candidate[Any], tokens: Tokens, locale: Locale) -> bool:
    words, wording = _words(candidate, tokens), locale.wording
    has_a_determiner = any(token.key in wording.determiners and len(token.key) > 2 for token in words[:5])
    if words[0].roles & NUMBER and has_a_determiner:
        return False  # "two down the road"
    has_a_number = any(token.roles & NUMBER for token in words)
    return candidate.strength >= CLEAR and has_a_number and len(words) > 2 - wording.number_last


def _is_amount(candidate: Candidate[Any], tokens: Tokens, locale: Locale) -> bool:
    is_a_weight = locale.currency != "GBP" and unit_at(tokens, candidate.end - 1, locale) is not None
    return candidate.strength >= CLEAR and not (is_a_weight or _is_a_little(candidate, tokens))


def _is_a_little(candidate: Candidate[Any], tokens: Tokens) -> bool:
    """一点 is "a little" far more often than one o'clock, and 一块 "together" than one yuan."""
    first = tokens[candidate.start]
    return len(candidate.span) < 3 and first.value == 1 and is_unspaced(first.key)


def _is_date(candidate: Candidate[Any], tokens: Tokens, locale: Locale) -> bool:
    words, calendar = _words(candidate, tokens), locale.calendar
    if candidate.value.weekday is not None:
        before = tokens[candidate.start - 1]
        if len(words) == 1 and before.roles & CAPITALIZED and not before.roles & COMMON and candidate.start > 1:
            return False  # Black Friday, Ruby Tuesday
        return any(len(token.key) > 4 and token.key in calendar.weekdays for token in words)
    month = next((token for token in words if token.key in calendar.months), None)
    if any(token.key in calendar.part_marks or token.key in calendar.part_leads for token in words):
        return candidate.strength >= CLEAR
    if month is None:
        return candidate.strength == FITTING and (candidate.value.year > 99 or tokens[candidate.start + 1].key == "/")
    is_doubtful = month.key in calendar.doubtful_months and not month.roles & CAPITALIZED
    if is_doubtful and candidate.strength == CLEAR and not (month is words[-1] and words[-2].key in calendar.links):
        is_a_verb = month is words[0] and _can_lead_a_verb(tokens[candidate.start - 1], locale)
        has_an_ordinal = any(token.roles & ORDINAL and token.key not in calendar.second_words for token in words)
        return has_an_ordinal and not is_a_verb
    return candidate.strength >= CLEAR


def _can_lead_a_verb(word: Token, locale: Locale) -> bool:
    """The "we" of "we may first look", unlike the "on" of "on may first"."""
    calendar, wording = locale.calendar, locale.wording
    leads = calendar.day_leads, calendar.links, calendar.range_openers, wording.pointers, wording.determiners
    return word.roles & (COMMON | QUALIFIER) == COMMON and not any(word.key in table for table in leads)


def _is_time(candidate: Candidate[Any], tokens: Tokens, locale: Locale) -> bool:
    calendar = locale.calendar
    is_a_while = tokens[candidate.end - 1].key in calendar.hour_words and candidate.value.start.minute == 0
    if calendar.day_part_first and tokens[candidate.start - 1].key in calendar.hour_articles:
        return candidate.strength > WEAK
    is_a_while = is_a_while or _is_a_little(candidate, tokens)
    return candidate.strength >= CLEAR and (not is_a_while or tokens[candidate.start - 1].key in calendar.time_leads)


def _is_dictated(words: list[Token]) -> bool:
    """Not a quantity, such as "1,200,000" or "two million"."""
    return not any(
        token.value > 1000 if token.roles & SCALE else token.roles & DIGITS and token.text != token.digits
        for token in words
    )


def _is_phone(candidate: Candidate[Any], tokens: Tokens, locale: Locale) -> bool:
    is_local = len(candidate.value) == 7 and candidate.grouped[3:4] == "," and len(candidate.grouped) == 8
    is_whole = candidate.strength == FITTING and len(candidate.value) > 8
    return (is_whole or is_local) and _is_dictated(_words(candidate, tokens))


def _is_postcode(candidate: Candidate[Any], tokens: Tokens, locale: Locale) -> bool:
    return candidate.strength == FITTING


def _is_id(candidate: Candidate[Any], tokens: Tokens, locale: Locale) -> bool:
    value: str = candidate.value
    words = _words(candidate, tokens)
    digits = sum(map(str.isdigit, value))
    if not 1 < len(value) <= LONGEST_STRING or digits == len(value) or any(token.roles & SCALE for token in words):
        return False
    letters = [token for token in words if token.roles & (LETTER | SPELLING)]
    spelled = [token for token in letters if not token.roles & COMMON and not token.glued]
    if not digits:
        is_spelled_out = len(letters) >= len(value) > 2 and len(spelled) > (1 if len(value) < 5 else 0)
        return is_spelled_out and len(set(value)) > 1 and not _stutters(tokens, candidate.span)
    is_a_measure = words[0].roles & NUMBER and len(letters) < 2  # "500 mg"
    if is_a_measure and unit_at(tokens, skip(tokens, candidate.start, NUMBER | PUNCTUATION), locale):
        return False
    is_said = any(token.roles & NUMBER_WORD for token in words) or not any(token.glued for token in words)
    if is_said and spelled and (len(value) > 3 or spelled[0].roles & CAPITALIZED):
        return True
    if is_announced(tokens, candidate.start, locale):
        return len(value) > 2
    in_capitals = all(token.roles & (NUMBER | SIGN_WORD) or token.text.isupper() for token in words)
    is_one_chunk = all(token.glued for token in tokens[candidate.start + 1 : candidate.end])
    return len(value) > 4 and digits > 2 and in_capitals and (is_one_chunk or (is_said and len(words) > 3))


def _stutters(tokens: Tokens, span: range) -> bool:
    """As in "w- w- we"."""
    return any(tokens[at].key == "-" and not tokens[at + 1].glued for at in range(span.start, span.stop + 1))


def _is_digits(candidate: Candidate[Any], tokens: Tokens, locale: Locale) -> bool:
    value: str = candidate.value
    words = _words(candidate, tokens)
    if not 3 <= len(value) <= LONGEST_STRING or not _is_dictated(words) or unit_at(tokens, candidate.end, locale):
        return False
    before, after = tokens[candidate.start - 1], tokens[candidate.end]
    has_a_point = any(tokens[at].key == "." or tokens[at].key in locale.numerals.points for at in candidate.span)
    has_a_sign = (before.roles | after.roles) & (MONEY | SYMBOL) and before.key != "#"
    if has_a_point or has_a_sign:
        return False
    if is_announced(tokens, candidate.start, locale):
        return True
    if len(words) == 1:
        return words[0].roles & DIGITS != 0 and (value[0] == "0" or (len(value) > 4 and not value.endswith("00")))
    one_by_one = sum(len(token.digits) == 1 or token.key in locale.numerals.zeros for token in words)
    return one_by_one > 3 and len(set(value)) > 1


# In the order of their claims.
IS_REAL: dict[str, Callable[[Candidate[Any], Tokens, Locale], bool]] = {
    "email": _is_email,
    "address": _is_address,
    "amount": _is_amount,
    "postcode": _is_postcode,
    "date": _is_date,
    "time": _is_time,
    "id": _is_id,
    "phone": _is_phone,
    "digits": _is_digits,
    "name": _is_name,
}
