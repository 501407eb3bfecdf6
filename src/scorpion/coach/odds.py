"""What the player did and what the cards did. docs/coach.md has the method."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

from scorpion.coach.module import ask, request
from scorpion.coach.packing import layout_of, move_in, name_in
from scorpion.engine.cards import UNSEEN
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.engine.reversible import leads_nowhere
from scorpion.kernel.protocol import NO_MOVE
from scorpion.words import Message, message


class Odds(NamedTuple):
    """The fair player's chance before a move, and after it but before any card that it shows.

    `better` is None unless the move was a mistake: worse than that one by more than noise.
    """

    move: Move
    best: float
    played: float
    better: Move | None
    shows: bool

    @property
    def mistake(self) -> bool:
        return self.better is not None

    def as_json(self) -> dict[str, Any]:
        moves = {"move": str(self.move), "better": self.better and str(self.better)}
        return self._asdict() | moves | {"mistake": self.mistake}


class Story(NamedTuple):
    """`swings` has what each move's cards did to the chance. `worst` is a move's number, from 1."""

    skill: float
    luck: float
    swings: list[float]
    worst: int | None
    text: Message


def odds_of(start: Position, before: Position, move: Move, winnable: bool) -> Odds:
    shows = move.card is None or before.after(move).face_down != before.face_down
    return Odds(move, *_weigh(start, before, move, winnable), shows)


def chance_in(start: Position, position: Position, winnable: bool) -> float:
    if leads_nowhere(position):
        return float(position.status == "won")
    return _weigh(start, position, None, winnable)[0]


def story_of(odds: list[Odds], chance: float, finding: str) -> Story:
    """`chance` is that after the last move, and `finding` is the review's."""
    chances = [*(entry.best for entry in odds), chance][1:]
    swings = [
        after - entry.played if entry.shows else 0.0
        for entry, after in zip(odds, chances, strict=True)
    ]
    mistakes = {number: entry for number, entry in enumerate(odds, start=1) if entry.mistake}
    skill = math.prod((entry.played / entry.best for entry in mistakes.values()), start=1.0)
    worst = max(mistakes, key=lambda n: mistakes[n].best - mistakes[n].played, default=None)
    text = message(_SENTENCES.get(finding, "story-so-far"), worst=worst or 0)
    return Story(skill, sum(swings, 0.0), swings, worst, text)


_SENTENCES = {
    "won": "story-won",
    "never winnable": "story-never-winnable",
    "bad luck": "story-bad-luck",
    "mistake": "story-mistake",
}


def _weigh(
    start: Position, position: Position, move: Move | None, winnable: bool
) -> tuple[float, float, Move | None]:
    seen = position.visible()
    body = request(seen, name_in(seen, move) if move else NO_MOVE)
    best, played, better = ask(
        "weigh", [*body, *layout_of(_as_known_in(start, seen))] if winnable else body
    )
    return best, played, None if better == NO_MOVE else move_in(seen, int(better))


def _as_known_in(start: Position, seen: Position) -> Position:
    """The start, with the cards that have been shown since. A face-down card never moves."""
    columns = tuple(
        (UNSEEN,) * down + column[down:]
        for column, down in zip(start.columns, seen.face_down, strict=True)
    )
    return replace(start, columns=columns, reserve=seen.reserve if seen.can_deal else start.reserve)
