import json

import pytest

from misheard.errors import InputError
from misheard.formats import ReadOptions, load_systems, load_testset


@pytest.fixture
def write(tmp_path):
    """Write text or bytes as they are, a dict as JSON, and a list as JSON Lines."""

    def write(name, content):
        if isinstance(content, dict):
            content = json.dumps(content, indent=1)
        elif isinstance(content, list):
            content = "".join(json.dumps(row) + "\n" for row in content)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def heard():
    """The texts of a system by id, once matched to a test set."""

    def heard(testset, *sources, **options):
        reading = ReadOptions(**options)
        [system] = load_systems(load_testset(testset, reading), sources, reading)
        return {name: transcript.text for name, transcript in system.transcripts.items()}

    return heard


@pytest.fixture
def refusal():
    """The message with which a test set, or its transcripts, are refused."""

    def refusal(testset, *sources, **options):
        reading = ReadOptions(**options)
        with pytest.raises(InputError) as refused:  # noqa: PT012
            loaded = load_testset(testset, reading)
            if sources:
                load_systems(loaded, sources, reading)
        return str(refused.value)

    return refusal
