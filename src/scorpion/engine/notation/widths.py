"""How many columns a text has, and the rule set that this implies if it names none."""

from collections.abc import Iterable

from scorpion.engine.rules import MOST_COLUMNS, RULE_SETS, Rules

WIDTHS = sorted({rules.columns for rules in RULE_SETS.values()})
ANY_WIDTH = " or ".join(map(str, WIDTHS))
COLUMN_LABELS = tuple(str(number) for number in range(1, MOST_COLUMNS + 1))


def width_for(labels: Iterable[str]) -> int:
    """The fewest columns that a rule set with all these labels can have."""
    last = max((int(label) for label in labels if label in COLUMN_LABELS), default=0)
    return next(width for width in WIDTHS if width >= last)


def implied_rules(columns: int, *, has_face_down: bool) -> Rules:
    """The first rule set of that width, and if possible one that hides cards as the text does."""
    fitting = [rules for rules in RULE_SETS.values() if rules.columns == columns]
    return min(fitting, key=lambda rules: any(rules.face_down) != has_face_down)
