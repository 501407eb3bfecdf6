"""Scores from random arrangements of the unseen cards, while some are face down on the table."""

import math
from typing import NamedTuple

import numpy as np

from scorpion.kernel.bits import Stream, draw
from scorpion.kernel.board import BOARD, Array, Board, lay_out, play
from scorpion.kernel.fair.lookahead import Lookahead, seems_winnable
from scorpion.kernel.fair.playout import Playout, plays_out
from scorpion.kernel.jit import compiled
from scorpion.kernel.order import is_hopeless

BATCH = 8
# These two were tuned on `classic` deals from 200,001.
CREDIT = 0.6  # The worth of a move after which the search wins but the playout does not.
ODDS_WEIGHT = 0.002  # The worth of each factor of e in the playout player's odds for a move.


class Effort(NamedTuple):
    most_drawn: int
    most_hopeful: int
    confidence: float  # A move is dropped once it trails the leader by so many standard errors.


class Table(NamedTuple):
    """A position for `lay_out`, and where in its piles the unseen cards are."""

    piles: Array
    face_down: Array
    unseen_at: Array


@compiled
def sampled_scores(
    lookahead: Lookahead,
    playout: Playout,
    table: Table,
    moves: Array,
    log_odds: Array,
    stream: Stream,
    effort: Effort,
) -> Array:
    """Each move's mean worth. `log_odds` is its log odds with the playout player, at most 0."""
    boards = np.zeros(2, BOARD)
    worth = np.zeros((len(moves), effort.most_hopeful))
    judged = np.zeros(len(moves), np.int64)
    running = np.ones(len(moves), np.bool_)
    bias = ODDS_WEIGHT * log_odds
    drawn = hopeful = 0
    while drawn < effort.most_drawn and hopeful < effort.most_hopeful:
        drawn += 1
        _rearrange(table, stream)
        lay_out(boards[0], table.piles, table.face_down)
        if is_hopeless(boards[0], playout.order):
            continue
        same_luck = stream[0]
        for index in range(len(moves)):
            if running[index]:
                boards[1] = boards[0]
                play(boards[1], moves[index])
                stream[0] = same_luck
                worth[index, hopeful] = _worth(lookahead, playout, boards[1], stream)
                judged[index] += 1
        hopeful += 1
        if hopeful % BATCH == 0 and _drop_laggards(worth, running, bias, hopeful, effort) == 1:
            break
    scores = np.zeros(len(moves))
    if hopeful:
        leader = _leader(worth, running, bias, hopeful)
        best = worth[leader].sum() / hopeful
        for index in range(len(moves)):
            gap = _gap(worth, bias, leader, index, judged[index])[0]
            hopeless = worth[index].sum() == 0
            scores[index] = 0 if hopeless else max(best - max(gap, 0), 0) * hopeful / drawn
    return scores


@compiled
def _rearrange(table: Table, stream: Stream) -> None:
    for index in range(len(table.unseen_at) - 1, 0, -1):
        one, other = table.unseen_at[index], table.unseen_at[draw(stream, index + 1)]
        table.piles[one], table.piles[other] = table.piles[other], table.piles[one]


@compiled
def _worth(lookahead: Lookahead, playout: Playout, board: Board, stream: Stream) -> float:
    if plays_out(playout, board, stream):
        return 1.0
    return CREDIT if seems_winnable(lookahead, board) else 0.0


@compiled
def _leader(worth: Array, running: Array, bias: Array, samples: int) -> int:
    leader, best = 0, -math.inf
    for index in range(len(running)):
        merit = worth[index, :samples].sum() / samples + bias[index]
        if running[index] and merit > best:
            leader, best = index, merit
    return leader


@compiled
def _drop_laggards(worth: Array, running: Array, bias: Array, samples: int, effort: Effort) -> int:
    leader = _leader(worth, running, bias, samples)
    for index in range(len(running)):
        gap, error = _gap(worth, bias, leader, index, samples)
        if gap > effort.confidence * error:
            running[index] = False
    return int(running.sum())


@compiled
def _gap(worth: Array, bias: Array, leader: int, other: int, samples: int) -> tuple[float, float]:
    """How far a move trails the leader on the same arrangements, and the standard error of that."""
    total, squares = 0.0, 0.5  # Some imagined disagreement, so that a short streak proves little.
    for sample in range(samples):
        difference = worth[leader, sample] - worth[other, sample]
        total += difference
        squares += difference * difference
    error = math.sqrt(squares - total * total / samples) / samples
    return total / samples + bias[leader] - bias[other], error
