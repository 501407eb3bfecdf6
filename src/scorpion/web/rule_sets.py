"""The table of rule sets, as a module of the page."""

import json

from scorpion.rules import RULE_SETS


def rule_sets_module() -> bytes:
    table = {
        name: {
            "title": rules.title,
            "summary": rules.summary,
            "winnablePercent": rules.winnable_percent,
            "hidden": rules.face_down,
            "reserve": rules.reserve,
            "space": rules.space,
        }
        for name, rules in RULE_SETS.items()
    }
    return f"export const RULE_SETS = {json.dumps(table)};\n".encode()
