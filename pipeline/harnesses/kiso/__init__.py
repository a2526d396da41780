"""kiso: its event log, and the projection of that into messages. See docs/agents.md."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, ClassVar

from msgspec.structs import replace

from pipeline import jsontext, limits
from pipeline.harnesses.base import History, Labels, LogLine, Segment, SequencedHarness
from pipeline.harnesses.kiso import allowed, conflicts, deltas, stored
from pipeline.harnesses.kiso import events as ev
from pipeline.harnesses.kiso.fold import Fold, compaction_of
from pipeline.harnesses.kiso.records import Record, read_line, read_segment
from pipeline.harnesses.kiso.rules import CLEARED, SUMMARY_FRAMING, Rules, rules_of
from pipeline.jsontext import Json, storable
from pipeline.model import fields
from pipeline.model.changes import Call, Compaction
from pipeline.model.fields import object_in
from pipeline.model.table import FileUse, MessageRow
from pipeline.privacy.secrets import Secrets

_META_SUFFIX = ".meta.json"
_SEQ = re.compile(rb'"seq"\s*:\s*([0-9]{1,9})\s*[,}]')


class Kiso(SequencedHarness):
    name, label, topic = "kiso", "kiso", "kiso-events"
    line_noun = "event"
    reports_tokens = False
    logs_failures = "never"
    stock_lines = (SUMMARY_FRAMING,)
    ships_by_default = True
    first_seq = 0
    record_mark = b'"seq"'
    chunk_bytes = limits.MB // 4
    cleared_results = (CLEARED,)
    sample: ClassVar[list[Json]] = [
        {"seq": 0, "type": "user_input", "content": "Fix the build."},
        {"seq": 1, "type": "text_delta", "text": "Done."},
        {"seq": 2, "type": "stop"},
        {"seq": 3, "type": "summarized", "coversToSeq": 2, "summary": "The build is fixed."},
        {"seq": 4, "type": "terminal", "outcome": {"kind": "completed"}},
    ]

    def folders(self) -> list[Path]:
        if sessions := os.environ.get("KISO_SESSIONS_DIR"):
            return [Path(sessions)]
        home = Path(os.environ.get("KISO_HOME") or Path.home() / ".kiso")
        return [home / "sessions", home / "projects"]

    def recognises(self, record: Json) -> bool:
        if "runId" in record and object_in(record.get("event")).keys() >= {"seq", "type"}:
            return True
        # kiso's journals are lines with a `type` too, so a bare event must have one of the log's.
        return "seq" in record and fields.text_in(record.get("type")) in ev.EVENT_TYPES

    def session_id(self, stem: str, records: Iterator[Json]) -> str:
        """A moved or copied file is the same session, and a namesake is not.

        The id depends on the first record's text, so the records must not have been masked.
        """
        suffix = f"~{jsontext.fingerprint(next(filter(self.recognises, records)))[:8]}"
        return storable(stem).removesuffix(suffix) + suffix

    def figures_of(self, record: Any, key: bytes) -> Any:
        return allowed.record(record, key)

    def file_use(self, name: str, input: Json) -> list[FileUse]:
        return allowed.FILE_TOOLS.uses(name, input)

    def mask_secrets(self, data: bytes, secrets: Secrets) -> bytes:
        return secrets.mask(deltas.mask(data, secrets))

    def may_hold_secret(self, earlier: bytes, segment: Segment, secrets: Secrets) -> bool:
        return deltas.may_hold_secret(earlier, segment.records, secrets) or any(
            secrets.mask(data) is not data for data in (earlier, segment.data)
        )

    def unsettled_from(self, data: bytes) -> int:
        return deltas.unsettled_from(data)

    def is_summary(self, message: Json) -> bool:
        return message["role"] == "user" and str(message["content"]).startswith(SUMMARY_FRAMING)

    def label_file(self, path: Path, labels: Labels) -> Labels:
        project = storable(path.parent.name) if path.parent.parent.name == "projects" else None
        model = _stated_model(path.with_name(path.stem + _META_SUFFIX))
        return replace(labels, model=model, project=project)

    def log_described_by(self, path: Path) -> Path | None:
        stem = path.name.removesuffix(_META_SUFFIX)
        return None if stem == path.name else path.with_name(f"{stem}.jsonl")

    def rules(self, version: str | None) -> Rules:
        return rules_of(version)

    def start_fold(self, session_id: str, version: str | None) -> Fold:
        return Fold.start(session_id, rules_of(version))

    def read_segment(self, data: bytes, first_seq: int) -> Segment:
        return read_segment(data, first_seq)

    def read_entry(self, line: bytes, number: int = 0) -> LogLine:
        record = read_line(line)
        return LogLine(record.event.seq, record.at, record.run_id, record, line)

    def seq_in(self, line: bytes) -> int | None:
        match = _SEQ.search(line)
        return int(match[1]) if match else None

    def settle(
        self, entries: Iterable[LogLine], contested: dict[int, int]
    ) -> tuple[list[LogLine], list[tuple[LogLine, int]]]:
        return conflicts.settle(entries, contested)

    def compactions(self, records: Iterable[Record], session_id: str) -> Iterator[Compaction]:
        found = (record for record in records if isinstance(record.event, ev.Compaction))
        return (compaction_of(record, session_id) for record in found)

    def project(self, history: History, seq: int, version: str | None) -> list[Json]:
        return stored.context_at(history, seq, rules_of(version))

    def logged_at(self, history: History, row: MessageRow) -> int:
        return stored.logged_at(history, row)

    def input_seq(self, history: History, call: Call) -> int:
        return stored.reply_start(history, call.seq) - 1

    def error_in(self, record: Record) -> str | None:
        error = record.event.outcome.error if isinstance(record.event, ev.Terminal) else None
        return fields.text_in(object_in(error).get("message") or error)

    def summary(self, records: Iterator[Record]) -> str | None:
        return next((r.event.summary for r in records if isinstance(r.event, ev.Summarized)), None)

    def stand_ins(self, records: Iterator[Record]) -> Iterator[tuple[str, str]]:
        for record in records:
            if isinstance(record.event, ev.Compacted):
                cleared = record.event.cleared
                yield from ((e.call_id, e.content) for e in cleared if isinstance(e.content, str))


def _stated_model(meta: Path) -> str | None:
    try:
        with meta.open("rb") as stream:
            value = jsontext.parse(stream.read(limits.MB))
    except (OSError, ValueError, RecursionError):
        # It is only a fallback, and kiso may be in the middle of writing it.
        return None
    return fields.text(object_in(object_in(value).get("profile")).get("modelId"))
