"""Rank systems and test their differences. These records are the JSON of `misheard compare`.

P-values are corrected by Holm's method within three families: WER over all pairs, slots over all pairs, and every
slot type of every pair.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from misheard._plumbing.wording import counted, listed, p_value, percent, spaced
from misheard.analysis.captures import with_captures
from misheard.analysis.differences import Difference, SlotEvidence, difference, newly_failed
from misheard.analysis.normalizer_rankings import NormalizerRanking, rank_by_normalizer, ranking_change
from misheard.analysis.resampling import holm
from misheard.analysis.tallies import Tallies, Tally, tally
from misheard.analysis.tradeoffs import hourly_prices, weigh
from misheard.errors import InputError
from misheard.scoring import Scores
from misheard.scoring.conditions import notes_of
from misheard.scoring.results import FORMAT, NOT_STATED, Conditions, Latency, SlotCounts, SystemResult, WordErrors


class Standing(Struct, frozen=True):
    """One system's figures and places. Equal figures share a place."""

    name: str
    wer: WordErrors
    slots: SlotCounts
    slot_types: dict[str, SlotCounts]
    wer_rank: int | None
    slots_rank: int | None
    type_ranks: dict[str, int | None]
    conditions: Conditions
    latency: Latency | None
    price_per_hour: float | None


class Pair(Struct, frozen=True):
    """What changes in going from system `a` to system `b`."""

    a: str
    b: str
    wer: Difference
    slots: Difference
    slot_types: dict[str, Difference]
    broken: list[SlotEvidence]  # right in a, failed in b, as b heard them
    fixed: list[SlotEvidence]  # failed in a, right in b, as a heard them


class Comparison(Struct, frozen=True):
    """Systems from best to worst, by slots and then by WER, and every pair in the order given."""

    format: int
    findings: list[str]  # the answer, in sentences that hold no caller's values
    warnings: list[str]  # why the comparison may not be a fair one
    systems: list[Standing]
    pairs: list[Pair]
    normalizers: list[NormalizerRanking]
    ranking_change: str | None  # how the WER ranking changes with the normalizer, where it does
    notes: list[str]  # what a reader of these figures must know
    unbeaten: list[str]  # the systems that no other beats on slots, wait and price together

    def pair(self, one: str, other: str) -> Pair:
        return next(pair for pair in self.pairs if {pair.a, pair.b} == {one, other})


def compare(card: Scores, prices: Mapping[str, float | str] | None = None) -> Comparison:
    """Compare every pair of a scorecard's systems. `prices` are of a minute, by system."""
    if len(card.systems) < 2:
        raise InputError("A comparison needs at least two systems. Name another file of transcripts.")
    hourly = hourly_prices(card.systems, prices or {})
    card = with_captures(card)
    tallied = [(system, tally(system.recordings)) for system in card.systems]
    pairs = _corrected([_pair(*a, *b) for a, b in combinations(tallied, 2)])
    standings = sorted(
        (_standing(system, card.systems, hourly.get(system.name)) for system in card.systems),
        key=lambda standing: (standing.slots_rank or 0, standing.wer_rank or 0),
    )
    lacking = [
        f"{system.name} has no transcript for {counted(count, 'recording')}, counted as all wrong."
        for system in card.systems
        if (count := len(system.missing) + len(system.failed))
    ]
    rankings = rank_by_normalizer(card)
    unbeaten, choice, unknown = weigh(card.systems, hourly)
    warnings = unfairness({system.name: system.conditions for system in card.systems}) + lacking + unknown
    comparison = Comparison(
        FORMAT, [], warnings, standings, pairs, rankings, ranking_change(rankings), notes_of(card.systems), unbeaten
    )
    return replace(comparison, findings=_leaders(comparison) + choice)


def unfairness(systems: Mapping[str, Conditions]) -> list[str]:
    """A warning for each condition on which the systems differ."""
    warnings = []
    for field in Conditions.__struct_fields__:
        answers: dict[str, list[str]] = {}
        for name, conditions in systems.items():
            answers.setdefault(getattr(conditions, field), []).append(name)
        if len(answers) > 1:
            opening = "Not like for like" if len(answers.keys() - {NOT_STATED}) > 1 else "Perhaps not like for like"
            sides = "; ".join(f"{answer} for {listed(names)}" for answer, names in answers.items())
            warnings.append(f"{opening}: “{spaced(field)}” differs ({sides}).")
    return warnings


