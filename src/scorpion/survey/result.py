"""What is kept of one game."""

from typing import NamedTuple

from scorpion.coach.solving import Verdict
from scorpion.engine.cards import SUITS
from scorpion.engine.position import Position
from scorpion.engine.rules import Reserve, Rules

GAME_ENDS = ("won", "stuck", "looped", "capped")
SOLVER_ENDS = ("won", "unwinnable", "undecided")


class Result(NamedTuple):
    outcome: str
    runs: int
    moves: int
    """As in a game record, dealing the reserve is one of them."""
    reserve_dealt: bool
    opening_moves: int


class Details(NamedTuple):
    """The moves of a game. Only the solver has nodes and a reason."""

    nodes: int
    line: str
    reason: str


def solver_result(verdict: Verdict, moves: int, opening_moves: int, rules: Rules) -> Result:
    if verdict == Verdict.WINNABLE:
        return Result("won", len(SUITS), moves, rules.reserve == Reserve.DEALT, opening_moves)
    return Result(verdict.value, 0, 0, False, opening_moves)


def count_opening_moves(start: Position) -> int:
    return sum(move.card is not None for move in start.legal_moves())
