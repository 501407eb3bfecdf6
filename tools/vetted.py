"""Write the page's list of vetted deals. Run: python -m tools.vetted [SIZE]

Run it again after any change to the fair player.
"""

import sys
from itertools import islice

from harness.kernel import count_wins, fair_wins
from scorpion.coach import vetting
from scorpion.engine.position import Position
from scorpion.engine.rules import RULE_SETS, Rules
from scorpion.kernel.coach.vetting import GRADING_GAMES
from tools.catalogue import Entry, decode

FIRST, FIRST_SIZE = "first", 4
# A newcomer's game is among the most forgiving of this many deals.
FIRST_AMONG = 300


def catalogue_of(rules: Rules) -> list[Entry]:
    return decode(vetting.VETTED.with_name(f"{rules}.bin").read_bytes())


def first_games(rules: Rules) -> list[int]:
    starts = {n: Position.deal(n, rules) for n, _ in catalogue_of(rules)[:FIRST_AMONG]}
    kindest = sorted(
        starts, key=lambda number: -count_wins("random", starts[number], GRADING_GAMES)
    )
    return list(islice((n for n in kindest if fair_wins(starts[n])), FIRST_SIZE))


def graded(rules: Rules, grade: str, size: int) -> list[int]:
    """The page deals no game that random play cannot lose, but for a newcomer's first ones."""
    if grade == "easy" and rules.grade_wins[0] == GRADING_GAMES:
        return []
    deals = (n for n, _ in catalogue_of(rules) if vetting.is_vetted(Position.deal(n, rules), grade))
    return list(islice(deals, size))


def write(size: int) -> None:
    lines = ["scorpion-vetted: 1"]
    for rules in RULE_SETS.values():
        for name in (FIRST, *vetting.GRADES):
            deals = first_games(rules) if name == FIRST else graded(rules, name, size)
            lines.append(" ".join(map(str, (rules, name, *deals))))
            print(lines[-1], flush=True)
    vetting.VETTED.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write(int(sys.argv[1]) if sys.argv[1:] else 12)
