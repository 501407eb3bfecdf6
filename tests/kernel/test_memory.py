"""Compiled code checks no index and clears no record, so these tests do it for both."""

from dataclasses import replace
from unittest import mock

import numpy as np
import pytest

from harness.claims import SHIFT_KEEPS_THE_WIN
from harness.kernel import new_table, working_memory
from harness.support import (
    RULE_NAMES,
    assert_stays_in_bounds,
    random_game,
    run_of,
    scattered_position,
    sized,
    table,
)
from scorpion import Game, Position, advise, grade, solve
from scorpion.coach.advice import fair_move
from scorpion.coach.hints import hint_for
from scorpion.coach.module import Budget, Kernel
from scorpion.coach.native import NativeKernel
from scorpion.coach.review import review_within
from scorpion.coach.vetting import is_vetted
from scorpion.engine.reversible import leads_nowhere
from scorpion.engine.rules import RULE_SETS, WASP
from scorpion.kernel.coach.workspace import WORKSPACE
from scorpion.kernel.solver.driver import SOLVER, start
from scorpion.survey.batches import play_deals, solve_deals
from scorpion.survey.players import COMPILED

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


def ask_the_coach():
    games = [random_game(n, rules) for rules in RULE_NAMES for n in range(1, sized(2, 11))]
    games += [Game.parse(SHIFT_KEEPS_THE_WIN), *map(Game, (FOUR_KINGS, MOST_PARKS, MOST_SHIFTS))]
    positions = [position for game in games for position in game.positions[::7]]
    positions += [*map(scattered_position, range(sized(50, 300))), Position.deal(103, "classic")]
    answers = [solve(position, max_nodes=20_000) for position in positions]
    answers += [hint_for(position, Budget(20_000), True) for position in positions[::9]]
    answers += [review_within(game, Budget(20_000), winnable=True) for game in games]
    playing = [position for position in positions if not leads_nowhere(position)]
    for position in (FOUR_KINGS, MOST_PARKS, MOST_SHIFTS, *playing[::40]):
        answers += [
            advise(position),
            fair_move(position.visible()),
            hint_for(position, Budget(20_000), True),
        ]
    for rules in RULE_NAMES:
        answers.append(review_within(random_game(500021, rules, 14), Budget(20_000), True, True))
    return [*answers, grade(500885), is_vetted(Position.deal(500001), "medium")]


def play_in_bulk():
    deals = range(1, 50)
    return [
        [solve_deals(rules, deals, 1000), *(play_deals(name, rules, deals, 0) for name in COMPILED)]
        for rules in RULE_SETS.values()
    ]


def check_with_bounds():
    with pytest.raises(IndexError):
        start(working_memory(SOLVER), new_table(4), np.zeros(3, np.uint8), 1, True)
    with mock.patch.object(Kernel, "borrowed", NativeKernel.borrowed):
        ask_the_coach()
    play_in_bulk()


@pytest.mark.thorough  # It compiles the whole kernel again, which no sample would shorten.
def test_no_index_is_out_of_bounds():
    assert_stays_in_bounds("tests.kernel.test_memory", "check_with_bounds")


def test_no_answer_depends_on_what_the_modules_memory_held(monkeypatch):
    expected, ask = ask_the_coach(), Kernel.ask
    first, end = WORKSPACE.fields["solver"][1] + 8, WORKSPACE.fields["positions"][1] + 10**5
    for byte in sized([0xFF], [0x01, 0xFF]):

        def ask_after_junk(kernel, export, body, budget, byte=byte):
            if not (export == "solve" and body[1]):  # That goes on with a search.
                np.frombuffer(kernel.mail, np.uint8)[first:end] = byte
            return ask(kernel, export, body, budget)

        monkeypatch.setattr(Kernel, "ask", ask_after_junk)
        assert ask_the_coach() == expected


def test_no_game_in_bulk_depends_on_what_the_working_memory_held(monkeypatch):
    expected, empty = play_in_bulk(), np.empty
    for byte in (0x00, 0x01, 0xFF):

        def filled(shape, dtype=float, byte=byte, **options):
            array = empty(shape, dtype, **options)
            array.reshape(-1).view(np.uint8)[: 10**7] = byte
            return array

        monkeypatch.setattr(np, "empty", filled)
        assert play_in_bulk() == expected
