"""Between the readable engine's values and the kernel's."""

import functools

import numpy as np

from scorpion.engine import cards
from scorpion.engine.moves import DEAL, Move
from scorpion.engine.position import Position
from scorpion.engine.rules import Reserve, Rules, Space, Suits
from scorpion.engine.targets import Route, move_along, route_of
from scorpion.errors import ScorpionError
from scorpion.kernel.board.cards import NOTHING, UNSEEN
from scorpion.kernel.board.kinds import name_cards
from scorpion.kernel.board.moves import (
    COLUMN_BITS,
    card_of,
    column_of,
    move_to,
    source_of,
    takes_space,
)
from scorpion.kernel.board.rules import (
    ALTERNATING,
    ANY_CARD_IN_SPACE,
    COLUMN_COUNT,
    FOUR,
    HEADER,
    ONE,
    RESERVE_FACE_UP,
    SUITS_RULE,
    TWO,
    is_covered,
)
from scorpion.kernel.board.state import BOARD, Board, lay_out
from scorpion.kernel.jit import Array

CARD_INDEX = {card: index for index, card in enumerate(cards.DECK)} | {cards.UNSEEN: UNSEEN}

_TOLD = ("face_down", "reserve", "space", "suits")
_RESERVES = {Reserve.DEALT: 0, Reserve.FACE_UP: 1}
_SPACES = {Space.KING: 0, Space.ANY_CARD: 1}
_SUITS = {Suits.FOUR: FOUR, Suits.ONE: ONE, Suits.TWO: TWO, Suits.ALTERNATING: ALTERNATING}


@functools.cache
def header_of(rules: Rules) -> bytes:
    """Every layout starts with this, so rules that the kernel does not cover stop here."""
    if untold := [name for name in rules.terms() if name not in _TOLD]:
        raise ScorpionError(f"the solver does not know the rule {untold[0]}, which {rules} has")
    if type(rules) is not Rules:  # It may have changed a method.
        raise ScorpionError(f"the solver does not know the rules of a {type(rules).__name__}")
    header = bytearray(HEADER)
    header[COLUMN_COUNT] = rules.columns
    header[RESERVE_FACE_UP] = _RESERVES.get(rules.reserve, NOTHING)
    header[ANY_CARD_IN_SPACE] = _SPACES.get(rules.space, NOTHING)
    header[SUITS_RULE] = _SUITS.get(rules.suits, NOTHING)
    if not is_covered(np.frombuffer(header, np.uint8)):
        raise ScorpionError(f"the solver's proofs do not cover the rules of {rules}")
    return bytes(header)


def layout_of(position: Position) -> Array:
    """A position as `lay_out` takes it."""
    layout = bytearray(header_of(position.rules))
    layout.extend(position.face_down)
    for pile in (*position.columns, position.reserve):
        layout.extend(map(CARD_INDEX.__getitem__, pile))
        layout.append(NOTHING)
    array = np.frombuffer(layout, np.uint8)
    if position.rules.copies > 1:
        name_cards(array)
    return array


def board_of(position: Position) -> Board:
    board = working_memory(BOARD)
    lay_out(board, layout_of(position))
    return board


def working_memory(record: np.dtype[np.void]) -> Array:
    """One record, uncleared: the kernel sets all that it reads."""
    return np.empty(1, record)[0]


def move_in(position: Position, code: int) -> Move:
    """A move that the kernel gave for a position, under any rules."""
    if not position.rules.several_targets or card_of(code) == NOTHING:
        return move_of(code)
    return move_along(position, Route(source_of(code), card_of(code), column_of(code)))


def name_in(position: Position, move: Move) -> int:
    """A legal move, as `odds.name_of` gives it."""
    if move.card is None:
        return NOTHING
    if not position.rules.several_targets:
        return move_to(CARD_INDEX[move.card], move.column - 1 if move.column else 0)
    source, depth, destination = route_of(position, move)
    return move_to(depth, destination | source << COLUMN_BITS)


@functools.cache
def move_of(code: int) -> Move:
    code = int(code)
    if card_of(code) == NOTHING:
        return DEAL
    return Move(cards.DECK[card_of(code)], column_of(code) + 1 if takes_space(code) else None)
