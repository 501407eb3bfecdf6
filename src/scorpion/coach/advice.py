"""The fair player's opinion of every move."""

from dataclasses import dataclass
from typing import NamedTuple

from scorpion.coach.module import Kernel, ask, request
from scorpion.coach.packing import move_in
from scorpion.coach.solving import position_of
from scorpion.engine.game import Game
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.engine.unseen import fill_unseen
from scorpion.kernel.protocol import SEED

ALL_SEEN = "1 if the game can still be won after the move, 0 if not, 0.5 if that is undecided"
RESERVE_UNSEEN = "the share of the reserve's six orders that one plan after the move is seen to win"
SAMPLED = (
    "the chance of winning after the move, for a good player who does not see the unseen cards"
)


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
    return Advice(ranked(seen), meaning)


def ranked(seen: Position, seed: int = SEED, haste: int = 1) -> list[ScoredMove]:
    """`haste` divides the number of samples."""
    reply = ask("rank", request(fill_unseen(seen, 0), False, seed, haste))
    scored = map(ScoredMove, (move_in(seen, int(name)) for name in reply[::2]), reply[1::2])
    return sorted(scored, key=lambda each: -each.score)


def fair_move(seen: Position, seed: int = SEED, runner: type[Kernel] = Kernel) -> Move:
    """The best move of a game in play, as `advise` gives it, but sooner."""
    return move_in(seen, int(ask("choose", request(seen, seed), runner)[0]))
