"""Find a LiveKit STT plugin, and say a request in the words of its constructor.

Plugins share one interface but no argument names, so each setting goes under the first of its known names that the
constructor has.
"""

import inspect
import re
from importlib import import_module
from typing import Any

from livekit.agents import stt

from misheard.engines.hosted import access
from misheard.engines.hosted.exchange import Settings, language_of, refuse, with_options
from misheard.engines.hosted.failures import quote
from misheard.engines.protocol import EngineSpec, Request
from misheard.errors import InputError

NAME = re.compile(r"(?P<plugin>[a-z]\w*)(?:\.(?P<stt>\w+))?(?:/(?P<model>.+))?")

NAMES = {
    "model": ("model", "model_id"),
    "base URL": ("base_url", "speech_endpoint"),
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
        self._class = _import_stt(named["plugin"], named["stt"] or "STT")
        self._parameters = inspect.signature(self._class).parameters
        self._fixed: Settings = {}
        for setting, value in (("model", named["model"]), ("base URL", access.base_url(spec))):
            if value and (name := self._name_of(setting)):
                self._fixed[name] = value
            elif value:
                raise InputError(f"{spec} takes no {setting} that we know of. {self._offer()}.")
        for name in spec.options.keys() - self._parameters.keys():
            raise InputError(f"{spec} has no argument {name}. {self._offer()}.")

    def create(self, settings: Settings) -> stt.STT[Any]:
        try:
            return self._class(**settings)
        except (ValueError, TypeError) as error:  # a missing key, or a setting that the model lacks
            raise InputError(f"{self._spec} cannot start: {quote(error)}.") from None

    def settings(self, request: Request) -> Settings:
        refuse(request, "formats", str(self._spec), "LiveKit's plugins have no common way to take one")
        settings = dict(self._fixed)
        if name := self._name_of("language"):
            default = self._parameters[name].default
            takes_no_region = name == "language_code" or (isinstance(default, str) and "-" not in default)
            settings[name] = language_of(request) if takes_no_region else request.locale
        if "sample_rate" in self._parameters and request.audio.rate in COMMON_RATES:
            settings["sample_rate"] = request.audio.rate
        hints = {"keyterms": list(request.keyterms), "raw": False, "endpointing": request.endpointing}
        for hint, value in hints.items():
            if (name := self._name_of(hint)) is None:
                refuse(request, hint, str(self._spec), f"we know no argument for it. {self._offer()}")
            elif getattr(request, hint):
                settings[name] = value
        if request.endpointing and "server_vad" in settings:
            settings["server_vad"] = {"vad_silence_threshold_secs": request.endpointing / 1000}
        return with_options(settings, self._spec)

    def _name_of(self, setting: str) -> str | None:
        return next((name for name in NAMES[setting] if name in self._parameters), None)

    def _offer(self) -> str:
        names = [name for name in self._parameters if name != "http_session" and not access.SECRET_NAME.search(name)]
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
