"""Which of the caller's values a sentence of the agent's asks for."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from misheard.dialogue.prompts import DICTATED, Prompt, read_prompt
from misheard.dialogue.topics import STEM
from misheard.language import Locale
from misheard.rehearsal import english
from misheard.rehearsal.facts import Fact, cues_in, stems_in
from misheard.text.tokens import COMMA, EDGES, NUMBER, WORD, Tokens, phrase_at

# A full stop after two letters or fewer may be that of "Dr." or "p.m.".
_BETWEEN_SENTENCES = re.compile(r"(?<=[?!;。？！；\n])\s*|(?<=[^\s.]{2}[^\s.]\.)\s+|(?<=[ap]m\.)\s+(?=[A-Z])")
_ITEM = re.compile(r"\s*\n *(?:\d[.)]|[-•]) +")  # of a list
_WITHOUT_A_TOPIC = ("term", "yesno", "number")  # the types that only their names can ask for


def sentences_of(line: str, locale: Locale) -> list[Prompt]:
    texts = _BETWEEN_SENTENCES.split(_ITEM.sub(", ", line.replace("*", "")))  # a language model's Markdown
    return [read_prompt(text, locale) for text in texts if text.strip()]


def words_of(tokens: Tokens) -> list[str]:
    return [token.key for token in tokens if token.roles & (WORD | NUMBER)]


@lru_cache(maxsize=4096)
def text_of(sentence: Prompt) -> str:
    """Its words, in small letters."""
    return " ".join(words_of(sentence.tokens))


def is_a_question(sentence: Prompt) -> bool:
    return sentence.is_a_question or bool(english.ASKS.search(text_of(sentence)))


def asked_in(sentence: Prompt, facts: Sequence[Fact], given: Collection[Fact], is_a_repeat: bool) -> list[Fact]:
    """In the order of the question. Of two that fit as well, it means one that is still to be given.

    In a request to repeat, "the number" is none in particular.
    """
    everything = cues_in(words_of(sentence.tokens))
    asked: list[Fact] = []
    topic: list[str] = []
    for clause in _clauses(sentence):
        head, types = _head_of(clause, sentence.locale)
        words = words_of(clause)
        if not words or words == ["and"]:
            continue
        if not (types or is_a_repeat or english.GENERIC.isdisjoint(words)):
            types = sorted(DICTATED)
        goes_on = len(words) <= 2 or "<end>" in cues_in(words)  # "checking in and out", "pick it up and drop it off"
        cues, topic = cues_in(words), types or topic * goes_on
        if english.HOW_LONG.search(" ".join(words)) and not types:
            fitting = _with("<length>", facts, "number") or _with("<end>", facts, "date")
        else:
            fitting = [fact for fact in facts if _is_asked(fact, head, topic, cues, fact in given)]
        ranked = [
            (
                len(fact.stems) * (fact.stems <= head) * (fact.slot.type in topic or not topic or len(fact.stems) > 1),
                fact.slot.type in topic,
                len(fact.cues & cues),
                fact.slot.type[:STEM] in cues and len(topic) > 1,  # "card" may mean any digits, but a card first
                fact not in asked,
                english.ONLY_WHEN_NAMED not in fact.cues,
                fact not in given,
                fact.slot.type != "time",  # "when" is first of all a day
                len(fact.cues & everything),
                not {"<end>"} <= fact.cues,
            )
            for fact in fitting
        ]
        asked += [fitting[ranked.index(max(ranked))]] if fitting else []
    return list(dict.fromkeys(asked))


def _with(sense: str, facts: Sequence[Fact], kind: str) -> list[Fact]:
    return [fact for fact in facts if sense in fact.cues and fact.slot.type == kind]


def _is_asked(fact: Fact, head: frozenset[str], topic: list[str], cues: frozenset[str], is_given: bool) -> bool:
    if english.ONLY_WHEN_NAMED in cues:
        return english.ONLY_WHEN_NAMED in fact.cues
    if fact.stems and fact.stems <= head:
        return True
    if fact.slot.type in topic:
        # "And your policy number?" is not for the order number that was given before.
        return not (is_given and len(topic) > 2) or not fact.cues.isdisjoint(cues)
    return fact.slot.type in _WITHOUT_A_TOPIC and not topic and not fact.cues.isdisjoint(cues)


def _clauses(sentence: Prompt) -> Iterator[Tokens]:
    """Each may ask for one thing. Words such as "one more time" ask for none, and are left out."""
    tokens, requests, start, at = list(sentence.tokens), sentence.locale.questions.requests, 0, 0
    while at <= len(tokens) - len(EDGES):
        request = phrase_at(tokens, at, requests)
        if request and request[1] in ("again", "go on") and request[0] > at + 1:
            del tokens[at : request[0]]
            continue
        if tokens[at].roles & COMMA or tokens[at].key in english.JOINS or at == len(tokens) - len(EDGES):
            yield [*tokens[start:at], *EDGES]
            start = at + (tokens[at].key != "and")
        at += 1


def _head_of(clause: Tokens, locale: Locale) -> tuple[frozenset[str], list[str]]:
    """The stems of what is asked for, and its types: a name, in "the account holder's name on the order"."""
    types: list[str] = []
    at, is_settled = 0, False
    while at < len(clause) - len(EDGES) and not (types and clause[at].key in english.TAILS):
        if found := phrase_at(clause, at, locale.questions.topics):
            opens_a_question = clause[at].key in locale.wording.questions
            follows_one = at > 0 and clause[at - 1].key in ("what", "which")
            types = types if is_settled or _is_vaguer(found[1].split(), types) else found[1].split()
            is_settled |= opens_a_question or follows_one
        at = found[0] if found else at + 1
    tail = clause[at : at + 2] if clause[at].key == "of" else []  # "date of birth"
    return stems_in(words_of([*clause[:at], *tail])), types


def _is_vaguer(later: list[str], earlier: list[str]) -> bool:
    """As "number" is than "phone". Otherwise the last noun says what is asked for: "the order date"."""
    is_of_a_kind = set(earlier) < set(later) or DICTATED.issuperset([*earlier, *later])
    return not later or (0 < len(earlier) < len(later) and is_of_a_kind)
