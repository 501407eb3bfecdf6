"""Surveys as a table or as JSON."""

import json
from dataclasses import asdict
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from scorpion.engine.rules import Reserve, rule_set
from scorpion.survey import Report, compare, plot
from scorpion.survey.report import JSON_FORMAT, caption, labels

# A figure that is cut to fit a narrow window would be a wrong figure.
WIDTH = 200


def present(reports: list[Report], as_json: bool, plot_path: Path | None) -> None:
    alone = len(reports) == 1
    if as_json:
        print(json.dumps(reports[0].as_dict() if alone else _comparison_json(reports)))
    else:
        table = _figures(reports[0]) if alone else _comparison(reports)
        print(f"{reports[0].player}: " * alone + caption(reports))
        Console(width=WIDTH, markup=False, highlight=False).print(table)
        for note in dict.fromkeys(report.note for report in reports if report.note):
            print(note)
    if plot_path is not None:
        plot(reports, plot_path)


def _figures(report: Report) -> Table:
    table = Table(box=None, show_header=False, pad_edge=False)
    table.add_column(style="cyan")
    low, high = report.win_interval
    table.add_row(
        "won",
        f"{report.wins:,} of {report.deals:,}: {report.win_rate:.2%} "
        f"(95% interval {low:.2%} to {high:.2%})",
    )
    table.add_row("ends", ", ".join(f"{count:,} {end}" for end, count in report.ends.items()))
    table.add_row(
        "cards collected",
        f"mean {report.cards_mean:.1f}, median {report.cards_median:g}, "
        f"10th to 90th percentile {report.cards_p10:g} to {report.cards_p90:g}",
    )
    table.add_row("runs", f"mean {report.runs_mean:.2f}")
    in_wins = f", {report.winning_moves_mean:.1f} in games won" if report.wins else ""
    table.add_row("moves", f"mean {report.moves_mean:.1f}{in_wins}")
    if rule_set(report.rules).reserve == Reserve.DEALT:
        dealt, deals = report.reserve_dealt, report.deals
        table.add_row("reserve dealt", f"in {dealt:,} of {deals:,}: {dealt / deals:.1%}")
    table.add_row(
        "opening moves",
        f"mean {report.opening_moves_mean:.2f}, none in {report.no_opening_move:,} "
        f"of {report.deals:,}",
    )
    return table


def _comparison(reports: list[Report]) -> Table:
    table = Table("player", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, padding=0)
    for heading in ("won", "95% interval", "difference", "95% interval", "cards", "moves"):
        table.add_column(f" {heading}", justify="right")
    for row, (label, report) in enumerate(zip(labels(reports), reports, strict=True)):
        paired = ["baseline", ""]
        if row:
            found = compare(report, reports[0])
            paired = [f"{100 * found.difference:+.2f}", _points(found.interval, "+.2f")]
        table.add_row(
            label + (f" ({report.undecided:,} undecided)" if report.undecided else ""),
            f"{report.win_rate:.2%}",
            _points(report.win_interval, ".2f"),
            *paired,
            f"{report.cards_mean:.1f}",
            f"{report.moves_mean:.1f}",
        )
    return table


def _points(interval: tuple[float, float], style: str) -> str:
    return " " + " to ".join(format(100 * end, style) for end in interval)


def _comparison_json(reports: list[Report]) -> dict[str, object]:
    baseline = reports[0]
    differences = [
        {"player": report.player, "baseline": baseline.player, **asdict(compare(report, baseline))}
        for report in reports[1:]
    ]
    surveys = [report.as_dict() for report in reports]
    return {"format": JSON_FORMAT, "surveys": surveys, "differences": differences}
