"""The rules again, on a flat record that compiled code can copy and change quickly.

A column is a chain of links that starts at its floor: moving a block relinks only its first card.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import has, lowest
from scorpion.kernel.board.cards import (
    ACES,
    ALL_CARDS,
    FLOOR,
    KINGS,
    MOST_COLUMNS,
    NOTHING,
    ONE_SUIT,
    PLACES,
    RESERVE,
    RUN,
)
from scorpion.kernel.board.kinds import followers, targets
from scorpion.kernel.board.moves import (
    DEAL,
    PARKS,
    card_of,
    column_of,
    landing_of,
    move_to,
    move_to_space,
    takes_space,
)
from scorpion.kernel.jit import Array, compiled

SPARE = MOST_COLUMNS  # The column of a card in a face-up reserve,
OFF_TABLE = SPARE + 1  # and of one that is collected or waits to be dealt.

BOARD = np.dtype(
    [
        ("face_down", np.int64),
        # Cards that have yet to leave what they lie on: all but those on their target, Kings on
        # a floor, and collected cards. Where a card can step off a face-down target, to a space or
        # to another target, that does not count.
        ("loose", np.int64),
        ("spare", np.int64),  # The cards in a face-up reserve.
        ("columns", np.int64),
        ("under", np.uint8, PLACES),
        ("over", np.uint8, PLACES),
        ("column", np.uint8, PLACES),
        ("top", np.uint8, SPARE + 1),  # The exposed card, or the floor of an empty column.
        ("reserve", np.uint8, RESERVE),  # Kept after the deal.
        ("dealt", np.bool_),  # Also true where there is nothing to deal.
        ("any_card", np.bool_),  # Whether a card below King may enter a space.
        ("suits", np.uint8),  # Not 0 where a card has several targets.
        ("runs", np.uint8),
    ],
    align=True,
)
Board = Any
"""One record of type `BOARD`."""


@compiled
def is_empty(board: Board, column: int) -> bool:
    return bool(board.top[column] >= FLOOR)


@compiled
def count_spaces(board: Board) -> int:
    spaces = 0
    for column in range(board.columns):
        spaces += is_empty(board, column)
    return spaces


@compiled
def foot_of(board: Board, column: int) -> int:
    """A column's deepest card, or NOTHING."""
    return int(board.over[FLOOR + column])


@compiled
def last_space(board: Board) -> int:
    """The empty column furthest right, or -1."""
    column = int(board.columns) - 1
    while column >= 0 and not is_empty(board, column):
        column -= 1
    return column


@compiled
def is_shift(board: Board, move: int) -> bool:
    """Whether the move only carries a whole column sideways."""
    return takes_space(move) and FLOOR <= board.under[card_of(move)] < NOTHING


@compiled
def is_lift(board: Board, move: int) -> bool:
    """Whether the move takes a card off its face-up target."""
    return move & PARKS != 0 and not has(board.loose, card_of(move))


@compiled
def is_slide(board: Board, move: int) -> bool:
    """Whether the move only takes a card from one target to another, and finishes no run."""
    card = card_of(move)
    if not board.suits or card == NOTHING or has(board.loose | KINGS, card):
        return False
    end, heads = int(board.top[board.column[card]]), board.loose | KINGS
    if not has(ACES, end) or _first_below(board, end, heads | 1 << card) != card:
        return True
    return not has(KINGS, _first_below(board, int(board.top[column_of(move)]), heads))


@compiled
def is_reversible(board: Board, move: int) -> bool:
    return is_shift(board, move) or is_lift(board, move) or is_slide(board, move)


@compiled
def _first_below(board: Board, card: int, cards: int) -> int:
    """The first of these cards that is met on the way down from a card, itself included."""
    while not has(cards, card):
        card = int(board.under[card])
    return card


@compiled
def depth_of(board: Board, card: int) -> int:
    depth = 0
    while board.under[card] < FLOOR:
        card, depth = int(board.under[card]), depth + 1
    return depth


@compiled
def feet_of(board: Board) -> int:
    feet = 0
    for column in range(board.columns):
        feet |= 1 << foot_of(board, column)
    return feet & ALL_CARDS


@compiled
def undealt(board: Board) -> int:
    """The cards that wait to be dealt."""
    cards = 0
    if not board.dealt:
        for index in range(RESERVE):
            cards |= 1 << board.reserve[index]
    return cards


@compiled
def unseen(board: Board) -> int:
    return int(board.face_down | undealt(board))


@compiled
def entrants(board: Board) -> int:
    """The cards that the rules let into a space."""
    return ALL_CARDS if board.any_card else KINGS


@compiled
def is_face_up(board: Board, card: int) -> bool:
    return bool(board.column[card] != OFF_TABLE and not has(board.face_down, card))


@compiled
def card_for(board: Board, column: int) -> int:
    """The one card that can now land on a column's exposed card, or NOTHING."""
    top = int(board.top[column])
    if top >= FLOOR or has(ACES, top):
        return NOTHING
    card = top - 1
    return card if is_face_up(board, card) and board.column[card] != column else NOTHING


