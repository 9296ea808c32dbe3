"""A trial in the terminal. Its page shows the same table and remarks."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from misheard._plumbing.wording import NOTHING, counted, percent
from misheard.report.grid import grid, paragraph, print_blocks
from misheard.trial.results import CULPRITS, Trial, Tried


def show(screen: Console, trial: Trial) -> None:
    header, *rows = table(trial)
    print_blocks(screen, grid([*header[:2], *(f">{title}" for title in header[2:])], rows), Text())
    advice = [(f"Recommended: {choice.name}", " ".join(choice.reasons)) for choice in trial.recommended]
    for heading, reasons in advice + [("No recommendation", reason) for reason in trial.undecided]:
        print_blocks(screen, paragraph(heading, "bold"), paragraph(reasons), Text())
    print_blocks(screen, *(paragraph(remark, "dim") for remark in remarks(trial)))


def table(trial: Trial) -> list[list[str]]:
    """The header, then a row a setting. The first two columns are its number and its name."""
    culprits = [name for name in CULPRITS if name != "error" or any(tried.lost_by(name) for tried in trial.settings)]
    terms = trial.settings[0].false_terms is not None
    header = ["#", ", ".join(trial.settings[0].values) or "setting", "slots lost", *culprits, "WER", "wait", "p95"]
    rows = [
        [
            str(number),
            ", ".join(tried.values.values()) or tried.name,
            f"{tried.lost} of {tried.slots}",
            *(str(tried.lost_by(name)) for name in culprits),
            percent(tried.wer),
            *_waits(tried),
            *[str(sum((tried.false_terms or {}).values()))] * terms,
        ]
        for number, tried in enumerate(trial.settings, 1)
    ]
    return [header + ["false terms"] * terms, *rows]


def remarks(trial: Trial) -> Iterator[str]:
    """What a reader needs beside the table."""
    yield "Wait: the median time from the end of speech to the final transcript; p95 is its 95th percentile."
    if not all(tried.ends_turns for tried in trial.settings):
        yield "* The engine's time alone: nothing ended the turn."
    if any(tried.lost_by("error") for tried in trial.settings):
        yield "Error: the engine failed on the recording, or on the request that would have shown who lost the slot."
    for tried in trial.settings:
        if tried.false_terms:
            worst = ", ".join(f"{term} ({count})" for term, count in list(tried.false_terms.items())[:5])
            yield f"Written though not said, with {tried.name}: {worst}."
    for name, reason in trial.not_run.items():
        yield f"Not run, {name}: {reason}"
    yield from trial.notes
    yield f"{counted(trial.clips_sent, 'clip')} went to an engine; {trial.clips_reused:,} more were already done."


def _waits(tried: Tried) -> list[str]:
    if tried.wait is None:
        return [NOTHING, NOTHING]
    return [f"{seconds:.2f} s{'' if tried.ends_turns else '*'}" for seconds in (tried.wait.median, tried.wait.p95)]
