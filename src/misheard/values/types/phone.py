"""`phone`: the same number. The locale's country code and trunk prefix are optional; fictional numbers are fine."""

import re
from collections.abc import Container
from contextlib import suppress
from functools import cache, lru_cache

from msgspec.structs import replace

from misheard.errors import InputError
from misheard.language import Locale, world
from misheard.text.number_words import say_digits
from misheard.values.candidates import CLEAR, FITTING, PLAUSIBLE, WEAK, Candidate, Fits, Passage
from misheard.values.dictation.pieces import BREAK, OtherReading, Piece, Run, groups, usual_reading, with_cuts
from misheard.values.dictation.runs import RunType
from misheard.values.spelling.letters import symbol_at
from misheard.values.types.digits import is_digit_label, say_in_threes, typed_groups

SHORTEST = 7
SHORTEST_SERVICE = 6  # Australia's 13 12 34
AREA_CODE = 3
LONGEST = 15
EXTENSION = re.compile(r"(?<=\d)[\s,]*(?:x|ext\.?|extension)\s*(\d+)$", re.IGNORECASE)


class Phone(RunType):
    name = "phone"
    example = "415-555-0132"
    claim = 7
    most_stretch = 2  # else "two hundred thirty four" would make any six digits a whole number

    def parse(self, label: str, locale: Locale) -> str | None:
        if EXTENSION.search(label):
            raise InputError(f"the phone {label!r} has an extension. Label that as a slot of its own, of type digits.")
        if label.lstrip("(").startswith("+"):
            rest = label.replace("+", "", 1).replace("(0)", "").strip()
            return "+" + "".join(typed_groups(rest)) if is_digit_label(rest) else None
        return "".join(typed_groups(label)) if is_digit_label(label) else self.read_label(label, locale)

    def piece_at(self, passage: Passage, at: int, run: Run) -> Piece | None:
        """After a plus, the country's code ends a number: "artı doksan beş yüz" is +90 5."""
        tokens, locale = passage.tokens, passage.locale
        if not run and symbol_at(tokens, at - 1, locale) == (at, "+") and tokens[at].digits == _plan(locale.region)[0]:
            return Piece(at, at + 1, (tokens[at].digits,)) if tokens[at].digits else None
        piece = super().piece_at(passage, at, run)
        return piece and _with_whole_pairs(piece, passage)

    def collect(self, passage: Passage, at: int) -> Run:
        run = super().collect(passage, at)
        tokens = passage.tokens
        before = at - 1 - (tokens[at - 1].key == "(")
        if run and symbol_at(tokens, before, passage.locale) == (before + 1, "+"):
            run[0] = replace(run[0], start=before, readings=tuple("+" + reading for reading in run[0].readings))
        return run

    def other_readings(self, run: Run) -> list[OtherReading]:
        """The area code may come last: "555-0119." "And the area code?" "503"."""
        others = super().other_readings(run)
        if not any(piece.boundary == BREAK and len(piece.readings[0]) <= AREA_CODE for piece in run[-AREA_CODE:]):
            return others
        *local, last = groups(usual_reading(run))
        is_turned = len(last) == AREA_CODE and len("".join(local)) == SHORTEST and len(local[-1]) > AREA_CODE
        return [*others, (2, BREAK.join([last, *local]), ())] if is_turned else others

    def _candidates(self, run: Run, passage: Passage, fits: Fits | None) -> list[Candidate[str]]:
        found = super()._candidates(run, passage, fits)
        return found if passage.fits else [_in_use_first(number, passage.locale.region) for number in found]

    def format_of(self, passage: Passage) -> Fits:
        return passage.fits or whole_number_in(passage.locale.region)

    def strength(self, value: str, run: Run) -> int:
        return CLEAR if len(value) >= SHORTEST else PLAUSIBLE if len(value) > 2 else WEAK

    def key(self, value: str) -> str:
        return value[-5:]

    def agrees(self, expected: str, heard: str, said: str | None, locale: Locale) -> bool:
        if heard == expected or self.key(heard) != self.key(expected):
            return heard == expected
        return _international(heard, locale.region) == _international(expected, locale.region)

    def say(self, value: str, locale: Locale) -> str:
        plus = f"{locale.sayings.symbols.get('+', '+')} " if value.startswith("+") else ""
        groups = _groups(value, locale.region)
        # A British 07700 comes in one breath.
        return plus + ", ".join((say_digits if len(group) < 6 else say_in_threes)(group, locale) for group in groups)


def _with_whole_pairs(piece: Piece, passage: Passage) -> Piece:
    """Nobody lists a phone number's groups with an "and", so "oitenta e sete" is never 80 and 7."""
    tokens, joiners = passage.tokens, passage.locale.numerals.joiners
    if not piece.cuts:
        return piece
    kept = [n for n, cut in enumerate(piece.cuts) if tokens[cut].key not in joiners or tokens[cut - 1].value >= 100]
    return with_cuts(piece, kept)


