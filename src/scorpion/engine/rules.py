"""Rule sets. Each is one row of data, and no code asks for one by its name."""

import re
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import cache, cached_property
from typing import Any

from scorpion.engine.cards import DECK, KING, SUITS, Card
from scorpion.errors import NotationError, quoted
from scorpion.words import folded, translations

# It stands unquoted in records and survey files.
_NAME = r"[a-z][a-z0-9-]*"


class Reserve(StrEnum):
    DEALT = "dealt"
    """Face down, and dealt once onto the first columns."""
    FACE_UP = "face-up"
    """Each of its cards moves by itself, like any other."""


class Space(StrEnum):
    """What may enter an empty column."""

    KING = "king"
    ANY_CARD = "any-card"


class Suits(StrEnum):
    """What the cards look like, and what they land on."""

    FOUR = "four"
    TWO = "two"
    ONE = "one"
    ALTERNATING = "alternating"
    """All four, but a card lands on the other colour."""


# The suit that each of clubs, diamonds, hearts and spades shows.
_FACES = {Suits.TWO: "SHHS", Suits.ONE: "SSSS"}


@dataclass(frozen=True)
class Rules:
    """A rule set. `face_down` has a count for each column; the reserve is what full rows leave."""

    name: str
    face_down: tuple[int, ...]
    reserve: Reserve = Reserve.DEALT
    space: Space = Space.KING
    suits: Suits = Suits.FOUR
    title: str = field(default="", compare=False)
    summary: str = field(default="", compare=False)
    """How it differs, in a line."""
    winnable_percent: float = field(default=0, compare=False)
    """Rounded from docs/findings.md."""
    grade_wins: tuple[int, int] = field(default=(0, 0), compare=False)
    """The fewest random wins in 200 that make a deal easy, and medium: about a third each."""
    ladder_percent: tuple[int, int, int] = field(default=(0, 0, 0), compare=False)
    """What `random`, `method` and `fair` win, rounded from docs/findings.md."""
    landmarks: tuple[int, int] = field(default=(0, 0), compare=False)
    """The ratings at which `random` and `method` settle, from tools/landmarks.py."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "face_down", tuple(self.face_down))
        if not re.fullmatch(_NAME, self.name):
            raise NotationError(f"{quoted(self.name)} is not a name such as my-rules")
        rows = len(DECK) // max(self.columns, 1)
        if not self.face_down or any(count not in range(rows) for count in self.face_down):
            raise NotationError(
                f"face-down needs a count for each column, from 0 to {max(rows - 1, 0)}, "
                "so that its last card is face up"
            )
        if self.several_targets and self.reserve != Reserve.DEALT:
            raise NotationError(f"suits={self.suits} needs reserve={Reserve.DEALT}")

    def terms(self) -> dict[str, Any]:
        """The fields that decide how the game is played."""
        names = (each.name for each in fields(self) if each.compare and each.name != "name")
        return {name: getattr(self, name) for name in names}

    @property
    def columns(self) -> int:
        return len(self.face_down)

    @property
    def reserve_size(self) -> int:
        return len(DECK) % self.columns

    @cached_property
    def several_targets(self) -> bool:
        """Whether a card may land on more than one card, and so slide from one to another."""
        return self.suits != Suits.FOUR

    @cached_property
    def copies(self) -> int:
        """How many cards of the deck show each face."""
        return len(SUITS) // len(set(_FACES.get(self.suits, SUITS)))

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return tuple(map(self.face, DECK))

    def face(self, card: Card) -> Card:
        """What a card of the shuffle shows. Positions hold faces."""
        faces = _FACES.get(self.suits)
        return Card(card.rank, faces[SUITS.index(card.suit)]) if faces else card

    def family(self, card: Card) -> str:
        """What the cards of a run share: a suit, or where colours alternate S or H by its King."""
        if self.suits != Suits.ALTERNATING:
            return card.suit
        return "H" if (card.suit in "DH") == (card.rank % 2 == 1) else "S"

    def fits(self, card: Card, target: Card) -> bool:
        return card.rank + 1 == target.rank and self.family(card) == self.family(target)

    @cached_property
    def followers(self) -> dict[Card, list[Card]]:
        """For each card, those that may land on it."""
        return _followers(self)

    def targets(self, card: Card) -> list[Card]:
        """The faces that a card may land on."""
        return [face for face in dict.fromkeys(self.deck) if self.fits(card, face)]

    def lets_into_space(self, card: Card) -> bool:
        return card.rank == KING or self.space == Space.ANY_CARD

    def __str__(self) -> str:
        """The name and then any house rules, as `rule_set` reads them."""
        standard, parts = RULE_SETS.get(self.name), [self.name]
        for name, value in self.terms().items():
            if value != getattr(standard, name, Suits.FOUR if name == "suits" else None):
                text = "-".join(map(str, value)) if isinstance(value, tuple) else value
                parts.append(f"{name.replace('_', '-')}={text}")
        return "/".join(parts)


@cache  # Each reading of a house rule makes a new `Rules`.
def _followers(rules: Rules) -> dict[Card, list[Card]]:
    return {target: [card for card in DECK if rules.fits(card, target)] for target in DECK}


OPEN = Rules(
    "open",
    (0, 0, 0, 0, 0, 0, 0),
    title="Open",
    summary="Every card in the columns is face up, so you can plan it all.",
    winnable_percent=52,
    grade_wins=(190, 135),
    ladder_percent=(36, 41, 51),
    landmarks=(950, 1500),
)
CLASSIC = Rules(
    "classic",
    (3, 3, 3, 3, 0, 0, 0),
    title="Classic",
    summary="Twelve cards start face down. It is harder, and takes some luck.",
    winnable_percent=12,
    grade_wins=(90, 15),
    ladder_percent=(4, 7, 9),
    landmarks=(1050, 1550),
)
SCORPION_II = Rules(
    "scorpion-ii",
    (3, 3, 3, 0, 0, 0, 0),
    title="Scorpion II",
    summary="Like Classic, with only nine cards face down.",
    winnable_percent=20,
    grade_wins=(125, 30),
    ladder_percent=(8, 13, 16),
    landmarks=(1050, 1550),
)
WASP = Rules(
    "wasp",
    (3, 3, 3, 3, 0, 0, 0),
    space=Space.ANY_CARD,
    title="Wasp",
    summary="Like Classic, but any card may fill an empty column.",
    winnable_percent=86,
    grade_wins=(25, 5),
    ladder_percent=(13, 53, 59),
    landmarks=(1100, 1750),
)
THREE_BLIND_MICE = Rules(
    "three-blind-mice",
    (0, 0, 0, 0, 0, 0, 0, 3, 3, 3),
    reserve=Reserve.FACE_UP,
    title="Three Blind Mice",
    summary="Ten short columns, nine cards face down, and a reserve of two to play at any time.",
    winnable_percent=21,
    grade_wins=(200, 130),
    ladder_percent=(16, 19, 21),
    landmarks=(1250, 1700),
)
ONE_SUIT = Rules(
    "one-suit",
    (3, 3, 3, 3, 0, 0, 0),
    suits=Suits.ONE,
    title="One Suit",
    summary="Like Classic, but every card is a spade.",
    winnable_percent=99.9,
    grade_wins=(75, 40),
    ladder_percent=(31, 94, 99),
    landmarks=(1050, 1550),
)
TWO_SUITS = Rules(
    "two-suits",
    (3, 3, 3, 3, 0, 0, 0),
    suits=Suits.TWO,
    title="Two Suits",
    summary="Like Classic, but with only spades and hearts.",
    winnable_percent=95,
    grade_wins=(40, 13),
    ladder_percent=(14, 56, 82),
    landmarks=(1100, 1500),
)
SCORPION_TAIL = Rules(
    "scorpion-tail",
    (3, 3, 3, 3, 0, 0, 0),
    suits=Suits.ALTERNATING,
    title="Scorpion Tail",
    summary="Like Classic, but red goes on black, and black on red.",
    winnable_percent=95,
    grade_wins=(40, 13),
    ladder_percent=(15, 57, 82),
    landmarks=(1100, 1550),
)
RULE_SETS = {
    rules.name: rules
    for rules in (
        *(OPEN, CLASSIC, SCORPION_II, WASP, THREE_BLIND_MICE),
        *(ONE_SUIT, TWO_SUITS, SCORPION_TAIL),
    )
}
MOST_COLUMNS = max(rules.columns for rules in RULE_SETS.values())


@cache
def shown_names() -> dict[str, Rules]:
    """What the page calls each rule set in every language, `folded` and with hyphens for spaces."""
    return {
        "-".join(folded(shown).split()): rules
        for name, rules in RULE_SETS.items()
        for shown in translations(f"rules-{name}").values()
    }


def rule_set(rules: str | Rules) -> Rules:
    """By its name or a shown one, and then any house rules: `classic/face-down=2-2-2-2-0-0-0`."""
    if isinstance(rules, Rules):
        return rules
    name, *house_rules = ("-".join(part.split()) for part in str(rules).lower().split("/"))
    if name in RULE_SETS and not house_rules:
        return RULE_SETS[name]
    terms = dict(map(_house_rule, house_rules))
    if name in RULE_SETS:
        return replace(RULE_SETS[name], **terms)
    # A new name must state the other rules, or a mistyped one would quietly be another game.
    if terms.keys() | {"suits"} == OPEN.terms().keys():
        return Rules(name, **terms, title=name)
    if shown := shown_names().get(folded(name)):
        return replace(shown, **terms)
    *others, last = RULE_SETS
    raise NotationError(
        f"{quoted(str(rules))} is not a rule set: use {', '.join(others)} or {last}"
    )


def standard_rule_set(rules: str | Rules, refusal: str = "the page has no house rules") -> Rules:
    """For what knows a rule set only by its name."""
    found = rule_set(rules)
    if found not in RULE_SETS.values():
        raise NotationError(f"{refusal}: use one of {', '.join(RULE_SETS)}")
    return RULE_SETS[found.name]


def _house_rule(text: str) -> tuple[str, Any]:
    key, _, value = text.replace("_", "-").partition("=")
    if key == "face-down" and re.fullmatch(r"[0-9]{1,2}(-[0-9]{1,2})*", value):
        return "face_down", tuple(map(int, value.split("-")))
    choices = {
        f"{kind.__name__.lower()}={each}": each for kind in (Reserve, Space, Suits) for each in kind
    }
    if text in choices:
        return key, choices[text]
    raise NotationError(
        f"{quoted(text)} is not a house rule: use {', '.join(choices)}, "
        "or counts such as face-down=2-2-2-2-0-0-0"
    )
