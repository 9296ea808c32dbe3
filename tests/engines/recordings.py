"""Recordings for tests: synthesized speech where the words matter, and noise where they do not."""

import json
from functools import cache

import numpy as np
from click.testing import CliRunner

from misheard.audio.files import Audio, resample, write_audio
from misheard.cli import main
from misheard.synth.voices import Voice

RATE = 16000
LOCKER = {"name": "locker", "type": "code", "value": "12-30-8"}


@cache
def _voice():
    return Voice("en_US-john-medium")


@cache
def _said(text):
    return resample(_voice().say(text), RATE).samples


def speech(*parts):
    """Phrases, and seconds of silence."""
    pieces = [_said(part) if isinstance(part, str) else np.zeros(round(part * RATE), np.float32) for part in parts]
    return Audio(np.concatenate(pieces), RATE)


def locker_code(pause):
    return speech(0.3, "My locker code is twelve, thirty,", pause, "eight.", 0.3)


def hiss(seed=0):
    return Audio(np.random.default_rng(seed).normal(0, 0.05, RATE // 4).astype(np.float32), RATE)


def write_testset(folder, sounds, **fields):
    """`sounds` is by id, or a count of recordings of noise. Every row gets `fields`."""
    if isinstance(sounds, int):
        sounds = {f"r{number}": hiss(number) for number in range(sounds)}
    for name, audio in sounds.items():
        write_audio(folder / f"{name}.wav", audio)
    path = folder / "calls.jsonl"
    path.write_text("".join(json.dumps({"id": name, "audio": f"{name}.wav", **fields}) + "\n" for name in sounds))
    return path


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def rows_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]
