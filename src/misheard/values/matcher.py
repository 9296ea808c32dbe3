"""Match the named patterns of dates, times and quantities against tokens. `language/patterns` explains their forms.

A rule's patterns, and those of the rules in them, make one tree, so that what they have in common is read once. Each
node remembers where a word leads. A match is its end and the *parts* that its terms and patterns gave; a type makes a
value of those. Beside them stand the name of the outermost `pattern`, and under each rule's name that of its own.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, reduce
from operator import attrgetter, or_
from typing import Any, NamedTuple

from misheard.errors import InputError
from misheard.language import Locale
from misheard.language.patterns import Pattern, Steps
from misheard.language.tables import Phrases, any_of
from misheard.text.tokens import COMMA, DIGITS, END, ENDING, NUMBER, WORD, Token, Tokens, phrase_at
from misheard.values.candidates import Candidate, Passage, Value
from misheard.values.types.base import SlotType

Parts = dict[str, Any]
Match = tuple[int, Parts]
Reader = Callable[[Tokens, int, Locale], Sequence[Match]]
Rest = tuple[Steps, tuple[Parts, ...]]  # the steps that are still to take, and the parts that their patterns then add
Way = tuple[Any, Any, Any, Any]  # a reader, a check or a word's parts, and the next node; none at a pattern's end
ANY = -1  # role
_ALIKE = DIGITS | END | COMMA  # a node tells such tokens apart only by their roles
_MOST_WORDS = 1000  # that a node remembers


class Term(NamedTuple):
    """A step of a pattern, which starts at a token with one of the `roles` or `keys`."""

    read: Reader
    roles: int = 0
    keys: Collection[str] = ()
    is_one_token: bool = False  # so that it need be read only once for each word


def with_role(roles: int) -> Term:
    return Term(lambda _, at, __: [(at + 1, {})], roles, is_one_token=True)


def at_a_number(read: Reader) -> Callable[[Locale], Term]:
    """The term of a small number, which an "oh" may pad."""
    return lambda locale: Term(read, NUMBER, locale.numerals.zeros)


def listed(path: str, part: str = "", **parts: Any) -> Callable[[Locale], Term]:
    """The term of a language's table, which gives an entry's meaning as a part."""
    return lambda locale: among(attrgetter(path)(locale), part, **parts)


def among(table: Any, part: str = "", **parts: Any) -> Term:
    def read_a_word(tokens: Tokens, at: int, _: Locale) -> list[Match]:
        return [(at + 1, {part: table[tokens[at].key], **parts} if part else parts)]

    def read_a_phrase(tokens: Tokens, at: int, _: Locale) -> list[Match]:
        end, meaning = phrase_at(tokens, at, table) or (at, "")  # "" marks a lookalike, too
        return [] if meaning == "" else [(end, {part: meaning, **parts} if part else parts)]

    if isinstance(table, Phrases):
        return Term(read_a_phrase, DIGITS * any(map(str.isdigit, table)), table)
    return Term(read_a_word, 0, table, is_one_token=True)


class Grammar:
    """Rules, each a list of patterns, and the terms that they are made of. A language's own patterns come first."""

    def __init__(
        self,
        rules: Mapping[str, Sequence[Pattern | str]],  # a bare name stands for a term, or for all of a rule's patterns
        terms: Mapping[str, Term | Callable[[Locale], Term]],
        base: "Grammar | None" = None,
    ) -> None:
        self.rules: Mapping[str, Sequence[Pattern | str]] = {**(base.rules if base else {}), **rules}
        self.terms: Mapping[str, Term | Callable[[Locale], Term]] = {**(base.terms if base else {}), **terms}
        self.tree = cache(lambda rule, locale: Node(self, locale, [((rule,), ())], is_root=True))
        self.openers = cache(lambda rule, locale: self.tree(rule, locale).openers())
        self.term, self.patterns = cache(self._term), cache(self._patterns)

    def matches(self, rule: str, tokens: Tokens, at: int, locale: Locale) -> list[Match]:
        """The longest first, and those of one length in the order of the patterns."""
        found: list[Match] = []
        self.tree(rule, locale).walk(tokens, at, at, {}, found)
        if len(found) > 1:
            found.sort(key=lambda match: (-match[0], match[1]["rank"]))
        return found

    def _patterns(self, rule: str, locale: Locale) -> list[Rest]:
        rests: list[Rest] = []
        for rank, one in enumerate((*locale.calendar.patterns.get(rule, ()), *self.rules[rule])):
            if isinstance(one, str):
                rests.append(((one,), ({rule: one, "rank": rank},)))
            else:
                rests.append((one.steps, ({**one.parts, "pattern": one.name, rule: one.name, "rank": rank},)))
        return rests

    def _term(self, name: str, locale: Locale) -> Term:
        if name.startswith("*"):
            return Term(lambda tokens, at, _: [(at + 1, {})] * tokens[at].key.endswith(name[1:]), WORD | ENDING)
        if not name.isupper():
            return among(any_of(name) if name.isdigit() else {locale.writing.key(name)})
        if (term := self.terms.get(name)) is None:
            raise InputError(f"A pattern of {locale.tag} names {name}, which is no term or rule of its type.")
        return term if isinstance(term, Term) else term(locale)


