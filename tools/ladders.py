"""Draws ladders.svg from the table of players in findings.md. Run: python -m tools.ladders"""

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from scorpion.survey.estimates import wilson
from scorpion.survey.plots import BLUE, GREY, ORANGE, STYLE

PLOTS = Path(__file__).parents[1] / "docs" / "plots"
COLOURS = {"random": GREY, "greedy": ORANGE, "method": "#2e8b57", "fair": BLUE, "solver": "#222222"}


def ladders():
    """Each rule set's name, its number of deals, and the percentage that each player won."""
    findings = (PLOTS.parent / "findings.md").read_text(encoding="utf-8")
    section = findings.split("## From random to perfect play")[1].split("\n## ")[0]
    for line in section.splitlines():
        if line.startswith("| `"):
            rules, deals, *shares = (cell.strip("`") for cell in line.strip("| ").split(" | "))
            yield rules, int(deals.replace(",", "")), list(map(float, shares))


def draw(axes):
    rows = list(ladders())
    for rung, (player, colour) in enumerate(COLOURS.items()):
        for row, (_, deals, shares) in enumerate(rows):
            place = row + 0.17 * (rung - 2)
            low, high = wilson(round(shares[rung] * deals / 100), deals)
            axes.barh(place, shares[rung], 0.15, color=colour, label=None if row else player)
            axes.plot([100 * low, 100 * high], [place, place], color="#e9b44c", linewidth=1.5)
    axes.set_yticks(range(len(rows)), [rules for rules, _, _ in rows])
    axes.set(title="Deals won, with 95% interval", xlabel="%", ylim=(len(rows) - 0.5, -0.5))
    axes.legend(frameon=False)


if __name__ == "__main__":
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(8, 6), layout="constrained")
        draw(figure.subplots())
        figure.savefig(PLOTS / "ladders.svg", metadata={"Date": None})
