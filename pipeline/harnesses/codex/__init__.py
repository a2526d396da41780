"""Codex CLI, whose logs are called rollouts. docs/agents.md says how they are read."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

from pipeline.harnesses.base import Hook, NoSessionError
from pipeline.harnesses.codex import allowed, files
from pipeline.harnesses.codex.fold import CodexFold
from pipeline.harnesses.codex.items import SUMMARY_START
from pipeline.harnesses.codex.rollout import RECORD_TYPES, parent_of, read_line, short_id
from pipeline.harnesses.numbered import NumberedHarness, uuid_ending
from pipeline.jsontext import Json
from pipeline.model.fields import object_in, text_in
from pipeline.model.table import FileUse


def _sample_line(kind: str, **payload: object) -> Json:
    return {"timestamp": "2026-01-01T00:00:00.000Z", "type": kind, "payload": payload}


def _sample_message(role: str, block_type: str, text: str) -> Json:
    content = [{"type": block_type, "text": text}]
    return _sample_line("response_item", type="message", role=role, content=content)


class Codex(NumberedHarness):
    name = "codex"
    label = "Codex"
    logs_failures = "sometimes"
    has_bases = True
    stock_lines = (SUMMARY_START,)
    fold = CodexFold
    sample: ClassVar[list[Json]] = [
        _sample_line("session_meta", id="sample", cwd="/sample", cli_version="0.177.0"),
        _sample_line("event_msg", type="task_started"),
        _sample_line("turn_context", model="sample"),
        _sample_message("user", "input_text", "Hello."),
        _sample_message("assistant", "output_text", "Hello."),
        _sample_line("token_usage_record", response_id="reply", usage={"input_tokens": 10}),
        _sample_line(
            "compacted",
            message=f"{SUMMARY_START}\nGreetings.",
            replacement_history=[
                _sample_message("user", "input_text", f"{SUMMARY_START}\nGreetings.")["payload"]
            ],
            compaction_response_id="summary",
        ),
        _sample_line("event_msg", type="task_complete"),
    ]

    def folders(self) -> list[Path]:
        return [self.hook().home / name for name in ("sessions", "archived_sessions")]

    def hook(self) -> Hook:
        return Hook(
            program="codex",
            home=Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex"),
            file="hooks.json",
            # After a manual compaction it waits for the next prompt, which may follow a resume.
            sources=("compact", "resume"),
            encoding="utf-8",
            approval="Codex skips a hook until you approve it: type /hooks in Codex",
        )

    def hook_obstacle(self, settings: Json, place: tuple[int, int]) -> str | None:
        import tomllib

        hook = self.hook()
        try:
            config = tomllib.loads((hook.home / "config.toml").read_text("utf-8-sig"))
        except (OSError, ValueError):
            config = {}
        if object_in(config.get("features")).get("hooks") is False:
            return "`features.hooks` is off in config.toml"
        states = object_in(object_in(config.get("hooks")).get("state"))
        files = (hook.home / hook.file, hook.home.resolve() / hook.file)
        own = (
            object_in(states.get("{}:session_start:{}:{}".format(file, *place))) for file in files
        )
        is_approved = any("trusted_hash" in x and x.get("enabled") is not False for x in own)
        return None if is_approved else hook.approval

    def is_subagents(self, record: Json) -> bool:
        return "subagent" in object_in(object_in(record.get("payload")).get("source"))

    def recognises(self, record: Json) -> bool:
        return _has_envelope(record) or _predates_envelopes(record)

    def session_id(self, stem: str, records: Iterator[Json]) -> str:
        own_id, is_old, has_envelopes = None, False, False
        for record in records:
            is_old |= _predates_envelopes(record)
            has_envelopes |= _has_envelope(record)
            if record.get("type") == "session_meta":
                own_id = short_id(object_in(record.get("payload")).get("id"))
                break
        if is_old and not has_envelopes:
            raise NoSessionError("it is from an early Codex, which logs no usage or compactions")
        # The name comes first, since a revert's file repeats the id of its thread.
        if found := uuid_ending(stem) or own_id:
            return found
        raise NoSessionError("neither its name nor a `session_meta` line gives a session id")

    def project_in(self, record: Json) -> str | None:
        return text_in(object_in(record.get("payload")).get("cwd"))

    def parent_in(self, record: Json, session_id: str) -> str | None:
        is_header = record.get("type") == "session_meta"
        return parent_of(object_in(record.get("payload")), session_id) if is_header else None

    def figures_of(self, record: Any, key: bytes) -> Any:
        return allowed.record(record, key)

    def file_use(self, name: str, input: Json) -> list[FileUse]:
        return files.uses(name, input)

    def error_in(self, record: Json) -> str | None:
        line = read_line(record)
        error = line.payload if line.type == "event:error" else object_in(line.payload.get("error"))
        return text_in(error.get("message"))

    def summary(self, records: Iterator[Json]) -> str | None:
        line = read_line(next(records, {}))
        message = text_in(line.payload.get("message")) if line.type == "compacted" else None
        if message and message.startswith(SUMMARY_START):
            message = message.partition("\n")[2]
        return message or None


def _has_envelope(record: Json) -> bool:
    is_known = record.get("type") in RECORD_TYPES
    return is_known and "timestamp" in record and isinstance(record.get("payload"), dict)


def _predates_envelopes(record: Json) -> bool:
    """The header or the filler of a log such as 0.25 writes."""
    is_header = {"id", "timestamp"} < record.keys() <= {
        "id",
        "timestamp",
        "git",
        "instructions",
    } and uuid_ending(short_id(record["id"]) or "") is not None
    return is_header or record == {"record_type": "state"}
