"""Print rows and text. Whatever a log holds stays text on a terminal and in a spreadsheet."""

import csv
import json
import logging
import re
import sys
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from pipeline.errors import PipelineError
from pipeline.jsontext import Json
from pipeline.model.secrets import Secrets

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


class SafeFormatter(logging.Formatter):
    @cached_property
    def _secrets(self) -> Secrets:
        return Secrets()

    def format(self, record: logging.LogRecord) -> str:
        """A traceback can quote a line, so all is masked but a secret that is shown on purpose."""
        text = super().format(record)
        return text if getattr(record, "shows_secret", False) else self._secrets.mask_text(text)

    def formatMessage(self, record: logging.LogRecord) -> str:
        return safe_line(super().formatMessage(record))


def say(line: str) -> None:
    print(safe_line(line))


def complain(line: str) -> None:
    print(safe_line(line), file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_rows(rows: Iterable[Json], columns: Sequence[str], as_json: bool, as_csv: bool) -> None:
    """`columns` are the fields that the table shows; JSON and CSV give every field."""
    if as_json and as_csv:
        raise PipelineError("give --json or --csv, not both")
    if as_json:
        _print_array(rows)
    elif as_csv:
        _print_csv(rows, columns)
    else:
        _print_table(rows, columns)


def _print_array(rows: Iterable[Json]) -> None:
    print(end="[")
    for index, row in enumerate(rows):
        print(",\n " if index else "", json.dumps(row), sep="", end="")
    print("]")


def _print_csv(rows: Iterable[Json], columns: Sequence[str]) -> None:
    rows = iter(rows)
    first = next(rows, None)
    # Quoted throughout, since a spreadsheet may take a semicolon for the separator.
    writer = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC)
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


def _print_table(rows: Iterable[Json], columns: Sequence[str]) -> None:
    """Plain columns: Rich's tables cut ids short to fit, and take minutes over a fleet's rows."""
    from rich.cells import cell_len

    headings = [re.sub("(?=[A-Z])", " ", name).upper() for name in columns]
    cells = [[_table_cell(name, row[name]) for name in columns] for row in rows]
    if not cells:
        print("Nothing to list.")
        return
    widths = [max(map(cell_len, column)) for column in zip(headings, *cells, strict=True)]
    for line in (headings, *cells):
        padded = (
            cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)
        )
        print("  ".join(padded).rstrip())


def _table_cell(name: str, value: object) -> str:
    if value is None:
        return "-"
    if name == "at" or name.endswith("At"):
        return re.sub(r"\.\d+Z$", "Z", str(value))
    return safe_line(str(value))
