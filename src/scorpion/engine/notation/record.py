"""A record is a start and its moves."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scorpion.engine.deals import deal_number
from scorpion.engine.moves import Move
from scorpion.engine.notation.fields import VERSION, Field, Word, on_line
from scorpion.engine.notation.forms import MOVE_WORD
from scorpion.engine.notation.layout import read_position
from scorpion.engine.notation.rows import columns_of_rows
from scorpion.engine.notation.sheet import Sheet, read_sheet
from scorpion.engine.notation.titles import check_no_column_is_a_title, check_titles
from scorpion.engine.position import Position
from scorpion.engine.rules import OPEN, Rules, rule_set
from scorpion.errors import NotationError, ScorpionError, quoted

MAX_MOVES = 10_000
MOVES_A_LINE = 20


class Record(NamedTuple):
    """`positions` holds the start and then the position after each move."""

    number: int | None
    positions: list[Position]
    moves: list[Move]
    assumes_rules: bool
    """Whether neither the text nor the caller named a rule set."""


def read_record(source: str | bytes, rules: str | Rules | None = None) -> Record:
    """`rules` is for a record that names no rule set; one that names another is refused."""
    sheet = read_sheet(source, None if rules is None else rule_set(rules))
    fields = sheet.fields
    words = fields["moves"].words if "moves" in fields else []
    if len(words) > MAX_MOVES:
        with on_line(words[MAX_MOVES].line):
            raise NotationError(f"a game has at most {MAX_MOVES:,} moves")
    number, start = _read_start(sheet)
    record = Record(number, [start], [], assumes_rules=sheet.rules is None)
    _play(record, words)
    check_titles(sheet, record.positions, record.moves)
    return record


def write_record(number: int | None, start: Position, moves: Sequence[Move]) -> str:
    opening = str(start) if number is None else f"rules: {start.rules}\ndeal: {number}\n"
    rows = [moves[at : at + MOVES_A_LINE] for at in range(0, len(moves), MOVES_A_LINE)]
    played = "\n       ".join(" ".join(map(str, row)) for row in rows)
    return f"scorpion: {VERSION}\n{opening}moves: {played}".rstrip() + "\n"


def split_moves(line: str) -> list[str]:
    """A line's moves and other words. A number stays on its move, since it may mean a column."""
    return [parts[0] if parts["number"] else _bare(parts) for parts in MOVE_WORD.finditer(line)]


def _bare(parts: re.Match[str]) -> str:
    return "deal" if parts["deal"] else parts["move"] or parts["other"]


def _read_start(sheet: Sheet) -> tuple[int | None, Position]:
    if "deal" in sheet.fields:
        number = _read_deal(sheet.fields["deal"], sheet.piles)
        return number, Position.deal(number, sheet.rules or OPEN)
    if not sheet.piles and not sheet.rows:
        if any(title.text.lower().startswith(("http://", "https://")) for title in sheet.titles):
            raise NotationError("no game found: the link has no ?deal= in it")
        raise NotationError(
            "no game found: write a 'deal:' line, "
            f"or the columns '1:' to '{sheet.column_labels[-1]}:'"
        )
    check_no_column_is_a_title(sheet)
    fields = sheet.fields | (columns_of_rows(sheet) if sheet.rows else {})
    return None, read_position(fields, sheet.rules)


def _read_deal(deal: Field, piles: list[Field]) -> int:
    with on_line(deal.line):
        if piles:
            raise NotationError(
                f"a record starts from a deal or a position (line {piles[0].line}), not both"
            )
        if not deal.value:
            raise NotationError("the deal number is missing")
        return deal_number(deal.value)


def _play(record: Record, words: list[Word]) -> None:
    last_number = 0
    for word in words:
        parts = MOVE_WORD.match(word.text)
        assert parts is not None
        with on_line(word.line):
            if parts["number"]:
                # People number each move, or each line of moves.
                if int(parts["number"]) not in (last_number + 1, len(record.moves) + 1):
                    raise NotationError(
                        f"move {len(record.moves) + 1} is numbered {parts['number']}: "
                        "a move is missing or out of order"
                    )
                last_number = int(parts["number"])
            _extend(record, _bare(parts))


def _extend(record: Record, word: str) -> None:
    try:
        move = record.positions[-1].read_move(word)
        record.positions.append(record.positions[-1].after(move))
    except ScorpionError as error:
        illegal = "" if isinstance(error, NotationError) else f" ({quoted(word)}) is illegal"
        raise type(error)(f"move {len(record.moves) + 1}{illegal}: {error}") from None
    record.moves.append(move)
