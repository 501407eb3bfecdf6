"""A game's chance of winning, move by move, drawn with Matplotlib."""

from pathlib import Path

from scorpion.coach.odds import Odds, Story
from scorpion.survey.plots import BLUE, GREY, ORANGE, STYLE, check_plot


def plot(odds: list[Odds], story: Story, path: Path) -> None:
    matplotlib = check_plot(path)
    from matplotlib.figure import Figure

    before, played = ([100 * entry.best for entry in odds], [100 * entry.played for entry in odds])
    cards = [at + 100 * swing for at, swing in zip(played, story.swings, strict=True)]
    given = [
        at if entry.mistake else 100 * entry.best for entry, at in zip(odds, played, strict=True)
    ]
    numbers = range(1, len(odds) + 1)
    with matplotlib.rc_context(STYLE):
        figure = Figure((8, 4), layout="constrained")
        axes = figure.subplots()
        axes.plot([*before, *cards[-1:]], color=GREY, drawstyle="steps-post")
        axes.vlines(numbers, played, cards, BLUE, linewidth=3, label="what the cards did")
        axes.vlines(numbers, before, given, ORANGE, linewidth=5, label="given away")
        axes.set(
            title=str(story.text), xlabel="move", ylabel="chance of winning, %", ylim=(-2, 102)
        )
        axes.legend(frameon=False)
        figure.savefig(path, dpi=150, metadata={"Date": None})
