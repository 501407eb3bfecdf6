"""Choose each family's habits for the kernel. Run: python -m tools.method [FAMILY ...]

A list is worth the wins that it gets, as a multiple of random play's, over the family's rule sets.
It starts from the habit that says when to deal, and keeps the best few lists until no single change
improves them: adding a habit, or moving, replacing or dropping one. Then rebuild the module, and
run tools.landmarks and tools.rule_sets.
"""

import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np

from scorpion.coach.hints import id_of_habit
from scorpion.coach.method import family_of
from scorpion.engine.cards import SUITS
from scorpion.engine.rules import RULE_SETS, Rules
from scorpion.kernel.players.simple import methods
from scorpion.kernel.protocol import MOST_HABITS, Habit
from scorpion.survey.batches import play_games, solve_deals
from scorpion.survey.dealing import layouts_of_deals

Method = tuple[Habit, ...]

FIRST_DEAL = 200_001
DEALS = {"classic": 200_000, "scorpion-ii": 40_000, "three-blind-mice": 20_000, "open": 10_000}
DEALS |= {"wasp": 10_000, "one-suit": 1000, "two-suits": 5000}
# Every change is tried on a part of the deals, and the best few on them all.
TRIAL_PART, FINALISTS, KEPT = 5, 8, 3
# A habit must add this share of the wins to be worth learning.
LEAST_GAIN = 0.004
HEAD = '''\
"""Each family's habits, the strongest first. Written by tools/method.py."""

from scorpion.kernel.protocol import Habit

METHODS = {
'''


@cache
def layouts_under(rules: Rules) -> np.ndarray:
    """Where it is quick to tell, without the deals that nobody could win."""
    deals = range(FIRST_DEAL, FIRST_DEAL + DEALS[rules.name])
    layouts = layouts_of_deals(deals, rules)
    if family_of(rules) != "classic":
        return layouts
    return layouts[[each.outcome == "won" for each in solve_deals(rules, deals, 10_000)]]


@cache
def wins(rules: Rules, method: Method, part: int) -> int:
    layouts = np.ascontiguousarray(layouts_under(rules)[::part])
    games = play_games("method" if method else "random", layouts, np.zeros(len(layouts)), method)
    return int(np.count_nonzero(games["runs"] == len(SUITS)))


def worth_in(family: str, part: int) -> Callable[[Method], float]:
    members = [RULE_SETS[name] for name in DEALS if family_of(RULE_SETS[name]) == family]
    return lambda method: float(
        np.mean([wins(rules, method, part) / wins(rules, (), part) for rules in members])
        / (1 + LEAST_GAIN) ** len(method)
    )


def changes_to(method: Method) -> Iterator[Method]:
    unused = [habit for habit in Habit if habit not in (*method, Habit.NONE)]
    for at in range(len(method) + 1 if len(method) < MOST_HABITS else 0):
        yield from ((*method[:at], habit, *method[at:]) for habit in unused)
    for at, habit in enumerate(method):
        rest = method[:at] + method[at + 1 :]
        yield from ((*rest[:to], habit, *rest[to:]) for to in range(len(method)))
        if habit != Habit.HOLD_RESERVE:
            yield from (rest, *((*rest[:at], other, *rest[at:]) for other in unused))


def choose(family: str) -> Method:
    kept: list[Method] = [(Habit.HOLD_RESERVE,)]
    roughly, worth = worth_in(family, TRIAL_PART), worth_in(family, 1)
    while True:
        others = {
            other: None for method in kept for other in changes_to(method) if other not in kept
        }
        finalists = sorted(others, key=roughly)[-FINALISTS:]
        best = sorted([*kept, *finalists], key=worth, reverse=True)[:KEPT]
        if best == kept:
            return best[0]
        kept = best
        print(family, f"{worth(kept[0]):.3f}", *map(id_of_habit, kept[0]), flush=True)


def write(chosen: dict[str, Method]) -> None:
    def entry(family: str, method: Method) -> str:
        habits = "".join(f"        Habit.{habit.name},\n" for habit in method)
        return f'    "{family}": (\n{habits}    ),\n'

    text = HEAD + "".join(map(entry, chosen, chosen.values())) + "}\n"
    Path(methods.__file__).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write(methods.METHODS | {family: choose(family) for family in sys.argv[1:] or methods.METHODS})
