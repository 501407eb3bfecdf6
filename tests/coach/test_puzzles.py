"""The puzzles that ship, proved again by sample."""

import hashlib
import random
from collections import Counter

import pytest

from harness.moves import progress_moves
from harness.support import shipped_puzzles, sized
from scorpion import ScorpionError, advise, candidates, solve
from scorpion.coach.method import habits_of
from scorpion.coach.vetting import LISTED_GRADES
from scorpion.engine.rules import RULE_SETS
from scorpion.kernel.players.simple.methods import METHODS
from tests.kernel.players.definitions import allowed_moves
from tools import best_moves
from tools import puzzle_mining as puzzles
from tools.puzzle_mining import KINDS

EVERY = shipped_puzzles()
SHIPPED = [puzzle for puzzle in EVERY if puzzle.kind in puzzles.LEAST_MEASURE]


def sample(kind, size):
    return random.Random(1).sample([puzzle for puzzle in SHIPPED if puzzle.kind == kind], size)


def test_there_are_a_thousand_with_every_kind_cause_and_grade():
    assert len({puzzle.deal for puzzle in SHIPPED}) == len(SHIPPED) >= 1000
    assert {puzzle.cause for puzzle in SHIPPED} == set(KINDS)
    assert {(puzzle.kind, puzzle.grade) for puzzle in SHIPPED} == {
        (kind, grade) for kind in ("lose", "win") for grade in LISTED_GRADES
    }


@pytest.mark.parametrize(
    ("count", "digest"), [(1043, "231e2f26d90d63b4"), (1843, "7777cddf023288d9")]
)
def test_a_puzzles_number_never_changes_its_position(count, digest):
    named = " ".join(f"{p.kind} {p.deal} {' '.join(map(str, p.moves))}" for p in EVERY[:count])
    assert hashlib.sha256(named.encode()).hexdigest()[:16] == digest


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
    with pytest.raises(ScorpionError, match="scorpion-puzzles: 2"):
        puzzles.decode("scorpion-puzzles: 3\n")


def best_moves_of(family):
    return [puzzle for puzzle in EVERY if puzzle.kind == f"best:{family}"]


@pytest.mark.parametrize("family", METHODS)
def test_each_family_has_two_hundred_face_down_ones_over_all_its_habits(family):
    own = best_moves_of(family)
    assert len({puzzle.deal for puzzle in own}) >= 200
    assert all(any(puzzle.position.face_down) for puzzle in own)
    habits = Counter(puzzle.cause for puzzle in own)
    assert set(habits) == set(habits_of(RULE_SETS[family]))
    assert min(habits.values()) >= best_moves.FEWEST_OF_A_HABIT
    assert {puzzle.grade for puzzle in own} == set(LISTED_GRADES)


@pytest.mark.parametrize("family", METHODS)
def test_the_best_move_leads_by_fifteen_points_and_is_the_methods(family):
    for puzzle in best_moves_of(family)[:: sized(50, 10)]:
        position = puzzle.position
        options = [each.move for each in candidates(position)]
        best, second = [each for each in advise(position).moves if each.move in options][:2]
        assert best.score - second.score >= 0.15
        assert [best.move] == allowed_moves("method", position.visible())
        assert advise(position).move == best.move != puzzle.trap
        others = [move for move in options if move != best.move]
        assert best_moves.lead_of(best.move, others, position, seed=1000) > 0.05
        assert best_moves.as_puzzle(position, puzzle.deal, puzzle.moves, [puzzle.cause]) == puzzle
