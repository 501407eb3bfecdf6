"""The exact solver. docs/solver.md has the method."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from scorpion.coach.module import DEFAULT_MAX_NODES, DEFAULT_MEMORY_MB, Budget, Kernel, request
from scorpion.coach.packing import read_list, replayed
from scorpion.coach.reasons import Reason, reason_for_loss
from scorpion.engine.game import Game
from scorpion.engine.moves import Move
from scorpion.engine.position import Position, require_known
from scorpion.kernel.protocol import LOST, NODES, PAUSE, PAUSED
from scorpion.limits import whole_number
from scorpion.words import message


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Solution:
    """A verdict, the winning line if there is one, the nodes that it took, and why."""

    verdict: Verdict
    moves: list[Move]
    nodes: int
    reason: Reason


def solve(
    position: Position | Game,
    *,
    max_nodes: int = DEFAULT_MAX_NODES,
    memory_mb: int = DEFAULT_MEMORY_MB,
    cancel: Callable[[], bool] | None = None,
) -> Solution:
    """Decide whether a position can be won with every card known.

    `cancel` is called every few thousand nodes; once it returns true the verdict is `undecided`.
    """
    position = position_of(position)
    require_known(position)
    whole_number("the node budget", max_nodes)
    whole_number("the memory cap", memory_mb)
    return search(position, Budget(max_nodes, memory_mb, cancel))


def search(
    position: Position, budget: Budget, runner: type[Kernel] = Kernel, *, prune: bool = True
) -> Solution:
    """A slice at a time. Pruning is turned off only to test and measure it."""
    with runner.borrowed() as kernel:
        kernel.mail[PAUSE] = 1
        state, *rest = kernel.ask("solve", request(position, not prune), budget)
        while state == PAUSED and kernel.mail[NODES] < budget.nodes and not budget.is_cancelled():
            state, *rest = kernel.ask("solve", request(position, not prune, True), budget)
        nodes, reply = int(kernel.mail[NODES]), map(int, rest)
    if state == LOST:
        return Solution(Verdict.UNWINNABLE, [], nodes, reason_for_loss(position, reply))
    if state != PAUSED:
        moves = replayed(position, read_list(reply))
        reason = Reason(message("reason-win", moves=len(moves)))
        return Solution(Verdict.WINNABLE, moves, nodes, reason)
    ran_out = message("reason-budget", nodes=budget.nodes)
    cause = ran_out if nodes >= budget.nodes else message("reason-cancelled")
    return Solution(Verdict.UNDECIDED, [], nodes, Reason(cause))


def position_of(subject: Position | Game) -> Position:
    if isinstance(subject, Game):
        return subject.position
    if not isinstance(subject, Position):
        raise TypeError(f"expected a Position or a Game, not {type(subject).__name__}")
    return subject
