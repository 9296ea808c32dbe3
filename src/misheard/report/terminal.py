"""A scorecard on one screen: the answer, then what failed, then how it was measured."""

from collections import Counter
from heapq import nsmallest
from math import inf

from rich.console import Console
from rich.table import Table
from rich.text import Text

from misheard._plumbing.wording import NOTHING, Interval, counted, percent, percent_range, printable, spaced
from misheard.analysis.captures import with_captures
from misheard.report.conditions import show_conditions
from misheard.report.grid import Block, filled_grid, grid, paragraph, print_blocks, print_indented, shortened, warnings
from misheard.report.masking import Mask, mask_for, with_group_names
from misheard.scoring import Scores
from misheard.scoring.conditions import shared_notes
from misheard.scoring.figures import rate
from misheard.scoring.results import Breakdown, CallCounts, RecordingResult, Rung, SlotCounts, SystemResult
from misheard.verdicts import SlotResult

SHOWN_CONFUSIONS = 8
MOST_GROUPS = 40
MOST_TYPES = 4  # that get a column each, beside the groups
HANDFUL = 20  # of so few slots, a table of rates by type says less than the counts do


def show(
    screen: Console,
    card: Scores,
    *,
    details: bool = False,
    ladder: bool = False,
    failures: int = 5,
    show_values: bool = False,
) -> None:
    mask, shared = mask_for(card, show_values=show_values), shared_notes(card.systems)
    if len(card.systems) > 1:
        print_blocks(screen, *_overview(card.systems), Text())
    for system, as_captured in zip(card.systems, with_captures(card).systems, strict=True):
        tabled = system.slots.count > (0 if details else HANDFUL)
        answer, *figures = _outcomes(system, by_type=not tabled) + _word_errors(system, details)
        blocks: list[Block] = [*figures, Text(), _slot_types(system)] if tabled else [*figures]
        blocks += _failures(as_captured, failures, mask)
        blocks += _details(system, mask) if details else []
        blocks += [Text(), ladder_table(system.ladder)] * ladder
        for tag, breakdown in with_group_names(system.by, mask.group).items():
            blocks += _breakdown(tag, breakdown)
        if notes := warnings(mask(note) for note in system.notes if note not in shared):
            blocks += [Text(), *notes]
        print_blocks(screen, Text.assemble(paragraph(f"{system.name}: ", "bold cyan"), answer))
        print_indented(screen, *blocks, Text())
    if shared:
        print_blocks(screen, *warnings(mask(shared)), Text())
    conditions = {system.name: mask(system.conditions) for system in card.systems}
    show_conditions(screen, conditions, card.systems[0].signature)


def _overview(systems: list[SystemResult]) -> list[Block]:
    rows = [
        [system.name, _out_of(system.slots), _out_of(system.calls), percent(system.wer.pooled)] for system in systems
    ]
    table = filled_grid(["system", ">slots right", ">calls right", ">WER"], rows)
    return [paragraph(disagreement, "bold"), table] if (disagreement := _disagreement(systems)) else [table]


def _out_of(counts: SlotCounts | CallCounts) -> str:
    return f"{counts.correct:,} of {counts.count:,}" if counts.count else NOTHING


def _margin(interval: Interval | None) -> str:
    return f" (95% interval: {percent_range(interval)})" if interval else ""


def _outcomes(system: SystemResult, *, by_type: bool) -> list[Text]:
    slots, calls, captured = system.slots, system.calls, system.captured
    if not slots.count:
        return []
    right = f"{slots.correct:,} of {counted(slots.count, 'found slot' if system.slots_found else 'slot')} right"
    right += " in the end" * bool(slots.repaired)
    lines = [Text.assemble((f"{right}, {percent(slots.rate)}", "bold"), _margin(slots.interval))]
    if by_type:
        types = ", ".join(f"{name} {_out_of(counts)}" for name, counts in system.slot_types.items())
        lines.append(paragraph(f"By type: {types}"))
    if slots.repaired:
        lines.append(Text(f"{percent(slots.first_time)} right first time: callers had to mend {slots.repaired:,}"))
    if calls.count < slots.count:
        whole = f"{calls.correct:,} of {counted(calls.count, 'call')} with every slot right"
        lines.append(Text(f"{whole}, {percent(calls.rate)}{_margin(calls.interval)}"))
    lines += [paragraph(str(recovery)) for recovery in system.recovery]
    if captured:
        lines.append(
            Text(
                f"Captured right by the agent: {captured.correct:,} of {captured.count:,}; lost by the recognizer: "
                f"{captured.lost_by_recognizer:,}, by the agent's extraction: {captured.lost_by_extraction:,}"
            )
        )
    return lines


