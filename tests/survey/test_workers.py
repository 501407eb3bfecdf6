"""The survey's processes, which take their work from a pipe."""

import os

from scorpion import survey


def test_no_library_loads_while_a_thread_could_be_reading_standard_input(monkeypatch, tmp_path):
    """On Windows such a read blocks the library, which inspects standard input as it loads."""
    log = tmp_path / "imports"
    script = (
        "import os, stat, sys, threading\n"
        "def note(event, details):\n"
        "    if event == 'import' and details[0] in ('numpy', 'numba', 'llvmlite'):\n"
        "        at_risk = threading.active_count() > 1 and stat.S_ISFIFO(os.fstat(0).st_mode)\n"
        f"        with open({str(log)!r}, 'a') as log:\n"
        "            print(details[0], 'at risk' if at_risk else 'safe', file=log)\n"
        "sys.addaudithook(note)\n"
    )
    (tmp_path / "sitecustomize.py").write_text(script)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    survey.run("solver", "1-10000", workers=2)
    assert set(log.read_text().splitlines()) == {"numpy safe", "numba safe", "llvmlite safe"}
