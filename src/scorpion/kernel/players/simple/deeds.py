"""What a move is seen to do: its *deed*. No card that is turned up on the way is looked at."""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import has, lowest
from scorpion.kernel.board.cards import FLOOR, KINGS, NOTHING, RESERVE
from scorpion.kernel.board.kinds import followers, targets
from scorpion.kernel.board.moves import DEAL, card_of, column_of, move_to, takes_space
from scorpion.kernel.board.state import (
    BOARD,
    SPARE,
    Board,
    count_spaces,
    is_empty,
    is_face_up,
    is_shift,
    is_slide,
    play,
)
from scorpion.kernel.jit import compiled
from scorpion.kernel.players.fair.sight import SIGHT, Sight, idle_columns
from scorpion.kernel.protocol import Why

STATEMENTS = len(Why)
MOST_LINKS = 256  # Only where a card has several targets can chains have more.

DEED = np.dtype(
    [
        ("does", np.int64),  # A set of `Why`,
        ("cards", np.int64, (STATEMENTS, 2)),  # and the cards that each names.
        ("soonest", np.int64),  # The fewest moves that turn up a card, or 0.
        ("longest", np.int64),  # The moves in its longest chain.
        ("end", np.int64),  # The last link of the chain that does most.
    ],
    align=True,
)
LINK = np.dtype(
    [
        ("board", BOARD),
        ("move", np.int64),  # What led here,
        ("earlier", np.int64),  # from this link,
        ("column", np.int64),  # and the column that it uncovered.
        ("length", np.int64),
        ("follower", np.int64),  # The chain's second card.
    ],
    align=True,
)
WATCH = np.dtype([("sight", SIGHT), ("links", LINK, MOST_LINKS)], align=True)
Deed = Any
Watch = Any
"""One record of type `WATCH`, whose sight is of the board that is being observed."""


@compiled
def does(deed: Deed, why: Why) -> int:
    return int(has(deed.does, why.value))


@compiled
def observe(watch: Watch, board: Board, move: int, deed: Deed) -> None:
    sight, first = watch.sight, watch.links[0]
    deed.does = deed.soonest = deed.end = 0
    deed.longest = first.length = 1
    first.board, first.move, first.follower = board, move, NOTHING
    if move == DEAL:
        _observe_deal(board, sight, deed)
        return
    play(first.board, move)
    if not board.dealt:
        change = idle_columns(first.board, sight) - idle_columns(board, sight)
        _note_if(change > 0, deed, Why.READIES)
        _note_if(change < 0, deed, Why.UNREADIES)
    if not is_shift(board, move):
        _observe_chains(watch, board, card_of(move), deed)
        _observe_landing(board, sight, move, deed)


@compiled
def _note(deed: Deed, why: Why, card: int, other: int) -> None:
    """The first cards that are noted for a statement stay."""
    if not does(deed, why):
        deed.does |= 1 << why.value
        deed.cards[why.value, 0], deed.cards[why.value, 1] = card, other


@compiled
def _note_if(holds: bool, deed: Deed, why: Why) -> None:
    if holds:
        _note(deed, why, NOTHING, NOTHING)


@compiled
def opens_up(deed: Deed) -> int:
    return does(deed, Why.LEADS_TO_TURN_UP) | does(deed, Why.LEADS_TO_EMPTY)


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
def _observe_chains(watch: Watch, board: Board, card: int, deed: Deed) -> None:
    """Play out each chain, the shortest first, until it turns up a card or empties a column."""
    links, base = watch.links, int(board.under[card])
    links[0].column = board.column[card]
    at, found = 0, 1
    while at < found:
        link = links[at]
        turns_up, deed.longest = link.board.face_down != board.face_down, link.length
        if not opens_up(deed) or (turns_up and not deed.soonest):
            deed.end, deed.soonest = at, link.length * turns_up
        uncovers = link.column != SPARE
        if turns_up or (uncovers and is_empty(link.board, int(link.column))):
            # Each end implies the lesser statements, which then cannot be held against it.
            _note_if(at == 0, deed, Why.TURNS_UP if turns_up else Why.EMPTIES)
            leads = Why.LEADS_TO_TURN_UP if turns_up else Why.LEADS_TO_EMPTY
            _note(deed, leads, base if at else NOTHING, int(link.follower))
            _note_if(True, deed, Why.FREES)
        elif uncovers and link.board.runs == board.runs:
            found = _add_links(watch, at, found)
            if found > 1:
                _note(deed, Why.FREES, base, int(links[1].follower))
        at += 1


@compiled
def _add_links(watch: Watch, at: int, found: int) -> int:
    """One for each card that can go on what a link uncovered. Says how many there are now."""
    link, board = watch.links[at], watch.links[at].board
    cards = followers(board.suits, 1 << board.top[link.column])
    while cards and found < MOST_LINKS:
        card, cards = lowest(cards), cards & cards - 1
        move, later = move_to(card, int(link.column)), watch.links[found]
        if is_face_up(board, card) and board.column[card] != link.column:
            later.board, later.move, later.earlier = board, move, at
            later.column, later.length = board.column[card], link.length + 1
            later.follower = link.follower if at else card
            play(later.board, move)
            found += not is_slide(board, move)
    return found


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
        _note_if(not opens_up(deed), deed, Why.WASTES_SPACE)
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
