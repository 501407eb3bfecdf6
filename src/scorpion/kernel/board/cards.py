"""Cards as numbers, and sets of them as bits.

A card is its index in `DECK`, so its target is `card + 1`. The floor of each column has a number
like a card.
"""

SUITS, RUN, MOST_COLUMNS = 4, 13, 10
CARDS = SUITS * RUN
RESERVE = 3  # The cards of a reserve that is dealt,
DEALT_COLUMNS = 7  # and the only number of columns that leaves so many.

FLOOR = CARDS  # Column i stands on FLOOR + i.
CARD_BITS = 6
COLUMN_BITS = (MOST_COLUMNS - 1).bit_length()
PLACES = 1 << CARD_BITS  # The length of an array that any card, floor or NOTHING can index.
NOTHING = PLACES - 1
UNSEEN = PLACES - 2

ALL_CARDS = (1 << CARDS) - 1
ONE_SUIT = (1 << RUN) - 1
ACES = sum(1 << ace for ace in range(0, CARDS, RUN))
KINGS = ACES << RUN - 1
