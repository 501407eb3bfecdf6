"""A survey's games as they come in: their totals, and each one's result, packed small."""

import json
import zlib
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scorpion.survey.result import Details, Result


class Batch(NamedTuple):
    """Some games in order: how often each result came, and each game's index among those."""

    results: Counter[Result]
    order: Sequence[int]
    details: Sequence[Details]

    @staticmethod
    def of(results: Sequence[Result], details: Sequence[Details]) -> "Batch":
        counts = Counter(results)
        indexes = {result: index for index, result in enumerate(counts)}
        return Batch(counts, array("I", map(indexes.__getitem__, results)), details)


@dataclass(frozen=True)
class Games:
    """Every game of a finished survey, in the order of `deals`."""

    deals: Sequence[int]
    _kinds: tuple[Result, ...]
    _order: bytes
    _details: bytes

    def results(self) -> Iterator[Result]:
        return map(self._kinds.__getitem__, memoryview(zlib.decompress(self._order)).cast("I"))

    def details(self) -> list[Details]:
        """Empty unless the survey asked for them."""
        return [Details(*json.loads(line)) for line in zlib.decompress(self._details).splitlines()]


class Tally:
    def __init__(self) -> None:
        self.deals = 0
        self.results = Counter[Result]()
        self._kinds: dict[Result, int] = {}
        self._order, self._details = _Packer(), _Packer()

    def add(self, batch: Batch) -> None:
        self.deals += len(batch.order)
        self.results.update(batch.results)
        kinds = [self._kinds.setdefault(result, len(self._kinds)) for result in batch.results]
        self._order.add(array("I", map(kinds.__getitem__, batch.order)).tobytes())
        self._details.add("".join(json.dumps(each) + "\n" for each in batch.details).encode())

    def games(self, deals: Sequence[int]) -> Games:
        return Games(deals, tuple(self._kinds), self._order.packed(), self._details.packed())


class _Packer:
    def __init__(self) -> None:
        self._stream = zlib.compressobj(zlib.Z_BEST_SPEED)
        self._packed = bytearray()

    def add(self, data: bytes) -> None:
        self._packed += self._stream.compress(data)

    def packed(self) -> bytes:
        return bytes(self._packed) + self._stream.copy().flush()
