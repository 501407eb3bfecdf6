"""What keeps each loose card from leaving, and which of those holds can never be lifted.

A hold lasts as long as one card of each of its *groups* stays. A group is a single card, numbered
as that card, or all that a suit's run still waits for, numbered `RUN_GROUP` plus the suit.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import has, lowest
from scorpion.kernel.board.cards import CARDS, KINGS, NOTHING, ONE_SUIT, RESERVE, RUN, SUITS
from scorpion.kernel.board.state import Board, foot_of, last_space
from scorpion.kernel.jit import compiled

SMOTHERED, BURIED, FACE_DOWN, RIDDEN, NO_SPACE, SPARE_TARGET = range(6)
KINDS = SPARE_TARGET + 1
RUN_GROUP = CARDS
MOST_GROUPS = CARDS - 1  # Every other card could part a card from the target that rides on it.

HOLDS = np.dtype(
    [
        ("held", np.int64, KINDS),  # The cards that are held in each way.
        ("members", np.int64, RUN_GROUP + SUITS),
        ("group_count", np.uint8, (CARDS, KINDS)),
        ("groups", np.uint8, (CARDS, KINDS, MOST_GROUPS)),
    ],
    align=True,
)
Holds = Any


@compiled
def list_lasting_holds(holds: Holds, board: Board, burials_only: bool) -> None:
    loose = board.loose
    if not board.dealt:
        for index in range(RESERVE):
            loose &= ~(1 << board.reserve[index] & KINGS)
    for kind in range(KINDS):
        holds.held[kind] = 0
    for suit in range(SUITS):
        waited_for = ONE_SUIT << suit * RUN & ~KINGS | 1 << board.over[suit * RUN]
        holds.members[RUN_GROUP + suit] = waited_for & loose
    for card in range(CARDS):
        holds.members[card] = 1 << card
        if has(loose, card):
            _list_burials(holds, board, card)
            if not burials_only:
                _list_riding(holds, board, card)
                _list_spaces(holds, board, card)
    while _drop_passing_holds(holds):
        pass


@compiled
def staying(holds: Holds) -> int:
    """The cards that are held in any way."""
    cards = 0
    for kind in range(KINDS):
        cards |= holds.held[kind]
    return cards


@compiled
def group_filling(board: Board, column: int) -> int:
    """The group that keeps a column from being emptied."""
    foot = foot_of(board, column)
    return RUN_GROUP + foot // RUN if has(KINGS, foot) else foot


@compiled
def _add(holds: Holds, card: int, kind: int, group: int) -> None:
    if not has(holds.held[kind], card):
        holds.held[kind] |= 1 << card
        holds.group_count[card, kind] = 0
    holds.groups[card, kind, holds.group_count[card, kind]] = group
    holds.group_count[card, kind] += 1


@compiled
def _list_burials(holds: Holds, board: Board, card: int) -> None:
    if not has(KINGS, card) and board.over[card + 1] != NOTHING:
        _add(holds, card, BURIED, int(board.over[card + 1]))
    if not has(KINGS, card) and has(board.spare, card + 1):
        _add(holds, card, SPARE_TARGET, card + 1)
    if has(board.face_down, card):
        _add(holds, card, FACE_DOWN, int(board.over[card]))


@compiled
def _list_riding(holds: Holds, board: Board, card: int) -> None:
    """A target that lies on the card goes wherever the card goes, until something parts them."""
    at = card
    while at != NOTHING and at != card + 1:
        at = board.over[at]
    if at == NOTHING or has(KINGS, card):
        return
    at = card
    while at != card + 1:
        at = board.over[at]
        if has(board.loose, at):
            _add(holds, card, RIDDEN, at)


@compiled
def _list_spaces(holds: Holds, board: Board, king: int) -> None:
    """A King leaves for an empty column, or with its finished run."""
    if not has(KINGS, king) or last_space(board) >= 0:
        return
    for column in range(board.columns):
        _add(holds, king, NO_SPACE, group_filling(board, column))
    _add(holds, king, NO_SPACE, RUN_GROUP + king // RUN)


@compiled
def _drop_passing_holds(holds: Holds) -> bool:
    """Drop each hold with a group that nothing holds, and say whether there was one."""
    held, dropped = staying(holds), False
    for kind in range(KINDS):
        cards = holds.held[kind]
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            for index in range(holds.group_count[card, kind]):
                if not holds.members[holds.groups[card, kind, index]] & held:
                    holds.held[kind] &= ~(1 << card)
                    dropped = True
                    break
    return dropped
