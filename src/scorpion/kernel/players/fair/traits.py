"""What a person can see of a move, as numbers for the playout player to weigh.

A *rider* is a target that lies above its own card, which cannot move until they are parted. A
card's *trail* is what its move sets going: the card that it uncovers lets another move, and so on.
To *park* a card below King is to put it in a space.
"""

from collections import namedtuple
from enum import IntEnum
from typing import Any

import numpy as np

from scorpion.kernel.board.bits import count, has, lowest
from scorpion.kernel.board.cards import ACES, FLOOR, KINGS, NOTHING, PLACES, RESERVE
from scorpion.kernel.board.kinds import followers, targets
from scorpion.kernel.board.moves import PARKS, card_of, column_of, takes_space
from scorpion.kernel.board.state import SPARE, Board, is_empty, undealt
from scorpion.kernel.jit import Array, compiled


class Trait(IntEnum):
    DEALS = 0
    DEALS_ON_IDLE_COLUMNS = 1
    DEALS_ON_FACE_DOWN = 2
    DEALS_ON_TARGETS_OF_UNSEEN = 3
    FLIPS = 4
    FLIPS_OF_MANY = 5
    LEAVES_FACE_DOWN = 6
    LANDS_ON_FACE_DOWN = 7
    MAKES_RIDERS = 8
    MAKES_CLOSE_RIDERS = 9
    PARTS_RIDERS = 10
    PARTS_CLOSE_RIDERS = 11
    MAY_MAKE_UNSEEN_RIDERS = 12
    MAY_PART_UNSEEN_RIDERS = 13
    SPOILS_NOTHING = 14
    EMPTIES = 15
    UNCOVERS_ACE = 16
    UNCOVERS_TARGET_OF_UNSEEN = 17
    UNCOVERS_RIDER = 18
    UNCOVERS_TARGET_OF_BLOCK = 19
    END_BECOMES_RIDER = 20
    END_WAS_RIDER = 21
    END_MAY_BECOME_RIDER = 22
    END_MAY_HAVE_BEEN_RIDER = 23
    LOOSE_MOVED = 24
    LOOSE_COVERED = 25
    LOOSE_LEFT = 26
    KING = 27
    KING_WITH_KINGS_UNSEEN = 28
    KING_OFF_FACE_DOWN = 29
    TAKES_SPACE_WITH_TRAIL_TO_FLOOR = 30
    TAKES_SPACE_WITH_TRAIL_TO_ACE = 31
    TAKES_SPACE_WITH_TRAIL_TO_FLIP = 32
    TRAIL_TO_FLOOR = 33
    TRAIL_TO_ACE = 34
    TRAIL_TO_FLIP = 35
    TRAIL_LENGTH = 36
    IDLES_RESERVE_COLUMN = 37
    TAKES_ACE_TO_RESERVE_COLUMN = 38
    TO_RESERVE_COLUMN = 39
    PARKS = 40
    PARKS_WITH_TARGET_UNSEEN = 41
    PARKS_WITH_TARGET_EXPOSED = 42
    PARKS_WITH_TRAIL_HOME = 43
    PARKS_AND_FREES_NOTHING = 44
    TAKES_LAST_SPACE = 45
    TAKES_LAST_SPACE_WITH_NONE_IN_SIGHT = 46


TRAITS = len(Trait)
# The same as plain numbers: the Numba of an Intel Mac cannot index an array with an enum.
AT: Any = namedtuple("AT", list(Trait.__members__))(*range(TRAITS))
SIGHT = np.dtype(
    [
        ("unseen", np.int64),
        ("block", np.int64, PLACES),  # Each face-up card with those on it.
        ("shown", np.int64, SPARE + 1),  # Each column's face-up cards,
        ("hidden", np.int64, SPARE + 1),  # and how many are face down.
    ],
    align=True,
)
Sight = Any


