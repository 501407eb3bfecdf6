"""Numba's cache of compiled code, made so that it can neither go stale nor stop a search."""

import functools
import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core.caching import FunctionCache

KERNEL = Path(__file__).parent
_config: Any = numba.config
_NumbaCache: Any = FunctionCache


class _ForgivingCache(_NumbaCache):  # type: ignore[misc]
    """A file that cannot be read or written only costs the time to compile again."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        try:
            super().save_overload(signature, result)
        except Exception:
            # The index is written first, and may now name a file that holds other code.
            with suppress(OSError):
                Path(self._cache_file._index_path).unlink()


def keep_in_cache(dispatcher: Any) -> None:
    folder = _cache_folder()
    if folder is None or _config.OPT == 0:  # Unoptimised code holds addresses of this process.
        return
    # Numba reads this setting as it makes a cache, and other code in the process may rely on it.
    setting, _config.CACHE_DIR = _config.CACHE_DIR, str(folder)
    try:
        with suppress(RuntimeError):  # It found nowhere to write.
            dispatcher._cache = _ForgivingCache(dispatcher.py_func)
    finally:
        _config.CACHE_DIR = setting


def source_digest(*more: Path) -> str:
    """Changes with the code of the kernel and of these files, but not with their comments."""
    sources = (path.read_text(encoding="utf-8") for path in (*KERNEL.rglob("*.py"), *more))
    code = sorted(re.sub(r'\s*(#.*|"{3}(?s:.*?)"{3})', "", source) for source in sources)
    return hashlib.sha256("".join(code).encode()).hexdigest()


@functools.cache
def _cache_folder() -> Path | None:
    """Numba misses a change to a callee in another file, or to its bounds checks."""
    recipe = source_digest(), numba.__version__, _config.BOUNDSCHECK
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("scorpion")
    folder = Path(root, f"kernel-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None
