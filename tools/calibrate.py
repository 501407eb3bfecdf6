"""Fit the judge's chances to the fair player's wins. Run: python -m tools.calibrate FAMILY

It plays deals that no published figure uses, and rewrites the family's row of calibration.py.
With `grades` for a family, it prints the bounds that cut each catalogue into thirds.
"""

import inspect
import random
import re
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np

from harness.kernel import board_of, count_wins, working_memory
from harness.moves import progress_moves
from scorpion import Game, Position
from scorpion.coach.advice import fair_move
from scorpion.coach.native import NativeKernel, array_of
from scorpion.engine.reversible import leads_nowhere
from scorpion.engine.rules import RULE_SETS
from scorpion.kernel.coach.vetting import GRADING_GAMES
from scorpion.kernel.jit import Array
from scorpion.kernel.players.fair import calibration
from scorpion.kernel.players.fair.judge import FAIR, judge, list_candidates
from scorpion.kernel.players.fair.playout import FAMILIES
from scorpion.kernel.solver.proofs import PROOFS, is_proved_lost
from tools.vetted import catalogue_of

FIRST_DEAL, STRIDE, GRADED = 200_001, 8, 2000
GAMES = dict(zip(FAMILIES, (3500, 1500, 400, 800), strict=True))
# Most games begin with some random moves, to reach positions that good play avoids.
CARELESS = range(-20, 40)

fair, proofs = working_memory(FAIR), working_memory(PROOFS)


def is_hopeful(position: Position) -> bool:
    return not is_proved_lost(proofs, board_of(position))


def starts(family: str) -> Iterator[Position]:
    for number in range(FIRST_DEAL, sys.maxsize):
        position, chance = Position.deal(number, family), random.Random(number)
        for _ in range(chance.choice(CARELESS) if is_hopeful(position) else 0):
            if moves := progress_moves(position):
                position = position.after(chance.choice(moves))
        if any(position.face_down) and is_hopeful(position) and not leads_nowhere(position):
            yield position


def turns_to_fit(game: Game) -> Iterator[int]:
    """Advice gives a position's own chance, and a review that before the next card is shown."""
    unseen = [sum(each.face_down) + each.can_deal for each in game.positions]
    for at in range(random.Random(str(game)).randrange(STRIDE), len(game.moves), STRIDE):
        yield at
        yield min(at + unseen[at + 1 :].count(unseen[at]), len(game.moves) - 1)


def cases(start: Position) -> Iterator[tuple[float, ...]]:
    """For positions that the fair player's move left winnable: 1, their signs, and if it won."""
    game = Game(start)
    while not leads_nowhere(game.position):
        game.play(fair_move(game.position.visible(), runner=NativeKernel))
    positions = game.positions
    for at in turns_to_fit(game):
        if any(positions[at].face_down) and is_hopeful(positions[at + 1]):
            list_candidates(fair, array_of(positions[at].visible()))
            fair["wanted"][0] = True
            leader = fair["sampling"]["contenders"][judge(fair, 0)]
            if leader["winnable"]:
                ease, unseen = leader["won"] / leader["winnable"], fair["guess"]["unseen"]
                yield 1, *calibration.signs(ease, unseen), game.status == "won"


def fit(signs: Array, won: Array) -> Array:
    """Logistic regression, by Newton's method. A slight pull to 0 serves where losses are few."""
    weights, pull = np.zeros(signs.shape[1]), 0.1 * np.eye(signs.shape[1])
    for _ in range(30):
        said = 1 / (1 + np.exp(-signs @ weights))
        curvature = signs.T * (said * (1 - said)) @ signs + pull
        weights += np.linalg.solve(curvature, signs.T @ (won - said) - pull @ weights)
    return weights


def main(family: str) -> None:
    rows = np.array(
        [case for start in islice(starts(family), GAMES[family]) for case in cases(start)]
    )
    row = f"({', '.join(f'{weight:.2f}' for weight in fit(rows[:, :-1], rows[:, -1]))})"
    print(f"{family}: {row}, from {len(rows)} positions")
    path = Path(inspect.getfile(calibration))
    text = re.sub(rf"\(.*\)(?=,  # {family}\n)", row, path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")


def print_grades() -> None:
    """The catalogues hold their deals' grades, so the bounds in rules.py change only with those."""
    for rules in RULE_SETS.values():
        deals = (Position.deal(number, rules) for number, _ in catalogue_of(rules)[:GRADED])
        wins = [count_wins("random", start, GRADING_GAMES) for start in deals]
        easy, medium = np.quantile(wins, [2 / 3, 1 / 3], method="nearest")
        print(f"{rules}: easy from {easy}, medium from {medium}; in use: {rules.grade_wins}")


if __name__ == "__main__":
    print_grades() if sys.argv[1] == "grades" else main(sys.argv[1])
