"""A game: a start, the moves played, and the moves taken back."""

from __future__ import annotations

from scorpion.deals import deal_number
from scorpion.moves import Move
from scorpion.notation import read_record, write_record
from scorpion.position import Position, Status
from scorpion.rules import Rules


class Game:
    """A game with unlimited undo and redo. `str(game)` is its record."""

    def __init__(self, start: Position) -> None:
        self._number: int | None = None
        self._positions = [start]
        self._moves: list[Move] = []
        self._played = 0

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
        game._number, game._positions, game._moves = record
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

    def play(self, move: Move | str) -> None:
        """Play a move and forget those taken back. A refused move changes nothing."""
        if not isinstance(move, Move):
            move = Move.parse(str(move))
        self._positions[self._played + 1 :] = [self.position.after(move)]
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

    def __str__(self) -> str:
        return write_record(self._number, self._positions[0], self.moves)

    def __repr__(self) -> str:
        return f"Game.parse({str(self)!r})"

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()
