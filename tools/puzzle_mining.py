"""Puzzles from real deals, as they ship with the page. docs/coach.md has the format.

Links name a puzzle by its place in the list, so the list may only ever be added to.
"""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from functools import cache, reduce
from itertools import accumulate
from typing import NamedTuple

from harness.moves import progress_moves
from scorpion.coach.module import Budget
from scorpion.coach.review import explain_loss
from scorpion.coach.solving import solve
from scorpion.coach.vetting import LISTED_GRADES
from scorpion.engine.moves import DEAL, Move
from scorpion.engine.position import Position
from scorpion.errors import ScorpionError

HEADING = "scorpion-puzzles: 2"
FIRST_DEAL = 2_000_001
KINDS = ("target", "space", "reserve")
FEWEST_CHOICES = 3
LONGEST_ENDING = 18
GRADING_GAMES = 1000
# Three standard errors clear of two losses in three.
FEWEST_LOSSES = 710
# The least measure that makes a puzzle medium, and hard.
LEAST_MEASURE = {"lose": (5, 8), "win": (800, 900)}


class Puzzle(NamedTuple):
    """After `moves` of an `open` deal, `trap` loses the win. tools/best_moves.py has another kind.

    In a "lose" puzzle no other move does. Its `measure` is the moves to choose from, times the
    moves of a winning line until the trap is felt. A "win" puzzle is an ending, and its measure
    is how many of `GRADING_GAMES` the random player loses.
    """

    kind: str
    cause: str
    grade: str
    measure: int
    deal: int
    trap: Move
    moves: tuple[Move, ...]

    @property
    def position(self) -> Position:
        return reduce(Position.after, self.moves, _start_of(self.kind, self.deal))


def _start_of(kind: str, deal: int) -> Position:
    return Position.deal(deal, kind.partition(":")[2] or "open")


def as_puzzle(kind: str, deal: int, moves: Iterable[Move]) -> Puzzle | None:
    """The puzzle of this kind that a winnable position makes, if it makes one."""
    moves = tuple(moves)
    position = reduce(Position.after, moves, Position.deal(deal))
    choices = progress_moves(position)
    traps = [move for move in choices if not _is_winnable(position.after(move))]
    if not traps or len(traps) == len(choices):
        return None
    if kind == "lose":
        cards = {move.card for move in choices if move != DEAL}
        # With two spaces a King is two moves, which the reserve may or may not tell apart.
        fits = len(traps) == 1 and len(cards) >= FEWEST_CHOICES and position.columns.count(()) < 2
    else:
        losses = _random_losses(position, GRADING_GAMES)
        fits = losses >= FEWEST_LOSSES
    if not fits or (cause := explain_loss(position, traps[0], Budget())[1]).kind not in KINDS:
        return None
    measure = len(choices) * (cause.foresight + 1) if kind == "lose" else losses
    grade = LISTED_GRADES[bisect(LEAST_MEASURE[kind], measure)]
    return Puzzle(kind, cause.kind, grade, measure, deal, traps[0], moves)


def traps_along_a_win(deal: int, is_suspect: Callable[[Move], bool]) -> Iterator[Puzzle]:
    """The "lose" puzzles on the solver's line whose trap is a suspect, one for each trap."""
    position = Position.deal(deal)
    line, used = solve(position).moves, set()
    for step, played in enumerate(line):
        choices = progress_moves(position)
        for move in filter(is_suspect, choices if len(choices) >= FEWEST_CHOICES else []):
            if move == played or move in used or _is_winnable(position.after(move)):
                continue
            if puzzle := as_puzzle("lose", deal, line[:step]):
                used.add(move)
                yield puzzle
        position = position.after(played)


def hardest_ending(deal: int) -> Puzzle | None:
    """A "win" puzzle, found by putting the deal's hard choices off for as long as can be."""
    position, games, found = Position.deal(deal), 40, []
    moves: list[Move] = []
    while _random_losses(position, games) >= games * 0.6:
        if not position.reserve and len(solve(position).moves) <= LONGEST_ENDING:
            found.append(as_puzzle("win", deal, moves))
        keeping = [move for move in progress_moves(position) if _is_winnable(position.after(move))]
        if not keeping:
            break
        moves.append(max(keeping, key=lambda move: _random_losses(position.after(move), games)))
        position = position.after(moves[-1])
    return max(filter(None, found), key=lambda puzzle: puzzle.measure, default=None)


def _is_winnable(position: Position) -> bool:
    return solve(position).verdict == "winnable"


def _random_losses(position: Position, games: int) -> int:
    from harness.kernel import count_wins  # Imports Numba.

    return games - count_wins("random", position, games)


@cache
def _line_of(puzzle: Puzzle) -> str:
    """A `best` puzzle gives each move's place among the legal ones, which packs far smaller."""
    start, steps = _start_of(puzzle.kind, puzzle.deal), puzzle.moves
    if puzzle.kind in LEAST_MEASURE:
        return " ".join(map(str, [*puzzle[:-1], *steps]))
    positions = accumulate(steps, Position.after, initial=start)
    places = (now.legal_moves().index(move) for now, move in zip(positions, steps, strict=False))
    return " ".join(map(str, [*puzzle[:-1], *places]))


def _puzzle_of(line: str) -> Puzzle:
    kind, cause, grade, measure, deal, trap, *words = line.split()
    position, moves = _start_of(kind, int(deal)), []
    for word in words:
        moves.append(position.legal_moves()[int(word)] if word.isdigit() else Move.parse(word))
        position = position.after(moves[-1])
    return Puzzle(kind, cause, grade, int(measure), int(deal), Move.parse(trap), tuple(moves))


def encode(puzzles: Iterable[Puzzle]) -> str:
    return "\n".join([HEADING, *map(_line_of, puzzles), ""])


def decode(text: str) -> list[Puzzle]:
    heading, *lines = text.splitlines()
    if heading != HEADING:
        raise ScorpionError(f"a list of puzzles begins with {HEADING!r}")
    return list(map(_puzzle_of, lines))