def _in_use_first(number: Candidate[str], region: str) -> Candidate[str]:
    """Of two whole readings, the one that is in use: "thirteen hundred nine seven five…" opens with 1300, not 1309."""
    if number.strength < FITTING or not number.rivals or _is_in_use(number.value, region):
        return number
    in_use = [rival for rival in number.rivals if _is_in_use(rival, region)]
    if len(in_use) != 1:
        return number
    rivals = (number.value, *(rival for rival in number.rivals if rival not in in_use))
    return replace(number, value=in_use[0], grouped=in_use[0], rivals=rivals)


def national(number: str, region: str) -> str:
    """A whole number of the region without its country code or trunk prefix. Any other stays as it is."""
    code, trunk, lengths = _plan(region)
    for lead in (f"+{code}", trunk, code, f"00{code}"):
        if lead and number.startswith(lead) and len(number) - len(lead) in lengths:
            return number[len(lead) :]
    return number


def _groups(number: str, region: str) -> list[str]:
    """As its country writes it, where that is known."""
    import phonenumbers

    if exit_code := _exit_code(number, region):
        return [exit_code, *_groups("+" + number.removeprefix(exit_code), region)]
    digits = number.removeprefix("+")
    with suppress(phonenumbers.NumberParseException):
        parsed = phonenumbers.parse(number, region or None)
        for style in (phonenumbers.PhoneNumberFormat.NATIONAL, phonenumbers.PhoneNumberFormat.INTERNATIONAL):
            if "".join(groups := typed_groups(phonenumbers.format_number(parsed, style))) == digits:
                return groups
    return [digits]


@cache
def whole_number_in(region: str) -> Fits:
    """A test of whether digits are a whole phone number there: as many as a mobile has, or else one that is in use."""
    from phonenumbers import PhoneMetadata

    plan = PhoneMetadata.metadata_for_region(region)
    code, trunk, lengths = _plan(region)
    possible = plan.general_desc.possible_length if plan and plan.general_desc else ()
    other_lengths = {n for n in possible if n >= world.SHORTEST_PHONES.get(region, SHORTEST_SERVICE)} - lengths

    def has_a_length(number: str, lengths: Container[int]) -> bool:
        is_led = any(number.startswith(lead) and len(number) - len(lead) in lengths for lead in (trunk, code))
        return is_led or (len(number) in lengths and not (trunk and number.startswith(trunk)))

    def fits(number: str) -> bool:
        if number.startswith("+"):
            return SHORTEST <= len(number) <= LONGEST + 1 and _is_whole_abroad(number, region)
        if len(number) >= SHORTEST and has_a_length(number, lengths):
            return True
        if exit_code := _exit_code(number, region):
            return fits("+" + number.removeprefix(exit_code))
        return has_a_length(number, other_lengths) and _is_in_use(number, region)

    return fits


def _exit_code(number: str, region: str) -> str:
    """The digits that stand for a plus, if the number opens with them: 011 in North America."""
    from phonenumbers import PhoneMetadata

    plan = PhoneMetadata.metadata_for_region(region)
    found = plan and re.match(f"(?:{plan.international_prefix})(?=[1-9])", number)
    return found[0] if found else ""


def _is_whole_abroad(number: str, region: str) -> bool:
    code, national = _international(number, region)
    return len(national) in _plan(_region_of(code))[2] or (len(national) > SHORTEST and _is_in_use(number, region))


@lru_cache(maxsize=1024)
def _is_in_use(number: str, region: str) -> bool:
    import phonenumbers

    try:
        return phonenumbers.is_valid_number(phonenumbers.parse(number, region or None))
    except phonenumbers.NumberParseException:
        return False


@cache
def _plan(region: str) -> tuple[str, str, frozenset[int]]:
    """A region's country code, its trunk prefix, and the lengths of its numbers without them."""
    from phonenumbers import PhoneMetadata

    plan = PhoneMetadata.metadata_for_region(region)
    if plan is None:
        return "", "", frozenset()
    lengths = frozenset(n for kind in (plan.mobile, plan.fixed_line) if kind for n in kind.possible_length)
    if plan.mobile and plan.mobile.possible_length == (max(lengths, default=0),):
        # The few shorter landlines would only make a mobile such as 07700 900123 doubtful.
        lengths = frozenset(plan.mobile.possible_length)
    lengths = frozenset(n for n in lengths if n >= world.SHORTEST_PHONES.get(region, 0))
    return str(plan.country_code), plan.national_prefix or "", lengths


def _region_of(code: str) -> str:
    from phonenumbers import region_code_for_country_code

    return region_code_for_country_code(int(code or 0))


@lru_cache(maxsize=1024)
def _international(number: str, region: str) -> tuple[str, str]:
    """The country code and the national number; no code where the digits are no number at all."""
    import phonenumbers

    code, trunk, _ = _plan(region)
    if code and code == trunk and number.startswith(code + trunk):
        return "", number  # the library would drop both ones of 11 415 555 0132
    try:
        parsed = phonenumbers.parse(number, region or None)
    except phonenumbers.NumberParseException:
        return "", number
    return str(parsed.country_code), phonenumbers.national_significant_number(parsed)
