"""Which field each line of a text belongs to, and which lines are titles."""

import itertools
import re

from scorpion.engine.deals import deal_number
from scorpion.engine.notation import forms
from scorpion.engine.notation.fields import (
    MAX_LINES,
    MAX_TITLE_LINES,
    MAX_WORDS,
    TOO_MANY,
    VERSION,
    Field,
    Word,
    decode,
    on_line,
    plain_lines,
)
from scorpion.engine.notation.forms import RULES_LABEL, WORD_LABELS, Certainty, stated_by
from scorpion.engine.notation.links import link_fields, shared_win, split_links
from scorpion.engine.notation.solvitaire import split_board
from scorpion.engine.notation.widths import COLUMN_LABELS, width_for
from scorpion.engine.rules import OPEN, Rules, rule_set
from scorpion.errors import NotationError, ScorpionError, quoted

_VERSION_LINE = re.compile(r"scorpion\s*+:[\s,;\"]*+(\d++)[\s,;\"]*+(?:#|$)", re.IGNORECASE)
_LABELLED_RULES = re.compile(rf"\W*+{RULES_LABEL}\b", re.IGNORECASE)
_START_LABELS = {"deal", "reserve", "row", "deck", *COLUMN_LABELS}


class Sheet:
    """What a text states, gathered line by line."""

    def __init__(self, asked: Rules | None) -> None:
        self.rules = asked
        """The rule set that the text names or the caller asked for, if either did."""
        self.labels_rules = False
        """Whether it names that under a label, which outranks what a title says."""
        self.fields: dict[str, Field] = {}
        self.rows: list[Field] = []
        """Lines of cards with no column label."""
        self.lists_columns = False
        """Whether those lines come with the marks of Freecell Solver, which lists columns."""
        self.titles: list[Word] = []
        self._unread: list[Word] = []
        self._links: dict[str, int] = {}
        self._numbers: list[tuple[Certainty, Word]] = []
        self._numbered_comment: Word | None = None
        self._last_label: str | None = None
        self._titles_end = MAX_LINES
        self._word_count = itertools.count(1)

    @property
    def piles(self) -> list[Field]:
        return [self.fields[label] for label in ("reserve", *COLUMN_LABELS) if label in self.fields]

    @property
    def column_labels(self) -> tuple[str, ...]:
        """The columns that a position must have, by what has been read so far."""
        return COLUMN_LABELS[: self.rules.columns if self.rules else width_for(self.fields)]

    def read_line(self, text: str, line: int) -> None:
        links, rest = split_links(text) if "=" in text else ([], text)
        stated = None if links else stated_by(text)
        if links:
            self._count_title()
            self._links |= {link: line for link in links if link not in self._links}
            self._add_title(rest, line)
        elif self._last_label == "moves" and self._goes_on_with_moves(text, stated):
            moves = forms.MOVES.match(text)
            self.add("moves", moves[0] if moves else "", line)
        elif text[0] == "#":
            if stated and stated[1].keys() == {"deal"}:
                self._numbered_comment = Word(stated[1]["deal"], line)
        elif stated:
            self._read_fields(*stated, text, line)
        elif line > self._titles_end:
            raise self._not_a_field(text)
        else:
            self._unread.append(Word(text, line))
            self._add_title(text, line)

    def add(self, label: str, value: str, line: int) -> None:
        if label == "scorpion":
            _check_version(value)
        if label == "deal":
            value = value.removesuffix(".")
        field = Field(label, line, value, self._words(label, value, line))
        earlier = self.fields.get(label)
        if label in _START_LABELS and earlier is None:
            self._titles_end = min(self._titles_end, line)
        if label in ("row", "deck"):
            self.rows.append(field)
        elif earlier is None:
            self.fields[label] = field
            if label == "rules":
                self.rules = _agreed(rule_set(value), self.rules)
        elif label == "moves":
            earlier.words += field.words
        elif not _repeats(field, earlier):
            where = "in the link" if earlier.line == line else f"on line {earlier.line}"
            raise NotationError(f"'{label}:' is also {where}, as {quoted(earlier.value)}")

    def finish(self) -> None:
        """Links and loose numbers give the start only if no field does. Else they are titles."""
        if self.rows and (self._links or self.fields.keys() & {"deal", *COLUMN_LABELS}):
            raise NotationError(
                f"line {self.rows[0].line}: {quoted(self.rows[0].value)} has no label: "
                "put 'moves:' or the number of a column before these cards"
            )
        for index, (link, line) in enumerate(self._links.items()):
            with on_line(line):
                if self.piles:
                    self.titles.append(Word(link.partition("?")[2], line))
                elif index:
                    raise NotationError("this is a second link: give one game at a time")
                else:
                    self._read_link(link, line)
        loose = any(certainty is Certainty.LOOSE for certainty, _ in self._numbers)
        has_deal = loose or "deal" in self.fields
        for certainty, (number, line) in self._numbers:
            is_outranked = self.piles or self.rows or (has_deal and certainty is Certainty.HINT)
            with on_line(line):
                if self.piles and number in set(self.column_labels) - self.fields.keys():
                    self.add(number, "", line)
                elif not is_outranked or line > self._titles_end:
                    self.add("deal", number, line)
        if self._numbered_comment and not ("deal" in self.fields or self.piles or self.rows):
            self.add("deal", *self._numbered_comment)
        for text, line in self._unread:
            if line > self._titles_end:
                with on_line(line):
                    raise self._not_a_field(text)

    def _goes_on_with_moves(
        self, text: str, stated: tuple[Certainty, dict[str, str]] | None
    ) -> bool:
        if stated is None:
            return ":" not in text.partition("#")[0] or bool(re.match(r"(?i)(move )?\d", text))
        if re.match(r"(?i)deal\W*#", text) and ("deal" in self.fields or self.piles):
            return True
        label = next(iter(stated[1]))
        if label in COLUMN_LABELS and label not in self.fields:
            if label not in self.column_labels and int(label) in self._next_move_numbers():
                return True
            # Under moves, "1:" is the first column only while a position is still to come.
            has_loose_deal = bool(self._links or self._numbers) and not self.piles
            is_next = int(label) == len(self.fields["moves"].words) + 1
            is_next &= forms.MOVE_WORD.fullmatch(stated[1][label]) is not None
            is_listed = text.startswith((f"{label}.", f"{label})"))
            return "deal" in self.fields or is_listed or (has_loose_deal and is_next)
        return label == "row" or label.isdecimal()

    def _next_move_numbers(self) -> tuple[int, int]:
        """People number each move, or each line of moves."""
        words = self.fields["moves"].words
        matches = (forms.MOVE_WORD.match(word.text) for word in reversed(words))
        last = next((int(parts["number"]) for parts in matches if parts and parts["number"]), 0)
        return len(words) + 1, last + 1

    def _read_fields(
        self, certainty: Certainty, values: dict[str, str], text: str, line: int
    ) -> None:
        for label, value in values.items():
            if label.isdecimal() and label not in COLUMN_LABELS:
                raise self._not_a_field(text)
            if label == "deal" and certainty is not Certainty.LABELLED:
                self._count_title()
                self._numbers.append((certainty, Word(value, line)))
            else:
                self.add(label, value, line)
            self._last_label = label
        if certainty is Certainty.LABELLED:
            self._titles_end = min(self._titles_end, line)
        self.labels_rules |= "rules" in values and bool(_LABELLED_RULES.match(text))
        self.lists_columns |= text.lower().startswith((":", "talon", "foundations", "freecells"))

    def _read_link(self, link: str, line: int) -> None:
        is_the_start = "deal" not in self.fields
        later_moves = self.fields.pop("moves", None) if is_the_start else None
        for label, value in link_fields(link):
            if label == "moves" and not is_the_start:
                self.titles.append(Word(f"moves={value}", line))
            else:
                self.add(label, value, line)
            self.labels_rules |= label == "rules"
        if later_moves:
            self.add("moves", "", line)
            self.fields["moves"].words += later_moves.words
        self.fields.setdefault("deal", Field("deal", line, "", []))

    def _add_title(self, text: str, line: int) -> None:
        # In a title, as in "Puzzle #4, classic", # before a digit starts no comment.
        title = re.split(r"#(?!\d)", text, maxsplit=1)[0].strip()
        if title:
            self._count_title()
            self.titles.append(Word(title, line))

    def _count_title(self) -> None:
        if len(self.titles) + len(self._numbers) + len(self._links) >= MAX_TITLE_LINES:
            raise NotationError(f"no game found in the first {MAX_TITLE_LINES:,} lines of text")

    def _words(self, label: str, value: str, line: int) -> list[Word]:
        if forms.NOTHING.fullmatch(value):
            return []
        if value[0] + value[-1] in ("[]", "()") and value.count(value[0]) == 1:
            value = value[1:-1]  # Brackets round everything make a list, not face-down cards.
        words = []
        for word in (forms.MOVE_WORD if label == "moves" else forms.WORD).finditer(value):
            if next(self._word_count) > MAX_WORDS:
                raise NotationError(f"the input has over {MAX_WORDS:,} words, {TOO_MANY}")
            words.append(Word(word[0], line))
        return words

    def _not_a_field(self, text: str) -> NotationError:
        return NotationError(
            f"{quoted(text)} is not a field: a line starts with "
            f"{':, '.join(WORD_LABELS)}: or a column from 1: to {self.column_labels[-1]}:"
        )


