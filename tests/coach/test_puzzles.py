"""The puzzles that ship, proved again by sample."""

import hashlib
import random

import pytest

from harness.moves import progress_moves
from harness.support import shipped_puzzles
from scorpion import ScorpionError, solve
from scorpion.coach.vetting import LISTED_GRADES
from tools import puzzle_mining as puzzles
from tools.puzzle_mining import KINDS

SHIPPED = shipped_puzzles()


def sample(kind, size):
    return random.Random(1).sample([puzzle for puzzle in SHIPPED if puzzle.kind == kind], size)


def test_there_are_a_thousand_with_every_kind_cause_and_grade():
    assert len({puzzle.deal for puzzle in SHIPPED}) == len(SHIPPED) >= 1000
    assert {puzzle.cause for puzzle in SHIPPED} == set(KINDS)
    assert {(puzzle.kind, puzzle.grade) for puzzle in SHIPPED} == {
        (kind, grade) for kind in ("lose", "win") for grade in LISTED_GRADES
    }


def test_a_puzzles_number_never_changes_its_position():
    named = " ".join(f"{p.kind} {p.deal} {' '.join(map(str, p.moves))}" for p in SHIPPED[:1043])
    assert hashlib.sha256(named.encode()).hexdigest()[:16] == "231e2f26d90d63b4"


def test_every_trap_is_one_of_at_least_three_choices_or_spoils_an_ending():
    for puzzle in SHIPPED:
        choices = progress_moves(puzzle.position)
        assert puzzle.trap in choices
        assert len(choices) >= (3 if puzzle.kind == "lose" else 2)


def test_only_the_trap_loses():
    for puzzle in sample("lose", 100):
        position = puzzle.position
        verdicts = {move: solve(position.after(move)).verdict for move in progress_moves(position)}
        assert verdicts.pop(puzzle.trap) == "unwinnable"
        assert set(verdicts.values()) == {"winnable"}


def is_won_at_random(position, rng):
    while moves := progress_moves(position):
        position = position.after(rng.choice(moves))
    return not any(position.columns)


def test_endings_are_short_wins_that_random_moves_seldom_find():
    rng, endings = random.Random(2), sample("win", 40)
    for puzzle in endings:
        assert 0 < len(solve(puzzle.position).moves) <= 18
    wins = sum(is_won_at_random(puzzle.position, rng) for puzzle in endings * 20)
    assert 0 < wins <= len(endings) * 20 / 3


def test_mining_a_position_again_gives_the_same_cause_and_grade():
    for puzzle in sample("lose", 20) + sample("win", 10):
        assert puzzles.as_puzzle(puzzle.kind, puzzle.deal, puzzle.moves) == puzzle


@pytest.mark.parametrize("kind", ["lose", "win"])
def test_the_miner_finds_a_shipped_puzzle_in_its_deal(kind):
    (puzzle,) = sample(kind, 1)
    if kind == "win":
        assert puzzles.hardest_ending(puzzle.deal) == puzzle
    else:
        assert puzzle in puzzles.traps_along_a_win(puzzle.deal, lambda move: True)


def test_a_list_of_another_version_is_refused():
    with pytest.raises(ScorpionError, match="scorpion-puzzles: 1"):
        puzzles.decode("scorpion-puzzles: 2\n")