def _word_errors(system: SystemResult, details: bool) -> list[Text]:
    wer = system.wer
    if not (wer.reference_words or wer.insertions):
        return [paragraph("No WER: the test set has no reference words.", "dim")]
    counts = f"{wer.substitutions:,} substituted, {wer.deletions:,} deleted and {wer.insertions:,} inserted"
    kinds = f"{wer.value_errors:,}; flip a yes or a negation: {wer.flips:,}; others: {wer.harmless_errors:,}"
    lines = [
        Text.assemble((f"WER {percent(wer.pooled)}", "bold"), _margin(wer.interval)),
        Text(f"{counted(wer.reference_words, 'word')}: {counts}. Mean WER over recordings: {percent(wer.mean)}", "dim"),
        Text(f"Errors that change a value: {kinds}", "dim"),
    ]
    if details:
        rates = {"CER": wer.cer, "MER": wer.mer, "WIL": wer.wil, "sentence errors": wer.ser}
        lines.append(Text("   ".join(f"{name} {percent(rate)}" for name, rate in rates.items())))
    if wer.cpwer is not None:
        lines.append(
            Text(f"cpWER {percent(wer.cpwer)}: speaker by speaker, so that a word given to the wrong one counts")
        )
    if wait := system.latency:
        lines.append(
            Text(f"Time to the final transcript: median {wait.median:.2f} s, 95th percentile {wait.p95:.2f} s")
        )
    return lines


def _slot_types(system: SystemResult) -> Table:
    def row(name: str, counts: SlotCounts) -> list[str | Text]:
        shares = (
            NOTHING if count is None else percent(count / counts.count)
            for count in (counts.same_digits, counts.same_groups)
        )
        return [
            name,
            f"{counts.count:,}",
            percent(counts.first_time) if has_repairs else NOTHING,
            Text(percent(counts.rate), "green" if counts.rate == 1 else "bold"),
            percent_range(counts.interval),
            *shares,
            f"{counts.near_misses:,}",
        ]

    has_repairs = system.slots.repaired > 0
    rates = [">right first time", ">right in the end" if has_repairs else ">right", ">95% interval"]
    headings = ["type", ">slots", *rates, ">same digits", ">same groups", ">near misses"]
    return filled_grid(headings, [row(name, counts) for name, counts in system.slot_types.items()])


def _failures(system: SystemResult, most: int, mask: Mask) -> list[Block]:
    """The calls whose WER looks best come first: nobody would otherwise look at them."""
    failed = [(result, slot) for result in system.recordings for slot in result.slots if not slot.passed]
    if not failed or not most:
        return []
    totals: dict[str, list[int]] = {result.call or result.id: [0, 0] for result, _ in failed}
    for result in system.recordings:
        if total := totals.get(result.call or result.id):
            total[0] += result.errors
            total[1] += result.reference_words
    wers = {call: rate(errors, words) for call, (errors, words) in totals.items()}

    def wer_of_its_call(failure: tuple[RecordingResult, SlotResult]) -> float:
        wer = wers[failure[0].call or failure[0].id]
        return inf if wer is None else wer

    first = nsmallest(most, failed, key=wer_of_its_call)
    rows = [
        [
            mask(result.id),
            slot.name,
            shortened(slot.expected),
            Text(printable(shortened(read_as(slot))), "red"),
            shortened(slot.written or NOTHING),
            f"ambiguous: {slot.rule}" if slot.cause == "ambiguous" and slot.rule else spaced(slot.lost_to),
            percent(wers[result.call or result.id]),
        ]
        for result, slot in [(result, mask(slot, result.id)) for result, slot in first]
    ]
    table = filled_grid(["failed in", "slot", "expected", "heard", "written as", "cause", ">call's WER"], rows)
    more = len(failed) - len(rows)
    return [Text(), table, *[paragraph(f"and {more:,} more: see --failures N, --html or --json", "dim")] * (more > 0)]


