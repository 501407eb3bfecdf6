"""Deals that reward thought. docs/coach.md has the grades, and the list's format."""

from collections.abc import Iterator

from scorpion.coach import catalogue
from scorpion.coach.module import Budget, ask_coach, request
from scorpion.coach.solving import solve
from scorpion.data import DATA
from scorpion.engine.position import Position
from scorpion.engine.rules import Rules, standard_rule_set
from scorpion.errors import ScorpionError, quoted

EXPERT = "expert"
GRADES = (*catalogue.GRADES, EXPERT)

VETTED = DATA / "vetted.txt"
VETTED_HEADING = "scorpion-vetted: 1"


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
    return EXPERT if is_vetted(start, EXPERT) else catalogue.listed_grade(start)


def deals_of_grade(rules: Rules, wanted: str) -> Iterator[int]:
    """The vetted ones, in the catalogue's order and with no end."""
    if wanted not in GRADES:
        raise ScorpionError(f"{quoted(wanted)} is not a grade: use {', '.join(GRADES)}")
    # Expert deals take long to find, and the first ones ship.
    known = read_vetted().get((str(rules), wanted), []) if wanted == EXPERT else []
    yield from known
    later = catalogue.winnable_deals(rules, known[-1] + 1 if known else catalogue.FIRST_DEAL)
    yield from (number for number in later if is_vetted(Position.deal(number, rules), wanted))


def read_vetted() -> dict[tuple[str, str], list[int]]:
    """The shipped deals, by rule set and grade."""
    lines = map(str.split, VETTED.read_text(encoding="utf-8").splitlines()[1:])
    return {(rules, name): list(map(int, deals)) for rules, name, *deals in lines}
