"""From a file's bytes to its fields, each word with the line that it stands on."""

import codecs
import difflib
import functools
import itertools
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from scorpion.errors import NotationError, ScorpionError, quoted
from scorpion.rules import COLUMNS, RULE_SETS

VERSION = 1
MAX_BYTES = 1_000_000
# The work of reading grows with these counts. Each has room to spare for the longest game.
MAX_LINES = 50_000
MAX_TITLE_LINES = 1_000
MAX_WORDS = 20_000
MAX_LINK_CHARACTERS = 100_000
COLUMN_LABELS = tuple(str(number) for number in range(1, COLUMNS + 1))
WORD_LABELS = ("scorpion", "rules", "deal", "reserve", "moves")

_LINE_END = re.compile("\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_WORD = re.compile(r'[^\s,;"]+')
_OVERLONG_LINK = re.compile(rf"[\s\ufeff]*+[^\s#]{{{MAX_LINK_CHARACTERS + 1}}}")
_TOO_MANY = "which is too many: a game has at most 10,000 moves"
_MOVE = r"(deal|(10|[2-9ATJQK])[CDHS♣♦♥♠](-\d)?)"
_FIELD_WITHOUT_COLON = re.compile(
    rf"rules?\W+({'|'.join(RULE_SETS)})|(moves?|reserve)(\W++{_MOVE})++\W*", re.IGNORECASE
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))


class Word(NamedTuple):
    text: str
    line: int


@dataclass
class Field:
    label: str
    line: int
    words: list[Word]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Put the line's number in front of any error that is raised inside."""
    try:
        yield
    except ScorpionError as error:
        raise type(error)(f"line {line}: {error}") from None


def read_fields(text: str) -> dict[str, Field]:
    lines = list(_labelled_lines(text))
    # A newer format may hold fields that this one lacks, so its version is the error to report.
    for number, _, label, value in lines:
        if label == "scorpion" and value.isdecimal():
            _check_version(value, number)

    fields: dict[str, Field] = {}
    current: Field | None = None
    word_count = itertools.count(1)
    for index, (number, line, label, value) in enumerate(lines):
        if current is None and _is_title(line, label, value):
            if index == MAX_TITLE_LINES:
                raise NotationError(
                    f"line {number}: no game found in the first {MAX_TITLE_LINES:,} lines of text"
                )
            continue
        if label is None and current is not None and current.label == "moves":
            current.words += _words(line, number, word_count)
            continue
        if label not in WORD_LABELS + COLUMN_LABELS:
            raise NotationError(
                f"line {number}: {quoted(line)} is not a field: a line starts with "
                f"{':, '.join(WORD_LABELS)}: or a column from 1: to {COLUMNS}:"
            )
        if label in fields and label != "moves":
            raise NotationError(f"line {number}: '{label}:' is also on line {fields[label].line}")
        if label == "scorpion":
            _check_version(value, number)
        current = fields.setdefault(label, Field(label, number, []))
        current.words += _words(value, number, word_count)
    return fields


def decode(source: str | bytes) -> str:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise NotationError("the input is over 1 MB, which is too big for a game")
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data.count(0) > len(data) // 4:
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    else:
        encoding = "utf-8"
    # A title in some old code page is harmless, and a mangled card is reported with its line.
    text = data.decode(encoding, errors="replace")
    if _OVERLONG_LINK.match(text):
        raise NotationError(
            f"the link or first word has over {MAX_LINK_CHARACTERS:,} characters, {_TOO_MANY}"
        )
    return text


def _labelled_lines(text: str) -> Iterator[tuple[int, str, str | None, str]]:
    lines = _LINE_END.split(text, MAX_LINES)
    if any(lines[MAX_LINES:]):
        raise NotationError(f"the input has over {MAX_LINES:,} lines, {_TOO_MANY}")
    for number, raw in enumerate(lines, start=1):
        plain = raw if raw.isascii() else raw.translate(_plain_forms())
        line = plain.partition("#")[0].strip(' \t,;"\x1a')
        if line:
            label, colon, value = line.partition(":")
            yield number, line, label.strip().lower() if colon else None, value.strip(' \t,;"')


@functools.cache
def _plain_forms() -> dict[int, str | None]:
    """NFKC for single characters, without the ligatures that stand for whole words.

    On a whole line it takes quadratic time over a run of accents, and can grow it 18 times.
    """
    variants = filter(unicodedata.decomposition, map(chr, range(0x20000)))
    forms = {ord(variant): unicodedata.normalize("NFKC", variant) for variant in variants}
    return {point: form for point, form in forms.items() if len(form) <= 3} | _INVISIBLE


def _words(text: str, line: int, word_count: Iterator[int]) -> Iterator[Word]:
    for word in _WORD.finditer(text):
        if next(word_count) > MAX_WORDS:
            raise NotationError(f"line {line}: the input has over {MAX_WORDS:,} words, {_TOO_MANY}")
        yield Word(word[0], line)


def _is_title(line: str, label: str | None, value: str) -> bool:
    """A misspelt field must not pass for a title: the game would be misread in silence."""
    if label is None:
        return not _FIELD_WITHOUT_COLON.fullmatch(line)
    if label == "scorpion":
        return not value[:1].isdecimal()
    if label.isdecimal() or value.lower() in RULE_SETS:
        return False
    return not difflib.get_close_matches(label[:20], WORD_LABELS[1:], cutoff=0.75)


def _check_version(value: str, line: int) -> None:
    if value.lstrip("0") == str(VERSION):
        return
    if value.isdecimal() and value.strip("0"):
        raise NotationError(
            f"line {line}: this record is version {value[:20]}, from a newer Scorpion; "
            f"this one reads version {VERSION}"
        )
    raise NotationError(f"line {line}: {quoted(value)} is not a version number")
