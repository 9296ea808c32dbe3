"""A comparison in the terminal: who leads and how surely, the ranking, and then the pairs."""

from itertools import pairwise

from rich.console import Console
from rich.table import Table
from rich.text import Text

from misheard._plumbing.wording import (
    NOTHING,
    p_value,
    percent,
    percent_range,
    points,
    points_range,
    price,
    seconds,
    spaced,
)
from misheard.analysis.comparison import Comparison, Pair, Standing
from misheard.analysis.differences import Difference, SlotEvidence
from misheard.report.conditions import show_conditions
from misheard.report.grid import Block, filled_grid, grid, paragraph, print_blocks, warnings
from misheard.report.terminal import HANDFUL

LISTED = 10  # slots, of those broken and of those fixed
LEGEND = "Differences are in percentage points. p is how often chance alone gives one as large."


def show(screen: Console, comparison: Comparison, *, lists_slots: bool = True) -> None:
    blocks: list[Block] = [paragraph(finding, "bold") for finding in comparison.findings]
    blocks += [paragraph(comparison.ranking_change)] if comparison.ranking_change else []
    blocks += warnings(f"Warning: {warning}" for warning in comparison.warnings)
    blocks += [Text(), _standings(comparison.systems)]
    by_type = comparison.systems[0].slots.count > HANDFUL
    if len(comparison.pairs) == 1:
        [pair] = comparison.pairs
        blocks += _pair(comparison, pair, by_type)
        if lists_slots:
            blocks += _slots(f"Newly broken in {pair.b}", f"{pair.b} heard", pair.broken)
            blocks += _slots(f"Newly fixed in {pair.b}", f"{pair.a} heard", pair.fixed)
    else:
        blocks += [*(_leaders(comparison) if by_type else ()), *_steps(comparison)]
    blocks += [Text(), *warnings(comparison.notes)] if comparison.notes else []
    print_blocks(screen, *blocks, Text())
    show_conditions(screen, {standing.name: standing.conditions for standing in comparison.systems})


def _standings(systems: list[Standing]) -> Table:
    headings = ["system", ">slots right", ">95% interval", ">WER", ">95% interval"]
    rows = [
        [
            standing.name,
            *(_ranked(standing.slots_rank, standing.slots.rate), percent_range(standing.slots.interval)),
            *(_ranked(standing.wer_rank, standing.wer.pooled), percent_range(standing.wer.interval)),
            seconds(standing.latency.median if standing.latency else None),
            seconds(standing.latency.p95 if standing.latency else None),
            price(standing.price_per_hour),
        ]
        for standing in systems
    ]
    return filled_grid([*headings, ">median wait", ">95th percentile", ">cost an hour"], rows)


def _pair(comparison: Comparison, pair: Pair, by_type: bool) -> list[Block]:
    a, b = (next(standing for standing in comparison.systems if standing.name == name) for name in (pair.a, pair.b))
    measures = [
        ("slots right", a.slots.rate, b.slots.rate, pair.slots, 1),
        *(
            (f"  {name} ({a.slot_types[name].count:,})", a.slot_types[name].rate, b.slot_types[name].rate, change, 1)
            for name, change in pair.slot_types.items()
            if by_type
        ),
        ("WER", a.wer.pooled, b.wer.pooled, pair.wer, -1),
    ]
    rows = [
        [name, percent(old), percent(new), _change(change, better), points_range(change.interval), p_value(change.p)]
        for name, old, new, change, better in measures
        if old is not None
    ]
    headings = ["", f">{a.name}", f">{b.name}", ">difference", ">95% interval", ">"]
    return [Text(), filled_grid(headings, rows), paragraph(LEGEND, "dim")]


def _slots(title: str, heard_by: str, slots: list[SlotEvidence]) -> list[Block]:
    if not slots:
        return []
    first = sorted(slots, key=lambda slot: not slot.critical)[:LISTED]
    more = f" (the first {LISTED}; --json and --html have all)" if len(slots) > LISTED else ""
    rows = [[slot.id, slot.name, slot.expected, slot.heard or NOTHING, spaced(slot.cause)] for slot in first]
    table = grid(["recording", "slot", "expected", heard_by, "cause"], rows)
    return [Text(), paragraph(f"{title}: {len(slots):,}{more}", "bold"), table]


def _leaders(comparison: Comparison) -> list[Block]:
    """By type: who is best, and whom it beats by more than chance."""
    rows = []
    for name, counts in comparison.systems[0].slot_types.items():
        best = [standing for standing in comparison.systems if standing.type_ranks[name] == 1]
        rest = [standing for standing in comparison.systems if standing.type_ranks[name] != 1]
        beaten = [
            other.name for other in rest if comparison.pair(best[0].name, other.name).slot_types[name].significant
        ]
        leaders = ", ".join(standing.name for standing in best) if rest else "all alike"
        rows.append([name, f"{counts.count:,}", percent(best[0].slot_types[name].rate), leaders, ", ".join(beaten)])
    return [Text(), filled_grid(["type", ">slots", ">best", "from", "surely ahead of"], rows)]


def _steps(comparison: Comparison) -> list[Block]:
    """Each system against the next in the ranking; all pairs would fill several screens."""
    rows = []
    for ahead, behind in pairwise(comparison.systems):
        pair = _leading_from(ahead.name, comparison.pair(ahead.name, behind.name))
        moved = f"{len(pair.broken):,}/{len(pair.fixed):,}" if ahead.slots.count else NOTHING
        slots = [_change(pair.slots, 1), p_value(pair.slots.p), moved]
        rows.append([f"{pair.a} → {pair.b}", *slots, _change(pair.wer, -1), p_value(pair.wer.p)])
    table = filled_grid(["from each to the next", ">slots right", ">", ">broken/fixed", ">WER", ">"], rows)
    whole = f"It allows for comparing {len(comparison.pairs)} pairs; --json and --html have each, with its slots."
    return [Text(), table, paragraph(f"{LEGEND} {whole}", "dim")]


def _leading_from(name: str, pair: Pair) -> Pair:
    """The pair, turned round if need be so that it starts from this system. Only its totals are kept."""
    if pair.a == name:
        return pair
    wer, slots = (Difference(change.difference and -change.difference, p=change.p) for change in (pair.wer, pair.slots))
    return Pair(pair.b, pair.a, wer, slots, {}, broken=pair.fixed, fixed=pair.broken)


def _ranked(rank: int | None, rate: float | None) -> str:
    return NOTHING if rank is None else f"{percent(rate)} #{rank}"


def _change(change: Difference, better: int) -> Text:
    """`better` is the sign of an improvement."""
    style = ("green" if (change.difference or 0) * better > 0 else "red") if change.significant else ""
    return Text(points(change.difference), style)
