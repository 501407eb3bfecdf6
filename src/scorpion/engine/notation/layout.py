"""A position from its column and reserve fields, checked card by card."""

from collections.abc import Iterator

from scorpion.engine.cards import DECK, KING, SUIT_NAMES, UNSEEN, Card
from scorpion.engine.notation.fields import Field, on_line
from scorpion.engine.notation.forms import CLOSERS, OPENERS
from scorpion.engine.notation.widths import ANY_WIDTH, COLUMN_LABELS, implied_rules, width_for
from scorpion.engine.position import Position, settled
from scorpion.engine.routes import Column
from scorpion.engine.rules import Reserve, Rules
from scorpion.engine.unseen import lacking, whole_runs, without_runs
from scorpion.errors import NotationError, quoted

_UNSEEN_NAMES = ("??", "?", "XX")
_IN_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def read_position(fields: dict[str, Field], named: Rules | None) -> Position:
    """With no rule set named, the number of columns and the face-down cards imply one."""
    last_line = max(field.line for field in fields.values())
    labels = _column_labels(fields, named, last_line)
    seen: dict[Card, list[int]] = {}
    piles = {
        label: _read_pile(field, seen, named)
        for label, field in fields.items()
        if label in labels or label == "reserve"
    }
    reserve, reserve_face_down = piles.get("reserve", ((), 0))
    columns = [piles[label][0] for label in labels]
    face_down = [piles[label][1] for label in labels]
    rules = named or implied_rules(len(labels), has_face_down=any(face_down))
    if reserve:
        with on_line(fields["reserve"].line):
            _check_reserve(len(reserve), reserve_face_down, rules)
    _check_piles_that_scorpion_lacks(fields, {card.suit for card in seen})
    _check_brackets_mean_face_down([fields[label] for label in labels])
    with on_line(_suspect_line(fields, columns, reserve) or last_line):
        _check_complete(rules, [card for pile in (*columns, reserve) for card in pile])

    position = Position(rules, tuple(columns), tuple(face_down), reserve)
    for index, label in enumerate(labels):
        line = fields[label].line
        if face_down[index] and not any(rules.face_down):
            fitting = implied_rules(len(labels), has_face_down=True)
            raise NotationError(
                f"line {line}: {rules} rules have no face-down cards; use {fitting}"
            )
        try:
            position = settled(rules, position.columns, position.face_down, reserve, [index])
        except ValueError as error:
            raise NotationError(f"line {line}: {error}") from None
    return position


def _column_labels(
    fields: dict[str, Field], rules: Rules | None, last_line: int
) -> tuple[str, ...]:
    width = rules.columns if rules else width_for(fields)
    for label in COLUMN_LABELS[width:]:
        if label in fields:
            raise NotationError(
                f"line {fields[label].line}: there is no column {label}: "
                f"{rules} rules have {width} columns"
            )
    for label in COLUMN_LABELS[:width]:
        if label not in fields:
            known = f"{rules} rules have {width}" if rules else f"a position has {ANY_WIDTH}"
            raise NotationError(
                f"line {last_line}: column {label} is missing; "
                f"write '{label}:' for an empty one ({known} columns)"
            )
    return COLUMN_LABELS[:width]


def card_names(field: Field) -> Iterator[tuple[str, bool]]:
    """Each card's name, and whether it is in brackets, alone or in a group."""
    inside = False
    for text, _ in field.words:
        bracketed = inside or text[0] in OPENERS
        inside = bracketed and text[-1] not in CLOSERS
        name = text.lstrip(OPENERS).rstrip(CLOSERS) if bracketed else text
        if name:
            yield name.strip("'"), bracketed
    if inside:
        raise NotationError("a bracket is not closed")


