"""A guard in front of a Pipecat function handler, or a direct function."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from pipecat.services.llm_service import FunctionCallParams

from misheard.live.conversations import as_data
from misheard.live.rulings import Ruling


def guarded(handler: Callable[..., Any], check: Callable[..., Awaitable[Ruling]]) -> Callable[..., Any]:
    @wraps(handler)
    async def run(*args: Any, **keywords: Any) -> Any:
        params = next(given for given in (*args, *keywords.values()) if isinstance(given, FunctionCallParams))
        ruling = await check(lambda: _messages_of(params), params.function_name, params.arguments)
        if ruling.action != "allow":
            return await params.result_callback({"error": ruling.tell})
        return await handler(*args, **keywords)

    return run


def _messages_of(params: FunctionCallParams) -> list[Any]:
    """The prompt may be a setting of the service's, and then is not in the context."""
    prompt = getattr(params.llm.settings, "system_instruction", None)
    return [{"role": "system", "content": prompt if isinstance(prompt, str) else ""}, *as_data(params.context)]
