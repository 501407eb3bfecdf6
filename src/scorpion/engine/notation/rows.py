"""Lines of cards with no column labels: a board from Freecell Solver, or a deck."""

from scorpion.engine.cards import DECK
from scorpion.engine.notation.fields import Field, Word, on_line
from scorpion.engine.notation.forms import OPENERS
from scorpion.engine.notation.sheet import Sheet
from scorpion.engine.notation.widths import COLUMN_LABELS, WIDTHS
from scorpion.engine.rules import OPEN, RULE_SETS, Rules
from scorpion.errors import NotationError

_MOST_FACE_DOWN = max(max(rules.face_down) for rules in RULE_SETS.values())


def columns_of_rows(sheet: Sheet) -> dict[str, Field]:
    rows, rules = sheet.rows, sheet.rules or OPEN
    with on_line(rows[0].line):
        is_a_board = sheet.piles or (sheet.lists_columns and len(rows) in WIDTHS)
        if rows[0].label == "deck" or (not is_a_board and _is_a_wrapped_deck(rows, rules)):
            if sheet.piles:
                raise NotationError(f"a deck holds every card, but line {sheet.piles[0].line} too")
            return _dealt([word for row in rows for word in row.words], rows[0].line, rules)
        if len(rows) not in ([rules.columns] if sheet.rules else WIDTHS):
            raise NotationError(
                f"{len(rows)} lines of cards are not {rules.columns} columns: label each line, "
                "or put 'deck:' before a deck in dealing order"
            )
        if not sheet.lists_columns and _may_be_rows_of_the_table(rows):
            raise NotationError(
                "these lines could be the table's columns or its rows: "
                f"write the columns, labelled '1:' to '{len(rows)}:'"
            )
    return dict(zip(COLUMN_LABELS, rows, strict=False))


def _is_a_wrapped_deck(rows: list[Field], rules: Rules) -> bool:
    """With a line for each column, and perhaps one for the reserve, it may as well be a board."""
    lengths = {len(row.words) for row in rows[:-1]}
    return len(lengths) <= 1 and len(rows) not in (rules.columns, rules.columns + 1)


def _may_be_rows_of_the_table(rows: list[Field]) -> bool:
    """Only the table's first few rows ever have a face-down card."""
    fit = all(len(row.words) <= len(rows) for row in rows)
    later = [word for row in rows[_MOST_FACE_DOWN:] for word in row.words]
    return fit and not any(word.text[0] in OPENERS + "?" for word in later)


def _dealt(deck: list[Word], line: int, rules: Rules) -> dict[str, Field]:
    if len(deck) != len(DECK):
        raise NotationError(
            f"cards with no label are read as a deck, which has {len(DECK)} cards, not {len(deck)}"
        )
    dealt = len(deck) - rules.reserve_size
    fields = {"reserve": Field("reserve", line, "", deck[dealt:])}
    for index, label in enumerate(COLUMN_LABELS[: rules.columns]):
        words = [
            Word(f"<{word.text}>", word.line) if depth < rules.face_down[index] else word
            for depth, word in enumerate(deck[index : dealt : rules.columns])
        ]
        fields[label] = Field(label, line, "", words)
    return fields
