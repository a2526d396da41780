"""Lines as a key, a value and headers, which is how they travel by Kafka and by HTTPS.

docs/kafka.md describes the headers.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from pipeline import limits
from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness, Labels, SequencedHarness
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.ingest.batch import UNKNOWN_HARNESS, LineBatch, Origin
from pipeline.jsontext import storable
from pipeline.plural import listed
from pipeline.store.heartbeats import Heartbeat

Headers = list[tuple[str, bytes]]

REFUSED, _HEARTBEAT = "refused", "heartbeat"
_LABELS = {name: name for name in Labels.__struct_fields__ if name != "stated_version"}
_LABELS["kiso-version"] = "stated_version"
_HEADER_BYTES = 1024


def headers_of(batch: LineBatch) -> Headers:
    labels = {header: getattr(batch.labels, name) for header, name in _LABELS.items()}
    place = {"file": batch.origin.path, "line": str(batch.origin.first_line)}
    return _encoded(labels | place | {"harness": batch.harness, REFUSED: batch.refusal})


def heartbeat_headers(beat: Heartbeat) -> Headers:
    labels = {"host": beat.host, "person": beat.person, "team": beat.team}
    return _encoded(labels | {_HEARTBEAT: beat.version or "unknown"})


def read_headers(headers: Iterable[tuple[str, bytes | None]]) -> dict[str, str]:
    return {name: _text(value[:_HEADER_BYTES]) for name, value in headers if value}


def heartbeat_in(headers: dict[str, str], at: int) -> Heartbeat | None:
    host, person, team, version = map(headers.get, ("host", "person", "team", _HEARTBEAT))
    return None if version is None else Heartbeat(host, person, team, version, at)


def batch_of(
    harnesses: Sequence[Harness],
    key: bytes | None,
    data: bytes,
    headers: dict[str, str],
    origin: Origin,
) -> LineBatch:
    """From a record of one of these harnesses. Nothing in it is taken on trust."""
    line = headers.get("line", "")
    number = int(line) if line.isascii() and line.isdigit() and len(line) < 16 else 0
    origin = replace(origin, path=headers.get("file"), first_line=number or 1)
    labels = Labels(**{name: headers.get(header) for header, name in _LABELS.items()})
    session_id = _text(key) if key else None
    named = [
        each for each in harnesses if len(harnesses) == 1 or each.name == headers.get("harness")
    ]
    if not named:
        reason = f"the `harness` header must be {listed([each.name for each in harnesses], 'or')}"
        return LineBatch(UNKNOWN_HARNESS, None, data, origin, labels, reason)
    batch = LineBatch(named[0].name, session_id, data, origin, labels, headers.get(REFUSED))
    if isinstance(named[0], SequencedHarness) and batch.refusal is None:
        batch.refusal = _why_bad_version(labels.stated_version)
    if isinstance(named[0], NumberedHarness) and not 0 < number <= limits.SEQ:
        batch.session_id = None
        batch.refusal = "the `line` header must give the number of the first line, from 1"
    if session_id is not None and len(session_id) > limits.ID_LENGTH:
        batch.session_id = None
        batch.refusal = f"the record's key is longer than {limits.ID_LENGTH} characters"
    return batch


def _encoded(headers: dict[str, str | None]) -> Headers:
    return [(name, value.encode()) for name, value in headers.items() if value is not None]


def _text(data: bytes) -> str:
    return storable(data.decode(errors="backslashreplace"))


@lru_cache(maxsize=64)
def _why_bad_version(stated_version: str | None) -> str | None:
    try:
        registry.check_version(stated_version)
    except ValueError as error:
        return f"bad kiso-version header: {error}"
    return None
