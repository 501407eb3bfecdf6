"""The HTTP API's questions about a game, each answered as JSON."""

from collections.abc import Callable
from typing import Any

from scorpion.coach.hints import hint_for
from scorpion.coach.module import Budget
from scorpion.coach.review import review_within, verdicts
from scorpion.coach.solving import Verdict, search
from scorpion.engine.game import Game

Answer = dict[str, Any]


def _hint(game: Game, budget: Budget, *, peek: bool = True) -> Answer:
    move, text = hint_for(game.position, budget, peek)
    return {"move": move and str(move), "text": text}


def _fair_hint(game: Game, budget: Budget) -> Answer:
    return _hint(game, budget, peek=False)


def _verdict(game: Game, budget: Budget) -> Answer:
    solution = search(game.position, budget)
    links = solution.reason.links
    return {
        "verdict": solution.verdict,
        "knot": [{"text": link.text, "cards": list(map(str, link.cards))} for link in links],
        "unseen": solution.reason.unseen,
    }


def _line(game: Game, budget: Budget) -> Answer:
    solution = search(game.position, budget)
    return {"verdict": solution.verdict, "moves": list(map(str, solution.moves))}


def _rewind(game: Game, budget: Budget) -> Answer:
    known = verdicts(game, budget)
    winnable = known.count(Verdict.WINNABLE)
    return {"start": known[0], "played": winnable - 1 if winnable else None}


def _review(game: Game, budget: Budget) -> Answer:
    return review_within(game, budget).as_json()


QUESTIONS: dict[str, Callable[[Game, Budget], Answer]] = {
    "hint": _hint,
    "fair-hint": _fair_hint,
    "verdict": _verdict,
    "line": _line,
    "rewind": _rewind,
    "review": _review,
}
