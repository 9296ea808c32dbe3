"""What the user's own pipeline may answer, be it a function or a command."""

from typing import Any

from misheard import formats
from misheard.engines.keys import SECRET_NAME
from misheard.engines.protocol import EngineError, EngineReply, Request
from misheard.errors import InputError
from misheard.formats.options import DEFAULTS
from misheard.formats.rows import read_cell
from misheard.formats.table import from_data
from misheard.formats.transcripts import read_transcripts
from misheard.records import Transcript


def told(request: Request) -> dict[str, Any]:
    """The request without its audio, as plain data."""
    return {
        "id": request.id,
        "locale": request.locale,
        "keyterms": list(request.keyterms),
        "raw": request.raw,
        "formats": [{"type": slot.type, "pattern": slot.pattern} for slot in request.formats],
    }


def reply_from(answer: object, settings: dict[str, Any]) -> EngineReply:
    """From text, a row of a transcripts file, or a vendor's reply in any format that misheard reads."""
    settings = {name: "[key]" if SECRET_NAME.search(name) else value for name, value in settings.items()}
    if isinstance(answer, str):
        return EngineReply(read_cell(answer, DEFAULTS) or Transcript("", answer.strip()), answer, settings)
    if isinstance(answer, Transcript):
        return EngineReply(answer, None, settings)
    if not isinstance(answer, dict | list):
        raise EngineError(f"The pipeline gave {type(answer).__name__}, not text or an object with `text`.")
    try:
        return EngineReply(_read(answer), answer, settings)
    except InputError as error:
        raise EngineError(f"The pipeline's answer cannot be read. {error}") from None


def _read(answer: dict[str, Any] | list[dict[str, Any]]) -> Transcript:
    if isinstance(answer, dict) and ("captured" in answer or answer.keys() <= set(Transcript.__struct_fields__)):
        return read_transcripts(from_data([answer], "the answer"), DEFAULTS)[0][0]
    return formats.read_reply(answer)
