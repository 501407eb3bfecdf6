"""The `compiled` decorator."""

import logging
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from scorpion.kernel.cache import keep_in_cache

Function = TypeVar("Function", bound=Callable[..., Any])
Array = Any

# With no exceptions for division and no reference counts, compiled code needs no runtime.
OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
NOTICE = "Compiling Scorpion's search for this machine; later runs use the cache."
PROGRESS_SECONDS = 5


def compiled(function: Function) -> Function:
    """Compile a function at its first call. It may use nothing from outside the kernel."""
    # Wrappers take time to compile, and Python calls no private function.
    private = function.__name__.startswith("_")
    options = {**OPTIONS, "no_cfunc_wrapper": True, "no_cpython_wrapper": private}
    dispatcher = numba.njit(**options)(function)
    _ignore_constants(dispatcher)
    keep_in_cache(dispatcher)
    return cast(Function, dispatcher)


def _ignore_constants(dispatcher: Any) -> None:
    """Numba would compile a function, with all that it calls, again for each constant argument."""
    template_for = dispatcher.get_call_template
    dispatcher.get_call_template = lambda types, named: template_for(
        tuple(map(numba.types.unliteral, types)), named
    )


class _Progress(event.Listener):
    """Says why the first run is slow, and how far it is. Numba sends no event for cached code."""

    def __init__(self) -> None:
        self._said_at: float | None = None
        self._compiling: list[Any] = []

    def on_start(self, started: Any) -> None:
        self._compiling.append(started.data["dispatcher"])
        if self._said_at is None and _is_ours(self._compiling[0]):
            self._say(NOTICE)

    def on_end(self, ended: Any) -> None:
        first = self._compiling[0]
        self._compiling.pop()
        if (
            self._said_at
            and time.monotonic() > self._said_at + PROGRESS_SECONDS
            and _is_ours(first)
        ):
            needed = _with_callees(first, set())
            done = sum(bool(each.overloads) for each in needed)
            self._say(f"Compiling: {done} of {len(needed)} functions are ready.")

    def _say(self, text: str) -> None:
        self._said_at = time.monotonic()
        logging.getLogger("scorpion").warning(text)


def _is_ours(value: Any) -> bool:
    return hasattr(value, "py_func") and f"{value.py_func.__module__}".startswith("scorpion.")


def _with_callees(dispatcher: Any, found: set[Any]) -> set[Any]:
    found.add(dispatcher)
    names, scope = dispatcher.py_func.__code__.co_names, dispatcher.py_func.__globals__
    scopes = [scope, *(vars(each) for each in map(scope.get, names) if type(each) is ModuleType)]
    for value in (each.get(name) for each in scopes for name in names):
        if _is_ours(value) and value not in found:
            _with_callees(value, found)
    return found


event.register("numba:compile", _Progress())  # type: ignore[no-untyped-call]
