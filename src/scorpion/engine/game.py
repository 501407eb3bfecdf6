"""A game: a start, the moves played, and the moves taken back."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy

from scorpion.engine.cards import Card
from scorpion.engine.deals import deal_number
from scorpion.engine.moves import Move
from scorpion.engine.notation import read_record, write_record
from scorpion.engine.position import Position, Status
from scorpion.engine.rules import Rules
from scorpion.engine.unseen import Place, next_to_turn_up, require_unseen, unseen_places, with_cards
from scorpion.errors import IllegalMoveError, UnseenCardError


class Game:
    """A game with unlimited undo and redo. `str(game)` is its record."""

    def __init__(self, start: Position) -> None:
        self.assumes_rules = False
        """Whether it was read from a text, and nothing named its rule set."""
        self._number: int | None = None
        self._positions = [start]
        self._moves: list[Move] = []
        self._played = 0
        self._has_unseen = bool(unseen_places(start))
        self._turned_up: dict[int, dict[Place, Card]] = {}
        """By a move's index, what the `??` that it showed were."""

    @classmethod
    def deal(cls, number: int | str, rules: str | Rules = "open") -> Game:
        game = cls(Position.deal(number, rules))
        game._number = deal_number(number)
        return game

    @classmethod
    def parse(cls, text: str | bytes, rules: str | Rules | None = None) -> Game:
        """Read a record, a position or a link. `rules` is for one that names no rule set."""
        record = read_record(text, rules)
        game = cls(record.positions[0])
        game._number, game._positions, game._moves, game.assumes_rules = record
        game._played = len(record.moves)
        return game

    @property
    def number(self) -> int | None:
        """The deal number, or None for a game that started from a typed position."""
        return self._number

    @property
    def position(self) -> Position:
        return self._positions[self._played]

    @property
    def positions(self) -> list[Position]:
        """The start, and then the position after each move played."""
        return self._positions[: self._played + 1]

    @property
    def moves(self) -> list[Move]:
        """The moves played, without those taken back."""
        return self._moves[: self._played]

    @property
    def status(self) -> Status:
        return self.position.status

    def legal_moves(self) -> list[Move]:
        return self.position.legal_moves()

    def play(self, move: Move | str, turned_up: Iterable[Card | str] | str = ()) -> None:
        """Play a move and forget those taken back. A refused move changes nothing.

        `turned_up` names each `??` that the move shows: the reserve's, then from left to right.
        """
        move = self.position.read_move(move)
        cards = _cards(turned_up)
        shown = self._place(cards, move) if cards or self._has_unseen else {}
        position = with_cards(self.position, shown) if shown else self.position
        self._positions[self._played + 1 :] = [position.after(move)]
        self._turned_up[self._played] = shown
        self._moves[self._played :] = [move]
        self._played += 1

    def undo(self) -> Move | None:
        """Take back the last move and return it, or None at the start."""
        if self._played == 0:
            return None
        self._played -= 1
        return self._moves[self._played]

    def redo(self) -> Move | None:
        """Play the move last taken back and return it, or None if there is none."""
        if self._played == len(self._moves):
            return None
        self._played += 1
        return self._moves[self._played - 1]

    def _place(self, cards: list[Card], move: Move) -> dict[Place, Card]:
        shown: dict[Place, Card] = {}
        while place := next_to_turn_up(with_cards(self.position, shown), move):
            if len(shown) == len(cards):
                error = UnseenCardError(
                    f"a ?? would turn face up in column {place.column + 1}: name it in turned_up"
                )
                error.column = place.column + 1
                raise error
            card = cards[len(shown)]
            require_unseen(with_cards(self._known_start(), shown), card)
            shown[place] = card
        if len(cards) > len(shown):
            raise IllegalMoveError(f"{cards[len(shown)]} is one card more than {move} turns up")
        return shown

    def _known_start(self) -> Position:
        """The start, with the cards that the moves played have turned up."""
        known: dict[Place, Card] = {}
        for index in range(self._played):
            known |= self._turned_up.get(index, {})
        return with_cards(self._positions[0], known)

    def __copy__(self) -> Game:
        other = Game(self._positions[0])
        vars(other).update({name: copy(value) for name, value in vars(self).items()})
        return other

    def __str__(self) -> str:
        return write_record(self._number, self._known_start(), self.moves)

    def __repr__(self) -> str:
        return f"Game.parse({str(self)!r})"

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()


def _cards(names: Iterable[Card | str] | str) -> list[Card]:
    if isinstance(names, Card | str):
        names = str(names).replace(",", " ").split()
    return [Card.parse(str(name)) for name in names]
