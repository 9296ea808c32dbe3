"""A guard in front of a LiveKit function tool."""

import inspect
from collections.abc import Awaitable, Callable
from functools import wraps
from operator import attrgetter
from typing import Any

from livekit.agents import AgentSession, RunContext, ToolError
from livekit.agents.llm import FunctionTool, RawFunctionTool

from misheard.live.conversations import as_data
from misheard.live.rulings import Ruling

# LiveKit fills in each parameter of this type, and shows none of them to the model.
_CONTEXT = inspect.Parameter("guard_context", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=RunContext)


def guarded(tool: Callable[..., Any], check: Callable[..., Awaitable[Ruling]]) -> Callable[..., Any]:
    @wraps(tool, updated=())
    async def run(*args: Any, guard_context: RunContext[Any] | None = None, **keywords: Any) -> Any:
        if guard_context:  # or else the program called it, and no model
            session, request = guard_context.session, guard_context.function_call
            ruling = await check(lambda: _items_of(session), request.name, request.arguments)
            if ruling.action != "allow":
                raise ToolError(ruling.tell)
        return await tool(*args, **keywords)

    signature, hints = inspect.signature(tool), {**run.__annotations__, _CONTEXT.name: RunContext}
    run.__annotations__ = hints
    run.__annotate__ = lambda _: hints  # type: ignore[attr-defined]  # what a wrapper copies from Python 3.14 on
    parameters = sorted([*signature.parameters.values(), _CONTEXT], key=attrgetter("kind"))  # before any `**keywords`
    run.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return type(tool)(run, tool.info) if isinstance(tool, FunctionTool | RawFunctionTool) else run  # type: ignore[arg-type]


def _items_of(session: AgentSession[Any]) -> list[Any]:
    """The history has all that was said, to whichever agent. What else this one's context holds is its briefing."""
    history = as_data(session.history)["items"]
    known = {item["id"] for item in history}
    told = [one.text_content for one in session.current_agent.chat_ctx.messages() if one.id not in known]
    return [*({"role": "system", "content": text} for text in told), *history]
