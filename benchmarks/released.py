"""Python's speed against an earlier release's. Run: python -m benchmarks.released [COMMIT]

It takes that release from git, and alternates between the two in a process each.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import gymnasium

from scorpion import Position, advise, solve, survey

LAST_RELEASE = "db61952"
RULES = ("open", "classic", "wasp", "three-blind-mice", "two-suits")
TURNS, STARTS, NODES = 10, 5, 20_000
ROOT = Path(__file__).parents[1]
LOST_GAME = "?deal=500075&rules=classic&moves=5C,7D,9D,2S,7S,8D,9H,AC,deal,3H,4C,KC-5,2H"
COMMANDS = (["solve", "7"], ["review", LOST_GAME, "--odds"])


def solving(rules, deals):
    solutions = (solve(Position.deal(number, rules), max_nodes=NODES) for number in deals)
    return [(each.verdict, each.moves, each.nodes, each.reason.text) for each in solutions]


def advising(rules, deals):
    return [advise(Position.deal(number, rules)).move for number in deals]


def surveying(player):
    def run(rules, deals):
        return survey.run(player, deals, rules, workers=1, max_nodes=NODES).rows()

    return run


def stepping(rules, seeds, winnable=False):
    env = gymnasium.make("scorpion.gym:Scorpion-v0", rules=rules, winnable=winnable)
    for seed in seeds:
        (_, info), over = env.reset(seed=seed), False
        while not over:
            _, _, ended, cut, info = env.step(info["action_mask"].argmax())
            over = ended or cut


# The work, how many deals of it make a turn, and the least ratio of speeds.
WORK = {
    "solve": (solving, 300, 0.7),
    "advise": (advising, 3, 0.7),
    "survey of solver": (surveying("solver"), 1500, 0.95),
    "survey of random": (surveying("random"), 5000, 0.95),
    "survey of fair": (surveying("fair"), 2, 0.95),
    "environment": (stepping, 300, 0.95),
    "environment, winnable": (lambda rules, seeds: stepping(rules, seeds, True), 60, 0.95),
}


def answer_requests():
    for line in sys.stdin:
        name, rules, turn = json.loads(line)
        work, size, _ = WORK[name]
        started = time.process_time()
        work(rules, range(turn * size + 1, (turn + 1) * size + 1))
        print(time.process_time() - started, flush=True)


def environment_for(source, **more):
    return {**os.environ, "PYTHONPATH": str(source), **more}


def process_for(source):
    command = [sys.executable, "-P", __file__, "answer"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, env=environment_for(source), **pipes)


def in_bulk(name, rules, processes):
    """Short turns, so that other programs disturb both alike. The first may compile."""

    def ask(process, turn):
        print(json.dumps([name, rules, turn]), file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())

    _, *pairs = [[ask(process, turn) for process in processes] for turn in range(TURNS + 1)]
    (old, new), (_, size, target) = map(sum, zip(*pairs, strict=True)), WORK[name]
    speed = f"{old / new:.2f} as fast ({TURNS * size / new:,.0f} deals a second)"
    print(f"{name}, {rules}: {speed}", flush=True)
    return old / new >= target


def from_the_start(command, earlier):
    """Ours with empty caches each time, and the earlier release's with its cache warm."""

    def seconds(environment):
        started = time.perf_counter()
        arguments = [sys.executable, "-P", "-m", "scorpion", *command]
        subprocess.run(arguments, env=environment, check=True, capture_output=True)
        return time.perf_counter() - started

    def cold():
        with tempfile.TemporaryDirectory() as empty:
            return seconds(
                environment_for(ROOT / "src", NUMBA_CACHE_DIR=empty, XDG_CACHE_HOME=empty)
            )

    seconds(environment_for(earlier))
    pairs = [(seconds(environment_for(earlier)), cold()) for _ in range(STARTS)]
    old, new = map(statistics.median, zip(*pairs, strict=True))
    print(f"{command[0]}: {new:.2f} s with empty caches, against {old:.2f} s warm", flush=True)
    return new <= old


@contextmanager
def source_of(commit: str) -> Iterator[Path]:
    """That commit's src folder, taken from git."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, commit, "src"], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        yield Path(folder, "src")


def main(commit=LAST_RELEASE):
    with source_of(commit) as source, process_for(source) as old, process_for(ROOT / "src") as new:
        met = [from_the_start(command, source) for command in COMMANDS]
        met += [in_bulk(name, rules, (old, new)) for name in WORK for rules in RULES]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    answer_requests() if sys.argv[1:] == ["answer"] else main(*sys.argv[1:])
