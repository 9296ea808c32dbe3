"""`name` and `term`: the same letters; case, spaces, punctuation and Latin accents aside.

Nothing marks where a name ends. Its candidate is the words up to the first common one; a reference may point at another
stretch. Where a spelling is like none of the words before it, a clerk knows from the call
whether it replaces them ("Neve, N-I-A-M-H") or adds to them ("John, S-M-Y-T-H"), so either reading can be right.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from misheard.language import Locale
from misheard.language.tables import JOINT
from misheard.text.chunks import in_a_row, is_unspaced
from misheard.text.marks import is_an_answer
from misheard.text.numbers import cardinals, is_idiom
from misheard.text.speech import Speech
from misheard.text.tokens import (
    CALENDAR,
    CAPITALIZED,
    CAPITALS,
    COMMA,
    COMMON,
    CORRECTION,
    DIGITS,
    END,
    ENDING,
    LETTER,
    NUMBER,
    NUMBER_WORD,
    ORDINAL,
    PUNCTUATION,
    STOP,
    TURN,
    WORD,
    Token,
    Tokens,
    has_capitals,
    phrase_at,
    phrase_before,
    skip,
    word_end,
)
from misheard.values.candidates import CLEAR, FITTING, PLAUSIBLE, WEAK, Atom, Candidate, Passage
from misheard.values.spelling.hints import hint_at, hinted
from misheard.values.spelling.letters import said_mark_at, spell_out
from misheard.values.spelling.words import letters_of, overridden, spelling_at
from misheard.values.types.base import SlotType

LONGEST_LEAD = 10  # tokens between a name and its spelling
LONGEST_CODE = 24  # tokens, with its code words
LONGEST_PLACE = 6  # tokens that say where a hinted letter stands
MOST_READINGS = 16
MOST_TOKENS = 200
SHORTEST_STEM = 4  # letters
_SIGNS = re.compile(r"\+|(?<=\d)[.,](?=\d)")  # the punctuation that is said: S24+, Ozempic 2.5
_CODE = re.compile(r"(?=.*\d)(?=.*[A-Z])[A-Z\d-]+")  # nobody is called QX4B

Readings = list[list[str]]
Onward = Callable[[Passage, int], int | None]


class _Place(NamedTuple):
    """Where in a name a hint puts its letters."""

    words: Sequence[int]
    side: int = 0  # 1 for a word's start, -1 for its end

    def holds(self, word: str, letters: str) -> bool:
        key = letters_of(word)
        return {1: key.startswith(letters), -1: key.endswith(letters), 0: letters in key}[self.side]


class Name(SlotType[str]):
    name = "name"
    example = "Mary-Anne O'Neil"
    starts = WORD | DIGITS
    has_letters = True
    strays = COMMON
    needs_tables = False
    comes_in_pieces = True
    family = "words"
    takes_any_reading = True

    def parse(self, label: str, locale: Locale) -> str | None:
        return " ".join(label.split()) if letters_of(label) else None

    def scan(self, passage: Passage, within: Iterable[int]) -> Iterator[Candidate[str]]:
        """Words such as "hold on" are read too, so that they are passed over."""
        words = (candidate for candidate in super().scan(passage, within) if _is_a_word(candidate.value))
        return words if self.is_unmarked else (name for name in words if not _CODE.fullmatch(name.value))

    def read_at(self, passage: Passage, at: int) -> Candidate[str] | None:
        tokens, locale = passage.tokens, passage.locale
        if hold := phrase_at(tokens, at, locale.wording.holds):
            return Candidate(at, hold[0], "")
        is_a_number = tokens[at].roles & NUMBER and tokens[at + 1].roles & (NUMBER | PUNCTUATION | END)
        is_a_number = is_a_number and word_end(tokens, at) == at + 1
        if (is_a_number and not self.is_unmarked) or (tokens[at].value == 1 and is_idiom(tokens, at, locale.numerals)):
            return None
        if not (_is_name_word(tokens, at, locale) or spelling_at(passage, at)):
            return None
        name = _read(passage, at, _continuation, _strength(passage, at))
        last = tokens[name.end]
        if last.text.islower() and not last.roles & COMMON and tokens[name.end + 1].roles & END and not name.rivals:
            # Recognizers leave a surname that they do not know in lower case.
            name = replace(name, rivals=(f"{name.value} {last.text}",))
        longer = [name.value]  # "Berg" may be "den Berg", or "van den Berg"
        while len(longer) < 3 and (particle := tokens[at - len(longer)]).key in locale.wording.particles:
            longer.append(f"{particle.text} {longer[-1]}")
        return replace(name, rivals=(*name.rivals, *longer[1:])) if len(longer) > 1 else name

    def read_all(self, passage: Passage) -> Candidate[str] | None:
        first = next((at for at, token in enumerate(passage.tokens) if token.roles & (WORD | DIGITS)), None)
        name = None if first is None else _read(passage, first, _next_word, PLAUSIBLE)
        return name if name and not any(map(_is_part, passage.tokens[name.end :])) else None

    def amend(self, earlier: Candidate[str], later: Candidate[str], passage: Passage) -> Candidate[str]:
        """In "Jon Marsh, sorry, March" the first name stands."""
        words, strength = earlier.value.split(), max(earlier.strength, later.strength)
        if len(words) > len(later.value.split()) and (mended := overridden(words, letters_of(later.value))):
            mended = [later.value if word not in words and " " in later.value else word for word in mended]
            return replace(later, value=" ".join(mended), rivals=(later.value, *later.rivals), strength=strength)
        return replace(later, strength=strength)

    def resume(
        self, earlier: Candidate[str], later: Candidate[str], passage: Passage, is_invited: bool
    ) -> Candidate[str] | None:
        """As in "Dana." "And the last name?" "Whitfield." A slot may be for either part, too."""
        is_all = passage.tokens[skip(passage.tokens, later.end, STOP)].roles & (END | TURN) or later.strength >= CLEAR
        is_a_first_name = earlier.strength > WEAK and " " not in earlier.value
        if not (is_invited and is_all and is_a_first_name) or earlier.value in later.value:
            return None
        rivals = (earlier.value, later.value, *later.rivals)
        return replace(
            later, value=f"{earlier.value} {later.value}", rivals=rivals, strength=max(earlier.strength, CLEAR)
        )

    def remark_at(self, held: Candidate[str], passage: Passage, at: int, corrects: bool) -> Candidate[str] | None:
        """A spelling or a hint in a later turn. Within one, the reader has taken it already."""
        token, words = passage.tokens[at], held.value.split()
        is_run_together = token.roles & CAPITALS and len(token.key) > 3 and not held.value.isupper()  # "SMYTH"
        if is_run_together and (mended := overridden(words, token.key)):
            return replace(held, start=at, end=at + 1, value=" ".join(mended), rivals=())
        is_later = held.start < 0 or any(token.roles & END for token in passage.tokens[held.end : at])
        if not (is_later and (hint_at(passage, at) or spelling_at(passage, at))):
            return None
        return _read(passage, at, _next_remark, held.strength, [words])

    def key(self, value: str) -> str:
        return letters_of(value)[:3]

    def agrees(self, expected: str, heard: str, said: str | None, locale: Locale) -> bool:
        if locale.writing.has_tones and not (expected.isascii() or heard.isascii()):
            return _toned(expected, locale) == _toned(heard, locale)
        if _has_an_ending(heard, expected, locale):
            return True
        has_the_letters = letters_of(expected) in (letters_of(heard), letters_of(_without_possessive(heard, locale)))
        if has_the_letters and _SIGNS.findall(expected) == _SIGNS.findall(heard):
            return True
        return _spelling(expected, locale) == _spelling(heard, locale)

    @lru_cache(maxsize=4096)  # noqa: B019 - a type lasts as long as the program
    def spelling(self, value: str, locale: Locale) -> str:
        return _spelling(value, locale)

    def atoms(self, passage: Passage) -> Iterator[Atom]:
        return _atoms(passage)

    def extends(self, tokens: Tokens, at: int, locale: Locale) -> bool:
        token = tokens[at]
        return (
            bool(token.roles & CAPITALIZED and not token.roles & (COMMON | LETTER))
            and token.key not in locale.wording.titles
        )

    def say(self, value: str, locale: Locale) -> str:
        return self.read_back(value, locale, None)

    def read_back(self, value: str, locale: Locale, doubtful: str | None) -> str:
        """The name itself vouches for its letters, unless some are known to be in doubt."""
        letters = letters_of(value)
        if not (letters.isascii() and letters.isalpha() and locale.has_sayings and len(letters) > 1):
            return value
        return f"{value}, {locale.sayings.words['spelled']} {', '.join(spell_out(letters, locale, doubtful or ''))}"


class Term(Name):
    name = "term"
    example = "metformin"
    negation_reach = 3
    is_unmarked = True
    comes_in_pieces = False

    def read_back(self, value: str, locale: Locale, doubtful: str | None) -> str:
        """Nobody spells "oil change" back, unless its letters are in doubt."""
        return value if doubtful == "" else super().read_back(value, locale, doubtful)

    def extends(self, tokens: Tokens, at: int, locale: Locale) -> bool:
        """Also the model of "iphone 15 pro", where there are no capitals to show that it belongs."""
        is_last = (
            tokens[at + 1].roles & (STOP | END) and tokens[at].roles & (WORD | DIGITS) and not tokens[at].roles & COMMON
        )
        return super().extends(tokens, at, locale) or bool(
            is_last and (tokens[at].roles | tokens[at - 1].roles) & NUMBER
        )


@lru_cache(maxsize=4096)
def _spelling(name: str, locale: Locale) -> str:
    return "".join([letters for _, _, letters in _atoms(Passage(Speech(name, locale).tokens, locale))])


def _atoms(passage: Passage) -> Iterator[Atom]:
    """With numbers in figures, and "&" and "Dr" as their words, so that how they are written does not count."""
    tokens, locale, wording, sayings = passage.tokens, passage.locale, passage.locale.wording, passage.locale.sayings
    done = 0
    for at, token in enumerate(tokens):
        if at < done or not _is_part(token):
            continue
        if mark := said_mark_at(tokens, at, locale):
            done = mark[0]
            continue
        done, word = _word_at(passage, at)
        if token.key in wording.titles or token.key in wording.name_abbreviations:
            word = wording.name_abbreviations.get(token.key) or wording.spellings.get(token.key, word)
        word = locale.writing.key(word) if is_unspaced(word) else word
        word = _SIGNS.sub(sayings.words.get("point", "0"), sayings.symbols.get(word, word))
        yield at, done, letters_of(_without_possessive(word, locale))


def _read(passage: Passage, at: int, onward: Onward, strength: int, before: Readings | None = None) -> Candidate[str]:
    """A name from its first word. `onward` finds where it goes on after each."""
    tokens, locale = passage.tokens, passage.locale
    readings, end = before or [[]], at
    following: int | None = at
    while following is not None and following < at + MOST_TOKENS:
        if readings[0] and (hint := hint_at(passage, following)):
            end, place = _place_of_hint(passage, range(following, hint[0]), readings[0])
            readings = _with_hint(readings, hint[1], hint[2], place, locale)
        elif readings[0] and (mark := said_mark_at(tokens, following, locale)):
            end, word = _word_at(passage, skip(tokens, mark[0], COMMA))
            readings = [[*words[:-1], words[-1] + mark[1] + word] for words in readings]
        elif spelled := spelling_at(passage, following):
            end, readings = spelled[0], _with_spelling(readings, spelled[1])
            strength = FITTING if len(spelled[1]) > 2 else strength
        else:
            end, word = _word_at(passage, following)
            if _is_a_name_too(tokens, following):
                word = in_a_row([token.text for token in tokens[following:end]])
            readings = _with_word(readings, word, tokens, following)
        del readings[MOST_READINGS:]
        following = onward(passage, end)
    value, *rivals = dict.fromkeys([_once(" ".join(words), locale) for words in readings])
    return Candidate(at, end, value, strength, tuple(rivals))


def _once(name: str, locale: Locale) -> str:
    """With no spaces, a name runs on into its repeat (李明李明), or into a misheard gloss (张伟工厂张)."""
    if not is_unspaced(name):
        return name
    half = name[: len(name) // 2]
    if len(half) > 1 and name == 2 * half:
        return half
    glosses = [gloss for gloss, surname in locale.letters.glosses.items() if name[0] == surname == name[-1]]
    return min([name[: -len(gloss)] for gloss in glosses if len(name) - len(gloss) in (2, 3)], key=len, default=name)


def _is_a_word(name: str) -> bool:
    return len(name) > 1 or not name.isascii()


def _toned(name: str, locale: Locale) -> str:
    """Its letters with their accents, and its numbers in figures."""
    return "".join([token.digits or token.key for token in Speech(name, locale).tokens if _is_part(token)]).replace(
        JOINT, ""
    )


def _has_an_ending(heard: str, name: str, locale: Locale) -> bool:
    """ "Çetinin" is "Çetin'in". With a shorter name, it could be another: Nurdan."""
    if not locale.wording.name_endings or len(name.split()[-1]) < SHORTEST_STEM:
        return False
    letters, stem = letters_of(heard), letters_of(name)
    return letters.startswith(stem) and letters[len(stem) :] in locale.wording.name_endings


def _is_a_name_too(tokens: Tokens, at: int) -> bool:
    """The number words of "Lý Văn Tám" and 王一博 are shown as they were written."""
    is_inside = tokens[at].roles & tokens[at - 1].roles & CAPITALIZED or is_unspaced(tokens[at].key)
    return bool(is_inside and tokens[at].roles & NUMBER_WORD) and word_end(tokens, at) == at + 1


def _without_possessive(word: str, locale: Locale) -> str:
    for ending in locale.wording.possessives:
        if word.lower().endswith(ending):
            return word[: -len(ending)]
    return word


def _is_part(token: Token) -> bool:
    return token.roles & (WORD | DIGITS) != 0 or token.key in ("&", "+")


def _is_name_word(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Any but a title or a common word. That too, though, with a capital after another or "my name is": "Kim So"."""
    token, wording = tokens[at], locale.wording
    if not token.roles & (WORD | DIGITS) or token.key in wording.titles:
        return False
    if not token.roles & COMMON:
        opens_a_date = token.roles & CALENDAR and tokens[at + 1].roles & (DIGITS | ORDINAL)
        is_talk = token.roles & CORRECTION or token.text in wording.contractions or is_an_answer(tokens, at, locale)
        return not (is_talk or opens_a_date)
    if not (token.roles & (CAPITALIZED | LETTER) == CAPITALIZED and token.key.isalpha()):
        return False
    before = tokens[at - 1]
    return bool(
        before.roles & CAPITALIZED or before.key in wording.titles or phrase_before(tokens, at, wording.introductions)
    )


