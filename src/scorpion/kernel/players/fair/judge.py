"""The fair player's entry points. Each takes the layout that a player sees, of a game in play."""

import numpy as np

from scorpion.kernel.board.cards import NOTHING, RESERVE
from scorpion.kernel.board.layouts import lay_out
from scorpion.kernel.board.maths import log
from scorpion.kernel.board.moves import MOST_MOVES, card_of, column_of, move_to_space, takes_space
from scorpion.kernel.board.names import name_of
from scorpion.kernel.board.state import (
    BOARD,
    Board,
    is_reversible,
    is_shift,
    last_space,
    legal_moves,
    play,
)
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.guess import GUESS, first_guess
from scorpion.kernel.players.fair.lookahead import LOOKAHEAD, decide
from scorpion.kernel.players.fair.playout import PLAYOUT, Playout, take_weights, weigh_moves
from scorpion.kernel.players.fair.sampling import (
    SAMPLING,
    TO_PLAY,
    TO_RANK,
    Fair,
    score_by_sampling,
)
from scorpion.kernel.players.fair.steering import STEERING, score_by_steering
from scorpion.kernel.protocol import PAUSED, WON
from scorpion.kernel.solver.several_targets.slides import first_move, way_out

OPEN_BUDGET = 50_000

FAIR = np.dtype(
    [
        ("count", np.int64),
        ("moves", np.int32, MOST_MOVES),
        ("log_odds", np.float64, MOST_MOVES),
        ("scores", np.float64, MOST_MOVES),
        ("legal", np.int32, MOST_MOVES),
        ("guess", GUESS),
        ("board", BOARD),
        ("moved", BOARD),
        ("lookahead", LOOKAHEAD),
        ("playout", PLAYOUT),
        ("sampling", SAMPLING),
        ("steering", STEERING),
    ],
    align=True,
)


@compiled
def favourite(fair: Fair, seen: Array) -> int:
    """The move that the quick playout player likes best, with no search."""
    list_candidates(fair, seen)
    return name_of(fair.board, int(fair.moves[0]))


@compiled
def choose(fair: Fair, seen: Array, seed: int) -> int:
    """The best move, with only as much work as choosing it takes."""
    list_candidates(fair, seen)
    score_candidates(fair, seed, True)
    return name_of(fair.board, int(fair.moves[best_of(fair)]))


@compiled
def rank(fair: Fair, seen: Array, seed: int) -> int:
    """Fill in every legal move and its score, in the order that settles ties; say how many."""
    list_candidates(fair, seen)
    score_candidates(fair, seed, False)
    board, best = fair.board, fair.scores[best_of(fair)]
    for index in range(legal_moves(board, fair.legal)):
        move = int(fair.legal[index])
        if place_of(fair, move) < fair.count:
            continue
        # What can be taken back is worth what the best move is, but comes after it.
        score = best
        if not is_reversible(board, move):
            score = fair.scores[place_of(fair, move_to_space(card_of(move), last_space(board)))]
        fair.moves[fair.count], fair.scores[fair.count] = move, score
        fair.count += 1
    for index in range(fair.count):
        fair.moves[index] = name_of(board, int(fair.moves[index]))
    return int(fair.count)


@compiled
def score_candidates(fair: Fair, seed: int, best_only: bool) -> None:
    """By the method that suits what is still unseen."""
    board = fair.board
    all_seen = board.dealt and not board.face_down
    if board.suits and all_seen and _lead_with_the_solver(fair) and best_only:
        fair.count = 1
    if not board.dealt and not board.face_down and not board.suits:
        score_by_steering(fair, best_only)
    elif best_only and fair.count == 1:
        fair.scores[0] = 0
    elif not all_seen:
        score_by_sampling(fair, seed, TO_PLAY if best_only else TO_RANK)
    else:
        _score_by_solving(fair, best_only)


@compiled
def _lead_with_the_solver(fair: Fair) -> bool:
    """Put the first move of a winning line first, if one is found. It may be a slide."""
    if decide(fair.lookahead, fair.board, OPEN_BUDGET) != WON:
        return False
    walk = fair.lookahead.several.walk
    move = first_move(walk, walk.length - 1)
    place = place_of(fair, move)
    fair.moves[place], fair.count = fair.moves[0], max(fair.count, place + 1)
    fair.moves[0] = move
    return True


@compiled
def _score_by_solving(fair: Fair, best_only: bool) -> None:
    for index in range(fair.count):
        fair.moved = fair.board
        play(fair.moved, int(fair.moves[index]))
        verdict = decide(fair.lookahead, fair.moved, OPEN_BUDGET)
        fair.scores[index] = 1.0 if verdict == WON else 0.5 if verdict == PAUSED else 0.0
        if best_only and verdict == WON:
            fair.count = index + 1
            break


@compiled
def list_candidates(fair: Fair, seen: Array) -> None:
    """The moves worth scoring, by falling odds with the playout player."""
    board, playout = fair.board, fair.playout
    first_guess(fair.guess, seen)
    lay_out(board, fair.guess.layout[:])
    playout.board = board
    take_weights(playout, board)
    weighed = weigh_moves(playout)
    fair.count = 0
    for index in range(legal_moves(board, fair.legal) - 1, -1, -1):
        move = int(fair.legal[index])
        if _is_worth_trying(board, move):
            _insert(fair, move, _log_odds(playout, weighed, move))
    if board.suits and not fair.count:
        _insert(fair, _last_resort(fair), 0.0)


@compiled
def _last_resort(fair: Fair) -> int:
    """A slide towards a move for good or, if there is no such, any slide."""
    move = way_out(fair.lookahead.several.walk, fair.board)
    for index in range(legal_moves(fair.board, fair.legal)):
        if move == NOTHING and not is_shift(fair.board, int(fair.legal[index])):
            move = int(fair.legal[index])
    return move


@compiled
def _is_worth_trying(board: Board, move: int) -> bool:
    """False for a shift, a lift, a slide, and a move to a space just like one further right."""
    if is_reversible(board, move):
        return False
    if not takes_space(move):
        return True
    takes_reserve = not board.dealt and column_of(move) < RESERVE
    return takes_reserve or column_of(move) == last_space(board)


@compiled
def _log_odds(playout: Playout, weighed: int, move: int) -> float:
    """Against the playout player's favourite, so at most 0."""
    odds = highest = 0.0
    for index in range(weighed):
        highest = max(highest, playout.odds[index])
        other = playout.moves[index]
        same_entry = card_of(other) == card_of(move) and takes_space(other) and takes_space(move)
        if other == move or same_entry:
            odds = playout.odds[index]
    return log(odds / highest)


@compiled
def _insert(fair: Fair, move: int, log_odds: float) -> None:
    at = fair.count
    while at and fair.log_odds[at - 1] < log_odds:
        fair.moves[at], fair.log_odds[at] = fair.moves[at - 1], fair.log_odds[at - 1]
        at -= 1
    fair.moves[at], fair.log_odds[at] = move, log_odds
    fair.count += 1


@compiled
def best_of(fair: Fair) -> int:
    best = 0
    for index in range(1, fair.count):
        if fair.scores[index] > fair.scores[best]:
            best = index
    return best


@compiled
def place_of(fair: Fair, move: int) -> int:
    at = 0
    while at < fair.count and fair.moves[at] != move:
        at += 1
    return at
