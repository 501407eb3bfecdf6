"""Cards as numbers, and sets of them as bits.

A card is its index in `DECK`, so its target is `card + 1`. The floor of each column has a number
like a card.
"""

SUITS, RUN, COLUMNS, RESERVE = 4, 13, 7, 3
CARDS = SUITS * RUN

FLOOR = CARDS  # Column i stands on FLOOR + i.
CARD_BITS = 6
PLACES = 1 << CARD_BITS  # The length of an array that any card, floor or NOTHING can index.
NOTHING = PLACES - 1
UNSEEN = PLACES - 2

ALL_CARDS = (1 << CARDS) - 1
ONE_SUIT = (1 << RUN) - 1
ACES = sum(1 << ace for ace in range(0, CARDS, RUN))
KINGS = ACES << RUN - 1
