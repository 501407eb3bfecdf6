"""Deals that reward thought. docs/coach.md has the grades, and the list's format."""

from collections.abc import Iterator
from itertools import count

from scorpion.coach.module import DEFAULT_MAX_NODES, Budget, ask, ask_coach, request
from scorpion.coach.solving import solve
from scorpion.data import DATA
from scorpion.engine.position import Position
from scorpion.engine.rules import Rules, standard_rule_set
from scorpion.errors import ScorpionError, quoted

EXPERT = "expert"
LISTED_GRADES = ("easy", "medium", "hard")
GRADES = (*LISTED_GRADES, EXPERT)
FIRST_DEAL = 500_001
# A deal that takes longer there is seldom decided at all, and its first hint would be slow.
SEVERAL_TARGETS_NODES = 5_000

VETTED = DATA / "vetted.txt"


def winnable_deals(rules: Rules, first: int = FIRST_DEAL) -> Iterator[int]:
    """Those that a catalogue lists, and then more, with no end."""
    budget = SEVERAL_TARGETS_NODES if rules.several_targets else DEFAULT_MAX_NODES
    return (n for n in count(first) if solve(Position.deal(n, rules), max_nodes=budget).moves)


def listed_grade(start: Position) -> str:
    """A catalogue has expert deals among its hard ones."""
    return LISTED_GRADES[int(ask("grade", request(start, *start.rules.grade_wins))[0])]


def is_vetted(start: Position, grade: str) -> bool:
    body = request(start, *start.rules.grade_wins, GRADES.index(grade))
    return bool(next(ask_coach("vet", body, Budget(memory_mb=0))))


def graded_rule_set(rules: str | Rules) -> Rules:
    """The bounds between grades were measured for each standard rule set, and fit no other."""
    return standard_rule_set(rules, "deals have no grades under house rules")


def grade(deal: int | str, rules: str | Rules = "open") -> str | None:
    """A deal's grade: easy, medium, hard or expert. None if the solver finds no win."""
    start = Position.deal(deal, graded_rule_set(rules))
    if solve(start).verdict != "winnable":
        return None
    return EXPERT if is_vetted(start, EXPERT) else listed_grade(start)


def deals_of_grade(rules: Rules, wanted: str) -> Iterator[int]:
    """The vetted ones, in the catalogue's order and with no end."""
    if wanted not in GRADES:
        raise ScorpionError(f"{quoted(wanted)} is not a grade: use {', '.join(GRADES)}")
    # Expert deals take long to find, and the first ones ship.
    known = read_vetted().get((str(rules), wanted), []) if wanted == EXPERT else []
    yield from known
    later = winnable_deals(rules, known[-1] + 1 if known else FIRST_DEAL)
    yield from (number for number in later if is_vetted(Position.deal(number, rules), wanted))


def read_vetted() -> dict[tuple[str, str], list[int]]:
    """The shipped deals, by rule set and grade."""
    lines = map(str.split, VETTED.read_text(encoding="utf-8").splitlines()[1:])
    return {(rules, name): list(map(int, deals)) for rules, name, *deals in lines}
