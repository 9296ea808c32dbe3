"""Notice that the user's own model, script or function has changed, so that its old transcripts are not reused."""

import os
import shutil
from pathlib import Path
from typing import Any

from misheard.engines.command import split_command
from misheard.engines.function import source_of
from misheard.engines.protocol import KINDS, EngineSpec
from misheard.engines.setup import VERSION


def version_of(spec: EngineSpec) -> list[Any]:
    """Everything about an engine that can change its transcripts, as far as can be seen from here."""
    if spec.function is not None:
        return [os.urandom(16).hex()]  # what it closes over cannot be seen
    files = [file for path in _named_paths(spec) for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
    stamps = [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.is_file()]
    # Whisper's decoding is partly ours. A vendor's reply is not worth paying for again after an upgrade.
    return [spec.kind, spec.model, spec.base_url, spec.options, stamps, VERSION if spec.kind == "whisper" else None]


def _named_paths(spec: EngineSpec) -> list[Path]:
    if KINDS[spec.kind].hosted or not spec.model:
        return []
    if spec.kind == "python":
        return [source_of(spec.model)]
    if spec.kind == "command":
        program, *arguments = split_command(spec.model)
        # A file or folder that the command writes to would change with every run.
        scripts = [word for word in arguments if Path(word).suffix in (".py", ".js", ".mjs", ".ts", ".sh", ".rb")]
        return [Path(shutil.which(program) or program), *map(Path, scripts)]
    return [Path(spec.model).expanduser()]
