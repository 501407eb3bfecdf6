"""What the kernel is told of a rule set, and which rule sets its proofs cover."""

from scorpion.kernel.board.cards import DEALT_COLUMNS, MOST_COLUMNS
from scorpion.kernel.jit import Array, compiled

# The first places of a layout.
COLUMN_COUNT, RESERVE_FACE_UP, ANY_CARD_IN_SPACE, SUITS_RULE = range(4)
HEADER = SUITS_RULE + 1
FOUR, ONE, TWO, ALTERNATING = range(4)  # Under all but the first, a card has several targets.


@compiled
def is_covered(layout: Array) -> bool:
    """Only wins are replayed, so under rules with no argument a wrong loss would go unseen."""
    columns, reserve = int(layout[COLUMN_COUNT]), int(layout[RESERVE_FACE_UP])
    space, suits = int(layout[ANY_CARD_IN_SPACE]), int(layout[SUITS_RULE])
    if suits != FOUR:
        return ONE <= suits <= ALTERNATING and reserve == space == 0 and columns == DEALT_COLUMNS
    if reserve == 1:
        return 0 < columns <= MOST_COLUMNS and space == 0
    return reserve == 0 and columns == DEALT_COLUMNS and 0 <= space <= 1
