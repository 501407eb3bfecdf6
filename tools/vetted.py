"""Extend the page's lists of vetted deals. Run: python -m tools.vetted [SIZE [RULES ...]]

After any change to the fair player, delete all but the file's heading first.
"""

import sys
from itertools import islice

from harness.kernel import count_wins, fair_wins
from scorpion.coach import vetting
from scorpion.engine.position import Position
from scorpion.engine.rules import RULE_SETS, Rules
from scorpion.kernel.coach.vetting import GRADING_GAMES
from tools.catalogue import Entry, decode

SIZE = 150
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


def extended(deals: list[int], rules: Rules, grade: str, size: int) -> list[int]:
    """The page deals no game that random play cannot lose, but for a newcomer's first ones."""
    if grade == FIRST:
        return deals or first_games(rules)
    if grade == "easy" and rules.grade_wins[0] == GRADING_GAMES:
        return []
    listed_as, last = "hard" if grade == vetting.EXPERT else grade, max(deals, default=0)
    later = (n for n, listed in catalogue_of(rules) if n > last and listed == listed_as)
    vetted = (n for n in later if vetting.is_vetted(Position.deal(n, rules), grade))
    return [*deals, *islice(vetted, max(size - len(deals), 0))]


def extend(rules: Rules, grade: str, size: int) -> None:
    lists = vetting.read_vetted()
    deals = extended(lists.get((str(rules), grade), []), rules, grade, size)
    lists[str(rules), grade] = deals
    lines = [" ".join(map(str, (*key, *listed))) for key, listed in lists.items()]
    text = "\n".join(["scorpion-vetted: 1", *lines, ""])
    vetting.VETTED.write_text(text, encoding="utf-8", newline="\n")
    print(rules, grade, len(deals), flush=True)


if __name__ == "__main__":
    for name in sys.argv[2:] or RULE_SETS:
        for grade in (FIRST, *vetting.GRADES):
            extend(RULE_SETS[name], grade, int(sys.argv[1]) if sys.argv[1:] else SIZE)
