"""`scorpion show`, and the coloured position that other commands print too."""

import json
import sys
from enum import StrEnum
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from scorpion.cli.arguments import (
    GameArgument,
    JsonOption,
    RulesOption,
    load_game,
    say_assumed_rules,
)
from scorpion.engine.notation.boards import (
    freecell_solver_board,
    implies_its_rules,
    solvitaire_board,
)
from scorpion.engine.position import Position


class Form(StrEnum):
    TEXT = "text"
    FREECELL = "freecell"
    SOLVITAIRE = "solvitaire"
    SVG = "svg"


FormOption = Annotated[
    Form,
    typer.Option(
        "--format",
        case_sensitive=False,
        help="Scorpion's text, Freecell Solver's board text, Solvitaire's JSON, or a picture.",
    ),
]


def show(
    game: GameArgument,
    rules: RulesOption = None,
    form: FormOption = Form.TEXT,
    as_json: JsonOption = False,
) -> None:
    """Check a game's moves and print the position reached."""
    played = load_game(game, rules)
    say_assumed_rules(played)
    position = played.position
    written, moves = _written(position, form), [str(move) for move in position.legal_moves()]
    if as_json:
        print(json.dumps({"position": written, "status": position.status, "legal_moves": moves}))
    elif form == Form.TEXT and sys.stdout.isatty():
        print_position(position)
        print(f"# {position.status}; legal moves: {' '.join(moves) or 'none'}")
    else:
        print(written, end="")
    if form == Form.SOLVITAIRE and not implies_its_rules(position):
        note = f"Solvitaire's JSON names no rule set: read this back with --rules {position.rules}"
        print(note, file=sys.stderr)


def _written(position: Position, form: Form) -> str:
    match form:
        case Form.TEXT:
            return str(position)
        case Form.FREECELL:
            return freecell_solver_board(position)
        case Form.SOLVITAIRE:
            return solvitaire_board(position)
        case Form.SVG:
            # In ASCII, since a pipe's code page may lack the suits.
            return position._repr_svg_().encode("ascii", "xmlcharrefreplace").decode() + "\n"


def print_position(position: Position) -> None:
    text = Text(str(position))
    text.highlight_regex(r"(?m)^\w+:", "cyan")
    text.highlight_regex(r"\b[2-9ATJQK][DH]\b", "bold red")
    text.highlight_regex(r"\b[2-9ATJQK][CS]\b", "bold")
    text.highlight_regex(r"<..>|\?\?", "not bold dim")
    Console(soft_wrap=True).print(text, end="")
