"""The ways in which a player can fail, and what the survey then raises."""

import asyncio
import json
import sys

from scorpion import Position


def failures():
    # These are local, so that they travel by value to a worker that cannot import the tests.
    def throwing(make):
        def fail():
            raise make()

        return fail

    class FrozenError(Exception):
        def __setattr__(self, name, value):
            raise AttributeError(name)

    return {
        "StopIteration": (lambda: next(iter(())), RuntimeError),
        "StopAsyncIteration": (throwing(StopAsyncIteration), RuntimeError),
        "SystemExit": (lambda: sys.exit(0), RuntimeError),
        "GeneratorExit": (throwing(GeneratorExit), RuntimeError),
        "CancelledError": (throwing(asyncio.CancelledError), RuntimeError),
        "KeyboardInterrupt": (throwing(KeyboardInterrupt), KeyboardInterrupt),
        "BrokenPipeError": (throwing(BrokenPipeError), BrokenPipeError),
        "takes no note": (throwing(FrozenError), RuntimeError),
        "loses its notes when pickled": (lambda: json.loads(""), (ValueError, RuntimeError)),
    }


FAILURES = failures()


def failing_on(deal, fail):
    start = Position.deal(deal).visible()

    def player(seen, chance):
        return fail() if seen == start else seen.legal_moves()[0]

    return player
