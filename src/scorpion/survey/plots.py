"""Plots of surveys, drawn with Matplotlib."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from scorpion.engine.cards import KING
from scorpion.errors import ScorpionError
from scorpion.survey.extras import import_extra
from scorpion.survey.files import FilePath
from scorpion.survey.report import Report, caption, compare, labels

BLUE, ORANGE, GREY = "#2a6f97", "#c8553d", "#8d99a6"
STYLE = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 10,
    "svg.hashsalt": "scorpion",  # With no date either, the same survey gives the same file.
    "svg.fonttype": "none",
    "font.family": "sans-serif",
}


def plot(reports: Report | Sequence[Report], path: FilePath) -> None:
    """Draw one survey's cards collected, or several surveys against the first, as SVG or PNG."""
    reports = [reports] if isinstance(reports, Report) else list(reports)
    if not reports:
        raise ScorpionError("a plot needs at least one survey")
    matplotlib = check_plot(path)
    from matplotlib.figure import Figure

    with matplotlib.rc_context(STYLE):
        figure = Figure(layout="constrained")
        if len(reports) == 1:
            figure.set_size_inches(7, 4)
            _draw_cards(figure.subplots(), reports[0])
        else:
            figure.set_size_inches(9, 1.4 + 0.36 * len(reports))
            rates, differences = figure.subplots(1, 2, sharey=True)
            _draw_win_rates(rates, reports)
            _draw_differences(differences, reports)
        figure.suptitle(caption(reports), fontsize=10, color="#444")
        figure.savefig(Path(path), dpi=150, metadata={"Date": None})


def check_plot(path: FilePath) -> Any:
    """Find what would stop a plot, so that a command can do so before its long survey."""
    if Path(path).suffix.lower() not in (".svg", ".png"):
        raise ScorpionError(f"{path}: a plot's name ends in .svg or .png")
    if not Path(path).parent.is_dir():
        raise ScorpionError(f"{path}: there is no folder {Path(path).parent}")
    return import_extra("matplotlib", "plot", "a plot")


def _draw_cards(axes: Any, report: Report) -> None:
    shares = [100 * count / report.deals for count in report.runs_counts]
    cards = [str(runs * KING) for runs in range(len(shares))]
    axes.bar_label(axes.bar(cards, shares, color=[GREY] * 4 + [BLUE]), fmt="%.1f%%", padding=2)
    axes.set(title=f"Cards collected by {report.player}", xlabel="cards", ylabel="% of deals")
    axes.margins(y=0.1)


def _draw_win_rates(axes: Any, reports: list[Report]) -> None:
    for row, report in enumerate(reports):
        axes.barh(row, 100 * report.win_rate, height=0.6, color=BLUE if row else GREY)
        _draw_interval(axes, row, report.win_interval, f"{report.win_rate:.1%}", "black")
    axes.set_yticks(range(len(reports)), labels(reports))
    axes.set(title="Deals won, with 95% interval", xlabel="%", ylim=(len(reports) - 0.5, -0.5))
    axes.margins(x=0.16)


def _draw_differences(axes: Any, reports: list[Report]) -> None:
    axes.axvline(0, color=GREY, linewidth=1)
    for row, report in enumerate(reports[1:], start=1):
        paired = compare(report, reports[0])
        low, high = paired.interval
        colour = BLUE if low > 0 else ORANGE if high < 0 else GREY
        axes.plot(100 * paired.difference, row, "o", color=colour, markersize=5)
        _draw_interval(axes, row, paired.interval, f"{100 * paired.difference:+.2f}", colour)
    axes.set(title=f"Paired difference from {labels(reports)[0]}", xlabel="percentage points")
    axes.margins(x=0.2)


def _draw_interval(axes: Any, row: int, ends: tuple[float, float], text: str, colour: str) -> None:
    low, high = 100 * ends[0], 100 * ends[1]
    axes.plot([low, high], [row, row], color=colour, linewidth=1.5)
    backing = {"facecolor": "white", "edgecolor": "none", "pad": 1}
    axes.annotate(text, (high, row), (6, 0), textcoords="offset points", va="center", bbox=backing)
