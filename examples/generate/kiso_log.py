"""Script a kiso session. It keeps its own count of tokens, apart from the product's."""

import json
from dataclasses import dataclass
from random import Random
from typing import Any

from examples.generate import texts
from pipeline import SUMMARY_FRAMING


def _tokens(text: str) -> int:
    return (len(text) + 3) // 4


@dataclass
class Held:
    """A message in the model's context."""

    seq: int
    tokens: int
    tokens_if_cleared: int | None = None


class KisoLog:
    def __init__(self, name: str, model: str, start: float) -> None:
        self.name, self.model, self.clock = name, model, start
        self.random = Random(name)
        self.records: list[dict[str, Any]] = []
        self.compactions: list[dict[str, Any]] = []
        self.runs = 0
        self._run_id = ""
        self._run_start = 0
        self._said = len(name)
        self._context: list[Held] = []
        self._nouns: list[str] = []

    def run(self, steps: int, outcome: str = "completed", also: str = "") -> None:
        self.begin(also)
        self.work(steps)
        self.end(outcome)

    def begin(self, also: str = "") -> None:
        self._nouns.append(texts.NOUNS[(len(self.name) + self.runs) % len(texts.NOUNS)])
        prompt = f"{self._say(texts.PROMPTS)} {also}".strip()
        self._run_id, self._run_start = texts.uuid(self.random), len(self.records)
        self.runs += 1
        self.clock += self.random.uniform(1200, 3000)
        self._context.append(Held(self._add("user_input", content=prompt), _tokens(prompt)))

    def work(self, steps: int, size: int = 12) -> None:
        """Model calls that each use a tool."""
        noun, random = self._nouns[-1], self.random
        for _ in range(steps):
            if random.random() < 0.65:
                path = f"shop/{noun}/{random.choice(('models', 'service', 'api', 'jobs'))}.py"
                output = texts.source_file(random, noun, random.randint(size // 2, size))
                self._use("read_file", "path", path, output)
            else:
                output = texts.pytest_output(random, noun, random.randint(size, 3 * size))
                self._use("shell", "command", f"pytest -v tests/test_{noun}.py", output)

    def end(self, outcome: str = "completed") -> None:
        if outcome == "completed":
            self._reply(self._say(texts.CONCLUSIONS), "end_turn")
        self._add("terminal", outcome={"kind": outcome})

    def microcompact(self, keep: int = 2) -> None:
        """Clear every result but the last few."""
        before = self._size()
        old = [held for held in self._context if held.tokens_if_cleared][:-keep]
        for held in old:
            held.tokens, held.tokens_if_cleared = held.tokens_if_cleared or 0, None
        self._compacted("microcompacted", before, beforeSeq=old[-1].seq)

    def summarize(self, keeps: str = "", keep_messages: int | None = None) -> None:
        """Cover the earlier runs or, if a number is given, all but so many messages."""
        before, covers = self._size(), self._run_start - 1
        if keep_messages is not None:
            covers = self._context[-keep_messages - 1].seq
        summary = texts.summary(self._nouns[:-1] or self._nouns, keeps)
        framed = Held(covers, _tokens(f"{SUMMARY_FRAMING}\n\n{summary}"))
        self._context = [framed, *(held for held in self._context if held.seq > covers)]
        self._compacted("summarized", before, coversToSeq=covers, summary=summary)

    def _compacted(self, kind: str, before: int, **fields: Any) -> None:
        sizes = {"tokensBefore": before, "tokensAfter": self._size()}
        self.compactions.append(
            {"seq": self._add(kind, **fields), "kind": kind, "state": "compacted"} | sizes
        )

    def _use(self, tool: str, key: str, argument: str, output: str) -> None:
        call_id = f"call_{len(self.records)}"
        self._reply(self._say(texts.REMARKS), "tool_use", (call_id, tool, {key: argument}))
        seq = self._add("tool_result", callId=call_id, content=output, isError=False)
        cleared = _tokens(f"[old tool output cleared: {tool} {argument}]") + 10
        self._context.append(Held(seq, _tokens(output) + 10, cleared))

    def _reply(self, text: str, reason: str, call: tuple[str, str, Any] | None = None) -> None:
        self.clock += self.random.uniform(20, 70)
        tokens = _tokens(text)
        self._add("text_delta", text=text)
        if call is not None:
            self._add("tool_call_end", callId=call[0], name=call[1], input=call[2])
            tokens += _tokens(json.dumps(call[2], separators=(",", ":"))) + 20
        self._add("usage", inputTokens=self._size(), known=True, servedModel=self.model)
        self._context.append(Held(self._add("stop", reason=reason), tokens))

    def _say(self, choices: tuple[str, ...]) -> str:
        self._said += 1
        return choices[self._said % len(choices)].format(noun=self._nouns[-1])

    def _size(self) -> int:
        return sum(held.tokens for held in self._context)

    def _add(self, kind: str, **fields: Any) -> int:
        seq = len(self.records)
        self.clock += 0.2
        event = {"seq": seq, "type": kind, **fields}
        self.records.append({"runId": self._run_id, "ts": int(self.clock * 1000), "event": event})
        return seq
