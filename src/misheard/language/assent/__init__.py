"""The words in which callers agree, object or talk of something else, a module a language, for `text/marks.py`.

They add to a language's `answers`, `hints`, `negations`, `holds`, `exceptions`, `positions` and requests to repeat, and
outrank those. Each table is phrases as people write them, between commas. A `*` stands for any ending of a single word.

A word that no table has is never part of a yes. So a missing word costs one more question, and a false yes needs a
wrong one in `firm`, in `others`, or in the tables from `fillers` to `courtesies`.
"""

from msgspec import Struct


class Assent(Struct, frozen=True, kw_only=True):
    firm: str = ""  # a complete yes: "correct", "that works"
    soft: str = ""  # a yes only by itself, since it also just opens a sentence: "okay"
    guesses: str = ""  # answer an open question, but confirm nothing: "I think so"
    faults: str = ""  # "wrong", "backwards", "almost"
    none: str = ""  # with a fault, they agree: "*nothing* wrong"
    fillers: str = ""  # can stand in a yes, and change nothing
    pointers: str = ""  # as fillers, but they point at the value: "that"
    speakers: str = ""  # as fillers, but they open a clause about the caller: "I", "quería"
    listeners: str = ""  # or about the agent: "you"
    values: str = ""  # nouns for any value: "number"
    errands: str = ""  # nouns for what the value is needed for: "booking"
    courtesies: str = ""  # also praise that a lost comma would turn round: "no change", "no hay error"
    apologies: str = ""
    parts: str = ""  # of a value: "the middle", "the year"
    doubts: str = ""  # "maybe", "if"
    swaps: str = ""  # put one value in the place of another: "instead", "reschedule"
    changes: str = ""  # "instead", "use"
    unheard: str = ""  # the caller missed the agent's words, or speaks to someone else: "say that again", "honey"
    asides: str = ""  # the caller wants something else first: "a real person", "one second"
    buts: str = ""
    questions: str = ""  # open a question, or a request to be told something
    times: str = ""  # "mornings"
    others: str = ""  # show that a clause is about the call's other business: "*their* number", "my *bill*"
    lookalikes: str = ""  # mean none of these, though another table has them or a word of theirs