def read_as(slot: SlotResult) -> str:
    """What was heard, with the other reading that makes a slot ambiguous."""
    return f"{slot.heard} or {slot.rival}" if slot.rival else slot.heard or NOTHING


def _details(system: SystemResult, mask: Mask) -> list[Block]:
    from misheard.slots.causes import MEANINGS  # with it come all the slot types

    counts = Counter({cause: system.causes[cause] for cause in MEANINGS if cause in system.causes})
    causes = [[spaced(cause), f"{count:,}", MEANINGS[cause]] for cause, count in counts.most_common()]
    confusions = [
        [shortened(c.said), shortened(c.written), f"{c.count:,}"] for c in mask.confusions(system)[:SHOWN_CONFUSIONS]
    ]
    tables = (["cause", ">slots", "meaning"], causes), (["said", "written", ">times"], confusions)
    return [block for headings, rows in tables if rows for block in (Text(), grid(headings, rows))]


def ladder_table(rungs: list[Rung]) -> Table:
    rows = [[rung.step, percent(rung.wer), f"{rung.errors:,}", f"{rung.reference_words:,}"] for rung in rungs]
    return grid(["what is forgiven, step by step", ">WER", ">errors", ">words"], rows)


def _breakdown(tag: str, breakdown: Breakdown) -> list[Block]:
    groups = list(breakdown.groups.items())
    if len(groups) > MOST_GROUPS:
        groups = nsmallest(
            MOST_GROUPS, groups, key=lambda group: (group[1].slots.rate or 0, -(group[1].wer.pooled or 0))
        )
    types = list(dict.fromkeys(name for _, figures in groups for name in figures.slot_types))
    if not 1 < len(types) <= MOST_TYPES or sum(figures.slots.count for _, figures in groups) <= HANDFUL:
        types = []
    rows = [
        [
            name,
            f"{figures.recording_count:,}",
            percent(figures.wer.pooled),
            percent_range(figures.wer.interval),
            f"{figures.slots.count:,}" if figures.slots.count else NOTHING,
            percent(figures.slots.rate),
            percent(figures.calls.rate),
            *(percent(figures.slot_types[kind].rate) if kind in figures.slot_types else NOTHING for kind in types),
        ]
        for name, figures in groups
    ]
    headings = [f"by {tag}", ">recordings", ">WER", ">95% interval", ">slots", ">slots right", ">calls right"]
    headings += [f">{kind}" for kind in types]
    remarks = [
        f"{subject}: median over groups {percent(median)}, mean {percent(mean)}, worst {name}."
        for subject, median, mean, name in (
            ("WER", breakdown.median_wer, breakdown.mean_wer, breakdown.worst_wer),
            ("Slots", breakdown.median_slots, breakdown.mean_slots, breakdown.worst_slots),
        )
        if name is not None
    ]
    if len(groups) < len(breakdown.groups):
        remarks.append(f"These are the worst of {counted(len(breakdown.groups), 'group')}; --json has all.")
    return [Text(), filled_grid(headings, rows), paragraph(" ".join(remarks))]


def _disagreement(systems: list[SystemResult]) -> str | None:
    rated = [system for system in systems if system.wer.pooled is not None and system.slots.count]
    if len(rated) < 2:
        return None
    by_wer = min(rated, key=lambda system: (system.wer.pooled or 0, -system.slots.correct))
    by_slots = max(rated, key=lambda system: system.slots.correct)
    if by_slots.slots.correct == by_wer.slots.correct:
        return None
    return f"{by_wer.name} has the lowest WER, but {by_slots.name} gets the most slots right."
