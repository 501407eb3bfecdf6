"""Which cards play alike, and what they land on, under each value of a rule set's `suits`.

Cards of one *kind* have the same rank and *family*, the thing that the cards of a run share.
"""

from scorpion.kernel.board.bits import has, lowest
from scorpion.kernel.board.cards import ACES, CARDS, KINGS, ONE_SUIT, RUN
from scorpion.kernel.board.rules import (
    ALTERNATING,
    COLUMN_COUNT,
    FOUR,
    HEADER,
    ONE,
    SUITS_RULE,
    TWO,
)
from scorpion.kernel.jit import Array, compiled

CLUBS, DIAMONDS, HEARTS, SPADES = range(0, CARDS, RUN)
BLACK_ACES, RED_ACES = 1 << CLUBS | 1 << SPADES, 1 << DIAMONDS | 1 << HEARTS
CLUBS_AND_HEARTS = ONE_SUIT << CLUBS | ONE_SUIT << HEARTS
EVEN_RANKS = sum(1 << rank for rank in range(1, RUN, 2))


@compiled
def alike(suits: int, cards: int) -> int:
    """These cards and all others of their kinds."""
    if suits == FOUR:
        return cards
    black = (cards >> CLUBS | cards >> SPADES) & ONE_SUIT
    red = (cards >> DIAMONDS | cards >> HEARTS) & ONE_SUIT
    return (black | red) * ACES if suits == ONE else black * BLACK_ACES | red * RED_ACES


@compiled
def targets(suits: int, cards: int) -> int:
    """The cards that any of these may land on."""
    return _matching(suits, cards) << 1 & ~ACES


@compiled
def followers(suits: int, cards: int) -> int:
    """The cards that may land on any of these."""
    return _matching(suits, cards) >> 1 & ~KINGS


@compiled
def _matching(suits: int, cards: int) -> int:
    if suits == ALTERNATING:
        # The other colour: clubs change places with diamonds, and hearts with spades.
        cards = (cards & CLUBS_AND_HEARTS) << RUN | cards >> RUN & CLUBS_AND_HEARTS
    return alike(suits, cards)


@compiled
def run_from(suits: int, ace: int) -> int:
    """One run for each Ace, which between them use up the deck."""
    if suits != ALTERNATING:
        return ONE_SUIT << ace
    return (ONE_SUIT & ~EVEN_RANKS) << ace | EVEN_RANKS << (ace // RUN ^ 1) * RUN


@compiled
def kind_of(suits: int, card: int) -> int:
    """Kinds are numbered as cards are, so that a card's target is of the next kind."""
    if suits == FOUR:
        return card
    rank, red = card % RUN, DIAMONDS <= card < SPADES
    if suits == ALTERNATING:
        red ^= has(EVEN_RANKS, rank)
    return rank + (RUN if red and suits != ONE else 0)


@compiled
def face_of(suits: int, card: int) -> int:
    """The card as a player sees it."""
    if suits not in (ONE, TWO):
        return card
    return card % RUN + (SPADES if kind_of(suits, card) < RUN else HEARTS)


@compiled
def name_cards(layout: Array) -> None:
    """Make each card of a layout the first of its kind that is still unused.

    Cards with one face can then be told apart, and nothing depends on how a caller named them.
    """
    used = 0
    for at in range(HEADER + int(layout[COLUMN_COUNT]), len(layout)):
        if layout[at] < CARDS:
            layout[at] = lowest(alike(int(layout[SUITS_RULE]), 1 << layout[at]) & ~used)
            used |= 1 << layout[at]
