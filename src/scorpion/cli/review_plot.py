"""A game's chance of winning, move by move, drawn with Matplotlib."""

from pathlib import Path

from scorpion.coach.odds import Odds, Story
from scorpion.survey.plots import BLUE, GREY, ORANGE, STYLE, check_plot


def plot(odds: list[Odds], story: Story, path: Path) -> None:
    matplotlib = check_plot(path)
    from matplotlib.figure import Figure

    played = [100 * (entry.played if entry.mistake else entry.best) for entry in odds]
    shown = [100 * (entry.played + swing) for entry, swing in zip(odds, story.swings, strict=True)]
    before, numbers = [100 * entry.best for entry in odds], range(1, len(odds) + 1)
    cards = [end if e.shows else at for e, at, end in zip(odds, played, shown, strict=True)]
    with matplotlib.rc_context(STYLE):
        figure = Figure((8, 4), layout="constrained")
        axes = figure.subplots()
        axes.plot([*before, *cards[-1:]], color=GREY, drawstyle="steps-post")
        axes.vlines(numbers, played, cards, BLUE, linewidth=3, label="what the cards did")
        axes.vlines(numbers, before, played, ORANGE, linewidth=5, label="given away")
        axes.set(
            title=str(story.text), xlabel="move", ylabel="chance of winning, %", ylim=(-2, 102)
        )
        axes.legend(frameon=False)
        figure.savefig(path, dpi=150, metadata={"Date": None})
