"""Write the page's table of rule sets from rules.py. Run: python tools/rule_sets.py"""

import json

from scorpion.engine.rules import RULE_SETS, Rules
from scorpion.web.site import PAGE

# A module, since Safari 15 cannot import JSON.
TABLE = PAGE / "engine" / "rule-table.js"
HEAD = """\
/** Made from rules.py by tools/rule_sets.py. Do not edit. */

/** @type {Record<string, import("./rule-sets.js").RuleSet>} */
"""


def row(rules: Rules) -> str:
    """Laid out as Biome would, so that formatting leaves the table alone."""
    fields = {
        "faceDown": rules.face_down,
        "reserve": rules.reserve,
        "space": rules.space,
        "suits": rules.suits,
        "winnablePercent": rules.winnable_percent,
        "gradeWins": rules.grade_wins,
    }
    key = rules.name if rules.name.isidentifier() else json.dumps(rules.name)
    lines = "".join(f"    {name}: {json.dumps(value)},\n" for name, value in fields.items())
    return f"  {key}: {{\n{lines}  }},\n"


def table() -> str:
    return f"{HEAD}export const RULE_SETS = {{\n{''.join(map(row, RULE_SETS.values()))}}};\n"


if __name__ == "__main__":
    TABLE.write_text(table(), encoding="utf-8", newline="\n")
