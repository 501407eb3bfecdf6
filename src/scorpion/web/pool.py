"""The coach's worker processes, and the short queue of questions that wait for one."""

import asyncio
import contextlib
import json
import sys
from collections import deque
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Literal

from scorpion.errors import ScorpionError
from scorpion.limits import local_cores

DEFAULT_NODES = 200_000
# The page spends the player's own time, and drops a question when the player moves on.
PAGE_NODES = 2_000_000
DEFAULT_MEMORY_MB = 1024
MOST_WAITING = 16
WORKER_MB = 450  # A worker without its table, at its peak while it compiles.
LEAST_TABLE_MB = 8
LONGEST_ANSWER = 2**20
LONGEST_PAUSE = 60
WARMING_SECONDS = 10  # Enough for a worker to load its cache, though not to compile.

State = Literal["warming", "ready", "busy", "off"]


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


@dataclass(eq=False)
class _Job:
    line: bytes
    answer: asyncio.Future[bytes | State]


class Pool:
    def __init__(self, limits: CoachLimits) -> None:
        self._limits = limits
        self._waiting: deque[_Job] = deque()
        self._arrived = asyncio.Event()
        self._compiled = asyncio.Event()
        self._keepers: list[asyncio.Task[None]] = []
        self._ready = 0
        self._in_hand = 0

    @property
    def state(self) -> State:
        if not self._ready:
            return "warming"
        return "busy" if self._full else "ready"

    @property
    def _full(self) -> bool:
        """An idle worker counts as room: a burst can arrive before it wakes to take a question."""
        return len(self._waiting) + self._in_hand >= MOST_WAITING + self._ready

    def start(self) -> None:
        """Start the workers, unless they have been started."""
        if not self._keepers:
            numbers = range(self._limits.workers)
            self._keepers = [asyncio.create_task(self._keep(number)) for number in numbers]

    def ask(self, question: str, record: str) -> asyncio.Future[bytes | State]:
        """The answer's JSON, or the state that prevented one. Cancel it to drop the search."""
        loop = asyncio.get_running_loop()
        job = _Job(json.dumps([question, record]).encode() + b"\n", loop.create_future())
        if self._full:
            _settle(job, self.state)
            return job.answer
        deadline = loop.call_later(WARMING_SECONDS, self._refuse_if_warming, job)
        job.answer.add_done_callback(lambda _: self._forget(job, deadline))
        self._waiting.append(job)
        self._arrived.set()
        return job.answer

    def _refuse_if_warming(self, job: _Job) -> None:
        if not self._ready:
            _settle(job, "warming")

    def _forget(self, job: _Job, deadline: asyncio.TimerHandle) -> None:
        deadline.cancel()
        if job in self._waiting:
            self._waiting.remove(job)

    @contextlib.asynccontextmanager
    async def closing(self) -> AsyncIterator[None]:
        try:
            yield
        finally:
            for keeper in self._keepers:
                keeper.cancel()
            await asyncio.gather(*self._keepers, return_exceptions=True)

    async def _keep(self, number: int) -> None:
        """Keep one worker alive, pausing longer each time that it dies before it is ready."""
        if number:
            await self._compiled.wait()  # The first worker fills the cache for the others.
        pause = 0
        while True:
            await asyncio.sleep(pause)
            pause = min(2 * pause + 1, LONGEST_PAUSE)
            with contextlib.suppress(OSError):
                async with self._worker() as worker:
                    if worker.stdout and await worker.stdout.readline():
                        pause = 0
                        await self._employ(worker)

    @contextlib.asynccontextmanager
    async def _worker(self) -> AsyncIterator[asyncio.subprocess.Process]:
        limits = str(self._limits.nodes), str(self._limits.table_mb)
        worker = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "scorpion.coach.worker", *limits),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            limit=LONGEST_ANSWER,
            start_new_session=True,  # Ctrl-C is for the server, which then stops its workers.
        )
        try:
            yield worker
        finally:
            with contextlib.suppress(ProcessLookupError):
                worker.kill()
            await worker.wait()

    async def _employ(self, worker: asyncio.subprocess.Process) -> None:
        self._compiled.set()
        self._ready += 1
        work = asyncio.create_task(self._work(worker))
        try:
            await worker.wait()
        finally:
            work.cancel()
            self._ready -= 1
            while self._waiting and not self._ready:
                _settle(self._waiting.popleft(), "busy")

    async def _work(self, worker: asyncio.subprocess.Process) -> None:
        questions, answers = worker.stdin, worker.stdout
        assert questions is not None
        assert answers is not None

        def drop_if_cancelled(answer: asyncio.Future[bytes | State]) -> None:
            if answer.cancelled() and answer is in_hand:
                questions.write(b"\n")

        while not answers.at_eof():
            while not self._waiting:
                self._arrived.clear()
                await self._arrived.wait()
            job, answer = self._waiting.popleft(), None
            in_hand = job.answer
            in_hand.add_done_callback(drop_if_cancelled)
            questions.write(job.line)
            self._in_hand += 1
            try:
                answer = await answers.readline()
            finally:
                self._in_hand -= 1
                _settle(job, answer or "busy")


def _settle(job: _Job, answer: bytes | State) -> None:
    if not job.answer.done():
        job.answer.set_result(answer)
