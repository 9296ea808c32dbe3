"""What each vendor takes, checked before any audio is sent, by its own engine or through LiveKit."""

import re
from math import ceil

from misheard.engines.hosted.exchange import refuse
from misheard.engines.protocol import Request
from misheard.errors import InputError

DEEPGRAM_KEYTERM_MODELS = ("nova-3", "flux")  # older ones take `keywords`
DEEPGRAM_KEYTERM_TOKENS, DEEPGRAM_KEYWORDS = 500, 100
# Deepgram rejects a regional tag that it does not know, so the others go as their language.
DEEPGRAM_TAGS = {"en-US", "en-GB", "en-AU", "en-IN", "en-NZ", "es-419", "fr-CA", "de-CH", "nl-BE", "pt-BR", "pt-PT"}
FLUX_TIMEOUTS = range(500, 60_001)
ASSEMBLYAI_UNPROMPTED = ("universal-2", "universal-streaming", "whisper-rt")
WHISPER_PROMPT_TOKENS = 224
OPENAI_FILE_BYTES = 25 * 2**20 - 2**16  # the limit is on the whole request


def check_deepgram_terms(request: Request, engine: str, model: str) -> None:
    if not model.startswith(DEEPGRAM_KEYTERM_MODELS):
        if len(request.keyterms) > DEEPGRAM_KEYWORDS:
            refuse(request, "keyterms", engine, f"it takes {DEEPGRAM_KEYWORDS} keywords at most")
    # A low guess: Deepgram itself refuses a list that is still too long.
    elif (tokens := _tokens(" ".join(request.keyterms), bytes_each=4)) > DEEPGRAM_KEYTERM_TOKENS:
        reason = f"it takes {DEEPGRAM_KEYTERM_TOKENS} tokens of key terms, and these are about {tokens}"
        refuse(request, "keyterms", engine, reason)


def deepgram_language(request: Request) -> str:
    return request.locale if request.locale in DEEPGRAM_TAGS else request.language


def flux_language(request: Request, engine: str, model: str) -> str | None:
    """The language to hint at, if the model knows several."""
    if model.endswith("-en"):
        _check_english(request, engine, "flux-general-multi")
        return None
    return request.language


def check_endpointing(request: Request, engine: str, allowed: range) -> None:
    if request.endpointing not in allowed:
        refuse(request, "endpointing", engine, f"it takes {allowed[0]} to {allowed[-1]} ms")


def _check_english(request: Request, engine: str, other_model: str) -> None:
    if request.language != "en":
        raise InputError(f"{engine} knows only English, not {request.locale}. Try the model {other_model}.")


def check_assemblyai_stream(request: Request, engine: str, model: str) -> None:
    if len(request.keyterms) > 100 or any(len(term) > 50 for term in request.keyterms):
        refuse(request, "keyterms", engine, "a stream takes 100 terms at most, of 50 characters each")
    if not model.startswith(ASSEMBLYAI_UNPROMPTED):
        refuse(request, "raw", engine, "it always formats a stream. Try the model universal-streaming-english")
    elif model.endswith("-english"):
        _check_english(request, engine, "universal-streaming-multilingual")


def check_whisper_prompt(prompt: str, engine: str, model: str) -> None:
    """Any model but a GPT is taken for a Whisper. A high guess: it drops the start of a long prompt without a word."""
    if "gpt-" not in model and (tokens := _tokens(prompt, bytes_each=2.5)) > WHISPER_PROMPT_TOKENS:
        raise InputError(
            f"{engine} takes {WHISPER_PROMPT_TOKENS} tokens of prompt, and this one may be {tokens}. "
            "List fewer key terms."
        )


def check_openai_file(request: Request, engine: str, model: str) -> None:
    """Other models run on other servers, whose limits are their own."""
    size = 2 * len(request.audio.samples)
    if model.startswith(("gpt-", "whisper-1")) and size > OPENAI_FILE_BYTES:
        raise InputError(
            f"{engine} takes files of up to 25 MB, and {request.id or 'the recording'} comes to {size / 2**20:.1f}. "
            "Send it turn by turn with --endpointing, or cut it shorter."
        )


def _tokens(text: str, bytes_each: float) -> int:
    """A guess at a tokenizer's count, without the tokenizer."""
    return sum(ceil(len(piece.encode()) / bytes_each) for piece in re.findall(r"[^\W\d]+|\d+|\S", text))
