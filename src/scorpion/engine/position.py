"""A position, and the rules that lead from one to the next."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import pairwise

from scorpion.engine.cards import ACE, DECK, KING, SUITS, UNSEEN
from scorpion.engine.deals import deal_number, shuffled
from scorpion.engine.moves import DEAL, Move, read_loosely, without_from
from scorpion.engine.picture import table_svg
from scorpion.engine.routes import (
    Column,
    Piles,
    legal_routes,
    look_up,
    move_along,
    only_shifts,
    route_of,
)
from scorpion.engine.rules import Reserve, Rules, rule_set
from scorpion.errors import IllegalMoveError, NotationError, ScorpionError

_text_of = cache(Move.__str__)  # Spelling moves out is most of the cost of sorting them.


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


@dataclass(frozen=True, repr=False)
class Position(Piles):
    """The cards on the table. It never changes: `after` gives the next one.

    Each column runs from its deepest card to its exposed one, and `face_down` says how many of
    its deepest cards are face down.
    """

    @staticmethod
    def deal(number: int | str, rules: str | Rules = "open") -> Position:
        rules = rule_set(rules)
        cards = tuple(shuffled(deal_number(number)))
        if rules.several_targets:
            cards = tuple(map(rules.face, cards))
        dealt = len(cards) - rules.reserve_size
        columns = tuple(cards[index : dealt : rules.columns] for index in range(rules.columns))
        return Position(rules, columns, rules.face_down, cards[dealt:])

    @property
    def runs(self) -> int:
        """How many runs have been collected."""
        return (len(DECK) - sum(map(len, self.columns)) - len(self.reserve)) // KING

    @property
    def status(self) -> Status:
        if self.runs == len(SUITS):
            return Status.WON
        if self.can_deal or not all(only_shifts(self, route) for route in legal_routes(self)):
            return Status.PLAYING
        return Status.STUCK

    def legal_moves(self) -> list[Move]:
        """Every legal move, in the order of their text."""
        moves = sorted([move_along(self, route) for route in legal_routes(self)], key=_text_of)
        return [*moves, DEAL] if self.can_deal else moves

    def is_shift(self, move: Move) -> bool:
        """Whether the move only carries a whole column sideways."""
        if self.rules.several_targets and move.card is not None:
            return only_shifts(self, route_of(self, move))
        return move.column is not None and any(
            column[:1] == (move.card,) for column in self.columns
        )

    def read_move(self, move: Move | str) -> Move:
        """A move as a record has it. Where a card has several targets, the position may tell."""
        if not self.rules.several_targets:
            read = move if isinstance(move, Move) else Move.parse(str(move))
            if read.source is None:
                return read
            # Unlike the same move in words, 8H2-4 is a sign that the game has other rules.
            if without_from(str(move)) == str(move):
                raise NotationError(
                    f"'{read}' is not a move under {self.rules} rules: "
                    "only one-suit and two-suits name the column that a card leaves"
                )
        onto = None
        if not isinstance(move, Move):
            move, onto = read_loosely(str(move), "8H-3" if self.rules.copies == 1 else "8H2-4")
        return move if move.card is None else move_along(self, route_of(self, move, onto))

    def after(self, move: Move | str) -> Position:
        """The position after a move, with its flips and collected runs."""
        rules, face_down, reserve = self.rules, self.face_down, self.reserve
        if not isinstance(move, Move) or (move.source is not None and not rules.several_targets):
            move = self.read_move(move)
        if move.card is None:
            return self._after_dealing()
        source, depth, destination = (
            route_of(self, move) if rules.several_targets else look_up(self, move.card, move.column)
        )
        columns = list(self.columns)
        if source == len(columns):
            columns[destination] += (move.card,)
            reserve = reserve[:depth] + reserve[depth + 1 :]
            return settled(rules, columns, face_down, reserve, [destination])
        columns[destination] += columns[source][depth:]
        columns[source] = left = columns[source][:depth]
        # Only an exposed Ace can end a run, and most moves turn no card up.
        bared = left and (left[-1].rank == ACE or depth == face_down[source])
        if bared or columns[destination][-1].rank == ACE:
            return settled(rules, columns, face_down, reserve, (source, destination))
        return Position(rules, tuple(columns), face_down, reserve)

    def visible(self) -> Position:
        """What a player sees: every face-down card, in the reserve too, is replaced by `??`."""
        columns = tuple(
            (UNSEEN,) * down + column[down:]
            for column, down in zip(self.columns, self.face_down, strict=True)
        )
        reserve = (UNSEEN,) * len(self.reserve) if self.can_deal else self.reserve
        return Position(self.rules, columns, self.face_down, reserve)

    def _after_dealing(self) -> Position:
        if self.rules.reserve != Reserve.DEALT:
            raise IllegalMoveError(
                f"{self.rules.title} has no deal: each card of its reserve moves by itself"
            )
        if not self.reserve:
            raise IllegalMoveError("the reserve has already been dealt")
        columns = list(self.columns)
        for index, card in enumerate(self.reserve):
            columns[index] += (card,)
        return settled(self.rules, columns, self.face_down, (), range(len(self.reserve)))

    def __str__(self) -> str:
        lines = [f"rules: {self.rules}", " ".join(["reserve:", *map(str, self.reserve)])]
        for index, column in enumerate(self.columns):
            down = self.face_down[index]
            names = [str(card) if card == UNSEEN else f"<{card}>" for card in column[:down]]
            lines.append(" ".join([f"{index + 1}:", *names, *map(str, column[down:])]))
        return "\n".join(lines) + "\n"

    def __repr__(self) -> str:
        return f"Game.parse({str(self)!r}).position"

    def _repr_svg_(self) -> str:
        return table_svg(self.columns, self.face_down, self.visible().reserve, self.runs)


def settled(
    rules: Rules,
    columns: Sequence[Column],
    face_down: Sequence[int],
    reserve: Column,
    changed: Iterable[int],
) -> Position:
    """A position from its parts, once the changed columns have lost their runs and turned up."""
    columns, face_down = list(columns), list(face_down)
    for index in changed:
        column = columns[index]
        while len(column) - face_down[index] >= KING and _is_run(rules, column[-KING:]):
            columns[index] = column = column[:-KING]
        if column and column[-1] == UNSEEN:
            raise IllegalMoveError(
                f"the ?? in column {index + 1} would turn face up: write the card in its place"
            )
        if face_down[index] >= len(column):
            face_down[index] = max(len(column) - 1, 0)
    return Position(rules, tuple(columns), tuple(face_down), reserve)


def require_known(position: Position) -> None:
    """Refuse a position typed with `??`, for work that needs every card."""
    if UNSEEN in position.reserve or any(UNSEEN in column for column in position.columns):
        raise ScorpionError("this position has unseen cards (??), which only advise and play take")


def _is_run(rules: Rules, cards: Column) -> bool:
    return cards[0].rank == KING and all(
        card in rules.followers[under] for under, card in pairwise(cards)
    )
