"""Where a service is and the key to it. Keys come from the environment alone, and are kept out of SDKs' logs."""

import logging
import os
import re
import traceback
from collections.abc import Iterable
from urllib.parse import urlsplit

from misheard.engines.keys import SECRET_NAME, hide_keys, read_key
from misheard.engines.protocol import EngineSpec
from misheard.errors import InputError

NO_KEY = "none"  # a server of one's own often wants no key, but the SDKs do
DOMAINS = {
    "assemblyai": ("assemblyai.com",),
    "azure": ("microsoft.com", "cognitiveservices.azure.com"),
    "cartesia": ("cartesia.ai",),
    "deepgram": ("deepgram.com",),
    "elevenlabs": ("elevenlabs.io",),
    "gladia": ("gladia.io",),
    "openai": ("openai.com",),
    "soniox": ("soniox.com",),
    "speechmatics": ("speechmatics.com",),
}


def base_url(spec: EngineSpec) -> str | None:
    """The server that the user named in place of the vendor's, if any."""
    variable = f"{spec.kind.upper()}_BASE_URL"
    url = (spec.base_url or os.environ.get(variable, "")).strip()
    return checked_url(url, f"The base URL (--base-url or {variable})") if url else None


def checked_url(url: str, place: str) -> str:
    """Messages name the `place` where the address was given, and never the address: it may hold a key."""
    try:
        parts = urlsplit(url)
        whole = parts.scheme in ("http", "https", "ws", "wss") and parts.hostname and parts.port != 0
    except ValueError:
        whole = False
    if not whole:
        raise InputError(f"{place} is not an address. Write it like https://stt.example.com or http://localhost:8000.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise InputError(f"{place} must hold no password and no query. Keys come from the environment.")
    return parts.geturl().rstrip("/")


def http_url(url: str) -> str:
    return re.sub("^ws", "http", url)


def socket_url(url: str) -> str:
    return re.sub("^http", "ws", url)


def api_key(spec: EngineSpec, *, required: bool = True) -> str:
    """The key that the engine's server may have."""
    return other_key(spec, [base_url(spec)]) or read_key(f"{spec.vendor.upper()}_API_KEY", required=required) or NO_KEY


def other_key(spec: EngineSpec, servers: Iterable[str | None]) -> str | None:
    """What goes to these servers in place of the vendor's key, or None if they may all have that."""
    if spec.key_env:
        if not os.environ.get(spec.key_env, "").strip():  # never quoted: it may be the key itself
            raise InputError("--key-env takes the name of an environment variable, and none of that name is set.")
        return read_key(spec.key_env)
    return None if all(is_home(spec, url) for url in servers if url) else NO_KEY


def is_home(spec: EngineSpec, url: str) -> bool:
    """Whether a server is the vendor's, or the one that the user keeps beside the key in the environment."""
    if (origin := _origin(url)) is None:
        return False
    scheme, host, _ = origin
    if scheme == "https" and any(f".{host}".endswith(f".{domain}") for domain in DOMAINS.get(spec.vendor, ())):
        return True
    homes = [spec.home_url, *(os.environ.get(f"{name.upper()}_BASE_URL") for name in (spec.kind, spec.vendor))]
    return origin in [_origin(home) for home in homes if home]


def _origin(url: str) -> tuple[str, str, int] | None:
    try:
        parts = urlsplit(http_url(url.strip()))
        port = parts.port or (443 if parts.scheme == "https" else 80)
    except ValueError:
        return None
    return (parts.scheme, parts.hostname, port) if parts.hostname else None


def refuse_keys_in_options(spec: EngineSpec) -> None:
    """Options are saved with the transcripts."""
    if name := next(filter(SECRET_NAME.search, spec.options), None):
        raise InputError(f"--option {name} would be saved with the transcripts. Keys come from the environment.")


def guard_logs(*packages: str) -> None:
    """Keep these packages' logs off the terminal unless the program asked for logs, and free of keys if it did."""
    for package in packages:
        logger = logging.getLogger(package)
        if not logger.handlers:
            logger.addHandler(logging.NullHandler())
    # A logger's filters do not reach its children.
    for name in list(logging.root.manager.loggerDict):
        if name.startswith(packages):
            logging.getLogger(name).addFilter(_hide_keys_in_record)


def _hide_keys_in_record(record: logging.LogRecord) -> bool:
    record.msg, record.args = hide_keys(record.getMessage()), None
    if record.exc_info:
        record.exc_text = hide_keys("".join(traceback.format_exception(record.exc_info[1])).rstrip())
        record.exc_info = None
    return True
