"""One allowance of nodes for all the searches that answer one question."""

from collections.abc import Callable
from dataclasses import dataclass

from scorpion.coach.solving import DEFAULT_MAX_NODES, DEFAULT_MEMORY_MB, Solution, Verdict, solve
from scorpion.engine.moves import Move
from scorpion.engine.position import Position


@dataclass
class Budget:
    nodes: int = DEFAULT_MAX_NODES
    memory_mb: int = DEFAULT_MEMORY_MB
    cancel: Callable[[], bool] | None = None

    def decide(self, position: Position, share: int = 1) -> tuple[Verdict, list[Move]]:
        """A verdict and any winning line, on no more than one `share`-th of what is left."""
        if self.nodes < share or (self.cancel and self.cancel()):
            return Verdict.UNDECIDED, []
        solution = self.solve(position, share)
        return solution.verdict, solution.moves

    def solve(self, position: Position, share: int = 1) -> Solution:
        solution = solve(
            position, max_nodes=self.nodes // share, memory_mb=self.memory_mb, cancel=self.cancel
        )
        self.nodes -= solution.nodes
        return solution
