"""`command:PROGRAM ARGUMENTS`: the user's own program, run without a shell for each clip.

It gets a WAV file's path in place of {audio}, or as its last argument, and the request as JSON on standard input.
It prints text or JSON.
"""

import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import msgspec

from misheard.engines.pipelines import reply_from, told
from misheard.engines.protocol import EngineError, EngineSpec, Reply, Request, hide_keys
from misheard.engines.setup import slug
from misheard.errors import InputError

AUDIO = "{audio}"
TRY_AGAIN = 75  # EX_TEMPFAIL
PATIENCE = 600  # seconds, and ten more for each second of audio


class Command:
    def __init__(self, spec: EngineSpec) -> None:
        words = split_command(spec.model)
        if shutil.which(words[0]) is None:
            raise InputError(f"Cannot run {words[0]}: there is no such program, or it is not executable.")
        self._words = words if any(AUDIO in word for word in words) else [*words, AUDIO]
        self._options = spec.options

    def transcribe(self, request: Request) -> Reply:
        settings = told(request) | self._options
        with tempfile.TemporaryDirectory(prefix="misheard-") as folder:
            audio = Path(folder, f"{slug(request.id)[:60] or 'audio'}.wav")
            audio.write_bytes(request.wav())
            done = subprocess.run(
                [word.replace(AUDIO, str(audio)) for word in self._words],
                input=msgspec.json.encode(settings).decode(),
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=PATIENCE + 10 * request.audio.seconds,
                check=False,
            )
        if done.returncode:
            reason = hide_keys(done.stderr).strip().rpartition("\n")[2][:300]
            raise EngineError(
                f"The command exited with {done.returncode}. {reason}", retry=done.returncode == TRY_AGAIN
            )
        return reply_from(_answer(done.stdout), settings)


def split_command(line: str) -> list[str]:
    try:
        words = shlex.split(line.replace("\\", "\\\\") if os.name == "nt" else line)
    except ValueError as error:
        raise InputError(f"Cannot split the engine's command into words: {error}.") from None
    if not words:
        raise InputError("Name the program to run, as in --engine 'command:./transcribe.sh {audio}'.")
    return words


def _answer(output: str) -> object:
    """Only an object or a list of them counts as JSON: "0047" and "[noise]" are transcripts."""
    if not output.lstrip("[ \t\r\n").startswith("{"):
        return " ".join(output.split())
    try:
        return msgspec.json.decode(output)
    except msgspec.DecodeError as error:
        raise EngineError(f"The command's output starts as JSON, but is not: {error}.") from None


def build(spec: EngineSpec) -> Command:
    return Command(spec)
