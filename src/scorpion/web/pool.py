"""The coach's worker threads, and the short queue of questions that wait for one."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from scorpion.coach.answers import QUESTIONS, Answer
from scorpion.coach.module import Budget
from scorpion.engine.game import Game
from scorpion.engine.position import require_known
from scorpion.errors import ScorpionError
from scorpion.limits import local_cores

DEFAULT_NODES = 200_000
# The page spends the player's own time, and drops a question when the player moves on.
PAGE_NODES = 2_000_000
DEFAULT_MEMORY_MB = 1024
MOST_WAITING = 16
WORKER_MB = 40  # A worker without its table: all of the module's memory, and the longest game.
LEAST_TABLE_MB = 8


@dataclass(frozen=True)
class CoachLimits:
    workers: int
    nodes: int
    table_mb: int

    @staticmethod
    def within(memory_mb: int, nodes: int, workers: int | None = None) -> "CoachLimits":
        """Share one memory cap out; by default among as many workers as fit and leave a core."""
        least = WORKER_MB + LEAST_TABLE_MB
        workers = workers or max(1, min(local_cores() - 1, memory_mb // least))
        if memory_mb < workers * least:
            raise ScorpionError(
                f"the coach needs {least} MB for each worker, so {workers * least} MB for "
                f"{workers}; raise --coach-memory-mb, or turn it off with --no-coach"
            )
        return CoachLimits(workers, nodes, memory_mb // workers - WORKER_MB)


class Pool:
    def __init__(self, limits: CoachLimits) -> None:
        self._limits = limits
        self._threads = ThreadPoolExecutor(limits.workers)
        # A question that is dropped would stay in the threads' own queue, so it waits here.
        self._turn = asyncio.Semaphore(limits.workers)
        self._unanswered = 0

    @property
    def state(self) -> str:
        return "busy" if self._unanswered >= MOST_WAITING + self._limits.workers else "ready"

    async def ask(self, question: str, record: str) -> Answer:
        """The answer, or the state that prevented one. Cancel it to drop the search."""
        if self.state == "busy":
            return {"state": "busy"}
        dropped = threading.Event()
        budget = Budget(self._limits.nodes, self._limits.table_mb, dropped.is_set)
        self._unanswered += 1
        try:
            async with self._turn:
                return await asyncio.wrap_future(
                    self._threads.submit(_answer, question, record, budget)
                )
        finally:
            self._unanswered -= 1
            dropped.set()


def _answer(question: str, record: str, budget: Budget) -> Answer:
    game = Game.parse(record)
    require_known(game.positions[0])
    return QUESTIONS[question](game, budget)
