"""A line that states no field is skipped only if it could not change the game that was read."""

import difflib
import re

from scorpion.engine.cards import UNSEEN, Card
from scorpion.engine.moves import DEAL, JOINER, Move, read_move
from scorpion.engine.notation.fields import MAX_TITLE_CHARACTERS, on_line
from scorpion.engine.notation.forms import (
    NAMED_CARD,
    PLACED_CARD,
    RULE_NAME,
    RULES_LABEL,
    WORD_LABELS,
)
from scorpion.engine.notation.mentions import rules_mentioned
from scorpion.engine.notation.sheet import Sheet
from scorpion.engine.position import Position
from scorpion.engine.rules import RULE_SETS, Rules
from scorpion.errors import NotationError, quoted

_CARD = re.compile(rf"(?<![^\W_])(?:{NAMED_CARD}|{PLACED_CARD}(?=-\d))", re.IGNORECASE)
_LIST_OF_CARDS = re.compile(
    rf"{_CARD.pattern}(?:-\d|\W{{1,5}}(?:\d{{1,5}}\W{{1,3}})?{NAMED_CARD})", re.IGNORECASE
)
_RESERVE_DEALT = re.compile(
    r"\b(?:reserve|stock|talon)\b.{0,20}\b(?:dealt|spent|used|gone)\b"
    r"|\b(?:deal|dealt|dealing)\W(?:the )?(?:reserve|stock|talon)\b"
    r"|(?:^|[:=,]|\b(?:then|played))\W{0,5}deal[^\w:]{0,5}$",
    re.IGNORECASE,
)
_COLUMN_TO_COLUMN = rf"(?:10|[1-9]){JOINER}(?:10|[1-9])"
_MOVES_BY_COLUMN = re.compile(
    rf"(?<![\w-]){_COLUMN_TO_COLUMN}[\s,;]++{_COLUMN_TO_COLUMN}(?![\w-])", re.IGNORECASE
)
# English has more ways to speak of a game than the names of the rule sets.
_OTHER_GAMES = re.compile(
    r"\b(?:spider|yukon|scorpion\W?iii|alternating|colou?rs?|(?<!of )spades)\b",
    re.IGNORECASE,
)
_UNNAMED_RULES = re.compile(
    r"\b(?:face.down|hidden cards)\b"
    rf"|^(?!scorpion|{RULE_NAME})\w++ rules\W*+$|^{RULES_LABEL}\W++\w++\W*+$",
    re.IGNORECASE,
)
# An old code page leaves one for an accented vowel, and a run for a word in another script.
_UNDECODED = "\N{REPLACEMENT CHARACTER}"
# What `solve` prints above its line of moves.
_VERDICT = re.compile(r"(?:winnable|unwinnable|undecided):")


def check_titles(sheet: Sheet, positions: list[Position], moves: list[Move]) -> None:
    start, end = positions[0], positions[-1]
    rivals = _rivals(sheet, start)
    if rivals and sum(len(title.text) for title in sheet.titles) > MAX_TITLE_CHARACTERS:
        raise NotationError(
            f"the titles have over {MAX_TITLE_CHARACTERS:,} characters, "
            "which is too many to check for the rules: add a 'rules:' line"
        )
    played = {move.card for move in moves}
    playable = {move.card for move in start.legal_moves() + end.legal_moves()}
    for text, line in sheet.titles:
        if _VERDICT.match(text):
            continue
        with on_line(line):
            if _has_a_misspelt_label(text):
                raise _doubt(text, "may be a misspelt field", "correct its label")
            if rivals and _may_name_rules(text, start, rivals):
                raise _doubt(text, "may name the rules", "add a 'rules:' line")
            unplayed = _moves_named(text) - played
            is_a_list = (unplayed and _LIST_OF_CARDS.search(text)) or _MOVES_BY_COLUMN.search(text)
            if unplayed & playable or is_a_list:
                raise _doubt(text, "may hold moves", "list them after 'moves:'")


def check_no_column_is_a_title(sheet: Sheet) -> None:
    """Otherwise the column would be reported as missing, though it is there to see."""
    if sheet.rows or sheet.fields.keys() >= set(sheet.column_labels):
        return
    for text, line in sheet.titles:
        if _LIST_OF_CARDS.search(text):
            raise NotationError(
                f"line {line}: {quoted(text)} is not a column: start with its number and a card"
            )


def _has_a_misspelt_label(text: str) -> bool:
    label, colon, value = text.partition(":")
    if not colon or not value.strip():
        return False
    return bool(difflib.get_close_matches(label[:20].lower(), WORD_LABELS[1:], cutoff=0.75))


def _rivals(sheet: Sheet, start: Position) -> set[Rules]:
    """The other rule sets that the text does not rule out."""
    if sheet.labels_rules:
        return set()
    cards = set().union(*start.columns) - {UNSEEN}
    return {
        rules
        for rules in RULE_SETS.values()
        if rules != start.rules
        and (any(rules.face_down) or not any(start.face_down))
        and (not sheet.piles or (rules.columns == len(start.columns) and cards <= set(rules.deck)))
    }


def _may_name_rules(text: str, start: Position, rivals: set[Rules]) -> bool:
    return bool(
        _OTHER_GAMES.search(text)
        or _UNDECODED * 2 in text
        or (not any(start.face_down) and _UNNAMED_RULES.search(text))
        or rivals & rules_mentioned(text.replace(_UNDECODED, "e"), start.rules)
    )


def _moves_named(text: str) -> set[Card | None]:
    cards: set[Card | None] = {read_move(name)[0].card for name in set(_CARD.findall(text))}
    return cards | {DEAL.card} if _RESERVE_DEALT.search(text) else cards


def _doubt(text: str, doubt: str, remedy: str) -> NotationError:
    return NotationError(f"{quoted(text)} {doubt}: {remedy}, or put # before a mere remark")
