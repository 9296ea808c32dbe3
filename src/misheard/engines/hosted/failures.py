"""What a service's failure means: stop the run (InputError), try again, or keep the recording as failed."""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

from misheard._plumbing.wording import printable
from misheard.engines.keys import hide_keys
from misheard.engines.protocol import EngineError
from misheard.errors import InputError

# These would meet every recording alike.
REMEDIES = {
    401: "Check the API key. For a server of your own choosing, name its variable with --key-env.",
    402: "Check the account's credit.",
    403: "Check that the API key may use this model.",
    404: "Check the base URL and the model's name.",
}
KEYTERM_REFUSAL = "keyterm limit exceeded"  # Deepgram's, with a 400
PASSING_STATUSES = (408, 409, 425, 429)
LONGEST_QUOTE = 300


def status_failure(service: str, status: int, detail: object, headers: Mapping[str, str] | None = None) -> Exception:
    """The error to raise for an HTTP status, also that of a WebSocket's handshake."""
    message = f"{service} answered HTTP {status}: {quote(detail) or 'no reason given'}."
    if status in REMEDIES:
        return InputError(f"{message} {REMEDIES[status]}")
    if KEYTERM_REFUSAL in message.lower():
        return InputError(f"{message} List fewer key terms.")
    retry = status in PASSING_STATUSES or status >= 500
    return EngineError(message, retry=retry, retry_after=retry_after(headers or {}))


def reported_failure(service: str, reason: object, *, retry: bool) -> EngineError:
    return EngineError(f"{service} failed: {quote(reason)}.", retry=retry)


def lost_connection(service: str, detail: object) -> EngineError:
    return EngineError(f"The connection to {service} failed: {quote(detail) or type(detail).__name__}.", retry=True)


def unreadable_reply(service: str) -> EngineError:
    """An empty body or a proxy's page. Taken for silence, it would count against the recognizer."""
    return EngineError(f"{service} answered with something that is no transcript.", retry=True)


def quote(detail: object) -> str:
    """A server's words, short, on one line, with no key and nothing that a terminal would obey."""
    return " ".join(printable(hide_keys(str(detail or ""))).split())[:LONGEST_QUOTE].rstrip(".")


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Seconds to wait, from a header in milliseconds, in seconds or with a date."""
    values = {name.lower(): value for name, value in headers.items()}
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            if 0 <= (seconds := float(values[name]) / per_second) < math.inf:
                return seconds
    with suppress(KeyError, ValueError):
        return max(0.0, parsedate_to_datetime(values["retry-after"]).timestamp() - time.time())
    return None
