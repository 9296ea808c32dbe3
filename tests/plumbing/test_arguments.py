"""Whatever is passed to a public function, it answers or raises `InputError`."""

import inspect
import pickle
from contextlib import suppress
from datetime import date, datetime

import numpy as np
import pandas as pd
import pytest

import misheard
from misheard.language.tables import Language
from misheard.testing import assert_gate
from tests.chat_server import chat_server  # noqa: F401

ROWS = [{"id": "1", "reference": "it is 4471", "hypothesis": "it is 4417", "audio": "1.wav"}]
ODD = [None, 7, -1, 1.5, float("nan"), True, "", "a\0b", b"4471", [None], [7], [[]], {"a"}, {"a": None}, {7: 7}]
FUNCTIONS = [name for name in misheard.__all__ if name.islower()]


@pytest.fixture
def sound(tmp_path, monkeypatch, chat_server):  # noqa: F811
    """Arguments that each function takes."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_text("hello")
    card = misheard.score(ROWS, {"a": ROWS, "b": ROWS})
    misheard.record(card, "history.jsonl")
    return {
        "advise": {"card": card, "system": "a"},
        "align_words": {"reference": "a b", "hypothesis": "a c"},
        "audit": {"logs": [{"transcript": "Agent: Your code?\nCaller: 4471."}]},
        "check": {"expected": "4471", "type": "digits", "hypothesis": "4471"},
        "compare": {"card": card},
        "find_slots": {"reference": "it is 4471"},
        "gate": {"card": card, "max_wer": 0.5},
        "judge": {"card": card, "judges": f"any@{chat_server.url}"},
        "load_transcript": {"path": "a.txt"},
        "read": {"speech": "4471", "type": "digits"},
        "readback": {"value": "4471", "type": "digits"},
        "record": {"card": card, "history": "history.jsonl"},
        "register_language": {"code": "sv", "language": Language()},
        "register_type": {"name": "size", "read": str},
        "rehearse": {"testset": [{"id": "1", "code:digits": "4471"}], "agent": lambda: lambda messages: []},
        "score": {"testset": ROWS},
        "synthesize": {"out": "made", "count": 1, "audio": False},
        "transcribe": {"testset": ROWS, "engine": lambda request: "hello"},
        "trend": {"history": "history.jsonl"},
        "wer": {"reference": "a b", "hypothesis": "a c"},
    }


@pytest.mark.parametrize("name", FUNCTIONS)
def test_no_argument_raises_another_error(sound, name):
    function = getattr(misheard, name)
    # A text would be taken for a server's address, and `audio=True` fetches a voice.
    left_out = {"rules", "scheduler", "base_url", "audio"}
    parameters = {*inspect.signature(function).parameters, *sound[name]} - left_out
    crashes = []
    for parameter in sorted(parameters):
        for odd in (*ODD, object()):
            try:
                with suppress(misheard.InputError):
                    function(**sound[name] | {parameter: odd})
            except Exception as error:
                crashes.append(f"{parameter}={odd!r}: {error!r}")
    assert crashes == []


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: misheard.check(None, "name", "none"), "check: `expected` should be str \\| Number .*, not None"),
        (lambda: misheard.check(float("nan"), "name", "nan"), "`expected` .* not nan"),
        (lambda: misheard.check("Ann", "name", "none", also=[None]), r"Sequence\[str\], not list of NoneType"),
        (lambda: assert_gate(ROWS, ROWS, locale=None), "assert_gate: `locale`"),
        (lambda: misheard.readback(None, "name"), "`value`"),
        (lambda: misheard.find_slots(None), "find_slots: `reference` should be str, not None"),
        (lambda: misheard.score(ROWS, details="no"), "`details` should be bool, not str"),
    ],
)
def test_the_message_names_the_argument(call, message):
    with pytest.raises(misheard.InputError, match=message):
        call()


def test_what_serves_as_well_is_taken():
    assert misheard.check(4471, "digits", "4417", also={"4417"})
    assert misheard.wer(pd.Series(["a b"]), iter(["a c"])) == 0.5
    assert misheard.score(pd.DataFrame(ROWS), jobs=np.int64(1), details=np.False_).systems[0].wer.pooled > 0


def test_a_function_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(misheard.wer)) is misheard.wer


@pytest.mark.parametrize(
    "when", [{"now": date(2027, 1, 4)}, {"now": datetime(2027, 1, 4, 9)}, {"called_at": "2027-01-04"}]
)
def test_the_day_of_the_call_is_taken_in_any_form(when):
    assert misheard.check("2027-01-05", "date", "tomorrow", **when)
    assert not misheard.check("2027-01-06", "date", "tomorrow", **when)
