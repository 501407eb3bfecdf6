"""From how easily the playout player wins to how often the fair player does."""

import numpy as np

from scorpion.kernel.board.maths import exp, log
from scorpion.kernel.jit import compiled

# For each family, the log odds of a win: a constant, and the weights of the two `signs`.
# Written by tools/calibrate.py.
FITTED = np.array(
    [
        (1.89, 0.77, -1.83),  # classic
        (1.00, 0.80, 0.00),  # wasp
        (1.00, 0.80, 0.00),  # one-suit
        (1.00, 0.80, 0.00),  # two-suits
    ]
)
EDGE = 0.005  # Keeps the log odds finite where every playout wins, or none.


@compiled
def signs(ease: float, unseen: int) -> tuple[float, float]:
    return log((ease + EDGE) / (1 - ease + EDGE)), unseen / 15


@compiled
def chance_if_winnable(family: int, ease: float, unseen: int) -> float:
    """`ease` is the share of the winnable arrangements that the playout player won."""
    easy, hidden = signs(ease, unseen)
    return 1 / (1 + exp(-FITTED[family, 0] - FITTED[family, 1] * easy - FITTED[family, 2] * hidden))
