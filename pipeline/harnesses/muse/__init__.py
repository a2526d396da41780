"""Muse Code: pages of its view, and its sessions' logs. docs/agents.md gives the rules."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from pipeline import limits
from pipeline.harnesses.base import FactHarness, Labels, Observed, Update
from pipeline.harnesses.muse import attempts, frames, log, memory, redact
from pipeline.harnesses.muse.items import events_of
from pipeline.harnesses.muse.observations import Fact
from pipeline.jsontext import Json, storable
from pipeline.model.changes import Call, Compaction
from pipeline.model.fields import object_in, objects_in

_decode_fact = msgspec.json.Decoder(Fact).decode
_SESSION_ID = re.compile(
    rb'"(?:sessionId|session"\s*,\s*"id)"\s*:\s*"([ !#-\[\]-~]{1,%d})"' % limits.ID_LENGTH
)


class Muse(FactHarness):
    name, label, topic = "muse", "Muse", "msp-pages"
    file_noun, line_noun = "file", "record"
    reports_tokens = True
    logs_failures = "always"
    ships_by_default = True
    # Its index of the view, and whatever its tools printed.
    skipped_folders = frozenset({".msp-view-v1", "tool-outputs"})
    sample: ClassVar[list[Json]] = [
        {
            "sessionId": "sample",
            "items": [{"itemId": "1", "kind": "compaction", "outcome": "compacted"}],
        }
    ]

    def folders(self) -> list[Path]:
        data_home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
        return [data_home / "muse" / "sessions"]

    def recognises(self, record: Json) -> bool:
        """Other programs speak JSON-RPC too, so a frame must show something of MSP's own."""
        if log.is_log_line(record):
            return True
        params, result = object_in(record.get("params")), object_in(record.get("result", record))
        if "method" in record:
            is_event = "viewCursor" in params or "itemId" in object_in(params.get("item"))
            is_ours = record["method"] in ("view/page", *frames.MODEL_METHODS)
            return is_ours or (is_event and "sessionId" in params)
        if "error" in record:
            return object_in(object_in(record["error"]).get("data")).keys() >= {"kind", "sessionId"}
        if (events := events_of(result)) is None:
            rows = objects_in(result.get("sessions"))
            return "museHome" in result or any(
                row.keys() >= {"sessionId", "modelId"} for row in rows
            )
        return bool(result.keys() & {"viewCursor", "sessionId"}) or any(
            "sessionId" in params or "itemId" in object_in(params.get("item"))
            for _, params in events
        )

    def was_told_in_part(self, lacks: str) -> bool:
        return memory.VIEW in lacks

    def session_id(self, stem: str, records: Iterator[Json]) -> str | None:
        """A log has a session of its own, which its unreadable lines are put down to."""
        first = next(filter(self.recognises, records))
        return (
            next(iter(self.observe(first, None).by_session), None)
            if log.is_log_line(first)
            else None
        )

    def label_file(self, path: Path, labels: Labels) -> Labels:
        match path.parts[-4:-1]:
            case (parent, "subagent", _):
                return replace(labels, parent=storable(parent))
        return labels

    def observe(self, value: object, default_session: str | None) -> Observed:
        return frames.observe(value, default_session)

    def session_in(self, line: bytes) -> str | None:
        match = _SESSION_ID.search(line)
        return match[1].decode() if match else None

    def redact(self, value: Json) -> Json:
        return redact.redact(value)

    def figures_of(self, record: Any, key: bytes) -> Any:
        return redact.figures_of(record, key)

    def update(self, saved: str | None, observations: Sequence[Any]) -> Update:
        return memory.update(saved, observations)

    def derive(self, saved: str | None, facts: list[str], calls: list[Call]) -> list[Compaction]:
        log_has_calls = memory.recall(saved).log_has_calls
        return attempts.derive(list(map(_decode_fact, facts)), calls, log_has_calls)