@compiled
def aimed(board: Board, move: int) -> int:
    """A card goes to its target, whichever column that is in by now."""
    card = card_of(move)
    if card == NOTHING or takes_space(move):
        return move
    return move_to(card, board.column[card + 1])


@compiled
def is_legal(board: Board, move: int) -> bool:
    card, column = card_of(move), column_of(move)
    if card == NOTHING:
        return not board.dealt
    if not 0 <= column < board.columns:
        return False
    if takes_space(move):
        return has(entrants(board), card) and is_face_up(board, card) and is_empty(board, column)
    return card_for(board, column) == card


@compiled
def legal_moves(board: Board, moves: Array) -> int:
    """Write the legal moves, with the reserve last, and say how many there are."""
    found = _moves_by_source(board, moves) if board.suits else _moves_by_destination(board, moves)
    if not board.dealt:
        moves[found] = DEAL
        found += 1
    return found


@compiled
def moves_for_good(board: Board, moves: Array) -> int:
    """The legal moves less the reserve and those that can be taken back."""
    found = 0
    for index in range(legal_moves(board, moves)):
        move = int(moves[index])
        if move != DEAL and not is_reversible(board, move):
            moves[found] = move
            found += 1
    return found


@compiled
def _moves_by_source(board: Board, moves: Array) -> int:
    """For several targets. The order depends on where cards lie, and not on their names."""
    found = wanted = 0
    for column in range(board.columns):
        wanted |= _cards_for(board, column)
    for source in range(board.columns):
        card = int(board.top[source])
        while card < FLOOR and not has(board.face_down, card):
            for column in range(board.columns if has(wanted, card) else 0):
                if column != source and has(_cards_for(board, column), card):
                    moves[found] = move_to(card, column)
                    found += 1
            card = int(board.under[card])
    return found


@compiled
def _cards_for(board: Board, column: int) -> int:
    return KINGS if is_empty(board, column) else followers(board.suits, 1 << board.top[column])


@compiled
def _moves_by_destination(board: Board, moves: Array) -> int:
    found = 0
    for column in range(board.columns):
        card = card_for(board, column)
        if is_empty(board, column):
            cards = entrants(board)
            while cards:
                if is_face_up(board, lowest(cards)):
                    moves[found] = move_to_space(lowest(cards), column)
                    found += 1
                cards &= cards - 1
        elif card != NOTHING:
            moves[found] = move_to(card, column)
            found += 1
    return found


@compiled
def play(board: Board, move: int) -> None:
    """Make a legal move, with its flips and collected runs."""
    card, destination = card_of(move), column_of(move)
    if card == NOTHING:
        board.dealt = True
        for index in range(RESERVE):
            column = landing_of(move, index)
            put(board, int(board.reserve[index]), column)
            _settle(board, column)
        return
    source = int(board.column[card])
    board.spare &= ~(1 << card)
    _pick_up(board, card)
    put(board, card, destination)
    _settle(board, source)
    _settle(board, destination)


@compiled
def put(board: Board, card: int, column: int) -> None:
    """Lay a card, with all that is on it, on a column."""
    base = board.top[column]
    board.under[card] = base
    board.over[base] = card
    at_home = base >= FLOOR if has(KINGS, card) else base == card + 1
    if board.suits and not has(KINGS, card):
        at_home = has(targets(board.suits, 1 << card) & ~board.face_down, base)
    if at_home and not (board.any_card and has(board.face_down, base)):
        board.loose &= ~(1 << card)
    else:
        board.loose |= 1 << card
    while card != NOTHING:
        board.column[card] = column
        board.top[column] = card
        card = board.over[card]


@compiled
def sequence_head(board: Board, card: int) -> int:
    """The first card of the suited sequence that a card is part of."""
    return card + lowest((board.loose | KINGS) >> card)


@compiled
def _pick_up(board: Board, card: int) -> None:
    base = board.under[card]
    board.over[base] = NOTHING
    board.top[board.column[card]] = base


@compiled
def _settle(board: Board, column: int) -> None:
    while has(ACES, board.top[column]):
        if board.suits:
            if _collect_mixed_run(board, column):
                continue
            break
        ace = int(board.top[column])
        run, king = ONE_SUIT << ace, ace + RUN - 1
        if run & (board.loose & ~KINGS | board.face_down):
            break
        _pick_up(board, king)
        board.loose &= ~run
        board.runs += 1
        for card in range(ace, king + 1):
            board.column[card] = OFF_TABLE
    board.face_down &= ~(1 << board.top[column])


@compiled
def _collect_mixed_run(board: Board, column: int) -> bool:
    """Under an exposed Ace, where a run may be made of any suit's cards."""
    card = _first_below(board, int(board.top[column]), board.loose | KINGS)
    if not has(KINGS, card):
        return False
    _pick_up(board, card)
    board.loose &= ~(1 << card)
    board.runs += 1
    while card != NOTHING:
        board.column[card], card = OFF_TABLE, int(board.over[card])
    return True
