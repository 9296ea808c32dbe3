"""A scorecard as an HTML table for a notebook: a column a system, and no styles that would fight the notebook's."""

from collections.abc import Iterable
from html import escape

from misheard.scoring import Scorecard
from misheard.scoring.results import CallCounts, Conditions, Interval, SlotCounts
from misheard.wording import percent, percent_range, spaced


def table(card: Scorecard) -> str:
    systems = card.systems
    rows = [_row("WER", (_rate(system.wer.pooled, system.wer.interval) for system in systems))]
    if systems[0].slots.count:
        rows.append(_row("slots right", (_share(system.slots) for system in systems)))
        rows += [_row(name, (_share(system.slot_types[name]) for system in systems)) for name in systems[0].slot_types]
        rows.append(_row("calls with every slot right", (_share(system.calls) for system in systems)))
    rows += [
        _row(spaced(field), (escape(getattr(system.conditions, field)) for system in systems))
        for field in Conditions.__struct_fields__
    ]
    if any(system.notes for system in systems):
        rows.append(_row("notes", ("<br>".join(map(escape, system.notes)) for system in systems)))
    names = "".join(f"<th>{escape(system.name)}</th>" for system in systems)
    # The two classes keep notebooks from reading text between dollar signs as mathematics.
    return (
        '<table class="tex2jax_ignore mathjax_ignore"><caption>95% intervals in brackets</caption>'
        f"<thead><tr><th></th>{names}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
    )


def _row(heading: str, cells: Iterable[str]) -> str:
    return f"<tr><th>{escape(heading)}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"


def _rate(rate: float | None, interval: Interval | None) -> str:
    return f"<b>{percent(rate)}</b> ({percent_range(interval)})" if interval else percent(rate)


def _share(counts: SlotCounts | CallCounts) -> str:
    return f"{_rate(counts.rate, counts.interval)}, {counts.correct:,} of {counts.count:,}"
