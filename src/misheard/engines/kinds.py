"""The kinds of engine, and the way from `--engine KIND:MODEL` to one that is ready. Each is imported on use."""

import os
from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import Any, NamedTuple

from misheard._plumbing.extras import require
from misheard.engines.protocol import Engine, EngineSpec
from misheard.errors import InputError


class EngineKind(NamedTuple):
    """A kind of engine: the part of `--engine` before the colon."""

    home: str  # its module within this package, and its class
    extra: str = "vad"  # of misheard
    imports: tuple[str, ...] = ()  # what that extra installs
    hosted: bool = False
    streams: bool = False  # the engine is a StreamingEngine
    own: bool = False  # the user's own pipeline, which can change in ways that cannot be seen from here


KINDS = {
    "whisper": EngineKind("whisper.engine:Whisper", "whisper", ("faster_whisper", "safetensors")),
    "transformers": EngineKind("transformers:Transformers", "transformers", ("transformers", "torch")),
    "openai": EngineKind("hosted.openai:OpenAI", "openai", ("openai",), hosted=True),
    "deepgram": EngineKind("hosted.deepgram:Deepgram", "deepgram", ("deepgram",), hosted=True, streams=True),
    "assemblyai": EngineKind("hosted.assemblyai:AssemblyAI", "assemblyai", ("assemblyai",), hosted=True, streams=True),
    "livekit": EngineKind("hosted.livekit:LiveKit", "livekit", ("livekit",), hosted=True, streams=True),
    "python": EngineKind("function:Function", own=True),
    "command": EngineKind("command:Command", own=True),
}
DEFAULT_ENGINE = "whisper:openai/whisper-base"


def parse_engine(
    engine: str | Callable[..., Any],
    base_url: str | None = None,
    options: Mapping[str, Any] | None = None,
    key_env: str | None = None,
) -> EngineSpec:
    """From `KIND:MODEL`, or the user's own function."""
    if callable(engine):
        name = getattr(engine, "__name__", type(engine).__name__)
        return EngineSpec("python", name, options=dict(options or {}), function=engine)
    kind, _, model = (part.strip() for part in engine.partition(":"))
    if kind not in KINDS:
        raise InputError(f"There is no engine named {kind!r}. Write KIND:MODEL, with a kind from {', '.join(KINDS)}.")
    if not KINDS[kind].hosted and (base_url or key_env):
        raise InputError(f"{kind} runs on this machine and takes no base URL or key. For a server, name openai:MODEL.")
    home_url = (KINDS[kind].hosted and os.environ.get(f"{kind.upper()}_BASE_URL")) or None
    return EngineSpec(kind, model, base_url or home_url, dict(options or {}), key_env=key_env, home_url=home_url)


def check_installed(spec: EngineSpec) -> None:
    kind = KINDS[spec.kind]
    # Every engine's extra brings the voice detector, which comes with faster-whisper.
    require(kind.extra, *dict.fromkeys([*kind.imports, "faster_whisper", "soundfile", "soxr"]))


def build_engine(spec: EngineSpec) -> Engine:
    check_installed(spec)
    build: Callable[[EngineSpec], Engine] = resolve_name(f"{__package__}.{KINDS[spec.kind].home}")
    return build(spec)
