"""Deals with no number. Working out a numbered deal takes about as long as playing it."""

from dataclasses import replace
from itertools import islice

import numpy as np

from scorpion.coach.native import array_of
from scorpion.engine.position import Position
from scorpion.engine.rules import Rules
from scorpion.kernel.board.cards import NOTHING
from scorpion.kernel.board.rules import HEADER
from scorpion.kernel.jit import Array


class Dealer:
    """Lays a shuffle out, pile by pile. A shuffle is the cards' indexes in `DECK`, in any order."""

    def __init__(self, rules: Rules) -> None:
        self._model = Position.deal(1, rules)
        self._layout = array_of(self._model)
        piles = HEADER + rules.columns
        self._places = piles + np.flatnonzero(self._layout[piles:] != NOTHING)

    def layout(self, shuffle: Array) -> Array:
        layout = self._layout.copy()
        layout[self._places] = shuffle
        return layout

    def position(self, shuffle: Array) -> Position:
        cards = (self._model.rules.deck[index] for index in shuffle.tolist())
        columns = tuple(tuple(islice(cards, len(column))) for column in self._model.columns)
        return replace(self._model, columns=columns, reserve=tuple(cards))
