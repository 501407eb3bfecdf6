"""The `compiled` decorator: Numba, with a cache that cannot go stale."""

import functools
import hashlib
import inspect
import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import event

Function = TypeVar("Function", bound=Callable[..., Any])

KERNEL = Path(__file__).parent
NOTICE = "Compiling Scorpion's search for this machine; later runs use the cache."


def compiled(function: Function) -> Function:
    """Compile a function at its first call. It may call its own folder's code and the kernel's."""
    cache = _cache_folder(Path(inspect.getfile(function)).parent)
    # Numba reads this setting as it decorates, and other code in the process may rely on it.
    config: Any = numba.config
    setting, config.CACHE_DIR = config.CACHE_DIR, str(cache or "")
    try:
        dispatcher = numba.njit(cache=cache is not None, error_model="numpy")(function)
    finally:
        config.CACHE_DIR = setting
    return cast(Function, dispatcher)


@functools.cache
def _cache_folder(source_folder: Path) -> Path | None:
    """Numba misses a change to a callee in another file, so the name hashes all the sources."""
    digest = hashlib.sha256(numba.__version__.encode())
    for path in sorted({*KERNEL.rglob("*.py"), *source_folder.glob("*.py")}):
        digest.update(path.read_bytes())
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("scorpion")
    folder = Path(root, f"{source_folder.name}-{digest.hexdigest()[:16]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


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
