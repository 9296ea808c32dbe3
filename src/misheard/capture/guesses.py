"""All that one transcript may mean: what it reads as, and what it would with a likely mishearing mended."""

import re
from collections.abc import Hashable, Iterator
from itertools import groupby
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from misheard.capture.mending import (
    HOMOPHONE,
    dictation,
    made_to_fit,
    scraps_of_a_date,
    with_blanks,
    with_homophones,
    without_strays,
)
from misheard.capture.mishearing import UNKNOWN
from misheard.capture.utterance import Utterance, is_dictated
from misheard.dialogue.passages import in_context
from misheard.dialogue.prompts import read_prompt
from misheard.text.marks import DOUBT, ERRAND, SWAP
from misheard.text.tokens import (
    AT,
    CAPITALS,
    COMMON,
    DIGITS,
    END,
    LETTER,
    NUMBER,
    NUMBER_WORD,
    PUNCTUATION,
    SIGN_WORD,
    SPELLING,
    WORD,
    phrases_in,
    skip,
    skip_back,
)
from misheard.values.candidates import FITTING, WEAK, Candidate, strongest
from misheard.values.dictation.corrections import position_at
from misheard.values.spelling.letters import letter_at
from misheard.values.spelling.words import letters_of
from misheard.values.stance import is_refused
from misheard.values.types.date_grammar import Day

RIVAL = 1.0  # the cost of another reading of the same words
LEFT_OVER = 1.0  # and of each word that a reading leaves unexplained
LOOSE = 2.0  # of words that were not read as a value at all
SCRAPPY = 1.0  # of a date that was put together from scraps
SHORT_ANSWER = 3  # words, all of which may be the value, however they were written
LONGEST_SEARCHED = 40  # tokens, among which a choice is looked for

# How a guess came about. Only what was "said" can be accepted without a read-back, and what is "loose" is never offered
# as it stands: it only counts for the values that it is like.
Origin = Literal["said", "rival", "mended", "loose"]


class Guess(Struct, frozen=True):
    value: Hashable
    key: str
    cost: float = 0.0
    source: Origin = "said"
    state: Candidate[Any] | None = None
    spelled: Literal["", "cleanly", "garbled"] = ""  # garbled: the recognizer made words of some letters
    unsure: frozenset[int] = frozenset()  # places in the key
    end: Literal["", "first", "last"] = ""  # it is only that end of the value: "the one ending in 318"


def final_value(heard: Utterance) -> Candidate[Any] | None:
    """What the caller ended on. In a reply to a read-back, that is none unless it differs."""
    if heard.about:
        held = heard.values[0]
        return None if held.value == heard.about.value or _is_a_remark(heard, held) else held
    found = [one for one in heard.values if not _is_only_talk(heard, one)]
    if heard.wanted.kind.name == "name" and found[1:]:
        return _fullest_name(heard, found)
    if heard.wanted.is_a_date and len(found) == 2 and (whole := _day_with_its_year(found)):
        return whole
    return strongest(found)[-1] if found else None


def _day_with_its_year(parts: list[Candidate[Any]]) -> Candidate[Any] | None:
    """As in "In 1985, on March 14th"."""
    year, day = sorted(parts, key=lambda one: bool(one.value.month))
    if year.value != Day(year.value.year) or day.value.year or not day.value.day or year.stance or day.stance:
        return None
    return replace(day, value=day.value._replace(year=year.value.year), start=parts[0].start, end=parts[1].end)


def _fullest_name(heard: Utterance, names: list[Candidate[Any]]) -> Candidate[Any]:
    """Of several that replace none. "Last name Whitfield, first name Dana" are the parts of one."""
    names = [one for one in names if not one.stance] or names
    first, last, tokens = names[0], names[-1], heard.tokens
    if len(names) == 2 and all(len(one.span) == heard.capitals_in(one) == 1 for one in names):
        leads = heard.wanted.locale.wording.surname_leads
        if phrases_in(tokens, range(first.start), leads):
            return replace(last, start=first.start, value=f"{last.value} {first.value}")
        if first.value != last.value and not any(word in heard.words for word in tokens[first.end : last.start]):
            return replace(last, start=first.start, value=f"{first.value} {last.value}", rivals=(last.value,))
    best = strongest(names)
    return ([one for one in best if heard.capitals_in(one) > 1] or best)[-1]


