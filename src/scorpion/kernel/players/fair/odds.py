"""The fair player's chance of winning before a move and after it. docs/coach.md has the method."""

from typing import Any

import numpy as np

from scorpion.kernel.board.cards import RESERVE
from scorpion.kernel.board.layouts import lay_out
from scorpion.kernel.board.moves import card_of, move_to_space
from scorpion.kernel.board.names import name_of
from scorpion.kernel.board.state import BOARD, is_reversible, last_space, legal_moves, play
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.calibration import chance_after
from scorpion.kernel.players.fair.guess import GUESS, first_guess, guess_again, guess_alike
from scorpion.kernel.players.fair.lookahead import decide, is_proved_lost
from scorpion.kernel.players.fair.sampling import (
    BATCH,
    Contender,
    Effort,
    Fair,
    begin_contest,
    drop_laggards,
    gap_between,
    judge_moves,
    leader_of,
)
from scorpion.kernel.players.fair.scores import (
    FAIR,
    OPEN_BUDGET,
    best_of,
    list_candidates,
    place_of,
    score_candidates,
)
from scorpion.kernel.players.fair.steering import ORDERS, SEARCH_BUDGET
from scorpion.kernel.protocol import LOST, NO_MOVE, WON

TO_WEIGH = Effort(most_drawn=5000, most_hopeful=400, confidence=2.0)
FIRST_ROUND = 128  # Only a move that looks like a mistake is judged on more arrangements.
FEWEST_POSSIBLE, PATIENCE = 40, 8  # A start that few arrangements win gets more draws.
# A mistake trails by so many standard errors, and by more than this share of the best move's worth.
SURE, TRIFLE = 3.0, 0.07
DOUBT = 4.0  # Half of a lead counts where its square is so many times its variance.

ODDS = np.dtype(
    [
        ("best", np.float64),
        ("played", np.float64),
        ("better", np.int64),  # NO_MOVE unless the move played was a mistake.
        ("winnable", np.bool_),
        ("start", GUESS),
        ("started", BOARD),
        ("stream", np.uint64, 1),
        ("fair", FAIR),
    ],
    align=True,
)
Odds = Any


@compiled
def weigh(odds: Odds, seen: Array, move: int, winnable_start: Array) -> None:
    """Fill in `best`, `played` and `better`, for a move's name or NO_MOVE.

    `winnable_start` is empty, or the layout that the game began with, if that is known to be
    winnable. The cards that are UNSEEN in `seen` are so there too.
    """
    fair = odds.fair
    board = fair.board
    list_candidates(fair, seen)
    odds.winnable = len(winnable_start) > 0
    if odds.winnable:
        first_guess(odds.start, winnable_start)
    is_candidate = _put_first(fair, move)
    if board.face_down or (board.suits and not board.dealt):
        _weigh_by_sampling(odds, is_candidate)
    elif board.dealt:
        _weigh_by_solving(odds, is_candidate)
    else:
        _weigh_by_steering(odds)
    if not is_candidate:
        odds.played, odds.better = odds.best, NO_MOVE
    if odds.better != NO_MOVE:
        odds.better = name_of(board, int(odds.better))


@compiled
def _put_first(fair: Fair, name: int) -> bool:
    """Make the move the first candidate. False if there is none, or it can be taken back."""
    board = fair.board
    for index in range(legal_moves(board, fair.legal)):
        move = int(fair.legal[index])
        if name_of(board, move) == name and not is_reversible(board, move):
            at = place_of(fair, move)
            if at == fair.count:
                at = place_of(fair, move_to_space(card_of(move), last_space(board)))
            fair.moves[0], fair.moves[at] = fair.moves[at], fair.moves[0]
            fair.log_odds[0], fair.log_odds[at] = fair.log_odds[at], fair.log_odds[0]
            return True
    return False


@compiled
def _weigh_by_solving(odds: Odds, is_candidate: bool) -> None:
    fair = odds.fair
    fair.moved = fair.board
    if is_candidate:
        play(fair.moved, int(fair.moves[0]))
    before = after = decide(fair.lookahead, fair.moved, OPEN_BUDGET)
    if is_candidate and after != WON:
        before = decide(fair.lookahead, fair.board, OPEN_BUDGET)
    odds.best = 1.0 if before == WON else 0.0 if before == LOST else 0.5
    odds.played, odds.better = 0.0 if after == LOST else odds.best, NO_MOVE
    if before == WON and after == LOST:
        score_candidates(fair, 0, True)
        odds.better = fair.moves[best_of(fair)]


