"""`exp` and `log` from arithmetic alone, so that every machine and browser gets the same bits."""

from decimal import Decimal

import numpy as np

from scorpion.kernel.jit import compiled

LN_2, ROOT_2 = float(Decimal(2).ln()), float(Decimal(2).sqrt())
FRACTION_BITS, EXPONENT_BIAS = 52, 1023
STEP_BITS = 8
STEPS = 1 << STEP_BITS
POWERS = np.array([float(2 ** (Decimal(step) / STEPS)) for step in range(STEPS)])
SERIES = 1 / np.arange(19, 0, -2)


@compiled
def exp(x: float) -> float:
    """For x within 700 of 0: a power of 2 from the table, times a short series for the rest."""
    steps = int(np.floor(x * (STEPS / LN_2) + 0.5))
    rest = x - steps * (LN_2 / STEPS)
    series = 1 + rest + rest * rest * (1 / 2 + rest * (1 / 6 + rest * (1 / 24)))
    whole = np.int64((steps >> STEP_BITS) + EXPONENT_BIAS << FRACTION_BITS).view(np.float64)
    return float(whole * POWERS[steps & STEPS - 1] * series)


@compiled
def log(x: float) -> float:
    """Takes out the nearest power of 2. What is left is twice an inverse hyperbolic tangent."""
    if x == 0:
        return -np.inf
    exponent = (np.float64(x * ROOT_2).view(np.int64) >> FRACTION_BITS) - EXPONENT_BIAS
    near_one = x * np.int64(EXPONENT_BIAS - exponent << FRACTION_BITS).view(np.float64)
    ratio, series = (near_one - 1) / (near_one + 1), 0.0
    for factor in SERIES:
        series = series * (ratio * ratio) + factor
    return float(exponent * LN_2 + 2 * ratio * series)
