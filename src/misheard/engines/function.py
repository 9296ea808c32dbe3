"""`python:FILE.py:FUNCTION` or `python:MODULE:FUNCTION`: the user's own function, given a request and the options."""

import asyncio
import inspect
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from misheard.engines.pipelines import reply_from, told
from misheard.engines.protocol import EngineReply, EngineSpec, Request
from misheard.errors import InputError


class Function:
    def __init__(self, spec: EngineSpec) -> None:
        self._function = spec.function or load_function(spec.model)
        self._options = spec.options
        try:
            inspect.signature(self._function).bind(None, **spec.options)
        except TypeError as error:
            raise InputError(f"{spec} must be a function of a request, and of any options: {error}.") from None

    def transcribe(self, request: Request) -> EngineReply:
        answer = self._function(request, **self._options)
        if inspect.iscoroutine(answer):
            answer = asyncio.run(answer)
        return reply_from(answer, told(request) | self._options)


def source_of(model: str) -> Path:
    """The file that holds the function. Its neighbours become importable, as a script's are."""
    place, _, name = model.rpartition(":")
    if not place or not name:
        raise InputError(f"python:{model} names no function. Write python:pipeline.py:transcribe.")
    folder = str(Path(place).resolve().parent if place.endswith(".py") else Path.cwd())
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        origin = place if place.endswith(".py") else getattr(find_spec(place), "origin", None)
    except ImportError:
        origin = None
    if origin is None or not Path(origin).is_file():
        raise InputError(f"Cannot find {place}. Give a Python file, or a module that can be imported from here.")
    return Path(origin)


def load_function(model: str) -> Callable[..., Any]:
    source = source_of(model)
    place, _, name = model.rpartition(":")
    try:
        if place.endswith(".py"):
            found = spec_from_file_location(f"misheard_pipeline_{source.stem}", source)
            assert found  # as for every name that ends in .py
            assert found.loader
            module = sys.modules[found.name] = module_from_spec(found)
            found.loader.exec_module(module)
        else:
            module = import_module(place)
    except Exception as error:  # the user's code may raise anything
        raise InputError(f"Importing {place} failed with {type(error).__name__}: {error}") from error
    function: Callable[..., Any] | None = getattr(module, name, None)
    if not callable(function):
        raise InputError(f"{place} has no function named {name}.")
    return function
