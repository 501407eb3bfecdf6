"""The one judge: the fair player's chance of winning after each move, and the move that it plays.

It is given the layout that a player sees, of a game in play. A caller lists the candidates, marks
those whose chances are `wanted`, and has them judged. What is wanted never changes which one leads.
"""

import numpy as np

from scorpion.kernel.board.cards import NOTHING, RESERVE
from scorpion.kernel.board.layouts import lay_out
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
from scorpion.kernel.players.fair.lookahead import LOOKAHEAD, UNDECIDED, decide
from scorpion.kernel.players.fair.playout import PLAYOUT, Playout, take_weights, weigh_moves
from scorpion.kernel.players.fair.sampling import SAMPLING, Fair, score_by_sampling
from scorpion.kernel.players.fair.steering import STEERING, score_by_steering
from scorpion.kernel.protocol import LOST, WON
from scorpion.kernel.solver.several_targets.slides import first_move, way_out

OPEN_BUDGET = 50_000

FAIR = np.dtype(
    [
        ("count", np.int64),
        ("haste", np.int64),  # Divides the number of samples.
        ("moves", np.int32, MOST_MOVES),
        ("merits", np.float64, MOST_MOVES),
        ("wanted", np.uint8, MOST_MOVES),
        ("scores", np.float64, MOST_MOVES),
        ("legal", np.int32, MOST_MOVES),
        ("guess", GUESS),
        ("board", BOARD),
        ("moved", BOARD),
        ("knows_start", np.bool_),  # Whether the game is known to have begun winnable,
        ("start", GUESS),  # from this layout.
        ("started", BOARD),
        ("lookahead", LOOKAHEAD),
        ("playout", PLAYOUT),
        ("sampling", SAMPLING),
        ("steering", STEERING),
    ],
    align=True,
)


@compiled
def choose(fair: Fair, seen: Array, seed: int) -> int:
    """The name of the move that the fair player makes."""
    list_candidates(fair, seen)
    return name_of(fair.board, int(fair.moves[judge(fair, seed)]))


@compiled
def judge(fair: Fair, seed: int) -> int:
    """Says which candidate leads. If any is wanted, those and the leader then have their scores."""
    board = fair.board
    for index in range(fair.count):
        fair.scores[index] = 0
    if board.face_down or (board.suits and not board.dealt):
        return score_by_sampling(fair, seed)
    if board.dealt:
        _score_by_solving(fair)
    else:
        score_by_steering(fair)
    leader = 0
    for index in range(1, fair.count):
        if fair.scores[index] > fair.scores[leader]:
            leader = index
    return leader


@compiled
def _score_by_solving(fair: Fair) -> None:
    verdict, is_won = decide(fair.lookahead, fair.board, OPEN_BUDGET), False
    if verdict == WON and fair.board.suits:
        _lead_with_the_solver(fair)
        fair.scores[0], is_won = 1, True
    for index in range(int(is_won), 0 if verdict == LOST else fair.count):
        if fair.wanted[index] or not is_won:
            fair.moved = fair.board
            play(fair.moved, int(fair.moves[index]))
            after = decide(fair.lookahead, fair.moved, OPEN_BUDGET)
            fair.scores[index] = 1.0 if after == WON else 0.0 if after == LOST else UNDECIDED
            is_won |= after == WON


@compiled
def _lead_with_the_solver(fair: Fair) -> None:
    """Put the first move of the line that has just won first. It may be a slide."""
    walk = fair.lookahead.several.walk
    move = first_move(walk, walk.length - 1)
    place = place_of(fair, move)
    fair.count = max(fair.count, place + 1)
    fair.moves[place], fair.wanted[place] = fair.moves[0], fair.wanted[0]
    fair.moves[0] = move


@compiled
def list_candidates(fair: Fair, seen: Array) -> None:
    """The moves worth scoring, by falling merit with the playout player."""
    board, playout = fair.board, fair.playout
    first_guess(fair.guess, seen)
    lay_out(board, fair.guess.layout[:])
    playout.board = board
    take_weights(playout, board)
    weighed = weigh_moves(playout)
    fair.count, fair.knows_start, fair.haste = 0, False, 1
    for index in range(legal_moves(board, fair.legal) - 1, -1, -1):
        move = int(fair.legal[index])
        if _is_worth_trying(board, move):
            _insert(fair, move, _merit(playout, weighed, move))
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
def _merit(playout: Playout, weighed: int, move: int) -> float:
    """The playout player takes only the last space, which stands for the others."""
    for index in range(weighed):
        other = playout.moves[index]
        same_entry = card_of(other) == card_of(move) and takes_space(other) and takes_space(move)
        if other == move or (same_entry and not playout.board.suits):
            return float(playout.merits[index])
    return 0.0


@compiled
def _insert(fair: Fair, move: int, merit: float) -> None:
    at = fair.count
    while at and fair.merits[at - 1] < merit:
        fair.moves[at], fair.merits[at] = fair.moves[at - 1], fair.merits[at - 1]
        at -= 1
    fair.moves[at], fair.merits[at], fair.wanted[fair.count] = move, merit, False
    fair.count += 1


@compiled
def place_of(fair: Fair, move: int) -> int:
    at = 0
    while at < fair.count and fair.moves[at] != move:
        at += 1
    return at


@compiled
def candidate_for(fair: Fair, move: int) -> int:
    """For a move that cannot be taken back: its place, or that of its twin to another space."""
    at = place_of(fair, move)
    if at < fair.count:
        return at
    return place_of(fair, move_to_space(card_of(move), last_space(fair.board)))