@compiled
def look(board: Board, sight: Sight) -> None:
    sight.unseen = board.face_down | undealt(board)
    sight.shown[SPARE] = sight.hidden[SPARE] = 0
    spare = board.spare
    while spare:
        sight.block[lowest(spare)] = 1 << lowest(spare)
        spare &= spare - 1
    for column in range(board.columns):
        shown = hidden = 0
        card = board.top[column]
        while card < FLOOR:
            if has(board.face_down, card):
                hidden += 1
            else:
                shown |= 1 << card
                sight.block[card] = shown
            card = board.under[card]
        sight.shown[column], sight.hidden[column] = shown, hidden


@compiled
def describe_deal(board: Board, sight: Sight, traits: Array) -> None:
    traits[AT.DEALS] = 1
    for column in range(RESERVE):
        top = board.top[column]
        traits[AT.DEALS_ON_IDLE_COLUMNS] += is_empty(board, column) or has(ACES, top)
        traits[AT.DEALS_ON_FACE_DOWN] += sight.hidden[column] / 3
        traits[AT.DEALS_ON_TARGETS_OF_UNSEEN] += has(targets(board.suits, sight.unseen), top)


@compiled
def describe_move(board: Board, sight: Sight, move: int, traits: Array) -> None:
    card, to = card_of(move), column_of(move)
    source, base = board.column[card], board.under[card]
    block, end = sight.block[card], card if source == SPARE else board.top[source]
    loose = board.loose & ~KINGS
    left, covered = sight.shown[source] & ~block & loose, sight.shown[to] & loose
    hidden_here, hidden_there = sight.hidden[source], sight.hidden[to]
    targets_of_unseen = targets(board.suits, sight.unseen)
    targets_of_left, targets_of_covered = targets(board.suits, left), targets(board.suits, covered)
    unseen_riders = count(block & targets_of_unseen) / max(count(sight.unseen), 1)
    flips, king = has(board.face_down, base), has(KINGS, card)
    uncovered = 0 if flips or base >= FLOOR else 1 << base

    traits[AT.FLIPS] = flips
    traits[AT.FLIPS_OF_MANY] = flips * hidden_here / 3
    traits[AT.LEAVES_FACE_DOWN] = hidden_here / 3
    traits[AT.LANDS_ON_FACE_DOWN] = hidden_there / 3
    traits[AT.MAKES_RIDERS] = count(targets_of_covered & block)
    traits[AT.MAKES_CLOSE_RIDERS] = _closeness(board, sight, covered, block)
    traits[AT.PARTS_RIDERS] = count(targets_of_left & block)
    traits[AT.PARTS_CLOSE_RIDERS] = _closeness(board, sight, left, block)
    traits[AT.MAY_MAKE_UNSEEN_RIDERS] = unseen_riders * hidden_there
    traits[AT.MAY_PART_UNSEEN_RIDERS] = unseen_riders * hidden_here
    traits[AT.SPOILS_NOTHING] = not covered and not hidden_there
    traits[AT.EMPTIES] = FLOOR <= base < NOTHING
    traits[AT.UNCOVERS_ACE] = uncovered & ACES != 0
    traits[AT.UNCOVERS_TARGET_OF_UNSEEN] = uncovered & targets_of_unseen != 0
    traits[AT.UNCOVERS_RIDER] = uncovered & targets_of_left != 0
    traits[AT.UNCOVERS_TARGET_OF_BLOCK] = uncovered & targets(board.suits, block & loose) != 0
    traits[AT.END_BECOMES_RIDER] = has(targets_of_covered, end)
    traits[AT.END_WAS_RIDER] = has(targets_of_left, end)
    traits[AT.END_MAY_BECOME_RIDER] = hidden_there > 0 and has(targets_of_unseen, end)
    traits[AT.END_MAY_HAVE_BEEN_RIDER] = hidden_here > 0 and has(targets_of_unseen, end)
    traits[AT.LOOSE_MOVED] = count(block & loose) / 8
    traits[AT.LOOSE_COVERED] = count(covered) / 8
    traits[AT.LOOSE_LEFT] = count(left) / 8
    traits[AT.KING] = king
    traits[AT.KING_WITH_KINGS_UNSEEN] = king * count(sight.unseen & KINGS)
    traits[AT.KING_OFF_FACE_DOWN] = king and hidden_here > 0
    _describe_trail(board, sight, move, traits)
    if board.any_card and takes_space(move):
        _describe_entry(board, sight, move, traits)
    if not board.dealt:
        inwards = int(to < RESERVE) - int(source < RESERVE)
        idles = base >= FLOOR or uncovered & ACES != 0
        traits[AT.IDLES_RESERVE_COLUMN] = source < RESERVE and idles
        traits[AT.TAKES_ACE_TO_RESERVE_COLUMN] = has(ACES, end) * inwards
        traits[AT.TO_RESERVE_COLUMN] = inwards


