"""Find a LiveKit STT plugin, and say a request in the words of its constructor.

Plugins share one interface but no argument names. Some have a dialect; for the others, each setting goes under the
first of its known names that the constructor has.
"""

import inspect
import re
from contextlib import AsyncExitStack
from importlib import import_module
from typing import Any

from livekit.agents import stt

from misheard.engines.hosted import access, limits
from misheard.engines.hosted.exchange import VendorSettings, refuse, with_options
from misheard.engines.hosted.failures import quote
from misheard.engines.hosted.livekit_dialects import DIALECTS
from misheard.engines.keys import SECRET_NAME
from misheard.engines.protocol import EngineSpec, Request
from misheard.errors import InputError

NAME = re.compile(r"(?P<plugin>[a-z]\w*)(?:\.(?P<stt>\w+))?(?:/(?P<model>.+))?")

NAMES = {
    "model": ("model", "model_id"),
    "base URL": ("base_url", "speech_endpoint"),
    "key": ("api_key", "speech_key"),
    "language": ("language", "languages", "language_code"),
    "keyterms": ("keyterm", "keyterms", "keyterms_prompt", "phrase_list"),
    "raw": ("smart_format", "numerals", "format_turns"),
    "endpointing": ("endpointing_ms", "segmentation_silence_timeout_ms", "eot_timeout_ms", "server_vad"),
}
COMMON_RATES = (8000, 16000)  # a plugin resamples any other to its own


class Plugin:
    """The STT class that `livekit:PLUGIN[.CLASS][/MODEL]` names."""

    def __init__(self, spec: EngineSpec) -> None:
        named = NAME.fullmatch(spec.model)
        if named is None:
            raise InputError("Name a LiveKit plugin, and if you like its model: livekit:elevenlabs/scribe_v2.")
        self._spec = spec
        flux = named["plugin"] == "deepgram" and (named["model"] or "").startswith("flux")
        place = named["plugin"], named["stt"] or ("STTv2" if flux else "STT")
        self._class = _import_stt(*place)
        self._dialect = DIALECTS.get(place)
        self._module = import_module(self._class.__module__)
        # Soniox's plugin takes its settings in one object. Here they stand beside the constructor's own.
        self._bundled = dict(inspect.signature(self._module.STTOptions).parameters) if place[0] == "soniox" else {}
        self._parameters = dict(inspect.signature(self._class).parameters) | self._bundled
        self._fixed: VendorSettings = {}
        for setting, value in (("model", named["model"]), ("base URL", access.base_url(spec))):
            if value and (name := self._name_of(setting)):
                self._fixed[name] = value
            elif value:
                raise InputError(f"{spec} takes no {setting} that we know of. {self._offer()}.")
        if unknown := spec.options.keys() - self._parameters.keys():
            raise InputError(f"{spec} has no argument {min(unknown)}. {self._offer()}.")
        self._key = self._key_argument()

    def create(self, settings: VendorSettings, closing: AsyncExitStack) -> stt.STT[Any]:
        """A recognizer. What it uses and does not close itself is left to `closing`."""
        arguments = {name: value for name, value in settings.items() if name not in self._bundled}
        try:
            if bundled := {name: value for name, value in settings.items() if name in self._bundled}:
                if isinstance(bundled.get("context"), dict):
                    bundled["context"] = self._module.ContextObject(**bundled["context"])
                arguments["params"] = self._module.STTOptions(**bundled)
            if self._spec.vendor == "openai" and self._key and (url := settings.get("base_url")):
                from openai import AsyncOpenAI

                from misheard.engines.hosted.openai import client_settings

                arguments["client"] = AsyncOpenAI(**client_settings(self._spec, url, self._key["api_key"]))
            recognizer = self._class(**arguments | self._key)
        except (ValueError, TypeError) as error:  # a missing key, or a setting that the model lacks
            raise InputError(f"{self._spec} cannot start: {quote(error)}.") from None
        if self._spec.vendor == "openai" and (client := getattr(recognizer, "_client", None)):
            closing.push_async_callback(client.close)
        return recognizer

    def settings(self, request: Request, *, stream: bool) -> VendorSettings:
        engine = str(self._spec)
        refuse(request, "formats", engine, "LiveKit's plugins have no common way to take one")
        settings = dict(self._fixed)
        if "sample_rate" in self._parameters and request.audio.rate in COMMON_RATES:
            settings["sample_rate"] = request.audio.rate
        if self._dialect is None:
            return with_options(settings | self._by_name(request), self._spec)
        model = str((settings | self._spec.options).get("model") or self._parameters["model"].default)
        if self._spec.vendor == "openai":
            settings["use_realtime"] = stream
            if not stream:
                limits.check_openai_file(request, engine, model)
        return with_options(settings | self._dialect(request, engine, model), self._spec)

    def _key_argument(self) -> VendorSettings:
        """Left to itself, a plugin sends the vendor's key to any server, also to one that an option names."""
        servers = [value for value in self._spec.options.values() if isinstance(value, str) and "://" in value]
        if (key := access.other_key(self._spec, [access.base_url(self._spec), *servers])) is None:
            return {}
        if (name := self._name_of("key")) is None:
            raise InputError(f"{self._spec} takes no key but the vendor's. Name its server in LIVEKIT_BASE_URL.")
        return {name: key}

    def _by_name(self, request: Request) -> VendorSettings:
        settings: VendorSettings = {}
        if name := self._name_of("language"):
            default = self._parameters[name].default
            takes_no_region = name == "language_code" or (isinstance(default, str) and "-" not in default)
            settings[name] = request.language if takes_no_region else request.locale
        elif request.language != "en" and not any("lang" in option for option in self._spec.options):
            raise InputError(f"{self._spec} takes no language that we know of, for {request.locale}. {self._offer()}.")
        hints = {"keyterms": list(request.keyterms), "raw": False, "endpointing": request.endpointing}
        for hint, value in hints.items():
            if (name := self._name_of(hint)) is None:
                refuse(request, hint, str(self._spec), f"we know no argument for it. {self._offer()}")
            elif getattr(request, hint):
                settings[name] = value
        if request.endpointing and "server_vad" in settings:
            settings["server_vad"] = {"vad_silence_threshold_secs": request.endpointing / 1000}
        return settings

    def _name_of(self, setting: str) -> str | None:
        return next((name for name in NAMES[setting] if name in self._parameters), None)

    def _offer(self) -> str:
        names = [
            name for name in self._parameters if name not in ("http_session", "params") and not SECRET_NAME.search(name)
        ]
        return f"--option can set {', '.join(names)}"


def _import_stt(plugin: str, name: str) -> type[stt.STT[Any]]:
    package = f"livekit.plugins.{plugin}"
    try:
        module = import_module(package)
    except ModuleNotFoundError as error:
        if error.name not in (package, "livekit.plugins"):
            raise
        raise InputError(f"LiveKit's {plugin} plugin is not installed: pip install livekit-plugins-{plugin}") from None
    except RuntimeError as error:  # plugins register on the main thread alone
        raise InputError(f"Cannot load {package}: {error}. Import it first, or preload it on a worker.") from None
    found = getattr(module, name, None)
    if not (isinstance(found, type) and issubclass(found, stt.STT)):
        raise InputError(f"LiveKit's {plugin} plugin has no speech-to-text class named {name}.")
    return found
