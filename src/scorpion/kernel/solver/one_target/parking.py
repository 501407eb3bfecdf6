"""The space test, which proves a position lost where any card may enter a space.

It plays an easier game, in which no move spoils another and spaces are all that can run out. A
card is *pending* until it is home: on its target or, for a King, collected. To *park* a card is to
put it in a space. docs/solver.md has the argument.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import count, has, lowest, scramble
from scorpion.kernel.board.cards import ALL_CARDS, CARDS, KINGS, NOTHING, ONE_SUIT, PLACES, RUN
from scorpion.kernel.board.state import OFF_TABLE, Board, feet_of, foot_of, undealt
from scorpion.kernel.jit import compiled

REMEMBERED = 1024

STATE = np.dtype(
    [
        ("left", np.int64),  # The cards that no longer lie on another, unless on their target.
        ("pending", np.int64),
        ("first_park", np.int64),
        ("depth", np.int64),
    ]
)
PARKING = np.dtype(
    [
        ("columns", np.int64),
        ("undealt", np.int64),
        ("ridden", np.int64),  # The cards whose target lies above them.
        ("covers", np.int64, PLACES),  # For each card, those that must all leave before it is home,
        ("partings", np.int64, PLACES),  # those of which one must, if it is ridden,
        ("helps", np.int64, PLACES),  # and those that wait for it.
        ("start", STATE),
        ("stack", STATE, CARDS * (CARDS + 1) // 2),
        # For each depth on the way to the present state: its parked cards, and the stack's height.
        ("parked_at", np.int64, CARDS + 1),
        ("height_at", np.int64, CARDS + 1),
        ("seen", np.int64, REMEMBERED),
        ("states", np.int64),
        ("first_park", np.int64),  # Of the win that was found, or NOTHING.
        ("never_home", np.int64),
    ],
    align=True,
)
Parking = Any


@compiled
def set_up(parking: Parking, board: Board) -> None:
    """Work out what each card waits for, and send home all that need no space."""
    parking.columns, parking.undealt = board.columns, undealt(board)
    pending = int(board.loose)
    for king in range(RUN - 1, CARDS, RUN):
        pending |= (board.column[king] != OFF_TABLE) << king
    _list_partings(parking, board)
    for card in range(CARDS):
        parking.helps[card] = 1 << card | 1 << card - card % RUN + RUN - 1
    cards = pending
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        # A King waits for the end of its run to be uncovered, as others wait for their target.
        covers = 1 << board.over[card - RUN + 1 if has(KINGS, card) else card + 1]
        covers |= has(board.face_down, card) << board.over[card]
        parking.covers[card] = covers & ALL_CARDS
        waited_for = covers & ALL_CARDS | parking.partings[card] * has(parking.ridden, card)
        while waited_for:
            parking.helps[lowest(waited_for)] |= 1 << card
            waited_for &= waited_for - 1
    start = parking.start
    left = ALL_CARDS & ~pending | feet_of(board) | parking.undealt
    start.left, start.pending = _send_home(parking, left, pending, pending)
    start.first_park, start.depth = NOTHING, 0


@compiled
def runs_out_of_spaces(parking: Parking, board: Board, most_states: int) -> bool:
    """After `set_up`: true only if no order of parks wins. False proves nothing."""
    parking.states, parking.first_park, parking.never_home = 0, NOTHING, parking.start.pending
    if not parking.start.pending or not _has_space(parking, parking.start.left, parking.never_home):
        return bool(parking.start.pending)
    for slot in range(REMEMBERED):
        parking.seen[slot] = -1
    parking.stack[0], height = parking.start, 1
    while height:
        height -= 1
        state = parking.stack[height]
        left, pending, first_park, depth = state.left, state.pending, state.first_park, state.depth
        if not pending or parking.states >= most_states:
            parking.first_park = first_park
            return False
        for earlier in range(depth):
            # Every space taken since then is free again, so no other choice there can do better.
            if not left & pending & ~parking.parked_at[earlier]:
                depth, height = earlier, parking.height_at[earlier]
                break
        slot = int(np.int64(scramble(left))) & REMEMBERED - 1
        if parking.seen[slot] != left:
            parking.seen[slot], parking.states = left, parking.states + 1
            parking.parked_at[depth], parking.height_at[depth] = left & pending, height
            height = _push_parks(parking, board, left, pending, first_park, depth)
    return True


@compiled
def _push_parks(
    parking: Parking, board: Board, left: int, pending: int, first_park: int, depth: int
) -> int:
    """Stack each park that is of use now, the most promising on top. Gives the new height."""
    base = height = int(parking.height_at[depth])
    cards = pending & ~left
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if has(board.face_down, card) and not has(left, board.over[card]):
            continue
        now_left, now_pending = _send_home(parking, left | 1 << card, pending, parking.helps[card])
        parking.never_home &= now_pending
        opens = has(board.face_down | (parking.ridden & pending) << 1, board.under[card])
        if not (opens or now_pending != pending) or not _has_space(parking, now_left, now_pending):
            continue
        at, repaid = height, not has(now_pending, card)
        if repaid:
            at = height = base
        while at > base and _cost(parking.stack[at - 1].left, parking.stack[at - 1].pending) < (
            _cost(now_left, now_pending)
        ):
            parking.stack[at] = parking.stack[at - 1]
            at -= 1
        state, height = parking.stack[at], height + 1
        state.left, state.pending, state.depth = now_left, now_pending, depth + 1
        state.first_park = card if first_park == NOTHING else first_park
        if repaid:
            break
    return height


@compiled
def _cost(left: int, pending: int) -> int:
    return count(left & pending) * PLACES + count(pending)


@compiled
def _has_space(parking: Parking, left: int, pending: int) -> bool:
    return bool(count(left & pending & ~parking.undealt) < parking.columns)


@compiled
def _send_home(parking: Parking, left: int, pending: int, to_try: int) -> tuple[int, int]:
    while to_try & pending:
        card = lowest(to_try & pending)
        to_try &= ~(1 << card)
        if parking.covers[card] & ~left:
            continue
        if has(parking.ridden, card) and not parking.partings[card] & left:
            continue
        if has(KINGS, card) and pending >> card - RUN + 1 & ONE_SUIT >> 1:
            continue
        left, pending = left | 1 << card, pending & ~(1 << card)
        to_try |= parking.helps[card]
    return left, pending


@compiled
def _list_partings(parking: Parking, board: Board) -> None:
    """A card is parted from the target that rides on it when a loose card between them leaves."""
    parking.ridden = 0
    for column in range(board.columns):
        card, loose_so_far = foot_of(board, column), 0
        while card != NOTHING:
            loose_so_far |= board.loose & 1 << card
            if has((loose_so_far & ~KINGS) << 1, card):
                parking.ridden |= 1 << card - 1
                parking.partings[card - 1] ^= loose_so_far
            parking.partings[card] = loose_so_far
            card = int(board.over[card])
