"""What the kernel is told of a rule set."""

# The first places of a layout.
COLUMN_COUNT, RESERVE_FACE_UP, ANY_CARD_IN_SPACE, SUITS_RULE = range(4)
HEADER = SUITS_RULE + 1
FOUR, ONE, TWO, ALTERNATING = range(4)  # Under all but the first, a card has several targets.
