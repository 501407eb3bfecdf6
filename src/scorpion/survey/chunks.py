"""A worker's unit of work: some deals, played and written up."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from scorpion.coach.advice import fair_move
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.engine.rules import rule_set
from scorpion.errors import IllegalMoveError, NotationError, ScorpionError
from scorpion.survey.players import COMPILED, why_not_applicable
from scorpion.survey.referee import play_game
from scorpion.survey.result import Details, Result
from scorpion.survey.rows import write_rows
from scorpion.survey.settings import Settings, version_for
from scorpion.survey.tally import Batch

PlayerFunction = Callable[[Position, random.Random], Move | str]
Played = tuple[str, Batch]
"""The chunk's rows, and its totals."""

# Up to about a second of work each, so that progress shows and a kill loses little.
_SIZES = {**dict.fromkeys(COMPILED, 5000), "method": 1000, "solver": 5000, "fair": 2}
_SIZE_WITH_DETAILS = 1000
_SIZE_WITH_SEVERAL_TARGETS = 200
_SIZE_FOR_A_FUNCTION = 20


@dataclass(frozen=True)
class Chunk:
    settings: Settings
    deals: Sequence[int]
    function: PlayerFunction | None

    def __str__(self) -> str:
        span = "-" if isinstance(self.deals, range) else " to "
        return f"{self.settings.player}, deals {self.deals[0]}{span}{self.deals[-1]}"


def chunk_size(settings: Settings) -> int:
    if settings.player == "solver" and rule_set(settings.rules).several_targets:
        return _SIZE_WITH_SEVERAL_TARGETS
    size = _SIZES.get(settings.player, _SIZE_FOR_A_FUNCTION)
    return min(size, _SIZE_WITH_DETAILS) if settings.details else size


def chunks_of(
    settings: Settings, deals: Sequence[int], function: PlayerFunction | None
) -> Iterator[Chunk]:
    size = chunk_size(settings)
    for start in range(0, len(deals), size):
        yield Chunk(settings, deals[start : start + size], function)


def play_chunk(chunk: Chunk, announce: Callable[[int], None] = lambda deal: None) -> Played:
    """`announce` is told each deal that a player written in Python is about to play."""
    settings, rules = chunk.settings, rule_set(chunk.settings.rules)
    if settings.version != (version := version_for(settings.player)):
        raise ScorpionError(f"a worker runs Scorpion {version}, not {settings.version}")
    details: Sequence[Details] = ()
    if settings.details and settings.player == "solver":
        solved = [_solve_deal(settings, number) for number in chunk.deals]
        results, details = [result for result, _ in solved], [extra for _, extra in solved]
    elif settings.player in COMPILED:
        from scorpion.survey.batches import lines_of_deals, play_deals  # Imports Numba.

        player = "random" if why_not_applicable(settings.player, rules) else settings.player
        results = play_deals(player, rules, chunk.deals, settings.seed)
        if settings.details:
            details = list(map(_played, lines_of_deals(player, rules, chunk.deals, settings.seed)))
    elif settings.player == "solver":
        from scorpion.survey.batches import solve_deals  # Imports Numba.

        results = solve_deals(rules, chunk.deals, settings.max_nodes)
    else:
        results, lines = [], [list[Move]() for _ in chunk.deals]
        for number, line in zip(chunk.deals, lines, strict=True):
            announce(number)
            results.append(_play_deal(chunk, number, line))
        if settings.details:
            details = list(map(_played, lines))
    return write_rows(settings, chunk.deals, results, details), Batch.of(results, details)


def _solve_deal(settings: Settings, number: int) -> tuple[Result, Details]:
    from scorpion.survey.batches import solved  # Imports Numba.

    result, found = solved(Position.deal(number, settings.rules), settings.max_nodes)
    return result, Details(found.nodes, " ".join(map(str, found.moves)), found.reason.text)


def _played(line: list[Move]) -> Details:
    return Details(0, " ".join(map(str, line)), "")


def _play_deal(chunk: Chunk, number: int, line: list[Move]) -> Result:
    settings, function = chunk.settings, chunk.function
    start = Position.deal(number, settings.rules)
    try:
        if function is not None:
            # Seeded from what is seen, since the deal number would give the hidden cards away.
            chance = random.Random(f"{settings.seed}\n{start.visible()}")
            return play_game(start, lambda seen: function(seen, chance), line)
        from scorpion.coach.native import NativeKernel  # Imports Numba.

        return play_game(start, lambda seen: fair_move(seen, settings.seed, NativeKernel), line)
    except BaseException as error:
        where = f"{settings.player}, deal {number}"
        if type(error) in (ScorpionError, IllegalMoveError, NotationError):
            raise type(error)(f"{where}: {error}") from None
        if _is_seen_as_a_failure(error):
            with suppress(AttributeError):  # A frozen dataclass takes no note.
                error.add_note(f"{settings.player} was playing {settings.rules} deal {number}")
            if hasattr(error, "__notes__"):
                raise
        raise RuntimeError(f"{where}: the player raised {error!r}") from error


def _is_seen_as_a_failure(error: BaseException) -> bool:
    """The others would quietly end the caller's loop, generator or program."""
    ends_a_loop = isinstance(error, StopIteration | StopAsyncIteration)
    return isinstance(error, Exception | KeyboardInterrupt) and not ends_a_loop
