import os
import sys
from pathlib import Path

from hypothesis import HealthCheck, settings

from scorpion.limits import local_cores

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

# Many containers set this, and then each of the tests' processes compiles NumPy and Numba afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run every test and sweep in full")


def pytest_configure(config):
    config.addinivalue_line("markers", "thorough: long or a repeat, so run only with --thorough")
    # For `sized`, which is also called as modules load and in the tests' subprocesses.
    os.environ["SCORPION_THOROUGH"] = "1" if config.option.thorough else ""
    if hasattr(config, "workerinput") and os.name != "nt":
        compile_in_turn()


def compile_in_turn():
    """A worker waits for a function that another is compiling, and then finds it in the cache."""
    import fcntl

    from numba.core.dispatcher import Dispatcher

    compile_now = Dispatcher.compile

    def compile_once(self, signature):
        if self.stats.cache_path is None:
            return compile_now(self, signature)
        with Path(self.stats.cache_path, f"{self.__module__}.{self.__name__}").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            return compile_now(self, signature)

    Dispatcher.compile = compile_once


def pytest_collection_modifyitems(config, items):
    if config.option.thorough:
        return
    spare = {item for item in items if item.get_closest_marker("thorough")}
    config.hook.pytest_deselected(items=list(spare))
    items[:] = [item for item in items if item not in spare]


def pytest_xdist_auto_num_workers(config):
    """Workers would only slow one file down, and xdist would count physical cores, not ours."""
    files = {argument.partition("::")[0] for argument in config.args}
    return 0 if len(files) == 1 and files.pop().endswith(".py") else local_cores()
