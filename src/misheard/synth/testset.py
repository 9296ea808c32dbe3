"""Write a synthetic test set into a folder: testset.jsonl, and audio/ beside it."""

from collections.abc import Callable, Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from random import Random
from shutil import rmtree
from tempfile import TemporaryDirectory
from typing import Any

from misheard._plumbing.extras import require
from misheard._plumbing.inputs import read_bytes
from misheard._plumbing.writing import clear_parts, is_read_only, write_whole
from misheard.errors import InputError, opening
from misheard.formats.jsonl import encode_lines
from misheard.synth.difficulties import BREATH_MS, Delivery
from misheard.synth.fictional_values import INVENTORS
from misheard.synth.requested_slots import parse_slot
from misheard.synth.scripts import Script, write_scripts

LOCALES = ("en-US", "en-GB")
VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
MOST_ROWS = 100_000
IN_NOISE = {"street": "Say it beside traffic.", "movement": "Say it while walking and shifting the phone."}


def synthesize(
    out: str | PathLike[str],
    count: int = 100,
    seed: int = 0,
    *,
    slots: Sequence[str] = (),
    difficulties: Sequence[str] = (),
    voices: Sequence[str] = VOICES,
    locale: str = "en-US",
    audio: bool = True,
    force: bool = False,
    advance: Callable[[], None] = lambda: None,
) -> Path:
    """Return the path of the test set. Without `audio`, its rows are scripts for people to record."""
    if not 1 <= count <= MOST_ROWS:
        raise InputError(f"A count of {count} is out of range. Give one from 1 to {MOST_ROWS:,}.")
    if locale not in LOCALES:
        raise InputError(f"There are no scripts for {locale!r}. Choose from {', '.join(LOCALES)}.")
    if audio:
        require("synth", "onnxruntime", "huggingface_hub", "gruut_lang_en", "pycrfsuite", "soundfile", "soxr")
    requested = [parse_slot(slot, locale) for slot in slots or INVENTORS]
    scripts = list(islice(write_scripts(requested, difficulties, seed), count))
    speakers = _cast(scripts, list(voices) or VOICES, seed)
    rows = [_row(f"s{seed}-{at + 1:04}", scripts[at], speakers[at] if audio else None, locale) for at in range(count)]
    path, data = Path(out, "testset.jsonl"), b"".join(encode_lines(rows))
    if not force:
        _check_free(path, data, rows)
    clear_parts(path.parent)
    if audio:
        _write_audio(path.parent, rows, scripts, speakers, seed, advance)
    write_whole(path, data)
    return path


def _cast(scripts: Sequence[Script], voices: Sequence[str], seed: int) -> list[str]:
    """The voices take turns within each difficulty, so that a hard voice is not mistaken for a hard difficulty."""
    random = Random(seed)
    waiting: dict[str, list[str]] = {}
    speakers = []
    for script in scripts:
        waiting[script.difficulty] = waiting.get(script.difficulty) or random.sample(voices, len(voices))
        speakers.append(waiting[script.difficulty].pop())
    return speakers


def _row(row_id: str, script: Script, voice: str | None, locale: str) -> dict[str, Any]:
    row: dict[str, Any] = {
        "id": row_id,
        "audio": f"audio/{row_id}.wav",
        "locale": locale,
        "reference": script.reference,
        "slots": [script.slot],
        "difficulty": script.difficulty,
    }
    if voice is None:
        return row | {"direction": _direction(script.delivery)}
    pause = {"pause_ms": script.delivery.pause_ms} if script.delivery.pause_ms else {}
    return row | pause | {"voice": Path(voice).name.removesuffix(".onnx"), "synthetic": True}


def _direction(delivery: Delivery) -> str:
    """What a person must do, besides reading the reference aloud."""
    if delivery.pause_ms >= BREATH_MS:
        return f"Pause for {delivery.pause_ms / 1000:g} s at each bar: {' | '.join(delivery.fragments)}"
    if delivery.noise:
        return IN_NOISE[delivery.noise]
    return "Say it as fast as you can." if delivery.speed > 1 else "Say it as you would on a call."


def _check_free(path: Path, data: bytes, rows: Sequence[dict[str, Any]]) -> None:
    """The same command may run again, but labels that were edited and recordings that people made must survive."""
    recorded = [file for row in rows if (file := path.parent / row["audio"]).exists()]
    if locked := next(filter(is_read_only, [path, *recorded] if path.exists() else recorded), None):
        raise InputError(f"{locked} is read-only. Choose another --out, or pass --force.")
    if path.exists() and (held := read_bytes(path)):
        taken = path if held != data else None
    else:
        taken = next((file for file in recorded if file.stat().st_size), None)
    if taken:
        raise InputError(f"{taken} exists, and is not from this command. Choose another --out, or pass --force.")


def _write_audio(
    folder: Path,
    rows: Sequence[dict[str, Any]],
    scripts: Sequence[Script],
    speakers: Sequence[str],
    seed: int,
    advance: Callable[[], None],
) -> None:
    """The files take their places only once all are made, so an interrupted run leaves the folder as it was."""
    from misheard.audio.files import write_audio
    from misheard.synth.script_audio import record
    from misheard.synth.voices import Voice

    voices = {name: Voice(name) for name in dict.fromkeys(speakers)}
    with opening(folder, "write"):
        (folder / "audio").mkdir(parents=True, exist_ok=True)
        for abandoned in folder.glob("audio/.synth-*"):  # by a run that was killed
            rmtree(abandoned, ignore_errors=True)
        with TemporaryDirectory(prefix=".synth-", dir=folder / "audio") as scratch:
            for row, script, speaker in zip(rows, scripts, speakers, strict=True):
                write_audio(Path(scratch, f"{row['id']}.wav"), record(script.delivery, voices[speaker], seed))
                advance()
            for row in rows:
                Path(scratch, f"{row['id']}.wav").replace(folder / row["audio"])
