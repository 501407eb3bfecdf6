import pytest

from harness.support import scorpion_command, thorough
from scorpion import Game, survey


def first_move(seen, chance):
    return str(next(move for move in seen.legal_moves() if not seen.is_shift(move))).lower()


@pytest.mark.parametrize(
    ("player", "rules"),
    [
        ("random", "two-suits"),
        ("greedy", "wasp"),
        thorough("fair", "open"),
        (first_move, "classic"),
    ],
)
def test_details_keep_any_players_moves_and_change_no_result(tmp_path, player, rules):
    report = survey.run(player, "5-8", rules, details=True, out=tmp_path / "a.csv", workers=1)
    assert survey.load(tmp_path / "a.csv").rows() == report.rows()
    plain = survey.run(player, "5-8", rules, workers=1)
    for row, plain_row in zip(report.rows(), plain.rows(), strict=True):
        assert plain_row.items() < row.items()
        game = Game.parse(f"deal: {row['deal']}\nmoves: {row['line']}", rules)
        assert " ".join(map(str, game.moves)) == row["line"]
        assert (len(game.moves), game.position.runs) == (row["moves"], row["runs"])


def test_the_command_keeps_each_players_moves(tmp_path):
    options = ["--deals", "1-2", "--details", "--workers", 1, "--out", tmp_path / "{player}.csv"]
    assert scorpion_command("survey", "--player", "random,solver", *options).returncode == 0
    for player in ("random", "solver"):
        assert survey.load(tmp_path / f"{player}.csv").rows()[0]["line"]
