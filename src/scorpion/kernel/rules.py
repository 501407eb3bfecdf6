"""What the kernel is told of a rule set, and which rule sets its proofs cover."""

from scorpion.kernel.cards import DEALT_COLUMNS, MOST_COLUMNS
from scorpion.kernel.jit import Array, compiled

# The first places of a layout.
COLUMN_COUNT, RESERVE_FACE_UP, ANY_CARD_IN_SPACE = range(3)
HEADER = ANY_CARD_IN_SPACE + 1


@compiled
def is_covered(layout: Array) -> bool:
    """Only wins are replayed, so under rules with no argument a wrong loss would go unseen."""
    columns = int(layout[COLUMN_COUNT])
    if layout[RESERVE_FACE_UP]:
        return columns <= MOST_COLUMNS and not layout[ANY_CARD_IN_SPACE]
    return columns == DEALT_COLUMNS
