"""The same kernel compiled by Numba, where speed in bulk counts. Importing this imports Numba."""

import numpy as np

from scorpion.coach.module import Kernel
from scorpion.coach.packing import layout_of
from scorpion.engine.position import Position
from scorpion.kernel import exports
from scorpion.kernel.board.kinds import name_cards
from scorpion.kernel.coach.workspace import WORKSPACE
from scorpion.kernel.jit import Array


class NativeKernel(Kernel):
    def __init__(self) -> None:
        self._works = np.empty(1, WORKSPACE)
        self._table = np.empty((0, 2), np.int64)
        self.mail = self._works.view(np.uint8).data.cast("d")

    def call(self, export: str, entries: int) -> None:
        if entries > len(self._table):
            self._table = np.empty((entries, 2), np.int64)
        _EXPORTS[export](self._works, self._table)


_EXPORTS = {function.__name__: function for function in exports.EXPORTS}


def array_of(position: Position) -> Array:
    """A position as `lay_out` takes it."""
    layout = np.frombuffer(layout_of(position), np.uint8)
    if position.rules.copies > 1:
        name_cards(layout)
    return layout
