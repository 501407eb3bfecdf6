"""Many deals at once, in the kernel's form. One by one they would take longer than their games."""

import random
from array import array
from itertools import repeat, starmap

import numpy as np

from scorpion.coach.packing import CARD_INDEX, header_of
from scorpion.engine.cards import Card
from scorpion.engine.deals import BY_RANK, BY_SUIT, FIRST_TWISTER_DEAL, congruential_swaps
from scorpion.engine.rules import Rules
from scorpion.kernel.board.cards import CARDS, NOTHING
from scorpion.kernel.jit import Array


def layouts_of_deals(deals: range, rules: Rules) -> Array:
    """A row for each deal, as `layout_of` gives it."""
    early = range(deals.start, min(deals.stop, FIRST_TWISTER_DEAL))
    decks = np.full((len(deals), CARDS + 1), NOTHING, np.uint8)
    decks[: len(early), :CARDS] = _shuffled(BY_RANK, _congruential_partners(early))
    decks[len(early) :, :CARDS] = _shuffled(BY_SUIT, _twister_partners(deals[len(early) :]))
    shared = np.tile(np.array([*header_of(rules), *rules.face_down], np.uint8), (len(deals), 1))
    return np.ascontiguousarray(np.hstack([shared, decks[:, _pile_order(rules)]]))


def _pile_order(rules: Rules) -> list[int]:
    """The places in a deck of each pile's cards, each pile ended by the place after the deck."""
    dealt = CARDS - rules.reserve_size
    columns = [range(column, dealt, rules.columns) for column in range(rules.columns)]
    return [place for pile in (*columns, range(dealt, CARDS)) for place in (*pile, CARDS)]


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