def _is_a_remark(heard: Utterance, found: Candidate[Any]) -> bool:
    """ "Close enough" and "Reschedule" are written like names."""
    is_slight = heard.wanted.kind.name == "name" and found.strength < FITTING and heard.capitals_in(found) < 2
    return is_slight and bool(marks := heard.marks_of(found)) and marks <= {DOUBT, SWAP, ERRAND}


def _is_only_talk(heard: Utterance, found: Candidate[Any]) -> bool:
    if heard.wanted.kind.family != "words" or found.strength == FITTING:
        return False
    words = [at for at in found.span if heard.tokens[at].roles & (WORD | DIGITS)]
    pleasantries = heard.wanted.locale.wording.pleasantries
    is_idle = found.strength == WEAK and heard.capitals_in(found) < 2 and heard.is_a_question()
    return (
        is_idle
        or _is_a_remark(heard, found)
        or all(at in heard.talk or heard.tokens[at].key in pleasantries for at in words)
    )


def is_unfinished(heard: Utterance) -> bool:
    """Whether the words themselves show that more is coming: "hang on", "four four, no sorry", "at gmail dot"."""
    wanted, said = heard.wanted, final_value(heard)
    end = said.end if said else 0
    if heard.answer.says == "yes":
        return False
    if heard.asks_for_a_moment(end) or (said and said.doubt == "withdrawn"):
        return wanted.kind.family != "answer" or not said or bool(said.doubt)
    if said and wanted.format and wanted.format(str(said.value)):
        return False
    return heard.breaks_off(end) or _is_half_said(heard, said)


def _is_half_said(heard: Utterance, said: Candidate[Any] | None) -> bool:
    tokens, name, locale = heard.tokens, heard.wanted.kind.name, heard.wanted.locale
    if said is None:  # "dana dot lee", "dana at gmail", "my email is dana"
        has_a_sign = any(token.roles & (AT | SIGN_WORD) or (token.glued and token.roles & WORD) for token in tokens)
        has_a_sign = has_a_sign or any(name in read_prompt(part.text, locale).topics for part in heard.parts)
        is_a_month = tokens[skip_back(tokens, len(heard.passage) - 1, PUNCTUATION)].key in locale.calendar.months
        return (
            bool(has_a_sign if name == "email" else is_a_month and heard.wanted.is_a_date) and not heard.is_a_question()
        )
    last = tokens[said.end - 1]
    if isinstance(said.value, Day) and tokens[skip(tokens, said.end, PUNCTUATION)].roles & END:
        return said.value.year == 19 and bool(last.roles & NUMBER_WORD)  # "March third, nineteen"
    if name == "name" and last.roles & LETTER and tokens[skip(tokens, said.end, PUNCTUATION)].roles & END:
        spelled = "".join([token.key for token in tokens[said.start : said.end] if token.roles & LETTER])
        words = [token.key for token in tokens[said.start : said.end] if len(token.key) > len(spelled) + 1]
        return len(spelled) > 1 and any(word.startswith(spelled) for word in words)  # "Whitfield, W, H"
    return False


def guesses_of(heard: Utterance, is_thorough: bool = True) -> list[Guess]:
    """Only a thorough look searches for the changes that would make a value fit its format."""
    wanted = heard.wanted
    guesses = list(_readings(heard))
    if wanted.kind.family == "words":
        others = [] if heard.about else [*_among_the_words(heard, guesses)]
        named = [guess for guess in others if guess.source == "said" and _holds(guess, guesses)]
        mentions = [guess for guess in others if guess.state]
        if len(mentions) > 1:  # several choices were named
            return mentions
        return named or [*guesses, *others]
    is_whole = any(_is_all(heard, guess) or _is_plainly_written(heard, guess) for guess in guesses[:1])
    if is_whole and (heard.about or len([*(final_value(heard) or heard.values[0]).history()]) == 1):
        return guesses
    parts = [(part, HOMOPHONE) for part in with_homophones(heard)]
    if is_thorough and wanted.is_a_date and not any(value.stance for value in heard.values):
        parts += [(part, 2 * LEFT_OVER) for part in [without_strays(heard)] if part]
    mended = [
        replace(guess, cost=guess.cost + cost, source="mended", unsure=frozenset())
        for part, cost in parts
        for guess in _readings(Utterance(wanted, [part], heard.about, heard.asked))
    ]
    if mended:  # the reading that leaves the fewest words over is the likeliest
        most = max(_size(guess) for guess in (*guesses[:1], *mended))
        guesses = [replace(one, cost=one.cost + RIVAL * (_size(one) < most)) for one in (*guesses, *mended)]
    if wanted.is_a_date and wanted.choices and not (heard.about or any(one.stance for one in heard.values)):
        guesses += [Guess(day, wanted.mishearing.key(day), SCRAPPY, "loose") for day in scraps_of_a_date(heard)]
    if not wanted.kind.has_letters or is_whole or heard.about or not (dictated := dictation(heard)):
        return guesses
    key = with_blanks(dictated, wanted.locale)
    is_a_start = not any(is_word for _, is_word in dictated) and wanted.is_a_start(key.upper())
    if is_thorough and not (is_a_start or any(_is_all(heard, guess) for guess in guesses)):
        guesses += [Guess(text, text.lower(), cost, "mended") for text, cost in made_to_fit(heard, dictated)]
    return [*guesses, Guess(key, key, RIVAL, "loose")]


