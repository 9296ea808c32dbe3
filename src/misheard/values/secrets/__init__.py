"""What is secret in a call, decided from each value's look and the words around it, and never from a slot's type alone.

A secret is needed most where it was misheard, so nothing here asks that it be valid. Once it is known, it is hidden
wherever it or something like it stands.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import get_args

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from misheard.language import Locale, get_locale
from misheard.language.secret_words import PAYMENT
from misheard.language.secret_words import Secret as Secret
from misheard.records import Turn
from misheard.values.secrets.announcers import topic_of_name
from misheard.values.secrets.finding import Found, Listener, Piece, may_hold_one
from misheard.values.secrets.numbers import numbers_in
from misheard.values.types.card import Card
from misheard.verdicts import HIDDEN

EVERY_SECRET: tuple[Secret, ...] = get_args(Secret)
MASK = HIDDEN * 4  # whatever the length of what it hides
GROUP = 4  # digits: the least that is known for a piece of a long secret, and the most that is shown of a card
LONG = 9  # digits of a secret that may be given in pieces
WHOLE_CARD = range(13, 18)  # digits; the last four of any more or fewer may be other digits of the card, or its code
ALIKE = 85  # percent in common
_MASKS = re.compile(f"{HIDDEN}(?:[\\s,.-]*{HIDDEN})*")
_CODE_CHARACTERS = re.compile(r"[A-Za-z\d]*")
_WHOLE = r"(?<![A-Za-z\d])(?<!\d-){}(?![A-Za-z\d]|-\d)"

Field = tuple[str, str]  # a name, and a value that goes by it


class Secrets:
    """Those of one call. True if any was asked for or named, since its audio may hold what its text does not."""

    def __init__(
        self,
        locale: Locale,
        dialogues: Iterable[Sequence[Turn]] = (),
        fields: Iterable[Field] = (),
        kinds: Collection[Secret] = EVERY_SECRET,
    ) -> None:
        """`dialogues` are versions of the call: what was said, and what each recognizer wrote."""
        self._locale, self._kinds = locale, kinds
        self._digits: dict[str, Secret] = {}
        # Texts that hold a secret, each with its hidden form, under their longest number or word.
        self._wordings: dict[str, dict[str, str]] = {}
        dialogues, fields = list(dialogues), list(dict.fromkeys(fields))
        texts = {*(" ".join([turn.text for turn in turns]) for turns in dialogues), *(value for _, value in fields)}
        self._is_named = any((topic_of_name(name, locale) or "").removeprefix("some_") in kinds for name, _ in fields)
        if self._is_named or any(may_hold_one(text, locale, kinds) for text in texts):
            self._listen(dialogues, fields)

    def __bool__(self) -> bool:
        return self._is_named or bool(self._wordings)

    @property
    def numbers(self) -> list[str]:
        """The digits of each, and of its pieces."""
        return list(self._digits)

    def add(self, *texts: str | None) -> None:
        """Take whole texts for secrets, such as what a recognizer wrote in place of one."""
        for text in texts:
            if text and text.strip():
                self._keep(text, [Piece(text, 0, len(text))])

    def is_secret(self, value: str) -> bool:
        return self.hide(value) != value

    def hide(self, text: str) -> str:
        """With a dot for each character of a secret, so that places in the text still hold."""
        if not (self._wordings or may_hold_one(text, self._locale, self._kinds)):
            return text
        listener = Listener(self._locale, self._kinds)
        listener.hear(text, is_callers=False)
        found = (one for one in listener.secrets() if not one.is_a_guess or self._is_known(one.value))
        pieces = [piece for one in found for piece in one.pieces]
        characters, lowered = list(_hidden(text, pieces)), text.lower()
        for wording, hidden in self._wordings_with(_CODE_CHARACTERS.findall(lowered)):
            if wording.lower() in lowered:
                for place in re.finditer(_WHOLE.format(re.escape(wording)), text, re.IGNORECASE):
                    for at, character in enumerate(hidden, place.start()):
                        characters[at] = HIDDEN if character == HIDDEN else characters[at]
        so_far = "".join(characters)
        return _hidden(so_far, self._lookalikes(text, so_far)) if self._digits else so_far

    def shown(self, text: str) -> str:
        """As people may read it. A card that stands alone keeps its last four digits, as on a receipt."""
        if (hidden := self.hide(text)) == text:
            return text
        masked, digits = _MASKS.sub(MASK, hidden), re.sub(r"[ -]", "", text)
        is_a_card = masked == MASK and digits.isdecimal() and len(digits) in WHOLE_CARD
        ends_in_another = any(kind != "card" and digits.endswith(known) for known, kind in self._digits.items())
        return f"{MASK} {digits[-GROUP:]}" if is_a_card and not ends_in_another else masked

    def _listen(self, dialogues: list[Sequence[Turn]], fields: list[Field]) -> None:
        locale, kinds, listeners = self._locale, self._kinds, []
        for turns in dialogues:
            listeners.append(listener := Listener(locale, kinds))
            for turn in turns:
                listener.hear(turn.text, is_callers=turn.role == "caller")
            if listener.locale is not locale:  # the call changed language
                self._locale = listener.locale
        self._is_named |= any(listener.named for listener in listeners)
        for name, value in fields:
            topic = topic_of_name(name, locale)
            if topic == "password" and "password" in kinds:
                self.add(value)
            listeners.append(listener := Listener(locale, kinds, topic))
            listener.hear(value)
        found = [one for listener in listeners for one in listener.secrets()]
        others = [digits for listener in listeners for digits in listener.identifiers()] if found else []
        self._learn([one for one in found if not (one.is_a_guess and any(_is_part_of(one.value, n) for n in others))])

    def _learn(self, found: list[Found]) -> None:
        pieces = sorted([piece for one in found for piece in one.pieces], key=attrgetter("text"))
        for text, own in groupby(pieces, attrgetter("text")):
            self._keep(text, own)
        for one in found:
            if one.kind == "password" and len(one.value) > 2:
                self.add(one.value)
            for digits in (one.value, *(piece.digits for piece in one.pieces)):
                if len(digits) > 2 and digits.isdecimal():
                    self._digits.setdefault(digits, one.kind)

    def _keep(self, text: str, pieces: Iterable[Piece]) -> None:
        words = _CODE_CHARACTERS.findall(text.lower())
        alike = self._wordings.setdefault(max(words, key=lambda word: (word.isdecimal(), len(word))), {})
        alike[text] = _hidden(alike.get(text, text), pieces)

    def _wordings_with(self, words: list[str]) -> list[tuple[str, str]]:
        return [pair for word in set(words) for pair in self._wordings.get(word, {}).items()]

    def _is_known(self, digits: str) -> bool:
        return digits in self._digits or any(_is_part_of(digits, secret) for secret in self._digits)

    def _lookalikes(self, text: str, hidden: str) -> list[Piece]:
        """The numbers that are like a known secret, alone or with their neighbours, and are not yet all hidden."""
        numbers, pieces = numbers_in(text, self._locale), []
        for first in range(len(numbers)):
            digits, is_shown = "", False
            for last in range(first, len(numbers)):
                stands_apart = last > first and numbers[last].gap > 1
                if stands_apart or len(digits) >= WHOLE_CARD.stop:
                    break
                digits += numbers[last].digits
                is_shown |= bool(hidden[numbers[last].start : numbers[last].end].strip(HIDDEN))
                if is_shown and any(self._is_like(digits, secret, is_alone=last == first) for secret in self._digits):
                    pieces += [Piece(text, number.start, number.end) for number in numbers[first : last + 1]]
        return pieces

    def _is_like(self, digits: str, secret: str, *, is_alone: bool) -> bool:
        if len(digits) < 3 or (len(digits) == GROUP and self._is_a_cards_end(digits)):
            return False
        if len(digits) >= GROUP and digits in secret:
            return True
        if len(secret) < LONG:
            is_one_slip_away = len(digits) >= len(secret) and OSA.distance(digits, secret) < 2
            return digits == secret or (is_alone and is_one_slip_away)
        return is_alone and _is_part_of(digits, secret)

    def _is_a_cards_end(self, digits: str) -> bool:
        kinds = self._digits
        cards = (known for known in kinds if kinds[known] == "card" and len(known) >= WHOLE_CARD.start)
        return kinds.get(digits, "card") == "card" and any(card.endswith(digits) for card in cards)


def without_secrets(message: str) -> str:
    """An error or a warning, which may quote anything, without its cards. Our own example of one stays."""
    example, locale = f"like {Card.example}", get_locale("en-US")
    parts = message.split(example)
    return example.join(Secrets(locale, [[Turn("agent", part)]], kinds=PAYMENT).shown(part) for part in parts)


def _is_part_of(digits: str, other: str) -> bool:
    """Either of the other, give or take a digit. Short ones are found in any long number by chance."""
    return min(len(digits), len(other)) >= LONG - 1 and fuzz.partial_ratio(digits, other) >= ALIKE


def _hidden(text: str, pieces: Iterable[Piece]) -> str:
    """Letters that are written onto a piece go with it."""
    characters = list(text)
    for _, start, end, _ in pieces:
        while start and _CODE_CHARACTERS.fullmatch(text[start - 1]):
            start -= 1
        while end < len(text) and _CODE_CHARACTERS.fullmatch(text[end]):
            end += 1
        characters[start:end] = HIDDEN * (end - start)
    return "".join(characters)
