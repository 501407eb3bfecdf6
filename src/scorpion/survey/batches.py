"""Many games in one call of the kernel. Importing this imports Numba."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from scorpion.coach.method import family_of
from scorpion.coach.module import Budget
from scorpion.coach.native import NativeKernel, array_of
from scorpion.coach.packing import move_in
from scorpion.coach.solving import Solution, Verdict, search
from scorpion.engine.cards import SUITS
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.engine.rules import Reserve, Rules
from scorpion.errors import ScorpionError
from scorpion.kernel.jit import Array
from scorpion.kernel.players.simple.choice import Player
from scorpion.kernel.players.simple.games import GAME, SEAT, play_all
from scorpion.kernel.players.simple.methods import METHODS
from scorpion.kernel.protocol import FIRST_TABLE, LOST, MOST_HABITS, WON, Habit
from scorpion.kernel.solver.driver import SOLVER, solve_all
from scorpion.kernel.solver.one_target.search import FIRST_RESTART, RESTARTS_BEFORE_TRIALS
from scorpion.survey.dealing import layouts_of_deals
from scorpion.survey.result import Result, count_opening_moves, solver_result


def play_deals(player: str, rules: Rules, deals: Sequence[int], seed: int) -> list[Result]:
    games = _games(player, rules, deals, seed)
    outcomes = ["won" if won else "stuck" for won in (games["runs"] == len(SUITS)).tolist()]
    games["dealt"] &= rules.reserve == Reserve.DEALT
    counts = (games[field].tolist() for field in ("runs", "steps", "dealt", "opening_moves"))
    return list(map(Result, outcomes, *counts))


def lines_of_deals(player: str, rules: Rules, deals: Sequence[int], seed: int) -> list[list[Move]]:
    """The moves of the games that `play_deals` plays."""
    games = _games(player, rules, deals, seed)
    return [line_in(Position.deal(n, rules), game) for n, game in zip(deals, games, strict=True)]


def line_in(position: Position, game: Array) -> list[Move]:
    if game["steps"] > len(game["line"]):
        raise ScorpionError(f"a game of {game['steps']} moves is too long to keep")
    line = []
    for code in game["line"][: game["steps"]].tolist():
        line.append(move_in(position, code))
        position = position.after(line[-1])
    return line


def _games(player: str, rules: Rules, deals: Sequence[int], seed: int) -> Array:
    seeds = np.full(len(deals), seed)
    return play_games(player, _layouts(deals, rules), seeds, METHODS[family_of(rules)])


def play_games(player: str, layouts: Array, seeds: Array, habits: Sequence[Habit] = ()) -> Array:
    """A `GAME` for each row of `layouts`, played with its seed. `method` follows the habits."""
    code, games = int(Player[player.upper().replace("-", "_")]), np.zeros(len(layouts), GAME)
    seat = np.empty(1, SEAT)[0]
    seat["following"]["habits"] = [*habits, *[Habit.NONE] * (MOST_HABITS - len(habits))]
    play_all(seat, code, layouts, seeds.astype(np.int64), games)
    return games


def solve_deals(rules: Rules, deals: Sequence[int], max_nodes: int) -> list[Result]:
    """What `solve` would give. The few deals that outlast a short search are handed to it."""
    if rules.several_targets:  # The kernel does not replay these wins, so `solve` must.
        return [solved(Position.deal(number, rules), max_nodes)[0] for number in deals]
    rows = np.zeros((len(deals), 3), np.int64)
    layouts = _layouts(deals, rules)
    # Trials are dear, and `solve` would repeat them.
    budget = min(max_nodes, FIRST_RESTART * RESTARTS_BEFORE_TRIALS)
    solve_all(np.empty(1, SOLVER), np.empty((FIRST_TABLE, 2), np.int64), layouts, budget, rows)
    results, result_for = [], cache(partial(solver_result, rules=rules))
    for number, state, moves, opening_moves in zip(deals, *rows.T.tolist(), strict=True):
        if state in (WON, LOST):
            verdict = Verdict.WINNABLE if state == WON else Verdict.UNWINNABLE
            results.append(result_for(verdict, moves, opening_moves))
        else:
            results.append(solved(Position.deal(number, rules), max_nodes)[0])
    return results


def solved(start: Position, max_nodes: int) -> tuple[Result, Solution]:
    found = search(start, Budget(max_nodes), NativeKernel)
    result = solver_result(found.verdict, len(found.moves), count_opening_moves(start), start.rules)
    return result, found


def _layouts(deals: Sequence[int], rules: Rules) -> Array:
    if isinstance(deals, range):
        return layouts_of_deals(deals, rules)
    return np.array([array_of(Position.deal(number, rules)) for number in deals])