def _pair(a: SystemResult, of_a: Tallies, b: SystemResult, of_b: Tallies) -> Pair:
    is_one_system = a.recordings == b.recordings  # under two names: further calls would show no difference either

    def change(before: Tally, after: Tally, *, share: bool) -> Difference:
        found = difference(before, after, share=share)
        return replace(found, interval=(0.0, 0.0)) if is_one_system and found.difference is not None else found

    return Pair(
        a=a.name,
        b=b.name,
        wer=change(of_a.wer, of_b.wer, share=False),
        slots=change(of_a.slots, of_b.slots, share=True),
        slot_types={name: change(of_a.slot_types[name], of_b.slot_types[name], share=True) for name in a.slot_types},
        broken=newly_failed(a.recordings, b.recordings),
        fixed=newly_failed(b.recordings, a.recordings),
    )


def _corrected(pairs: list[Pair]) -> list[Pair]:
    wer = _by_holm([pair.wer for pair in pairs])
    slots = _by_holm([pair.slots for pair in pairs])
    types = _by_holm([change for pair in pairs for change in pair.slot_types.values()])
    return [
        replace(pair, wer=next(wer), slots=next(slots), slot_types={name: next(types) for name in pair.slot_types})
        for pair in pairs
    ]


def _by_holm(family: list[Difference]) -> Iterator[Difference]:
    corrected = iter(holm([change.p for change in family if change.p is not None]))
    return (change if change.p is None else replace(change, p=next(corrected)) for change in family)


def _standing(system: SystemResult, systems: list[SystemResult], price: float | None) -> Standing:
    def place(own: SlotCounts, rivals: list[SlotCounts]) -> int | None:
        return 1 + sum(rival.correct > own.correct for rival in rivals) if own.count else None

    wer = system.wer.pooled
    return Standing(
        name=system.name,
        wer=system.wer,
        slots=system.slots,
        slot_types=system.slot_types,
        wer_rank=None if wer is None else 1 + sum((rival.wer.pooled or 0) < wer for rival in systems),
        slots_rank=place(system.slots, [rival.slots for rival in systems]),
        type_ranks={
            name: place(counts, [rival.slot_types[name] for rival in systems])
            for name, counts in system.slot_types.items()
        },
        conditions=system.conditions,
        latency=system.latency,
        price_per_hour=price,
    )


def _leaders(comparison: Comparison) -> list[str]:
    """Who leads on slots and on WER, how surely, and whether the two measures agree."""
    findings = []
    on_slots = comparison.systems
    on_wer = sorted(on_slots, key=lambda standing: standing.wer_rank or 0)
    if on_slots[0].slots_rank:
        rates = [(standing.name, standing.slots.rate) for standing in on_slots]
        change = comparison.pair(on_slots[0].name, on_slots[1].name).slots
        findings.append(_lead(rates, change, "gets the most slots right", "slots right"))
    if on_wer[0].wer_rank:
        rates = [(standing.name, standing.wer.pooled) for standing in on_wer]
        change = comparison.pair(on_wer[0].name, on_wer[1].name).wer
        findings.append(_lead(rates, change, "has the lowest WER", "WER"))
    if len(findings) == 2 and on_wer[0].slots_rank != 1:
        findings.append(
            f"WER and slots disagree on the winner: WER picks {on_wer[0].name}, slots pick {on_slots[0].name}."
        )
    return findings


def _lead(rates: list[tuple[str, float | None]], change: Difference, feat: str, measure: str) -> str:
    (first, best), (second, next_best) = rates[:2]
    if best == next_best:
        return f"{listed([name for name, rate in rates if rate == best])} tie on {measure}, at {percent(best)}."
    lead = f"{first} {feat}: {percent(best)}, against {percent(next_best)} for {second}."
    if change.significant:
        return f"{lead} That is more than chance ({p_value(change.p)})."
    if change.calls_needed is None:
        return f"{lead} Among so many comparisons, that could be chance ({p_value(change.p)})."
    return f"{lead} Too close to tell ({p_value(change.p)}): it would take about {change.calls_needed:,} calls."
