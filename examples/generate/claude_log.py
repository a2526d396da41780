"""Script a Claude Code session. It keeps its own count of tokens, apart from the product's."""

import json
from datetime import UTC, datetime
from random import Random
from typing import Any

from examples.generate import texts

_PROJECT = "/home/dev/shop"
_RULE = "Never change a migration that has been released."
_FRAMING = "This session is being continued from a previous conversation.\n\nSummary:\n"
# The system prompt and the tools, which the log leaves out.
_FIXED_TOKENS = 2400


class ClaudeLog:
    def __init__(self, start: float) -> None:
        self.random, self.clock = Random("claude-code"), start
        self.name = self.session_id = texts.uuid(self.random)
        self.records: list[dict[str, Any]] = []
        self.compactions: list[dict[str, Any]] = []
        self.runs = self.calls = 0
        self._parent: str | None = None
        self._tokens, self._cached = _FIXED_TOKENS, 0
        self._nouns: list[str] = []

    def begin(self, noun: str, also: str = "") -> None:
        self._nouns.append(noun)
        self.clock += self.random.uniform(600, 1200)
        prompt = texts.PROMPTS[self.runs % len(texts.PROMPTS)].format(noun=noun)
        self._user(f"{prompt} {also}".strip())
        self.runs += 1

    def read(self, *modules: str) -> None:
        """One model call that reads these files in parallel."""
        noun = self._nouns[-1]
        paths = [f"{_PROJECT}/shop/{noun}/{module}.py" for module in modules]
        files = [texts.source_file(Random(path), noun, 22) for path in paths]
        self._use("Read", [{"file_path": path} for path in paths], files)

    def finish(self) -> None:
        noun = self._nouns[-1]
        output = texts.pytest_output(self.random, noun, 20)
        self._use("Bash", [{"command": f"pytest -v tests/test_{noun}.py"}], [output])
        self._reply(self._say(texts.CONCLUSIONS), [])

    def compact(self, trigger: str, keeps: str = "") -> None:
        duration = self.random.randint(25_000, 60_000)
        self.clock += duration / 1000
        metadata = {"trigger": trigger, "preTokens": self._tokens, "durationMs": duration}
        last, self._parent = self._parent, None
        self._add(
            "system", subtype="compact_boundary", logicalParentUuid=last, compactMetadata=metadata
        )
        self.compactions.append(
            {"seq": len(self.records), "kind": "summarized", "state": "compacted"}
            | {"tokensBefore": self._tokens, "tokensAfter": None}
        )
        self._tokens = self._cached = _FIXED_TOKENS
        self._user(_FRAMING + texts.summary(self._nouns, keeps), isCompactSummary=True)

    def _use(self, tool: str, inputs: list[dict[str, str]], outputs: list[str]) -> None:
        uses = [
            {"type": "tool_use", "id": self._id("toolu"), "name": tool, "input": each}
            for each in inputs
        ]
        written = self._reply(self._say(texts.REMARKS), uses)
        for use, uuid, output in zip(uses, written[1:], outputs, strict=True):
            # Each result hangs from its own call.
            self._parent = uuid
            self._user([{"type": "tool_result", "tool_use_id": use["id"], "content": output}])

    def _reply(self, words: str, uses: list[dict[str, Any]]) -> list[str]:
        blocks = [{"type": "text", "text": words}, *uses]
        usage = {
            "input_tokens": 4,
            "cache_creation_input_tokens": self._tokens - self._cached - 4,
            "cache_read_input_tokens": self._cached,
            "output_tokens": len(json.dumps(blocks)) // 4,
        }
        message = {"id": self._id("msg"), "role": "assistant", "model": "claude-sonnet-4-5"}
        ending = {"stop_reason": "tool_use" if uses else "end_turn", "usage": usage}
        if self.compactions and self.compactions[-1]["tokensAfter"] is None:
            self.compactions[-1]["tokensAfter"] = self._tokens
        self.calls += 1
        self._cached, self._tokens = self._tokens, self._tokens + usage["output_tokens"]
        return [self._add("assistant", message=message | {"content": [b]} | ending) for b in blocks]

    def _user(self, content: object, **fields: object) -> None:
        self._tokens += len(json.dumps(content)) // 4
        self._add("user", message={"role": "user", "content": content}, **fields)

    def _add(self, kind: str, **fields: object) -> str:
        self.clock += self.random.uniform(1, 12)
        written = datetime.fromtimestamp(self.clock, UTC).isoformat(timespec="milliseconds")
        uuid = texts.uuid(self.random)
        self.records.append(
            {"parentUuid": self._parent, "isSidechain": False, "type": kind, **fields}
            | {"uuid": uuid, "timestamp": written.replace("+00:00", "Z"), "cwd": _PROJECT}
            | {"sessionId": self.session_id, "version": "2.1.220", "gitBranch": "main"}
        )
        self._parent = uuid
        return uuid

    def _id(self, prefix: str) -> str:
        return f"{prefix}_{self.random.getrandbits(80):020x}"

    def _say(self, choices: tuple[str, ...]) -> str:
        return self.random.choice(choices).format(noun=self._nouns[-1])


def session(start: float) -> ClaudeLog:
    """The first summary keeps a rule, the second drops it, and one file has to be read again."""
    log = ClaudeLog(start)
    log.begin("invoice", also=_RULE)
    log.read("models", "service")
    log.read("api")
    log.finish()
    log.begin("refund")
    log.read("models", "service")
    log.compact("auto", keeps=_RULE)
    log.read("service")
    log.finish()
    for noun in ("payout", "coupon"):
        log.begin(noun)
        log.read("models", "jobs")
        log.finish()
    log.compact("manual")
    log.begin("ledger")
    log.read("models")
    log.finish()
    return log
