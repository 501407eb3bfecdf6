"""What the solver answers."""

from dataclasses import dataclass
from enum import StrEnum

from scorpion.coach.reasons import Reason
from scorpion.engine.moves import Move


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
