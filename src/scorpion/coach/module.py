"""Runs the kernel's WebAssembly module, the one that the page runs."""

import atexit
import functools
import struct
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

from scorpion.coach.packing import Reply, layout_of, name_in
from scorpion.engine.game import Game
from scorpion.engine.position import Position
from scorpion.errors import ScorpionError
from scorpion.kernel import MODULE
from scorpion.kernel.protocol import (
    ARGUMENTS,
    BODY,
    END,
    ENTRY_BYTES,
    FIRST_TABLE,
    GROWTH,
    MOST_ENTRIES,
    MOST_PLAYED,
    NODES,
    PAUSE,
)

if TYPE_CHECKING:
    import wasmtime

DEFAULT_MAX_NODES = 10_000_000
DEFAULT_MEMORY_MB = 512
# An instance that has searched more is dropped, which is the only way to give its table back.
MOST_NODES_TO_KEEP = 100_000
CANCEL_SECONDS = 0.02
PAGE_BYTES = 2**16


@dataclass(frozen=True)
class Budget:
    """One allowance for all the searches that answer one question."""

    nodes: int = DEFAULT_MAX_NODES
    memory_mb: int = DEFAULT_MEMORY_MB
    cancel: Callable[[], bool] | None = None

    def is_cancelled(self) -> bool:
        return bool(self.cancel and self.cancel())


class Kernel:
    """An instance of the module. It has its own memory, and serves one caller at a time."""

    _idle: ClassVar[dict[type, list[Self]]] = {}

    def __init__(self) -> None:
        import wasmtime

        engine, module = _compiled()
        self._store = wasmtime.Store(engine)
        exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._exports: dict[str, Any] = dict(exports.items())
        self._room = 0
        # It grows in place, so this view of it stays good.
        memory = self._exports["memory"].get_buffer_ptr(self._store)
        work = self._exports["work"].value(self._store)
        self.mail = memoryview(memory).cast("B")[work:].cast("d")

    def call(self, export: str, entries: int) -> None:
        if entries > self._room:
            more = (entries - self._room) * ENTRY_BYTES
            self._exports["memory"].grow(self._store, -(-more // PAGE_BYTES))
            self._room = entries
        self._exports[export](self._store)

    def ask(self, export: str, body: list[int], budget: Budget) -> list[float]:
        """The reply's body. `body` is the arguments and all that follows them."""
        entries, end = _entries_within(budget.memory_mb), BODY + len(body)
        struct.pack_into(f"{end}d", self.mail, 0, budget.nodes, entries, end, *body)
        self.call(export, entries)
        return cast(list[float], self.mail[BODY : int(self.mail[END])].tolist())

    @classmethod
    @contextmanager
    def borrowed(cls) -> Iterator[Self]:
        idle = cls._idle.setdefault(cls, [])
        try:
            kernel = idle.pop()
        except IndexError:
            kernel = cls()
        kernel.mail[PAUSE] = 0
        yield kernel  # After an error it is dropped, since it may still be at work.
        if kernel.mail[NODES] <= MOST_NODES_TO_KEEP:
            idle.append(kernel)


def request(subject: Position | Game, *arguments: int) -> list[int]:
    body = [*arguments, *[0] * (ARGUMENTS - len(arguments))]
    if isinstance(subject, Position):
        return [*body, *layout_of(subject)]
    positions, moves = subject.positions, subject.moves
    if len(moves) > MOST_PLAYED:
        raise ScorpionError(f"the coach takes a game of up to {MOST_PLAYED:,} moves")
    return [*body, *layout_of(positions[0]), *map(name_in, positions, moves)]


def ask(export: str, body: list[int], runner: type[Kernel] = Kernel) -> list[float]:
    """For the players' work, which is bounded and short."""
    with runner.borrowed() as kernel:
        return kernel.ask(export, body, Budget(memory_mb=0))


def ask_coach(export: str, body: list[int], budget: Budget) -> Reply:
    """The kernel works in a thread of its own, so that this one can hear Ctrl-C and `cancel`."""
    reply: Future[list[float]] = Future()

    def work() -> None:
        try:
            reply.set_result(kernel.ask(export, body, budget))
        except Exception as error:
            reply.set_exception(error)

    with Kernel.borrowed() as kernel:
        kernel.mail[PAUSE] = budget.is_cancelled()
        try:
            threading.Thread(target=work, daemon=True).start()
            while wait([reply], CANCEL_SECONDS).not_done and not budget.is_cancelled():
                pass
        finally:
            kernel.mail[PAUSE] = 1
        return (number if number % 1 else int(number) for number in reply.result())


@functools.cache
def _entries_within(memory_mb: int) -> int:
    entries = FIRST_TABLE
    while GROWTH * entries <= min(memory_mb * 10**6 // ENTRY_BYTES, MOST_ENTRIES):
        entries *= GROWTH
    return entries


@functools.cache
def _compiled() -> "tuple[wasmtime.Engine, wasmtime.Module]":
    import wasmtime  # Reading and playing games need not wait for it.

    # Its objects complain if they are left for the very end, when its own modules have gone.
    atexit.register(_compiled.cache_clear)
    atexit.register(Kernel._idle.clear)
    config = wasmtime.Config()
    config.memory_may_move = False
    config.macos_use_mach_ports = False  # Those do not survive a fork.
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, MODULE.read_bytes())
