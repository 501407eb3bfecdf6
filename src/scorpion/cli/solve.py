"""`scorpion solve`."""

import json
import textwrap
from typing import Annotated

import typer

import scorpion
from scorpion.cli.arguments import (
    GameArgument,
    JsonOption,
    RulesOption,
    load_game,
    say_assumed_rules,
)
from scorpion.coach.module import DEFAULT_MAX_NODES, DEFAULT_MEMORY_MB
from scorpion.words import speaking

MaxNodesOption = Annotated[
    int, typer.Option("--max-nodes", metavar="N", help="Say undecided after this many positions.")
]


LangOption = Annotated[
    str,
    typer.Option("--lang", metavar="CODE", help="The language of the coach's sentences, as de."),
]


def solve(
    game: GameArgument,
    rules: RulesOption = None,
    max_nodes: MaxNodesOption = DEFAULT_MAX_NODES,
    memory_mb: Annotated[
        int, typer.Option("--memory-mb", metavar="MB", help="The most that the search may use.")
    ] = DEFAULT_MEMORY_MB,
    as_json: JsonOption = False,
    lang: LangOption = "en",
) -> None:
    """Decide whether a game can still be won, with every card known."""
    played = load_game(game, rules)
    with speaking(lang):
        solution = scorpion.solve(played, max_nodes=max_nodes, memory_mb=memory_mb)
        text = solution.reason.text
    say_assumed_rules(played)
    moves = [str(move) for move in solution.moves]
    if as_json:
        reason = {"text": text, "cards": list(map(str, solution.reason.cards))}
        result = {"verdict": solution.verdict, "moves": moves, "nodes": solution.nodes}
        print(json.dumps({**result, "reason": reason}))
        return
    print(f"{solution.verdict}: {text}")
    if moves:
        print(wrapped("moves: ", moves))
    print(f"# {solution.nodes:,} node{'s' * (solution.nodes != 1)} searched")


def wrapped(label: str, moves: list[str]) -> str:
    indent = " " * len(label)
    return textwrap.fill(
        " ".join(moves), 80, initial_indent=label, subsequent_indent=indent, break_on_hyphens=False
    )
