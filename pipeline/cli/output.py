"""Print rows and text, as a table, JSON or CSV."""

import json
import logging
import re
import sys
from collections.abc import Iterable, Sequence
from decimal import Decimal

from pipeline.errors import PipelineError
from pipeline.jsontext import Json
from pipeline.model.masks import readable
from pipeline.model.printable import safe_line as safe_line
from pipeline.model.printable import safe_text as safe_text
from pipeline.model.printable import write_csv


class SafeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        """A traceback can quote a line, so all is masked but a secret that is shown on purpose."""
        from pipeline.privacy.secrets import Secrets

        text = super().format(record)
        return text if getattr(record, "shows_secret", False) else Secrets().mask_text(text)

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
        write_csv(sys.stdout, rows, columns)
    else:
        _print_table(rows, columns)


def _print_array(rows: Iterable[Json]) -> None:
    print(end="[")
    for index, row in enumerate(rows):
        print(",\n " if index else "", json.dumps(row), sep="", end="")
    print("]")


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
    if isinstance(value, dict):
        return safe_line(", ".join(f"{key or '-'} {each}" for key, each in value.items())) or "-"
    if name in ("path", "detail"):
        value = readable(str(value))
    # A small price would otherwise have an exponent.
    return safe_line(f"{Decimal(repr(value)):f}" if isinstance(value, float) else str(value))
