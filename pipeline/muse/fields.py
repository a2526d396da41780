"""Loosely typed fields made safe to store. A value of the wrong type is unknown."""

from pipeline import limits, times
from pipeline.errors import BadInputError
from pipeline.jsontext import storable
from pipeline.muse.items import number_in, text_in


def text(value: object) -> str | None:
    found = text_in(value)
    return found and storable(found)


def identifier(value: object, name: str) -> str | None:
    found = text(value)
    if found is not None and len(found) > limits.ID_LENGTH:
        raise BadInputError(f"`{name}` is longer than {limits.ID_LENGTH} characters")
    return found


def number(value: object) -> float | None:
    found = number_in(value)
    return None if found is None else float(found)


def counter(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < 2**63 else None


def iso_time(value: object) -> int | None:
    try:
        return times.from_iso(value) if isinstance(value, str) else None
    except ValueError:
        return None