def read_sheet(source: str | bytes, asked: Rules | None) -> Sheet:
    piles, text = split_board(decode(source))
    win = None if piles else shared_win(text)
    lines = plain_lines(win or text)
    # A newer format may hold fields that this one lacks, so its version is the error to report.
    for content, line in lines:
        if version := _VERSION_LINE.match(content):
            with on_line(line):
                _check_version(version[1])
    if len(lines) == 1 and split_links(lines[0].text)[0]:
        lines = [Word(lines[0].text, 0)]
    sheet = Sheet(asked)
    for label, cards, line in piles:
        with on_line(line):
            sheet.add(label, cards, line)
    line = 0
    try:
        for content, line in lines:
            sheet.read_line(content, line)
    except ScorpionError:
        with on_line(line):
            raise
    sheet.finish()
    if win and "rules" not in sheet.fields:
        sheet.add("rules", OPEN.name, 0)
    return sheet


def names_a_deal(text: str) -> bool:
    """Whether a command's argument is a link or a deal's number, rather than a file's name."""
    stated = stated_by(text.strip())
    is_link = split_links(text)[0] or text.strip().lower().startswith(("http://", "https://"))
    return bool(is_link or (stated and "deal" in stated[1]))


def _repeats(field: Field, earlier: Field) -> bool:
    if field.label == "deal":
        return deal_number(field.value) == deal_number(earlier.value)
    return field.label == "rules" and rule_set(field.value) == rule_set(earlier.value)


def _agreed(written: Rules, asked: Rules | None) -> Rules:
    if asked not in (None, written):
        raise NotationError(f"the game is under {written} rules, but {asked} was asked for")
    return written


def _check_version(value: str) -> None:
    if value.lstrip("0") == str(VERSION):
        return
    if value.isdecimal() and value.strip("0"):
        raise NotationError(
            f"this record is version {value[:20]}, from a newer Scorpion; "
            f"this one reads version {VERSION}"
        )
    raise NotationError(f"{quoted(value)} is not a version number")
