import pytest

from harness.support import CLASSIC_12345
from scorpion import Game, NotationError


def test_a_whole_board():
    assert str(Game.deal(12345, "classic").position) == CLASSIC_12345


@pytest.mark.parametrize(
    ("number", "reserve", "last_column"),
    [
        (1, "9C 2H 6H", "7C QC JS QH 4S 8S 6S"),
        (31999, "2D QD 3S", "6D 2H 7S 4C 4H 4D QS"),
        (32000, "8H KC AS", "3D AC TS QS 4S 2H 7C"),
        (100000, "3C 3D AC", "TD 9S 2C JH 9C 9D 3H"),
        (12345678901234567890, "9C QS TH", "9S 6S QH 3S 4C 8S 2C"),
    ],
)
@pytest.mark.parametrize("rules", ["open", "classic"])
def test_a_number_keeps_its_board(number, reserve, last_column, rules):
    lines = str(Game.deal(str(number), rules).position).splitlines()
    assert (lines[1], lines[8]) == (f"reserve: {reserve}", f"7: {last_column}")


@pytest.mark.parametrize("number", [0, -1, 10**20, 1.5, True, None, "", "1e3", "١٢", "9" * 5000])
def test_anything_else_is_no_deal_number(number):
    with pytest.raises(NotationError, match="deal number"):
        Game.deal(number)
