"""A board in the JSON of the solver Solvitaire."""

import json
import re

from scorpion.engine.notation.widths import ANY_WIDTH, WIDTHS, implied_rules
from scorpion.engine.rules import Reserve
from scorpion.errors import NotationError, quoted

MAX_CHARACTERS = 100_000
_START = re.compile(r'\{\s*+"(?=[^{}]*?tableau piles"\s*+:)')
_NUMBERED_RANK = re.compile("^1[123]?(?=[CDHScdhs]$)")
_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K"}
RESERVE_KEYS = {Reserve.DEALT: "stock", Reserve.FACE_UP: "reserve"}

Pile = tuple[str, str, int]
"""A label, its cards as Scorpion writes them, and their line."""


def split_board(text: str) -> tuple[list[Pile], str]:
    """The piles of the board in a text, if it has one, and the text with those lines blank."""
    found = _START.search(text)
    if found is None:
        return [], text
    start = found.start()
    above, board = text[:start], text[start : start + MAX_CHARACTERS]
    first_line = above.count("\n") + 1
    try:
        members, length = json.JSONDecoder(object_pairs_hook=tuple).raw_decode(board)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise NotationError(f"line {line}: the JSON is broken: {error.msg}") from None
    except (ValueError, RecursionError):
        raise NotationError(f"line {first_line}: this JSON is not a board") from None

    piles, cursor, width = [], 0, _width(dict(members), first_line)
    for key, value in members:
        cursor = max(cursor, board.find(f'"{key}"', cursor))
        line = first_line + board.count("\n", 0, cursor)
        for label, cards in _piles(key, value, width, line):
            cursor = max(cursor, board.find("[", cursor) + 1)
            cursor += len(re.split(r'["\]]', board[cursor:], maxsplit=1)[0])
            piles.append((label, cards, first_line + board.count("\n", 0, cursor)))
        if len(piles) > width + 1:
            raise NotationError(f"line {first_line}: the JSON gives a pile twice")
    return piles, above + "\n" * board.count("\n", 0, length) + text[start + length :]


def _width(board: dict[str, object], line: int) -> int:
    columns = board.get("tableau piles")
    if not isinstance(columns, list) or len(columns) not in WIDTHS:
        raise NotationError(f"line {line}: 'tableau piles' must be a list of {ANY_WIDTH} piles")
    return len(columns)


def _piles(key: str, value: object, width: int, line: int) -> list[tuple[str, str]]:
    reserve = implied_rules(width, has_face_down=True).reserve
    if key == RESERVE_KEYS[reserve]:
        return [("reserve", " ".join(in_other_order(_cards(value, line), reserve)))]
    if key == "tableau piles" and isinstance(value, list):
        columns = [_cards(pile, line) for pile in value]
        # A small suit letter is face down, except in a game with every card face up.
        marked = any(card[-1:].isupper() for column in columns for card in column)
        return [
            (str(number), " ".join(f"<{c}>" if marked and c[-1:].islower() else c for c in column))
            for number, column in enumerate(columns, start=1)
        ]
    if key in RESERVE_KEYS.values() and value != []:
        raise NotationError(
            f"line {line}: a board of {width} piles has a '{RESERVE_KEYS[reserve]}', no '{key}'"
        )
    # The foundations hold what the table lacks, and that is checked as in any position.
    if key != "foundations" and value != []:
        raise NotationError(f"line {line}: a Scorpion board has no {quoted(key)}")
    return []


def in_other_order(cards: list[str], reserve: Reserve) -> list[str]:
    """Solvitaire deals its stock from the end."""
    return cards[::-1] if reserve == Reserve.DEALT else cards


def _cards(pile: object, line: int) -> list[str]:
    if not isinstance(pile, list) or not all(isinstance(card, str) for card in pile):
        raise NotationError(f'line {line}: a pile is a list of cards, such as ["4d", "KS"]')
    return [_NUMBERED_RANK.sub(lambda rank: _RANKS[rank[0]], card) for card in pile]
