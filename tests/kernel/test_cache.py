import os
import subprocess
import sys

import pytest

from harness.support import COMPILE_SECONDS, sized

COMPILE_ONE = "from scorpion.kernel.board.moves import deal_onto; print(deal_onto(0, 0, 0))"


def compilations(cache, prelude=""):
    """Runs a little compiled code, checks its answer, and says whether it had to compile."""
    done = subprocess.run(
        # On a full disk, some Pythons leave half a bytecode file behind.
        [sys.executable, "-B", "-c", prelude + COMPILE_ONE],
        env={**os.environ, "NUMBA_CACHE_DIR": str(cache)},
        capture_output=True,
        text=True,
        timeout=COMPILE_SECONDS,
    )
    assert (done.returncode, done.stdout) == (0, "63\n"), done.stderr
    assert done.stderr.count("Compiling") == len(done.stderr.splitlines())
    return done.stderr.count("Compiling Scorpion")


def test_only_the_first_run_compiles(tmp_path):
    assert [compilations(tmp_path), compilations(tmp_path)] == [1, 0]


def test_it_runs_with_nowhere_to_cache(tmp_path):
    (tmp_path / "file").touch()
    assert compilations(tmp_path / "file" / "cache") == 1


@pytest.mark.parametrize("share_kept", sized([0.5], [0, 0.5]))
@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_damaged_file_is_compiled_again_once(tmp_path, files, share_kept):
    compilations(tmp_path)
    for path in tmp_path.rglob(files):
        os.truncate(path, int(path.stat().st_size * share_kept))
    assert [compilations(tmp_path), compilations(tmp_path)] == [1, 0]


@pytest.mark.skipif(os.name == "nt", reason="limits the size of files as POSIX does")
@pytest.mark.parametrize("room", sized([5000], [0, 5000]))
def test_a_full_disk_stops_nothing_and_leaves_no_harm(tmp_path, room):
    full = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}));"
    assert compilations(tmp_path, full) == 1
    assert [compilations(tmp_path), compilations(tmp_path)] == [1, 0]


def test_a_long_compile_says_how_far_it_is(tmp_path):
    code = "from scorpion.kernel import jit; jit.PROGRESS_SECONDS = 0; " + COMPILE_ONE
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True
    )
    assert done.stderr.splitlines()[1:] == [
        f"Compiling: {n} of 2 functions are ready." for n in (1, 2)
    ]
