"""The solver against the first release's, in one run. Run: python -m benchmarks.released

It takes that release from git, and alternates between the two in a process each.
"""

import hashlib
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scorpion import Position, solve, survey

RELEASE = "3caebdf"
DEALS = range(1, 10_001)
PAIRS = 5
ROOT = Path(__file__).parents[1]


def time_solve(rules):
    positions = [Position.deal(number, rules) for number in DEALS]
    started = time.process_time()
    answers = [(each.verdict, len(each.moves), each.reason.text) for each in map(solve, positions)]
    return time.process_time() - started, repr(answers)


def time_survey(rules):
    with tempfile.TemporaryDirectory() as folder:
        out, started = Path(folder, "solver.csv"), time.process_time()
        survey.run("solver", DEALS, rules, workers=1, out=out)
        seconds = time.process_time() - started
        return seconds, repr([row.split(",")[:7] for row in out.read_text().splitlines()])


TARGETS = {time_solve: 2, time_survey: 3}


def answer_requests():
    solve(Position.deal(103, "classic"))  # Compile or load everything before the clock starts.
    survey.run("solver", "1-200", "classic", workers=1)
    for line in sys.stdin:
        name, rules = line.split()
        seconds, answers = globals()[name](rules)
        print(json.dumps([seconds, hashlib.sha256(answers.encode()).hexdigest()]), flush=True)


def process_for(source):
    environment = {**os.environ, "PYTHONPATH": str(source)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-P", __file__, "answer"], env=environment, **pipes)


def measure(work, rules, processes):
    def ask(process):
        print(work.__name__, rules, file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())

    pairs = [[ask(process) for process in processes] for _ in range(PAIRS)]
    ratio = statistics.median(old[0] / new[0] for old, new in pairs)
    speed = len(DEALS) / statistics.median(new[0] for _, new in pairs)
    same = all(old[1] == new[1] for old, new in pairs)
    print(
        f"{work.__name__.removeprefix('time_')}, {rules}: {ratio:.1f} times as fast "
        f"({speed:,.0f} deals a second), {'the same' if same else 'DIFFERENT'} answers"
    )
    return same and ratio >= TARGETS[work]


def main():
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, RELEASE, "src"], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        with process_for(Path(folder, "src")) as old, process_for(ROOT / "src") as new:
            met = [
                measure(work, rules, (old, new))
                for work in TARGETS
                for rules in ("open", "classic")
            ]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    answer_requests() if sys.argv[1:] else main()
