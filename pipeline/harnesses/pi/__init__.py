"""pi's session logs. docs/agents.md describes them."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

from pipeline import jsontext
from pipeline.errors import BadInputError
from pipeline.harnesses.base import Hook, NoSessionError
from pipeline.harnesses.numbered import NumberedHarness, uuid_ending
from pipeline.harnesses.pi import allowed
from pipeline.harnesses.pi.entries import BRANCH_FRAMING, COMPACTION_FRAMING
from pipeline.harnesses.pi.fold import PiFold, parent_of
from pipeline.harnesses.trees import name_in
from pipeline.jsontext import Json
from pipeline.model.fields import counter, object_in, text_in
from pipeline.model.table import FileUse


def _entry(number: int, kind: str, **fields: object) -> Json:
    parent = f"e{number - 1}" if number > 1 else None
    written = f"2026-01-01T00:00:0{number}Z"
    return {"type": kind, "id": f"e{number}", "parentId": parent, "timestamp": written, **fields}


def _reply(number: int, words: str, tokens: int) -> Json:
    message = {"role": "assistant", "content": words, "model": "sample", "stopReason": "stop"}
    return _entry(number, "message", message=message | {"usage": {"input": tokens, "output": 2}})


class Pi(NumberedHarness):
    name = "pi"
    label = "pi"
    logs_failures = "never"
    stock_lines = tuple(each.partition("\n")[0] for each in (COMPACTION_FRAMING, BRANCH_FRAMING))
    fold = PiFold
    sample: ClassVar[list[Json]] = [
        {"type": "session", "version": 3, "id": "sample", "cwd": "/sample"},
        _entry(1, "message", message={"role": "user", "content": "Say hello."}),
        _reply(2, "Hello.", 900),
        _entry(3, "compaction", summary="We met.", tokensBefore=902, firstKeptEntryId="e2"),
        _entry(4, "message", message={"role": "user", "content": "Say goodbye."}),
        _reply(5, "Goodbye.", 300),
    ]

    def folders(self) -> list[Path]:
        """The usual folder too when another is chosen, since it keeps the earlier sessions."""
        agent = self.hook().home
        chosen = os.environ.get("PI_CODING_AGENT_SESSION_DIR") or _session_dir(agent)
        folders = [Path(chosen).expanduser()] if chosen else []
        return list(dict.fromkeys([*folders, agent / "sessions"]))

    def hook(self) -> Hook:
        return Hook(
            program="pi",
            home=Path(os.environ.get("PI_CODING_AGENT_DIR") or "~/.pi/agent").expanduser(),
            file="extensions/compaction-pipeline.js",
            extension=Path(__file__).with_name("extension.js"),
        )

    def recognises(self, record: Json) -> bool:
        if record.get("type") == "session":
            return text_in(record.get("id")) is not None and "cwd" in record
        return (
            record.get("type") == "message"
            and "parentId" in record
            and "role" in object_in(record.get("message"))
        )

    def session_id(self, stem: str, records: Iterator[Json]) -> str:
        header = next(records, None)
        if header is None:
            raise NoSessionError("it holds no records", is_routine=True)
        if header.get("type") != "session":
            raise NoSessionError("its first record is not a session header")
        return uuid_ending(stem) or name_in(header.get("id")) or stem

    def project_in(self, record: Json) -> str | None:
        return text_in(record.get("cwd"))

    def parent_in(self, record: Json, session_id: str) -> str | None:
        return parent_of(record)

    def is_migrated(self, old: Iterator[Json], new: Iterator[Json]) -> bool:
        """Opening an old file, pi drops bad lines and adds ids, but keeps the entries' times."""
        before, after = next(old, {}), next(new, {})
        is_later = (counter(before.get("version")) or 1) < (counter(after.get("version")) or 1)
        times = ((entry.get("timestamp"), next(new, {}).get("timestamp")) for entry in old)
        is_same = before.get("timestamp") == after.get("timestamp")
        return is_later and is_same and all(first == second for first, second in times)

    def figures_of(self, record: Any, key: bytes) -> Any:
        return allowed.record(record, key)

    def file_use(self, name: str, input: Json) -> list[FileUse]:
        return allowed.FILE_TOOLS.uses(name, input)

    def error_in(self, record: Json) -> str | None:
        return text_in(object_in(record.get("message")).get("errorMessage"))

    def summary(self, records: Iterator[Json]) -> str | None:
        return text_in(next(records, {}).get("summary"))


def _session_dir(agent: Path) -> str | None:
    try:
        settings = jsontext.parse_within_limits((agent / "settings.json").read_bytes())
    except (OSError, BadInputError):
        return None
    return text_in(object_in(settings).get("sessionDir"))
