"""What a move is seen to do."""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import has, lowest
from scorpion.kernel.board.cards import FLOOR, KINGS, NOTHING, RESERVE
from scorpion.kernel.board.kinds import followers, targets
from scorpion.kernel.board.moves import DEAL, MOST_MOVES, card_of, column_of, takes_space
from scorpion.kernel.board.state import (
    BOARD,
    SPARE,
    Board,
    count_spaces,
    is_empty,
    is_shift,
    moves_for_good,
    play,
)
from scorpion.kernel.jit import compiled
from scorpion.kernel.players.fair.sight import SIGHT, Sight, idle_columns
from scorpion.kernel.protocol import Why

STATEMENTS, FIRST_FAULT = len(Why), int(Why.TAKES_KINGS_SPACE)
MOST_LINKS = 256
DEED = np.dtype([("does", np.int64), ("cards", np.int64, (STATEMENTS, 2))], align=True)
# A position along a chain, the column that was last uncovered, and the chain's second card.
LINK = np.dtype([("board", BOARD), ("column", np.int64), ("follower", np.int64)], align=True)
REASONING = np.dtype(
    [
        ("sight", SIGHT),
        ("moves", np.int32, MOST_MOVES),
        ("links", LINK, MOST_LINKS),
        ("better", DEED),
        ("played", DEED),
    ],
    align=True,
)
Reasoning = Any
Deed = Any


@compiled
def _note(deed: Deed, why: Why, card: int, other: int) -> None:
    """The first cards that are noted for a statement stay."""
    if not has(deed.does, why.value):
        deed.does |= 1 << why.value
        deed.cards[why.value, 0], deed.cards[why.value, 1] = card, other


@compiled
def _note_if(holds: bool, deed: Deed, why: Why) -> None:
    if holds:
        _note(deed, why, NOTHING, NOTHING)


@compiled
def observe(reasoning: Reasoning, board: Board, move: int, deed: Deed) -> None:
    sight, after = reasoning.sight, reasoning.links[0].board
    deed.does = 0
    if move == DEAL:
        _observe_deal(board, sight, deed)
        return
    reasoning.links[0].board = board
    play(after, move)
    if not board.dealt:
        change = idle_columns(after, sight) - idle_columns(board, sight)
        _note_if(change > 0, deed, Why.READIES)
        _note_if(change < 0, deed, Why.UNREADIES)
    if not is_shift(board, move):
        _observe_chains(reasoning, board, card_of(move), deed)
        _observe_landing(board, sight, move, deed)


@compiled
def _observe_deal(board: Board, sight: Sight, deed: Deed) -> None:
    _note_if(True, deed, Why.SHOWS_RESERVE)
    _note_if(True, deed, Why.DEALS)
    for column in range(RESERVE):
        top = int(board.top[column])
        waiting = followers(board.suits, 1 << top) & board.loose & ~sight.unseen
        if top < FLOOR and waiting:
            _note(deed, Why.COVERS, top, lowest(waiting))


@compiled
def _observe_chains(reasoning: Reasoning, board: Board, card: int, deed: Deed) -> None:
    """Play out each chain, the shortest first, until it turns up a card or empties a column."""
    links, base = reasoning.links, int(board.under[card])
    links[0].column, links[0].follower = board.column[card], NOTHING
    at, length = 0, int(board.column[card] != SPARE)
    while at < length:
        link = links[at]
        turns_up = link.board.face_down != board.face_down
        if turns_up or is_empty(link.board, int(link.column)):
            # Each end implies the lesser statements, which then cannot be held against it.
            _note_if(at == 0, deed, Why.TURNS_UP if turns_up else Why.EMPTIES)
            leads = Why.LEADS_TO_TURN_UP if turns_up else Why.LEADS_TO_EMPTY
            _note(deed, leads, base if at else NOTHING, int(link.follower))
            _note_if(True, deed, Why.FREES)
        elif link.board.runs == board.runs:
            for index in range(moves_for_good(link.board, reasoning.moves)):
                move = int(reasoning.moves[index])
                if column_of(move) == link.column and length < MOST_LINKS:
                    follower = link.follower if at else card_of(move)
                    _note(deed, Why.FREES, base, follower)
                    links[length].board, links[length].follower = link.board, follower
                    links[length].column = link.board.column[card_of(move)]
                    play(links[length].board, move)
                    length += links[length].column != SPARE
        at += 1


@compiled
def _observe_landing(board: Board, sight: Sight, move: int, deed: Deed) -> None:
    card, to = card_of(move), column_of(move)
    block, waiting = sight.block[card], board.loose & ~KINGS
    _note_riders(
        board, sight.shown[board.column[card]] & ~block & waiting, block, deed, Why.UNBURIES
    )
    _note_riders(board, sight.shown[to] & waiting, block, deed, Why.BURIES)
    _note_if(sight.hidden[to] > 0, deed, Why.PILES)
    if takes_space(move):
        spaces = count_spaces(board)
        may_be_needed = not board.any_card and sight.unseen & KINGS != 0
        _note_if(spaces == 1 and may_be_needed, deed, Why.TAKES_KINGS_SPACE)
        _note_if(spaces == 1, deed, Why.TAKES_LAST_SPACE)
        _note_if(True, deed, Why.TAKES_SPACE)
    elif followers(board.suits, 1 << board.top[to]) & sight.unseen:
        _note(deed, Why.TAKES_TARGET, int(board.top[to]), NOTHING)


@compiled
def _note_riders(board: Board, held: int, block: int, deed: Deed, why: Why) -> None:
    """A card among the held ones whose target is in the block."""
    riders = targets(board.suits, held) & block
    if riders:
        rider = lowest(riders)
        _note(deed, why, lowest(followers(board.suits, 1 << rider) & held), rider)
