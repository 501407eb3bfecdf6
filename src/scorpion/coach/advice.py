"""The fair player's opinion of every move."""

from dataclasses import dataclass
from typing import NamedTuple

from scorpion.coach import fair
from scorpion.coach.solving import position_of
from scorpion.engine.game import Game
from scorpion.engine.moves import Move
from scorpion.engine.position import Position

SEED = 0

ALL_SEEN = "1 if the game can still be won after the move, 0 if not, 0.5 if that is undecided"
RESERVE_UNSEEN = "the share of the reserve's six orders that one plan after the move is seen to win"
SAMPLED = "a rough chance of winning after the move, over random arrangements of the unseen cards"


class ScoredMove(NamedTuple):
    move: Move
    score: float


@dataclass(frozen=True)
class Advice:
    """Every legal move with a score from 0 to 1, best first, and what the scores mean."""

    moves: list[ScoredMove]
    meaning: str

    @property
    def move(self) -> Move | None:
        """The best move, or None if the game is won or stuck."""
        return self.moves[0].move if self.moves else None


def advise(position: Position | Game) -> Advice:
    """Rank the moves by what a player can see. Face-down and reserve cards may be `??`."""
    seen = position_of(position).visible()
    is_sampled = any(seen.face_down) or (seen.can_deal and seen.rules.several_targets)
    meaning = SAMPLED if is_sampled else RESERVE_UNSEEN if seen.can_deal else ALL_SEEN
    if seen.status != "playing":
        return Advice([], meaning)

    ranked = sorted(fair.scored_moves(seen, SEED), key=lambda item: -item[1])
    return Advice([ScoredMove(*item) for item in ranked], meaning)
