"""Many deals at once, in the kernel's form. One by one they would take longer than their games."""

import random
from array import array
from itertools import repeat, starmap

import numpy as np

from scorpion.deals import BY_SUIT, FIRST_TWISTER_DEAL, shuffled
from scorpion.kernel.board import CARDS, COLUMNS, NOTHING, RESERVE, Array
from scorpion.kernel.convert import CARD_INDEX

_NEW_DECK = [CARD_INDEX[card] for card in BY_SUIT]
_TABLEAU = CARDS - RESERVE
_PILES = [*(range(column, _TABLEAU, COLUMNS) for column in range(COLUMNS)), range(_TABLEAU, CARDS)]
_PILE_ORDER = [place for pile in _PILES for place in (*pile, CARDS)]


def piles_of_deals(deals: range) -> Array:
    """A row for each deal, as `piles_of` gives it."""
    early = range(deals.start, min(deals.stop, FIRST_TWISTER_DEAL))
    decks = np.full((len(deals), CARDS + 1), NOTHING, np.uint8)
    for row, number in enumerate(early):
        decks[row, :CARDS] = [CARD_INDEX[card] for card in shuffled(number)]
    decks[len(early) :, :CARDS] = _twister_decks(deals[len(early) :])
    return np.ascontiguousarray(decks[:, _PILE_ORDER])


def _twister_decks(deals: range) -> Array:
    twister, draws = random.Random(), array("d")
    for number in deals:
        twister.seed(number)
        draws.fromlist(list(starmap(twister.random, repeat((), CARDS - 1))))
    partners = (np.array(draws).reshape(-1, CARDS - 1) * np.arange(CARDS, 1, -1)).astype(np.intp)
    decks, rows = np.tile(np.array(_NEW_DECK, np.uint8), (len(deals), 1)), np.arange(len(deals))
    for i, j in zip(range(CARDS - 1, 0, -1), partners.T, strict=True):
        decks[rows, i], decks[rows, j] = decks[rows, j], decks[rows, i]
    return decks[:, ::-1]
