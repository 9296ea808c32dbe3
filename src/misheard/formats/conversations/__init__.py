"""Whole calls, with both sides, their turn ends and the agent's tool calls."""

from collections.abc import Mapping, Sequence
from typing import Any

from misheard.errors import InputError
from misheard.formats.conversations.finding import find_logs
from misheard.formats.conversations.logs import BrokenLog, Log, read_log, read_logs
from misheard.formats.conversations.unread import UnreadLog
from misheard.formats.faults import quote
from misheard.formats.options import DEFAULTS
from misheard.formats.rows import read_cell
from misheard.records import Conversation

__all__ = ["BrokenLog", "Log", "UnreadLog", "as_conversation", "find_logs", "read_log", "read_logs"]


def as_conversation(said: str | Sequence[Mapping[str, Any]] | Mapping[str, Any]) -> Conversation | None:
    """`Agent:` and `Caller:` lines, chat messages or a platform's log. None for anything else, as plain text."""
    transcript = read_cell(said, DEFAULTS)
    if transcript and transcript.error:
        raise InputError(f"This call cannot be read: {quote(transcript.error)}.")
    return transcript.conversation if transcript else None
