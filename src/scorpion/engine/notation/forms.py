"""The ways in which a line can state a field.

A line may be a megabyte long, so a pattern here never tries a long run of characters twice.
"""

import functools
import re
from enum import Enum, auto

from scorpion.engine.moves import FROM, JOINER
from scorpion.engine.rules import RULE_SETS, shown_names
from scorpion.words import folded

WORD_LABELS = ("scorpion", "rules", "deal", "reserve", "moves")
OPENERS, CLOSERS = "<[({", ">])}"

_FACE = r"(?:10|[2-9ATJQK])[CDHS♣♦♥♠♧♢♡♤❤][\ufe0e\ufe0f]?"
CARD = rf"{_FACE}(?![^\W_])"
PLACED_CARD = rf"{_FACE}\d(?:\.\d)?(?![^\W_])"
# "As", "Ah" and "ad" before a plain word are English.
NAMED_CARD = rf"(?!a[sdh],? (?!{CARD}|(?:deal|on|onto|to|then|and)\b)[a-z]){CARD}"
RULE_NAME = "|".join(name.replace("-", "[ -]") for name in RULE_SETS)
RULES_LABEL = r"(?:game )?(?:rules?|rule[ -]?set|mode|variant|variation)"

_GAP = r'[\s,;"|*]'
_IS = rf"(?:{_GAP}*+[:=]{_GAP}*+|{_GAP}++(?:[-\u2013\u2014] )?)"
_END = r'[\s,;"|*.!)]*+(?:#|$)'
_REST = r"[^#]*+"
_NOTHING = r"[(\[]?(?:none|empty|dealt|spent|[-\u2013\u2014]++)?[)\]]?"
_BRACKETED_CARD = rf"[<\[({{']{{0,3}}(?:{NAMED_CARD}|\?\??|xx\b)[>\])}}']{{0,3}}"
_PILE = rf"(?={_BRACKETED_CARD}|{_NOTHING}{_END}){_REST}"
_ROW = rf"(?={_BRACKETED_CARD}(?:{_GAP}++{_BRACKETED_CARD}|{_END})){_REST}"
_NUMBER = r"(?:#\s?)?(?:ms\s?)?\d++(?:[-,._'\u2010-\u2014\u2019 ]\d++){0,9}L?(?!\w)"
_RULES = rf"(?:scorpion{_IS}?)?\(?(?P<rules>{RULE_NAME})(?: (?:scorpion|solitaire|{RULES_LABEL}))?"
_MOVE_NUMBER = rf"(?:move )?[#(]?(?P<number>\d{{1,5}})(?:[.):]{_GAP}*+|{_GAP}++)(?=[\w?])"
_NUMBER_SIGN = rf"#(?=\d{{1,5}}[.):\s]{{1,3}}(?:{NAMED_CARD}|{PLACED_CARD}|deal{_END}))"
_MOVES = rf"{_REST}(?>(?:{_NUMBER_SIGN}{_REST})*)"
_A_MOVE_FIRST = rf"(?=[\['#(]{{0,2}}(?:\d{{1,5}}\W{{1,3}})?(?:{NAMED_CARD}|{PLACED_CARD}|deal\b))"
_MOVES_LABEL = r"(?:my )?(?:moves?(?: (?:so far|played|made|list))?)"
_COLUMN_WORD = r"(?:column|col\.?|pile|stack|tableau)\s?#?"
# "Scorpion 2" may be Scorpion II as well as deal 2.
_PROGRAM = rf"(?:pysol(?:fc)?{_IS})?(?:scorpion{_IS}(?!2{_END}))?"
_DEAL_LABEL = r"(?:(?:deal|seed)(?: (?:number|no\.?|id))?|game (?:number|no\.?|id))"


class Certainty(Enum):
    LABELLED = auto()
    """As Scorpion writes it. No title may follow."""
    LOOSE = auto()
    HINT = auto()
    """A number that is the deal only if nothing else gives the start."""


def _forms(certainty: Certainty, *patterns: str) -> list[tuple[Certainty, re.Pattern[str]]]:
    bullet = "" if certainty is Certainty.LABELLED else r"(?:[-•>] |[*|]++\s*+)?"
    return [(certainty, re.compile(bullet + pattern, re.IGNORECASE)) for pattern in patterns]


