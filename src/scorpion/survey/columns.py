"""Where a survey file keeps its columns, once a spreadsheet has moved some or added its own."""

import csv
from itertools import zip_longest
from operator import itemgetter

from scorpion.errors import ScorpionError, quoted
from scorpion.survey.rows import EXTENDED, PLAIN


class Columns:
    def __init__(self, header: str, delimiter: str) -> None:
        self.delimiter = delimiter
        names = [name.lower() for name in split_cells(header, delimiter)]
        self.width = len(names)
        self.format = EXTENDED if "deal_list" in names else PLAIN
        self.change = _first_change(names, self.format.header)
        """How the columns differ from those that Scorpion writes, if they do."""
        for name in self.format.header:
            if name not in names:
                raise ScorpionError(f"the header has no {name}: {self.change}")
            if names.count(name) > 1:
                raise ScorpionError(
                    f"the header has {name} twice: rename the column that was added"
                )
        places = [names.index(name) for name in self.format.header]
        self._least_width, self._pick = max(places) + 1, itemgetter(*places)

    def cells(self, row: str) -> tuple[str, ...]:
        """Scorpion's own cells, in the order of the format's header."""
        cells = split_cells(row, self.delimiter)
        if len(cells) < self._least_width or any(cells[self.width :]):
            if row.count('"') % 2:
                raise ScorpionError("a cell in quotes runs past the end of its line")
            raise ScorpionError(f"a row has {self.width} cells, and this one has {len(cells)}")
        return tuple(self._pick(cells))


def split_cells(text: str, delimiter: str) -> list[str]:
    if '"' not in text and " " not in text:
        return text.split(delimiter)
    rows = csv.reader([text], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in next(rows)]


def _first_change(names: list[str], header: tuple[str, ...]) -> str | None:
    for number, (found, wanted) in enumerate(zip_longest(names, header, fillvalue=""), start=1):
        if found != wanted:
            return (
                f"column {number} is {quoted(found) if found else 'missing'}, "
                f"where this Scorpion's survey files have {wanted or 'no more columns'}"
            )
    return None
