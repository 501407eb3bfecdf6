"""Game records: the text that Scorpion writes, and the looser text that people type."""

from scorpion.engine.notation.fields import MAX_BYTES
from scorpion.engine.notation.record import (
    MAX_MOVES,
    Record,
    read_record,
    split_moves,
    write_record,
)
from scorpion.engine.notation.sheet import names_a_deal

__all__ = [
    "MAX_BYTES",
    "MAX_MOVES",
    "Record",
    "names_a_deal",
    "read_record",
    "split_moves",
    "write_record",
]
