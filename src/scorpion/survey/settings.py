"""Everything that decides a survey's results, checked once."""

import re
from dataclasses import dataclass

from scorpion import __version__
from scorpion.survey.result import GAME_ENDS, SOLVER_ENDS
from scorpion.survey.selection import FINGERPRINT

# No such name needs quoting in a CSV, or is taken by a spreadsheet for a formula.
PLAYER_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]{0,79}")


def version_for(player: str) -> str:
    """The fair player has editions of its own, whose games no file may mix."""
    return __version__ + "+fair2" * (player == "fair")


@dataclass(frozen=True)
class Settings:
    player: str
    rules: str
    first_deal: int
    last_deal: int
    seed: int
    max_nodes: int
    """The solver's budget for a deal; 0 for the other players."""
    version: str
    deal_list: str | None = None
    """The fingerprint of the deals, unless they are a range."""
    details: bool = False

    @property
    def deal_count(self) -> int:
        listed = FINGERPRINT.fullmatch(self.deal_list or "")
        return int(listed["count"]) if listed else self.last_deal - self.first_deal + 1

    @property
    def ends(self) -> tuple[str, ...]:
        return SOLVER_ENDS if self.player == "solver" else GAME_ENDS
