"""Positions, games and a way to run the command, shared by the tests."""

import io
import os
import random
import subprocess
import sys
import time
from contextlib import chdir
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from unittest import mock

import psutil
import pytest

from harness.moves import progress_moves
from scorpion import Game, cli
from scorpion.data import DATA
from scorpion.engine.cards import RUNS
from scorpion.engine.position import settled
from scorpion.engine.reversible import is_park, is_slide, leads_nowhere
from scorpion.engine.rules import CLASSIC, RULE_SETS
from tools import puzzle_mining as puzzles
from tools.catalogue import decode

RULE_NAMES = tuple(RULE_SETS)
SEVERAL_TARGETS = tuple(name for name in RULE_NAMES if RULE_SETS[name].several_targets)
ONE_TARGET = tuple(name for name in RULE_NAMES if name not in SEVERAL_TARGETS)
"""For tests that need every position decided, or a card to be known by its face."""
# Only a failing test waits this long. With an empty cache, a busy machine compiles for minutes.
PATIENCE_SECONDS = 60
COMPILE_SECONDS = 600

CLASSIC_12345 = """\
rules: classic
reserve: 5S 7D QS
1: <QC> <4D> <9H> 5D 3C 9S KC
2: <TS> <9C> <5C> 5H AC 8H KD
3: <QD> <4C> <2H> AD TC 7C 4H
4: <7H> <2S> <8S> 2C JH 6D 9D
5: 6C JC TD TH 8C 6S 7S
6: QH AS 6H KH AH 8D 3S
7: 4S 3D 3H KS JS JD 2D
"""


def sized(sample, full):
    """A sweep's size, or its cases: `full` with --thorough, and otherwise `sample`."""
    return full if os.environ.get("SCORPION_THOROUGH") else sample


def thorough(*values):
    """A case of a test that runs only with --thorough."""
    return pytest.param(*values, marks=pytest.mark.thorough)


def by_default(*chosen, of):
    """The values `of` one parameter, where all but the chosen run only with --thorough."""
    assert all(value in of for value in chosen)
    return [value if value in chosen else thorough(value) for value in of]


def run_of(suit, high="K", low="A"):
    ranks = "KQJT98765432A"
    return " ".join(rank + suit for rank in ranks[ranks.index(high) : ranks.index(low) + 1])


def table(*columns, reserve=""):
    """A game from its first columns; the others are empty."""
    padded = [*columns, *[""] * (7 - len(columns))]
    lines = [f"{number}: {cards}" for number, cards in enumerate(padded, start=1)]
    return Game.parse("\n".join([f"reserve: {reserve}", *lines]))


def random_game(number, rules, steps=200):
    """A seeded game of mostly useful moves, with some early deals and sideways shifts."""
    game, chance, slid = Game.deal(number, rules), random.Random(number), False
    # A slide can be taken back, so it cannot change an answer that takes long to find.
    while len(game.moves) < steps and (slid or not leads_nowhere(game.position)):
        moves = game.legal_moves()
        useful = [move for move in progress_moves(game.position) if move.card]
        if any(is_park(game.position, move) for move in useful) and chance.random() < 0.7:
            useful = [move for move in useful if not is_park(game.position, move)] or useful
        move = chance.choice(useful if useful and chance.random() < 0.93 else moves)
        slid = is_slide(game.position, move)
        game.play(move)
    return game


def scattered_position(seed):
    """Two or three suits cut into a few sequences: every rule in play, in a small search."""
    chance, pieces = random.Random(seed), []
    for suit in chance.sample("CDHS", chance.choice([2, 3])):
        cuts = [0, *sorted(chance.sample(range(1, 13), 3)), 13]
        pieces += [RUNS[suit][start:end] for start, end in pairwise(cuts)]
    chance.shuffle(pieces)
    reserve = ()
    if chance.random() < 0.6:
        reserve = tuple(piece[-1] for piece in pieces[:3])
        pieces[:3] = [piece[:-1] for piece in pieces[:3]]
    columns, face_down = [()] * 7, [0] * 7
    crowded, narrow = chance.random() < 0.4, chance.sample(range(7), chance.choice([2, 3]))
    for piece in filter(None, pieces):
        index = chance.randrange(7) if crowded else chance.choice(narrow)
        if len(columns[index]) == 1:
            face_down[index] = 1
        columns[index] += piece
    return settled(CLASSIC, columns, face_down, reserve, range(7))


def with_unseen_reshuffled(position, chance):
    piles = list(zip(position.columns, position.face_down, strict=True))
    spare = () if position.can_deal else position.reserve
    unseen = [
        *position.reserve[len(spare) :],
        *(card for column, down in piles for card in column[:down]),
    ]
    chance.shuffle(unseen)
    columns = tuple((*(unseen.pop() for _ in range(down)), *cards[down:]) for cards, down in piles)
    return replace(position, columns=columns, reserve=(*spare, *unseen))


@cache
def shipped_puzzles():
    return puzzles.decode((DATA / "puzzles.txt").read_text(encoding="utf-8"))


def shipped_catalogue(rules):
    return decode((DATA / f"{rules}.bin").read_bytes())


def until(condition, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def scorpion_process(*arguments, stdin="", **options):
    """For tests of the process itself: its streams, its environment and how it ends."""
    return subprocess.run(
        [sys.executable, "-m", "scorpion", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=COMPILE_SECONDS,
        **options,
    )


def scorpion_command(*arguments, stdin="", cwd="."):
    """Runs the command in this process, which spares each call the start of Python."""
    argv, out, err = ["scorpion", *map(str, arguments)], io.StringIO(), io.StringIO()
    typed = io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")
    with (
        mock.patch.multiple(sys, argv=argv, stdin=typed, stdout=out, stderr=err),
        mock.patch("signal.signal"),  # Ctrl-C stays pytest's.
        chdir(cwd),
        pytest.raises(SystemExit) as ended,
    ):
        cli.main()
    return subprocess.CompletedProcess(argv, ended.value.code, out.getvalue(), err.getvalue())


def assert_stays_in_bounds(module, function):
    """Call a test module's function in a process whose kernel checks every index."""
    code = f"from {module} import {function}; {function}()"
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[1],
        # Unoptimised, it compiles in half the time.
        env={**os.environ, "NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": "0"},
        capture_output=True,
        text=True,
        timeout=COMPILE_SECONDS,
    )
    assert done.returncode == 0, done.stderr


def assert_refused(result, cause):
    assert result.returncode == 2
    assert result.stdout == ""
    assert len(result.stderr.splitlines()) == 1
    assert cause in result.stderr
