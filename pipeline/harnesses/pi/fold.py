"""Read a pi log's runs, calls and compactions, beside its context."""

from pathlib import PureWindowsPath

from msgspec import field

from pipeline import jsontext
from pipeline.harnesses.base import Node
from pipeline.harnesses.numbered import Step, uuid_ending
from pipeline.harnesses.pi.context import ContextFold
from pipeline.harnesses.pi.entries import typed_in
from pipeline.harnesses.trees import TreeLine, count_in, key_in, name_in
from pipeline.jsontext import Json
from pipeline.model.changes import Call, Compaction
from pipeline.model.fields import counter, iso_time, object_in, text, text_in
from pipeline.model.masks import unless_hidden

_OUTCOMES = {"stop": "completed", "length": "max_tokens", "error": "error", "aborted": "aborted"}
# How many compactions on other branches can wait for their first call.
_UNMEASURED = 32


class PiFold(ContextFold, kw_only=True):
    records: int = 0
    # When the session was forked, if it was. Older entries are copies.
    forked_at: int | None = None
    unmeasured: dict[int, Compaction] = field(default_factory=dict)

    def read(self, record: Json, step: Step) -> None:
        number, self.records = self.records, self.records + 1
        at = iso_time(record.get("timestamp"))
        self.about.include_time(at)
        if record.get("type") == "session":
            if number == 0:
                self._read_header(record, at)
        elif self.version == 1:
            step.history.add(f"entry {number}", Node(step.seq))
            self._read_entry(record, self.leaf, at, step)
        elif original := self.find(record.get("id"), step.seq, step):
            # A line that was written twice counts once.
            if original.seq != self.leaf:
                self.move_to(original.seq, step)
        elif "id" in record or "parentId" in record:
            if key := key_in(record.get("id")):
                step.history.add(key, Node(step.seq))
            self._read_entry(record, self.parent_of(TreeLine(step.seq, record), step), at, step)

    def _read_header(self, header: Json, at: int | None) -> None:
        self.version = counter(header.get("version")) or 1
        self.about.project = text(header.get("cwd"))
        self.about.model = name_in(header.get("modelId"))
        if _parent_file(header):
            self.about.parent_id, self.forked_at = parent_of(header), at

    def _read_entry(self, record: Json, parent: int | None, at: int | None, step: Step) -> None:
        kind, previous = record.get("type"), parent or self.leaf
        message = object_in(record.get("message")) if kind == "message" else {}
        role = message.get("role")
        if role == "assistant" and parent is not None:
            self._show_input(parent, step)
        before_seq = step.seq - 1
        if kind == "compaction" and parent is not None and parent != self.leaf:
            before_seq = self.last_showing(self.path_from(parent, step), step)
        self.take(TreeLine(step.seq, record), parent, step)
        if role == "assistant":
            self._read_reply(message, at, step)
        elif role == "toolResult":
            self.continue_run(step)
        elif role == "user":
            run_id = key_in(record.get("id")) if self.version > 1 else None
            self.begin_run(run_id, typed_in(message), at, step)
        elif kind == "compaction":
            self._read_compaction(record, previous, before_seq, at, step)
        elif kind == "model_change":
            self.about.model = name_in(record.get("modelId")) or self.about.model
        elif kind == "session_info":
            self.about.own_title = text(unless_hidden(record.get("name")))

    def _show_input(self, parent: int, step: Step) -> None:
        if parent != self.leaf:
            self.turn_to(parent, earlier := self.cover_last_line(step))
            # Unless that has taken up a lane which ends there.
            if parent != self.leaf:
                self.move_to(parent, earlier)
        self.hide_retried(step)

    def _read_reply(self, message: Json, at: int | None, step: Step) -> None:
        usage = object_in(message.get("usage"))
        read, written = count_in(usage.get("cacheRead")), count_in(usage.get("cacheWrite"))
        whole = (count_in(usage.get("input")) or 0) + (read or 0) + (written or 0)
        call = Call(
            seq=step.seq,
            input_seq=step.seq - 1,
            reply_seq=step.seq,
            at=at,
            model=name_in(message.get("model")),
            input_tokens=whole or None,
            output_tokens=count_in(usage.get("output")),
            cache_read_tokens=read,
            cache_write_tokens=written,
            cache_write_hour_tokens=count_in(usage.get("cacheWrite1h")),
            fingerprint=_fingerprint("call", at, counter(message.get("timestamp"))),
            is_copied=self._is_copied(at),
        )
        self.add_call(call, step)
        if whole and (compaction := self.unmeasured.pop(self.layout.compaction or 0, None)):
            compaction.tokens_after = whole
            self.update_compaction(compaction, step)
        if outcome := _OUTCOMES.get(text_in(message.get("stopReason")) or ""):
            self.end_run(outcome, at, step)
        else:
            self.reopen_run()

    def _read_compaction(
        self, record: Json, previous: int | None, before_seq: int, at: int | None, step: Step
    ) -> None:
        # A fork drops labels, so the entry before must be the same without them.
        earlier = (entry.record for entry in self.ancestors(previous, step))
        before: Json = next((each for each in earlier if each.get("type") != "label"), {})
        compaction = self.unmeasured[step.seq] = Compaction.logged(
            step.seq,
            before_seq=before_seq,
            tokens_before=count_in(record.get("tokensBefore")),
            at=at,
            fingerprint=_fingerprint("compaction", at, iso_time(before.get("timestamp"))),
            is_copied=self._is_copied(at),
        )
        usage = object_in(record.get("usage"))
        read, written = count_in(usage.get("cacheRead")), count_in(usage.get("cacheWrite"))
        if whole := (count_in(usage.get("input")) or 0) + (read or 0) + (written or 0):
            compaction.summariser_input = whole
            compaction.summariser_output = count_in(usage.get("output"))
            compaction.summariser_cache_read, compaction.summariser_cache_write = read, written
            compaction.summariser_cache_write_hour = count_in(usage.get("cacheWrite1h"))
        if len(self.unmeasured) > _UNMEASURED:
            del self.unmeasured[min(self.unmeasured)]
        self.add_compaction(compaction, step)

    def _is_copied(self, at: int | None) -> bool:
        return at is not None and self.forked_at is not None and at < self.forked_at


def parent_of(header: Json) -> str | None:
    # A Windows path splits at either kind of slash.
    return uuid_ending(PureWindowsPath(_parent_file(header)).name.removesuffix(".jsonl"))


def _parent_file(header: Json) -> str:
    return text_in(header.get("parentSession") or header.get("branchedFrom")) or ""


def _fingerprint(kind: str, at: int | None, earlier: int | None) -> str | None:
    """Of two times. Entry ids will not do: a version 1 file gains random ones when it is opened."""
    return None if at is None else jsontext.digest_of("pi", kind, at, earlier)
