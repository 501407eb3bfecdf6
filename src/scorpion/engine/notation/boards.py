"""A position as other solvers write their boards. `rows` and `solvitaire` read these back."""

import json

from scorpion.engine.cards import RUNS, Card
from scorpion.engine.notation.solvitaire import RESERVE_KEYS, in_other_order
from scorpion.engine.notation.widths import implied_rules
from scorpion.engine.position import Position
from scorpion.engine.unseen import absent_runs


def implies_its_rules(position: Position) -> bool:
    """Whether its cards alone are read under the right rule set."""
    hidden = any(position.face_down)
    return implied_rules(len(position.columns), has_face_down=hidden) == position.rules


def freecell_solver_board(position: Position) -> str:
    collected = absent_runs(position)
    lines = [] if implies_its_rules(position) else [f"Rules: {position.rules}"]
    lines.append(" ".join(["Talon:", *map(str, position.reserve)]))
    # A foundation is one whole suit. Other runs are told by what the table lacks.
    if not position.rules.several_targets:
        foundations = (f"{suit}-{'K' if suit in collected else 0}" for suit in "HCDS")
        lines.append(" ".join(["Foundations:", *foundations]))
    for column, down in zip(position.columns, position.face_down, strict=True):
        names = [*(f"<{card}>" for card in column[:down]), *map(str, column[down:])]
        lines.append(" ".join([":", *names]))
    return "\n".join(lines) + "\n"


def solvitaire_board(position: Position) -> str:
    """It cannot name the rule set, since Solvitaire refuses a key that it does not know."""
    kind = position.rules.reserve
    board: dict[str, object] = {
        "tableau piles": [
            [_name(card, face_down=depth < down) for depth, card in enumerate(column)]
            for column, down in zip(position.columns, position.face_down, strict=True)
        ],
        RESERVE_KEYS[kind]: in_other_order(list(map(_name, position.reserve)), kind),
    }
    if not position.rules.several_targets and (collected := absent_runs(position)):
        board["foundations"] = [_name(card) for suit in collected for card in RUNS[suit][::-1]]
    return json.dumps(board) + "\n"


def _name(card: Card, *, face_down: bool = False) -> str:
    return str(card)[0].replace("T", "10") + (card.suit.lower() if face_down else card.suit)
