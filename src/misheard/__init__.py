"""Did speech-to-text get the values that decide a call?

Names are imported on use, so that `import misheard` and `misheard --help` stay instant.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from misheard.analysis.advice import Advice as Advice
    from misheard.analysis.comparison import Comparison as Comparison
    from misheard.analysis.gating import GateResult as GateResult
    from misheard.analysis.panel import PanelResult as PanelResult
    from misheard.api.auditing import Audit as Audit
    from misheard.api.auditing import audit as audit
    from misheard.api.gating import gate as gate
    from misheard.api.rehearsing import rehearse as rehearse
    from misheard.api.scorecard import Scorecard as Scorecard
    from misheard.api.scoring import advise as advise
    from misheard.api.scoring import compare as compare
    from misheard.api.scoring import judge as judge
    from misheard.api.scoring import load_transcript as load_transcript
    from misheard.api.scoring import record as record
    from misheard.api.scoring import score as score
    from misheard.capture import Capture as Capture
    from misheard.capture import Step as Step
    from misheard.dialogue.reading import Reading as Reading
    from misheard.dialogue.reading import read as read
    from misheard.dialogue.reading import readback as readback
    from misheard.engines.transcribing import transcribe as transcribe
    from misheard.errors import InputError as InputError
    from misheard.history.trend import Trend as Trend
    from misheard.history.trend import trend as trend
    from misheard.language import register_language as register_language
    from misheard.live.guard import Guard as Guard
    from misheard.live.rulings import Ruling as Ruling
    from misheard.records import Conversation as Conversation
    from misheard.records import Slot as Slot
    from misheard.records import Transcript as Transcript
    from misheard.records import Word as Word
    from misheard.rehearsal.caller import Caller as Caller
    from misheard.scoring.results import RecordingResult as RecordingResult
    from misheard.scoring.results import SystemResult as SystemResult
    from misheard.scoring.single import check as check
    from misheard.scoring.single import wer as wer
    from misheard.slots.discovery import find_slots as find_slots
    from misheard.synth.testset import synthesize as synthesize
    from misheard.values.registry import register_type as register_type
    from misheard.verdicts import SlotResult as SlotResult
    from misheard.word_errors.columns import Column as Column
    from misheard.word_errors.columns import align_words as align_words

__version__ = "0.1.0"

_HOMES = {
    "Advice": "analysis.advice",
    "Audit": "api.auditing",
    "Caller": "rehearsal.caller",
    "Capture": "capture",
    "Column": "word_errors.columns",
    "Comparison": "analysis.comparison",
    "Conversation": "records",
    "GateResult": "analysis.gating",
    "Guard": "live.guard",
    "InputError": "errors",
    "PanelResult": "analysis.panel",
    "Reading": "dialogue.reading",
    "RecordingResult": "scoring.results",
    "Ruling": "live.rulings",
    "Scorecard": "api.scorecard",
    "Slot": "records",
    "SlotResult": "verdicts",
    "Step": "capture",
    "SystemResult": "scoring.results",
    "Transcript": "records",
    "Trend": "history.trend",
    "Word": "records",
    "advise": "api.scoring",
    "align_words": "word_errors.columns",
    "audit": "api.auditing",
    "check": "scoring.single",
    "compare": "api.scoring",
    "find_slots": "slots.discovery",
    "gate": "api.gating",
    "judge": "api.scoring",
    "load_transcript": "api.scoring",
    "read": "dialogue.reading",
    "readback": "dialogue.reading",
    "record": "api.scoring",
    "register_language": "language",
    "register_type": "values.registry",
    "rehearse": "api.rehearsing",
    "score": "api.scoring",
    "synthesize": "synth.testset",
    "transcribe": "engines.transcribing",
    "trend": "history.trend",
    "wer": "scoring.single",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'misheard' has no attribute {name!r}")
    found = getattr(import_module(f"misheard.{_HOMES[name]}"), name)
    if not isinstance(found, type):
        from misheard._plumbing.arguments import checked

        found = checked(found)
        found.__module__ = __name__  # where pickle will look for it
    globals()[name] = found
    return found


def __dir__() -> list[str]:
    return __all__
