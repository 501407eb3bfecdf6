"""Deals that reward thought. docs/coach-method.md has the grades, and the list's format."""

from collections.abc import Iterator
from functools import partial

from scorpion.coach import catalogue, fair
from scorpion.coach.solving import solve
from scorpion.data import DATA
from scorpion.engine.position import Position
from scorpion.engine.rules import Rules, standard_rule_set
from scorpion.errors import ScorpionError, quoted

EXPERT = "expert"
GRADES = (*catalogue.GRADES, EXPERT)
# Few enough to be hard under every rule set, and to stay under 1 in 20 on other seeds.
EXPERT_RANDOM_WINS = 4
EXPERT_SEEDS = 5

VETTED = DATA / "vetted.txt"
VETTED_HEADING = "scorpion-vetted: 1"


def fair_wins(start: Position, seed: int = 0) -> bool:
    from scorpion.survey.referee import play_game

    return play_game(start, partial(fair.choose, seed=seed)).outcome == "won"


def is_expert(start: Position) -> bool:
    is_hard_enough = catalogue.random_wins(start) <= EXPERT_RANDOM_WINS
    return is_hard_enough and all(fair_wins(start, seed) for seed in range(EXPERT_SEEDS))


def listed_as(grade: str) -> str:
    """The catalogue has expert deals among its hard ones."""
    return "hard" if grade == EXPERT else grade


def passes(start: Position, grade: str) -> bool:
    """Whether a deal that is `listed_as` the grade has it, and the fair player wins it."""
    if grade == EXPERT:
        return is_expert(start)
    return fair_wins(start) and not is_expert(start)


def graded_rule_set(rules: str | Rules) -> Rules:
    """The bounds between grades were measured for each standard rule set, and fit no other."""
    return standard_rule_set(rules, "deals have no grades under house rules")


def grade(deal: int | str, rules: str | Rules = "open") -> str | None:
    """A deal's grade: easy, medium, hard or expert. None if the solver finds no win."""
    start = Position.deal(deal, graded_rule_set(rules))
    if solve(start).verdict != "winnable":
        return None
    return EXPERT if is_expert(start) else catalogue.grade(start)


def deals_of_grade(rules: Rules, wanted: str) -> Iterator[int]:
    """Those that the fair player wins, in the catalogue's order and with no end."""
    if wanted not in GRADES:
        raise ScorpionError(f"{quoted(wanted)} is not a grade: use {', '.join(GRADES)}")
    # Expert deals take long to find, and the first ones ship.
    known = read_vetted().get((str(rules), wanted), []) if wanted == EXPERT else []
    yield from known
    for entry in catalogue.winnable_deals(rules, known[-1] + 1 if known else catalogue.FIRST_DEAL):
        if entry.grade == listed_as(wanted) and passes(Position.deal(entry.number, rules), wanted):
            yield entry.number


def read_vetted() -> dict[tuple[str, str], list[int]]:
    """The shipped deals, by rule set and grade."""
    lines = map(str.split, VETTED.read_text(encoding="utf-8").splitlines()[1:])
    return {(rules, name): list(map(int, deals)) for rules, name, *deals in lines}
