"""How numbers and times read on a page. Unknown is a dash, and never 0."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath, PureWindowsPath
from typing import Any

from markupsafe import Markup

from pipeline import jsontext, times
from pipeline.insight.wording import span
from pipeline.jsontext import Json
from pipeline.model.masks import readable
from pipeline.model.said import is_bare

UNKNOWN = Markup('<span class="unknown" title="unknown">&mdash;</span>')
_TOO_LARGE = 1e15
_LONGEST_NAME, _PASTE_LENGTH = 60, 600
_DAY = times.duration("1d")


def number(value: float | None) -> str:
    if value is None or math.isnan(value):
        return UNKNOWN
    if abs(value) >= _TOO_LARGE:
        return f"{value:.3g}"
    return f"{value:,.2f}".rstrip("0").removesuffix(".")


def short(value: float | None) -> str:
    for size, suffix in ((1e12, "T"), (1e9, "B"), (1e6, "M")):
        if value is not None and size <= abs(value) < _TOO_LARGE:
            return f"{value / size:.1f}{suffix}"
    return number(value)


def rate(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:,.2f}"


def dollars(usd: float | None) -> str:
    if usd is None:
        return UNKNOWN
    return "<$0.01" if 0 < usd < 0.005 else f"${usd:,.2f}"


def duration(ms: float | None) -> str:
    if ms is None or not abs(ms) < _TOO_LARGE:
        return UNKNOWN
    return (
        f"{number(round(ms / 1000, 1))} s" if ms < 59_950 else span(round(ms / 1000) * times.SECOND)
    )


def percent(share: float | None) -> str:
    if share is None:
        return UNKNOWN
    if 0 < share < 0.001:
        return "<0.1%"
    return f"{share:,.1%}" if abs(share) < _TOO_LARGE else f"{number(share * 100)}%"


def ratio(compaction: Json) -> float | None:
    before, after = compaction["tokensBefore"], compaction["tokensAfter"]
    is_known = compaction["state"] == "compacted" and after is not None and (before or 0) > 0
    return after / before if is_known else None


def when(at: int | str | None) -> str:
    text = at if isinstance(at, str) else times.iso(at)
    return UNKNOWN if text is None else text[:19].replace("T", " ")


def ago(at: int | str | None) -> str:
    if at is None:
        return UNKNOWN
    age = times.now() - (times.from_iso(at) if isinstance(at, str) else at)
    minute = 60 * times.SECOND
    if age <= -minute:
        return f"{span(-age // minute * minute)} ahead"
    unit = _DAY if age >= 7 * _DAY else minute
    return "just now" if age < minute else f"{span(age // unit * unit)} ago"


def known(text: str | None) -> str:
    return UNKNOWN if text is None else text


def abridged(name: str) -> str:
    """From the middle, since names that begin alike differ at their ends."""
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"


def last_part(path: str) -> str:
    return _parts(path)[-1] or path


def told_apart(paths: Iterable[str | None]) -> dict[str, str]:
    """For each path, as few of its last parts as no other ends with."""
    split = {path: _parts(path) for path in paths if path}
    ends = Counter(parts[start:] for parts in split.values() for start in range(len(parts)))

    def shortest(parts: tuple[str, ...]) -> str:
        tails = (parts[start:] for start in reversed(range(1, len(parts))))
        return next(("/".join(tail) for tail in tails if ends[tail] == 1), "")

    return {path: shortest(parts) or path for path, parts in split.items()}


def _parts(path: str) -> tuple[str, ...]:
    return tuple(re.split(r"[/\\]", path.rstrip("/\\")))


def from_project(path: str, project: str | None) -> str:
    """A file's path from the project's folder, if it lies there."""
    if not project:
        return path
    on_windows = PureWindowsPath(project).drive
    file = PureWindowsPath(path) if on_windows else PurePosixPath(path)
    return str(file.relative_to(project)) if file.parent.is_relative_to(project) else path


def filled(rows: Iterable[Json]) -> set[str]:
    """The fields that some row has a value for. The others get no column."""
    return {name for row in rows for name, value in row.items() if value is not None}


def telling_first(said: Iterable[Json]) -> list[Json]:
    """Of things said. A paste, or a bare "yes", is seldom what anyone is looking for."""
    return sorted(said, key=lambda each: (is_bare(each["text"]), len(each["text"]) > _PASTE_LENGTH))


def row_id(*identity: object) -> str:
    """The same from one refresh to the next, whatever characters the identity has."""
    return f"row-{jsontext.fingerprint(list(identity))}"


def json(value: object) -> str:
    return jsontext.encode(value).decode()


FILTERS: dict[str, Callable[..., Any]] = {
    show.__name__: show
    for show in (
        number,
        short,
        dollars,
        duration,
        percent,
        ratio,
        when,
        ago,
        known,
        abridged,
        readable,
        last_part,
        told_apart,
        rate,
        from_project,
        filled,
        telling_first,
        row_id,
        json,
    )
}
