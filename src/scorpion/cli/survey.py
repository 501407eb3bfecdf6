"""`scorpion survey`, `report` and `players`. Each imports the survey only when it runs."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from scorpion.cli.arguments import RULES_HELP, JsonOption
from scorpion.coach.hints import id_of_habit
from scorpion.coach.method import family_of
from scorpion.coach.module import DEFAULT_MAX_NODES
from scorpion.engine.rules import RULE_SETS
from scorpion.errors import ScorpionError
from scorpion.kernel.players.simple.methods import METHODS
from scorpion.survey.players import PLAYERS, TIPS
from scorpion.words import message

PLAYER_FIELD = "{player}"

PlotOption = Annotated[
    Path | None, typer.Option("--plot", metavar="FILE", help="Draw the result as .svg or .png.")
]


def survey(
    player: Annotated[
        list[str],
        typer.Option(
            metavar="P",
            help="One of `scorpion players`, or your own as module:function. Several, with commas, "
            "are compared with the first; `tips` stands for all the tips.",
        ),
    ] = ["greedy"],  # noqa: B006
    deals: Annotated[
        str,
        typer.Option(metavar="A-B", help="The first and last deal, or a list such as 7,12,40-50."),
    ] = "1-10000",
    rules: Annotated[str, typer.Option(metavar="R", help=RULES_HELP)] = "open",
    out: Annotated[
        str | None,
        typer.Option(
            metavar="FILE.csv",
            help="Keep a row for each deal, and resume from them. "
            f"{PLAYER_FIELD} in the name gives each player a file.",
        ),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Local processes; one a core by default.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Seeds the players' choices.")] = 0,
    max_nodes: Annotated[
        int, typer.Option(metavar="N", help="The solver's budget for each deal.")
    ] = DEFAULT_MAX_NODES,
    details: Annotated[
        bool,
        typer.Option("--details", help="Add the moves, and the solver's reason, to --out's rows."),
    ] = False,
    plot: PlotOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play many deals and report how they went."""
    from scorpion.cli.survey_output import present
    from scorpion.cli.survey_players import players_named
    from scorpion.cli.survey_progress import progress_of
    from scorpion.survey.running import run

    names = players_named(player)
    if out is not None and len(names) > 1 and PLAYER_FIELD not in out:
        raise ScorpionError(f"each player needs a file: put {PLAYER_FIELD} in the name after --out")
    if details and out is None:
        raise ScorpionError("--details adds to a file's rows: give --out")
    files = {name: None if out is None else out.replace(PLAYER_FIELD, name) for name in names}
    _check_plot(plot, files.values())
    reports = []
    for name, file in files.items():
        with progress_of(name, file) as progress:
            finished = run(
                names[name],
                deals,
                rules,
                seed=seed,
                max_nodes=max_nodes,
                details=details,
                name=name if callable(names[name]) else None,
                out=file,
                workers=workers,
                scheduler=scheduler,
                progress=progress,
            )
        reports.append(finished)
    present(reports, as_json, plot)


def report(
    files: Annotated[list[Path], typer.Argument(metavar="FILE.csv...", help="Survey files.")],
    plot: PlotOption = None,
    as_json: JsonOption = False,
) -> None:
    """Report on finished survey files, comparing each with the first."""
    from scorpion.cli.survey_output import present
    from scorpion.survey import load

    _check_plot(plot, files)
    present([load(file) for file in files], as_json, plot)


def players(as_json: JsonOption = False) -> None:
    """List the players that a survey can use."""
    if as_json:
        print(json.dumps(PLAYERS | {"method": " ".join([PLAYERS["method"], *_habits()])}))
        return
    width = max(map(len, PLAYERS))
    for name, summary in PLAYERS.items():
        print(f"{name:{width}}  {'Tip: ' * (name in TIPS)}{summary}")
        for line in _habits() if name == "method" else ():
            print(f"{'':{width}}  {line}")


def _habits() -> Iterator[str]:
    yield "A move's chain is that move and those that it frees, one after another."
    for family, habits in METHODS.items():
        yield f"In {', '.join(n for n, rules in RULE_SETS.items() if family_of(rules) == family)}:"
        for number, habit in enumerate(map(id_of_habit, habits), start=1):
            yield f"{number}. {habit}: {message(f'habit-{habit}.rule', hidden='yes')}"


def _check_plot(plot: Path | None, surveys: Iterable[str | Path | None]) -> None:
    from scorpion.survey.plots import check_plot

    if plot is not None:
        check_plot(plot)
        if any(file and Path(file).resolve() == plot.resolve() for file in surveys):
            raise ScorpionError("the survey and --plot name the same file")


COMMANDS = (survey, report, players)
