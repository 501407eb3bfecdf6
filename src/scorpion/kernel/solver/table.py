"""The positions that a search has proved lost, under exact 128-bit keys."""

import numpy as np

from scorpion.kernel.board.bits import has, scramble
from scorpion.kernel.board.cards import CARD_BITS, CARDS, FLOOR, MOST_COLUMNS, RESERVE
from scorpion.kernel.board.state import Board, feet_of
from scorpion.kernel.jit import Array, compiled

BUCKET = 4  # Entries to a cache line.
IN_USE = 1 << 62
ROOM = 62 - CARDS


@compiled
def clear(table: Array) -> None:
    for slot in range(len(table)):
        table[slot, 0] = table[slot, 1] = 0


@compiled
def key_of(board: Board, swappable: int, lifts: int) -> tuple[int, int]:
    """Tells apart any two positions of one search that play differently.

    A loose card still lies where it lay at the start, unless it is parked or came from the reserve.
    """
    if not board.any_card:
        return IN_USE | board.loose, _landings(board, 8) if board.dealt else swappable
    # Two sets of cards leave room for the rest between them.
    rest = _landings(board, CARD_BITS) if board.dealt else lifts << MOST_COLUMNS | swappable
    high, low = divmod(rest, 1 << ROOM)
    return IN_USE | high << CARDS | board.loose, feet_of(board) << ROOM | low


@compiled
def _landings(board: Board, bits_each: int) -> int:
    """What the reserve's loose cards lie on."""
    landed = 1
    for index in range(RESERVE):
        card = board.reserve[index]
        under = min(board.under[card], FLOOR) if has(board.loose, card) else 0
        landed = landed << bits_each | under
    return landed


@compiled
def holds(table: Array, key: tuple[int, int]) -> bool:
    first = _slot(table, key) & -BUCKET
    for slot in range(first, first + BUCKET):
        if table[slot, 0] == key[0] and table[slot, 1] == key[1]:
            return True
    return False


@compiled
def add(table: Array, key: tuple[int, int]) -> None:
    """A full bucket forgets an entry, chosen by the key. That costs time, never correctness."""
    chosen = _slot(table, key)
    for slot in range(chosen & -BUCKET, (chosen & -BUCKET) + BUCKET):
        if table[slot, 0] == 0:
            chosen = slot
            break
    table[chosen, 0], table[chosen, 1] = key


@compiled
def spread(table: Array, entries: int) -> None:
    """Make a table out of the smaller one in its first entries."""
    clear(table[entries:])
    for slot in range(entries):
        key = table[slot, 0], table[slot, 1]
        table[slot, 0] = 0
        if key[0]:
            add(table, key)


@compiled
def _slot(table: Array, key: tuple[int, int]) -> int:
    return int(np.int64(scramble(key[0] ^ np.int64(scramble(key[1])))) & len(table) - 1)
