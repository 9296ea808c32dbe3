"""Transcribe a test set into a file, or into memory."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from misheard.engines.protocol import DEFAULT_ENGINE, check_installed, parse_engine
from misheard.errors import InputError
from misheard.formats import ReadOptions, load_testset
from misheard.formats.files import check_output, write_whole
from misheard.formats.jsonl import encode_lines
from misheard.formats.options import Source

if TYPE_CHECKING:
    from misheard.audio.line import Line


def cache_beside(out: Path, inputs: Sequence[Path]) -> Path:
    """Where the work for `out` is kept. Refuses an output that could not be written once the work is paid for."""
    if out.exists() and not out.is_file():
        raise InputError(f"{out} is not a file. Name one for the transcripts, such as transcripts.jsonl.")
    check_output(out, inputs)
    return out.with_name(f"{out.name}.cache")


def transcribe(
    testset: Source,
    engine: str | Callable[..., Any] = DEFAULT_ENGINE,
    out: str | PathLike[str] | None = None,
    *,
    line: "str | Line" = "wideband",
    seed: int = 0,
    channel: int | None = None,
    stream: bool = False,
    endpointing: int | None = None,
    keyterms: Iterable[str] = (),
    raw: bool = False,
    hint: str = "none",
    locale: str = "en-US",
    base_url: str | None = None,
    options: Mapping[str, Any] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> list[dict[str, Any]]:
    """Run an engine, or a function of a request, over a test set's audio, and give rows that `score` takes.

    With `out`, the rows are also written there, and a second call does only the work that the first left undone.
    """
    spec = parse_engine(engine, base_url, options)
    check_installed(spec)
    from misheard.audio.line import make_line
    from misheard.engines.runner import Runner, audio_paths
    from misheard.engines.setup import Setup

    setup = Setup(
        engine=spec,
        line=make_line(line) if isinstance(line, str) else line,
        seed=seed,
        channel=channel,
        stream=stream,
        endpointing=endpointing,
        keyterms=(keyterms,) if isinstance(keyterms, str) else tuple(keyterms),
        raw=raw,
        hint=hint,
    )
    loaded = load_testset(testset, ReadOptions(locale, unlabelled=True))
    inputs = audio_paths(loaded) + ([Path(testset)] if isinstance(testset, str | PathLike) else [])
    with Runner(cache_beside(Path(out), inputs) if out else None, jobs=jobs, scheduler=scheduler) as runner:
        rows = list(runner.run(loaded, setup))
    if out:
        write_whole(out, encode_lines(rows))
    return list(msgspec.to_builtins(rows))
