"""Transcribe a test set into a file, or into memory."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from misheard.engines.destination import cache_beside, write_transcripts
from misheard.engines.kinds import DEFAULT_ENGINE, check_installed, parse_engine
from misheard.formats import ReadOptions, load_testset
from misheard.formats.options import Source

if TYPE_CHECKING:
    from misheard.audio.files import Channel
    from misheard.audio.line import PhoneLine


def transcribe(
    testset: Source,
    engine: str | Callable[..., Any] = DEFAULT_ENGINE,
    out: str | PathLike[str] | None = None,
    *,
    line: "str | PhoneLine" = "wideband",
    seed: int = 0,
    channel: "Channel" = None,
    stream: bool = False,
    endpointing: int | None = None,
    keyterms: Iterable[str] = (),
    raw: bool = False,
    hint: str = "none",
    locale: str = "en-US",
    base_url: str | None = None,
    key_env: str | None = None,
    options: Mapping[str, Any] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    fresh: bool = False,
    reuse: bool = False,
    force: bool = False,
) -> list[dict[str, Any]]:
    """Run an engine, or a function of a request, over a test set's audio, and give rows that `score` takes.

    With `out`, the rows are also written there, and a second call resumes as `misheard transcribe` does.
    """
    spec = parse_engine(engine, base_url, options, key_env)
    check_installed(spec)
    from misheard.audio.line import make_line
    from misheard.engines.runner import Runner, audio_paths
    from misheard.engines.setup import Setup
    from misheard.engines.versions import engine_files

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
    target = Path(out) if out else None
    cache = target and cache_beside(target, [*inputs, *engine_files(spec)], force=force)
    like = [target, *inputs] if target else []
    with Runner(cache, like, jobs=jobs, scheduler=scheduler, fresh=fresh, reuse=reuse) as runner:
        rows = list(runner.run(loaded, setup))
        if target:
            write_transcripts(target, rows, like=cache)
    for note in runner.notes:
        warnings.warn(note, stacklevel=2)
    return list(msgspec.to_builtins(rows))
