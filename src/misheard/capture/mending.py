"""A dictated value that the recognizer wrote as something else: "to" for 2, "8" for A, "cube" for Q."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import nsmallest
from itertools import pairwise

from rapidfuzz.distance import Indel

from misheard.capture.mishearing import RHYME, SLIP, UNKNOWN, rhyme_costs
from misheard.capture.utterance import TurnPart, Utterance, is_dictated
from misheard.dialogue.objections import takes_back
from misheard.language import Locale
from misheard.text.tokens import CALENDAR, NUMBER, PUNCTUATION, phrase_at, skip, skip_back
from misheard.values.confusions import pronounced
from misheard.values.spelling.letters import letter_at
from misheard.values.types.date_grammar import YEARS, Day

HOMOPHONE = 0.5  # in cost
COSTLIEST = 6.0
BEAM = 5
LONGEST_MENDED = 14  # words and characters
LIKE_A_NAME = 0.55  # the share of its letters and sounds that a word has in common with a character's name

Ways = list[tuple[str, float]]  # what something may stand for, each at its cost


def with_homophones(heard: Utterance) -> Iterator[TurnPart]:
    """The words with "to" as 2 and "see" as C: first only inside what is dictated, then at its edges too."""
    wanted, tokens, speech = heard.wanted, heard.tokens, heard.speech
    table, is_date = wanted.locale.letters.homophones, wanted.is_a_date
    if not (wanted.kind.family == "string" or is_date) or not any(token.key in table for token in tokens):
        return
    letters = ((at, letter_at(tokens, at, wanted.locale)) for at in heard.span)
    spelled = {at for start, letter in letters if letter for at in range(start, letter[0])}  # "B as in boy"
    glosses = ((at, phrase_at(tokens, at, wanted.locale.letters.as_in)) for at in heard.span)
    spelled |= {at for start, gloss in glosses if gloss and gloss[1] == "sure" for at in range(start, gloss[0])}
    usable = {
        at
        for at in heard.span
        if (meant := table.get(tokens[at].key)) and (meant.isdigit() or wanted.kind.has_letters)
        if not tokens[at].roles & NUMBER and at not in heard.talk and at not in spelled
    }

    def leads_to_dictation(at: int, step: int) -> bool:
        while (at := (skip if step > 0 else skip_back)(tokens, at + step, PUNCTUATION)) in usable:
            pass
        return is_dictated(tokens[at]) or bool(is_date and tokens[at].roles & CALENDAR)

    followers, leaders = ({at for at in usable if leads_to_dictation(at, step)} for step in (-1, 1))
    ways = [followers & leaders]
    if wanted.format or wanted.choices or is_date:  # else "it's for 4471" would have five digits
        ways += [followers, followers | leaders]
    for places in filter(None, dict.fromkeys(map(frozenset, ways))):
        text = speech.text
        for at in sorted(places, reverse=True):
            start, end = speech.span(at, at + 1)
            text = f"{text[:start]}{table[tokens[at].key]}{text[end:]}"
        yield TurnPart(text[speech.place(heard.span.start) :])


def without_strays(heard: Utterance) -> TurnPart | None:
    """Just the numbers and months of "the 30th on the 6th, 1962", where there is a year to show a whole date."""
    kept = [token for token in heard.tokens[heard.span.start :] if token.roles & (NUMBER | CALENDAR)]
    has_a_year = any(token.value in YEARS for token in kept)
    return TurnPart(" ".join([token.text for token in kept])) if has_a_year and not takes_back(heard.clauses) else None


def scraps_of_a_date(heard: Utterance) -> list[Day]:
    """What a year and the numbers before it may be, whatever stands between: "28 of 52003", "2nd May 3rd 1948"."""
    locale, tokens = heard.wanted.locale, heard.tokens
    runs = [token.digits for token in tokens[heard.span.start :] if token.digits]
    if not (runs and int(runs[-1][-4:]) in YEARS) or takes_back(heard.clauses):
        return []
    year = int(runs[-1][-4:])
    numbers = [int(run) for run in (*runs[:-1], runs[-1][:-4]) if 0 < len(run) < 4 and 0 < int(run) <= 31]
    if len(numbers) == 1 and not any(token.key in locale.calendar.months for token in tokens):
        days = [Day(year, day=numbers[0]), Day(year, month=numbers[0])]
    else:
        days = [Day(year, *(pair if locale.month_first else pair[::-1])) for pair in pairwise(numbers)]
    return [day for day in days if heard.wanted.kind.is_possible(day, locale)]


def dictation(heard: Utterance) -> list[tuple[str, bool]]:
    """Each character that was dictated, and each word among them or beside them, with whether it is a word."""
    tokens = heard.tokens
    atoms = [(tokens[at], said) for at, _, said in heard.wanted.kind.atoms(heard.passage) if at not in heard.talk]
    dictated = [n for n, (token, _) in enumerate(atoms) if is_dictated(token)]
    if len(dictated) < 2 or any(value.stance for value in heard.values):
        return []
    homophones = heard.wanted.locale.letters.homophones
    last = max(n for n, (token, _) in enumerate(atoms) if n in dictated or token.key in homophones)
    return [
        (piece, not is_dictated(token))
        for token, said in atoms[max(dictated[0] - 2, 0) : max(dictated[-1] + 3, last + 1)]
        for piece in (said if is_dictated(token) else [said])
    ]


def with_blanks(dictated: list[tuple[str, bool]], locale: Locale) -> str:
    """As one key, in which a word that sounds like no character is an unknown one."""
    return "".join([_ways_of_word(said, locale)[0][0] if is_word else said for said, is_word in dictated])


def made_to_fit(heard: Utterance, dictated: list[tuple[str, bool]]) -> Ways:
    """The least changes by which the dictation fits the format."""
    wanted = heard.wanted
    if len(dictated) > LONGEST_MENDED or wanted.opens_as_usual is None:
        return []
    beam: Ways = [("", 0.0)]
    for n, (said, is_word) in enumerate(dictated):
        if is_word:
            is_inside = not all(w for _, w in dictated[:n]) and not all(w for _, w in dictated[n:])
            ways = [*_ways_of_word(said, wanted.locale), ("", SLIP if is_inside else RHYME / 2)]
        else:
            ways = _ways_of_character(said, wanted.locale, wanted.has_habits)
            is_stammer = n > 0 and dictated[n - 1][0] == said and said.isalpha()
            ways = [*ways, ("", RHYME if is_stammer else SLIP + RHYME / 2 if said.isalpha() else COSTLIEST)]
        longer = sorted((cost + more, start + way.upper()) for start, cost in beam for way, more in ways)
        beam = []
        for cost, start in longer:
            if cost < COSTLIEST and len(beam) < BEAM and UNKNOWN not in start and wanted.opens_as_usual(start):
                beam.append((start, cost))
    return [(text, cost) for text, cost in beam if wanted.is_possible(text) and not wanted.oddities(text)]


@lru_cache(maxsize=4096)
def _ways_of_character(said: str, locale: Locale, among_letters: bool) -> Ways:
    """A format that only tells letters from digits gives no reason to change one letter for another."""
    alike = [(new, cost) for (old, new), cost in rhyme_costs(locale).items() if old == said]
    return [(said, 0.0), *((new, cost) for new, cost in alike if among_letters or new.isdigit() != said.isdigit())]


@lru_cache(maxsize=4096)
def _ways_of_word(word: str, locale: Locale) -> Ways:
    """The characters whose names a word sounds like, the likeliest first."""
    letters = locale.letters
    if word in letters.homophones:
        ways = [(letters.homophones[word].lower(), HOMOPHONE)]
    else:
        ways = [("" if word in locale.wording.common else UNKNOWN, 0.0)]
    names = {name: branch.meaning for name, branch in letters.names.items() if branch.meaning} | letters.homophones
    alike = Indel.normalized_similarity
    likeness = {name: (alike(word, name) + alike(pronounced(word), pronounced(name))) / 2 for name in names}
    for name in nsmallest(3, names, key=lambda name: -likeness[name]):
        if likeness[name] >= LIKE_A_NAME:
            ways.append((names[name].lower(), HOMOPHONE + SLIP * (1 - likeness[name])))
    return [*ways, (word, RHYME / 2)] if len(word) == 2 else [*ways, (word[0], RHYME + 1)]
