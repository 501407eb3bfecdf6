import json

import pytest

from scorpion import Game, survey
from scorpion.players.names import TIPS
from scorpion.rules import RULE_SETS, Reserve
from tests.support import scorpion_command

RELATIVES = ["scorpion-ii", "wasp", "three-blind-mice"]


def answer(*arguments, stdin=""):
    return json.loads(scorpion_command(*arguments, "--json", stdin=stdin).stdout)


@pytest.mark.parametrize("rules", RELATIVES)
def test_a_relative_is_surveyed_solved_advised_and_reviewed(rules):
    row = next(row for row in survey.run("solver", "1-30", rules).rows() if row["outcome"] == "won")
    assert row["reserve_dealt"] == (RULE_SETS[rules].reserve == Reserve.DEALT)
    game = Game.deal(row["deal"], rules)
    advised = answer("advise", "-", stdin=str(game.position.visible()))["moves"]
    assert sorted(each["move"] for each in advised) == list(map(str, game.legal_moves()))
    assert row["opening_moves"] == sum(move.card is not None for move in game.legal_moves())
    for move in answer("solve", game.number, "--rules", rules)["moves"]:
        game.play(move)
    assert answer("review", "-", stdin=str(game))["finding"] == "won"


@pytest.mark.parametrize(
    ("rules", "idle"),
    [
        ("scorpion-ii", []),
        ("wasp", ["no-idle-space", "best-king"]),
        ("three-blind-mice", ["deal-first", "deal-one-left"]),
    ],
)
def test_a_tip_that_does_not_apply_says_so_and_plays_as_random(rules, idle):
    baseline, *tips = (survey.run(player, "1-300", rules) for player in ["random", *TIPS])
    assert [tip.player for tip in tips if tip.note] == idle
    assert [tip.player for tip in tips if tip.moves_mean == baseline.moves_mean] == idle