# The first form that matches wins. Each named group is a field; `column` labels its `cards`.
_FORMS = [
    *_forms(
        Certainty.LABELLED,
        rf"moves\s*+:(?P<moves>{_MOVES})",
        rf"(?P<column>\d\d?)\s*+:(?![0-5]\d(?:\s|$))(?P<cards>{_REST})",
        rf"reserve\s*+:(?P<reserve>{_REST})",
        rf"rules\s*+:{_GAP}*+{_RULES}{_END}",
        rf"rules\s*+:(?P<rules>{_REST})",
        rf"deal\s*+:{_GAP}*+(?P<deal>{_NUMBER}){_IS}{_RULES}{_END}",
        rf"deal\s*+:{_GAP}*+(?P<deal>(?:#(?=\s?(?:ms)?\d))?{_REST})",
        rf'scorpion(?:\s*+:{_GAP}*+|"?[,;\t]"?(?=\d\d?{_END}))(?P<scorpion>\d{_REST})',
    ),
    *_forms(
        Certainty.LOOSE,
        rf"(?:{_MOVES_LABEL}|played|history|steps){_IS}{_A_MOVE_FIRST}(?P<moves>{_MOVES})",
        rf"{_MOVES_LABEL}{_IS}?(?P<moves>){_NOTHING}{_END}",
        rf"(?:(?:{RULES_LABEL}|game|type){_IS})?{_RULES}(?! ?#\d){_END}",
        rf"{_PROGRAM}(?:{_RULES}{_IS})?{_DEAL_LABEL}(?:{_IS}|(?=#))(?P<deal>{_NUMBER}){_END}",
        rf"{_PROGRAM}{_DEAL_LABEL}(?:{_IS}|(?=#))(?P<deal>{_NUMBER}){_IS}{_RULES}{_END}",
        rf"(?:reserve|stock|talon)(?:{_IS}|$)(?P<reserve>{_PILE})",
        rf"{_COLUMN_WORD}(?P<column>\d\d?)\s*+:(?P<cards>{_REST})",
        rf"(?:{_COLUMN_WORD}|[ct])(?P<column>\d\d?)(?:[.)]\s*+|{_IS}|$)(?P<cards>{_PILE})",
        rf"(?P<column>\d\d?)(?:[.)]\s*+|{_IS})(?!#)(?P<cards>{_PILE})",
        rf"foundations?{_IS}(?P<foundations>(?=[CDHS]-|$){_REST})",
        rf"freecells\s*+:(?P<freecells>{_REST})",
        rf"deck{_IS}(?P<deck>{_ROW}|$)",
        rf":\s*+(?P<row>{_PILE})",
        rf"(?P<row>{_ROW})",
    ),
    *_forms(
        Certainty.HINT,
        rf"{_PROGRAM}(?:{_RULES}{_IS})?(?:game(?:{_IS}|(?=#)))?(?P<deal>{_NUMBER}){_END}",
        rf"{_PROGRAM}(?:game(?:{_IS}|(?=#)))?(?P<deal>{_NUMBER}){_IS}{_RULES}{_END}",
    ),
]

NOTHING = re.compile(_NOTHING, re.IGNORECASE)
MOVES = re.compile(_MOVES, re.IGNORECASE)
WORD = re.compile(r'[^\s,;"|]+')
MOVE_WORD = re.compile(
    rf"(?:(?:[-*•]|and then|then|and)\s++)?(?:{_MOVE_NUMBER})?"
    r"(?:'?(?:(?P<deal>deal(?: (?:the )?(?:reserve|stock))?)"
    rf"|(?P<move>(?:{CARD}(?:{FROM}\d++)?|{PLACED_CARD})(?:{JOINER}(?:{CARD}|\d++))?))"
    r"'?[.!]?(?![^\s,;\"|])"
    r'|(?P<other>[^\s,;"|]++))',
    re.IGNORECASE,
)


def stated_by(line: str) -> tuple[Certainty, dict[str, str]] | None:
    """The labels and values of the fields that a line states, or None if it states none."""
    renamed, count = _shown_name().subn(_name_of_shown, folded(line))
    if count and (stated := _first_form(renamed)) and stated[1].get("rules") in RULE_SETS:
        return stated
    return _first_form(line)


@functools.cache
def _shown_name() -> re.Pattern[str]:
    names = sorted(shown_names().keys() - RULE_SETS.keys(), key=len, reverse=True)
    patterns = ("[ -]".join(map(re.escape, name.split("-"))) for name in names)
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


def _name_of_shown(shown: re.Match[str]) -> str:
    return shown_names()[shown[0].replace(" ", "-")].name


def _first_form(line: str) -> tuple[Certainty, dict[str, str]] | None:
    for certainty, pattern in _FORMS:
        if match := pattern.match(line):
            values = {label: text for label, text in match.groupdict().items() if text is not None}
            if "column" in values:
                values = {values["column"]: values["cards"]}
            return certainty, {label: text.strip(' \t,;"|\x1a') for label, text in values.items()}
    return None
