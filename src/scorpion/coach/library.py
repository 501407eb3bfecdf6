"""The coach as Python's callers know it."""

from scorpion.coach import review as reviews
from scorpion.coach.budget import Budget
from scorpion.coach.hints import Hint, hint_for
from scorpion.coach.solving import DEFAULT_MAX_NODES, Verdict, position_of
from scorpion.engine.game import Game
from scorpion.engine.position import Position, require_known
from scorpion.engine.unseen import fill_unseen
from scorpion.errors import ScorpionError
from scorpion.limits import whole_number


def review(
    game: Game, *, odds: bool = False, winnable: bool = False, max_nodes: int = DEFAULT_MAX_NODES
) -> reviews.Review:
    """Find the move that lost the win, and why. `odds` adds each move's chances, skill and luck.

    `winnable` says that the player knew that the deal could be won.
    """
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}")
    require_known(game.positions[0])
    found = reviews.review(game, Budget(whole_number("the node budget", max_nodes)), winnable)
    if winnable and found.verdicts[0] == Verdict.UNWINNABLE:
        raise ScorpionError("this game was said to be winnable, but its start cannot be won")
    return reviews.with_odds(found, game, winnable) if odds else found


def hint(game: Game | Position, *, peek: bool = True) -> Hint:
    """A move that keeps the win if there is one or, without `peek`, the fair player's move."""
    position = position_of(game)
    if peek:
        require_known(position)
    return hint_for(position if peek else fill_unseen(position, 0), Budget(), peek)
