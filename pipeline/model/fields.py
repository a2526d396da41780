"""Read loosely typed JSON. A value of the wrong type is unknown.

The `_in` functions give a value as it is; the others make it fit for a column of the store.
"""

import math
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, get_args

import msgspec

from pipeline import limits, times
from pipeline.errors import BadInputError
from pipeline.jsontext import Json, storable

S = TypeVar("S", bound=msgspec.Struct)


def struct_in(value: Json, kind: type[S]) -> S:
    """The slow road for an object that does not fit its struct: the fields that do."""
    found: Json = {}
    for field in _fields_of(kind):
        if field.encode_name in value:
            given, inner = value[field.encode_name], (*get_args(field.type), field.type)[0]
            if isinstance(given, dict) and hasattr(inner, "__struct_fields__"):
                found[field.name] = struct_in(given, inner)
                continue
            with suppress(msgspec.ValidationError, UnicodeEncodeError):
                whole = counter(given) if type(given) is float else given
                found[field.name] = msgspec.convert(whole, field.type)
    return kind(**found)


_fields_of = cache(msgspec.structs.fields)


def object_in(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def objects_in(value: object) -> list[Json]:
    return [entry for entry in value if isinstance(entry, dict)] if isinstance(value, list) else []


def text_in(value: object) -> str | None:
    return value if isinstance(value, str) and value else None


def number_in(value: Any) -> float | None:
    try:
        return value if type(value) in (int, float) and math.isfinite(value) else None
    except OverflowError:
        return None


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
    """To JSON, 12.0 is 12, and a tool that rewrites a log may spell it so."""
    if type(value) is float and value.is_integer():
        value = int(value)
    return value if type(value) is int and 0 <= value < 2**63 else None


def iso_time(value: object) -> int | None:
    try:
        return times.from_iso(value) if isinstance(value, str) else None
    except ValueError:
        return None
