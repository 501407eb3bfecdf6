"""A policy that was trained in the environment, as a player for surveys."""

import random
from collections.abc import Callable
from typing import SupportsIndex

from scorpion.coach.native import array_of
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.engine.unseen import fill_unseen
from scorpion.errors import IllegalMoveError
from scorpion.gym.encoding import action_number, encoding_of
from scorpion.kernel.jit import Array

Policy = Callable[[Array, Array], SupportsIndex]


def as_player(policy: Policy) -> Callable[[Position, random.Random], Move]:
    """A player that shows `policy` an observation and an action mask, and plays its action."""
    if not callable(policy):
        raise TypeError(f"a policy is a function, not {type(policy).__name__}")
    return _Player(policy)


class _Player:
    """Not a closure, so that a survey's workers are sent the policy and none of this module."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)

    def __call__(self, seen: Position, chance: random.Random) -> Move:
        encoding = encoding_of(seen.rules)
        # A board needs every card, and the observation hides the guessed ones again.
        _, observation, mask, _ = encoding.start(array_of(fill_unseen(seen, 0)))
        action = action_number(self._policy(observation, mask.copy()), len(mask))
        move = encoding.moves[action]
        if not mask[action]:
            raise IllegalMoveError(f"the policy chose action {action} ({move}), outside the mask")
        return move
