"""Why a position is lost.

A knot is a set of cards that must all move, each held by others of the set: none can be first.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import has, lowest
from scorpion.kernel.board.cards import CARDS, KINGS, MOST_COLUMNS, NOTHING, RUN, SUITS
from scorpion.kernel.board.state import Board, foot_of, is_face_up, last_space
from scorpion.kernel.jit import compiled
from scorpion.kernel.solver.one_target.holds import (
    BURIED,
    FACE_DOWN,
    HOLDS,
    KINDS,
    MOST_GROUPS,
    RIDDEN,
    RUN_GROUP,
    SMOTHERED,
    SPARE_TARGET,
    group_filling,
    list_lasting_holds,
    staying,
)
from scorpion.kernel.solver.one_target.parking import Parking, runs_out_of_spaces, set_up

MOST_STEPS = 5_000
MOST_STATES = 20_000
NO_COLUMN, TOO_FEW_SPACES = KINDS, KINDS + 1  # Kinds of link that are not holds.
ANY_CARD = RUN_GROUP + SUITS  # The group from which a knot's first card is chosen.
END = -1

# A list of the groups that still lack a card in the knot. Lists share their tails.
WANTED = np.dtype([("group", np.int16), ("next", np.int16)])
CHOICE = np.dtype(
    [
        ("cards", np.int64),  # The knot before this choice,
        ("wanted", np.int64),  # and what it lacks.
        ("tried", np.int64),
        ("card", np.int64),
        ("kind", np.int64),
    ]
)
LONGEST_LINKS = 2 + CARDS * (4 + MOST_GROUPS)
KNOT = np.dtype(
    [
        ("length", np.int64),
        # Each link is its kind of hold, how many cards it names, and those, the held one first.
        ("links", np.uint8, LONGEST_LINKS),
        ("holds", HOLDS),
        ("choices", CHOICE, CARDS + 1),
        ("wanted", WANTED, MOST_COLUMNS + CARDS * MOST_GROUPS),
    ],
    align=True,
)
Knot = Any


@compiled
def find_knot(knot: Knot, board: Board, parking: Parking) -> None:
    """The shortest ring of buried cards or, failing that, the smallest knot of any kind."""
    knot.length = 0
    if board.any_card:
        _find_knot_of_every_column(knot, board)
        if not knot.length:
            _find_stranded_card(knot, board, parking)
        return
    smothering = _on_face_down_target(board)
    if smothering != NOTHING:
        _write_link(knot, smothering, SMOTHERED)
        return
    for burials_only in (True, False):
        if not knot.length:
            list_lasting_holds(knot.holds, board, burials_only)
            knot.wanted[0].group, knot.wanted[0].next = ANY_CARD, END
            _find_smallest(knot, board)


@compiled
def _find_knot_of_every_column(knot: Knot, board: Board) -> None:
    """Where any card may enter a space, a knot holds only if it keeps all columns filled."""
    if last_space(board) >= 0:
        return
    list_lasting_holds(knot.holds, board, False)
    for column in range(board.columns):
        wanted = knot.wanted[column]
        wanted.group = group_filling(board, column)
        wanted.next = column + 1 if column + 1 < board.columns else END
        if not knot.holds.members[wanted.group] & staying(knot.holds):
            return
    _find_smallest(knot, board)


@compiled
def _find_stranded_card(knot: Knot, board: Board, parking: Parking) -> None:
    """One that is never home in the space test. It is one that a player can see, if possible."""
    set_up(parking, board)
    if not runs_out_of_spaces(parking, board, MOST_STATES):
        return
    cards = parking.never_home & ~KINGS
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        in_sight = is_face_up(board, card) and is_face_up(board, card + 1)
        if board.under[card] != card + 1 and (in_sight or not knot.length):
            knot.length = 0
            _write_link(knot, card, TOO_FEW_SPACES)


@compiled
def _on_face_down_target(board: Board) -> int:
    for column in range(board.columns):
        target = foot_of(board, column)
        while has(board.face_down, target):
            card = int(board.over[target])
            if card == target - 1 and not has(KINGS, card):
                return card
            target = card
    return NOTHING


@compiled
def _find_smallest(knot: Knot, board: Board) -> None:
    """Branch and bound. Only a big knot round a King can use up the steps, and stay unshortened."""
    knot.choices[0].cards = knot.choices[0].wanted = knot.choices[0].tried = 0
    depth, steps, smallest = 0, 1, 0
    while depth >= 0:
        spent = smallest and (depth + 1 >= smallest or steps > MOST_STEPS)
        if spent or not _choose_next(knot, board, depth):
            depth -= 1
            continue
        steps += 1
        if _extend(knot, depth) != END:
            depth += 1
            continue
        smallest, knot.length = depth + 1, 0
        if board.any_card:
            knot.links[0], knot.links[1], knot.length = NO_COLUMN, 0, 2
        for index in range(smallest):
            _write_link(knot, knot.choices[index].card, knot.choices[index].kind)


@compiled
def _choose_next(knot: Knot, board: Board, depth: int) -> bool:
    """Go on to the next hold on a card of the first group that is wanted, if there is one."""
    choice = knot.choices[depth]
    group = int(knot.wanted[choice.wanted].group)
    members = CARDS if group == ANY_CARD else RUN if group >= RUN_GROUP else 1
    while choice.tried < members * KINDS:
        choice.card = _member(board, group, choice.tried // KINDS)
        choice.kind = choice.tried % KINDS
        choice.tried += 1
        if has(knot.holds.held[choice.kind], choice.card):
            return True
    return False


@compiled
def _member(board: Board, group: int, index: int) -> int:
    """A run's group goes from its Queen down to its Ace, and ends with the card on that."""
    if group == ANY_CARD:
        return index
    if group < RUN_GROUP:
        return group
    ace = (group - RUN_GROUP) * RUN
    return ace + RUN - 2 - index if index < RUN - 1 else int(board.over[ace])


@compiled
def _extend(knot: Knot, depth: int) -> int:
    """Add the chosen hold to the knot, and give the list of what the knot lacks then."""
    holds, choice, deeper = knot.holds, knot.choices[depth], knot.choices[depth + 1]
    wanted = int(knot.wanted[choice.wanted].next)
    for index in range(holds.group_count[choice.card, choice.kind] - 1, -1, -1):
        at = MOST_COLUMNS + depth * MOST_GROUPS + index
        knot.wanted[at].group = holds.groups[choice.card, choice.kind, index]
        knot.wanted[at].next, wanted = wanted, at
    deeper.cards, deeper.tried = choice.cards | 1 << choice.card, 0
    while wanted != END and holds.members[knot.wanted[wanted].group] & deeper.cards:
        wanted = knot.wanted[wanted].next
    deeper.wanted = wanted
    return wanted


@compiled
def _write_link(knot: Knot, card: int, kind: int) -> None:
    if kind == BURIED and knot.holds.groups[card, kind, 0] == card:
        kind = SMOTHERED
    first = knot.length + 2
    knot.links[first], end = card, first + 1
    if kind in (SMOTHERED, BURIED, RIDDEN, SPARE_TARGET, TOO_FEW_SPACES):
        knot.links[end], end = card + 1, end + 1
    if kind in (BURIED, FACE_DOWN, RIDDEN):
        for index in range(knot.holds.group_count[card, kind]):
            knot.links[end], end = knot.holds.groups[card, kind, index], end + 1
    knot.links[first - 2], knot.links[first - 1], knot.length = kind, end - first, end
