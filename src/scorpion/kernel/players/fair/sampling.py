"""Chances from random arrangements of the unseen cards, while some are face down on the table."""

import math
from typing import Any

import numpy as np

from scorpion.kernel.board.bits import scramble
from scorpion.kernel.board.cards import NOTHING, RESERVE
from scorpion.kernel.board.layouts import lay_out
from scorpion.kernel.board.moves import DEAL, MOST_MOVES, card_of, column_of, move_to
from scorpion.kernel.board.state import BOARD, Board, play
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.calibration import chance_if_winnable
from scorpion.kernel.players.fair.guess import guess_again, guess_alike
from scorpion.kernel.players.fair.lookahead import is_proved_lost
from scorpion.kernel.players.fair.playout import family_of, pick, weigh_moves
from scorpion.kernel.solver.several_targets.slides import way_out

MOST_DRAWN, MOST_HOPEFUL, BATCH = 4000, 192, 8
CREDIT = 0.5  # The worth of a move after which the playout loses, but no loss is proved.
PRIOR = 0.002  # The worth of each point of the playout player's merit.
CONFIDENCE = 1.6  # A move leaves the race once it trails the leader by so many standard errors,
TRIFLE = 0.015  # or this much sooner where moves are many, and many are alike.
SURE = 3.0  # A gap of fewer standard errors than this counts only in part.
FOOTPRINTS = 1024

CONTENDER = np.dtype(
    [
        ("running", np.bool_),
        ("bias", np.float64),
        ("judged", np.int64),
        ("winnable", np.int64),
        ("won", np.int64),
        ("worth", np.float64, MOST_HOPEFUL),
    ],
    align=True,
)
SAMPLING = np.dtype(
    [
        ("drawn", BOARD),
        ("moved", BOARD),
        ("stream", np.uint64, 1),
        ("footprints", np.int64, (FOOTPRINTS, 2)),  # A position, and whose playout passed it.
        ("contenders", CONTENDER, MOST_MOVES),
    ],
    align=True,
)
Contender = Any
Fair = Any
"""One record of type `judge.FAIR`."""


@compiled
def score_by_sampling(fair: Fair, seed: int) -> int:
    """Race the moves, and say which wins. Wanted ones are tried to the end, but not to win."""
    sampling, contenders = fair.sampling, fair.sampling.contenders[: fair.count]
    _begin_race(fair, seed)
    drawn = possible = hopeful = leader = 0
    running, is_measured = int(fair.count), False
    for index in range(fair.count):
        is_measured |= fair.wanted[index] != 0
    most_drawn, most_hopeful = MOST_DRAWN // fair.haste, MOST_HOPEFUL // fair.haste
    while drawn < most_drawn and hopeful < most_hopeful and (running > 1 or is_measured):
        drawn += 1
        guess_again(fair.guess, sampling.stream)
        lay_out(sampling.drawn, fair.guess.layout[:])
        if is_proved_lost(fair.lookahead, sampling.drawn):
            possible += is_possible(fair)
            continue
        possible, hopeful = possible + 1, hopeful + 1
        _try_moves(fair, int(np.int64(sampling.stream[0])))
        leader = _leader_of(contenders)
        if hopeful % BATCH == 0:
            running = _drop_laggards(contenders, leader, TRIFLE * (family_of(fair.board) > 0))
    for index in range(fair.count if hopeful else 0):
        fair.scores[index] = hopeful / possible * _chance_beside(fair, leader, index)
    return leader


@compiled
def is_possible(fair: Fair) -> bool:
    """False if the start is known to be winnable, and would be lost with the cards as guessed."""
    if not fair.knows_start:
        return True
    guess_alike(fair.start, fair.guess)
    lay_out(fair.started, fair.start.layout[:])
    return not is_proved_lost(fair.lookahead, fair.started)


@compiled
def _begin_race(fair: Fair, seed: int) -> None:
    """Every position draws from the same stream, so that noise moves neighbours together."""
    fair.sampling.stream[0] = seed
    for index in range(fair.count):
        contender = fair.sampling.contenders[index]
        contender.running, contender.bias = True, PRIOR * fair.merits[index]
        contender.judged = contender.winnable = contender.won = 0
    for slot in range(FOOTPRINTS):
        fair.sampling.footprints[slot, 0] = 0


