"""The environment. docs/python.md describes its arrays, rewards and ends."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces

from scorpion.coach.module import Budget
from scorpion.coach.native import NativeKernel, array_of
from scorpion.coach.solving import search
from scorpion.engine.cards import DECK, SUITS
from scorpion.engine.deals import deal_number
from scorpion.engine.game import Game
from scorpion.engine.position import Position, Status
from scorpion.engine.rules import Rules, rule_set
from scorpion.errors import ScorpionError, quoted
from scorpion.gym.dealer import Dealer
from scorpion.gym.encoding import action_number, encoding_of
from scorpion.kernel.jit import Array
from scorpion.kernel.players.stepping import HIDDEN, NO_CARD, take_step

# Plain text, which a vector environment can gather and any logger can write.
PLAYING, STUCK, WON = Status.PLAYING.value, Status.STUCK.value, Status.WON.value

Info = dict[str, Any]


class ScorpionEnv(gymnasium.Env[Array, SupportsIndex]):
    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, rules: str | Rules = "open", winnable: bool = False, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ScorpionError(f"{quoted(str(render_mode))} is not a render mode: use ansi")
        self._rules, self._winnable = rule_set(rules), winnable
        self._encoding = encoding_of(self._rules)
        self._dealer = Dealer(self._rules)
        self._boards: Array | None = None
        self.render_mode = render_mode
        self.moves = self._encoding.moves
        """The move that each action stands for."""
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Box(NO_CARD, HIDDEN, self._encoding.shape, np.int8)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        self._number = _chosen_deal(options or {})
        super().reset(seed=seed)
        if self._number:
            layout = array_of(Position.deal(self._number, self._rules))
            self._boards, seen, mask, playing = self._encoding.start(layout)
        else:
            playing = False
            while not playing:
                layout = self._dealer.layout(self._shuffle_again())
                self._boards, seen, mask, playing = self._encoding.start(layout)
        self._played: list[int] = []
        self._runs, self._mask = 0, mask
        status = PLAYING if playing else STUCK
        return seen, {"action_mask": mask, "status": status, "illegal": False}

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Info]:
        if self._boards is None:
            raise gymnasium.error.ResetNeeded("call reset before step")
        encoding, count = self._encoding, len(self.moves)
        number = action_number(action, count)
        seen, mask = np.empty(encoding.shape, np.int8), np.empty(count, np.int8)
        allowed, runs, playing = take_step(self._boards, number, encoding.codes, seen, mask)
        if allowed:
            self._played.append(number)
        reward, self._runs, self._mask = float(runs - self._runs), runs, mask
        status = PLAYING if playing else WON if runs == len(SUITS) else STUCK
        info = {"action_mask": mask, "status": status, "illegal": not allowed}
        return seen, reward, not playing, False, info

    def action_masks(self) -> Array:
        """The latest `info["action_mask"]` as booleans, under the name that MaskablePPO calls."""
        if self._boards is None:
            raise gymnasium.error.ResetNeeded("there is no mask before the first reset")
        return self._mask.astype(bool)

    def render(self) -> Any:
        return str(self.game().position.visible()) if self.render_mode else None

    def game(self) -> Game:
        """A copy of the episode so far. Unlike an observation, it knows the unseen cards."""
        if self._boards is None:
            raise gymnasium.error.ResetNeeded("there is no game before the first reset")
        if self._number:
            game = Game.deal(self._number, self._rules)
        else:
            game = Game(self._dealer.position(self._shuffle))
        for action in self._played:
            game.play(self.moves[action])
        return game

    def _shuffle_again(self) -> Array:
        while True:
            self._shuffle = self.np_random.permutation(len(DECK))
            if not self._winnable or self._can_be_won():
                return self._shuffle

    def _can_be_won(self) -> bool:
        return bool(search(self._dealer.position(self._shuffle), Budget(), NativeKernel).moves)


def _chosen_deal(options: Info) -> int | None:
    for key in options:
        if key != "deal":
            raise ScorpionError(f"{quoted(str(key))} is not an option of reset: use deal")
    return deal_number(options["deal"]) if options else None
