"""Lines of cards with no column labels: a board from Freecell Solver, or a deck."""

from scorpion.cards import DECK
from scorpion.errors import NotationError
from scorpion.notation.fields import Field, Word, on_line
from scorpion.notation.forms import COLUMN_LABELS, COLUMNS, OPENERS, RESERVE_SIZE
from scorpion.notation.sheet import Sheet
from scorpion.rules import Rules


def columns_of_rows(sheet: Sheet, rules: Rules) -> dict[str, Field]:
    rows = sheet.rows
    with on_line(rows[0].line):
        if rows[0].label == "deck" or (not sheet.piles and _is_a_wrapped_deck(rows)):
            if sheet.piles:
                raise NotationError(f"a deck holds every card, but line {sheet.piles[0].line} too")
            return _dealt([word for row in rows for word in row.words], rows[0].line, rules)
        if len(rows) != COLUMNS:
            raise NotationError(
                f"{len(rows)} lines of cards are not {COLUMNS} columns: label each line, "
                "or put 'deck:' before a deck in dealing order"
            )
        if not sheet.lists_columns and _may_be_rows_of_the_table(rows):
            raise NotationError(
                "these lines could be the table's columns or its rows: "
                f"write the columns, labelled '1:' to '{COLUMNS}:'"
            )
    return dict(zip(COLUMN_LABELS, rows, strict=True))


def _is_a_wrapped_deck(rows: list[Field]) -> bool:
    """Seven or eight lines may as well be columns, and the reserve."""
    widths = {len(row.words) for row in rows[:-1]}
    return len(widths) <= 1 and len(rows) not in (COLUMNS, COLUMNS + 1)


def _may_be_rows_of_the_table(rows: list[Field]) -> bool:
    """No card of the table's fourth row is ever face down."""
    fit = all(len(row.words) <= COLUMNS for row in rows)
    return fit and not any(word.text[0] in OPENERS + "?" for word in rows[3].words)


def _dealt(deck: list[Word], line: int, rules: Rules) -> dict[str, Field]:
    if len(deck) != len(DECK):
        raise NotationError(
            f"cards with no label are read as a deck, which has {len(DECK)} cards, not {len(deck)}"
        )
    fields = {"reserve": Field("reserve", line, "", deck[-RESERVE_SIZE:])}
    for index, label in enumerate(COLUMN_LABELS):
        words = [
            Word(f"<{word.text}>", word.line) if depth < rules.face_down[index] else word
            for depth, word in enumerate(deck[index:-RESERVE_SIZE:COLUMNS])
        ]
        fields[label] = Field(label, line, "", words)
    return fields
