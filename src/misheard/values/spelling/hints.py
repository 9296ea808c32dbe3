"""A hint at how a word is spelled: "Catherine with a K", "Sara, no H"."""

from collections.abc import Iterator

from misheard.language import Locale
from misheard.text.chunks import is_unspaced
from misheard.text.tokens import COMMON, LETTER, Tokens, past_hyphen, phrase_at
from misheard.values.candidates import Passage
from misheard.values.spelling.letters import letter_at
from misheard.values.spelling.words import letters_of


def hint_at(passage: Passage, at: int) -> tuple[int, str, bool] | None:
    """The end and the letters of "with a K" or "no H", and whether the name has them."""
    tokens, locale = passage.tokens, passage.locale
    hint = phrase_at(tokens, at, locale.letters.hints)
    if hint is None:
        return _gloss_at(tokens, at, locale) if locale.letters.glosses else None
    first, second = tokens[hint[0] : hint[0] + 2]
    pairs = [letters for letters in locale.letters.sound_alikes if len(letters) == 2]
    if first.key in pairs:
        return hint[0] + 1, first.key, hint[1] == "with"
    plurals = [ending.lstrip("'’") for ending in locale.wording.possessives]
    if first.value == 2 and second.key[:1].isalpha() and second.key[1:].lstrip("'") in ("", *plurals):
        return hint[0] + 2, 2 * second.key[0], hint[1] == "with"  # "with two L's"
    if first.value == 2 or first.key in locale.numerals.repeats:
        name = phrase_at(tokens, hint[0] + 1, locale.letters.names)
        if letter := name[1] if name else locale.letters.doubtful_names.get(second.key):
            return hint[0] + 2, 2 * letter.lower(), hint[1] == "with"  # "con doble ese"
    spelled = letter_at(tokens, hint[0], locale)
    if spelled is None:
        return None
    end, letters = spelled[0], spelled[1].lower()
    following = past_hyphen(tokens, end)
    is_joined = following > end and tokens[following].roles & LETTER  # "with an E-N"
    if len(letters) == 1 and (is_joined or letters + tokens[following].key in pairs):
        end, letters = following + 1, letters + tokens[following].key
    return end, letters, hint[1] == "with"


def _gloss_at(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str, bool] | None:
    """A character that is told from others of its sound: 弓长张, or by a word of two that has it, 伟大的伟."""
    if tokens[at + 1].key in locale.wording.pointers - locale.letters.owners and len(tokens[at].key) == 1:
        at += 2 * (not tokens[at].roles & COMMON)  # "丽是美丽的丽"
    if character := locale.letters.glosses.get(tokens[at].key):
        return at + 1, character, True
    link = at + 1 + (len(tokens[at].key) == 1)
    word, character = "".join([token.key for token in tokens[at:link]]), tokens[link + 1].key
    is_gloss = tokens[link].key in locale.letters.owners and is_unspaced(character) and character in word
    return (link + 2, character, True) if is_gloss and len(character) < len(word) else None


def hinted(word: str, letters: str, has_them: bool, locale: Locale) -> Iterator[str]:
    """The spellings of a word that follow a hint and sound the same."""
    key = letters_of(word)
    if is_unspaced(letters):
        # Its sound shows a listener which character it stands for.
        is_a_surname = letters in locale.letters.glosses.values()
        yield from (key[:n] + letters + key[n + 1 :] for n in range(len(key))[:: 1 if is_a_surname else -1])
    elif not has_them:
        yield key.replace(letters, "", 1).capitalize()
    elif letters == letters[0] * 2:
        yield from _replaced(key, letters[0], letters)
    else:
        for old in locale.letters.sound_alikes.get(letters, "").split():
            yield from _replaced(key, old, letters)
        silent_places = locale.letters.silent.get(letters, ())
        yield from (
            (key[:place] + letters + key[place:] if place >= 0 else key + letters).capitalize()
            for place in silent_places
        )


def _replaced(word: str, old: str, new: str) -> list[str]:
    """The word with new letters in each place of the old ones: "Sousa, with a Z" may mean either S."""
    places = [n for n in reversed(range(len(word))) if word.startswith(old, n)]
    return [(word[:n] + new + word[n + len(old) :]).capitalize() for n in places]