def _holds(choice: Guess, read: list[Guess]) -> bool:
    """Whether a choice that was named has all that was read within it: the "change" of "change of address"."""
    return not read or read[0].key in choice.key or bool(read[0].state and read[0].state.strength == WEAK)


def _size(guess: Guess) -> int:
    return len(guess.key) - guess.key.count(UNKNOWN)


def _is_all(heard: Utterance, guess: Guess) -> bool:
    wanted = heard.wanted
    is_known = wanted.format or (wanted.is_a_date and UNKNOWN not in guess.key)
    is_listed = wanted.choices and guess.key in wanted.choices.written
    return bool(is_listed or (is_known and wanted.is_possible(guess.value) and not wanted.oddities(guess.value)))


def _is_plainly_written(heard: Utterance, guess: Guess) -> bool:
    """In capitals or code words. Such a postcode is read back as it is, even if it is not one that is given out."""
    if not (heard.wanted.has_habits and guess.state and heard.wanted.is_possible(guess.value)):
        return False
    tokens = heard.tokens[guess.state.start : guess.state.end]
    return not any(token.text.islower() and is_dictated(token) and not token.roles & NUMBER for token in tokens)


def _readings(heard: Utterance) -> Iterator[Guess]:
    final = final_value(heard)
    if final is None or is_refused(final) or (heard.wanted.is_to_come(final.value) and heard.rules_out(final)):
        return
    wanted, kind = heard.wanted, heard.wanted.kind
    others = [] if heard.about else [one for one in strongest(heard.values) if not is_refused(one)]
    spelled: Literal["", "cleanly"] = "cleanly" if kind.family == "words" and heard.is_spelled(final.span) else ""
    if spelled and kind.name == "name" and not heard.about and _is_garbled(heard):
        return
    is_sure = not (final.doubt or len(others) > 1) and not (kind.name == "name" and final.strength == WEAK)
    # A correction's own words are its rival, and are not the value.
    rivals = final.rivals if final.rule in ("said", "offers either", "repeats", "restarts") else ()
    rivals = () if kind.name == "time" and final.doubt != "either" and not final.value.until else rivals
    readings = dict.fromkeys([final.value, *rivals, *(one.value for one in others if not _is_only_talk(heard, one))])
    end = _end_named(heard, final)
    left_over = LEFT_OVER * min(heard.words_beside(final), 2)
    for n, reading in enumerate(readings):
        for m, value in enumerate(wanted.settled(reading)):
            key = wanted.mishearing.key(value)
            source: Origin = "said" if is_sure and not n + m else "rival"
            unsure = frozenset() if n else heard.unsure_of(final, key)
            yield Guess(
                value, key, RIVAL * (bool(n) + m) + left_over, source, None if n else final, spelled, unsure, end
            )


def _is_garbled(heard: Utterance) -> bool:
    """A spelling that the recognizer made words of: "Ka t e wi l s o n"."""
    tokens = heard.tokens
    return any(
        (tokens[at].roles & CAPITALS or (len(tokens[at].key) < 3 and not tokens[at].roles & COMMON))
        and (tokens[at - 1].roles | tokens[at + 1].roles) & LETTER
        for at in heard.span
        if tokens[at].roles & WORD and not tokens[at].roles & (LETTER | SPELLING)
    )


def _end_named(heard: Utterance, final: Candidate[Any]) -> Literal["", "first", "last"]:
    if heard.wanted.choices and heard.wanted.kind.family == "string" and not heard.about:
        for at in range(max(final.start - 6, 0), final.start):
            if (found := position_at(heard.tokens, at, heard.wanted.locale)) and abs(found[1]) == 1:
                return "first" if found[1] > 0 else "last"
    return ""


