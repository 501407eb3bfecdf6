"""Compiled code checks no index and clears no record, so these tests do it for both."""

from dataclasses import replace

import numpy as np
import pytest

from scorpion import Position, advise, solve
from scorpion.coach import fair
from scorpion.engine.reversible import first_step
from scorpion.engine.rules import RULE_SETS, WASP
from scorpion.kernel.solver.driver import SOLVER, start
from scorpion.kernel.solver.table import new_table
from scorpion.survey.batches import play_deals, solve_deals
from scorpion.survey.players import COMPILED
from tests.support import (
    RULE_NAMES,
    assert_stays_in_bounds,
    random_game,
    run_of,
    scattered_position,
    sized,
    table,
)

# Four Kings that can be shifted give the most moves, landings and routes.
FOUR_KINGS = table(
    "",
    "",
    "",
    run_of("C", low="2"),
    run_of("D", low="2"),
    run_of("H", low="2"),
    run_of("S", low="3") + " AS 2S",
    reserve="AC AD AH",
).position
# In Wasp, one column of all the cards has the most moves, and six columns the most landings.
MOST_PARKS = replace(FOUR_KINGS, rules=WASP, columns=(*[()] * 6, sum(FOUR_KINGS.columns, ())[::-1]))
MOST_SHIFTS = replace(
    MOST_PARKS, columns=((), *(MOST_PARKS.columns[-1][first::6] for first in range(6)))
)


def exercise_the_kernel():
    played = [random_game(n, rules) for rules in RULE_NAMES for n in range(1, sized(4, 11))]
    positions = [FOUR_KINGS, *(position for game in played for position in game.positions[::7])]
    positions += map(scattered_position, range(sized(50, 300)))
    answers = [
        solve(position, max_nodes=20_000)
        for position in (*positions, Position.deal(103, "classic"))
    ]
    for position in [each for each in positions if each.status == "playing"][::25]:
        answers += [advise(position), fair.choose(position.visible(), 0)]
        if not position.rules.several_targets:
            answers.append(first_step(position, lambda now, move: False))
    for position in (MOST_PARKS, MOST_SHIFTS):
        answers += [solve(position), advise(position), first_step(position, lambda *_: False)]
    for rules in RULE_SETS.values():
        answers += [play_deals(player, rules, range(1, 50), 0) for player in COMPILED]
        answers.append(solve_deals(rules, range(1, 50), 1000))
    return answers


def check_with_bounds():
    with pytest.raises(IndexError):
        start(np.empty(1, SOLVER), new_table(4), np.zeros(3, np.uint8), 1, True)
    exercise_the_kernel()


@pytest.mark.thorough  # It compiles the whole kernel again, which no sample would shorten.
def test_no_index_is_out_of_bounds():
    assert_stays_in_bounds("tests.kernel.test_memory", "check_with_bounds")


def test_no_answer_depends_on_what_the_working_memory_held(monkeypatch):
    expected, empty = exercise_the_kernel(), np.empty
    for byte in (0x00, 0x01, 0xFF):

        def filled(shape, dtype=float, byte=byte, **options):
            array = empty(shape, dtype, **options)
            array.reshape(-1).view(np.uint8)[:] = byte
            return array

        monkeypatch.setattr(np, "empty", filled)
        assert exercise_the_kernel() == expected
