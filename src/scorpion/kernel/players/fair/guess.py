"""One arrangement of the unseen cards."""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import Stream, count, draw, lowest
from scorpion.kernel.board.cards import CARDS, NOTHING, RUN, UNSEEN
from scorpion.kernel.board.kinds import alike, name_cards, run_from
from scorpion.kernel.board.layouts import LONGEST_LAYOUT
from scorpion.kernel.board.rules import COLUMN_COUNT, HEADER, SUITS_RULE
from scorpion.kernel.jit import Array, compiled

GUESS = np.dtype(
    [
        ("layout", np.uint8, LONGEST_LAYOUT),
        ("unseen", np.int64),
        ("unseen_at", np.uint8, CARDS),  # Where in the layout those cards are.
    ],
    align=True,
)
Guess = Any


@compiled
def first_guess(guess: Guess, seen: Array) -> None:
    """Fill in a layout's UNSEEN cards by the deck's order, which says nothing of where they are."""
    known = guess.unseen = 0
    name_cards(seen)
    for at in range(len(seen)):
        guess.layout[at] = seen[at]
        if seen[at] == UNSEEN:
            guess.unseen_at[guess.unseen] = at
            guess.unseen += 1
        elif at >= HEADER + seen[COLUMN_COUNT] and seen[at] != NOTHING:
            known |= 1 << seen[at]
    spare = _cards_in_play(int(seen[SUITS_RULE]), known, count(known) + guess.unseen) & ~known
    for index in range(guess.unseen):
        guess.layout[guess.unseen_at[index]] = lowest(spare)
        spare &= spare - 1


@compiled
def guess_again(guess: Guess, stream: Stream) -> None:
    for index in range(guess.unseen - 1, 0, -1):
        one, other = guess.unseen_at[index], guess.unseen_at[draw(stream, index + 1)]
        guess.layout[one], guess.layout[other] = guess.layout[other], guess.layout[one]


@compiled
def guess_alike(guess: Guess, other: Guess) -> None:
    """Follow the guess of another position of the game, which has the same cards unseen."""
    spare, suits = 0, int(guess.layout[SUITS_RULE])
    for index in range(guess.unseen):
        spare |= 1 << guess.layout[guess.unseen_at[index]]
    for index in range(guess.unseen):
        same = spare & alike(suits, 1 << other.layout[other.unseen_at[index]])
        card = lowest(same if same else spare)
        guess.layout[guess.unseen_at[index]] = card
        spare &= ~(1 << card)


@compiled
def _cards_in_play(suits: int, known: int, cards: int) -> int:
    """The runs that show, and then as many of the others as it takes to make up the number."""
    in_play = 0
    for ace in range(0, CARDS, RUN):
        if known & run_from(suits, ace):
            in_play |= run_from(suits, ace)
    for ace in range(0, CARDS, RUN):
        if count(in_play) < cards:
            in_play |= run_from(suits, ace)
    return in_play