def _among_the_words(heard: Utterance, read: list[Guess]) -> Iterator[Guess]:
    """Nothing shows where a name or a term ends. So a choice is looked for anywhere, and all the words count too."""
    wanted, tokens = heard.wanted, heard.tokens
    if wanted.kind.name not in ("name", "term"):
        return
    words = [at for at in heard.span[-LONGEST_SEARCHED:] if tokens[at].roles & (WORD | DIGITS)]
    if heard.is_spelled(heard.span):
        letters = _spelled_letters(heard)
        yield Guess(letters.capitalize(), letters, LOOSE * bool(read), "loose" if read else "mended", spelled="garbled")
    elif words and not (any(_covers(guess, words) for guess in read) or heard.is_a_question()):
        said = " ".join([tokens[at].text for at in words if at not in heard.talk])
        yield Guess(said, letters_of(said), LOOSE * bool(read and len(words) > SHORT_ANSWER), "loose")
    if wanted.choices and not heard.is_spelled(heard.span):
        yield from _mentions(heard, words)


def _covers(guess: Guess, words: list[int]) -> bool:
    return guess.state is not None and guess.state.start <= words[0] and guess.state.end > words[-1]


def _mentions(heard: Utterance, words: list[int]) -> Iterator[Guess]:
    """The choices that stand in the words letter for letter, but for those that the caller denied or took back."""
    wanted, tokens = heard.wanted, heard.tokens
    assert wanted.choices is not None
    found: list[Candidate[Any]] = []
    for n, start in enumerate(words):
        key = ""
        for at in words[n:]:
            key += letters_of(tokens[at].text)
            if len(key) > wanted.choices.longest:
                break
            if key in wanted.choices.written and not (found and found[-1].end > at):
                found = [one for one in found if one.start < start]
                found.append(in_context(wanted.kind, heard.speech, heard.passage, Candidate(start, at + 1, key)))
    found = [one for one in found if any(not tokens[at].roles & COMMON for at in one.span)] or found
    taken_back = [earlier for value in heard.values if value.doubt != "either" for earlier in value.taken_back()]
    replaced = {at for earlier in taken_back for at in earlier.span}
    found = [one for one in found if not (one.stance or one.start in replaced)]
    for one in found:
        is_alone = len(found) == 1 and not (heard.is_beside_unknown_words(one.span) or heard.is_a_question())
        guess = Guess(one.value, one.value, state=one, unsure=heard.unsure_of(one, one.value))
        yield guess if is_alone else replace(guess, cost=RIVAL, source="mended")


def _spelled_letters(heard: Utterance) -> str:
    """All that may be letters of a spelling, however the recognizer wrote them."""
    tokens, locale = heard.tokens, heard.wanted.locale
    letters, at = "", heard.span.start
    first = next(at for at in heard.span if tokens[at].roles & (LETTER | SPELLING))
    while at < heard.span.stop:
        token = tokens[at]
        end, spelled, _ = letter_at(tokens, at, locale) or (at + 1, "", False)
        alike = locale.letters.homophones.get(token.key, "")
        if not spelled and token.roles & WORD and token.key not in locale.letters.asides:
            is_a_chunk = len(token.key) < 4 and not (token.roles & COMMON and at < first - 1)
            spelled = alike if alike.isalpha() else token.key if is_a_chunk else token.key[0] * (at > first)
        letters, at = letters + spelled, end
    return letters_of(letters)


def said_before_its_spelling(heard: Utterance) -> list[Guess]:
    """The "Smith" of "Smith, S-N-I-T-H", which is evidence of its own."""
    final = final_value(heard)
    if (
        final is None
        or heard.about
        or heard.wanted.kind.name not in ("name", "term")
        or not heard.is_spelled(final.span)
    ):
        return []
    runs = groupby(final.span, lambda at: bool(heard.tokens[at].roles & WORD and not is_dictated(heard.tokens[at])))
    words = [heard.tokens[at] for is_word, run in runs if is_word for at in run if not heard.tokens[at].roles & COMMON]
    said = " ".join([word.text for word in words if len(word.key) > 2])
    is_same_name = len(said.split()) == len(re.split(r"\s+", str(final.value)))
    return [Guess(said, letters_of(said))] if is_same_name else []
