import os

import pytest

from misheard.engines.hosted import livekit

from .standin import KEY, StandIn

ROUTES = {"OPENAI": "/v1", "DEEPGRAM": "", "ASSEMBLYAI": "", "LIVEKIT": "/v1/listen"}


@pytest.fixture(autouse=True)
def server(monkeypatch):
    """Every engine of every test points at the stand-in, and never sees a developer's own keys or proxy."""
    for variable in list(os.environ):
        if variable.startswith(tuple(ROUTES)) or variable.upper().endswith("_PROXY"):
            monkeypatch.delenv(variable)
    monkeypatch.setenv("NO_PROXY", "*")
    monkeypatch.setattr(livekit, "QUIET_SECONDS", 0.5)
    with StandIn() as standin:
        for kind, route in ROUTES.items():
            monkeypatch.setenv(f"{kind}_BASE_URL", standin.url + route)
            monkeypatch.setenv(f"{kind}_API_KEY", KEY)
        yield standin
