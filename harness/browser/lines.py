"""Games that the browser tests play. The Python engine checks each in test_rules.py."""

from typing import NamedTuple

from harness.support import random_game
from scorpion import Game, solve


class Line(NamedTuple):
    deal: int
    rules: str
    text: str

    @property
    def moves(self) -> list[str]:
        return self.text.split()

    def query(self, moves: int | None = None) -> str:
        """The link to this game after so many moves, or after all of them."""
        link = f"?deal={self.deal}&rules={self.rules}"
        return f"{link}&moves={','.join(self.moves[:moves])}"


def winning_line(deal, rules="open"):
    return [str(move) for move in solve(Game.deal(deal, rules)).moves]


OPEN_WIN = Line(
    12,
    "open",
    "5C 7C 8H 9S 9C TS KS-3 QH QS AC 3H 2H 5D AH 9H 7D KD-1 deal 3S 5S 6C 8C 4C 7H AS 7S TC JD QC "
    "3D TH 4D 4H 2C JC JH 8S 5H 4S QD 8D JS 2S 6H 2D AD 9D TD 6D",
)
CLASSIC_WIN = Line(
    56,
    "classic",
    "5D 8S 2H TS AC 8H QH TH AD 3H AH TD KS-5 QC 3S 2C 6D deal 8C 6C 2S 3C 7C KC-7 QD 8D 7D 5S 6S "
    "9C KD-3 3D 9D JD 4D KH-1 AS JS JC JH QS 9H TC 7S 4H 7H 5C 4S 6H 9S 2D 5H",
)
STUCK = Line(48, "classic", "AS TD deal 4H 6S 9H")
FIFTY_CARD_COLUMN = Line(
    2439,
    "open",
    "4S 5D 4D TC AS 7C TS 6S 7S 2H JD 9S 8C JC 9C 8H 6H 3S QC 8S 6C TH 7D TD AD 4C 4H KC-7 9H AH "
    "QH 7H 5C KH-6 KC-3 KC-2 KH-3 deal 2C 3H QD QS",
)
# It begins with both cards of the reserve, and ends stuck.
MICE = Line(
    31,
    "three-blind-mice",
    "6C TD 5C 6H 7D 7H 8H 3C 8S 9C 2D 3D AD KD-2 4D 3H AC KC-6 QC 6S JH 7C JC 2H QD 5H AH 9S KH-1 "
    "JS 4S QH 2C JD QS TC 5S 8D 4C 4H 9D TS",
)
TINY, NARROW, PHONE = (348, 261), (320, 568), (390, 844)
SIZES = [TINY, (894, 670), PHONE, (844, 390), (1920, 1080)]
RELATIVES = ["scorpion-ii", "wasp", "three-blind-mice"]
# The last move gives the only space to the wrong card. With every card face up it would not lose.
WASTED_SPACE = Line(500063, "wasp", "QH 9S 4H QC JD deal QD 7H 6H KH-7")


def query_of(game):
    return f"?deal={game.number}&rules={game.position.rules}&moves={','.join(map(str, game.moves))}"


def lost_line():
    """A game of a winnable deal that ends stuck."""
    games = (random_game(deal, "open") for deal in (3, 5, 6, 8, 9))
    game = next(game for game in games if game.status == "stuck")
    return Line(game.number, "open", " ".join(map(str, game.moves)))
