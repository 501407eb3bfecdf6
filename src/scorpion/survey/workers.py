"""Where chunks are played: here, in other processes or on a cluster. Results come in order."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Protocol

from scorpion.survey.chunks import Chunk, Played, play_chunk
from scorpion.survey.cluster import Cluster
from scorpion.survey.processes import Processes

# Enough to keep the others busy while one worker is on a hard deal, and a bound on memory.
CHUNKS_AHEAD = 64
RECOUNT_SECONDS = 5


class Pending(Protocol):
    def result(self) -> Played: ...


@contextmanager
def playing(
    chunks: Iterable[Chunk], workers: int, scheduler: str | None
) -> Iterator[Iterator[Played]]:
    if workers == 0 or (workers == 1 and scheduler is None):
        yield (play_chunk(chunk) for chunk in chunks)
    else:
        with closing(Processes(workers) if scheduler is None else Cluster(scheduler)) as pool:
            yield _in_order(pool, chunks)


def _in_order(pool: Processes | Cluster, chunks: Iterable[Chunk]) -> Iterator[Played]:
    pending = deque[Pending]()
    window, recount_at = 0, time.monotonic()
    for chunk in chunks:
        if time.monotonic() >= recount_at:
            window, recount_at = CHUNKS_AHEAD * pool.size(), time.monotonic() + RECOUNT_SECONDS
        pending.append(pool.submit(chunk))
        while len(pending) >= window:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()