def _strength(passage: Passage, at: int) -> int:
    """By what introduces the words: "my name is" is surer than "it's"."""
    tokens, wording = passage.tokens, passage.locale.wording
    start = at
    while (tokens[start - 1].roles & PUNCTUATION and tokens[start - 1].key) or tokens[start - 1].key in wording.titles:
        start -= 1
    introduction = phrase_before(tokens, start, wording.introductions)
    is_written_as_a_name = tokens[at].roles & CAPITALIZED or not has_capitals(tokens, at)
    if introduction and introduction[1] == "naming":
        return FITTING
    if introduction and is_written_as_a_name:
        return CLEAR
    opens_a_turn = tokens[start - 1].roles & (END | TURN)
    return PLAUSIBLE if opens_a_turn or (tokens[at].roles & CAPITALIZED and not tokens[at - 1].roles & STOP) else WEAK


def _word_at(passage: Passage, at: int) -> tuple[int, str]:
    token, numerals = passage.tokens[at], passage.locale.numerals
    if word_end(passage.tokens, at) > at + 1:
        return at + 2, token.text + passage.tokens[at + 1].text
    if token.roles & NUMBER_WORD and token.key not in numerals.articles:
        number = cardinals(passage.tokens, at, numerals)[-1]
        if not number.ordinal:
            return number.end, number.digits
    mark, decimals = passage.tokens[at + 1 : at + 3]
    if token.roles & decimals.roles & DIGITS and mark.key in (".", ",") and decimals.glued:
        return at + 3, token.text + mark.text + decimals.text
    return at + 1, token.text


