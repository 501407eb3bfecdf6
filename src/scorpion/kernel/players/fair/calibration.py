"""From how easily the playout player wins to how often the fair player does."""

import numpy as np

from scorpion.kernel.board.maths import exp, log
from scorpion.kernel.jit import compiled

# For each family, the log odds of a win: a constant, and the weights of the two `signs`.
# Written by tools/calibrate.py.
FITTED = np.array(
    [
        (1.29, 0.96, -1.62),  # classic
        (0.25, 1.04, -0.56),  # wasp
        (-0.59, 1.54, 0.01),  # one-suit
        (-0.63, 1.31, 0.05),  # two-suits
    ]
)
# Added to the shares of playouts won and lost. The first is large, since a playout that always
# loses may only be blind to one trap.
MORE_WON, MORE_LOST = 0.3, 0.005


@compiled
def signs(ease: float, unseen: int) -> tuple[float, float]:
    return log((ease + MORE_WON) / (1 - ease + MORE_LOST)), unseen / 15


@compiled
def chance_if_winnable(family: int, ease: float, unseen: int) -> float:
    """`ease` is the share of the winnable arrangements that the playout player won."""
    easy, hidden = signs(ease, unseen)
    return 1 / (1 + exp(-FITTED[family, 0] - FITTED[family, 1] * easy - FITTED[family, 2] * hidden))
