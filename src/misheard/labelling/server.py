"""The labelling page's server. It answers only on loopback, and only to its own page.

A request names a row, never a file. Audio is decoded before it is sent, so a row cannot be made to serve other files.
"""

import logging
import socket
import zlib
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

import msgspec
from flask import Flask, Response, request
from msgspec import Struct
from msgspec.structs import replace
from werkzeug.serving import BaseWSGIServer, make_server

from misheard.audio.files import encode
from misheard.audio.recordings import count_channels, read_recording
from misheard.errors import InputError
from misheard.formats.rows import audio_of
from misheard.formats.table import as_channel, as_seconds
from misheard.labelling.access import HOST, Access
from misheard.labelling.checking import check, refusal
from misheard.labelling.drafts import draft_from
from misheard.labelling.labels import Labels
from misheard.labelling.places import Places
from misheard.labelling.review import Review
from misheard.labelling.sheet import ConflictError, Entry, Sheet
from misheard.records import Recording
from misheard.values.registry import type_names
from misheard.word_errors.normalizers import Span

Body = TypeVar("Body")
Json = dict[str, Any]


class CheckRequest(Struct, frozen=True):
    id: str
    labels: Labels


class SaveRequest(CheckRequest, frozen=True):
    base: Labels  # what the file held when the page last saw it
    confirmed: bool = False
    despite: str = ""  # the flag that the person saw
    tab: str = ""
    number: int = 0  # counts the tab's requests, so that one which the tab gave up on cannot land late


class RefusedError(InputError):
    """`score` would refuse these labels, so they must not reach the file."""


class Desk:
    """What the page can ask for. `channel` is for the rows that name none."""

    def __init__(self, sheet: Sheet, review: Review, channel: int | None = None) -> None:
        self.sheet, self._review, self._channel = sheet, review, channel
        self._latest: dict[str, int] = {}

    def rows(self) -> Json:
        """Everything that editing needs, so that no key has to wait for the server."""
        queue, entries = self._review.queue(self.sheet), self.sheet.entries()
        rows = [self._row(key, entries[key].labels, why) for key, why in queue.items() if key in entries]
        return {"name": self.sheet.path.name, "types": type_names(), "channel": self._channel, "rows": rows}

    def check(self, asked: CheckRequest) -> Json:
        entry = self.sheet.entry(asked.id)
        edited = entry.having(asked.labels)
        checked = check(edited, self.sheet.entries().values(), self._review.locale)
        transcripts = list(self._review.transcripts(asked.id).values())
        locale = checked.recording.locale or self._review.locale
        places = Places(edited.labels.reference or "", checked.recording, transcripts, locale)

        def placed(span: Span | None) -> Json:
            return {"span": places.in_text(span), "sound": span and places.sound(span)}

        return {
            "file": entry.labels,
            "channels": self._count_channels(entry),
            "slots": [msgspec.structs.asdict(slot) | placed(slot.span) for slot in checked.slots],
            "proposals": [{"slot": slot} | placed(span) for slot, span in checked.proposals],
            "agent": places.agents_lines(),
            "transcripts": places.pieces(),
        }

    def save(self, asked: SaveRequest) -> Json:
        if asked.number < self._latest.get(asked.tab, 0):
            raise InputError("A later edit has overtaken this one.")
        self._latest[asked.tab] = asked.number
        entry, labels = self.sheet.entry(asked.id), asked.labels
        if labels.channel is None and self._channel is not None and self._count_channels(entry) > 1:
            labels = replace(labels, channel=self._channel)  # it is the one that the person heard
        edited = entry.having(labels)
        is_current = entry.labels == asked.base  # otherwise saving shows the conflict, which comes first
        if is_current and (fault := refusal(edited, self.sheet.entries().values(), self._review.locale)):
            raise RefusedError(fault)
        if asked.confirmed and not self._review.can_confirm(asked.id, edited, asked.despite, self.sheet.edits):
            labels = replace(labels, draft=True)
        saved = self.sheet.save(asked.id, asked.base, labels, confirmed=asked.confirmed, despite=asked.despite)
        return {"file": saved, "why": self._review.queue(self.sheet, [asked.id])[asked.id]}

    def audio(self, row_id: str, channel: str) -> Response:
        entry = self.sheet.entry(row_id)
        if not (path := self._audio_path(entry)):
            raise InputError("This row has no audio.")
        start, end = (as_seconds(entry.row.get(field)) for field in ("start", "end"))
        sound = read_recording(Recording(row_id, channel=as_channel(channel), start=start, end=end), path)
        return Response(encode(sound.audio), mimetype="audio/wav", headers={"X-Start": str(sound.start)})

    def _row(self, key: str, labels: Labels, why: str) -> Json:
        transcripts = [
            {"system": name, "text": one.text}
            | ({} if (draft := draft_from(one, labels.reference)) == one.text else {"draft": draft})
            for name, one in self._review.transcripts(key).items()
        ]
        undone = self.sheet.edits.undone(key, labels)
        return {"id": key, "file": labels, "why": why, "undone": undone, "transcripts": transcripts}

    def _audio_path(self, entry: Entry) -> Path | None:
        return self.sheet.path.parent / name if (name := audio_of(entry.row.get("audio"))) else None

    def _count_channels(self, entry: Entry) -> int:
        return count_channels(path) if (path := self._audio_path(entry)) else 0


def listen(desk: Desk, access: Access, port: int | None) -> BaseWSGIServer:
    """A server ready to `serve_forever`. By default a file keeps its port, so that an open tab survives a restart."""
    port = 20000 + zlib.crc32(bytes(desk.sheet.path.resolve())) % 10000 if port is None else port
    try:
        listener = socket.create_server((HOST, port))
    except OSError:
        raise InputError(
            f"Cannot listen on port {port}. If this set is open already, use the address that was printed then. "
            "Otherwise choose another port with --port."
        ) from None
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with listener:
        return make_server(HOST, port, create_app(desk, access), threaded=True, fd=listener.fileno())


def create_app(desk: Desk, access: Access) -> Flask:
    app = Flask(__name__, static_folder="page", static_url_path="")
    access.guard(app)
    scoring = Lock()  # its caches are for one thread

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/rows")
    def rows() -> Response:
        with scoring:
            return _json(desk.rows())

    @app.post("/api/check")
    def check_row() -> Response:
        asked = _body(CheckRequest)
        with scoring:
            return _json(desk.check(asked))

    @app.post("/api/save")
    def save_row() -> Response:
        asked = _body(SaveRequest)
        with scoring:
            return _json(desk.save(asked))

    @app.get("/api/audio")
    def audio() -> Response:
        return desk.audio(request.args["id"], request.args.get("channel", "mix"))

    @app.errorhandler(InputError)
    def explain(error: InputError) -> Response:
        return _json({"error": str(error)}, 422 if isinstance(error, RefusedError) else 400)

    @app.errorhandler(ConflictError)
    def show_theirs(conflict: ConflictError) -> Response:
        return _json({"error": "Another tab or program changed this row.", "theirs": conflict.theirs}, 409)

    return app


def _body(kind: type[Body]) -> Body:
    try:
        return msgspec.convert(request.get_json(), kind)
    except msgspec.ValidationError as error:
        raise InputError(str(error)) from None


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")
