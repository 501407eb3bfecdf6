"""Scores from random arrangements of the unseen cards, while some are face down on the table."""

import math
from typing import Any, NamedTuple

import numpy as np

from scorpion.kernel.board.layouts import lay_out
from scorpion.kernel.board.moves import MOST_MOVES
from scorpion.kernel.board.state import BOARD, play
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.guess import guess_again
from scorpion.kernel.players.fair.lookahead import is_proved_lost, seems_winnable
from scorpion.kernel.players.fair.playout import plays_out

BATCH = 8
# These two were tuned on `classic` deals from 200,001.
CREDIT = 0.6  # The worth of a move after which the search wins but the playout does not.
ODDS_WEIGHT = 0.002  # The worth of each factor of e in the playout player's odds for a move.


class Effort(NamedTuple):
    most_drawn: int
    most_hopeful: int
    confidence: float  # A move is dropped once it trails the leader by so many standard errors.


TO_PLAY = Effort(most_drawn=1500, most_hopeful=100, confidence=1.6)
TO_RANK = Effort(most_drawn=9000, most_hopeful=600, confidence=3.0)

CONTENDER = np.dtype(
    [
        ("running", np.bool_),
        ("bias", np.float64),
        ("total", np.float64),
        ("judged", np.int64),
        ("worth", np.float64, TO_RANK.most_hopeful),
    ],
    align=True,
)
SAMPLING = np.dtype(
    [
        ("drawn", BOARD),
        ("moved", BOARD),
        ("stream", np.uint64, 1),
        ("contenders", CONTENDER, MOST_MOVES),
    ],
    align=True,
)
Contender = Any
Fair = Any
"""One record of type `scores.FAIR`."""


@compiled
def score_by_sampling(fair: Fair, seed: int, effort: Effort) -> None:
    """Each move's mean worth."""
    sampling = fair.sampling
    contenders = sampling.contenders[: fair.count]
    begin_contest(fair, seed)
    drawn = hopeful = 0
    # With several targets there are about three times as many moves to judge.
    most_hopeful = effort.most_hopeful // (3 if fair.board.suits else 1)
    while drawn < effort.most_drawn and hopeful < most_hopeful:
        drawn += 1
        guess_again(fair.guess, sampling.stream)
        lay_out(sampling.drawn, fair.guess.layout[:])
        if is_proved_lost(fair.lookahead, sampling.drawn):
            continue
        judge_moves(fair)
        hopeful += 1
        if hopeful % BATCH == 0 and drop_laggards(contenders, effort) == 1:
            break
    for index in range(fair.count):
        fair.scores[index] = 0
        if contenders[index].total:
            leader = contenders[leader_of(contenders)]
            gap = max(gap_between(leader, contenders[index])[0], 0)
            fair.scores[index] = max(leader.total / hopeful - gap, 0) * hopeful / drawn


@compiled
def begin_contest(fair: Fair, seed: int) -> None:
    for index in range(fair.count):
        contender = fair.sampling.contenders[index]
        contender.running, contender.bias = True, ODDS_WEIGHT * fair.log_odds[index]
        contender.total, contender.judged = 0.0, 0
    fair.sampling.stream[0] = seed


@compiled
def judge_moves(fair: Fair) -> None:
    sampling = fair.sampling
    same_luck = sampling.stream[0]
    for index in range(fair.count):
        contender = sampling.contenders[index]
        if not contender.running:
            continue
        sampling.moved, sampling.stream[0] = sampling.drawn, same_luck
        play(sampling.moved, int(fair.moves[index]))
        worth = 1.0
        if not plays_out(fair.playout, sampling.moved, sampling.stream):
            worth = CREDIT if seems_winnable(fair.lookahead, sampling.moved) else 0.0
        contender.worth[contender.judged] = worth
        contender.total += worth
        contender.judged += 1


@compiled
def leader_of(contenders: Array) -> int:
    leader, best = 0, -math.inf
    for index in range(len(contenders)):
        contender = contenders[index]
        merit = contender.total / contender.judged + contender.bias
        if contender.running and merit > best:
            leader, best = index, merit
    return leader


@compiled
def drop_laggards(contenders: Array, effort: Effort) -> int:
    """Says how many are left."""
    leader, left = contenders[leader_of(contenders)], 0
    for index in range(len(contenders)):
        contender = contenders[index]
        gap, error = gap_between(leader, contender)
        if gap > effort.confidence * error:
            contender.running = False
        left += contender.running
    return left


@compiled
def gap_between(leader: Contender, other: Contender) -> tuple[float, float]:
    """How far a move trails the leader on the same arrangements, and the standard error of that."""
    samples = other.judged
    total, squares = 0.0, 0.5  # Some imagined disagreement, so that a short streak proves little.
    for sample in range(samples):
        difference = leader.worth[sample] - other.worth[sample]
        total += difference
        squares += difference * difference
    error = math.sqrt(squares - total * total / samples) / samples
    return total / samples + leader.bias - other.bias, error
