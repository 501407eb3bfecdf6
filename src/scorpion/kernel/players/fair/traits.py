"""What a person can see of a move, where a card has one target.

To *park* a card below King is to put it in a space.
"""

from collections import namedtuple
from enum import IntEnum
from typing import Any

from scorpion.kernel.board.bits import count, has, lowest
from scorpion.kernel.board.cards import ACES, FLOOR, KINGS, NOTHING, RESERVE
from scorpion.kernel.board.moves import DEAL, PARKS, card_of, column_of, takes_space
from scorpion.kernel.board.state import SPARE, Board, count_spaces
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.sight import Sight, idle_columns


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
    TAKES_SPACE_WITH_CHAIN_TO_FLOOR = 30
    TAKES_SPACE_WITH_CHAIN_TO_ACE = 31
    TAKES_SPACE_WITH_CHAIN_TO_FLIP = 32
    CHAIN_TO_FLOOR = 33
    CHAIN_TO_ACE = 34
    CHAIN_TO_FLIP = 35
    CHAIN_LENGTH = 36
    IDLES_RESERVE_COLUMN = 37
    TAKES_ACE_TO_RESERVE_COLUMN = 38
    TO_RESERVE_COLUMN = 39
    PARKS = 40
    PARKS_WITH_TARGET_UNSEEN = 41
    PARKS_WITH_TARGET_EXPOSED = 42
    PARKS_WITH_CHAIN_HOME = 43
    PARKS_AND_FREES_NOTHING = 44
    TAKES_LAST_SPACE = 45
    TAKES_LAST_SPACE_WITH_NONE_IN_SIGHT = 46


TRAITS = len(Trait)
# The same as plain numbers: the Numba of an Intel Mac cannot index an array with an enum.
AT: Any = namedtuple("AT", list(Trait.__members__))(*range(TRAITS))


@compiled
def describe(board: Board, sight: Sight, move: int, traits: Array) -> None:
    if move != DEAL:
        _describe_move(board, sight, move, traits)
        return
    traits[AT.DEALS], traits[AT.DEALS_ON_IDLE_COLUMNS] = 1, idle_columns(board, sight)
    for column in range(RESERVE):
        traits[AT.DEALS_ON_FACE_DOWN] += sight.hidden[column] / 3
        traits[AT.DEALS_ON_TARGETS_OF_UNSEEN] += has(_targets(sight.unseen), board.top[column])


@compiled
def _targets(cards: int) -> int:
    return (cards & ~KINGS) << 1


@compiled
def _describe_move(board: Board, sight: Sight, move: int, traits: Array) -> None:
    card, to = card_of(move), column_of(move)
    source, base = board.column[card], board.under[card]
    block, end = sight.block[card], card if source == SPARE else board.top[source]
    loose = board.loose & ~KINGS
    left, covered = sight.shown[source] & ~block & loose, sight.shown[to] & loose
    hidden_here, hidden_there = sight.hidden[source], sight.hidden[to]
    targets_of_unseen = _targets(sight.unseen)
    targets_of_left, targets_of_covered = _targets(left), _targets(covered)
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
    traits[AT.UNCOVERS_TARGET_OF_BLOCK] = uncovered & _targets(block & loose) != 0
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
    _describe_chain(board, sight, move, traits)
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
    closeness, riders = 0.0, _targets(held) & block
    while riders:
        rider = lowest(riders)
        riders &= riders - 1
        between = (sight.block[rider - 1] | block) & ~sight.block[rider] & board.loose
        closeness += 1 / count(between)
    return closeness


@compiled
def _describe_entry(board: Board, sight: Sight, move: int, traits: Array) -> None:
    """For a move to a space where any card may take one, once its chain is described."""
    card, spaces = card_of(move), count_spaces(board)
    regained = traits[AT.CHAIN_TO_FLOOR] or traits[AT.PARKS_WITH_CHAIN_HOME]
    traits[AT.TAKES_LAST_SPACE] = spaces == 1
    traits[AT.TAKES_LAST_SPACE_WITH_NONE_IN_SIGHT] = spaces == 1 and not regained
    if move & PARKS:
        unseen = has(sight.unseen, card + 1)
        frees = traits[AT.FLIPS] or traits[AT.CHAIN_LENGTH] or traits[AT.PARTS_RIDERS]
        traits[AT.PARKS] = 1
        traits[AT.PARKS_WITH_TARGET_UNSEEN] = unseen
        traits[AT.PARKS_WITH_TARGET_EXPOSED] = not unseen and board.over[card + 1] == NOTHING
        traits[AT.PARKS_AND_FREES_NOTHING] = not frees


@compiled
def _describe_chain(board: Board, sight: Sight, move: int, traits: Array) -> None:
    card = card_of(move)
    home = 0 if has(KINGS | sight.unseen >> 1, card) else 2 << card
    at, length = int(board.under[card]), 0
    waiting = ~sight.unseen
    while at < FLOOR and not has(board.face_down | home | ACES, at) and has(waiting, at - 1):
        at, waiting = int(board.under[at - 1]), waiting & ~(1 << at - 1)
        length += 1
    flip = has(board.face_down, at)
    ace, floor, space = has(ACES, at) and not flip, FLOOR <= at < NOTHING, takes_space(move)
    traits[AT.CHAIN_TO_FLOOR] = floor
    traits[AT.CHAIN_TO_ACE] = ace
    traits[AT.CHAIN_TO_FLIP] = flip
    traits[AT.TAKES_SPACE_WITH_CHAIN_TO_FLOOR] = space and floor
    traits[AT.TAKES_SPACE_WITH_CHAIN_TO_ACE] = space and ace
    traits[AT.TAKES_SPACE_WITH_CHAIN_TO_FLIP] = space and flip
    traits[AT.CHAIN_LENGTH] = length / 4
    traits[AT.PARKS_WITH_CHAIN_HOME] = has(home, at)
