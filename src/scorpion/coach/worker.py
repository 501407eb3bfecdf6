"""A process that answers the server's questions, one JSON line in and one out.

Run as: python -m scorpion.coach.worker NODES MEMORY_MB. It prints an empty line once it has
compiled, takes an empty line as "drop the question in hand", and ends with its input.
"""

import json
import os
import queue
import signal
import sys
import threading
from contextlib import suppress
from typing import IO

from scorpion.coach.advice import advise
from scorpion.coach.answers import QUESTIONS, Answer
from scorpion.coach.budget import Budget
from scorpion.coach.solving import solve
from scorpion.engine.game import Game
from scorpion.engine.position import require_known
from scorpion.engine.reversible import first_step
from scorpion.errors import ScorpionError

Inbox = queue.SimpleQueue[tuple[bytes, threading.Event]]


def main(nodes: int, memory_mb: int) -> None:
    if hasattr(os, "nice"):
        os.nice(15)  # Serving the page comes first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows the server's Ctrl-C comes here too.
    # Native libraries, NumPy's among them, inspect standard input as they load. On Windows that
    # blocks while a thread reads the same pipe, so the pipe moves to a descriptor of its own.
    questions = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    inbox: Inbox = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[questions, inbox], daemon=True).start()
    _warm_up()
    with suppress(BrokenPipeError):
        print(flush=True)
        while True:
            line, dropped = inbox.get()
            question, record = json.loads(line)
            answer = _answer(question, record, Budget(nodes, memory_mb, dropped.is_set))
            print(json.dumps(answer), flush=True)
    os._exit(0)


def _listen(questions: IO[bytes], inbox: Inbox) -> None:
    dropped = threading.Event()
    for line in questions:
        if line.strip():
            dropped = threading.Event()
            inbox.put((line, dropped))
        else:
            dropped.set()
    os._exit(0)  # The server has gone, and a search or a compilation must not outlive it.


def _warm_up() -> None:
    """Reach all compiled code, so that no question waits for it."""
    solve(Game.deal(103, "classic"))
    solve(Game.deal(1, "two-suits"))
    first_step(Game.deal(7).position, lambda position, move: True)
    for lost in (Game.deal(7), Game.deal(6, "two-suits")):
        advise(lost)
        for question in ("hint", "fair-hint"):
            QUESTIONS[question](lost, Budget())


def _answer(question: str, record: str, budget: Budget) -> Answer:
    try:
        game = Game.parse(record)
        require_known(game.positions[0])
    except ScorpionError as error:
        return {"detail": str(error)}
    return QUESTIONS[question](game, budget)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
