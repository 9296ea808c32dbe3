"""The Python functions that do the work of the commands."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from misheard import formats
from misheard.analysis.intervals import add_intervals
from misheard.api.scorecard import Scorecard
from misheard.errors import InputError
from misheard.formats import ReadOptions
from misheard.formats.options import Source
from misheard.records import Transcript
from misheard.scoring import Scores, build_scores
from misheard.scoring.selection import select
from misheard.scoring.settings import Settings, read_types, read_where

if TYPE_CHECKING:
    from misheard.analysis.advice import Advice
    from misheard.analysis.comparison import Comparison
    from misheard.analysis.panel import PanelResult
    from misheard.api.auditing import Audit

Finding = TypeVar("Finding")
Transcripts = Source | Sequence[Source] | Mapping[str, Source] | None


def evaluate(
    testset: Source, transcripts: Sequence[Source], reading: ReadOptions, settings: Settings, names: Sequence[str] = ()
) -> Scorecard:
    """Load, score, and add the intervals."""
    loaded, systems, settings = select(*formats.load_all(testset, transcripts, reading), settings)
    for system, name in zip(systems, names, strict=False):
        system.name = name
    card = build_scores(loaded, systems, settings)
    add_intervals(card)
    return Scorecard(loaded, systems, settings, card.systems)


def masked(finding: Finding, card: Scores, *, show_values: bool = False) -> Finding:
    """What was found in a scorecard, without the secrets of its calls."""
    from misheard.report.masking import mask_for

    return mask_for(card, show_values=show_values)(finding)


def score(
    testset: Source,
    transcripts: Transcripts = None,
    *,
    locale: str = "en-US",
    columns: Mapping[str, str | Sequence[str]] | None = None,
    speaker: str | None = None,
    channel: int | None = None,
    encoding: str | None = None,
    normalizer: str = "standard",
    find_slots: bool = True,
    raw_words: bool = False,
    by: str | Sequence[str] = (),
    where: Mapping[str, Any] | None = None,
    types: str | Sequence[str] = (),
    ladder: bool = False,
    details: bool = True,
    jobs: int = 1,
    scheduler: str | None = None,
    test_set: str | None = None,
    sound: str | None = None,
    mode: str | None = None,
    measured_by: str | None = None,
) -> Scorecard:
    """Score paths, lists of rows or data frames. `transcripts` is one system, a list of them, or a dict by name."""
    settings = Settings(
        normalizer=normalizer,
        find_slots=find_slots,
        raw_words=raw_words,
        by=(by,) if isinstance(by, str) else tuple(by),
        where=read_where(where or {}),
        types=read_types(types),
        ladder=ladder,
        details=details,
        jobs=max(jobs, 1),
        scheduler=scheduler,
        test_set=test_set,
        sound=sound,
        mode=mode,
        measured_by=measured_by,
    )
    reading = ReadOptions(locale, speaker=speaker, channel=channel, encoding=encoding).with_columns(columns or {})
    if isinstance(transcripts, Mapping):
        return evaluate(testset, list(transcripts.values()), reading, settings, list(transcripts))
    return evaluate(testset, _systems(testset, transcripts), reading, settings)


def _systems(testset: Source, transcripts: Any) -> Sequence[Source]:
    """A list is one system if it holds rows, or texts beside a list of references; otherwise each item is one."""
    if isinstance(transcripts, Iterator):
        transcripts = list(transcripts)
    if not isinstance(transcripts, list | tuple):
        return [] if transcripts is None else [transcripts]
    first = transcripts[0] if transcripts else {}
    are_texts = (
        isinstance(first, str)
        and isinstance(testset, list | tuple)
        and all(isinstance(row, str) for row in testset[:1])
    )
    return [transcripts] if isinstance(first, Mapping) or are_texts else transcripts


def compare(
    card: Scorecard, *, prices: Mapping[str, float | str] | None = None, show_values: bool = False
) -> "Comparison":
    """Rank a scorecard's systems, with paired differences, intervals and p-values. `prices` are of a minute."""
    from misheard.analysis import comparison

    return masked(comparison.compare(card, prices), card, show_values=show_values)


def record(card: "Scorecard | Audit", history: str | PathLike[str], *, passed: bool | None = None) -> None:
    """Add a scorecard's or an audit's counts to a history. `passed` is what a gate made of it, if one ran."""
    from misheard.history.runs import append_run
    from misheard.report.redaction import private_ids

    if isinstance(card, Scorecard):
        return append_run(history, card, private_ids(card), passed)
    from misheard.api.auditing import Audit, record_audit

    if not isinstance(card, Audit):
        raise InputError(f"record: `card` should be a Scorecard or an Audit, not {type(card).__name__}.")
    return record_audit(card, history, passed)


def advise(card: Scorecard, system: str | None = None, *, show_values: bool = False) -> "Advice":
    """The fixes for one of a scorecard's systems, ranked by the failures that each would reach."""
    from misheard.analysis import advice

    return masked(advice.advise(card, system), card, show_values=show_values)


def judge(
    card: Scorecard,
    judges: str | Sequence[str],
    *,
    question: str | None = None,
    key_env: Mapping[str, str] | None = None,
    options: Mapping[str, Any] | None = None,
    cache: str | PathLike[str] | None = None,
    jobs: int | None = None,
    fresh: bool = False,
    show_values: bool = False,
) -> "PanelResult":
    """Ask judges, each `MODEL@BASE_URL`, whether a scorecard's transcripts are usable. Replies are kept in `cache`."""
    from misheard.analysis.panel import count_votes
    from misheard.engines.judges import QUESTION, parse_judges

    keys = [f"{whose}={variable}" for whose, variable in (key_env or {}).items()]
    seated = parse_judges([judges] if isinstance(judges, str) else list(judges), keys, options)
    from misheard.engines.panel import Panel

    asked = QUESTION if question is None else question
    with closing(Panel(seated, asked, Path(cache) if cache else None, jobs=jobs, fresh=fresh)) as panel:
        result = count_votes(card, asked, list(seated), panel.ask(card.testset, card.transcripts))
    return masked(result, card, show_values=show_values)


def load_transcript(
    path: str | PathLike[str], *, speaker: str | None = None, channel: int | None = None, encoding: str | None = None
) -> Transcript:
    """A vendor's file, known by its content."""
    return formats.load_transcript(
        path, ReadOptions(speaker=speaker, channel=channel, encoding=encoding, all_recognized=True)
    )
