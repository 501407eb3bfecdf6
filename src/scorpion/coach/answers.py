"""The page's questions about a game, each answered as JSON."""

from collections.abc import Callable
from typing import Any

from scorpion.coach.budget import Budget
from scorpion.coach.hints import hint_for
from scorpion.coach.review import review, verdicts
from scorpion.coach.solving import Verdict
from scorpion.engine.cards import UNSEEN
from scorpion.engine.game import Game

Answer = dict[str, Any]


def _hint(game: Game, budget: Budget, *, peek: bool = True) -> Answer:
    move, text = hint_for(game.position, budget, peek)
    return {"move": move and str(move), "text": text}


def _fair_hint(game: Game, budget: Budget) -> Answer:
    return _hint(game, budget, peek=False)


def _verdict(game: Game, budget: Budget) -> Answer:
    solution = budget.solve(game.position)
    visible = game.position.visible()
    seen = set(visible.reserve).union(*visible.columns)
    links = solution.reason.links
    # A card that has been seen may look like one that has not.
    piles = (*visible.columns, visible.reserve)
    hidden = any(piles[column][depth] == UNSEEN for link in links for column, depth in link.places)
    return {
        "verdict": solution.verdict,
        "knot": [{"text": link.text, "cards": list(map(str, link.cards))} for link in links],
        "unseen": hidden or not seen.issuperset(solution.reason.cards),
    }


def _line(game: Game, budget: Budget) -> Answer:
    verdict, moves = budget.decide(game.position)
    return {"verdict": verdict, "moves": list(map(str, moves))}


def _rewind(game: Game, budget: Budget) -> Answer:
    known = verdicts(game, budget)
    winnable = known.count(Verdict.WINNABLE)
    return {"start": known[0], "played": winnable - 1 if winnable else None}


def _review(game: Game, budget: Budget) -> Answer:
    return review(game, budget).as_json()


QUESTIONS: dict[str, Callable[[Game, Budget], Answer]] = {
    "hint": _hint,
    "fair-hint": _fair_hint,
    "verdict": _verdict,
    "line": _line,
    "rewind": _rewind,
    "review": _review,
}
