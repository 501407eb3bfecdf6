"""Scorpion Solitaire. The names in `__all__` are the public API; the modules are private."""

from importlib.metadata import version

from scorpion.coach.advice import Advice, advise
from scorpion.coach.hints import hint
from scorpion.coach.method import candidates
from scorpion.coach.review import review
from scorpion.coach.solving import Solution, solve
from scorpion.coach.vetting import grade
from scorpion.engine.cards import Card
from scorpion.engine.game import Game
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.engine.unseen import fill_unseen
from scorpion.errors import IllegalMoveError, NotationError, ScorpionError, UnseenCardError

__version__ = version("scorpion-solitaire")
__all__ = [
    "Advice",
    "Card",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "ScorpionError",
    "Solution",
    "UnseenCardError",
    "advise",
    "candidates",
    "fill_unseen",
    "grade",
    "hint",
    "review",
    "solve",
]
