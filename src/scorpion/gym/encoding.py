"""A rule set's actions, and the arrays that an agent is shown."""

import functools
import operator
from dataclasses import dataclass
from itertools import product
from typing import SupportsIndex

import numpy as np

from scorpion.engine.cards import DECK
from scorpion.engine.moves import Move
from scorpion.engine.rules import Reserve, Rules
from scorpion.errors import ScorpionError, quoted
from scorpion.kernel.board.moves import DEAL, MOST_MOVES, move_to, move_to_space
from scorpion.kernel.board.state import BOARD
from scorpion.kernel.jit import Array
from scorpion.kernel.players.stepping import start_episode


@dataclass(frozen=True, eq=False)
class Encoding:
    codes: Array
    """Each action as the kernel takes it or, where a card has several targets, room for moves."""
    moves: tuple[Move, ...]
    shape: tuple[int, int]
    """Of an observation."""

    def start(self, layout: Array) -> tuple[Array, Array, Array, bool]:
        """An array of one board, its observation, its mask, and whether that allows anything."""
        boards = np.empty(1, BOARD)
        seen, mask = np.empty(self.shape, np.int8), np.empty(len(self.moves), np.int8)
        return boards, seen, mask, start_episode(boards, layout, self.codes, seen, mask)


@functools.cache
def encoding_of(rules: Rules) -> Encoding:
    """Trained policies depend on this order, so another would need a new version of the id."""
    shape = rules.columns + 1, len(DECK)
    if rules.several_targets:
        return Encoding(np.zeros(MOST_MOVES, np.int64), _moves_to_columns(rules), shape)
    codes = {Move(card): move_to(index, 0) for index, card in enumerate(DECK) if card.target}
    for (index, card), column in product(enumerate(DECK), range(rules.columns)):
        if rules.lets_into_space(card):
            codes[Move(card, column + 1)] = move_to_space(index, column)
    if rules.reserve == Reserve.DEALT:
        codes[Move(None)] = DEAL
    return Encoding(np.array([*codes.values()], np.int64), tuple(codes), shape)


def _moves_to_columns(rules: Rules) -> tuple[Move, ...]:
    """In the order in which `kernel.players.stepping` numbers them."""
    columns = range(1, rules.columns + 1)
    if rules.copies == 1:
        return (*(Move(card, column) for card in DECK for column in columns), Move(None))
    places = product(dict.fromkeys(rules.deck), range(1, rules.copies + 1), columns, columns)
    return (*(Move(card, to, source, nth) for card, nth, source, to in places), Move(None))


def action_number(action: SupportsIndex, count: int) -> int:
    """Compiled code checks no index, so every action passes here."""
    try:
        number = operator.index(action)
    except TypeError:
        number = -1
    if not 0 <= number < count:
        raise ScorpionError(
            f"{quoted(str(action))} is not an action: use a whole number from 0 to {count - 1}"
        )
    return number
