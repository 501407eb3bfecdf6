"""Arguments that several commands share."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from scorpion.engine.deals import deal_number
from scorpion.engine.game import Game
from scorpion.engine.notation import MAX_BYTES, names_a_deal
from scorpion.engine.position import require_known
from scorpion.engine.rules import RULE_SETS
from scorpion.errors import ScorpionError

GAME_HELP = "A deal number, a record's path, - for standard input, or a link from the page."
RULES_HELP = f"One of {', '.join(RULE_SETS)}."

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="R",
        help=f"{RULES_HELP} For a GAME that names none; a number alone is open.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def load_game(source: str, rules: str | None, *, allow_unseen: bool = False) -> Game:
    if re.fullmatch(r"\s*[-+]?[0-9]+\s*", source):
        return Game.parse(f"deal: {deal_number(source)}", rules)
    # Path.exists would raise for a link that is longer than a file's name may be.
    is_text = names_a_deal(source) and not os.path.exists(source)  # noqa: PTH110
    game = Game.parse(source if is_text else _read(source), rules)
    if not allow_unseen:
        require_known(game.positions[0])
    return game


def say_assumed_rules(game: Game) -> None:
    """For when nothing more can be refused, since bad input gets just one line."""
    if game.assumes_rules:
        rules = game.position.rules
        print(f"No rules are named, so this is {rules}. --rules names others.", file=sys.stderr)


def _read(source: str) -> bytes:
    # One byte past the limit is enough for the parser to refuse an endless input.
    if source == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(source).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ScorpionError(
            f"{source[:200]!r} is not a deal number, a link or a readable file: {error.strerror}"
        ) from None