@compiled
def _closeness(board: Board, sight: Sight, held: int, block: int) -> float:
    """Counts each rider of the held cards for more, the fewer loose cards could part them."""
    closeness, riders = 0.0, targets(board.suits, held) & block
    while riders:
        rider = lowest(riders)
        riders &= riders - 1
        card = lowest(followers(board.suits, 1 << rider) & held)
        between = (sight.block[card] | block) & ~sight.block[rider] & board.loose
        closeness += 1 / count(between)
    return closeness


@compiled
def _describe_entry(board: Board, sight: Sight, move: int, traits: Array) -> None:
    """For a move to a space where any card may take one, once its trail is described."""
    card, spaces = card_of(move), 0
    for column in range(board.columns):
        spaces += is_empty(board, column)
    regained = traits[AT.TRAIL_TO_FLOOR] or traits[AT.PARKS_WITH_TRAIL_HOME]
    traits[AT.TAKES_LAST_SPACE] = spaces == 1
    traits[AT.TAKES_LAST_SPACE_WITH_NONE_IN_SIGHT] = spaces == 1 and not regained
    if move & PARKS:
        unseen = has(sight.unseen, card + 1)
        frees = traits[AT.FLIPS] or traits[AT.TRAIL_LENGTH] or traits[AT.PARTS_RIDERS]
        traits[AT.PARKS] = 1
        traits[AT.PARKS_WITH_TARGET_UNSEEN] = unseen
        traits[AT.PARKS_WITH_TARGET_EXPOSED] = not unseen and board.over[card + 1] == NOTHING
        traits[AT.PARKS_AND_FREES_NOTHING] = not frees


@compiled
def _describe_trail(board: Board, sight: Sight, move: int, traits: Array) -> None:
    card = card_of(move)
    home = 0 if board.suits or has(KINGS | sight.unseen >> 1, card) else 2 << card
    at, length = int(board.under[card]), 0
    waiting = (board.loose & ~(1 << card) if board.suits else -1) & ~sight.unseen
    while at < FLOOR and not has(board.face_down | home, at):
        following = followers(board.suits, 1 << at) & waiting
        if not following:
            break
        at, waiting = int(board.under[lowest(following)]), waiting & ~(following & -following)
        length += 1
    flip = has(board.face_down, at)
    ace, floor, space = has(ACES, at) and not flip, FLOOR <= at < NOTHING, takes_space(move)
    traits[AT.TRAIL_TO_FLOOR] = floor
    traits[AT.TRAIL_TO_ACE] = ace
    traits[AT.TRAIL_TO_FLIP] = flip
    traits[AT.TAKES_SPACE_WITH_TRAIL_TO_FLOOR] = space and floor
    traits[AT.TAKES_SPACE_WITH_TRAIL_TO_ACE] = space and ace
    traits[AT.TAKES_SPACE_WITH_TRAIL_TO_FLIP] = space and flip
    traits[AT.TRAIL_LENGTH] = length / 4
    traits[AT.PARKS_WITH_TRAIL_HOME] = has(home, at)
