"""The environment's steps a second, against the readable engine. Run: python -m benchmarks.gym

Every loop plays random allowed moves on fresh deals, and pays for its choices and its resets.
"""

import random
import statistics
import sys
import time

import gymnasium

from scorpion import Game
from scorpion.engine.deals import LAST_DEAL
from scorpion.engine.rules import RULE_SETS
from scorpion.survey.referee import MOST_STEPS

TARGET = 10
ROUNDS = 7
FEW_STEPS, MANY_STEPS = 5_000, 50_000


def on_the_engine(rules, steps):
    """It builds no observation, which is in its favour."""
    chance, game, played = random.Random(0), None, 0
    for _ in range(steps):
        while game is None or game.status != "playing" or played == MOST_STEPS:
            game, played = Game.deal(chance.randint(1, LAST_DEAL), rules), 0
        position = game.position
        moves = [move for move in position.legal_moves() if is_in_the_mask(position, move)]
        game.play(chance.choice(moves))
        played += 1


def is_in_the_mask(position, move):
    if not position.is_shift(move):
        return True
    return position.can_deal and min(position.locate(move.card)[0], move.column - 1) < 3


def in_the_environment(env, steps, by_the_space=False):
    chance, played = random.Random(0), 0
    _, info = env.reset(seed=0)
    for _ in range(steps):
        mask = info["action_mask"]
        if by_the_space:
            action = env.action_space.sample(mask)
        else:
            action = chance.choice(mask.nonzero()[0].tolist())
        _, _, terminated, _, info = env.step(action)
        played += 1
        if terminated or played == MOST_STEPS:  # Unwrapped, it is never truncated.
            (_, info), played = env.reset(), 0


def rate(loop, subject, steps, **options):
    started = time.process_time()
    loop(subject, steps, **options)
    return steps / (time.process_time() - started)


def measure(rules):
    made = gymnasium.make("scorpion.gym:Scorpion-v0", rules=rules)
    in_the_environment(made, 100)  # Compile or load everything before the clock starts.
    rounds = [
        (
            rate(on_the_engine, rules, FEW_STEPS),
            rate(in_the_environment, made, MANY_STEPS),
            rate(in_the_environment, made.unwrapped, MANY_STEPS),
            rate(in_the_environment, made, FEW_STEPS, by_the_space=True),
        )
        for _ in range(ROUNDS)
    ]
    engine, wrapped, bare, sampled = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"{rules}: engine {engine:,.0f} steps a second; "
        f"as made {wrapped:,.0f} ({wrapped / engine:.1f} times); "
        f"unwrapped {bare:,.0f} ({bare / engine:.1f} times); "
        f"with action_space.sample {sampled:,.0f} ({sampled / engine:.1f} times)"
    )
    return wrapped / engine >= TARGET


if __name__ == "__main__":
    met = [measure(rules) for rules in sys.argv[1:] or RULE_SETS]
    sys.exit(0 if all(met) else "A target was missed.")
