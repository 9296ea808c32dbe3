"""Whether a turn is no answer at all, and why. Words that make a sentence, and no value, are not asked for again."""

from typing import Any, Literal

from misheard.capture.guesses import final_value, is_unfinished
from misheard.capture.utterance import Utterance, is_dictated
from misheard.capture.wishes import Wish, Words
from misheard.text.clauses import NEGATIVE
from misheard.text.marks import DOUBT, FIGURE, FILLER, PART, POINTER, UNHEARD, UNKNOWN, VALUE
from misheard.text.tokens import CAPITALIZED, END, NUMBER, SIGN_WORD, STOP, WORD, has_capitals
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import CLEAR, FITTING, WEAK, Candidate

Aside = Literal["human", "refusal", "question", "other"]

SENTENCE = 5  # words, with each unknown one counted twice: "my chest hurts", but not "I'm ready"
TALK = 3  # unknown words, among which a slight value is only mentioned: "on hold for forty minutes"
LONGEST_NAME = 4  # words, where no capitals show that they are one
_NAMED: dict[Wish, Aside] = {"transfer": "human", "staff": "human", "refusal": "refusal", "leaving": "other"}


def aside_beside_a_value(heard: Utterance) -> Aside | None:
    """What cannot wait, though the caller has answered."""
    words = heard.words_without(final_value(heard))
    return "other" if words.show("emergency") else "human" if words.show("transfer") else None


def aside_in(heard: Utterance) -> Aside | None:
    """Of a turn that gives no value."""
    words, is_on_hold = heard.words_without(None), heard.asks_for_a_moment(0)
    if words.show("emergency"):
        return "other"
    named = next((aside for wish, aside in _NAMED.items() if words.show(wish)), None)
    if named == "human":
        return named
    if _asks_something(heard) and not words.show("moment"):
        return "question"
    is_a_reply = heard.about is not None and heard.asked == "read back"
    if is_on_hold or (is_a_reply and any(clause.has(DOUBT) for clause in heard.clauses)):
        return None
    if named:
        return named
    if is_a_reply:
        is_about_it = any(clause.act in ("agrees", "objects") or clause.has(PART + UNHEARD) for clause in heard.clauses)
        return "other" if _is_a_sentence(heard) and not is_about_it else None
    marks = {mark for clause in heard.clauses for mark in clause.marks}
    if not marks.isdisjoint(NEGATIVE) and FIGURE not in marks:
        return "refusal" if _is_a_sentence(heard) or not heard.about else None
    has_a_sign = any(word.roles & SIGN_WORD for word in heard.words)  # "dana dot lee"
    is_leading_up = is_unfinished(heard) and (has_a_sign or len(heard.unknown_words(None)) < TALK)
    return "other" if _is_a_sentence(heard) and not is_leading_up else None


def only_follows(heard: Utterance) -> bool:
    """Whether the caller only shows that they are listening: "mm-hmm", "yes, okay"."""
    return all(clause.act in ("agrees", "idles") for clause in heard.clauses)


def asks_for_a_repeat(heard: Utterance) -> bool:
    """And for nothing else: "Sorry, what?"."""
    return not heard.unknown_words(None) and all(
        clause.has(UNHEARD) or clause.act == "idles" or len(clause.marks) == 1 for clause in heard.clauses
    )


def _asks_something(heard: Utterance) -> bool:
    """Other than for a moment, or about a read-back, which is simply said again."""
    questions = [clause for clause in heard.clauses if clause.act == "asks" or clause.marks == UNHEARD]
    if heard.about and heard.asked == "read back":
        return any(clause.has(UNKNOWN + VALUE) and not clause.has(UNHEARD + PART + FIGURE) for clause in questions)
    if heard.asks_for_a_moment(0):
        return any(word.start not in heard.talk for clause in questions for word in clause.words)
    return bool(questions)


def _is_a_sentence(heard: Utterance) -> bool:
    """Unlike a dictation that the recognizer made words of."""
    words, unknown = heard.words, len(heard.unknown_words(None))
    return unknown > 0 and len(words) + unknown >= SENTENCE and 2 * sum(map(is_dictated, words)) < len(words)


def gives_a_value(heard: Utterance) -> bool:
    """Any words can be read as a name, and any sentence may hold a number. So the words around it must bear it out."""
    wanted, said = heard.wanted, final_value(heard)
    if wanted.kind.name in ("name", "term") and heard.is_spelled(heard.span):
        return True
    if said is None:
        return False
    if wanted.kind.name in ("name", "term"):
        return _is_a_name(heard, said)
    is_whole = said.strength > WEAK and not wanted.is_a_start(said.value)
    if heard.about or (is_whole and (said.strength >= CLEAR or wanted.kind.family != "quantity")):
        return True
    own = (clause for clause in heard.clauses if any(word.start in said.span for word in clause.words))
    beside = (word for clause in own if clause.act == "asks" for word in clause.words if word.start not in said.span)
    is_asked = any(word.mark in UNKNOWN + PART + POINTER for word in beside)
    has_other_wishes = heard.words_without(said).show(*_NAMED)
    return not (has_other_wishes or len(heard.unknown_words(said)) >= TALK + is_whole or (is_asked and not is_whole))


def _is_a_name(heard: Utterance, said: Candidate[Any]) -> bool:
    wanted, tokens = heard.wanted, heard.tokens
    if wanted.choices and wanted.mishearing.key(said.value) in wanted.choices.written:
        return True
    own = Words(heard.speech.text[slice(*heard.speech.span(said.start, said.end))], wanted.locale)
    is_introduced = said.strength == FITTING
    if not (is_introduced or set(own.without("emergency", *_NAMED)) - harmless_words(wanted.locale)):
        return False  # "Representative"
    words = [tokens[at] for at in said.span if tokens[at].roles & (WORD | NUMBER)]
    capitals = sum(bool(word.roles & CAPITALIZED) for word in words)
    if capitals > 1:
        return True
    if (heard.words_without(said) if is_introduced else heard.words_without(None)).show("emergency", *_NAMED):
        return False
    if is_introduced and (capitals or not has_capitals(tokens, said.start)):
        return True
    own_clauses = [clause for clause in heard.clauses if any(word.start in said.span for word in clause.words)]
    if any(clause.act == "asks" or clause.has(NEGATIVE) for clause in own_clauses) and len(heard.words) > len(words):
        return False
    if wanted.kind.name == "term":
        return wanted.choices is None
    is_written_as_one = capitals and not (words[0].roles & CAPITALIZED and tokens[said.start - 1].roles & (END | STOP))
    others, around = len(heard.unknown_words(said)), len(heard.words) - len(words)
    if is_written_as_one or said.strength >= CLEAR:
        return others < 2
    before = [word.mark for clause in own_clauses for word in clause.words if word.end == said.start]
    is_in_a_phrase = (
        before in ([FILLER], [UNKNOWN], [POINTER])
        and tokens[said.start - 1].key not in wanted.locale.wording.hesitations
    )
    return len(words) <= LONGEST_NAME and not is_in_a_phrase and (not others or others + around <= TALK)
