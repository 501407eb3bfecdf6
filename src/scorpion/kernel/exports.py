"""What the WebAssembly module exports. tools/build_wasm.py builds it from this.

Each function takes the address of one `WORKSPACE`, reads a request from its `mail`, writes its
reply there, and returns the reply's length. A request is one argument and then a layout. In a
reply a move is two numbers: its card, which is NOTHING for dealing, and the number of the space
that it takes, or 0. Where a card has several targets it is three, all counted from 0: the source,
the card's depth or NOTHING, and the destination. Under rules that the kernel does not cover, the
whole reply is `REFUSED`.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.cards import NOTHING, SUITS
from scorpion.kernel.board.moves import card_of, column_of, source_of, takes_space
from scorpion.kernel.board.rules import COLUMN_COUNT, SUITS_RULE, is_covered
from scorpion.kernel.board.state import LONGEST_LAYOUT, lay_out
from scorpion.kernel.jit import compiled
from scorpion.kernel.players.fair import odds, scores
from scorpion.kernel.players.simple.choice import Player
from scorpion.kernel.players.simple.games import GAME, SEAT, play_one
from scorpion.kernel.solver.driver import (
    FIRST_TABLE,
    GROWTH,
    SOLVER,
    entries_wanted,
    explain,
    resume,
    start,
)
from scorpion.kernel.solver.one_target.choices import MOST_LANDINGS
from scorpion.kernel.solver.one_target.knots import LONGEST_LINKS
from scorpion.kernel.solver.one_target.search import LOST, PAUSED, WON
from scorpion.kernel.solver.one_target.shifts import MOST_SHIFTS, list_shifted, trace_route
from scorpion.kernel.solver.several_targets import solving as twins
from scorpion.kernel.solver.several_targets.slides import MOST_STEPS
from scorpion.kernel.solver.table import clear, copy_entries

# Each larger table follows the last. Memory that is never reached costs a browser nothing.
TABLES = 6
TABLE_ENTRIES = sum(FIRST_TABLE * GROWTH**step for step in range(TABLES))
LONGEST_MAIL = max(2 + LONGEST_LINKS, 2 + 3 * MOST_STEPS, MOST_LANDINGS * (1 + 2 * MOST_SHIFTS))
REFUSED = -1  # No other reply holds a negative number.
RANDOM = int(Player.RANDOM)

WORKSPACE = np.dtype(
    [
        ("mail", np.float64, LONGEST_MAIL),
        ("written", np.int64),
        ("layout", np.uint8, 2 * LONGEST_LAYOUT),
        ("solvers", SOLVER, 1),
        ("twins", twins.SOLVER, 1),
        ("odds", odds.ODDS),
        ("seat", SEAT),
        ("game", GAME),
        ("tables", np.int64, (TABLE_ENTRIES, 2)),
    ],
    align=True,
)
Workspace = Any


@compiled
def solve(work: Workspace) -> None:
    """The argument is the node budget. Replies with the state, the nodes, and the line or knot."""
    if _refuses(work):
        return
    budget, layout = int(work.mail[0]), work.layout[: _read_layout(work, 0)]
    table, first = work.tables[:FIRST_TABLE], 0
    if layout[SUITS_RULE]:
        state = twins.start(work.twins[:], table, layout, budget, True)
        while state == PAUSED and work.twins[0].search.nodes < budget:
            first, end = _grow(work, first, len(table), entries_wanted(work.twins[:], len(table)))
            table = work.tables[first:end]
            state = twins.resume(work.twins[:], table)
        if state == LOST:
            twins.explain(work.twins[:])
        _write_verdict(work, work.twins[0], state)
        return
    state = start(work.solvers[:], table, layout, budget, True)
    while state == PAUSED and work.solvers[0].search.nodes < budget:
        first, end = _grow(work, first, len(table), entries_wanted(work.solvers[:], len(table)))
        table = work.tables[first:end]
        state = resume(work.solvers[:], table)
    if state == LOST:
        explain(work.solvers[:])
    _write_verdict(work, work.solvers[0], state)


@compiled
def _grow(work: Workspace, first: int, entries: int, wanted: int) -> tuple[int, int]:
    """Copy the table to one of the size wanted, if there is room. Say where it then lies."""
    end = first + entries
    if not entries < wanted <= TABLE_ENTRIES - end:
        return first, end
    clear(work.tables[end : end + wanted])
    copy_entries(work.tables[first:end], work.tables[end : end + wanted])
    return end, end + wanted


@compiled
def _write_verdict(work: Workspace, solver: Any, state: int) -> None:
    _write(work, state)
    _write(work, solver.search.nodes)
    if state == WON:
        for step in range(solver.line.length):
            _write_move(work, solver.line.moves[step])
    elif state == LOST:
        for index in range(solver.knot.length):
            _write(work, solver.knot.links[index])


@compiled
def favourite(work: Workspace) -> None:
    if _refuses(work):
        return
    _write_move(work, scores.favourite(work.odds.fair, work.layout[: _read_layout(work, 0)]))


@compiled
def choose(work: Workspace) -> None:
    """The argument is the seed. Replies with the fair player's move."""
    if _refuses(work):
        return
    seen = work.layout[: _read_layout(work, 0)]
    _write_move(work, scores.choose(work.odds.fair, seen, int(work.mail[0])))


