"""The figures of one survey, and the difference between two."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from scorpion.engine.cards import KING, SUITS
from scorpion.engine.rules import rule_set
from scorpion.errors import ScorpionError
from scorpion.survey.estimates import bonett_price, mean, percentile, wilson
from scorpion.survey.players import why_not_applicable
from scorpion.survey.result import Result
from scorpion.survey.rows import RESULT_COLUMNS, result_cells
from scorpion.survey.settings import Settings
from scorpion.survey.tally import Games, Tally

JSON_FORMAT = 1
LOST, WON, UNDECIDED = range(3)
_MARKS = {"won": WON, "undecided": UNDECIDED}


@dataclass(frozen=True)
class Report:
    """A finished survey. docs/python.md explains each figure."""

    version: str
    rules: str
    player: str
    first_deal: int
    last_deal: int
    seed: int
    max_nodes: int
    deal_list: str | None
    details: bool
    deals: int
    wins: int
    undecided: int
    win_rate: float
    win_interval: tuple[float, float]
    ends: dict[str, int]
    cards_mean: float
    cards_median: float
    cards_p10: float
    cards_p90: float
    runs_mean: float
    runs_counts: tuple[int, ...]
    moves_mean: float
    winning_moves_mean: float | None
    reserve_dealt: int
    opening_moves_mean: float
    no_opening_move: int
    note: str | None
    _games: Games = field(repr=False, compare=False)

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints. Deal numbers are strings, since JavaScript would round them."""
        figures = {each.name: getattr(self, each.name) for each in fields(self) if each.compare}
        numbers = {"first_deal": str(self.first_deal), "last_deal": str(self.last_deal)}
        return {"format": JSON_FORMAT, **figures, **numbers, "ends": dict(self.ends)}

    def rows(self) -> list[dict[str, Any]]:
        """A row for each deal, in order, as `pandas.DataFrame` takes them."""
        shared = {"player": self.player, "rules": self.rules}
        rows = [
            {"deal": deal, **dict(zip(RESULT_COLUMNS, result_cells(game), strict=True)), **shared}
            for deal, game in zip(self._games.deals, self._games.results(), strict=True)
        ]
        for row, details in zip(rows, self._games.details(), strict=self.details):
            row.update(details._asdict())
        return rows


@dataclass(frozen=True)
class Difference:
    """A survey's win rate less a baseline's, deal by deal."""

    difference: float
    interval: tuple[float, float]
    gained: int
    """Deals that the player won and the baseline lost."""
    lost: int
    """Deals that the baseline won and the player lost."""


def report_of(settings: Settings, numbers: Sequence[int], tally: Tally) -> Report:
    def counts(figure: Callable[[Result], Any]) -> Counter[Any]:
        found = Counter[Any]()
        for result, times in tally.results.items():
            found[figure(result)] += times
        return found

    ends, runs = counts(lambda game: game.outcome), counts(lambda game: game.runs)
    cards, openings = counts(lambda game: game.runs * KING), counts(lambda game: game.opening_moves)
    winning_moves = counts(lambda game: game.moves if game.outcome == "won" else None)
    del winning_moves[None]
    deals, wins, undecided = tally.deals, ends["won"], ends["undecided"]
    return Report(
        **asdict(settings),
        deals=deals,
        wins=wins,
        undecided=undecided,
        win_rate=wins / deals,
        win_interval=(wilson(wins, deals)[0], wilson(wins + undecided, deals)[1]),
        ends={end: ends[end] for end in settings.ends},
        cards_mean=mean(cards),
        cards_median=percentile(cards, 50),
        cards_p10=percentile(cards, 10),
        cards_p90=percentile(cards, 90),
        runs_mean=mean(runs),
        runs_counts=tuple(runs[count] for count in range(len(SUITS) + 1)),
        moves_mean=mean(counts(lambda game: game.moves)),
        winning_moves_mean=mean(winning_moves) if wins else None,
        reserve_dealt=counts(lambda game: game.reserve_dealt)[True],
        opening_moves_mean=mean(openings),
        no_opening_move=openings[0],
        note=_note(settings),
        _games=tally.games(numbers),
    )


def _note(settings: Settings) -> str | None:
    player, rules = settings.player, rule_set(settings.rules)
    why = why_not_applicable(player, rules)
    return why and f"{player} does not apply to {rules} rules, where {why}: it plays as random."


def compare(report: Report, baseline: Report) -> Difference:
    """The paired difference between two surveys of the same deals, with its 95% interval."""
    if report._games.deals != baseline._games.deals:
        in_order = " in the same order" * bool(report.deal_list or baseline.deal_list)
        raise ScorpionError(
            f"a comparison needs the same deals{in_order}, but {report.player} played "
            f"{_deals_in_words(report)} and {baseline.player} played {_deals_in_words(baseline)}"
        )
    pairs = Counter(
        (_MARKS.get(ours.outcome, LOST), _MARKS.get(theirs.outcome, LOST))
        for ours, theirs in zip(report._games.results(), baseline._games.results(), strict=True)
    )
    gained, lost = pairs[WON, LOST], pairs[LOST, WON]
    # Each end of the interval lets every undecided deal fall the way that pushes it outwards.
    most_gained = sum(n for (ours, theirs), n in pairs.items() if ours != LOST and theirs != WON)
    most_lost = sum(n for (ours, theirs), n in pairs.items() if ours != WON and theirs != LOST)
    low = bonett_price(gained, most_lost, report.deals)[0]
    high = bonett_price(most_gained, lost, report.deals)[1]
    return Difference((report.wins - baseline.wins) / report.deals, (low, high), gained, lost)


def labels(reports: list[Report]) -> list[str]:
    """The players' names, each with the settings in which the surveys differ."""
    differing = [
        name
        for name in ("rules", "seed", "version")
        if len({getattr(report, name) for report in reports}) > 1
    ]
    return [
        ", ".join([report.player, *(f"{name} {getattr(report, name)}" for name in differing)])
        + " (does not apply)" * bool(report.note)
        for report in reports
    ]


def caption(reports: list[Report]) -> str:
    """The rules, deals and version behind a table or a plot."""
    rules, seeds, versions = (
        _listed(list(dict.fromkeys(str(getattr(report, name)) for report in reports)))
        for name in ("rules", "seed", "version")
    )
    return f"{rules} rules, deals {_deals_in_words(reports[0])}, seed {seeds}, Scorpion {versions}"


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _deals_in_words(report: Report) -> str:
    if report.deal_list is None:
        return f"{report.first_deal}-{report.last_deal}"
    shown = ", ".join(map(str, report._games.deals[:3]))
    return f"{shown} and {report.deals - 3:,} more" if report.deals > 3 else shown
