"""What comes back when all goes well."""

import io
import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import soundfile

from misheard.audio.files import Audio
from misheard.engines.feed import Feed
from misheard.engines.hosted import exchange
from misheard.engines.protocol import Request

from . import vendors
from .calls import EVERY_WAY, FILES, PAUSE, RATE, SILENCE, STREAMS, TONE, TWO_PHRASES, InstantFeed, attempt, engine_for
from .standin import KEY

WORDS = [("twelve", 0.0, 0.05), ("thirty", 0.05, 0.1), ("eight", 0.3, 0.35)]


@pytest.mark.parametrize(("name", "mode"), EVERY_WAY)
def test_words_come_with_their_times_in_seconds(server, name, mode):
    reply = attempt(name, mode)
    assert reply.transcript.text == "twelve thirty eight"
    assert [word.word for word in reply.transcript.words] == ["twelve", "thirty", "eight"]
    assert [word.start for word in reply.transcript.words] == pytest.approx([0.0, 0.05, 0.3], abs=0.02)
    assert all(seen.authorization.endswith(KEY) for seen in server.seen)
    assert "twelve" in json.dumps(reply.raw)
    assert KEY not in json.dumps([reply.raw, reply.settings])


@pytest.mark.parametrize("name", [*FILES, "openai:gpt-transcribe"])
def test_a_silent_file_is_an_empty_transcript_and_no_failure(name):
    assert attempt(name, audio=SILENCE).transcript.text == ""


@pytest.mark.parametrize("name", STREAMS)
def test_a_silent_stream_is_an_empty_transcript_with_no_time_to_it(name):
    feed = InstantFeed(SILENCE)
    assert engine_for(name).stream(Request(SILENCE), feed).transcript.text == ""
    assert feed.final_at is None


@pytest.mark.parametrize(("name", "mode"), EVERY_WAY)
def test_the_audio_arrives_unchanged_at_the_rate_of_the_line(server, name, mode):
    attempt(name, mode)
    sent = server.seen[0]
    if mode == "stream":
        samples, rate = np.frombuffer(sent.audio, "<i2") / 32768, int(sent.settings["sample_rate"])
    else:
        samples, rate = soundfile.read(io.BytesIO(sent.audio))
    assert rate == RATE
    np.testing.assert_allclose(samples, TWO_PHRASES.samples, atol=1e-4)


@pytest.mark.parametrize(
    ("name", "sent"),
    [
        ("openai:whisper-1", vendors.openai_file(WORDS, "verbose_json")),
        ("deepgram", vendors.deepgram_file(WORDS)),
        ("assemblyai", vendors.assemblyai_job("0", "completed", WORDS)),
    ],
)
def test_the_raw_reply_is_what_the_vendor_sent(name, sent):
    assert attempt(name).raw == sent


@pytest.mark.parametrize(
    "name", ["deepgram", "assemblyai", "assemblyai:universal-streaming-english", "livekit:deepgram"]
)
@pytest.mark.parametrize(("endpointing", "turns"), [(100, ["twelve thirty", "eight"]), (400, None)])
def test_a_pause_longer_than_the_endpointing_ends_a_turn(name, endpointing, turns):
    transcript = attempt(name, "stream", endpointing=endpointing).transcript
    assert (transcript.text, transcript.turns) == ("twelve thirty eight", turns)


def test_flux_ends_a_turn_at_its_timeout():
    audio = Audio(np.concatenate([TONE, PAUSE, PAUSE, PAUSE] * 2), RATE)
    transcript = attempt("deepgram:flux-general-en", "stream", audio, endpointing=500).transcript
    assert transcript.turns == ["twelve thirty", "eight"]


@pytest.mark.parametrize("name", STREAMS)
def test_the_final_transcript_is_timed_no_sooner_than_the_turn_ends(name):
    audio = Audio(np.concatenate([TONE, PAUSE, PAUSE, PAUSE]), RATE)
    feed = Feed(audio)
    engine_for(name).stream(Request(audio, endpointing=500), feed)
    assert feed.final_at >= 0.1 + 0.5


@pytest.mark.parametrize("name", FILES)
def test_one_engine_serves_several_threads_without_mixing_them_up(name):
    engine = engine_for(name)
    audios = [TWO_PHRASES, SILENCE, Audio(TONE, RATE)] * 2
    with ThreadPoolExecutor(6) as pool:
        texts = list(pool.map(lambda audio: engine.transcribe(Request(audio)).transcript.text, audios))
    assert texts == ["twelve thirty eight", "", "twelve thirty"] * 2


def test_a_livekit_stream_that_never_closes_ends_when_it_falls_quiet(server):
    server.ends_streams = False
    assert attempt("livekit:deepgram", "stream", endpointing=400).transcript.text == "twelve thirty eight"


@pytest.mark.parametrize("name", ["deepgram:flux-general-en", "livekit:deepgram.STTv2"])
def test_the_line_stays_open_until_a_slow_turn_ends(server, monkeypatch, name):
    monkeypatch.setenv("LIVEKIT_BASE_URL", f"{server.url}/v2/listen")
    audio = Audio(np.concatenate([TONE, PAUSE, PAUSE, PAUSE]), RATE)
    feed = Feed(audio)
    assert engine_for(name).stream(Request(audio, endpointing=1000), feed).transcript.text == "twelve thirty"
    assert feed.final_at >= 0.1 + 1.0


def test_flux_is_told_to_end_a_turn_that_it_would_keep_open(monkeypatch):
    monkeypatch.setattr(exchange, "LINGERING_SECONDS", 0.1)
    reply = engine_for("deepgram:flux-general-en").stream(Request(TWO_PHRASES, endpointing=60_000), Feed(TWO_PHRASES))
    assert reply.transcript.text == "twelve thirty eight"
