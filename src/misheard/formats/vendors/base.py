"""What the vendors' readers share: their shape, a way into nested JSON, and the signs of failure."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from misheard.formats.segments import Segment
from misheard.records import Conversation, Word

Message = dict[str, Any]

_UNFINISHED = {"error", "failed", "failure", "rejected", "queued", "processing", "in_progress", "running", "notstarted"}
_STATUSES = ("status", "Status", "JobStatus", "TranscriptionJobStatus", "RecognitionStatus", "call_status")
_REASONS = ("err_msg", "error", "FailureReason", "failure_detail", "error_message", "errorMessage")
_EXPLANATIONS = ("description", "reason", "detail", "message", "Message", "title", "disconnection_reason")
_CODES = ("err_code", "error_code", "code", "statusCode", "status_code", "status", "__type")
_TEXTS = ("text", "results", "result", "segments")


class Format(NamedTuple):
    name: str
    recognizes: Callable[[Message], object]
    read: Callable[[Any], Iterable[Segment]]
    live: bool = False  # `read` takes all of a session's messages, not one reply
    hears_both_parties: bool = False  # a recognizer's reply that names roles, unlike a log of the agent's own words
    checks_itself: bool = False  # `read` tells the errors that void a session from those that do not
    about: Callable[[Any], Conversation] | None = None  # for an agent's log: all that it knows but the turns
    skim: Callable[[Any], Iterable[Segment]] | None = None  # `read` without words, and even if the call failed


class VendorError(Exception):
    """The vendor says that it did not transcribe the recording."""


def dig(value: Any, *path: str | int) -> Any:
    """What lies at a path of keys and positions, or None."""
    for step in path:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and value:
            value = value[step]
        else:
            return None
    return value


def first_of(message: Message, *keys: str) -> Any:
    """The value of the first key that has one, for a field that goes by several names."""
    for key in keys:
        if (value := message.get(key)) is not None:
            return value
    return None


def type_of(message: Message) -> str:
    return str(message.get("type"))


def join_pieces(pieces: list[tuple[str, Word]]) -> list[Word]:
    """Words from sub-word tokens, each given with its text as written: a leading space opens a word."""
    words: list[Word] = []
    open_word = False
    for written, piece in pieces:
        if open_word and not written[:1].isspace():
            words[-1].word += piece.word
            words[-1].end = piece.end
        elif piece.word:
            words.append(piece)
        open_word = bool(piece.word)
    return words


def failure(message: Message) -> str | None:
    """Why this is an error reply, or a job that has not finished. None if it is neither."""
    message = message.get("TranscriptionJob") or message
    status = str(first_of(message, *_STATUSES))
    reason = next(filter(None, map(message.get, _REASONS)), None)
    explanation = first_of(message, *_EXPLANATIONS)
    kinds = [str(message.get(key)).lower() for key in ("type", "message", "object", "message_type")]
    is_typed_so = any(kind.endswith(("error", ".failed")) and " " not in kind for kind in kinds)
    if reason or status.lower() in _UNFINISHED or is_typed_so or _is_an_http_error(message, status, explanation):
        why = reason or explanation or f"the job's status is {status}"
        return str(dig(why, "message") or why)
    return None


def _is_an_http_error(message: Message, status: str, explanation: Any) -> bool:
    """It has no transcript, but a code with its explanation, a failing status, or only a sentence."""
    if first_of(message, *_TEXTS) is not None:
        return False
    is_coded = explanation and first_of(message, *_CODES) and "type" not in message
    is_a_sentence = message.keys() <= {"detail", "message", "Message", "request_id"} and _is_prose(explanation)
    return bool(is_coded or is_a_sentence or (status.isdecimal() and int(status) >= 400))


def _is_prose(explanation: Any) -> bool:
    """As against the name of a message, or the body of a webhook."""
    text = dig(explanation, "message") or dig(explanation, 0, "msg") or explanation
    return isinstance(text, str) and " " in text


def check_success(message: Message) -> None:
    if why := failure(message):
        raise VendorError(why)
