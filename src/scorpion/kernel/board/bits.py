"""Sets of cards as the bits of one integer, and a seeded random stream."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.extending import intrinsic

from scorpion.kernel.jit import compiled

Stream = Any
"""An array of one `uint64`: the state of a random stream."""


def _lowest(context: Any, members: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


def _count(context: Any, members: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


# One instruction each, and callable from compiled code only.
lowest = cast(Callable[[int], int], intrinsic(_lowest))
count = cast(Callable[[int], int], intrinsic(_count))


@compiled
def has(members: int, member: int) -> bool:
    return members >> member & 1 != 0


@compiled
def scramble(value: Any) -> Any:
    """SplitMix64's mixing step."""
    mixed = np.uint64(value)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return mixed ^ mixed >> np.uint64(31)


@compiled
def draw(stream: Stream, limit: int) -> int:
    """The stream's next number, from 0 to `limit - 1`."""
    stream[0] += np.uint64(0x9E3779B97F4A7C15)
    return int(np.int64(scramble(stream[0]) >> np.uint64(32)) * limit >> 32)
