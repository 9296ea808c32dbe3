"""The labelling page's server. It answers only on loopback, and only to its own page.

A request names a row, never a file. Audio is decoded before it is sent, so a row cannot be made to serve other files.
"""

import logging
import socket
import zlib
from typing import TypeVar

import msgspec
from flask import Flask, Response, abort, request
from werkzeug.serving import BaseWSGIServer, make_server

from misheard.audio.files import read_audio, to_wav_bytes
from misheard.errors import InputError
from misheard.labelling.checking import check_labels, check_slots, differences
from misheard.labelling.labels import Labels
from misheard.labelling.review import Review
from misheard.labelling.sheet import ConflictError, Sheet
from misheard.values import type_names

Body = TypeVar("Body")

HOST = "127.0.0.1"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; media-src blob:; img-src data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Check(msgspec.Struct):
    id: str
    labels: Labels


class Save(Check):
    base: Labels


def listen(sheet: Sheet, review: Review, channel: int | None, port: int | None) -> BaseWSGIServer:
    """A server ready to `serve_forever`. By default a file keeps its port, so that an open tab survives a restart."""
    port = 20000 + zlib.crc32(bytes(sheet.path.resolve())) % 10000 if port is None else port
    try:
        listener = socket.create_server((HOST, port))
    except OSError:
        raise InputError(
            f"Cannot listen on port {port}. If this set is open already, it is at http://{HOST}:{port}/. "
            "Otherwise choose another with --port."
        ) from None
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with listener:
        return make_server(HOST, port, create_app(sheet, review, channel), threaded=True, fd=listener.fileno())


def create_app(sheet: Sheet, review: Review, channel: int | None = None) -> Flask:
    app = Flask(__name__, static_folder="page", static_url_path="")
    app.config["TRUSTED_HOSTS"] = [HOST, "localhost"]
    file = str(sheet.path.resolve())
    _guard(app, file)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/rows")
    def rows() -> Response:
        return _json({"file": file, "name": sheet.path.name, "types": list(type_names()), "rows": review.queue(sheet)})

    @app.get("/api/row")
    def row() -> Response:
        row_id = request.args["id"]
        labels = sheet.entry(row_id).labels
        undone = sheet.history.undone(row_id, labels)
        return _json({"labels": labels, "undone": undone, "transcripts": review.transcripts(row_id)})

    @app.get("/api/audio")
    def audio() -> Response:
        name = sheet.entry(request.args["id"]).row.get("audio")
        if not isinstance(name, str):
            raise InputError("This row has no audio.")
        return Response(to_wav_bytes(read_audio(sheet.path.parent / name, channel)), mimetype="audio/wav")

    @app.post("/api/check")
    def check() -> Response:
        body = _body(Check)
        locale = review.locale_of(sheet.entry(body.id).row)
        checked = check_labels(body.labels, locale)
        marked = [differences(body.labels.reference, one.text, locale) for one in review.transcripts(body.id)]
        return _json({"slots": checked.slots, "proposals": checked.proposals, "differences": marked})

    @app.post("/api/save")
    def save() -> Response:
        body = _body(Save)
        if body.labels.slots != body.base.slots:  # a slot that `score` would refuse must not reach the file
            checks = check_slots(body.labels.slots, review.locale_of(sheet.entry(body.id).row))
            if errors := [check.error for check in checks if check.error]:
                return _json({"error": errors[0]}, 422)
        try:
            sheet.save(body.id, body.base, body.labels)
        except ConflictError as conflict:
            return _json({"error": "This row was changed elsewhere.", "theirs": conflict.theirs}, 409)
        return _json({})

    return app


def _guard(app: Flask, file: str) -> None:
    """Refuse other sites, and a tab left open on another test set that once had this port."""

    @app.before_request
    def refuse_others() -> None:
        own = f"http://{request.host}"
        site = request.headers.get("Sec-Fetch-Site", "none")
        if request.headers.get("Origin", own) != own or site not in ("same-origin", "none"):
            abort(403)
        if request.args.get("file", file) != file:
            raise InputError("This address now serves another test set. Start `misheard label` on this one again.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    @app.errorhandler(InputError)
    def explain(error: InputError) -> Response:
        return _json({"error": str(error)}, 400)


def _body(kind: type[Body]) -> Body:
    try:
        return msgspec.convert(request.get_json(), kind)
    except msgspec.ValidationError as error:
        raise InputError(str(error)) from None


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")
