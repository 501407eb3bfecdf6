"""Workers on a Dask cluster. The scheduler hands a dead worker's chunks to the others."""

import logging
from typing import Any

from scorpion.errors import ScorpionError, quoted
from scorpion.survey.chunks import Chunk, Played
from scorpion.survey.extras import import_extra
from scorpion.survey.pickling import answer_to, pack, unpack


class Cluster:
    def __init__(self, address: str) -> None:
        dask = import_extra("distributed", "dask", "a survey on a cluster")
        # With no address, Dask would start a cluster of its own.
        if not address.strip():
            raise ScorpionError("the scheduler's address is empty")
        try:
            self._client = dask.Client(address, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise ScorpionError(f"no Dask scheduler at {quoted(address)}: {error}") from None
        if not self._client.nthreads():
            logging.getLogger("scorpion").warning("Waiting for a worker to join the cluster.")

    def size(self) -> int:
        """Asked again as the survey goes on, since workers come and go."""
        try:
            return max(1, sum(self._client.nthreads().values()))
        except (OSError, RuntimeError, AttributeError):
            return 1  # The chunks that are out will report the loss of the scheduler.

    def submit(self, chunk: Chunk) -> "_Task":
        packed = pack(chunk)
        try:
            return _Task(self._client.submit(answer_to, packed, pure=False), chunk)
        except Exception as error:
            raise _failure(error, chunk) from None

    def close(self) -> None:
        self._client.close()


class _Task:
    def __init__(self, future: Any, chunk: Chunk) -> None:
        self._future, self._chunk = future, chunk

    def result(self) -> Played:
        try:
            answer = self._future.result()
        except Exception as error:
            raise _failure(error, self._chunk) from None
        return unpack(answer)


def _failure(error: BaseException, chunk: Chunk) -> ScorpionError:
    return ScorpionError(f"{chunk}: the cluster failed: " + " ".join(str(error).split())[:300])
