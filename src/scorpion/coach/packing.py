"""Between the readable engine's values and the kernel's numbers. `kernel.protocol` has the form."""

import functools
from collections.abc import Iterator
from itertools import islice
from typing import Any

from scorpion.engine import cards
from scorpion.engine.cards import DECK, Card
from scorpion.engine.moves import DEAL, Move
from scorpion.engine.position import Position, Status
from scorpion.engine.routes import Route, card_argument, move_along, route_of
from scorpion.engine.rules import Reserve, Rules, Space, Suits
from scorpion.errors import ScorpionError
from scorpion.kernel.board.cards import (
    CARD_BITS,
    COLUMN_BITS,
    DEALT_COLUMNS,
    MOST_COLUMNS,
    NOTHING,
    PLACES,
    UNSEEN,
)
from scorpion.kernel.board.rules import ALTERNATING, FOUR, ONE, TWO

CARD_INDEX = {card: index for index, card in enumerate(DECK)} | {cards.UNSEEN: UNSEEN}

Reply = Iterator[Any]  # Whole numbers, but for chances.

_TOLD = ("face_down", "reserve", "space", "suits")
_SUITS = {Suits.FOUR: FOUR, Suits.ONE: ONE, Suits.TWO: TWO, Suits.ALTERNATING: ALTERNATING}
# Only wins are replayed, so under rules that no proof covers a wrong loss would go unseen.
_COVERED = {
    *((DEALT_COLUMNS, Reserve.DEALT, Space.KING, suits) for suits in _SUITS),
    (DEALT_COLUMNS, Reserve.DEALT, Space.ANY_CARD, Suits.FOUR),
    *((columns + 1, Reserve.FACE_UP, Space.KING, Suits.FOUR) for columns in range(MOST_COLUMNS)),
}


@functools.cache
def header_of(rules: Rules) -> bytes:
    """Every layout starts with this, so rules that the kernel does not cover stop here."""
    if untold := [name for name in rules.terms() if name not in _TOLD]:
        raise ScorpionError(f"the solver does not know the rule {untold[0]}, which {rules} has")
    if type(rules) is not Rules:  # It may have changed a method.
        raise ScorpionError(f"the solver does not know the rules of a {type(rules).__name__}")
    if (rules.columns, rules.reserve, rules.space, rules.suits) not in _COVERED:
        raise ScorpionError(f"the solver's proofs do not cover the rules of {rules}")
    face_up, any_card = rules.reserve == Reserve.FACE_UP, rules.space == Space.ANY_CARD
    return bytes([rules.columns, face_up, any_card, _SUITS[rules.suits]])


def layout_of(position: Position) -> bytearray:
    layout = bytearray(header_of(position.rules))
    layout.extend(position.face_down)
    for pile in (*position.columns, position.reserve):
        layout.extend(map(CARD_INDEX.__getitem__, pile))
        layout.append(NOTHING)
    return layout


def name_in(position: Position, move: Move) -> int:
    if move.card is None:
        return NOTHING
    if not position.rules.several_targets:
        return CARD_INDEX[move.card] | (move.column or 0) << CARD_BITS
    source, depth, destination = route_of(position, move)
    return depth | (source | destination << COLUMN_BITS) << CARD_BITS


def move_in(position: Position, name: int) -> Move:
    if not position.rules.several_targets or name == NOTHING:
        return _move_of(name)
    columns, depth = divmod(name, PLACES)
    destination, source = divmod(columns, 1 << COLUMN_BITS)
    return move_along(position, Route(source, depth, destination))


@functools.cache
def _move_of(name: int) -> Move:
    column, card = divmod(name, PLACES)
    return DEAL if card == NOTHING else Move(DECK[card], column or None)


def card_in(position: Position, name: int) -> tuple[Card, str]:
    """The card, and the same as a message takes it."""
    if not position.rules.several_targets:
        return DECK[name], str(DECK[name])
    column, depth = divmod(name, PLACES)
    card = (*position.columns, position.reserve)[column][depth]
    return card, card_argument(position, column, depth)


def read_list(reply: Reply) -> list[int]:
    return list(islice(reply, next(reply)))


def replayed(start: Position, names: list[int]) -> list[Move]:
    """A line that the kernel says wins, once it has won on the readable engine too."""
    position, moves = start, []
    for name in names:
        moves.append(move := move_in(position, name))
        position = position.after(move)
    if position.status != Status.WON:
        raise AssertionError(f"the solver's line does not win:\n{start}")
    return moves
