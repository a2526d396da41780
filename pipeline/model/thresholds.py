"""When each alert fires."""

import os
from collections.abc import Callable, Mapping
from typing import Any, Self

from msgspec import Struct

from pipeline import times
from pipeline.errors import PipelineError


def _at_least(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and least <= int(text) <= 1_000_000):
            raise ValueError(f"{text!r} is not a whole number from {least} to 1000000")
        return int(text)

    return read


def _ratio(text: str) -> float:
    if not (text.replace(".", "", 1).isdecimal() and float(text) > 0):
        raise ValueError(f"{text!r} is not a ratio above 0, such as 0.8")
    return float(text)


# Each setting's default, as a user would write it, and its reader.
SETTINGS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "thrashing_count": ("3", _at_least(2)),
    "thrashing_calls": ("3", _at_least(0)),
    "frequent_count": ("3", _at_least(2)),
    "frequent_window": ("15m", times.duration),
    "ineffective_count": ("3", _at_least(1)),
    "ineffective_ratio": ("0.8", _ratio),
    "failing_count": ("3", _at_least(1)),
    "stuck_after": ("15m", times.duration),
}


class Thresholds(Struct, frozen=True, kw_only=True):
    thrashing_count: int
    thrashing_calls: int
    frequent_count: int
    frequent_window: int
    ineffective_count: int
    ineffective_ratio: float
    failing_count: int
    stuck_after: int

    @classmethod
    def read(cls, given: Mapping[str, str | None]) -> Self:
        """Take each setting from `given`, or else from PIPELINE_<NAME>, or else its default."""
        values = {}
        for name, (default, read) in SETTINGS.items():
            variable = f"PIPELINE_{name.upper()}"
            try:
                values[name] = read(given.get(name) or os.environ.get(variable) or default)
            except ValueError as error:
                raise PipelineError(f"--{name.replace('_', '-')} or {variable}: {error}") from None
        return cls(**values)


# The store keeps the episodes that these give, so a change to one needs a migration.
DEFAULTS = Thresholds(**{name: read(default) for name, (default, read) in SETTINGS.items()})
