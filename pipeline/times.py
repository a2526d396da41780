"""Times are microseconds since the epoch inside, and ISO 8601 in UTC outside."""

import re
import time
from datetime import UTC, datetime, timedelta

from pipeline import limits

SECOND = 1_000_000

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
# As people type it. A capital M is refused, since it may mean months.
_AGE = re.compile(r"([0-9]+) *(m|(?i:[shdw]|(?:sec|second|min|minute|hour|day|week)s?))")


def now() -> int:
    return time.time_ns() // 1000


def iso(at: int | None) -> str | None:
    if at is None:
        return None
    return (_EPOCH + at * _MICROSECOND).isoformat(timespec="microseconds").replace("+00:00", "Z")


def in_range(at: int) -> bool:
    return 0 <= at <= limits.EPOCH_MS * 1000


def from_iso(text: str) -> int:
    """Read a date or a time; one with no zone is UTC."""
    moment = datetime.fromisoformat(text)
    at = ((moment if moment.tzinfo else moment.replace(tzinfo=UTC)) - _EPOCH) // _MICROSECOND
    if not in_range(at):
        raise ValueError("a time must lie between 1970 and 9999")
    return at


def duration(text: str) -> int:
    """Read a length of time such as `90s`, `15m` or `30d`."""
    match = re.fullmatch(r"([0-9]{1,6})([smhdw])", text)
    if match is None:
        raise ValueError(f"{text!r} is not a duration such as 90s, 15m, 12h, 30d or 4w")
    return int(match[1]) * _UNIT_SECONDS[match[2]] * SECOND


def moment(text: str) -> int:
    """Read a time, or a duration that means so long ago."""
    try:
        if age := _AGE.fullmatch(text.strip()):
            return max(0, now() - duration(age[1] + age[2][0].lower()))
        return from_iso(text.strip())
    except ValueError:
        raise ValueError(f"{text!r} is neither an ISO 8601 time nor an age such as 7d") from None
