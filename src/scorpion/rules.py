"""Rule sets. Each is one row of data, and no code asks for one by its name."""

from dataclasses import dataclass, field
from enum import StrEnum

from scorpion.cards import DECK, KING, Card
from scorpion.errors import NotationError, quoted


class Reserve(StrEnum):
    DEALT = "dealt"
    """Face down, and dealt once onto the first columns."""
    FACE_UP = "face-up"
    """Each of its cards moves by itself, like any other."""


class Space(StrEnum):
    """What may enter an empty column."""

    KING = "king"
    ANY_CARD = "any-card"


@dataclass(frozen=True)
class Rules:
    """A rule set. `face_down` has a count for each column; the reserve is what full rows leave."""

    name: str
    face_down: tuple[int, ...]
    reserve: Reserve = Reserve.DEALT
    space: Space = Space.KING
    title: str = field(default="", compare=False)
    summary: str = field(default="", compare=False)
    """How it differs, in a line."""
    winnable_percent: int = field(default=0, compare=False)
    """Rounded from docs/findings.md."""
    grade_wins: tuple[int, int] = field(default=(0, 0), compare=False)
    """The fewest random wins in 200 that make a deal easy, and medium: about a third each."""

    @property
    def columns(self) -> int:
        return len(self.face_down)

    @property
    def reserve_size(self) -> int:
        return len(DECK) % self.columns

    def lets_into_space(self, card: Card) -> bool:
        return card.rank == KING or self.space == Space.ANY_CARD

    def __str__(self) -> str:
        return self.name


OPEN = Rules(
    "open",
    (0, 0, 0, 0, 0, 0, 0),
    title="Open",
    summary="Every card in the columns is face up, so you can plan it all.",
    winnable_percent=52,
    grade_wins=(190, 135),
)
CLASSIC = Rules(
    "classic",
    (3, 3, 3, 3, 0, 0, 0),
    title="Classic",
    summary="Twelve cards start face down. It is harder, and takes some luck.",
    winnable_percent=12,
    grade_wins=(90, 15),
)
SCORPION_II = Rules(
    "scorpion-ii",
    (3, 3, 3, 0, 0, 0, 0),
    title="Scorpion II",
    summary="Like Classic, with only nine cards face down.",
    winnable_percent=20,
    grade_wins=(125, 30),
)
WASP = Rules(
    "wasp",
    (3, 3, 3, 3, 0, 0, 0),
    space=Space.ANY_CARD,
    title="Wasp",
    summary="Like Classic, but any card may enter an empty column.",
    winnable_percent=86,
    grade_wins=(25, 5),
)
THREE_BLIND_MICE = Rules(
    "three-blind-mice",
    (0, 0, 0, 0, 0, 0, 0, 3, 3, 3),
    reserve=Reserve.FACE_UP,
    title="Three Blind Mice",
    summary="Ten short columns, nine cards face down, and two spare cards to play when you like.",
    winnable_percent=21,
    grade_wins=(200, 130),
)
RULE_SETS = {rules.name: rules for rules in (OPEN, CLASSIC, SCORPION_II, WASP, THREE_BLIND_MICE)}
MOST_COLUMNS = max(rules.columns for rules in RULE_SETS.values())


def rule_set(name: str | Rules) -> Rules:
    """By its name or its title."""
    if isinstance(name, Rules):
        return name
    rules = RULE_SETS.get("-".join(str(name).lower().split()))
    if rules is None:
        *others, last = RULE_SETS
        raise NotationError(
            f"{quoted(str(name))} is not a rule set: use {', '.join(others)} or {last}"
        )
    return rules
