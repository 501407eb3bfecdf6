"""`scorpion review`."""

import json
from itertools import groupby
from pathlib import Path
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
from scorpion.cli.solve import LangOption, MaxNodesOption, wrapped
from scorpion.coach.module import DEFAULT_MAX_NODES
from scorpion.coach.odds import Odds, Story
from scorpion.coach.review import Review
from scorpion.words import message, speaking

BAR = 25  # Characters for a certain win.


def review(
    game: GameArgument,
    rules: RulesOption = None,
    max_nodes: MaxNodesOption = DEFAULT_MAX_NODES,
    odds: Annotated[
        bool, typer.Option("--odds", help="Add each move's chance of winning, skill and luck.")
    ] = False,
    winnable: Annotated[
        bool, typer.Option("--winnable", help="The player knew that the deal could be won.")
    ] = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the odds, as .svg or .png.")
    ] = None,
    as_json: JsonOption = False,
    lang: LangOption = "en",
) -> None:
    """Find the move that lost the win, why, and the moves that would have kept it."""
    played = load_game(game, rules)
    if plot:
        from scorpion.cli import review_plot  # These import the survey's packages.
        from scorpion.survey.plots import check_plot

        check_plot(plot)
    with speaking(lang):
        result = scorpion.review(
            played, odds=odds or bool(plot), winnable=winnable, max_nodes=max_nodes
        )
        if as_json:
            print(json.dumps(result.as_json()))
        else:
            _print_finding(result)
            if result.story:
                _print_story(result.odds, result.story)
    if plot and result.story:
        review_plot.plot(result.odds, result.story, plot)
    say_assumed_rules(played)


def percent_of(chance: float) -> float:
    """Two figures, so that small chances differ. Only a certain win is 100."""
    return 100 if chance == 1 else min(float(f"{100 * chance:.2g}"), 99)


def _print_story(odds: list[Odds], story: Story) -> None:
    print(f"\n{'move':<15}{'best':>6}{'played':>8}{'cards':>7}  chance")
    for number, (entry, swing) in enumerate(zip(odds, story.swings, strict=True), start=1):
        cards = f"{round(100 * swing):+}" if entry.shows else ""
        kept = round(BAR * entry.played)
        lost = "-" * (round(BAR * entry.best) - kept) + f" better: {entry.better}"
        chances = f"{percent_of(entry.best):>5g}%{percent_of(entry.played):>7g}%"
        row = f"{number:>3} {entry.move!s:<11}{chances}{cards:>7}"
        print(f"{row}  {'#' * kept}{lost if entry.mistake else ''}".rstrip())
        if entry.mistake:
            habit = entry.habit and message("habit", habit=message(f"habit-{entry.habit}"))
            print("   ", *entry.why, *([habit] if habit else []))
    skill = message("skill.figure", percent=round(100 * story.skill))
    points = round(100 * story.luck)
    luck = message("luck", points=f"{points:+}", size=abs(points))
    print("", story.text, skill, luck, sep="\n")


def _print_finding(result: Review) -> None:
    print(result.text)
    if result.why:
        print(*result.why)
    if result.would_keep:
        label = message("finding-would-keep")
        print(wrapped(f"{label} ", list(map(str, result.would_keep))))
    print(f"\n{'start':<9}{result.verdicts[0]}")
    steps = enumerate(zip(result.moves, result.verdicts[1:], strict=True), start=1)
    for verdict, group in groupby(
        steps, lambda s: "lost here" if s[0] == result.lost_at else s[1][1]
    ):
        moves = {number: str(move) for number, (move, _) in group}
        span = "-".join(map(str, sorted({min(moves), max(moves)})))
        print(wrapped(f"{span:<9}{verdict:<12}", list(moves.values())))
