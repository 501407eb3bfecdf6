"""Reading a survey file, also after a kill has torn its last row or a spreadsheet has saved it."""

import codecs
import csv
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import BinaryIO

from scorpion.errors import ScorpionError, quoted
from scorpion.survey.columns import Columns, split_cells
from scorpion.survey.result import Details, Result
from scorpion.survey.rows import (
    FORMATS,
    PLAIN,
    RESULT_CELLS,
    format_for,
    read_count,
    read_result,
    read_settings,
)
from scorpion.survey.settings import Settings
from scorpion.survey.tally import Batch, Tally

LONGEST_LINE = 65_536
BATCH = 5000
MOST_TITLE_LINES = 20
# A spreadsheet can save all its 1,048,576 rows, and a power cut can leave megabytes of zeros.
MOST_EMPTY_LINES = 1_100_000
MOST_EMPTY_BYTES = 100_000_000
REARRANGED = "rows were sorted, removed or repeated"


@dataclass
class Contents:
    settings: Settings | None = None
    tally: Tally = field(default_factory=Tally)
    listed: list[int] = field(default_factory=list)
    """The deals of the rows, unless they are a range."""
    whole_bytes: int = 0
    """Where the last whole row ends, before its line end."""
    columns: Columns = field(default_factory=lambda: Columns(",".join(PLAIN.header), ","))
    newline: str = "\n"


def read_survey(
    file: BinaryIO, name: str, wanted: Settings | None = None, deals: Sequence[int] = ()
) -> Contents:
    """`wanted` is the survey that means to add rows to the file, and `deals` are its deals."""
    reader = _Reader(wanted, deals)
    offset = last_text = last_text_end = 0
    for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), b""), start=1):
        try:
            if line.lstrip(codecs.BOM_UTF8).strip(b' \t,;"\r\n\0'):
                reader.read_line(line, offset)
                last_text, last_text_end = number, offset + len(line)
            elif number - last_text > MOST_EMPTY_LINES or offset - last_text_end > MOST_EMPTY_BYTES:
                raise ScorpionError("it goes on and on with no row, so it is not a survey file")
        except (ScorpionError, csv.Error) as error:
            raise ScorpionError(f"{name}, line {number}: {error}") from None
        offset += len(line)
    if reader.titles and not reader.contents.whole_bytes:
        raise ScorpionError(f"{name}: {reader.no_header()}")
    reader.count_pending()
    return reader.contents


class _Reader:
    def __init__(self, wanted: Settings | None, deals: Sequence[int]) -> None:
        self.contents = Contents(wanted)
        self.resuming = wanted is not None
        self.deals = deals
        self.pending: list[Result] = []
        self.pending_details: list[Details] = []
        self.titles: list[str] = []

    def read_line(self, line: bytes, start: int) -> None:
        has_header, ended = self.contents.whole_bytes > 0, line.endswith(b"\n")
        if self.titles and not has_header and b"\0" in line:
            raise self.no_header()
        text = _decode(line, first=start == 0)
        if has_header:
            if not ended and self._is_torn(text):
                return
            self._read_row(self.contents.columns.cells(text))
        else:
            is_torn = not ended and any(",".join(form.header).startswith(text) for form in FORMATS)
            if is_torn or not self._read_header(text):
                return
            self.contents.newline = "\r\n" if line.endswith(b"\r\n") else "\n"
        self.contents.whole_bytes = start + len(line.rstrip(b"\r\n\0"))

    def no_header(self) -> ScorpionError:
        return ScorpionError(f"a survey file starts with its header, not {quoted(self.titles[0])}")

    def count_pending(self) -> None:
        self.contents.tally.add(Batch.of(self.pending, self.pending_details))
        self.pending.clear()
        self.pending_details.clear()

    def _read_header(self, text: str) -> bool:
        """False for a line above the header: a title, or a spreadsheet's `sep=`."""
        stated = re.findall(r'(?im)^"?sep=(.)', "\n".join(self.titles))
        delimiter = max([*",;\t|", *stated], key=text.count)
        if len({name.lower() for name in split_cells(text, delimiter)} & set(PLAIN.header)) < 2:
            self.titles.append(text)
            if len(self.titles) > MOST_TITLE_LINES:
                raise self.no_header()
            return False
        self.contents.columns = columns = Columns(text, delimiter)
        if self.resuming and columns.change:
            raise ScorpionError(
                f"{columns.change}: report reads such a file, but no survey resumes it"
            )
        if self.contents.settings and format_for(self.contents.settings) != columns.format:
            raise ScorpionError("it was made with other settings (other deals, or other details)")
        return True

    def _read_row(self, cells: tuple[str, ...]) -> None:
        form = self.contents.columns.format
        settings = read_settings(cells[form.first_setting :], form)
        if settings is not self.contents.settings:
            _require_same(settings, self.contents.settings or settings)
            self.contents.settings = settings
        deal = read_count("deal", cells[0])
        if self._rows == settings.deal_count:
            raise ScorpionError(f"deal {deal} follows the survey's last, {settings.last_deal}")
        if (expected := self._next_deal(settings)) not in (None, deal):
            raise ScorpionError(f"deal {deal} stands where {expected} should: {REARRANGED}")
        if settings.deal_list:
            self.contents.listed.append(deal)
        self.pending.append(read_result(cells[RESULT_CELLS], settings.ends))
        if settings.details:
            nodes, line, reason = cells[RESULT_CELLS.stop : form.first_setting]
            self.pending_details.append(Details(read_count("nodes", nodes), line, reason))
        if len(self.pending) == BATCH:
            self.count_pending()

    @property
    def _rows(self) -> int:
        return self.contents.tally.deals + len(self.pending)

    def _next_deal(self, settings: Settings) -> int | None:
        """None in a list that only the file knows. Its fingerprint is checked at the end."""
        if settings.deal_list is None:
            return settings.first_deal + self._rows
        return self.deals[self._rows] if self._rows < len(self.deals) else None

    def _is_torn(self, text: str) -> bool:
        """Only the start of the next row is ever dropped, never something that a person typed."""
        settings, columns = self.contents.settings, self.contents.columns
        if settings is None or columns.change:
            return False
        delimiter = columns.delimiter
        if len(split_cells(text.rstrip(delimiter), delimiter)) >= len(columns.format.header):
            return False
        deal = self._next_deal(settings)
        if deal is None:
            return text.partition(delimiter)[0].isdecimal()
        opening = f"{deal}{delimiter}"
        return opening.startswith(text) or text.startswith(opening)


def _decode(line: bytes, *, first: bool) -> str:
    if first and line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise ScorpionError("it is in UTF-16: save it as CSV in UTF-8")
    # After a power cut, a file can end in zeros where its last rows were never stored.
    text = line.decode("utf-8-sig" if first else "utf-8", "replace").rstrip("\r\n\0")
    if "\r" in text:
        raise ScorpionError("its lines end in a bare CR: save it as CSV in UTF-8")
    if len(text) >= LONGEST_LINE or "\0" in text:
        raise ScorpionError("this is not the text of a survey file")
    return text


def _require_same(found: Settings, wanted: Settings) -> None:
    differences = [
        f"{name} {value}, not {getattr(wanted, name)}"
        for name, value in asdict(found).items()
        if value != getattr(wanted, name)
    ]
    if differences:
        raise ScorpionError(f"it was made with other settings ({'; '.join(differences)})")
