"""Why a position is lost: one link, which names cards of which none can move first, or last."""

from scorpion.kernel.board.bits import count, lowest
from scorpion.kernel.board.cards import CARDS
from scorpion.kernel.board.state import Board
from scorpion.kernel.jit import compiled
from scorpion.kernel.solver.one_target.knots import TOO_FEW_SPACES, Knot
from scorpion.kernel.solver.several_targets.ends import never_first, never_last

NONE_FIRST, NONE_LAST = TOO_FEW_SPACES + 1, TOO_FEW_SPACES + 2  # Kinds of link.


@compiled
def find_end_knot(knot: Knot, board: Board) -> None:
    """The smaller of the two tests' knots, if either finds one."""
    first, last = _least_knot(board, NONE_FIRST), _least_knot(board, NONE_LAST)
    use_last = last != 0 and (first == 0 or count(last) < count(first))
    cards = last if use_last else first
    knot.links[0], knot.links[1] = NONE_LAST if use_last else NONE_FIRST, count(cards)
    knot.length = 2 if cards else 0
    while cards:
        knot.links[knot.length], cards = lowest(cards), cards & cards - 1
        knot.length += 1


@compiled
def _least_knot(board: Board, kind: int) -> int:
    """A knot that can spare none of its cards, or 0."""
    knot = _knot_among(board, board.loose, kind)
    for card in range(CARDS):
        smaller = _knot_among(board, knot & ~(1 << card), kind)
        knot = smaller if smaller else knot
    return knot


@compiled
def _knot_among(board: Board, cards: int, kind: int) -> int:
    return never_first(board, cards) if kind == NONE_FIRST else never_last(board, cards)
