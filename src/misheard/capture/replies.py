"""What a caller's words do to a value that the agent has read back, or has asked a part of."""

from msgspec.structs import replace

from misheard.capture.asking import Gap
from misheard.capture.guesses import RIVAL, Guess, final_value, guesses_of
from misheard.capture.utterance import TurnPart, Utterance
from misheard.capture.wanted import LONGEST_NUMBER
from misheard.text.tokens import ORDINAL, phrases_in
from misheard.values.registry import TYPES
from misheard.values.spelling.words import letters_of
from misheard.values.types.base import ALIKE
from misheard.values.types.date_grammar import Day

NAMING_A_PLACE = ("corrects a part", "swaps")  # the rules of dialogue by which the caller says what is to change
SHORT_NAME = 4  # letters
SHORTEST_TAIL = 4  # fewer digits, unlike any that were read back, are the start of another value


def starts_over(reply: Utterance, fresh: Utterance) -> bool:
    """Whether a few digits open the value anew, as in "no, it's four one five", rather than mend a part of it."""
    said = final_value(fresh)
    if not (said and reply.about and reply.wanted.is_a_start(said.value)) or reply.values[0].rule in NAMING_A_PLACE:
        return False
    start, held = str(said.value), str(reply.about.value)
    names_a_place = phrases_in(reply.tokens, reply.span, reply.wanted.locale.letters.positions)
    if reply.wanted.kind.family != "string" or len(start) < 2 or names_a_place or reply.answer.opens_with_yes:
        return False
    return held.startswith(start) or (
        len(start) < SHORTEST_TAIL and reply.wanted.kind.likeness(start, held[-len(start) :]) < ALIKE
    )


def corrections_in(reply: Utterance, fresh: Utterance) -> list[Guess]:
    """The first sixteen digits of one long card in ten pass for a card, so its last three may come as the reply."""
    wanted, rest = reply.wanted, final_value(fresh)
    if wanted.kind.has_check_digit and reply.answer.opens_with_yes:  # "Yes, the code is 123"
        return [guess for guess in guesses_of(reply) if wanted.is_possible(guess.value)]
    if wanted.kind.has_check_digit and reply.about and rest:
        whole = f"{reply.about.value}{rest.value}"
        if len(whole) == LONGEST_NUMBER and wanted.is_possible(whole):
            return [Guess(whole, whole)]
    guesses = guesses_of(reply)
    return [*_with_the_other_names(reply, guesses[0]), *guesses] if guesses and wanted.kind.name == "name" else guesses


def _with_the_other_names(reply: Utterance, said: Guess) -> list[Guess]:
    """The "Li" that mends "Hugh Lee" is too short to be like its part, but for its first letter."""
    parts, new = str(reply.about.value).split() if reply.about else [], str(said.value)
    alike = [at for at, part in enumerate(parts) if letters_of(part)[:1] == letters_of(new)[:1]]
    if " " in new or len(parts) < 2 or len(alike) != 1 or len(new) > SHORT_NAME or new in parts:
        return []
    parts[alike[0]] = new
    return [replace(said, value=(whole := " ".join(parts)), key=letters_of(whole), cost=said.cost - RIVAL)]


def keyed(heard: Utterance, keys: str) -> list[Guess]:
    """Keys are not misheard, so they have no rivals, and none of them is left over."""
    wanted = heard.wanted
    if wanted.kind.has_check_digit:
        return [Guess(keys, keys)]
    return [guess for guess in guesses_of(heard) if guess.source in ("said", "rival")][:1]


def after_a_no(reply: Utterance, fresh: Utterance, gap: Gap | None) -> list[Guess]:
    """The values that words may give, once a read-back was turned down and the agent has asked again."""
    wanted, alone = fresh.wanted, guesses_of(fresh)
    if reply.values[0].rule in NAMING_A_PLACE and (mended := guesses_of(reply)):
        return _mended(mended)
    if gap and (gap.before or gap.after):
        return _mended(_filling(gap, fresh, alone)) or alone
    if gap and wanted.kind.family == "quantity":
        return _mended(_in_its_place(reply, gap) or guesses_of(reply)) or alone
    if wanted.kind.name == "name" and alone and reply.about and str(alone[0].value) in str(reply.about.value).split():
        return [replace(alone[0], value=reply.about.value, key=letters_of(str(reply.about.value)))]  # that part stands
    in_context = [] if wanted.kind.family == "string" else guesses_of(reply)
    return alone if not in_context or (alone and alone[0].key == in_context[0].key) else _mended(in_context)


def _mended(guesses: list[Guess]) -> list[Guess]:
    return [replace(guess, source="mended") for guess in guesses]


def _filling(gap: Gap, fresh: Utterance, alone: list[Guess]) -> list[Guess]:
    """Nothing, if the caller gave the whole value all the same."""
    wanted = fresh.wanted
    if wanted.kind.name == "email":
        whole = TurnPart(f"{gap.before.replace('@', ' @')} {fresh.speech.text.rstrip('.')} {gap.after}".strip())
        return [] if alone else guesses_of(Utterance(wanted, [whole]))
    kept, filled = letters_of(gap.before + gap.after), []
    for guess in [guess for guess in alone if guess.source != "loose"]:
        said = str(guess.value)
        is_whole = wanted.is_possible(said) if wanted.format else wanted.kind.likeness(kept, guess.key) >= ALIKE
        if is_whole and len(guess.key) > len(kept):
            return []
        value = gap.before + said + gap.after
        filled.append(Guess(value, wanted.mishearing.key(value), guess.cost, spelled=guess.spelled))
    return filled


def _in_its_place(reply: Utterance, gap: Gap) -> list[Guess]:
    """A bare number is the part of a date that the agent asked for."""
    old, number = reply.about and reply.about.value, TYPES["digits"].read_all(reply.passage)
    if not (isinstance(old, Day) and number and len(number.value) < 3):
        return []
    part = int(number.value)
    year = (old.year or 0) // 100 * 100 + part
    new = {"year": old._replace(year=year), "month": old._replace(month=part)}.get(gap.part, old._replace(day=part))
    return [Guess(new, reply.wanted.mishearing.key(new))]


def picked(reply: Utterance) -> int | None:
    """Which of two values "the first one" or "the last" is, counted from one."""
    positions = phrases_in(reply.tokens, reply.span, reply.wanted.locale.letters.positions)
    positions += [token.value for token in reply.tokens if token.roles & ORDINAL]
    return {1: 1, 2: 2, -1: 2}.get(positions[0]) if positions else None
