"""The public functions' arguments are held to their annotations, so that a wrong one raises `InputError`.

An argument is never shown but by its class: it may be a caller's words. What lies within rows and timed words is for
their readers to check. A quoted annotation is not checked.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date, time
from functools import reduce, wraps
from inspect import formatannotation
from math import isnan
from numbers import Number
from operator import or_
from os import PathLike
from types import UnionType
from typing import Any, ParamSpec, TypeVar, Union, get_args, get_origin

import msgspec

from misheard.errors import InputError

Parameters = ParamSpec("Parameters")
Returned = TypeVar("Returned")

# A label is read as it prints, so 4471 serves for "4471".
_LABELS = dict.fromkeys(("expected", "value"), str | Number | date | time)


def checked(function: Callable[Parameters, Returned]) -> Callable[Parameters, Returned]:
    """The function, refusing arguments of a kind that it does not take."""
    positional = function.__code__.co_varnames[: function.__code__.co_argcount]
    wanted = {name: _members(_LABELS.get(name, hint)) for name, hint in function.__annotations__.items()}
    called = function.__qualname__.removesuffix(".__init__").rpartition(".")[2]
    paths = {name for name, kinds in wanted.items() if PathLike[str] in kinds}

    @wraps(function)
    def guarded(*args: Parameters.args, **keywords: Parameters.kwargs) -> Returned:
        __tracebackhide__ = True  # pytest would print this frame's arguments
        for name, given in (*zip(positional, args, strict=False), *keywords.items()):
            if name in paths and isinstance(given, str | PathLike) and "\0" in str(given):
                raise InputError(f"{called}: `{name}` is no path, since it holds a NUL character.")
            kinds = wanted.get(name, (Any,))
            is_taken = type(given) in kinds or any(_is_a(kind, given) for kind in kinds)
            if not is_taken:
                allowed = re.sub(r"\w+\.", "", formatannotation(reduce(or_, kinds)))
                raise InputError(f"{called}: `{name}` should be {allowed}, not {_describe(given)}.")
        return function(*args, **keywords)

    return guarded


def _members(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def _is_a(kind: Any, given: Any) -> bool:
    """NumPy's numbers and arrays, and generators, serve as well as Python's numbers and lists."""
    base = get_origin(kind) or kind
    if base is Any or not isinstance(base, type):
        return True
    if isinstance(given, bytes | bytearray) or _is_an_empty_cell(given):
        return False
    if base in (int, float, bool):
        plain = given.tolist() if hasattr(given, "tolist") else given  # of a NumPy number, Python's own
        return _converts(plain, base | int)
    if base is Mapping:
        return _converts(given, dict[str, Any])
    if base is Sequence and get_args(kind) == (str,) and isinstance(given, Collection):
        return not isinstance(given, Mapping) and _converts([*given], list[str])
    is_a_frame = getattr(base, "_is_protocol", False)
    return isinstance(given, Iterable if base is Sequence or is_a_frame else base)


def _converts(given: object, kind: Any) -> bool:
    try:
        msgspec.convert(given, kind)
    except msgspec.ValidationError:
        return False
    return True


def _is_an_empty_cell(given: object) -> bool:
    return isinstance(given, float) and isnan(given)


def _describe(given: object) -> str:
    if given is None or _is_an_empty_cell(given):
        return str(given)
    items = sorted({type(item).__name__ for item in given}) if isinstance(given, list | tuple | set | dict) else []
    return type(given).__name__ + (f" of {' and '.join(items)}" if items else "")
