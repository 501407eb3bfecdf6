"""The method: each game's habits, and what they see of a move."""

from itertools import islice
from typing import NamedTuple

from scorpion.coach.hints import id_of_habit
from scorpion.coach.module import ask, request
from scorpion.coach.packing import move_in
from scorpion.coach.solving import position_of
from scorpion.engine.cards import Card
from scorpion.engine.game import Game
from scorpion.engine.moves import DEAL, Move
from scorpion.engine.position import Position
from scorpion.engine.routes import legal_routes, move_along
from scorpion.engine.rules import Rules, Space, Suits
from scorpion.engine.unseen import fill_unseen
from scorpion.kernel.players.simple.methods import METHODS
from scorpion.kernel.protocol import MOST_HABITS, Why


class Candidate(NamedTuple):
    """A move that cannot be taken back.

    `chain` begins with the move, and `end` is "turn-up", "empty" or None. `habits` has a score for
    each of the method's habits, in their order, and higher is better.
    """

    move: Move
    block: tuple[Card, ...]
    destination: int | None
    chain: tuple[Move, ...]
    end: str | None
    habits: dict[str, int]


def family_of(rules: Rules) -> str:
    if rules.several_targets:
        return "one-suit" if rules.suits == Suits.ONE else "two-suits"
    return "classic" if rules.space == Space.KING else "wasp"


def habits_of(rules: Rules) -> list[str]:
    return list(map(id_of_habit, METHODS[family_of(rules)]))


def candidates(position: Position | Game) -> list[Candidate]:
    """In the order of the legal moves, so the reserve is last. Unseen cards may be `??`."""
    start = fill_unseen(position_of(position).visible(), 0)
    routes = {move_along(start, route): route for route in legal_routes(start)}
    reply, found = map(int, ask("candidates", request(start))), {}
    for length in reply:
        chain = _played_out(start, list(islice(reply, length))[::-1])
        does, scores = next(reply), list(islice(reply, MOST_HABITS))
        ends = {"turn-up": Why.LEADS_TO_TURN_UP, "empty": Why.LEADS_TO_EMPTY}
        end = next((name for name, why in ends.items() if does >> why & 1), None)
        block: tuple[Card, ...] = ()
        destination = None
        if chain[0] != DEAL:
            source, depth, to = routes[chain[0]]
            piles = start.columns
            block = piles[source][depth:] if source < len(piles) else (start.reserve[depth],)
            destination = to
        habits = dict(zip(habits_of(start.rules), scores, strict=False))
        found[chain[0]] = Candidate(chain[0], block, destination, chain, end, habits)
    return [found[move] for move in start.legal_moves() if move in found]


def _played_out(position: Position, names: list[int]) -> tuple[Move, ...]:
    moves = [move_in(position, names[0])]
    for name in names[1:]:
        position = position.after(moves[-1])
        moves.append(move_in(position, name))
    return tuple(moves)
