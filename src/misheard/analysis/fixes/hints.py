"""Tell the recognizer what to expect: key terms for words that it nearly got, and formats for strings."""

import re
from collections import Counter, defaultdict
from itertools import groupby

from misheard._plumbing.wording import counted
from misheard.analysis.fixes import Fix, KeyTerm, ScoredSlot, SlotFormat
from misheard.records import STRING_TYPES
from misheard.verdicts import SlotResult

WHOLE_TERMS = ("name", "term")
WORDS_WITHIN = ("address", "email")
BEYOND_HINTS = ("cut_off", "dropped", "loop")
WORD = re.compile(r"[^\W\d_]{3,}")
TOP_DOMAIN = re.compile(r"\.\w+$")
SHAPE_PATTERNS = {"9": "[0-9]", "A": "[A-Z]", "X": "[A-Z0-9]"}
MOST_SHAPES = 3  # of a format that is worth announcing
OTHER_CALLS = (
    "Judge these hints on other calls. They were drawn from these calls' answers, so on these they will look better "
    "than they are."
)


def propose(slots: list[ScoredSlot], command: str = "advise") -> Fix:
    failed = [slot for slot in slots if slot.reachable and slot.result.cause not in BEYOND_HINTS]
    near = [(slot, terms) for slot in failed if slot.result.near_miss and (terms := _terms(slot))]
    shapes = _usual_shapes(slots)
    misshapen = [slot for slot in failed if _is_misshapen(slot.result, shapes)]
    reached = [slot for slot, _ in near] + misshapen
    steps = []
    if near:
        steps.append(
            f"Pass the key terms to the recognizer: `misheard {command} --keyterms FILE --vendor NAME` writes them."
        )
    if misshapen:
        steps.append("Announce each format before its turn. Try it with `misheard transcribe --hint formats`.")
    failures = {
        "came close to a word that a list of key terms could supply": len(near),
        "came out in the wrong shape for the slot": len(misshapen),
    }
    return Fix(
        kind="hints",
        title="Give the recognizer key terms and formats",
        reach=len(reached),
        finding=" ".join(f"{counted(count, 'failure')} {how}." for how, count in failures.items() if count)
        or "No failure is of a kind that hints prevent.",
        steps=[*steps, OTHER_CALLS] if steps else [],
        evidence=[slot.evidence for slot in reached],
        key_terms=_ranked([term for _, terms in near for term in terms]),
        formats=_formats(shapes, misshapen),
    )


def _terms(slot: ScoredSlot) -> list[str]:
    """A name or term whole; of an address or email, only the words that were lost."""
    if slot.result.type in WHOLE_TERMS:
        return [" ".join(slot.label.split())]
    if slot.result.type in WORDS_WITHIN:
        written = f"{slot.result.heard or ''} {slot.result.written or ''}".casefold()
        return [
            word
            for word in dict.fromkeys(WORD.findall(TOP_DOMAIN.sub("", slot.label)))
            if word.casefold() not in written
        ]
    return []


def _ranked(terms: list[str]) -> list[KeyTerm]:
    spellings = {term.casefold(): term for term in sorted(terms, reverse=True)}
    counts = Counter(map(str.casefold, terms))
    return [KeyTerm(spellings[key], counts[key]) for key in sorted(counts, key=lambda key: (-counts[key], key))]


def _usual_shapes(slots: list[ScoredSlot]) -> dict[tuple[str, str], list[str]]:
    """By slot and type, the commonest first. Where values take many, letters and digits may stand anywhere."""
    seen: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for result in (slot.result for slot in slots if slot.result.type in STRING_TYPES):
        seen[result.name, result.type][shape_of(result.expected)] += 1
    usual = {}
    for key, shapes in seen.items():
        counts = shapes if len(shapes) <= MOST_SHAPES else Counter(map(_loosened, shapes.elements()))
        usual[key] = [shape for shape, _ in counts.most_common()]
    return {key: shapes for key, shapes in usual.items() if len(shapes) <= MOST_SHAPES}


def _loosened(shape: str) -> str:
    return re.sub("[9A]", "X", shape)


def _is_misshapen(result: SlotResult, shapes: dict[tuple[str, str], list[str]]) -> bool:
    """Whether the slot's format would have ruled out what was heard."""
    usual, heard = shapes.get((result.name, result.type)), shape_of(result.heard or "")
    return usual is not None and heard not in usual and _loosened(heard) not in usual


def _formats(shapes: dict[tuple[str, str], list[str]], misshapen: list[ScoredSlot]) -> list[SlotFormat]:
    failures = Counter((slot.result.name, slot.result.type) for slot in misshapen)
    return [
        SlotFormat(*key, shapes[key], "|".join(map(_pattern, shapes[key])), count)
        for key, count in failures.most_common()
    ]


def shape_of(value: str) -> str:
    return "".join("9" if character.isdigit() else "A" if character.isalpha() else character for character in value)


def _pattern(shape: str) -> str:
    runs = ((SHAPE_PATTERNS.get(mark, re.escape(mark)), len(list(run))) for mark, run in groupby(shape))
    return "".join(piece if length == 1 else f"{piece}{{{length}}}" for piece, length in runs)
