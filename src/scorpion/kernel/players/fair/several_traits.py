"""What a person can see of a move, where a card has several targets.

What counts most there is which card gets a target. The others that fit it are the card's *rivals*.
"""

from collections import namedtuple
from enum import IntEnum
from typing import Any

from scorpion.kernel.board.bits import count, has, lowest
from scorpion.kernel.board.cards import ACES, ALL_CARDS, FLOOR, KINGS
from scorpion.kernel.board.kinds import alike, followers, targets
from scorpion.kernel.board.moves import DEAL, card_of, column_of
from scorpion.kernel.board.state import Board
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.sight import Sight, idle_columns


class Trait(IntEnum):
    DEALS = 0
    DEALS_ON_IDLE_COLUMNS = 1
    FLIPS = 2
    FLIPS_OF_MANY = 3
    LANDS_ON_FACE_DOWN = 4
    MAKES_RIDERS = 5
    EMPTIES = 6
    UNCOVERS_ACE = 7
    UNCOVERS_TARGET_OF_UNSEEN = 8
    UNCOVERS_TARGET_OF_SEVERAL = 9
    UNCOVERS_RIDER = 10
    END_WAS_RIDER = 11
    LOOSE_COVERED = 12
    KING = 13
    NEARNESS_OF_FLIP = 14
    FLIPS_IN_REACH = 15
    SPACE_IN_REACH = 16
    NO_RIVAL = 17
    RIVAL_SHOWS = 18
    RIVAL_UNSEEN = 19
    RIVAL_FLIPS = 20
    RIVAL_UNCOVERS_ACE = 21
    RIVAL_IN_REACH = 22


TRAITS = len(Trait)
AT: Any = namedtuple("AT", list(Trait.__members__))(*range(TRAITS))


@compiled
def describe(board: Board, sight: Sight, move: int, traits: Array) -> None:
    if move == DEAL:
        traits[AT.DEALS], traits[AT.DEALS_ON_IDLE_COLUMNS] = 1, idle_columns(board, sight)
        return
    card, to, suits = card_of(move), column_of(move), board.suits
    source, base, block = board.column[card], board.under[card], sight.block[card]
    waiting = board.loose & ~sight.unseen & ~(1 << card)
    covered = sight.shown[to] & waiting & ~KINGS
    targets_of_left = targets(suits, sight.shown[source] & ~block & waiting & ~KINGS)
    flips = has(board.face_down, base)
    uncovered = 0 if flips else 1 << base

    traits[AT.FLIPS] = flips
    traits[AT.FLIPS_OF_MANY] = flips * sight.hidden[source] / 3
    traits[AT.LANDS_ON_FACE_DOWN] = sight.hidden[to] / 3
    traits[AT.MAKES_RIDERS] = count(targets(suits, covered) & block)
    traits[AT.EMPTIES] = base >= FLOOR
    traits[AT.UNCOVERS_ACE] = uncovered & ACES != 0
    traits[AT.UNCOVERS_TARGET_OF_UNSEEN] = _takers(board, uncovered) & sight.unseen != 0
    traits[AT.UNCOVERS_TARGET_OF_SEVERAL] = count(_takers(board, uncovered) & waiting) > 1
    traits[AT.UNCOVERS_RIDER] = uncovered & targets_of_left != 0
    traits[AT.END_WAS_RIDER] = has(targets_of_left, board.top[source])
    traits[AT.LOOSE_COVERED] = count(covered) / 8
    traits[AT.KING] = has(KINGS, card)

    moved, reached, steps = reach(board, uncovered, waiting)
    traits[AT.NEARNESS_OF_FLIP] = 1 / steps if steps else 0
    traits[AT.FLIPS_IN_REACH] = count(reached & board.face_down) / 2
    traits[AT.SPACE_IN_REACH] = reached >> FLOOR != 0
    _describe_rivals(board, sight, move, moved, traits)


@compiled
def reach(board: Board, places: int, waiting: int) -> tuple[int, int, int]:
    """Follow every chain from these cards and floors, in which only `waiting` cards move.

    Gives the cards that move, the places uncovered, and the fewest moves to turn one up, or 0.
    """
    moved = reached = step = steps = 0
    movers = _takers(board, places) & waiting
    while movers:
        moved, step = moved | movers, step + 1
        while movers:
            reached, movers = reached | 1 << board.under[lowest(movers)], movers & movers - 1
        if not steps and reached & board.face_down:
            steps = step
        movers = _takers(board, reached & ~board.face_down) & waiting & ~moved
    return moved, reached, steps


@compiled
def _takers(board: Board, places: int) -> int:
    return followers(board.suits, places & ALL_CARDS) | (KINGS if places >> FLOOR else 0)


@compiled
def _describe_rivals(board: Board, sight: Sight, move: int, moved: int, traits: Array) -> None:
    card = card_of(move)
    rivals, places = alike(board.suits, 1 << card), 0
    rivals = (KINGS if has(KINGS, card) else rivals) & (board.loose | sight.unseen) & ~(1 << card)
    for column in range(board.columns):
        places += has(_takers(board, 1 << board.top[column]), card)
    traits[AT.NO_RIVAL] = count(rivals) < places
    if count(rivals) < places:
        return
    showing, bases = rivals & ~sight.unseen, 0
    traits[AT.RIVAL_SHOWS] = showing != 0
    traits[AT.RIVAL_UNSEEN] = rivals & sight.unseen != 0
    traits[AT.RIVAL_IN_REACH] = showing & moved != 0
    while showing:
        bases, showing = bases | 1 << board.under[lowest(showing)], showing & showing - 1
    traits[AT.RIVAL_FLIPS] = bases & board.face_down != 0
    traits[AT.RIVAL_UNCOVERS_ACE] = bases & ACES & ~board.face_down != 0
