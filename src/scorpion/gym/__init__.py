"""The game as a Gymnasium environment. Importing this registers it, and imports Numba."""

import gymnasium

from scorpion.gym.policies import as_player
from scorpion.survey.referee import MOST_STEPS

__all__ = ["as_player"]

gymnasium.register(
    "Scorpion-v0", "scorpion.gym.environment:ScorpionEnv", max_episode_steps=MOST_STEPS
)
