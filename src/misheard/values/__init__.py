"""Slot types, a module each and all of one shape: parse a label, read speech, compare, say aloud."""

from misheard.values.agent import Reading, read, readback
from misheard.values.finding import find_slots
from misheard.values.patterns import check_pattern
from misheard.values.registry import canonical, register_type, type_names

__all__ = ["Reading", "canonical", "check_pattern", "find_slots", "read", "readback", "register_type", "type_names"]
