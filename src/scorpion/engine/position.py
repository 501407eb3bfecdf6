"""A position, and the rules that lead from one to the next."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from scorpion.engine.cards import ACE, DECK, KING, RUNS, SUITS, UNSEEN, Card
from scorpion.engine.deals import deal_number, shuffled
from scorpion.engine.moves import DEAL, Move, without_from
from scorpion.engine.picture import table_svg
from scorpion.engine.rules import Reserve, Rules, rule_set
from scorpion.engine.targets import legal_routes, move_along, route_of, spelled_out
from scorpion.errors import IllegalMoveError, NotationError, ScorpionError

Column = tuple[Card, ...]


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


@dataclass(frozen=True, repr=False)
class Position:
    """The cards on the table. It never changes: `after` gives the next one.

    Each column runs from its deepest card to its exposed one, and `face_down` says how many of
    its deepest cards are face down.
    """

    rules: Rules
    columns: tuple[Column, ...]
    face_down: tuple[int, ...]
    reserve: Column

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
    def can_deal(self) -> bool:
        """Whether a face-down reserve has yet to be dealt."""
        return bool(self.reserve) and self.rules.reserve == Reserve.DEALT

    @property
    def runs(self) -> int:
        """How many runs have been collected."""
        return (len(DECK) - sum(map(len, self.columns)) - len(self.reserve)) // KING

    @property
    def status(self) -> Status:
        if self.runs == len(SUITS):
            return Status.WON
        if all(self.is_shift(move) for move in self.legal_moves()):
            return Status.STUCK
        return Status.PLAYING

    def legal_moves(self) -> list[Move]:
        """Every legal move, in the order of their text."""
        moves = [DEAL] if self.can_deal else []
        if self.rules.several_targets:
            moves += [move_along(self, route) for route in legal_routes(self)]
            return sorted(moves, key=str)
        exposed: dict[Card | None, int] = {
            column[-1]: index for index, column in enumerate(self.columns) if column
        }
        empty = [index for index, column in enumerate(self.columns) if not column]
        piles = [column[down:] for column, down in zip(self.columns, self.face_down, strict=True)]
        for index, pile in enumerate(piles if self.can_deal else [*piles, self.reserve]):
            for card in pile:
                if empty and self.rules.lets_into_space(card):
                    moves += [Move(card, space + 1) for space in empty]
                if exposed.get(card.target, index) != index:
                    moves.append(Move(card))
        return sorted(moves, key=str)

    def is_shift(self, move: Move) -> bool:
        """Whether the move only carries a whole column sideways."""
        if self.rules.several_targets and move.card is not None:
            route = route_of(self, move)
            return route.depth == 0 and not self.columns[route.destination]
        return move.column is not None and any(
            column[:1] == (move.card,) for column in self.columns
        )

    def locate(self, card: Card) -> tuple[int, int] | None:
        """The indexes of the card's column and of the card in it, or None if it is in none."""
        for index, column in enumerate(self.columns):
            if card in column:
                return index, column.index(card)
        return None

    def read_move(self, move: Move | str) -> Move:
        """A move as a record has it. Where a card has several targets, the position may tell."""
        if self.rules.several_targets:
            return spelled_out(self, move)
        read = move if isinstance(move, Move) else Move.parse(str(move))
        if read.source is None:
            return read
        # Unlike the same move in words, 8H2-4 is a sign that the game has other rules.
        if without_from(str(move)) == str(move):
            raise NotationError(
                f"'{read}' is not a move under {self.rules} rules: "
                "only one-suit and two-suits name the column that a card leaves"
            )
        column = spelled_out(self, move).column
        return Move(read.card, None if column and self.columns[column - 1] else column)

    def after(self, move: Move | str) -> Position:
        """The position after a move, with its flips and collected runs."""
        several_targets = self.rules.several_targets
        if not isinstance(move, Move) or (move.source is not None and not several_targets):
            move = self.read_move(move)
        if move.card is None:
            return self._after_dealing()
        if several_targets:
            source, depth, destination = route_of(self, move)
        elif move.card in self.reserve and not self.can_deal:
            return self._after_taking(move.card, move.column)
        else:
            source, depth = self._find_face_up(move.card)
            destination = self._destination(move.card, move.column, source)
        columns = list(self.columns)
        columns[destination] += columns[source][depth:]
        columns[source] = left = columns[source][:depth]
        # Only an exposed Ace can end a run, and most moves turn no card up.
        bared = left and (left[-1].rank == ACE or depth == self.face_down[source])
        if bared or columns[destination][-1].rank == ACE:
            return settled(self.rules, columns, self.face_down, self.reserve, (source, destination))
        return Position(self.rules, tuple(columns), self.face_down, self.reserve)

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

    def _after_taking(self, card: Card, column: int | None) -> Position:
        destination = self._destination(card, column, None)
        columns = list(self.columns)
        columns[destination] += (card,)
        reserve = tuple(other for other in self.reserve if other != card)
        return settled(self.rules, columns, self.face_down, reserve, (destination,))

    def _find_face_up(self, card: Card) -> tuple[int, int]:
        place = self.locate(card)
        if place is None or place[1] < self.face_down[place[0]]:
            # One message for all causes, so that it gives no unseen card away.
            raise IllegalMoveError(f"{card} is not face up on the table")
        return place

    def _destination(self, card: Card, column: int | None, source: int | None) -> int:
        target = card.target
        if target is None or column is not None:
            return self._space_for(card, column)
        for index, cards in enumerate(self.columns):
            if cards and cards[-1] == target and index != source:
                return index
        raise IllegalMoveError(f"{card} needs {target}, which {self._out_of_reach(target, source)}")

    def _space_for(self, card: Card, column: int | None) -> int:
        if not self.rules.lets_into_space(card):
            raise IllegalMoveError(
                f"only a King moves to a numbered column; {card} needs {card.target}"
            )
        if column is None or not 1 <= column <= len(self.columns):
            raise IllegalMoveError(f"{card} needs an empty column from 1 to {len(self.columns)}")
        if self.columns[column - 1]:
            raise IllegalMoveError(f"{card} needs an empty column, and {column} is not empty")
        return column - 1

    def _out_of_reach(self, target: Card, source: int | None) -> str:
        if target in self.reserve and not self.can_deal:
            return "is still in the reserve"
        place = self.locate(target)
        if place is None or place[1] < self.face_down[place[0]]:
            return "is not face up on the table"
        index, depth = place
        if index == source:
            return "is in the same column"
        return f"lies under {self.columns[index][depth + 1]}"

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
        while _ends_in_run(rules, column, face_down[index]):
            column = column[:-KING]
        if column and column[-1] == UNSEEN:
            raise IllegalMoveError(
                f"the ?? in column {index + 1} would turn face up: write the card in its place"
            )
        columns[index] = column
        face_down[index] = min(face_down[index], max(len(column) - 1, 0))
    return Position(rules, tuple(columns), tuple(face_down), reserve)


def require_known(position: Position) -> None:
    """Refuse a position typed with `??`, for work that needs every card."""
    if UNSEEN in position.reserve or any(UNSEEN in column for column in position.columns):
        raise ScorpionError("this position has unseen cards (??), which only advise and play take")


def _ends_in_run(rules: Rules, column: Column, face_down: int) -> bool:
    if len(column) - face_down < KING or column[-1].rank != ACE:
        return False
    if not rules.several_targets:
        return column[-KING:] == RUNS[column[-1].suit]
    return column[-KING].rank == KING and all(
        rules.fits(card, under) for under, card in pairwise(column[-KING:])
    )
