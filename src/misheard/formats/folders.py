"""A folder with a file a recording, each named by its id.

Audio, hidden files, subfolders and misheard's own results are passed over.
"""

import os
from collections.abc import Callable, Container
from pathlib import Path

from misheard._plumbing.inputs import warning_once
from misheard._plumbing.output_kinds import is_finding
from misheard.errors import InputError, opening
from misheard.formats.faults import Faults, quote
from misheard.formats.jsonl import JSON_SUFFIXES
from misheard.formats.options import ReadOptions
from misheard.formats.recordings import read_recordings
from misheard.formats.segments import Transcribed, as_reference
from misheard.formats.table import Table
from misheard.formats.transcripts import join_transcripts, read_transcripts
from misheard.records import Recording, Transcript

# Richest first: Whisper writes one transcript in several of them.
SUFFIXES = (*JSON_SUFFIXES, ".ctm", ".nlp", ".stm", ".trn", ".vtt", ".srt", ".txt", ".lab")
AUDIO_SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".opus", ".m4a", ".webm", ".mp4")


def without_audio_suffix(name: str) -> str:
    """whisper.cpp and Azure name the transcript of c7.wav c7.wav.json."""
    return name.rpartition(".")[0] if name.lower().endswith(AUDIO_SUFFIXES) else name


def read_folder(
    folder: Path,
    read_file: Callable[[Path], Table | Transcribed],
    options: ReadOptions,
    known_ids: Container[str],
    *,
    references: bool,
) -> Transcribed:
    """An id within a file is often the vendor's own, so it counts only if the test set knows it."""
    with opening(folder):
        paths = [folder / name for name in sorted(_file_names(folder))]
        readable = [path for path in paths if path.suffix.lower() in SUFFIXES and not is_finding(path)]
    files = sorted(readable, key=lambda path: SUFFIXES.index(path.suffix.lower()))
    if not files:
        raise InputError(f"{folder} has no files that end in {', '.join(SUFFIXES)}.")
    found: dict[str, tuple[Path, Transcript, Recording]] = {}
    with warning_once(), Faults(str(folder)) as faults:
        for path in files:
            try:
                entries = _entries(read_file(path), options, references)
                for transcript, recording in entries:
                    stem = without_audio_suffix(path.stem)
                    if len(entries) == 1 and (stem in known_ids or transcript.id not in known_ids):
                        transcript.id = recording.id = stem
                    first, kept, _ = found.setdefault(transcript.id, (path, transcript, recording))
                    if kept.text.split() != transcript.text.split():
                        raise InputError(f"{path}: the id {quote(kept.id)} is also in {first.name}, with other words.")
            except InputError as error:
                faults.add_placed(error)
    audio = {path.stem: path.name for path in paths if path.suffix.lower() in AUDIO_SUFFIXES}
    ordered = [found[name] for name in sorted(found)]
    for *_, recording in ordered:
        recording.audio = audio.get(recording.id)
    return Transcribed(
        [transcript for _, transcript, _ in ordered], recordings=[recording for *_, recording in ordered]
    )


def _file_names(folder: Path) -> list[str]:
    with os.scandir(folder) as entries:
        return [entry.name for entry in entries if not entry.name.startswith(".") and entry.is_file()]


def _entries(
    content: Table | Transcribed, options: ReadOptions, references: bool
) -> list[tuple[Transcript, Recording]]:
    if references:
        stated = read_recordings(content, options)[0] if isinstance(content, Table) else content.recordings
        if stated:
            return [(Transcript(one.id, one.reference or ""), one) for one in stated]
    transcripts, named = read_transcripts(content, options)
    if not named and isinstance(content, Table):  # one text, or the messages of a session that has only texts
        transcripts = [join_transcripts(transcripts)]
    return [(one, as_reference(one, options)) for one in transcripts]
