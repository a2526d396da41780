"""Script a pi session. It keeps its own count of tokens, apart from the product's."""

import json
import re
from datetime import UTC, datetime
from random import Random
from typing import Any

from examples.generate import texts

_RULE = "Never log a customer's card number."
# The system prompt and the tools.
_FIXED_TOKENS = 1100


def _tokens(value: object) -> int:
    return len(json.dumps(value)) // 4


class PiLog:
    def __init__(self, start: float) -> None:
        self.random, self.clock = Random("pi"), start
        self.session_id = texts.uuid(self.random)
        self.name = f"{re.sub('[:.]', '-', self._now())}_{self.session_id}"
        header = {"type": "session", "version": 3, "id": self.session_id, "timestamp": self._now()}
        self.records: list[dict[str, Any]] = [header | {"cwd": "/home/dev/checkout"}]
        self.compactions: list[dict[str, Any]] = []
        self.runs = self.calls = 0
        self._leaf: str | None = None
        self._summary_tokens = self._cached = 0
        # By entry id, the tokens of each message in the context.
        self._held: dict[str, int] = {}

    def run(self, noun: str, *reads: tuple[str, ...], also: str = "") -> None:
        """Each of `reads` is one model call that reads those files in parallel."""
        self.clock += self.random.uniform(600, 1200)
        prompt = texts.PROMPTS[-1 - self.runs].format(noun=noun)
        self._message("user", [{"type": "text", "text": f"{prompt} {also}".strip()}])
        self.runs += 1
        for modules in reads:
            paths = [f"shop/{noun}/{module}.py" for module in modules]
            files = {path: texts.source_file(Random(path), noun, 20) for path in paths}
            self._use(noun, "read", "path", files)
        output = texts.pytest_output(self.random, noun, 16)
        self._use(noun, "bash", "command", {f"pytest -v tests/test_{noun}.py": output})
        self._reply(self.random.choice(texts.CONCLUSIONS).format(noun=noun), [])

    def compact(self, nouns: list[str], keeps: str = "") -> None:
        """Keep the last call, its result and the answer."""
        summary, before, kept = texts.summary(nouns, keeps), self._size(), list(self._held)[-3:]
        self.clock += self.random.uniform(20, 45)
        self._add("compaction", summary=summary, firstKeptEntryId=kept[0], tokensBefore=before)
        self.compactions.append(
            {"seq": len(self.records), "kind": "summarized", "state": "compacted"}
            | {"tokensBefore": before, "tokensAfter": None}
        )
        self._held = {entry: self._held[entry] for entry in kept}
        self._summary_tokens, self._cached = _tokens(summary), _FIXED_TOKENS

    def _use(self, noun: str, tool: str, argument: str, outputs: dict[str, str]) -> None:
        calls = [
            {"type": "toolCall", "id": f"call_{self.calls}_{number}", "name": tool}
            | {"arguments": {argument: value}}
            for number, value in enumerate(outputs)
        ]
        self._reply(self.random.choice(texts.REMARKS).format(noun=noun), calls)
        for call, output in zip(calls, outputs.values(), strict=True):
            content = [{"type": "text", "text": output}]
            self._message(
                "toolResult", content, toolCallId=call["id"], toolName=tool, isError=False
            )

    def _reply(self, words: str, calls: list[dict[str, Any]]) -> None:
        content, size = [{"type": "text", "text": words}, *calls], self._size()
        usage = {"input": 4, "output": _tokens(content), "cacheRead": self._cached}
        usage["cacheWrite"] = size - self._cached - 4
        for compaction in self.compactions:
            compaction["tokensAfter"] = compaction["tokensAfter"] or size
        self.calls, self._cached = self.calls + 1, size
        model = {"provider": "anthropic", "model": "claude-opus-4-5"}
        stop = "toolUse" if calls else "stop"
        self._message("assistant", content, **model, usage=usage, stopReason=stop)

    def _message(self, role: str, content: list[dict[str, Any]], **fields: object) -> None:
        message = {"role": role, "content": content, **fields, "timestamp": int(self.clock * 1000)}
        self._held[self._add("message", message=message)] = _tokens(content)

    def _add(self, kind: str, **fields: object) -> str:
        self.clock += self.random.uniform(1, 12)
        parent, self._leaf = self._leaf, f"{self.random.getrandbits(32):08x}"
        links = {"type": kind, "id": self._leaf, "parentId": parent, "timestamp": self._now()}
        self.records.append(links | fields)
        return self._leaf

    def _size(self) -> int:
        return _FIXED_TOKENS + self._summary_tokens + sum(self._held.values())

    def _now(self) -> str:
        return f"{datetime.fromtimestamp(self.clock, UTC):%Y-%m-%dT%H:%M:%S.%f}"[:-3] + "Z"


def session(start: float) -> PiLog:
    """The first summary keeps a rule, the second drops it, and one file has to be read again."""
    log = PiLog(start)
    log.run("basket", ("models", "service"), ("api",), also=_RULE)
    log.run("receipt", ("models", "jobs"))
    log.compact(["basket", "receipt"], keeps=_RULE)
    log.run("receipt", ("jobs",), ("api", "service"))
    log.run("shipment", ("models", "service"))
    log.compact(["basket", "receipt", "shipment"])
    log.run("coupon", ("models",))
    return log