@compiled
def _weigh_by_steering(odds: Odds) -> None:
    fair = odds.fair
    guess = fair.guess
    score_candidates(fair, 0, True)
    best = best_of(fair)
    possible = len(ORDERS)
    for order in range(len(ORDERS) if odds.winnable else 0):
        for index in range(RESERVE):
            guess.layout[guess.unseen_at[index]] = fair.board.reserve[ORDERS[order, index]]
        if not _is_possible(odds) or decide(fair.lookahead, odds.started, SEARCH_BUDGET) == LOST:
            possible -= 1
    share = max(possible, 1) / len(ORDERS)
    odds.best, odds.played = fair.scores[best] / share, fair.scores[0] / share
    odds.better = fair.moves[best] if best else NO_MOVE


@compiled
def _weigh_by_sampling(odds: Odds, is_candidate: bool) -> None:
    """Every position draws from the same stream, so that noise moves neighbours together."""
    fair = odds.fair
    sampling = fair.sampling
    contenders = sampling.contenders[: fair.count]
    begin_contest(fair, 1)
    odds.stream[0] = drawn = possible = hopeful = 0
    first_round, judging = FIRST_ROUND // (2 if fair.board.suits else 1), True
    while hopeful < TO_WEIGH.most_hopeful:
        if drawn >= TO_WEIGH.most_drawn * (PATIENCE if possible < FEWEST_POSSIBLE else 1):
            break
        drawn += 1
        guess_again(fair.guess, odds.stream)
        if not _is_possible(odds):
            continue
        possible += 1
        lay_out(sampling.drawn, fair.guess.layout[:])
        if is_proved_lost(fair.lookahead, sampling.drawn):
            continue
        hopeful += 1
        if judging:
            judge_moves(fair)
        if judging and hopeful % BATCH == 0:
            judging = _narrow(contenders, hopeful >= first_round, is_candidate)
    odds.best = odds.played = 0
    odds.better = NO_MOVE
    if hopeful:
        _conclude(odds, contenders, hopeful / possible)


@compiled
def _conclude(odds: Odds, contenders: Array, hopeful_share: float) -> None:
    fair = odds.fair
    best, unseen = leader_of(contenders), int(fair.guess.unseen)
    played = hopeful_share * chance_after(contenders[0], fair.board, unseen)
    lead = max(hopeful_share * chance_after(contenders[best], fair.board, unseen) - played, 0)
    gap, error = _shortfall(contenders, best)
    # The leader is partly the luckiest move, so a lead counts for less the less sure it is.
    odds.best, odds.played = played + lead * gap * gap / (gap * gap + DOUBT * error * error), played
    if lead and gap > max(SURE * error, _trifle(contenders[best])):
        odds.better = fair.moves[best]


@compiled
def _narrow(contenders: Array, is_late: bool, is_candidate: bool) -> bool:
    """Drop moves, but never the first. Say whether more arrangements need judging."""
    best = leader_of(contenders)
    drop_laggards(contenders, TO_WEIGH)
    contenders[0].running = True
    if not is_late:
        return True
    for index in range(1, len(contenders)):
        contenders[index].running = index == best
    gap, error = _shortfall(contenders, best)
    return is_candidate and _trifle(contenders[best]) < gap <= SURE * error


@compiled
def _trifle(best: Contender) -> float:
    return float(TRIFLE * best.total / best.judged)


@compiled
def _shortfall(contenders: Array, best: int) -> tuple[float, float]:
    """How far the first move trails the best in worth alone, and the standard error of that."""
    gap, error = gap_between(contenders[best], contenders[0])
    return max(gap - contenders[best].bias + contenders[0].bias, 0), error


@compiled
def _is_possible(odds: Odds) -> bool:
    """False if the cards cannot lie as they are guessed, since the start would then be lost."""
    if not odds.winnable:
        return True
    guess_alike(odds.start, odds.fair.guess)
    lay_out(odds.started, odds.start.layout[:])
    return not is_proved_lost(odds.fair.lookahead, odds.started)
