"""The real command, and its page in real browsers."""

import json
import os
import signal
import sys
from urllib.parse import urlsplit

import numpy as np
import pytest

from misheard.audio.files import Audio, write_audio
from tests.browser import Tab, browser, firefox  # noqa: F401
from tests.labelling.serving import serve


@pytest.fixture(autouse=True)
def own_key(tmp_path_factory, monkeypatch):
    """The key behind the tokens is kept in the user's home."""
    home = tmp_path_factory.mktemp("home")
    for name in ("XDG_CONFIG_HOME", "APPDATA", *["HOME"] * (sys.platform == "darwin")):
        monkeypatch.setenv(name, str(home))
    return home


class Calls:
    """A folder of three recordings, and the server on it."""

    def __init__(self, folder):
        self.folder, self.path = folder, folder / "testset.jsonl"
        self._server = self._arguments = self.address = None
        for name in "abc":
            write_audio(folder / f"{name}.wav", Audio(np.sin(np.arange(64000, dtype=np.float32) / 5) / 2, 8000))

    def write(self, rows, name="testset"):
        (self.folder / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        return self.folder / f"{name}.jsonl"

    def systems(self, **systems):
        """Each system's transcripts by id, as texts or as rows."""
        as_row = lambda key, one: {"id": key} | (one if isinstance(one, dict) else {"text": one})  # noqa: E731
        return [self.write([as_row(*item) for item in texts.items()], name) for name, texts in systems.items()]

    def start(self, *arguments):
        self.kill()
        self._arguments = *(arguments or [self.folder]), "--no-browser"
        self._server, self.address = serve(*self._arguments, "--port=0")
        return self.address

    def restart(self):
        self.kill()
        self._server, address = serve(*self._arguments, f"--port={urlsplit(self.address).port}")
        return address

    def hang(self):
        os.kill(self._server.pid, signal.SIGSTOP)

    def wake(self):
        os.kill(self._server.pid, signal.SIGCONT)

    def kill(self):
        if self._server:
            self._server.kill()
            self._server.join()
        self._server = None

    def rows(self, name="testset"):
        lines = (self.folder / f"{name}.jsonl").read_text().splitlines()
        return {row["id"]: row for row in map(json.loads, lines)}


class LabellingTab(Tab):
    def __init__(self, page, address):
        super().__init__(page, address)
        self.wait_for_row()

    def wait_for_row(self):
        self.until("document.activeElement.id", "reference")

    def reload(self):
        self.page.reload()
        self.wait_for_row()

    def is_saved(self):
        self.has("#saved", "Saved")

    def audio(self, field):
        return f"document.querySelector('audio').{field}"


@pytest.fixture
def calls(tmp_path):
    (tmp_path / "calls").mkdir()
    labelling = Calls(tmp_path / "calls")
    yield labelling
    labelling.kill()


@pytest.fixture
def visit(request):
    """Opens an address in a new tab of Chromium or, as a parameter, Firefox. An uncaught error fails the test."""
    pages, is_firefox = [], getattr(request, "param", None) == "firefox"
    if is_firefox:
        context = request.getfixturevalue("firefox")
        errors = context.errors = []
    else:
        context, errors = request.getfixturevalue("browser").new_context(viewport={"width": 1200, "height": 900}), []
        context.on("weberror", lambda event: errors.append(event.error))
        context.on("dialog", lambda dialog: dialog.accept())

    def open_tab(address):
        pages.append(context.new_page())
        return LabellingTab(pages[-1], address)

    yield open_tab
    for opened in pages if is_firefox else [context]:
        opened.close()
    assert not errors


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_browsers"):
        metafunc.parametrize("visit", ["chromium", "firefox"], indirect=True)
