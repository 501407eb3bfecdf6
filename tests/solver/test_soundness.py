"""The solver against a search that knows nothing but the readable rules."""

from collections import Counter
from itertools import accumulate

import numpy as np
import pytest

from scorpion import Game, Position, solve
from scorpion.kernel.convert import board_of
from scorpion.kernel.order import ORDER, is_hopeless, refute_by_trial
from scorpion.solver.driver import search
from tests.support import RULE_NAMES, random_game, scattered_position

ORDERS = np.zeros(2, ORDER)


def can_win(start):
    def key(position):
        piles = list(zip(position.columns, position.face_down, strict=True))
        fixed = len(position.reserve)
        return tuple(piles[:fixed]), frozenset(piles[fixed:])

    stack, seen = [start], {key(start)}
    while stack:
        position = stack.pop()
        if position.runs == 4:
            return True
        for after in map(position.after, position.legal_moves()):
            if key(after) not in seen:
                seen.add(key(after))
                stack.append(after)
    return False


def check_against_bare_search(positions):
    verdicts = Counter()
    for position in positions:
        winnable = can_win(position)
        assert (solve(position).verdict == "winnable") == winnable, position
        assert not (winnable and refute_by_trial(board_of(position), ORDERS, 500)[0]), position
        verdicts[winnable] += 1
    return verdicts


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_late_positions_of_played_games(rules):
    games = (random_game(number, rules) for number in range(1, 1601))
    late = (game.positions[-min(9, len(game.positions))] for game in games)
    verdicts = check_against_bare_search(p for p in late if not p.reserve)
    assert verdicts.total() > 800
    assert min(verdicts[True], verdicts[False]) > 15


def test_small_tangles_with_a_reserve_and_face_down_cards():
    verdicts = check_against_bare_search(map(scattered_position, range(1500)))
    assert min(verdicts[True], verdicts[False]) > 200


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_no_pruning_rule_fires_along_a_win(rules):
    """Lines come from random play and from the search with pruning off, so they are unbiased."""
    lines = [g.positions for n in range(1, 1500) if (g := random_game(n, rules)).status == "won"]
    for number in range(1, 300):
        start = Position.deal(number, rules)
        if moves := search(start, 20_000, 8, prune=False).moves:
            lines.append(list(accumulate(moves, Position.after, initial=start)))
    assert len(lines) > 40
    for positions in lines:
        for position in positions:
            assert not is_hopeless(board_of(position), ORDERS[0]), position
        for position in positions[::12]:
            assert not refute_by_trial(board_of(position), ORDERS, 200)[0], position
            assert solve(position).verdict == "winnable", position


def test_a_winning_line_has_no_king_move_to_spare():
    starts = [Position.deal(number, rules) for rules in RULE_NAMES for number in range(1, 120)]
    king_moves = 0
    for start in [*starts, *map(scattered_position, range(300))]:
        moves = solve(start).moves
        for step in (step for step, move in enumerate(moves) if move.column):
            king_moves += 1
            assert not wins(start, moves[:step] + moves[step + 1 :]), start
    assert king_moves > 100


def wins(start, moves):
    game = Game(start)
    for move in moves:
        if move not in game.legal_moves():
            return False
        game.play(move)
    return game.status == "won"
