"""What the player did and what the cards did. docs/coach.md has the method."""

from itertools import islice
from typing import Any, NamedTuple

from scorpion.coach.hints import id_of, move_arguments, read_habit
from scorpion.coach.packing import Reply, card_in, move_in
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.kernel.board.cards import NOTHING
from scorpion.kernel.protocol import NO_MOVE, Why
from scorpion.words import Message, message


class Odds(NamedTuple):
    """The fair player's chance before a move, and after it but before any card that it shows.

    `better` is None unless the move was a mistake. `habit` is the one that a mistake broke, if any.
    """

    move: Move
    best: float
    played: float
    better: Move | None
    shows: bool
    habit: str | None = None
    reasons: tuple[Message, ...] = ()

    @property
    def mistake(self) -> bool:
        return self.better is not None

    @property
    def why(self) -> list[str]:
        return list(map(str, self.reasons))

    def as_json(self) -> dict[str, Any]:
        moves = {"move": str(self.move), "better": self.better and str(self.better)}
        entry = self._asdict() | moves | {"mistake": self.mistake, "why": self.why}
        del entry["reasons"]
        return entry


class Story(NamedTuple):
    """`swings` has what each move's cards did to the chance.

    `worst` is the number of the costliest mistake, and `focus` that of the costliest before the
    game was lost.
    """

    skill: float
    luck: float
    swings: list[float]
    worst: int | None
    focus: int | None
    text: Message


def story_of(odds: list[Odds], figures: list[Any], finding: str, lost_at: int | None) -> Story:
    last, skill, luck, worst, focus = figures
    chances = [*(entry.best for entry in odds), last][1:]
    swings = [after - entry.played for entry, after in zip(odds, chances, strict=True)]
    same = focus in (0, lost_at if finding == "mistake" else worst)
    moves = {"worst": worst, "focus": focus, "lost": lost_at, "same": int(same)}
    text = message(_SENTENCES.get(finding, "story-so-far"), **moves)
    return Story(float(skill), float(luck), swings, worst or None, focus or None, text)


_SENTENCES = {
    "won": "story-won",
    "never winnable": "story-never-winnable",
    "bad luck": "story-bad-luck",
    "mistake": "story-mistake",
}


def read_odds(before: Position, move: Move, reply: Reply) -> Odds:
    best, played, shows, name = islice(reply, 4)
    odds = Odds(move, float(best), float(played), None, bool(shows))
    if name == NO_MOVE:
        return odds
    better = move_in(before, name)
    habit, reasons = read_reason(before, better, move, reply)
    return odds._replace(better=better, habit=habit, reasons=reasons)


def read_reason(
    before: Position, better: Move, worse: Move, reply: Reply
) -> tuple[str | None, tuple[Message, ...]]:
    """The habit that the worse move broke, if any, and a sentence about each move."""
    habit = read_habit(reply)
    (has_merit, merit), (has_fault, fault) = (_read_why(before, m, reply) for m in (better, worse))
    if not has_merit and not has_fault:
        return habit, (message("why-no-reason"),)
    return habit, (merit, fault) if has_merit else (fault, merit)


def _read_why(before: Position, move: Move, reply: Reply) -> tuple[bool, Message]:
    why, moves, *names = islice(reply, 4)
    cards = [card_in(before, name)[1] for name in names if name != NOTHING]
    named = move_arguments(before, move) | dict(zip(("first", "second"), cards, strict=False))
    return bool(why), message(id_of("why", Why(why)), **named, moves=moves)
