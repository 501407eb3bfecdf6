import json

import pytest

from harness.support import random_game, run_of, table
from scorpion import Game, Position
from scorpion.engine.notation.boards import (
    freecell_solver_board,
    implies_its_rules,
    solvitaire_board,
)
from scorpion.engine.rules import RULE_SETS


@pytest.mark.parametrize("rules", RULE_SETS)
def test_boards_read_back_at_any_stage_of_a_game(rules):
    games = [random_game(number, rules) for number in range(1, 25)]
    for position in (position for game in games for position in game.positions[::-9]):
        assert Game.parse(freecell_solver_board(position)).position == position
        needed = None if implies_its_rules(position) else rules
        assert Game.parse(solvitaire_board(position), needed).position == position


@pytest.mark.parametrize("write", [freecell_solver_board, solvitaire_board])
def test_a_won_game_reads_back(write):
    assert Game.parse(write(table().position)).status == "won"


def test_the_boards_have_the_other_programs_forms():
    position = table(f"<TS> {run_of('S', '9', '4')}", "KS QS JS", reserve="AS 2S 3S").position
    assert freecell_solver_board(position) == (
        "Talon: AS 2S 3S\nFoundations: H-K C-K D-K S-0\n"
        ": <TS> 9S 8S 7S 6S 5S 4S\n: KS QS JS\n:\n:\n:\n:\n:\n"
    )
    board = json.loads(solvitaire_board(position))
    assert board["tableau piles"][0][:2] == ["10s", "9S"]
    assert board["stock"] == ["3S", "2S", "AS"]
    assert (board["foundations"][:2], len(board["foundations"])) == (["AC", "2C"], 39)
    assert json.loads(solvitaire_board(Position.deal(1, "three-blind-mice")))["reserve"] == [
        "2H",
        "6H",
    ]