def _with_word(readings: Readings, word: str, tokens: Tokens, at: int) -> Readings:
    if readings[0] and is_unspaced(word) and is_unspaced(tokens[at - 1].key):
        return [[*words[:-1], words[-1] + word.replace(" ", "")] for words in readings]
    if tokens[at].glued and readings[0] and (tokens[at - 1].key == "-" or _is_part(tokens[at - 1])):
        joint = "-" * (tokens[at - 1].key == "-")
        return [[*words[:-1], words[-1] + joint + word] for words in readings]
    longer = [[*words, word] for words in readings]
    # A spelling can come back as one word in capitals, and a word can be said again.
    is_spelling = tokens[at].roles & CAPITALS and len(word) > 2 and readings[0][-1:] != [word.upper()]
    if is_spelling and readings[0] and not readings[0][-1].isupper() and overridden(readings[0], letters_of(word)):
        return _with_spelling(readings, letters_of(word))
    is_repeat = len(word) > 2 and letters_of(word) in map(letters_of, readings[0])
    return readings + longer if is_repeat else longer


def _with_spelling(readings: Readings, letters: str) -> Readings:
    spelled = letters.capitalize()
    if readings[0] and is_unspaced(readings[0][-1]):
        return [*readings, [spelled]]  # letters give the sound of its characters, and cannot replace them
    found = []
    for words in readings:
        if mended := overridden(words, letters):
            found += [mended, [*words, spelled] if len(letters) < 3 else [spelled]]  # a slot may be for that word alone
        else:
            replaced = [[*words[:n], spelled] for n in range(len(words))] + [[spelled, *words[1:]]] * (len(words) > 1)
            found += [[*words, spelled], *(replaced[::-1] if len(letters) > 2 else [])]
    return found


