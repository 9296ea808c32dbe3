"""A real model on llama.cpp's server. It is far too small to judge well, so this proves only the plumbing."""

import json
from pathlib import Path

from tests.llama_server import llama_url  # noqa: F401


def test_a_real_model_is_asked_once_and_understood(llama_url, example, misheard_command):  # noqa: F811
    Path("calls.csv").write_text(
        "id,reference,hypothesis\n1,see you on Friday,See you on Friday.\n2,yes please,cheese\n"
    )
    command = ["judge", "calls.csv", "--judge", f"smol@{llama_url}", "--option", "max_tokens=100", "--json", "-"]
    first, again = misheard_command(*command), misheard_command(*command)
    assert "Sent 2 requests" in first.stderr
    assert "Sent 0 requests" in again.stderr
    assert again.stdout == first.stdout
    for recording in json.loads(first.stdout)["systems"][0]["recordings"]:
        assert recording["opinions"]["smol"]["usable"] in (True, False), recording
        assert len(recording["opinions"]["smol"]["reason"].split()) > 1
