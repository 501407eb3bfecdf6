"""The processes that take their work from a pipe: the coach's, and the survey's."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from scorpion import survey
from tests.support import COMPILE_SECONDS, PATIENCE_SECONDS
from tests.web.coach import run_at_startup, warm_server

WORKER_THAT_WAITS_TO_BE_DROPPED = """
import time
from scorpion.coach import worker

def wait(game, budget):
    while not budget.cancel():
        time.sleep(0.01)
    return "dropped"

worker.QUESTIONS.update(wait=wait, look=lambda game, budget: budget.cancel())
worker.main(1, 8)
"""


def test_a_worker_drops_only_the_question_in_hand_and_ends_with_its_input():
    command = [sys.executable, "-c", WORKER_THAT_WAITS_TO_BE_DROPPED]
    wait, look = (json.dumps([question, "deal: 1"]) for question in ("wait", "look"))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as worker, ThreadPoolExecutor() as reader:
        try:
            print(wait, "", look, sep="\n", file=worker.stdin, flush=True)
            lines = reader.submit(lambda: [worker.stdout.readline() for _ in range(3)])
            assert lines.result(COMPILE_SECONDS) == ["\n", '"dropped"\n', "false\n"]
            worker.stdin.close()
            assert worker.wait(PATIENCE_SECONDS) == 0
        finally:
            worker.kill()


def start_the_coach():
    with warm_server("--coach-workers", "1"):
        pass


def run_a_survey():
    survey.run("solver", "1-10000", workers=2)


@pytest.mark.parametrize("work", [start_the_coach, run_a_survey])
def test_no_library_loads_while_a_thread_could_be_reading_standard_input(
    work, monkeypatch, tmp_path
):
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
    run_at_startup(monkeypatch, tmp_path, script)
    work()
    assert set(log.read_text().splitlines()) == {"numpy safe", "numba safe", "llvmlite safe"}