class Node:
    """The patterns that have come equally far. It grows its branches when a word first reaches it."""

    __slots__ = ("branches", "grammar", "is_root", "locale", "opened", "parts", "rests")

    def __init__(self, grammar: Grammar, locale: Locale, rests: list[Rest], is_root: bool = False) -> None:
        self.grammar, self.locale, self.rests, self.is_root = grammar, locale, rests, is_root
        self.branches: list[tuple[str, Term, Node]] = []  # each with its check, if it only looks at its term
        self.parts: Parts | None = None  # of the first pattern that ends here
        self.opened: dict[str | int, list[Way]] = {}  # by word

    def grown(self) -> "Node":
        grammar, locale, by_step, waiting = self.grammar, self.locale, defaultdict(list), self.rests[::-1]
        while waiting:
            steps, parts = waiting.pop()
            if not steps:
                self.parts = self.parts or reduce(or_, parts)
            elif isinstance(step := steps[0], tuple):
                waiting += [(choice + steps[1:], parts) for choice in reversed(step)]
            elif step in grammar.rules:
                waiting += [(own + steps[1:], more + parts) for own, more in reversed(grammar.patterns(step, locale))]
            elif self.is_root and "after:" in step:  # put off, so that the patterns stay together
                waiting.append(((*steps[1:], step.replace("after", "after-start")), parts))
            else:
                by_step[step].append((steps[1:], parts))
        for step, rests in by_step.items():
            check, name = step.split(":", 1) if ":" in step[1:] else ("", step)
            term = grammar.term(name, locale)
            if term.roles or term.keys or check.startswith("not"):  # else the language has no such words
                self.branches.append((check, term, Node(grammar, locale, rests)))
        self.rests = []
        return self

    def walk(self, tokens: Tokens, start: int, at: int, parts: Parts, found: list[Match]) -> None:
        token = tokens[at]
        ways = self.opened.get(word := token.roles if token.roles & _ALIKE else token.key)
        if ways is None:
            ways = [*self.grown().ways(token)]
            if len(self.opened) < _MOST_WORDS:
                self.opened[word] = ways
        for read, look, known, node in ways:
            if read:
                for end, more in read(tokens, at, self.locale):
                    node.walk(tokens, start, end, parts | more if more else parts, found)
            elif not node:
                found.append((at, parts | known))
            elif not look:
                node.walk(tokens, start, at + 1, parts | known if known else parts, found)
            elif look(tokens, start, at):
                node.walk(tokens, start, at, parts, found)

    def ways(self, token: Token) -> Iterator[Way]:
        """How the patterns can go on at a token. All that the token alone tells is settled here, once."""
        if self.parts:
            yield None, None, self.parts, None
        for check, term, node in self.branches:
            opens = bool(token.roles & term.roles) or token.key in term.keys
            if not check:
                if opens and term.is_one_token:
                    yield from ((None, None, parts, node) for _, parts in term.read([token], 0, self.locale))
                elif opens:
                    yield term.read, None, None, node
            elif "after" in check or (opens and not term.is_one_token):
                if any(node.grown().ways(token)):
                    yield None, _looking(check, term, self.locale), None, node
            elif opens != (check == "not"):
                yield from node.grown().ways(token)

    def openers(self) -> tuple[int, frozenset[str]]:
        """The roles and the keys of the tokens at which a match can start."""
        firsts = [node.openers() if check else (term.roles, term.keys) for check, term, node in self.grown().branches]
        return reduce(or_, [roles for roles, _ in firsts], 0), frozenset().union(*[keys for _, keys in firsts])


def _looking(check: str, term: Term, locale: Locale) -> Callable[[Tokens, int, int], bool]:
    read, roles, keys, is_one_token = term
    is_wanted, is_at_start, back = not check.startswith("not"), "start" in check, "after" in check

    def look(tokens: Tokens, start: int, at: int) -> bool:
        token = tokens[at := (start if is_at_start else at) - back]
        opens = token.roles & roles or token.key in keys
        return bool(opens and (is_one_token or read(tokens, at, locale))) == is_wanted

    return look


class Patterned(SlotType[Value]):
    """A quantity, whose values start wherever a pattern of its rule can."""

    family = "quantity"
    grammar: Grammar
    rule: str

    def scan(self, passage: Passage, within: Iterable[int]) -> Iterator[Candidate[Value]]:
        (roles, keys), tokens, done = self.grammar.openers(self.rule, passage.locale), passage.tokens, 0
        for at in within:
            token = tokens[at]
            if (token.roles & roles or token.key in keys) and at >= done and (candidate := self.read_at(passage, at)):
                done = candidate.end
                yield candidate