def _place_of_hint(passage: Passage, hint: range, words: list[str]) -> tuple[int, _Place]:
    """The end of "at the end of Smith", "at the start" or "in Smith", and where that is."""
    tokens, locale = passage.tokens, passage.locale
    at = hint.stop
    keys, end, place = [letters_of(word) for word in words], at, _Place(range(len(words)))
    if tokens[hint.start - 2].roles & (COMMA | STOP) and (key := letters_of(tokens[hint.start - 1].text)) in keys:
        place = _Place([keys.index(key)])  # "Ann Marie Schultz. Ann without an E"
    for ahead in range(at, min(at + LONGEST_PLACE, len(passage))):
        token, found = tokens[ahead], phrase_at(tokens, ahead, locale.letters.positions)
        if ahead > at and (key := letters_of(token.text)) in keys:
            return ahead + 1, place._replace(words=[keys.index(key)])
        if ahead > at and found and abs(found[1]) == 1 and not phrase_at(tokens, ahead, locale.wording.surname_leads):
            if tokens[found[0]].key in locale.wording.announcers:  # "and the first name is"
                break
            end, place = found[0], place._replace(side=found[1])
        elif not token.roles & COMMON or token.roles & CORRECTION or token.key in locale.numerals.joiners:
            break
    return end, place


