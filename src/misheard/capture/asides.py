"""Whether a turn is no answer at all, and why. Words that make a sentence, and no value, are not asked for again."""

from typing import Any, Literal

from misheard.capture.guesses import final_value, is_unfinished
from misheard.capture.utterance import Utterance, is_dictated
from misheard.capture.wishes import Wish, Words
from misheard.dialogue import objections
from misheard.text.marks import DOUBT, FIGURE, FILLER, OTHER, PART, POINTER, TIME, UNHEARD, UNKNOWN, VALUE
from misheard.text.tokens import CAPITALIZED, END, NUMBER, SIGN_WORD, STOP, WORD, has_capitals
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import CLEAR, FITTING, WEAK, Candidate

Aside = Literal["human", "refusal", "question", "other"]

SENTENCE = 5  # words, with each unknown one counted twice: "my chest hurts", but not "I'm ready"
SHORTEST_SENTENCE = 3  # words, of a caller who has not been understood once already
TALK = 3  # unknown words, among which a slight value is only mentioned: "on hold for forty minutes"
LONGEST_NAME = 4  # words, where no capitals show that they are one
_NAMED: dict[Wish, Aside] = {"transfer": "human", "staff": "human", "refusal": "refusal", "leaving": "other"}


def aside_beside_a_value(heard: Utterance) -> Aside | None:
    """What cannot wait, though the caller has answered."""
    words = heard.words_without(final_value(heard))
    return "other" if words.show("emergency") else "human" if words.show("transfer") else None


def aside_in(heard: Utterance, is_second_try: bool = False) -> Aside | None:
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
    if objections.wants_a_change(heard.clauses) and not words.show("moment", "refusal"):
        return "other"
    if is_on_hold or (is_a_reply and any(clause.has(DOUBT) for clause in heard.clauses)):
        return None
    if named:
        return named
    if is_a_reply:
        is_about_it = any(clause.act in ("agrees", "objects") or clause.has(PART + UNHEARD) for clause in heard.clauses)
        return "other" if _is_a_sentence(heard) and not is_about_it else None
    if objections.is_negative(heard.clauses) and not any(clause.has(FIGURE) for clause in heard.clauses):
        return "refusal" if _is_a_sentence(heard) or not heard.about else None
    has_a_sign = any(word.roles & SIGN_WORD for word in heard.words)  # "dana dot lee"
    is_leading_up = is_unfinished(heard) and (has_a_sign or len(heard.unknown_words(None)) < TALK)
    is_undictated = len(heard.words) >= SHORTEST_SENTENCE and not any(word.roles & NUMBER for word in heard.words)
    is_a_sentence = _is_a_sentence(heard) or (is_second_try and is_undictated and not heard.is_spelled(heard.span))
    return "other" if is_a_sentence and not is_leading_up else None


def only_follows(heard: Utterance) -> bool:
    """Whether the caller only shows that they are listening: "mm-hmm", "yes, okay"."""
    return all(clause.act in ("agrees", "idles") for clause in heard.clauses)


def only_marks_time(heard: Utterance) -> bool:
    """Between two parts of a value: "okay", or "I can't read it, hold on". A bare "no, wait" takes a part back."""
    is_talk = heard.asks_for_a_moment(0) and len(heard.words) > SHORTEST_SENTENCE
    return heard.wanted.kind.family != "words" and (is_talk or only_follows(heard))


def cannot_wait(heard: Utterance) -> bool:
    """Whether an aside ends a pause, and what was dictated before it."""
    return heard.words_without(None).show("emergency", "leaving") or objections.wants_a_change(heard.clauses)


def asks_for_a_repeat(heard: Utterance) -> bool:
    """And for nothing else: "Sorry, what?"."""
    return not heard.unknown_words(None) and all(
        clause.has(UNHEARD) or clause.act == "idles" or len(clause.marks) == 1 for clause in heard.clauses
    )


def _asks_something(heard: Utterance) -> bool:
    """Other than for a moment, or about a read-back, which is simply said again."""
    questions = [clause for clause in heard.clauses if clause.act == "asks" or clause.marks == UNHEARD]
    if heard.about and heard.asked == "read back":
        return any(one.has(UNKNOWN + VALUE + OTHER) and not one.has(UNHEARD + PART + FIGURE) for one in questions)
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
    if wanted.is_a_diary and wanted.is_past(said.value):
        return False
    is_whole = said.strength > WEAK and not wanted.is_a_start(said.value)
    if heard.about or (is_whole and (said.strength >= CLEAR or wanted.kind.family != "quantity")):
        return True
    questions = (clause for clause in heard.clauses_with(said) if clause.act == "asks")
    beside = (word for clause in questions for word in clause.words if word.start not in said.span)
    is_asked = any(word.mark in UNKNOWN + PART + POINTER for word in beside)
    if heard.words_without(said).show(*_NAMED) or objections.objects_to_another(heard.clauses):
        return False
    talk = len(heard.unknown_words(said))
    if is_whole or wanted.kind.has_letters:  # a recognizer makes words of letters
        return talk < TALK + is_whole and (is_whole or not is_asked)
    return not is_asked and talk + sum(clause.has(TIME) for clause in heard.clauses) < TALK - 1


def _is_a_name(heard: Utterance, said: Candidate[Any]) -> bool:
    wanted, tokens = heard.wanted, heard.tokens
    if wanted.choices and wanted.mishearing.key(said.value) in wanted.choices.written:
        return True
    own = Words(heard.speech.text[slice(*heard.speech.span(said.start, said.end))], wanted.locale)
    is_introduced = said.strength == FITTING
    if not (is_introduced or set(own.without("emergency", *_NAMED)) - harmless_words(wanted.locale)):
        return False  # "Representative"
    words = [tokens[at] for at in said.span if tokens[at].roles & (WORD | NUMBER)]
    capitals = heard.capitals_in(said)
    if capitals > 1:
        return True
    if (heard.words_without(said) if is_introduced else heard.words_without(None)).show("emergency", *_NAMED):
        return False
    if is_introduced and (capitals or not has_capitals(tokens, said.start)):
        return True
    own_clauses = heard.clauses_with(said)
    is_no_statement = any(clause.act == "asks" for clause in own_clauses) or objections.is_negative(own_clauses)
    if is_no_statement and len(heard.words) > len(words):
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