def _read_pile(
    field: Field, seen: dict[Card, list[int]], rules: Rules | None
) -> tuple[Column, int]:
    """`seen` gathers the lines on which each card stands."""
    cards: list[Card] = []
    face_down = 0
    with on_line(field.line):
        for name, bracketed in card_names(field):
            card = UNSEEN if name.upper() in _UNSEEN_NAMES else Card.parse(name)
            if card != UNSEEN:
                _check_one_is_left(card, seen, rules)
                seen.setdefault(card, []).append(field.line)
            if bracketed or card == UNSEEN:
                if face_down < len(cards) and field.label != "reserve":
                    raise NotationError(f"face-down {card} lies on face-up {cards[-1]}")
                face_down += 1
            cards.append(card)
    return tuple(cards), face_down


def _check_one_is_left(card: Card, seen: dict[Card, list[int]], rules: Rules | None) -> None:
    lines = seen.get(card, [])
    if rules and card not in rules.deck:
        raise NotationError(f"{card} is not in the deck: {rules} has no {SUIT_NAMES[card.suit]}")
    if len(lines) < (rules.copies if rules else 1):
        return
    if len(lines) > 1:
        raise NotationError(
            f"{card} appears {_IN_WORDS[len(lines) + 1]} times, and the deck has "
            f"{_IN_WORDS[len(lines)]}; it is also on lines {', '.join(map(str, lines))}"
        )
    may_have_fewer_suits = rules is None and all(other.suit in "HS" for other in seen)
    remedy = "; one-suit and two-suits need a 'rules:' line" if may_have_fewer_suits else ""
    raise NotationError(f"{card} appears twice; it is also on line {lines[0]}{remedy}")


def _check_reserve(cards: int, face_down: int, rules: Rules) -> None:
    full = _IN_WORDS[rules.reserve_size]
    if rules.reserve == Reserve.DEALT:
        if cards != rules.reserve_size:
            raise NotationError(f"the reserve holds {full} cards or none, not {cards}")
    elif cards > rules.reserve_size:
        raise NotationError(f"the reserve holds at most {full} cards, not {cards}")
    elif face_down:
        raise NotationError(
            f"the reserve of {rules.title} is face up: write its cards, with no ?? or brackets"
        )


def _check_piles_that_scorpion_lacks(fields: dict[str, Field], suits: set[str]) -> None:
    """Other solvers list foundations, as in `H-K C-0`, and free cells."""
    for text, line in fields["foundations"].words if "foundations" in fields else []:
        suit, _, rank = text.upper().partition("-")
        if rank != ("0" if suit in suits else "K"):
            raise NotationError(
                f"line {line}: the foundation {quoted(text)} does not fit the table: "
                "a suit is either all in play (0) or all collected (K)"
            )
    for text, line in fields["freecells"].words if "freecells" in fields else []:
        if text != "-":
            raise NotationError(f"line {line}: Scorpion has no free cell to hold {quoted(text)}")


def _check_brackets_mean_face_down(columns: list[Field]) -> None:
    """Some people draw every card in brackets. Only angle brackets are sure to mean face down."""
    words = [word for column in columns for word in column.words]
    if words and all(word.text[0] in "[({" for word in words):
        raise NotationError(
            f"line {words[0].line}: every card is in brackets, which mark the face-down ones"
        )


def _suspect_line(fields: dict[str, Field], columns: list[Column], reserve: Column) -> int | None:
    """In what looks like a fresh deal, the line of the one column of another length."""
    rows = len(DECK) // len(columns)
    odd = [index for index, column in enumerate(columns) if len(column) != rows]
    return fields[COLUMN_LABELS[odd[0]]].line if reserve and len(odd) == 1 else None


def _check_complete(rules: Rules, cards: list[Card]) -> None:
    absent = lacking(rules, cards)
    missing = without_runs(rules, absent, whole_runs(rules, absent))
    unseen = cards.count(UNSEEN)
    if unseen >= len(missing) and len(cards) % KING == 0 and len(cards) <= len(DECK):
        return
    names = " ".join(map(str, missing)) or "none"
    if unseen:
        raise NotationError(f"{unseen} cards are ??, but {len(missing)} are missing: {names}")
    raise NotationError(f"{names} {'is' if len(missing) == 1 else 'are'} missing")