def _with_hint(readings: Readings, letters: str, has_them: bool, place: _Place, locale: Locale) -> Readings:
    """The hint is about the last word that it can be about."""
    words = readings[0]
    if any(place.holds(words[n], letters) for n in place.words) == has_them:
        return readings
    changes = [
        (n, spelled)
        for n in reversed(place.words)
        for spelled in hinted(words[n], letters, has_them, locale)
        if spelled != words[n] and (not place.side or place.holds(spelled, letters) == has_them)
    ]
    if place.side and has_them and not changes:
        n = place.words[min(place.side, 0)]
        changes = [(n, words[n] + letters if place.side < 0 else (letters + words[n]).capitalize())]
    return [[*words[:n], spelled, *words[n + 1 :]] for n, spelled in changes] or readings


def _next_remark(passage: Passage, at: int) -> int | None:
    """Where a spelling, a hint or the surname follows, after words such as "that's spelled"."""
    tokens, locale = passage.tokens, passage.locale
    wording = locale.wording
    start = skip(tokens, at, PUNCTUATION)
    leads_to_surname = False
    for ahead in range(start, min(start + LONGEST_LEAD, len(passage))):
        token = tokens[ahead]
        if hint_at(passage, ahead) or spelling_at(passage, ahead):
            return ahead
        if (token.roles & CORRECTION or token.key in wording.denials) and not _is_name_word(tokens, ahead, locale):
            return None
        lead = phrase_at(tokens, ahead, wording.surname_leads)
        naming = None if lead else phrase_at(tokens, ahead, wording.introductions)
        names_it = naming is not None and tokens[naming[0] - 1].key in wording.surname_leads
        if names_it and not leads_to_surname:
            return None  # "rezerwacja na nazwisko Kowalski" starts afresh
        if leads_to_surname and not lead and _is_name_word(tokens, ahead, locale):
            return None if _ends_a_code(tokens, at, locale) else ahead
        leads_to_surname = leads_to_surname or lead is not None
        if not (token.roles & (COMMON | PUNCTUATION) or lead) or token.key in wording.announcers:
            break
    return None


