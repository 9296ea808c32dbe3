"""Real wav2vec2. It needs the `transformers` extra, which brings torch, so it runs only where that is installed."""

import pytest

import misheard
from tests.engines.recordings import speech, write_testset

pytest.importorskip("transformers")
ENGINE = "transformers:facebook/wav2vec2-base-960h"


def test_words_come_with_their_times(tmp_path):
    [row] = misheard.transcribe(write_testset(tmp_path, {"c1": speech(1.0, "twenty five tickets")}), ENGINE)
    assert row["text"] == "TWENTY FIVE TICKETS"
    assert row["words"][0]["start"] == pytest.approx(1.0, abs=0.25)


def test_key_terms_are_refused(tmp_path):
    with pytest.raises(misheard.InputError, match="cannot honour --keyterms"):
        misheard.transcribe(write_testset(tmp_path, 1), ENGINE, keyterms=["Aqib"])
