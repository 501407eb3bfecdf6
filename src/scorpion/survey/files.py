"""Opening a survey file to go on with it, or to report on it."""

import csv
import io
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import filelock

from scorpion.errors import ScorpionError
from scorpion.survey.reading import REARRANGED, Contents, read_survey
from scorpion.survey.report import Report, report_of
from scorpion.survey.rows import format_for
from scorpion.survey.selection import fingerprint
from scorpion.survey.settings import Settings
from scorpion.survey.tally import Tally

FilePath = str | os.PathLike[str]


def load(path: FilePath) -> Report:
    """The report of a finished survey file, without playing anything."""
    with Path(path).open("rb") as file:
        contents = read_survey(file, str(path))
    settings, tally = contents.settings, contents.tally
    if settings is None:
        raise ScorpionError(f"{path} holds no deals")
    if tally.deals < settings.deal_count:
        raise ScorpionError(
            f"{path} holds {tally.deals:,} of its {settings.deal_count:,} deals: "
            "run its survey again to finish it"
        )
    deals = contents.listed or range(settings.first_deal, settings.last_deal + 1)
    if fingerprint(deals) != settings.deal_list:
        raise ScorpionError(f"{path} does not hold its survey's list of deals: {REARRANGED}")
    return report_of(settings, deals, tally)


@contextmanager
def resumed(
    path: FilePath, settings: Settings, deals: Sequence[int]
) -> Iterator[tuple[Tally, Callable[[str], None]]]:
    """What a new or unfinished file holds, and a function that adds rows to it."""
    if Path(path).exists() and not Path(path).is_file():
        raise ScorpionError(f"{path} is not an ordinary file, so a survey cannot be kept in it")
    with Path(path).open("a+b") as file:
        with suppress(OSError):  # Some network drives have no locks.
            if not filelock.lock_descriptor(file.fileno(), blocking=False):
                raise ScorpionError(f"another survey is writing {path}")
        file.seek(0)
        try:
            contents = read_survey(file, str(path), settings, deals)
        except ScorpionError as error:
            raise ScorpionError(f"{error}; the file is left as it was") from None
        if contents.tally.deals < len(deals):
            file.truncate(contents.whole_bytes)
            header = "" if contents.whole_bytes else ",".join(format_for(settings).header)
            # Only a reason goes beyond ASCII, and Excel takes it for UTF-8 only after this mark.
            encoding = "utf-8-sig" if header and settings.details else "utf-8"
            file.write((header + contents.newline).encode(encoding))
            file.flush()
        yield contents.tally, lambda rows: _append(file, contents, rows)


def _append(file: BinaryIO, contents: Contents, rows: str) -> None:
    """The rows take the form of those before them, which a spreadsheet may have saved."""
    columns = contents.columns
    padding = [""] * (columns.width - len(columns.format.header))
    if (columns.delimiter, contents.newline, padding) != (",", "\n", []):
        text = io.StringIO()
        writer = csv.writer(text, delimiter=columns.delimiter, lineterminator=contents.newline)
        writer.writerows(cells + padding for cells in csv.reader(rows.splitlines()))
        rows = text.getvalue()
    file.write(rows.encode())
    file.flush()
