"""The survey file's format: a CSV row for each deal, in order. Every row repeats the settings."""

import functools
from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from scorpion.engine.cards import KING, SUITS
from scorpion.engine.deals import deal_number
from scorpion.engine.rules import rule_set
from scorpion.errors import ScorpionError, quoted
from scorpion.survey.result import Details, Result
from scorpion.survey.selection import FINGERPRINT, deal_range
from scorpion.survey.settings import PLAYER_NAME, Settings

RESULT_COLUMNS = ("outcome", "cards", "runs", "moves", "reserve_dealt", "opening_moves")
RESULT_CELLS = slice(1, 1 + len(RESULT_COLUMNS))


class Format(NamedTuple):
    number: str
    details: tuple[str, ...]
    settings: tuple[str, ...]

    @property
    def header(self) -> tuple[str, ...]:
        # The format comes last, so that a row which has it is whole.
        return ("deal", *RESULT_COLUMNS, *self.details, *self.settings, "format")

    @property
    def first_setting(self) -> int:
        return RESULT_CELLS.stop + len(self.details)


PLAIN = Format(
    "1", (), ("player", "rules", "first_deal", "last_deal", "seed", "max_nodes", "version")
)
EXTENDED = Format("2", Details._fields, (*PLAIN.settings, "deal_list", "details"))
FORMATS = (PLAIN, EXTENDED)


def format_for(settings: Settings) -> Format:
    """The oldest that can hold the survey, so that earlier releases read what they can."""
    return EXTENDED if settings.deal_list or settings.details else PLAIN


def result_cells(game: Result) -> tuple[str | int, ...]:
    """In the order of `RESULT_COLUMNS`."""
    dealt = int(game.reserve_dealt)
    return game.outcome, game.runs * KING, game.runs, game.moves, dealt, game.opening_moves


def write_rows(
    settings: Settings, deals: Sequence[int], results: Sequence[Result], details: Sequence[Details]
) -> str:
    """Only the reason, which is a sentence, needs quotes."""
    form = format_for(settings)
    values = asdict(settings) | {
        "deal_list": settings.deal_list or "",
        "details": int(settings.details),
    }
    ending = ",".join([*(str(values[name]) for name in form.settings), form.number])
    cells = {game: ",".join(map(str, result_cells(game))) for game in set(results)}
    extras = [f"{nodes},{line},{_in_quotes(reason)}," for nodes, line, reason in details]
    rows = zip(deals, results, extras or ["," * len(form.details)] * len(deals), strict=True)
    return "".join([f"{deal},{cells[game]},{extra}{ending}\n" for deal, game, extra in rows])


def _in_quotes(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


@functools.lru_cache(maxsize=4)
def read_settings(cells: tuple[str, ...], form: Format) -> Settings:
    player, rules, first, last, seed, max_nodes, version, *later, number = cells
    deal_list, details = later or ("", "0")
    if number not in (known := [each.number for each in FORMATS]):
        raise ScorpionError(
            f"it is in format {quoted(number)}, and this Scorpion reads {' and '.join(known)}"
        )
    if number != form.number:
        raise ScorpionError(f"it is in format '{number}', but has format {form.number}'s columns")
    if not PLAYER_NAME.fullmatch(player):
        raise ScorpionError(f"{quoted(player)} is not a player's name")
    if not PLAYER_NAME.fullmatch("v" + version.replace("+", "")):
        raise ScorpionError(f"{quoted(version)} is not a version")
    if deal_list and not FINGERPRINT.fullmatch(deal_list):
        raise ScorpionError(f"{quoted(deal_list)} is not the fingerprint of a list of deals")
    if details not in ("0", "1"):
        raise ScorpionError(f"details is {quoted(details)}, not 0 or 1")
    ends = deal_number(read_count("first_deal", first)), deal_number(read_count("last_deal", last))
    if not deal_list:
        deal_range(*ends)
    numbers = read_count("seed", seed), read_count("max_nodes", max_nodes)
    return Settings(
        player, str(rule_set(rules)), *ends, *numbers, version, deal_list or None, details == "1"
    )


@functools.lru_cache(maxsize=4096)
def read_result(cells: tuple[str, ...], ends: tuple[str, ...]) -> Result:
    outcome = cells[0]
    if outcome not in ends:
        raise ScorpionError(f"the outcome is {quoted(outcome)}, not one of {', '.join(ends)}")
    cards, runs, moves, dealt, opening_moves = map(read_count, RESULT_COLUMNS[1:], cells[1:])
    if runs > len(SUITS) or cards != runs * KING or (outcome == "won") != (runs == len(SUITS)):
        raise ScorpionError(f"no game ends {outcome} with {cards} cards and {runs} runs")
    if dealt > 1:
        raise ScorpionError(f"reserve_dealt is {dealt}, not 0 or 1")
    return Result(outcome, runs, moves, bool(dealt), opening_moves)


def read_count(column: str, cell: str) -> int:
    if not (cell.isascii() and cell.isdigit() and len(cell) <= 20):
        raise ScorpionError(f"{column} is {quoted(cell)}, not a whole number in plain digits")
    return int(cell)
