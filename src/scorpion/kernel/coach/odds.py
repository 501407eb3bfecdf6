"""What the player did to the chance of winning, and what the cards did.

A move that shows no card leads to one position, so its chance is that position's. The game is
therefore weighed from its end backwards.
"""

from scorpion.kernel.board.bits import has
from scorpion.kernel.board.cards import FLOOR, KINGS, NOTHING
from scorpion.kernel.board.moves import card_of
from scorpion.kernel.board.names import move_named, name_of
from scorpion.kernel.board.state import Board, is_reversible, unseen
from scorpion.kernel.coach.habits import find_reason
from scorpion.kernel.coach.judging import is_over, list_seen_moves
from scorpion.kernel.coach.workspace import Workspace, write
from scorpion.kernel.jit import compiled
from scorpion.kernel.players.fair.judge import candidate_for, judge
from scorpion.kernel.players.fair.lookahead import UNDECIDED
from scorpion.kernel.protocol import NO_MOVE, SEED

LEAST_MISTAKE = 0.05  # Or half of a chance that is less than twice this.


@compiled
def weigh_moves(work: Workspace, first: int, end: int) -> None:
    """Fill in the odds of these moves. The last must end the game so far, or show a card."""
    work.odds[end].best = _last_chance(work) if end == work.played else 0.0
    for at in range(end - 1, first - 1, -1):
        odds, board = work.odds[at], work.positions[at]
        odds.best = odds.played = work.odds[at + 1].best
        odds.better = NO_MOVE
        if work.solver.pause:
            continue
        if not unseen(board):
            odds.best = _proved_chance(work, at)
            if odds.best - odds.played == 1:
                _blame(work, at, _judge_move(work, at))
        elif shows(work, at) or not (odds.played == 1 or _is_free(board, int(work.moves[at]))):
            _weigh_move(work, at)


@compiled
def shows(work: Workspace, at: int) -> bool:
    return unseen(work.positions[at]) != unseen(work.positions[at + 1])


@compiled
def _is_free(board: Board, move: int) -> bool:
    """Whether it can be taken back. So no position is judged twice, however often it recurs."""
    card = card_of(move)
    comes_home = board.any_card and FLOOR <= board.under[card] < NOTHING and not has(KINGS, card)
    return comes_home or is_reversible(board, move)


@compiled
def _proved_chance(work: Workspace, at: int) -> float:
    """With every card seen, the review's own verdict is the chance."""
    return 1.0 if at < work.winnable else UNDECIDED if at < work.lost_at else 0.0


@compiled
def _last_chance(work: Workspace) -> float:
    board = work.positions[work.played]
    if not unseen(board):
        return _proved_chance(work, int(work.played))
    if is_over(work, board):
        return 0.0
    list_seen_moves(work, board, work.arguments[0] != 0)
    work.fair.wanted[0] = True
    return float(work.fair.scores[judge(work.fair, SEED)])


@compiled
def _played_move(work: Workspace, at: int) -> int:
    """As the judge numbers its cards."""
    return move_named(work.fair.board, name_of(work.positions[at], int(work.moves[at])))


@compiled
def _judge_move(work: Workspace, at: int) -> int:
    """Says which candidate leads."""
    list_seen_moves(work, work.positions[at], work.arguments[0] != 0)
    work.fair.wanted[candidate_for(work.fair, _played_move(work, at))] = True
    return judge(work.fair, SEED)


@compiled
def _weigh_move(work: Workspace, at: int) -> None:
    """A move that shows no card costs no more than it trails by, and no more than the chance fell.

    So one that only put off the best move costs nothing, and neither does the best move itself.
    """
    odds, leader = work.odds[at], _judge_move(work, at)
    best = work.fair.scores[leader]
    played = work.fair.scores[candidate_for(work.fair, _played_move(work, at))]
    if shows(work, at):
        odds.played = played
    odds.best = max(min(best, odds.played + (best - played)), odds.played)
    if odds.best and odds.best - odds.played >= min(LEAST_MISTAKE, odds.best / 2):
        _blame(work, at, leader)


@compiled
def _blame(work: Workspace, at: int, leader: int) -> None:
    fair, odds, played = work.fair, work.odds[at], _played_move(work, at)
    if not work.hinted[at] and fair.moves[leader] != played:
        odds.better = name_of(fair.board, int(fair.moves[leader]))
        find_reason(work.reasoning, fair.board, int(fair.moves[leader]), played, odds.reason)


@compiled
def write_odds(work: Workspace, first: int) -> None:
    """Each move's `best`, `played`, `shows` and `better`, and a mistake's `habits.REASON`.

    Then the last chance, skill, luck, and two moves' numbers, or 0: the costliest mistake, and the
    costliest that was made before the game was lost.
    """
    skill, luck, worst, focus = 1.0, 0.0, 0, 0
    for at in range(first, work.played):
        odds = work.odds[at]
        write(work, odds.best)
        write(work, odds.played)
        write(work, shows(work, at))
        write(work, odds.better)
        luck += work.odds[at + 1].best - odds.played
        if odds.better == NO_MOVE:
            continue
        for number in odds.reason.numbers[:]:
            write(work, number)
        skill *= odds.played / odds.best
        if not worst or _cost(work, at) > _cost(work, worst - 1):
            worst = at + 1
        if at < work.lost_at:
            focus = worst
    write(work, work.odds[work.played].best)
    write(work, skill)
    write(work, luck)
    write(work, worst)
    write(work, focus)


@compiled
def _cost(work: Workspace, at: int) -> float:
    return float(work.odds[at].best - work.odds[at].played)