@compiled
def weigh(work: Workspace) -> None:
    """The argument names a move. After the layout comes that of a winnable start, or else a 0.

    Replies with the chances before the move and after it, and a better move if it was a mistake.
    """
    if _refuses(work):
        return
    length = end = _read_layout(work, 0)
    if is_covered(work.mail[1 + length :]):
        end = _read_layout(work, length)
    odds.weigh(work.odds, work.layout[:length], int(work.mail[0]), work.layout[length:end])
    _write(work, work.odds.best)
    _write(work, work.odds.played)
    if work.odds.better != odds.NO_MOVE:
        _write_move(work, work.odds.better)


@compiled
def random_wins(work: Workspace) -> None:
    """The argument is a number of games. Replies with how many the random player wins."""
    if _refuses(work):
        return
    layout, wins = work.layout[: _read_layout(work, 0)], 0
    for seed in range(int(work.mail[0])):
        play_one(work.seat, RANDOM, layout, seed, work.game)
        wins += work.game.runs == SUITS
    _write(work, wins)


@compiled
def shift_routes(work: Workspace) -> None:
    """Replies with the route to each order of the columns: its length, and then its shifts."""
    if _refuses(work):
        return
    if work.mail[1 + SUITS_RULE]:
        _write(work, REFUSED)
        return
    board, routes = work.solvers[0].board, work.solvers[0].line.routes
    lay_out(board, work.layout[: _read_layout(work, 0)])
    for arrangement in range(list_shifted(routes, board)):
        length = trace_route(routes, arrangement)
        _write(work, length)
        for step in range(length):
            _write_move(work, routes.route[step])


EXPORTS = (solve, favourite, choose, weigh, random_wins, shift_routes)


@compiled
def _refuses(work: Workspace) -> bool:
    """Begin the reply. This comes first, since the layout of other rules may not even fit."""
    work.written = 0
    if not is_covered(work.mail[1:]):
        _write(work, REFUSED)
    return bool(work.written)


@compiled
def _read_layout(work: Workspace, first: int) -> int:
    """Take the layout that starts so far after the argument, and say where it ends."""
    end, piles = first, 0
    while piles <= work.mail[1 + first + COLUMN_COUNT]:
        work.layout[end] = int(work.mail[1 + end])
        piles += work.layout[end] == NOTHING
        end += 1
    return end


@compiled
def _write(work: Workspace, number: float) -> None:
    work.mail[work.written] = number
    work.written += 1


@compiled
def _write_move(work: Workspace, move: int) -> None:
    if work.layout[SUITS_RULE]:
        _write(work, source_of(move))
        _write(work, card_of(move))
        _write(work, column_of(move))
    else:
        _write(work, card_of(move))
        _write(work, column_of(move) + 1 if takes_space(move) else 0)
