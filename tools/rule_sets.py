"""Write the page's table of rule sets from rules.py. Run: python tools/rule_sets.py"""

import json

from scorpion.coach.hints import id_of_habit
from scorpion.coach.method import family_of, habits_of
from scorpion.engine.rules import RULE_SETS, Reserve, Rules
from scorpion.kernel.protocol import Habit
from scorpion.web.site import PAGE

# A module, since Safari 15 cannot import JSON.
TABLE = PAGE / "engine" / "rule-table.js"
HEAD = """\
/** Made from rules.py by tools/rule_sets.py. Do not edit. */

/** @type {Record<string, import("./rule-sets.js").RuleSet>} */
"""


def row(rules: Rules) -> str:
    """Laid out as Biome would, so that formatting leaves the table alone."""
    is_dealt = rules.reserve == Reserve.DEALT
    fields = {
        "faceDown": rules.face_down,
        "reserve": rules.reserve,
        "space": rules.space,
        "suits": rules.suits,
        "winnablePercent": rules.winnable_percent,
        "ladder": rules.ladder_percent,
        "landmarks": rules.landmarks,
        "family": family_of(rules),
        "habits": [each for each in habits_of(rules) if each != "hold-reserve" or is_dealt],
    }
    key = rules.name if rules.name.isidentifier() else json.dumps(rules.name)
    lines = "".join(f"    {name}: {json.dumps(value)},\n" for name, value in fields.items())
    return f"  {key}: {{\n{lines}  }},\n"


def table() -> str:
    rows = "".join(map(row, RULE_SETS.values()))
    habits = "".join(f'  "{id_of_habit(habit)}",\n' for habit in Habit if habit != Habit.NONE)
    return (
        f"{HEAD}export const RULE_SETS = {{\n{rows}}};\n\n"
        f"/** By the kernel's `Habit`. */\nexport const HABITS = [\n{habits}];\n"
    )


if __name__ == "__main__":
    TABLE.write_text(table(), encoding="utf-8", newline="\n")