@compiled
def _try_moves(fair: Fair, luck: int) -> None:
    sampling = fair.sampling
    for index in range(fair.count):
        contender = sampling.contenders[index]
        if not contender.running and not fair.wanted[index]:
            continue
        won = winnable = _plays_out(fair, index, luck)
        if not won:
            sampling.moved = sampling.drawn
            play(sampling.moved, int(fair.moves[index]))
            winnable = not is_proved_lost(fair.lookahead, sampling.moved)
        contender.worth[contender.judged] = 1.0 if won else CREDIT * winnable
        contender.judged += 1
        contender.winnable += winnable
        contender.won += won


@compiled
def _plays_out(fair: Fair, index: int, luck: int) -> bool:
    """Whether the playout player turns every card up with no loss proved: the rest is only search.

    Moves can often be made in any order. A playout that meets an earlier one ends as that did.
    """
    sampling, playout = fair.sampling, fair.playout
    playout.board, board, move, path = sampling.drawn, playout.board, int(fair.moves[index]), luck
    while move != NOTHING:
        path += int(np.int64(scramble(_landing(board, move))))
        footprint = sampling.footprints[path & FOOTPRINTS - 1]
        if footprint[0] == path:
            earlier = sampling.contenders[footprint[1]]
            return bool(earlier.worth[earlier.judged - 1] == 1)
        footprint[0], footprint[1] = path, index
        play(board, move)
        if not board.face_down and (board.dealt or not board.suits):
            return not is_proved_lost(fair.lookahead, board)
        found = weigh_moves(playout)
        if found:
            move = pick(playout, found, luck)
        else:
            move = way_out(fair.lookahead.several.walk, board) if board.suits else NOTHING
    return False


@compiled
def _landing(board: Board, move: int) -> int:
    """A number for a move's cards and what they land on."""
    if move != DEAL:
        return move_to(card_of(move), int(board.top[column_of(move)]))
    tops = 1
    for column in range(RESERVE):
        tops = move_to(int(board.top[column]), tops)
    return tops


@compiled
def _leader_of(contenders: Array) -> int:
    leader, best = 0, -math.inf
    for index in range(len(contenders)):
        each = contenders[index]
        merit = (each.won + CREDIT * (each.winnable - each.won)) / each.judged + each.bias
        if each.running and merit > best:
            leader, best = index, merit
    return leader


@compiled
def _drop_laggards(contenders: Array, leader: int, trifle: float) -> int:
    """Says how many are left."""
    left = 1
    for index in range(len(contenders)):
        contender = contenders[index]
        if contender.running and index != leader:
            gap, error = _gap_between(contenders[leader], contender)
            lag = gap + contenders[leader].bias - contender.bias
            contender.running = lag + trifle <= CONFIDENCE * error
            left += contender.running
    return left


@compiled
def _gap_between(leader: Contender, other: Contender) -> tuple[float, float]:
    """How far a move trails the leader on the same arrangements, and the standard error of that."""
    samples = other.judged
    total, squares = 0.0, 0.5  # Some imagined disagreement, so that a short streak proves little.
    for sample in range(samples):
        difference = leader.worth[sample] - other.worth[sample]
        total += difference
        squares += difference * difference
    return total / samples, math.sqrt(squares - total * total / samples) / samples


@compiled
def _chance_beside(fair: Fair, leader: int, index: int) -> float:
    """The leader is partly the luckiest move, so a gap counts for less the less sure it is."""
    first, other = fair.sampling.contenders[leader], fair.sampling.contenders[index]
    best = _chance_after(fair, first)
    gap, error = _gap_between(first, other)
    trust = min(max(gap, 0) / (SURE * error), 1) ** 2 if other.winnable else 1.0
    return best - trust * max(best - _chance_after(fair, other), 0)


@compiled
def _chance_after(fair: Fair, contender: Contender) -> float:
    if not contender.winnable:
        return 0.0
    ease, unseen = contender.won / contender.winnable, int(fair.guess.unseen)
    share = contender.winnable / contender.judged
    return float(share * chance_if_winnable(family_of(fair.board), ease, unseen))
