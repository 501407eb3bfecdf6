"""Proving a position lost without searching, from the order in which its cards must move.

In a win every loose card leaves what it lies on exactly once. This module works out which of
those events must come before which; a contradiction is a loss. docs/solver.md has the argument.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import count, has, lowest
from scorpion.kernel.board.cards import (
    ACES,
    ALL_CARDS,
    CARDS,
    KINGS,
    MOST_COLUMNS,
    ONE_SUIT,
    PLACES,
    RUN,
    SUITS,
)
from scorpion.kernel.board.state import Board, foot_of, undealt
from scorpion.kernel.jit import Array, compiled

MOST_FORKS = 64
IMPOSSIBLE = -1

ORDER = np.dtype(
    [
        ("columns", np.int64),
        ("events", np.int64),  # The cards that have to leave what they lie on.
        ("before", np.int64, PLACES),  # For each of them, those that must leave earlier,
        ("after", np.int64, PLACES),  # and those that can only leave later.
        ("run_needs", np.int64, SUITS),  # For each suit, the events that its run waits for.
        ("column_needs", np.int64, MOST_COLUMNS),  # Those that emptying a column waits for.
        ("may_follow", np.int64, CARDS),  # For each card, those after it in a trial that passed.
        ("sequence", np.uint8, PLACES),  # The events in one order that covers allow.
        ("fork_card", np.int64, MOST_FORKS),
        ("fork_moved", np.int64, MOST_FORKS),
        ("fork_stayed", np.int64, MOST_FORKS),
    ],
    align=True,
)
Order = Any
"""One record of type `ORDER`: the test's working memory."""


@compiled
def is_hopeless(board: Board, order: Order) -> bool:
    """True only if the position cannot be won. False proves nothing."""
    if is_knotted(board, order):
        return True
    _list_later(board, order)
    return _orders_conflict(board, order)


@compiled
def refute_by_trial(board: Board, orders: Array, most_trials: int) -> tuple[bool, int]:
    """A stronger, dearer test: whether the position is proved lost, and the trials that it took.

    Suppose that one card leaves before another. If that ends in a conflict, the opposite holds.
    """
    order, trial = orders[0], orders[1]
    if is_hopeless(board, order):
        return True, 0
    _forget_trials(order)
    trials, learned = 0, True
    while learned:
        learned = False
        for pair in range(CARDS * CARDS):
            first, second = pair // CARDS, pair % CARDS
            unordered = order.events & ~(order.before[first] | order.after[first] | 1 << first)
            if not (has(order.events, first) and has(unordered, second)):
                continue
            if trials == most_trials:
                return False, trials
            trials += 1
            if has(order.may_follow[first], second):
                continue
            orders[1] = orders[0]
            if _conflicts_if(board, trial, first, second):
                learned = True
                if _conflicts_if(board, order, second, first):
                    return True, trials
                _forget_trials(order)
            else:
                for card in range(CARDS):
                    order.may_follow[card] |= trial.after[card]
    return False, trials


@compiled
def _forget_trials(order: Order) -> None:
    for card in range(CARDS):
        order.may_follow[card] = 0


@compiled
def _conflicts_if(board: Board, order: Order, first: int, second: int) -> bool:
    _place(order, second, order.before[first] | 1 << first, 0)
    return _orders_conflict(board, order)


@compiled
def is_knotted(board: Board, order: Order) -> bool:
    """Let every card leave once it is free to, as if no move could spoil another."""
    on_target = ALL_CARDS & ~board.loose & ~KINGS
    if on_target << 1 & board.face_down:
        return True
    _list_needs(board, order)
    waiting, left = order.events, 0
    to_try = waiting & ~KINGS
    while waiting:
        if not to_try:
            to_try = _kings_that_can_leave(board, order, waiting)
            if not to_try:
                return True
        card = lowest(to_try)
        to_try &= to_try - 1
        covers = _covers(board, card)
        if covers & waiting:
            continue
        order.before[card], order.after[card] = _with_earlier(order, covers), 0
        order.sequence[left] = card
        left += 1
        waiting &= ~(1 << card)
        uncovered = 1 << board.under[card] & ALL_CARDS | board.spare & 1 << card
        to_try |= (uncovered | uncovered >> 1) & waiting & ~KINGS
    return False


