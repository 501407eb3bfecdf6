"""Running a survey."""

import inspect
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from math import ceil

from scorpion.coach.module import DEFAULT_MAX_NODES
from scorpion.engine.rules import Rules, rule_set
from scorpion.errors import ScorpionError, quoted
from scorpion.limits import local_cores, whole_number
from scorpion.survey.chunks import PlayerFunction, chunk_size, chunks_of
from scorpion.survey.files import FilePath, resumed
from scorpion.survey.players import PLAYERS
from scorpion.survey.report import Report, report_of
from scorpion.survey.selection import fingerprint, select_deals
from scorpion.survey.settings import PLAYER_NAME, Settings, version_for
from scorpion.survey.tally import Tally
from scorpion.survey.workers import playing

MOST_WORKERS = 512


def run(
    player: str | PlayerFunction,
    deals: Iterable[int | str] | str,
    rules: str | Rules = "open",
    *,
    seed: int = 0,
    max_nodes: int = DEFAULT_MAX_NODES,
    details: bool = False,
    name: str | None = None,
    out: FilePath | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Report:
    """Play every deal of a range or a list, and report on the games.

    `player` is a built-in player's name, or a function from the visible position and a seeded
    `random.Random` to a move; `name` is what results call that function. `out` gets a CSV row for
    each deal, and a survey that was stopped goes on from it. `progress` is called with the deals
    done and the deals in all. `details` adds each game's moves, and the solver's nodes and reason.
    """
    numbers = select_deals(deals)
    settings = Settings(
        player=_name_of(player, name) if callable(player) else built_in(player),
        rules=_text_of(rule_set(rules)),
        first_deal=numbers[0],
        last_deal=numbers[-1],
        seed=whole_number("the seed", seed, 0),
        max_nodes=whole_number("the node budget", max_nodes) if player == "solver" else 0,
        version=version_for(str(player)),
        deal_list=fingerprint(numbers),
        details=bool(details),
    )
    if name is not None and not callable(player):
        raise ScorpionError("only a function takes a name; a built-in player has its own")
    if workers is not None and scheduler is not None:
        raise ScorpionError("give a number of workers or a scheduler, not both")
    if workers is None:
        workers = min(local_cores(), MOST_WORKERS)
    whole_number("the number of workers", workers, 1, MOST_WORKERS)
    progress = progress or (lambda done, total: None)

    file = nullcontext((Tally(), None)) if out is None else resumed(out, settings, numbers)
    with file as (tally, append):
        progress(tally.deals, len(numbers))
        left = numbers[tally.deals :]
        chunks = chunks_of(settings, left, player if callable(player) else None)
        workers = min(workers, ceil(len(left) / chunk_size(settings)))
        with playing(chunks, workers, scheduler) as played:
            for rows, batch in played:
                if append:
                    append(rows)
                tally.add(batch)
                progress(tally.deals, len(numbers))
    return report_of(settings, numbers, tally)


def built_in(player: str) -> str:
    if player not in PLAYERS:
        raise ScorpionError(f"{quoted(str(player))} is not a player: use {', '.join(PLAYERS)}")
    return player


def _text_of(rules: Rules) -> str:
    """Workers and files know the rules only by this text, so it must hold all of them."""
    if rule_set(str(rules)) != rules:
        raise ScorpionError(f"a survey cannot keep the rules of a {type(rules).__name__}")
    return str(rules)


def _name_of(function: PlayerFunction, name: str | None) -> str:
    try:
        inspect.signature(function).bind(None, None)
    except (TypeError, ValueError):
        raise ScorpionError(
            "a player function takes two arguments: the visible position and a random.Random"
        ) from None
    if name is None:
        name = getattr(function, "__name__", type(function).__name__).strip("<>")
    if name in PLAYERS or not PLAYER_NAME.fullmatch(name):
        raise ScorpionError(
            f"{quoted(name)} cannot name a player: pass a name that starts with a letter, has only "
            "letters, digits, '_', '.' and '-', and is not a built-in player's"
        )
    return name