def _ends_a_code(tokens: Tokens, end: int, locale: Locale) -> bool:
    """In "The code is QX4B, and the last name is Lee", no first name was given."""
    for at in range(end - 1, max(end - LONGEST_CODE, -1), -1):
        if tokens[at].roles & (DIGITS | NUMBER_WORD) or tokens[at].key in locale.wording.announcers:
            return True
        if tokens[at].roles & (END | TURN) or phrase_before(tokens, at, locale.wording.introductions):
            break
    return False


def _next_word(passage: Passage, at: int) -> int | None:
    start = skip(passage.tokens, at, PUNCTUATION)
    return _next_remark(passage, at) or (start if _is_part(passage.tokens[start]) else None)


def _case_ends_it(tokens: Tokens, end: int, start: int, locale: Locale) -> bool:
    """Lower case after two capitalized words ("Dana Lee calling"), or a capital after a word that only leads to it."""
    before_last, last, following, particles = tokens[end - 2], tokens[end - 1], tokens[start], locale.wording.particles
    is_a_full_name = last.roles & before_last.roles & CAPITALIZED and not before_last.roles & COMMON
    if is_a_full_name:
        return following.text.islower() and following.key not in particles
    is_a_word = last.text.islower() and not (last.roles & before_last.roles & LETTER or last.roles & ENDING)
    opens_a_name = following.roles & (CAPITALIZED | CAPITALS | LETTER) == CAPITALIZED and not following.glued
    return is_a_word and opens_a_name and last.key not in particles


def _leads_on(tokens: Tokens, at: int, locale: Locale) -> bool:
    """An "&", or a particle before another word, which may open with an apostrophe: "van 't Hof"."""
    is_followed = tokens[at + 1].roles & WORD != 0 or tokens[at + 1].key in ("'", "’")
    return tokens[at].key == "&" or (tokens[at].key in locale.wording.particles and is_followed)


def _continuation(passage: Passage, at: int) -> int | None:
    """Where the name goes on, if it does."""
    tokens, locale, wording = passage.tokens, passage.locale, passage.locale.wording
    start = skip(tokens, at, PUNCTUATION)
    if remark := _next_remark(passage, at):
        return remark
    if said_mark_at(tokens, start, locale):
        return start
    if _case_ends_it(tokens, at, start, locale) or tokens[at].key == "—":
        return None
    follows_an_initial = tokens[at - 1].roles & LETTER or tokens[at - 1].key in wording.name_abbreviations.values()
    ends_a_spelling = tokens[at].roles & STOP and tokens[at - 2].key in (",", "-") and tokens[at - 3].roles & LETTER
    if any(mark.roles & (COMMA | STOP) for mark in tokens[at:start]) and (ends_a_spelling or not follows_an_initial):
        # "Smith, Jon Smith" goes on; "Smith, calling about" does not.
        after = skip(tokens, start + 1, PUNCTUATION)
        spelled_next = spelling_at(passage, after) or hint_at(passage, after)
        return start if spelled_next and _is_name_word(tokens, start, locale) else None
    beyond = start
    while _leads_on(tokens, beyond, locale):
        beyond += 1
    is_written_alike = tokens[beyond].roles & CAPITALIZED or not tokens[at - 1].roles & CAPITALIZED
    return start if _is_name_word(tokens, beyond if is_written_alike else start, locale) else None
