"""What the simple players measure about a move, all of it from the view."""

from scorpion.kernel.board.bits import count, has
from scorpion.kernel.board.cards import ACES, KINGS, NOTHING, ONE_SUIT, RUN, SUITS
from scorpion.kernel.board.kinds import kind_of
from scorpion.kernel.jit import compiled
from scorpion.kernel.players.simple.view import View


@compiled
def block_size(view: View, card: int) -> int:
    return max(int(view.height[view.column[card]] - view.depth[card]), 1)


@compiled
def lies_on(view: View, card: int, cards: int) -> bool:
    """Whether the card lies directly on one of a set, in which NOTHING is any face-down card."""
    depth = view.depth[card]
    return bool(depth > 0 and has(cards, view.cards[view.column[card], depth - 1]))


@compiled
def suited_tail(view: View, column: int) -> int:
    """The length of the suited sequence that ends in the column's exposed card."""
    depth = view.height[column] - 1
    while depth > 0 and _is_on_target(view, column, depth):
        depth -= 1
    return int(view.height[column] - max(depth, 0))


@compiled
def suited_head(view: View, card: int) -> int:
    """The length of the suited sequence that starts with the card."""
    column, depth = view.column[card], view.depth[card] + 1
    while depth < view.height[column] and _is_on_target(view, column, depth):
        depth += 1
    return int(depth - view.depth[card])


@compiled
def suits_after(view: View, card: int, column: int) -> int:
    """How many suits are face up in the column once the card's block has landed on it."""
    source = view.column[card]
    cards = 1 << kind_of(view.suits, card) | _face_up(view, column, 0, view.height[column])
    cards |= _face_up(view, source, view.depth[card], view.height[source])
    suits = 0
    for suit in range(SUITS):
        suits += cards >> RUN * suit & ONE_SUIT != 0
    return suits


@compiled
def waiting_kings(view: View, column: int, below: int) -> int:
    """Face-up Kings that still need a space, among a column's cards deeper than `below`."""
    kings = 0
    for depth in range(1, below):
        kings += has(KINGS, view.cards[column, depth])
    return kings


@compiled
def kings_without_a_space(view: View) -> int:
    kings = count(view.spare & KINGS)
    for column in range(view.columns):
        kings += waiting_kings(view, column, view.height[column]) - (view.height[column] == 0)
    return kings


@compiled
def cards_built(view: View, suit: int) -> int:
    """How many cards of the suit are seen to lie on their targets."""
    built = 0
    for column in range(view.columns):
        for depth in range(1, view.height[column]):
            built += view.cards[column, depth] // RUN == suit and _is_on_target(view, column, depth)
    return built


@compiled
def frees_an_ace(view: View, card: int) -> bool:
    return has(ACES, card) or lies_on(view, card, ACES)


@compiled
def _is_on_target(view: View, column: int, depth: int) -> bool:
    card = view.cards[column, depth]
    return bool(view.cards[column, depth - 1] == card + 1 and not has(KINGS, card))


@compiled
def _face_up(view: View, column: int, start: int, stop: int) -> int:
    cards = 0
    for depth in range(start, stop):
        if view.cards[column, depth] != NOTHING:
            cards |= 1 << view.cards[column, depth]
    return cards
