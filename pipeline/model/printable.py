"""Whatever a log holds stays text on a terminal and in a spreadsheet."""

import csv
import json
import re
from collections.abc import Iterable
from itertools import chain
from typing import IO

from pipeline.jsontext import Json

# Controls, lone surrogates, line separators and the marks that reorder text.
_UNSAFE = "\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_UNSAFE_IN_TEXT = re.compile(f"[{_UNSAFE}]")
_UNSAFE_IN_LINE = re.compile(f"[{_UNSAFE}\t\n]")
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def _spelled(match: re.Match[str]) -> str:
    return match[0].encode("unicode_escape").decode()


def safe_text(text: str) -> str:
    return _UNSAFE_IN_TEXT.sub(_spelled, text)


def safe_line(text: str) -> str:
    return _UNSAFE_IN_LINE.sub(_spelled, text)


def write_csv(file: IO[str], rows: Iterable[Json], columns: Iterable[str]) -> None:
    """Every field of the rows. `columns` are the heading if there are no rows."""
    rows = iter(rows)
    first = next(rows, None)
    # Quoted throughout, since a spreadsheet may take a semicolon for the separator.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(first or columns)
    if first is not None:
        writer.writerows(map(_csv_cell, row.values()) for row in chain([first], rows))


def _csv_cell(value: object) -> object:
    if isinstance(value, list | dict | bool):
        return json.dumps(value)
    if isinstance(value, str):
        text = safe_line(value)
        return "'" + text if _FORMULA.match(text) else text
    return value
