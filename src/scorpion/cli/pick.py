"""`scorpion pick`."""

import json
from itertools import islice
from typing import Annotated

import typer

from scorpion.cli.arguments import RULES_HELP, JsonOption
from scorpion.coach.vetting import GRADES, deals_of_grade, graded_rule_set
from scorpion.limits import whole_number

MOST_DEALS = 10_000


def pick(
    rules: Annotated[str, typer.Option(metavar="R", help=RULES_HELP)] = "open",
    grade: Annotated[str, typer.Option(metavar="G", help=f"One of {', '.join(GRADES)}.")] = "easy",
    count: Annotated[int, typer.Option(metavar="N", help="How many deals.")] = 1,
    as_json: JsonOption = False,
) -> None:
    """List deals of a grade that can be won without peeking."""
    whole_number("the count", count, 1, MOST_DEALS)
    rule_set = graded_rule_set(rules)
    deals = map(str, islice(deals_of_grade(rule_set, grade), count))
    if as_json:
        print(json.dumps({"rules": str(rule_set), "grade": grade, "deals": list(deals)}))
        return
    for deal in deals:
        print(deal, flush=True)
