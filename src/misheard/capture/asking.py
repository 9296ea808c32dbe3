"""What to say: a read-back that takes care over the doubtful letters, or a question for just the doubtful part."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from msgspec import Struct
from msgspec.structs import asdict, replace
from rapidfuzz.distance import Levenshtein

from misheard._plumbing.wording import counted
from misheard.capture.guesses import final_value
from misheard.capture.mishearing import UNKNOWN
from misheard.capture.utterance import Utterance
from misheard.capture.wanted import Wanted
from misheard.capture.weighing import HALF, Option
from misheard.errors import InputError
from misheard.language.name_spellings import may_be_spelled_otherwise
from misheard.language.tables import Replies
from misheard.text.number_words import say_digits
from misheard.values.registry import TYPES
from misheard.values.spelling.words import letters_of
from misheard.values.types.date_and_time import Moment
from misheard.values.types.date_grammar import Day
from misheard.values.types.time import When

IN_DOUBT = 3.0  # a rival that costs no more than this beyond the best puts in doubt what it differs in
SHORTEST_LEAD = 3  # characters that are worth not asking for again


class Gap(Struct, frozen=True):
    """The part of a value that the agent asked for, and what stands on its two sides."""

    part: str  # "rest", or one of `Replies.parts`
    before: str = ""
    after: str = ""
    lead: str = ""  # the words for `before`, where the question says them


def rivals_of(options: Sequence[Option]) -> list[Option]:
    return [option for option in options[1:] if option.cost - options[0].cost <= IN_DOUBT]


def doubtful_places(options: Sequence[Option]) -> set[int]:
    """In the best option's key."""
    best = options[0]
    places = {at for at in (best.guess.unsure if best.guess else ()) if at < len(best.key)}
    for rival in rivals_of(options):
        if len(edits := Levenshtein.editops(best.key, rival.key)) <= max(2, len(best.key) // 3):
            places.update(min(edit.src_pos, len(best.key) - 1) for edit in edits)
    return places


def reworded(replies: Replies, sentences: Mapping[str, str]) -> Replies:
    """With a user's own sentences. Each must take as many values as the one that it replaces."""
    own = asdict(replies)
    known = own.pop("parts") | own
    for name, sentence in sentences.items():
        if name not in known:
            raise InputError(f"There is no sentence {name!r}. They are {', '.join(known)}.")
        places = known[name].count("{}")
        if not sentence.count("{}") == sentence.count("{") == sentence.count("}") == places:
            raise InputError(f"The sentence {name!r} needs {{}} {counted(places, 'time')}, as in {known[name]!r}.")
    parts = {name: sentences.get(name, sentence) for name, sentence in replies.parts.items()}
    return replace(replies, parts=parts, **{name: sentences[name] for name in own if name in sentences})


def read_back(wanted: Wanted, options: Sequence[Option], refusals: int) -> str:
    best = options[0]
    doubtful = "".join([best.key[at] for at in doubtful_places(options)]).upper()
    if wanted.kind.name == "name":
        return wanted.replies.confirm.format(_spelled_where_in_doubt(wanted, options, doubtful, refusals > 0))
    return wanted.replies.confirm.format(
        wanted.say(best.value, doubtful or ("" if wanted.kind.name == "term" else None))
    )


def _spelled_where_in_doubt(wanted: Wanted, options: Sequence[Option], doubtful: str, was_refused: bool) -> str:
    """A part is in doubt if the evidence differs on it, or if nothing but its sound vouches for its letters."""
    best, places, parts, start = options[0], doubtful_places(options), [], 0
    is_in_doubt = was_refused or bool(best.guess and best.guess.spelled and wanted.choices is None)
    for word in str(best.value).split():
        letters = letters_of(word)
        has_other_spellings = wanted.choices is None and may_be_spelled_otherwise(letters, wanted.locale)
        is_spelled = is_in_doubt or has_other_spellings or not places.isdisjoint(range(start, start + len(letters)))
        said = wanted.say(word, doubtful) if is_spelled else word
        parts.append(said + ";" * (said != word))
        start += len(letters)
    return " ".join(parts).removesuffix(";")


def name_the_free(wanted: Wanted, options: Sequence[Option]) -> str:
    """A day is named once."""
    said = []
    for before, value in pairwise([None, *(option.value for option in options)]):
        if isinstance(value, Moment) and isinstance(before, Moment) and value.day == before.day:
            said.append(TYPES["time"].say(value.time, wanted.locale))
        else:
            said.append(wanted.say(value, ""))
    return (wanted.replies.free if options[1:] else wanted.replies.only_free).format("; ".join(said))


def read_back_again(wanted: Wanted, options: Sequence[Option], reply: Utterance, refusals: int) -> str:
    """After a reply that was neither a yes nor a no."""
    is_torn = len({answer.value for answer in reply.answers}) > 1
    return (is_torn and wanted.replies.yes_or_no) or read_back(wanted, options, refusals)


def gap_in(wanted: Wanted, options: Sequence[Option]) -> Gap | None:
    """The one part of a value that was turned down in which all doubt lies, if there is one."""
    best, rivals, name = options[0], rivals_of(options), wanted.kind.name
    if wanted.kind.family == "string":
        text, places = str(best.value), doubtful_places(options)
        start = min(places, default=0) + len(text) - len(best.key)
        groups = wanted.groups(text)
        sure = groups[: bisect_right([*accumulate(map(len, groups))], start)]
        if not places or len(before := "".join(sure)) < SHORTEST_LEAD or name in ("code", "card"):
            return None
        said = (say_digits(group, wanted.locale) if group.isdigit() else wanted.say(group, "") for group in sure)
        return Gap("rest", before, lead=", ".join(said))
    parts = [_parts(name, option) for option in (best, *rivals)]
    differing = [part for part, said in parts[0].items() if any(other.get(part) != said for other in parts[1:])]
    if len(differing) != 1 or differing[0] not in wanted.replies.parts:
        return None
    if wanted.kind.family == "quantity":
        return Gap(differing[0])
    joint, (first, second) = "@" if name == "email" else " ", parts[0].values()
    is_first = differing[0] == next(iter(parts[0]))
    return Gap(differing[0], after=f"{joint}{second}") if is_first else Gap(differing[0], f"{first}{joint}")


def _parts(name: str, option: Option) -> dict[str, object]:
    value = option.value
    if isinstance(value, Day):
        return {"day": value.day, "month": value.month, "year": value.year}
    if isinstance(value, When):
        return {"time": (value.start.hour % 12, value.start.minute), "day part": value.start.hour > 11}
    if name == "email":
        return dict(zip(("mailbox", "domain"), str(value).split("@"), strict=False))
    words = str(value).title().rsplit(" ", 1)
    return dict(zip(("first name", "surname"), words, strict=True)) if name == "name" and words[1:] else {}


def ask_for(wanted: Wanted, gap: Gap) -> str:
    replies = wanted.replies
    if gap.part != "rest":
        return replies.parts[gap.part]
    return replies.rest.format(gap.lead)


def ask_for_the_rest(heard: Utterance) -> str:
    """Of a value that the caller broke off. Nothing, if there is no telling what is lacking."""
    wanted, said = heard.wanted, final_value(heard)
    replies = wanted.replies
    if said and wanted.kind.family == "string" and not wanted.is_secret:
        return replies.rest.format(wanted.say(said.value, "")) or replies.go_on
    if said and isinstance(said.value, Day):
        return replies.parts.get("year" if said.value.day or wanted.kind.name == "expiry" else "day", replies.go_on)
    return replies.go_on if said else ""


def why_not(heard: Utterance, is_refused: bool) -> str:
    """The question after a turn that gave nothing to offer."""
    wanted, said = heard.wanted, final_value(heard)
    replies = wanted.replies
    if wanted.kind.family == "answer":
        return replies.yes_or_no
    if said is None or said.stance or is_refused:
        return replies.turned_down if is_refused else replies.again
    if wanted.choices is not None:
        key = wanted.mishearing.key(said.value)
        return replies.whole if UNKNOWN in key or len(key) < HALF * wanted.choices.shortest else replies.unlisted
    is_vague = isinstance(day := wanted.settled(said.value)[0], Day) and not day.day and wanted.kind.name != "expiry"
    return replies.exactly if is_vague else replies.impossible


def ask_again(wanted: Wanted, question: str, refusals: int) -> str:
    """Words that were misheard are better spelled, and letters that were misheard again, given with code words."""
    replies, kind = wanted.replies, wanted.kind
    if not refusals or not kind.has_letters or wanted.is_all_digits or kind.name in ("address", "term"):
        return question
    if refusals > 1:
        return replies.code_words or replies.spelling
    return replies.spelling if kind.family == "words" else question
