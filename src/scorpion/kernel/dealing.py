"""Many deals at once, in the kernel's form. One by one they would take longer than their games."""

import random
from array import array
from itertools import repeat, starmap

import numpy as np

from scorpion.cards import Card
from scorpion.deals import BY_RANK, BY_SUIT, FIRST_TWISTER_DEAL, congruential_swaps
from scorpion.kernel.cards import CARDS, COLUMNS, NOTHING, RESERVE
from scorpion.kernel.convert import CARD_INDEX, require_covered
from scorpion.kernel.jit import Array
from scorpion.rules import Rules

_TABLEAU = CARDS - RESERVE
_PILES = [*(range(column, _TABLEAU, COLUMNS) for column in range(COLUMNS)), range(_TABLEAU, CARDS)]
_PILE_ORDER = [place for pile in _PILES for place in (*pile, CARDS)]


def layouts_of_deals(deals: range, rules: Rules) -> Array:
    """A row for each deal, as `layout_of` gives it."""
    require_covered(rules)
    early = range(deals.start, min(deals.stop, FIRST_TWISTER_DEAL))
    decks = np.full((len(deals), CARDS + 1), NOTHING, np.uint8)
    decks[: len(early), :CARDS] = _shuffled(BY_RANK, _congruential_partners(early))
    decks[len(early) :, :CARDS] = _shuffled(BY_SUIT, _twister_partners(deals[len(early) :]))
    face_down = np.tile(np.array(rules.face_down, np.uint8), (len(deals), 1))
    return np.ascontiguousarray(np.hstack([face_down, decks[:, _PILE_ORDER]]))


def _congruential_partners(deals: range) -> Array:
    return np.array([j for _, j in congruential_swaps(np.fromiter(deals, np.int64))])


def _twister_partners(deals: range) -> Array:
    twister, draws = random.Random(), array("d")
    for number in deals:
        twister.seed(number)
        draws.fromlist(list(starmap(twister.random, repeat((), CARDS - 1))))
    return (np.array(draws).reshape(-1, CARDS - 1) * np.arange(CARDS, 1, -1)).astype(np.intp).T


def _shuffled(deck: tuple[Card, ...], partners: Array) -> Array:
    """`partners` has a row for each swap, and a column for each deal."""
    rows = np.arange(partners.shape[1])
    decks = np.tile(np.array([CARD_INDEX[card] for card in deck], np.uint8), (len(rows), 1))
    for i, j in zip(range(CARDS - 1, 0, -1), partners, strict=True):
        decks[rows, i], decks[rows, j] = decks[rows, j], decks[rows, i]
    return decks[:, ::-1]
