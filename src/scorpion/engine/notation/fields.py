"""The parts of a text, each with the line that it stands on, and the caps on their number."""

import functools
import json
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from scorpion.errors import NotationError, ScorpionError

VERSION = 1
MAX_BYTES = 1_000_000
# The work of reading grows with these counts. Each has room to spare for the longest game.
MAX_LINES = 50_000
MAX_TITLE_LINES = 1_000
MAX_TITLE_CHARACTERS = 50_000
MAX_WORDS = 20_000
MAX_LINK_CHARACTERS = 100_000

TOO_MANY = "which is too many: a game has at most 10,000 moves"
_LINE_ENDS = dict.fromkeys(map(ord, "\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"), "\n")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad"))


class Word(NamedTuple):
    text: str
    line: int


@dataclass
class Field:
    label: str
    line: int
    value: str
    words: list[Word]


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Put the line's number in front of any error that is raised inside. Line 0 is a lone link."""
    try:
        yield
    except ScorpionError as error:
        raise type(error)(f"line {line}: {error}" if line else str(error)) from None


def decode(source: str | bytes) -> str:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise NotationError("the input is over 1 MB, which is too big for a game")
    # A title in some old code page may be harmless, and a mangled card is reported with its line.
    text = data.decode(json.detect_encoding(data), errors="replace")
    return text.replace("\r\n", "\n").translate(_LINE_ENDS)


def plain_lines(text: str) -> list[Word]:
    raw_lines = text.split("\n", MAX_LINES)
    if any(raw_lines[MAX_LINES:]):
        raise NotationError(f"the input has over {MAX_LINES:,} lines, {TOO_MANY}")
    lines = []
    for number, raw in enumerate(raw_lines, start=1):
        line = (raw if raw.isascii() else raw.translate(_plain_forms())).strip(' \t,;"\x1a')
        if line in ("```", "```text"):  # A chat or a forum puts these round a record.
            continue
        # A comment is dropped here unless it may be a number: `#24` alone, or `#1 7D` in moves.
        if line and (line[0] != "#" or line[1:].removeprefix("ms")[:1].isdecimal()):
            lines.append(Word(line, number))
    return lines


@functools.cache
def _plain_forms() -> dict[int, str | None]:
    """NFKC for single characters, without the ligatures that stand for whole words.

    On a whole line it takes quadratic time over a run of accents, and can grow it 18 times.
    """
    variants = filter(unicodedata.decomposition, map(chr, range(0x20000)))
    plain = {ord(variant): unicodedata.normalize("NFKC", variant) for variant in variants}
    return {point: form for point, form in plain.items() if len(form) <= 3} | _INVISIBLE
