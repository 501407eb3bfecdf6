"""`scorpion advise`."""

import json

import scorpion
from scorpion.cli.arguments import (
    GameArgument,
    JsonOption,
    RulesOption,
    load_game,
    say_assumed_rules,
)
from scorpion.coach.advice import Advice, ScoredMove
from scorpion.engine.position import Position
from scorpion.engine.reversible import is_lift, is_park

MOST_PARKS = 10


def worth_listing(position: Position, advice: Advice) -> list[ScoredMove]:
    """Of the parks, only a few cards' best, and none that merely borrows the best move's score."""
    listed: list[ScoredMove] = []
    for scored in advice.moves:
        move = scored.move
        if listed and is_park(position, move):
            parked = [other.card for other, _ in listed if is_park(position, other)]
            idle = position.is_shift(move) or is_lift(position, move)
            if idle or move.card in parked or len(parked) == MOST_PARKS:
                continue
        listed.append(scored)
    return listed


def advise(game: GameArgument, rules: RulesOption = None, as_json: JsonOption = False) -> None:
    """Rank the moves by what a player can see. Unseen cards may be typed as ??."""
    played = load_game(game, rules, allow_unseen=True)
    advice = scorpion.advise(played)
    say_assumed_rules(played)
    if as_json:
        moves = [{"move": str(move), "score": round(score, 4)} for move, score in advice.moves]
        best = advice.move and str(advice.move)
        print(json.dumps({"move": best, "moves": moves, "meaning": advice.meaning}))
    elif advice.move is None:
        print(f"No move to advise: the game is {played.status}.")
    else:
        listed = worth_listing(played.position, advice)
        width = max(5, *(len(str(move)) for move, _ in listed))
        for move, score in listed:
            print(f"{move!s:<{width}} {score:.3f}")
        if left_out := len(advice.moves) - len(listed):
            print(f"# and {left_out} more to an empty column, which --json lists")
        print(f"# score: {advice.meaning}")
