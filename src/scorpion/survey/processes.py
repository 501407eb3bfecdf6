"""Worker processes on this machine.

`multiprocessing` would run the caller's script again in each worker, and would leave its workers
behind when the survey is killed.
"""

import logging
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import IO, cast

from scorpion.errors import ScorpionError
from scorpion.survey.chunks import Chunk, Played
from scorpion.survey.pickling import answer_to, pack, unpack

_START = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from scorpion.survey.processes import serve; serve(sys.argv[1] == '0')"
)


class Processes:
    def __init__(self, count: int) -> None:
        self._count = count
        self._threads = ThreadPoolExecutor(count)
        self._idle = queue.SimpleQueue[subprocess.Popen[bytes]]()
        self._workers = [
            subprocess.Popen(
                [sys.executable, "-c", _START, str(index), *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                process_group=0,  # Ctrl-C is for the survey, which then ends its workers.
            )
            for index in range(count)
        ]
        for worker in self._workers:
            self._idle.put(worker)

    def size(self) -> int:
        return self._count

    def submit(self, chunk: Chunk) -> Future[Played]:
        return self._threads.submit(self._play, chunk, pack(chunk))

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            with suppress(OSError), worker:
                pass

    def _play(self, chunk: Chunk, packed: bytes) -> Played:
        worker, where = self._idle.get(), str(chunk)
        try:
            _send(packed, cast(IO[bytes], worker.stdin))
            while isinstance(answer := pickle.load(cast(IO[bytes], worker.stdout)), int):
                where = f"{chunk.settings.player}, deal {answer}"
        except (OSError, EOFError, pickle.UnpicklingError):
            raise ScorpionError(
                f"{where}: a worker process ended with code {worker.wait()}: if memory ran out, "
                "run the survey again with fewer workers"
            ) from None
        finally:
            self._idle.put(worker)
        return unpack(answer)


def serve(first: bool) -> None:
    """A worker's life: chunks come on standard input, and results leave on standard output."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.getLogger("scorpion").disabled = not first  # One notice of compiling is enough.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A player that prints or asks must not get into the pipes. Nor must a native library: NumPy's
    # inspect standard input as they load, which on Windows blocks while a thread reads that pipe.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    inbox = queue.SimpleQueue[bytes]()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            # Each deal is announced, so that the survey can name the one that kills a worker.
            _send(answer_to(inbox.get(), lambda deal: _send(deal, answers)), answers)
    os._exit(0)


def _listen(requests: IO[bytes], inbox: queue.SimpleQueue[bytes]) -> None:
    """The pipe closes however the survey ends, and that stops even a busy worker."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            inbox.put(pickle.load(requests))
    os._exit(0)


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
