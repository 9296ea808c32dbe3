"""A conversation as the caller's turns, each with what the agent said and did before it."""

from collections.abc import Iterable, Iterator

from misheard.dialogue.lookups import refused_by
from misheard.language import Locale
from misheard.records import Conversation, ToolCall
from misheard.text.speech import Speech, TurnStart


def speech_of(conversation: Conversation, locale: Locale) -> Speech:
    text = " ".join(conversation.spoken)
    return Speech(text, locale, (), turn_starts(text, None, conversation))


def turn_starts(text: str, turns: Iterable[str] | None, conversation: Conversation | None) -> list[TurnStart]:
    """Where the caller's turns start in their text, by character."""
    starts, cursor = [], 0
    for turn, start in _prompted(conversation) if conversation else [(one, TurnStart(0)) for one in turns or ()]:
        if words := turn.strip():
            found = text.find(words, cursor)
            starts.append(start._replace(at=cursor if found < 0 else found))
            cursor = starts[-1].at + len(words)
    return starts


def _prompted(conversation: Conversation) -> Iterator[tuple[str, TurnStart]]:
    has_agent = any(turn.role == "agent" and turn.text for turn in conversation.turns)
    said: list[str] = []
    tools: list[ToolCall] = []
    for turn in conversation.turns:
        if turn.role == "agent":
            said += [turn.text] * bool(turn.text)
            tools += turn.tools
        elif turn.medium == "speech" and turn.text:
            prompt = " ".join(said) or (None if tools or not has_agent else "")
            refused = tuple([argument for tool in tools for argument in refused_by(tool)])
            yield turn.text, TurnStart(0, prompt, refused=refused, has_acted=bool(tools))
            said, tools = [], []