@compiled
def _list_needs(board: Board, order: Order) -> None:
    # Where the reserve will land is unknown, so its cards count as lying on no card.
    order.columns, order.events = board.columns, board.loose & ~(undealt(board) & KINGS)
    for suit in range(SUITS):
        ace = suit * RUN
        order.run_needs[suit] = order.events & (ONE_SUIT << ace & ~KINGS | 1 << board.over[ace])
    for column in range(board.columns):
        foot = foot_of(board, column)
        if has(KINGS, foot):
            order.column_needs[column] = order.run_needs[foot // RUN]
        else:
            order.column_needs[column] = 1 << foot & ALL_CARDS


@compiled
def _covers(board: Board, card: int) -> int:
    """What lies on a card's target, or on the card if it is face down; or a spare target itself."""
    covers = 0 if has(KINGS, card) else 1 << board.over[card + 1]
    covers |= int(board.spare) & ~ACES & 2 << card
    if has(board.face_down, card):
        covers |= 1 << board.over[card]
    return covers & ALL_CARDS


@compiled
def _kings_that_can_leave(board: Board, order: Order, waiting: int) -> int:
    space = False
    for column in range(board.columns):
        space |= order.column_needs[column] & waiting == 0
    free = 0
    for king in range(RUN - 1, CARDS, RUN):
        finished = order.run_needs[king // RUN] & waiting == 0
        if (space or finished) and not _covers(board, king) & waiting:
            free |= 1 << king
    return free & waiting


@compiled
def _with_earlier(order: Order, cards: int) -> int:
    earlier = cards
    while cards:
        earlier |= order.before[lowest(cards)]
        cards &= cards - 1
    return earlier


@compiled
def _list_later(board: Board, order: Order) -> None:
    for index in range(count(order.events) - 1, -1, -1):
        card = order.sequence[index]
        covers = _covers(board, card)
        while covers:
            order.after[lowest(covers)] |= order.after[card] | 1 << card
            covers &= covers - 1


@compiled
def _orders_conflict(board: Board, order: Order) -> bool:
    """Add what each event needs of the others, until nothing is new or something is impossible."""
    events = count(order.events)
    index = quiet = 0
    while quiet < events:
        card = int(order.sequence[index])
        if has(KINGS, card):
            earlier, later = _king_needs(order, card), 0
        else:
            earlier, later = _target_needs(board, order, card)
        if earlier == IMPOSSIBLE:
            return True
        earlier &= ~order.before[card] & ~(1 << card)
        later &= ~order.after[card] & ~(1 << card)
        if earlier | later:
            _place(order, card, earlier, later)
            quiet = 0
        quiet += 1
        index = index + 1 if index + 1 < events else 0
    return False


@compiled
def _place(order: Order, card: int, earlier: int, later: int) -> None:
    order.before[card] |= earlier
    order.after[card] |= later
    members = order.before[card]
    while members:
        order.after[lowest(members)] |= order.after[card] | 1 << card
        members &= members - 1
    members = order.after[card]
    while members:
        order.before[lowest(members)] |= order.before[card] | 1 << card
        members &= members - 1


@compiled
def _king_needs(order: Order, king: int) -> int:
    """What must come before a King leaves, if it cannot wait to leave with its run."""
    return _with_spaces(order, order.before[king] | 1 << king, order.after[king], 0)


@compiled
def _with_spaces(order: Order, moved: int, stayed: int, housed: int) -> int:
    """`moved`, and what it takes to give a column to each King that has left without its run."""
    kings = moved & KINGS
    while kings:
        king = lowest(kings)
        kings &= kings - 1
        if order.run_needs[king // RUN] & stayed:
            housed |= 1 << king
    if not housed:
        return moved
    spaces = needs = 0
    for column in range(order.columns):
        if not order.column_needs[column] & stayed:
            spaces += 1
            needs |= order.column_needs[column]
    if spaces < count(housed):
        return IMPOSSIBLE
    return moved | _with_earlier(order, needs) if spaces == count(housed) else moved


@compiled
def _target_needs(board: Board, order: Order, card: int) -> tuple[int, int]:
    """What must have moved, and what must have stayed, for a card's target to stand clear of it.

    Walk down from the target as the table may be when the card moves. Each loose card on the way
    has either moved to its own target or stayed, and the walk forks where both are possible. It
    has to reach a floor without meeting the card. What all such walks share is needed.
    """
    known_moved, known_stayed = order.before[card], order.after[card] | 1 << card
    all_moved = all_stayed = IMPOSSIBLE
    order.fork_card[0] = card + 1
    order.fork_moved[0], order.fork_stayed[0] = known_moved, known_stayed
    taken, forks = 0, 1
    heads = board.loose | KINGS | ~ALL_CARDS  # Of suited sequences. A floor is its own.
    while taken < forks:
        at, moved = order.fork_card[taken], order.fork_moved[taken]
        stayed = order.fork_stayed[taken]
        taken += 1
        while all_moved & ~moved or all_stayed & ~stayed:
            at += lowest(heads >> at)
            if at == card:
                break
            if not has(order.events & ~(moved & KINGS), at):
                moved = _with_spaces(order, moved, stayed, 1 << at & moved)
                if moved != IMPOSSIBLE:
                    all_moved &= moved
                    all_stayed &= stayed
                break
            if has(moved, at):
                at += 1
                continue
            if not has(stayed, at):
                if forks == MOST_FORKS:
                    return 0, 0
                # Staying goes first: it reaches a floor sooner, and that ends most other walks.
                order.fork_card[forks] = at
                order.fork_moved[forks] = moved | order.before[at] | 1 << at
                order.fork_stayed[forks] = stayed
                forks += 1
                stayed |= order.after[at] | 1 << at
            at = board.under[at]
        if all_moved == known_moved and all_stayed == known_stayed:
            break
    return all_moved, all_stayed
