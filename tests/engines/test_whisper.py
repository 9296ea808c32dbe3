"""Real Whisper, the smallest there is."""

import ctranslate2
import pytest
from faster_whisper.tokenizer import Tokenizer

import misheard
from misheard.engines.kinds import build_engine, parse_engine
from misheard.engines.protocol import FormatHint, Request
from misheard.engines.whisper import models
from tests.engines.recordings import LOCKER, hiss, locker_code, rows_of, run, speech, write_testset

TINY = "openai/whisper-tiny"
ORDER = FormatHint("id", r"[A-Z]{1,6}\d{1,5}")


@pytest.fixture(scope="module")
def whisper():
    return build_engine(parse_engine(f"whisper:{TINY}"))


def test_from_audio_over_a_phone_line_to_a_verdict(tmp_path):
    slot = {"name": "pin", "type": "digits", "value": "4917"}
    text = "My account number is four nine one seven."
    testset = write_testset(tmp_path, {"c1": speech(0.4, text, 0.4)}, reference=text, slots=[slot])
    out = tmp_path / "tiny.jsonl"
    assert run("transcribe", testset, "--engine", f"whisper:{TINY}", "--line", "phone", "--out", out).exit_code == 0
    [row] = rows_of(out)
    assert " ".join(word["word"] for word in row["words"]) == row["text"]
    assert 1.5 < row["words"][-1]["end"] <= row["timings"]["audio"]
    assert row["alternatives"]
    assert row["text"] not in row["alternatives"]
    assert row["settings"]["sent"]["language"] == "en"
    [system] = misheard.score(testset, out).systems
    assert system.slots.correct == 1
    assert ("8 kHz" in system.conditions.sound, system.conditions.mode) == (True, "batch")


def test_a_model_is_converted_once_and_its_folder_can_be_named(monkeypatch):
    converted = models.find_model(TINY)
    monkeypatch.delattr(models, "_convert")
    assert models.find_model(TINY) == models.find_model(str(converted)) == converted


@pytest.fixture
def gpu_without_cuda(monkeypatch):
    """As CTranslate2 behaves there: the model loads, and the first computation fails."""
    real = ctranslate2.models.Whisper

    class Unusable:
        device, device_index, is_multilingual, n_mels = "cuda", (0,), True, 80

        def encode(self, *_, **__):
            raise RuntimeError("Library libcublas.so.12 is not found or cannot be loaded")

    def load(folder, device, **loading):
        return real(folder, device, **loading) if device == "cpu" else Unusable()

    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(ctranslate2.models, "Whisper", load)


def test_a_gpu_that_cannot_compute_gives_way_to_the_cpu_unless_it_was_named(gpu_without_cuda, tmp_path, caplog):
    command = ["transcribe", write_testset(tmp_path, {"c1": speech("Good morning.")}), "--engine", f"whisper:{TINY}"]
    named = run(*command, "--option", "device=cuda", "--out", tmp_path / "named.jsonl")
    assert (named.exit_code, "libcublas.so.12" in named.stderr) == (2, True)
    assert run(*command, "--out", tmp_path / "any.jsonl").exit_code == 0
    [row] = rows_of(tmp_path / "any.jsonl")
    assert ("morning" in row["text"], row["settings"]["sent"]["device"]) == (True, "cpu")
    assert caplog.text.count("runs on the CPU") == 1


def test_warming_up_leaves_no_window_behind(whisper):
    whisper._model.warm_up()
    assert whisper._model.take_first_window() is None


def test_raw_spells_numbers_out(whisper):
    text = whisper.transcribe(Request(speech("I would like twenty five tickets."), raw=True)).transcript.text
    assert "twenty" in text.lower()


def test_a_format_keeps_the_groups_of_a_code_apart(whisper):
    transcript = whisper.transcribe(Request(locker_code(0.4), formats=(FormatHint("code"),))).transcript
    assert misheard.read(transcript.words, "code").value == LOCKER["value"]


def test_a_format_makes_letters_of_words(whisper):
    reply = whisper.transcribe(Request(speech(0.3, "N, H, O, T, two eight three.", 0.3), formats=(ORDER,)))
    assert misheard.read(reply.transcript.text, "id").value == "NHOT283"
    assert reply.raw["formats"]["candidates"]


@pytest.mark.parametrize("said", ["Sorry, I do not have it with me.", None])
def test_a_format_invents_no_value(whisper, said):
    reply = whisper.transcribe(Request(speech(said) if said else hiss(), formats=(ORDER,)))
    assert reply.raw["formats"]["outcome"].startswith("kept")
    assert reply.transcript.text == reply.raw["text"]


def test_a_full_list_of_key_terms_leaves_room_for_the_transcript(whisper):
    model = whisper._model
    tokenizer = Tokenizer(model.hf_tokenizer, True, "transcribe", "en")
    earlier = list(range(1000, 1400))
    longest = len(model.get_prompt(tokenizer, earlier))
    for count in (1, 60, 111):
        terms = ", ".join(["apple"] * count)
        prompt = model.get_prompt(tokenizer, earlier, hotwords=terms)
        assert len(prompt) == longest
        assert tokenizer.decode(prompt).count("apple") == count
        assert earlier[-1] in prompt


def test_sampling_gives_the_same_transcript_whatever_came_before():
    options = {"temperature": 1.0, "best_of": 1, "max_new_tokens": 12, "no_speech_threshold": None}
    engine = build_engine(parse_engine(f"whisper:{TINY}", options=options | {"word_timestamps": False}))
    first, second = (engine.transcribe(Request(hiss())).raw for _ in range(2))
    assert first["text"]
    assert first == second


def test_what_whisper_cannot_do_is_refused(whisper, tmp_path):
    with pytest.raises(misheard.InputError, match="tokens of key terms"):
        whisper.transcribe(Request(hiss(), keyterms=tuple(f"term{number}" for number in range(200))))
    with pytest.raises(misheard.InputError, match="language zu"):
        whisper.transcribe(Request(hiss(), locale="zu-ZA"))
    with pytest.raises(misheard.InputError, match="no option named beams"):
        build_engine(parse_engine(f"whisper:{TINY}", options={"beams": 1}))
    with pytest.raises(misheard.InputError, match="is no Whisper model"):
        models.find_model(str(tmp_path))
