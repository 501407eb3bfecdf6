"""How hard a deal is, and whether it rewards thought.

The first two arguments are the fewest wins by `random` that make a deal easy, and medium.
"""

from scorpion.kernel.board.cards import SUITS
from scorpion.kernel.board.layouts import write_layout
from scorpion.kernel.board.state import play
from scorpion.kernel.coach.judging import fair_move, is_over
from scorpion.kernel.coach.workspace import Workspace, read_game, write
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.simple.choice import Player
from scorpion.kernel.players.simple.games import play_one
from scorpion.kernel.protocol import Grade

GRADING_GAMES = 200
# Few enough to be hard under every rule set, and to stay under 1 in 20 on other seeds.
EXPERT_RANDOM_WINS = 4
EXPERT_SEEDS = 5
MOST_STEPS = 500
RANDOM = int(Player.RANDOM)


@compiled
def grade(works: Array, table: Array) -> None:
    """Replies with the `Grade` that a catalogue lists, in which expert deals are hard."""
    work = works[0]
    read_game(work)
    write(work, _listed_grade(work, _random_wins(work)))


@compiled
def vet(works: Array, table: Array) -> None:
    """Replies with whether the deal is vetted for the third argument's `Grade`.

    It has that grade, the fair player wins it, and random play can lose it. The last is not asked
    where a deal is easy only if random play cannot.
    """
    work = works[0]
    read_game(work)
    wanted, wins = work.arguments[2], _random_wins(work)
    may_be_expert = wins <= EXPERT_RANDOM_WINS
    is_too_easy = work.arguments[0] < wins == GRADING_GAMES
    fits = may_be_expert if wanted == Grade.EXPERT else wanted == _listed_grade(work, wins)
    seeds, won = EXPERT_SEEDS if may_be_expert else 1, 0
    while fits and not is_too_easy and won < seeds and _fair_wins(work, won):
        won += 1
    write(work, won > 0 and (won == EXPERT_SEEDS) == (wanted == Grade.EXPERT))


@compiled
def _listed_grade(work: Workspace, wins: int) -> int:
    return int(wins < work.arguments[0]) + int(wins < work.arguments[1])


@compiled
def _random_wins(work: Workspace) -> int:
    layout, wins = work.layout[: write_layout(work.positions[0], 0, work.layout[:])], 0
    for seed in range(GRADING_GAMES):
        play_one(work.seat, RANDOM, layout, seed, work.game)
        wins += work.game.runs == SUITS
    return wins


@compiled
def _fair_wins(work: Workspace, seed: int) -> bool:
    work.turn, board = work.positions[0], work.turn
    for _ in range(MOST_STEPS):
        if work.solver.pause or is_over(work, board):
            break
        play(board, fair_move(work, board, seed))
    return bool(board.runs == SUITS)
