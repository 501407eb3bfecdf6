"""The `compiled` decorator."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from scorpion.kernel.cache import keep_in_cache

Function = TypeVar("Function", bound=Callable[..., Any])
Array = Any

# With no exceptions for division and no reference counts, compiled code needs no runtime.
OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
NOTICE = "Compiling Scorpion's search for this machine; later runs use the cache."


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


class _CompileNotice(event.Listener):
    """Says once why the first run is slow. Numba sends no event for code that it finds cached."""

    said = False

    def on_start(self, started: Any) -> None:
        module = started.data["dispatcher"].py_func.__module__ or ""
        if not self.said and module.startswith("scorpion."):
            self.said = True
            logging.getLogger("scorpion").warning(NOTICE)

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _CompileNotice())  # type: ignore[no-untyped-call]
