"""The solver against a search that knows nothing but the readable rules."""

from collections import Counter
from itertools import accumulate

import numpy as np
import pytest

from harness.kernel import board_of, new_table, working_memory
from harness.support import (
    ONE_TARGET,
    RULE_NAMES,
    random_game,
    scattered_position,
    shipped_catalogue,
    sized,
)
from scorpion import Game, Position, solve
from scorpion.coach.module import Budget
from scorpion.coach.native import array_of
from scorpion.coach.solving import search
from scorpion.engine.reversible import is_lift
from scorpion.engine.rules import Space
from scorpion.kernel.protocol import LOST
from scorpion.kernel.solver import driver as solving
from scorpion.kernel.solver.one_target.order import ORDER, refute_by_trial
from scorpion.kernel.solver.proofs import PROOFS, is_proved_lost
from tests.kernel.solver import bare
from tests.kernel.solver.lifts import NEED_A_LIFT

ORDERS = np.zeros(2, ORDER)


def reachable(start, moves_of):
    def key(position):
        piles = list(zip(position.columns, position.face_down, strict=True))
        fixed = len(position.reserve)
        return tuple(piles[:fixed]), tuple(sorted(piles[fixed:]))

    stack, seen = [start], {key(start)}
    while stack:
        position = stack.pop()
        yield position
        for after in map(position.after, moves_of(position)):
            if key(after) not in seen:
                seen.add(key(after))
                stack.append(after)


def can_win(start):
    return any(position.runs == 4 for position in reachable(start, Position.legal_moves))


def is_refuted_by_trial(position, trials):
    applies = position.rules.space == Space.KING and not position.rules.several_targets
    return applies and refute_by_trial(board_of(position), ORDERS, trials)[0]


def check_against_bare_search(positions):
    verdicts = Counter()
    for position in positions:
        winnable = can_win(position)
        assert (solve(position).verdict == "winnable") == winnable, position
        assert not (winnable and is_refuted_by_trial(position, 500)), position
        verdicts[winnable] += 1
    return verdicts


@pytest.mark.parametrize("rules", ["open", "classic"])
def test_late_positions_of_played_games(rules):
    games = (random_game(number, rules) for number in range(1, sized(201, 1001)))
    late = (game.positions[-min(9, len(game.positions))] for game in games)
    verdicts = check_against_bare_search(p for p in late if not p.reserve)
    assert verdicts.total() > sized(100, 500)
    assert min(verdicts[True], verdicts[False]) > sized(1, 9)


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_games_from_winnable_deals_against_the_compiled_bare_search(rules):
    """Their losses are recent, and so the ones that pruning has most to do with."""
    verdicts = Counter()
    for entry in shipped_catalogue(rules)[: sized(50, 250)]:
        for position in random_game(entry.number, rules).positions[12::4]:
            winnable = bare.can_win(position, 1500)
            if winnable is not None:
                expected = "winnable" if winnable else "unwinnable"
                assert solve(position).verdict == expected, position
                verdicts[winnable] += 1
    assert verdicts.total() > sized(150, 900)
    assert min(verdicts.values()) > sized(10, 100)


def test_the_compiled_bare_search_agrees_with_the_readable_one():
    for position in map(scattered_position, range(sized(50, 200))):
        assert bare.can_win(position, 100_000) == can_win(position), position


@pytest.mark.parametrize("number", [500995, 502582])
def test_a_loss_with_a_space_before_the_reserve_is_proved_with_lifts_too(number):
    solver, table = np.zeros(1, solving.SOLVER)[0], new_table(2**16)
    position = next(
        position
        for position in random_game(number, "wasp").positions
        if not all(position.columns) and not solve(position).moves
    )
    solving.start(solver, table, array_of(position), 10**6, True)
    assert solving.search(solver, table) == LOST
    assert solver["one"]["frames"][0]["lifts"] > 0
    assert bare.can_win(position, 1_000_000) is False


def dealt_with_no_lift(start):
    def moves_of(position):
        moves = position.legal_moves() if position.can_deal else []
        return [move for move in moves if not is_lift(position, move)]

    return [position for position in reachable(start, moves_of) if not position.can_deal]


@pytest.mark.parametrize("start", NEED_A_LIFT)
def test_a_win_that_needs_a_lift_is_found_with_just_one(start):
    assert {solve(dealt).verdict for dealt in dealt_with_no_lift(start)} == {"unwinnable"}
    solution = solve(start)
    assert solution.verdict == "winnable"
    way = accumulate(solution.moves, Position.after, initial=start)
    assert sum(map(is_lift, way, solution.moves)) == 1


def test_small_tangles_with_a_reserve_and_face_down_cards():
    verdicts = check_against_bare_search(map(scattered_position, range(sized(150, 1500))))
    assert min(verdicts[True], verdicts[False]) > sized(10, 200)


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_no_pruning_rule_fires_along_a_win(rules):
    """Lines come from random play and from the search with pruning off, so they are unbiased."""
    games = (random_game(number, rules) for number in range(1, sized(100, 400)))
    lines = [game.positions for game in games if game.status == "won"]
    for number in range(1, sized(40, 100)):
        start = Position.deal(number, rules)
        if moves := search(start, Budget(20_000, 8), prune=False).moves:
            lines.append(list(accumulate(moves, Position.after, initial=start)))
    assert len(lines) > sized(4, 15)
    proofs = working_memory(PROOFS)
    for positions in lines:
        for position in positions:
            assert not is_proved_lost(proofs, board_of(position)), position
        for position in positions[::12]:
            assert not is_refuted_by_trial(position, 200), position
            assert solve(position).verdict == "winnable", position


def test_a_winning_line_has_no_move_to_a_space_to_spare():
    """With several targets each later move names its columns, so none can just be left out."""
    last = sized(20, 80)
    starts = [Position.deal(number, rules) for rules in ONE_TARGET for number in range(1, last)]
    entries = 0
    for start in [*starts, *map(scattered_position, range(sized(75, 300)))]:
        moves = solve(start).moves
        for step in (step for step, move in enumerate(moves) if move.column):
            entries += 1
            assert not wins(start, moves[:step] + moves[step + 1 :]), start
    assert entries > sized(25, 100)


def wins(start, moves):
    game = Game(start)
    for move in moves:
        if move not in game.legal_moves():
            return False
        game.play(move)
    return game.status == "won"
