"""Extend the "Find the best move" puzzles. Run: python -m tools.best_moves [FAMILY ...]

In each, the method has one move, and the judge puts it well ahead of all others on several samples.
Its `trap` is another move, and its `cause` the habit which that one breaks.
"""

import random
import sys
from bisect import bisect
from collections import Counter
from collections.abc import Iterator

from harness.moves import progress_moves
from scorpion import Move, Position, candidates
from scorpion.coach.advice import ranked
from scorpion.coach.hints import read_habit
from scorpion.coach.method import Candidate, habits_of
from scorpion.coach.module import Budget, Kernel, ask, request
from scorpion.coach.packing import name_in
from scorpion.coach.vetting import LISTED_GRADES, winnable_deals
from scorpion.engine.rules import RULE_SETS
from scorpion.kernel.players.simple.methods import METHODS
from scorpion.kernel.protocol import WON
from tools.puzzle_mining import FEWEST_CHOICES, Puzzle, decode, encode
from tools.puzzles import PATH

FIRST_DEAL, SIZE = 2_100_001, 200
FEWEST_OF_A_HABIT, MOST_OF_A_HABIT = 10, 120
LEAST_LEAD, SEEDS = 0.15, (0, 1, 2)
HASTE, HASTY_LEAD, MOST_CHOICES, NODES = 12, 0.05, 5, 300
# The least measure that makes a puzzle medium, and hard: the moves in all the chains to be read.
LEAST_MEASURE = (6, 9)


def method_move(seen: list[Candidate]) -> Move | None:
    """If the habits leave just one."""
    scores = [[*each.habits.values()] for each in seen]
    return seen[scores.index(max(scores))].move if scores.count(max(scores)) == 1 else None


def habit_broken(position: Position, best: Move, other: Move) -> str | None:
    names = name_in(position, best), name_in(position, other)
    return read_habit(map(int, ask("contrast", request(position, *names))))


def lead_of(best: Move, others: list[Move], position: Position, seed: int, haste: int = 1) -> float:
    chances = dict(ranked(position.visible(), seed, haste))
    return chances[best] - max(map(chances.__getitem__, others))


def is_soon_won(position: Position) -> bool:
    with Kernel.borrowed() as kernel:
        return kernel.ask("solve", request(position), Budget(NODES, memory_mb=0))[0] == WON


def may_lead(best: Move, others: list[Move], position: Position) -> bool:
    """One position in hundreds has such a lead, so the judge is spared most of the rest."""
    if position.rules.several_targets:
        is_few = len({move._replace(column=None) for move in others}) < MOST_CHOICES
        return is_few and lead_of(best, others, position, 0, HASTE) >= HASTY_LEAD
    return all(is_soon_won(position.after(move)) == (move == best) for move in (*others, best))


def as_puzzle(position: Position, deal: int, moves: list[Move], wanted: list[str]) -> Puzzle | None:
    """Of the first wanted habit that it can teach. The moves lead to the position."""
    seen = candidates(position)
    cards = {each.move._replace(column=None) for each in seen}
    if len(cards) < FEWEST_CHOICES or not (best := method_move(seen)):
        return None
    others = [each.move for each in seen if each.move != best]
    traps = {habit_broken(position, best, other): other for other in others}
    habit = next((each for each in wanted if each in traps), None)
    legal = [move._replace(column=None) for move in position.legal_moves()]
    is_one_tap = legal.count(best._replace(column=None)) == 1
    if not habit or not is_one_tap or not may_lead(best, others, position):
        return None
    if any(lead_of(best, others, position, seed) < LEAST_LEAD for seed in SEEDS):
        return None
    measure = sum(len(each.chain) for each in seen)
    grade = LISTED_GRADES[bisect(LEAST_MEASURE, measure)]
    return Puzzle(f"best:{position.rules}", habit, grade, measure, deal, traps[habit], (*moves,))


def puzzle_in(deal: int, family: str, wanted: list[str]) -> Puzzle | None:
    """Along a game of random moves, which gets into more trouble than a good one.

    Where a card has one target that is soon too much, so there the moves must keep the win.
    """
    position, chance = Position.deal(deal, family), random.Random(deal)
    moves: list[Move] = []
    while any(position.face_down) and (options := progress_moves(position)):
        if puzzle := as_puzzle(position, deal, moves, wanted):
            return puzzle
        if not position.rules.several_targets:
            options = [move for move in options if is_soon_won(position.after(move))]
        if not options:
            break
        moves.append(chance.choice([move for move in options if move.card] or options))
        position = position.after(moves[-1])
    return None


def mine(family: str, listed: list[Puzzle]) -> Iterator[Puzzle]:
    own = [puzzle for puzzle in listed if puzzle.kind == f"best:{family}"]
    have, habits = Counter(puzzle.cause for puzzle in own), habits_of(RULE_SETS[family])

    def is_wanted(habit: str) -> bool:
        promised = sum(max(have[each], FEWEST_OF_A_HABIT) for each in habits)
        return have[habit] < (MOST_OF_A_HABIT if promised < SIZE else FEWEST_OF_A_HABIT)

    for deal in winnable_deals(RULE_SETS[family], own[-1].deal + 1 if own else FIRST_DEAL):
        if not (wanted := sorted(filter(is_wanted, habits), key=have.__getitem__)):
            return
        if puzzle := puzzle_in(deal, family, wanted):
            have[puzzle.cause] += 1
            print(family, deal, dict(have), flush=True)
            yield puzzle


if __name__ == "__main__":
    listed = decode(PATH.read_text(encoding="utf-8"))
    for name in sys.argv[1:] or METHODS:
        for puzzle in mine(name, listed):
            listed.append(puzzle)
            PATH.write_text(encode(listed), encoding="utf-8", newline="\n")
