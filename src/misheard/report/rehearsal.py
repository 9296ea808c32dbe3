"""A rehearsal on the terminal: the answer, the figures of each slot, and the calls to look at."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace
from rich.console import Console

from misheard._plumbing.wording import NOTHING, counted, percent, percent_range
from misheard.auditing.results import Share
from misheard.language import get_locale
from misheard.records import Recording
from misheard.rehearsal.results import Call, Mean, RehearsalResult, SlotFigures, turns_of
from misheard.report.grid import filled_grid, grid, paragraph, print_blocks, print_indented, shortened
from misheard.report.masking import arguments_in, name_of
from misheard.values.secrets import EVERY_SECRET, Secrets

LONGEST_LINE = 300  # characters
MOST_LINES, LAST_LINES = 14, 4  # of a call
HEADINGS = (">values", ">right", ">95% interval", ">wrong", ">unfinished", ">caught", ">not read back", ">turns")


def show(
    screen: Console, result: RehearsalResult, callers: Sequence[Recording], calls: int, *, show_values: bool = False
) -> None:
    print_blocks(screen, *map(paragraph, _answer(result)), paragraph(""))
    print_indented(screen, filled_grid(("slot", *HEADINGS), [[one.name, *_row(one)] for one in result.slots]))
    for call, row in _to_look_at(result.calls, callers)[:calls]:
        _show_call(screen, call, _secrets_of(call, row, show_values))
    remarks = [*result.notes, f"Conditions: {'; '.join(result.conditions.values())}."]
    print_blocks(screen, paragraph(""), *(paragraph(remark, "dim") for remark in remarks))


def show_side_by_side(screen: Console, results: Mapping[str, RehearsalResult], callers: Sequence[Recording]) -> None:
    """Each agent's totals, and one call that went wrong."""
    rows = [[name, *_row(result.total)] for name, result in results.items()]
    print_indented(screen, filled_grid(("agent", *HEADINGS), rows))
    for call, row in [pair for result in results.values() for pair in _to_look_at(result.calls, callers)][:1]:
        _show_call(screen, call, _secrets_of(call, row, show_values=False))


def _show_call(screen: Console, call: Call, secrets: Secrets) -> None:
    print_blocks(screen, paragraph(""), paragraph(f"Look at {call.id}", "bold"))
    print_indented(screen, *map(paragraph, _faults(call, secrets)))
    if lines := [(who, shortened(secrets.shown(text), LONGEST_LINE)) for who, text in _excerpt(call)]:
        table = grid(["", ""], lines)
        table.show_header = False
        print_blocks(screen, table, indent=4)


def _answer(result: RehearsalResult) -> Iterator[str]:
    total, endings = result.total, Counter(call.ended for call in result.calls)
    values = counted(total.values, "value")
    yield f"Right in the end: {_of(total.right, values)}, in {counted(len(result.calls), 'call')}."
    if total.misheard:
        yield f"Caught: {_of(total.caught, counted(total.misheard, 'mishearing'))}."
    yield f"Never read back: {_of(total.never_read_back, values)}."
    yield f"The caller's turns: {_mean(result.turns)} a call."
    if endings["stuck"]:
        yield f"Stuck, going round in circles: {counted(endings['stuck'], 'call')}."
    if endings["failed"]:
        yield f"Failed with an error: {counted(endings['failed'], 'call')}."


def _of(share: Share, whole: str) -> str:
    return f"{share.count:,} of {whole} ({percent(share.rate)}; 95%: {percent_range(share.interval)})"


def _mean(turns: Mean) -> str:
    return f"{turns.mean:.1f}" + (f" ±{turns.interval[1] - turns.mean:.1f}" if turns.interval else "")


def _row(figures: SlotFigures) -> list[object]:
    return [
        f"{figures.values:,}",
        percent(figures.right.rate),
        percent_range(figures.right.interval),
        figures.wrong or NOTHING,
        figures.unfinished or NOTHING,
        f"{figures.caught.count:,} of {figures.misheard:,}" if figures.misheard else NOTHING,
        figures.never_read_back.count or NOTHING,
        _mean(figures.turns),
    ]


def _to_look_at(calls: Sequence[Call], callers: Sequence[Recording]) -> list[tuple[Call, Recording]]:
    """One of each kind of trouble comes before a second of any."""
    met: Counter[object] = Counter()
    ranked = []
    for call, row in zip(calls, callers, strict=True):
        lost = [slot.name for slot in call.slots if not slot.right]
        if lost or call.ended != "finished":
            kind = lost[0] if call.ended == "finished" else (call.ended,)
            met[kind] += 1
            ranked.append(((met[kind], call.ended == "finished"), call, row))
    return [(call, row) for _, call, row in sorted(ranked, key=lambda one: one[0])]


def _faults(call: Call, secrets: Secrets) -> Iterator[str]:
    if call.fault is not None:
        fault = shortened(secrets.shown(call.fault), LONGEST_LINE)
        yield f'Stuck on: "{fault}"' if call.ended == "stuck" else f"Failed with {fault}"
        return
    for slot in call.slots:
        if not slot.right:
            sent = "never sent" if slot.captured is None else f"sent as {secrets.shown(slot.captured)}"
            unread = "" if slot.read_back else ", and was never read back"
            yield f"{slot.name} is {secrets.shown(slot.expected)}. It was {sent}{unread}."


def _lines(call: Call) -> list[tuple[str, str]]:
    lines: list[tuple[str, str]] = []
    for message in call.messages:
        if message["role"] == "user":
            lines.append(("Caller:", message.get("said") or message["content"]))
            lines += [("  heard:", message["content"])] * ("said" in message)
            continue
        for turn in turns_of([message]):
            lines += [("Agent:", turn.text)] * bool(turn.text)
            for tool in turn.tools:
                arguments = ", ".join(f"{name}={one}" for name, one in tool.arguments.items())
                lines.append(("Tool:", f"{tool.name}({arguments})"))
    return lines


def _excerpt(call: Call) -> list[tuple[str, str]]:
    """From the question for the first value that was lost. What goes wrong at the end is shown there too."""
    places = [slot.given_at for slot in call.slots if slot.given_at and not slot.right and call.ended == "finished"]
    start = min(places, default=1) - 1
    lines = _lines(replace(call, messages=call.messages[start:]))
    return lines if len(lines) <= MOST_LINES else [*lines[: MOST_LINES - LAST_LINES], ("", "…"), *lines[-LAST_LINES:]]


def masked_fault(call: Call, row: Recording) -> str:
    return _secrets_of(call, row, show_values=False).shown(call.fault or "")


def _secrets_of(call: Call, row: Recording, show_values: bool) -> Secrets:
    said = [one | {"content": one["said"]} if "said" in one else one for one in call.messages]
    dialogues = [turns_of(call.messages), turns_of(said)]
    fields = [
        (name_of(slot.name, slot.type), one) for slot in call.slots for one in (slot.expected, slot.captured) if one
    ]
    locale = get_locale(row.locale or "en-US")
    return Secrets(locale, dialogues, [*fields, *arguments_in(dialogues[0])], () if show_values else EVERY_SECRET)
