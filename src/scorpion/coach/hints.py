"""The move to mark, and what it does."""

from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from scorpion.coach.module import Budget, ask_coach, request
from scorpion.coach.packing import Reply, move_in, read_list, replayed
from scorpion.coach.solving import position_of
from scorpion.engine.cards import DECK, SUITS, Card
from scorpion.engine.game import Game
from scorpion.engine.moves import Move
from scorpion.engine.position import Position, require_known
from scorpion.engine.reversible import leads_nowhere
from scorpion.engine.routes import card_argument, route_of
from scorpion.engine.unseen import fill_unseen
from scorpion.kernel.board.cards import NOTHING
from scorpion.kernel.protocol import Effect, Habit
from scorpion.words import Message, message, series


class Hint(NamedTuple):
    """`move` is None if no move leads anywhere."""

    move: Move | None
    text: str


def hint(game: Game | Position, *, peek: bool = True) -> Hint:
    """A move that keeps the win if there is one or, without `peek`, the fair player's move."""
    position = position_of(game)
    if peek:
        require_known(position)
    return hint_for(position if peek else fill_unseen(position, 0), Budget(), peek)


def hint_for(position: Position, budget: Budget, peek: bool) -> Hint:
    if leads_nowhere(position):
        return Hint(None, "")
    reply = ask_coach("hint", request(position, peek), budget)
    move = move_in(position, next(reply))
    text = described(position, move, reply)
    if next(reply):
        text = message("hint-peeked", hint=text)
    if line := read_list(reply):
        replayed(position, line)
    return Hint(move, str(text))


def described(position: Position, move: Move, reply: Reply) -> Message:
    effect, habit = Effect(next(reply)), read_habit(reply)
    column, *faces, finished = islice(reply, 4)
    said = move_arguments(position, move) | {"source": column + 1}
    cards = (DECK[face] for face in faces if face != NOTHING)
    said |= dict(zip(("first", "second"), cards, strict=False))
    names = [message("suit-name", suit=suit) for n, suit in enumerate(SUITS) if finished >> n & 1]
    text = message(id_of("hint", effect), **said, suits=series("both", names) if names else None)
    return message("hint-habit", hint=text, habit=message(f"habit-{habit}")) if habit else text


def read_habit(reply: Reply) -> str | None:
    habit = Habit(next(reply))
    return None if habit == Habit.NONE else id_of_habit(habit)


def id_of_habit(habit: Habit) -> str:
    return id_of("", habit)[1:]


def id_of(group: str, code: IntEnum) -> str:
    return f"{group}-{code.name.lower().replace('_', '-')}"


def move_arguments(position: Position, move: Move) -> dict[str, str | int | Card | None]:
    """The arguments by which any message names a move."""
    if move.card is None:
        return {"way": "reserve"}
    if move.source:
        card = card_argument(position, *route_of(position, move)[:2])
        return {"way": "column", "card": card, "column": move.column}
    if move.column:
        return {"way": "column", "card": move.card, "column": move.column}
    return {"way": "card", "card": move.card, "target": move.card.target}
