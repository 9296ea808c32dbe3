"""Why a framework's adapter gave the call back."""

from typing import Literal

from msgspec import Struct

from misheard.capture.asides import Aside

Reason = Literal["value", "aside", "silence", "hang-up", "tries"]

_GO_ON = "Do not ask for the value yourself: to go on where the caller left off, collect it again."
_TELLINGS: dict[Reason | Aside, str] = {
    "value": "The value was collected.",
    "human": "The caller asked to speak to someone. See to that now.",
    "refusal": "The caller cannot or will not give the value. Offer another way.",
    "question": f"The caller asked a question. Answer it. {_GO_ON}",
    "other": f"The caller spoke of something else, which may be urgent. See to that first. {_GO_ON}",
    "silence": "The caller has gone silent. Ask whether they are still there, and collect it again if they answer.",
    "tries": "The value could not be understood. Apologize, and offer another way.",
    "hang-up": "The caller hung up.",
}


class Ending(Struct, frozen=True, repr_omit_defaults=True):
    reason: Reason
    aside: Aside | None = None
    turn: str = ""  # the caller's words of an aside, without their secrets

    @property
    def tell(self) -> str:
        """For the language model, as a tool's result. It holds none of the caller's words."""
        return _TELLINGS[self.aside or self.reason]
