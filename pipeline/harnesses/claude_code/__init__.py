"""Claude Code's transcripts. docs/agents.md describes them."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

from pipeline.harnesses.base import Hook, NoSessionError
from pipeline.harnesses.claude_code import allowed
from pipeline.harnesses.claude_code.fold import ClaudeFold
from pipeline.harnesses.claude_code.lines import (
    API_REQUEST,
    BOOKKEEPING,
    CLEARED,
    STOCK_ENDINGS,
    WARM_UP,
    Line,
    agent_id,
    line_of,
    own_summary,
    read_line,
)
from pipeline.harnesses.numbered import NumberedHarness, uuid_ending
from pipeline.harnesses.trees import name_in
from pipeline.jsontext import Json
from pipeline.model.fields import iso_time, object_in, text_in
from pipeline.model.table import FileUse


def _node(number: int, kind: str, **fields: object) -> Json:
    parent = f"u{number - 1}" if number > 1 else None
    written = f"2026-01-01T00:00:0{number}Z"
    return {"type": kind, "uuid": f"u{number}", "parentUuid": parent, "timestamp": written} | {
        "sessionId": "sample",
        **fields,
    }


def _reply(number: int, words: str, tokens: int) -> Json:
    usage = {"input_tokens": tokens, "output_tokens": 2}
    message = {"id": f"m{number}", "model": "sample", "content": words, "usage": usage}
    return _node(number, "assistant", message=message)


class ClaudeCode(NumberedHarness):
    name = "claude-code"
    label = "Claude Code"
    logs_failures = "sometimes"
    skipped_folders = frozenset({"tool-results"})
    cleared_results = (CLEARED,)
    stock_lines = ("This session is being continued from", *STOCK_ENDINGS)
    fold = ClaudeFold
    sample: ClassVar[list[Json]] = [
        _node(1, "user", message={"content": "Say hello."}),
        _reply(2, "Hello.", 900),
        _node(3, "system", subtype="compact_boundary", compactMetadata={"preTokens": 902}),
        _node(4, "user", isCompactSummary=True, message={"content": "Summary:\nWe met."}),
        _node(5, "user", message={"content": "Say goodbye."}),
        _reply(6, "Goodbye.", 300),
    ]

    def folders(self) -> list[Path]:
        return [self.hook().home / "projects"]

    def hook(self) -> Hook:
        home = Path(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude").expanduser()
        return Hook(program="claude", home=home, file="settings.json", runs_before_summary=True)

    def hook_obstacle(self, settings: Json, place: tuple[int, int]) -> str | None:
        return "`disableAllHooks` is set" if settings.get("disableAllHooks") else None

    def log_for_hook(self, event: Json) -> Path | None:
        """A sub-agent's event names its parent's log."""
        log, agent = super().log_for_hook(event | {"agent_id": None}), event.get("agent_id")
        if log is None or not agent:
            return log
        logs = log.with_suffix("").rglob("agent-*.jsonl")
        return next((each for each in logs if each.stem == f"agent-{agent}"), None)

    def is_subagents(self, record: Json) -> bool:
        return record.get("isSidechain") is True

    def recognises(self, record: Json) -> bool:
        kind = text_in(record.get("type"))
        if kind is None:
            return False
        if "uuid" in record:
            return "parentUuid" in record and ("sessionId" in record or "message" in record)
        telling = "sessionId" if kind.startswith(API_REQUEST) else BOOKKEEPING.get(kind)
        return telling in record

    def session_id(self, stem: str, records: Iterator[Json]) -> str:
        lines = (line_of(seq, record) for seq, record in enumerate(records, 1))
        said = (line for line in lines if line.kind in ("user", "summary", "reply"))
        opening = next(said, None)
        if opening is None:
            raise NoSessionError("it holds no prompt and no reply", is_routine=True)
        first = opening.record
        agent = agent_id(first)
        if agent is None and stem.startswith("agent-"):
            agent = stem.removeprefix("agent-")
        if agent is None:
            return uuid_ending(stem) or name_in(first.session_id) or stem
        if stem.startswith("agent-acompact-") or agent.startswith("acompact-"):
            raise NoSessionError("it holds a request for a summary", is_routine=True)
        if opening.text == WARM_UP and not any(line.is_prompt for line in said):
            raise NoSessionError("it holds a sub-agent's warm-up", is_routine=True)
        parent = name_in(first.session_id)
        return (parent and name_in(f"{parent}.{agent}")) or stem

    def project_in(self, record: Json) -> str | None:
        return text_in(record.get("cwd"))

    def parent_in(self, record: Json, session_id: str) -> str | None:
        return name_in(
            object_in(record.get("forkedFrom")).get("sessionId") or record.get("sessionId")
        )

    def copied_id(self, records: Iterator[Json]) -> str | None:
        """A fork opens with a compaction, or with a record older than the bookkeeping before it."""
        opened_at = None
        for record in records:
            at = iso_time(record.get("timestamp"))
            if uuid := text_in(record.get("uuid")):
                is_older = at is not None and at < (opened_at or 0)
                return uuid if is_older or record.get("subtype") == "compact_boundary" else None
            opened_at = opened_at or at
        return None

    def figures_of(self, record: Any, key: bytes) -> Any:
        return allowed.record(record, key)

    def file_use(self, name: str, input: Json) -> list[FileUse]:
        return allowed.FILE_TOOLS.uses(name, input)

    def read_record(self, line: bytes, seq: int = 0) -> Line | None:
        return read_line(line, seq)

    def error_in(self, record: Line) -> str | None:
        return record.text if record.record.is_api_error_message else None

    def summary(self, records: Iterator[Line]) -> str | None:
        return next((own_summary(line.text) for line in records if line.kind == "summary"), None)
