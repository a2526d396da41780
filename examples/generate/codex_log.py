"""Script a Codex session. It keeps its own count of tokens, apart from the product's."""

import json
from datetime import UTC, datetime
from random import Random
from typing import Any

from examples.generate import texts

_MODEL = "gpt-5-codex"
_PROJECT = "/home/dev/shop"
_WINDOW = 15_200
# Instructions and tool definitions, which are sent with every call and never logged.
_FIXED_TOKENS = 1_400
_RULE = "Never edit anything under migrations/."
_FRAMING = "Another language model worked on this task before you, and left this summary."
_FILES = ("models", "service", "api", "jobs")


def _tokens(text: str) -> int:
    return (len(text) + 3) // 4


def _message(role: str, text: str) -> dict[str, Any]:
    kind = "output_text" if role == "assistant" else "input_text"
    return {"type": "message", "role": role, "content": [{"type": kind, "text": text}]}


class CodexLog:
    def __init__(self, start: float) -> None:
        self.clock, self.random = start, Random("codex")
        self.session_id = self._uuid()
        self.name = f"rollout-{self._now():%Y-%m-%dT%H-%M-%S}-{self.session_id}"
        self.records: list[dict[str, Any]] = []
        self.compactions: list[dict[str, Any]] = []
        self.runs = self.calls = 0
        self._turn_id = ""
        self._prompts: list[str] = []
        self._nouns: list[str] = []
        self._size, self._cached = _FIXED_TOKENS, 0
        self._last_input: int | None = None
        self._unmeasured: dict[str, Any] | None = None
        self._totals: dict[str, int] = {}
        self._add(
            "session_meta", id=self.session_id, cwd=_PROJECT, cli_version="0.177.4", source="cli"
        )

    def begin(self, noun: str, also: str = "") -> None:
        self._start_turn(has_prompt=True)
        if not self._prompts:
            self._tell(f"<environment_context>\n  <cwd>{_PROJECT}</cwd>\n</environment_context>")
        self._add("turn_context", cwd=_PROJECT, model=_MODEL)
        self._nouns.append(noun)
        self._prompts.append(f"{self._say(texts.PROMPTS)} {also}".strip())
        self._tell(self._prompts[-1])
        self.runs += 1

    def read(self, *files: str) -> None:
        noun = self._nouns[-1]
        for file in files:
            path = f"shop/{noun}/{file}.py"
            self._run(f"sed -n '1,240p' {path}", texts.source_file(Random(path), noun, 26))

    def test(self) -> None:
        noun = self._nouns[-1]
        self._run(f"pytest -v tests/test_{noun}.py", texts.pytest_output(self.random, noun, 20))

    def end(self) -> None:
        conclusion = self._say(texts.CONCLUSIONS)
        self._call(conclusion, _message("assistant", conclusion))
        self._add("event_msg", type="task_complete", turn_id=self._turn_id)

    def compact(self, keeps: str = "") -> None:
        """In the middle of a turn. The prompts stay, and a summary stands for the rest."""
        began, notes = self.clock, texts.summary(self._nouns[:-1], keeps)
        self.clock += self.random.uniform(20, 40)
        self._add("response_item", **_message("assistant", notes))
        self.records[-1]["metadata"] = {"compaction_output": True}
        response_id = self._report_usage(notes)
        history = [*self._prompts, f"{_FRAMING}\n{notes}"]
        self._add(
            "compacted",
            message=history[-1],
            replacement_history=[_message("user", text) for text in history],
            compaction_response_id=response_id,
        )
        self._unmeasured = self._note_compaction("compacted")
        self._size, self._cached = _FIXED_TOKENS + sum(map(_tokens, history)), _FIXED_TOKENS
        self._last_input = None
        self._add("turn_context", cwd=_PROJECT, model=_MODEL)
        self._add(
            "event_msg",
            type="item_completed",
            item={"type": "ContextCompaction"},
            started_at_ms=int(began * 1000),
            completed_at_ms=int(self.clock * 1000),
        )

    def fail_to_compact(self) -> None:
        """A /compact between turns, which leaves only an empty turn."""
        self._start_turn(has_prompt=False)
        self.clock += 45
        error = {"message": "stream disconnected before completion"}
        self._add("event_msg", type="task_complete", turn_id=self._turn_id, error=error)
        self._note_compaction("failed")

    def _note_compaction(self, state: str) -> dict[str, Any]:
        self.compactions.append(
            {
                "seq": len(self.records),
                "kind": "summarized",
                "state": state,
                "tokensBefore": self._last_input,
                "tokensAfter": None,
            }
        )
        return self.compactions[-1]

    def _start_turn(self, has_prompt: bool) -> None:
        if self._prompts:
            self.clock += self.random.uniform(1000, 1500)
        self._turn_id = self._uuid()
        self._add(
            "event_msg",
            type="task_started",
            turn_id=self._turn_id,
            model_context_window=_WINDOW,
            **({"turn_attribution": {"turn_id": self._turn_id}} if has_prompt else {}),
        )

    def _tell(self, text: str) -> None:
        self._add("response_item", **_message("user", text))
        self._size += _tokens(text)

    def _run(self, command: str, output: str) -> None:
        remark, arguments = self._say(texts.REMARKS), json.dumps({"cmd": command})
        call = {"call_id": f"call_{self.random.getrandbits(48):012x}"}
        use = {"type": "function_call", "name": "exec_command", "arguments": arguments, **call}
        self._call(remark + arguments, _message("assistant", remark), use)
        output = f"Wall time: 0.1 seconds\nProcess exited with code 0\nOutput:\n{output}"
        self._add("response_item", type="function_call_output", output=output, **call)
        self._size += _tokens(output)

    def _call(self, said: str, *items: dict[str, Any]) -> None:
        self.clock += self.random.uniform(4, 20)
        for item in items:
            self._add("response_item", **item)
        self._report_usage(said)
        if self._unmeasured is not None:
            self._unmeasured["tokensAfter"], self._unmeasured = self._size, None
        self._last_input = self._cached = self._size
        self._size += _tokens(said)
        self.calls += 1

    def _report_usage(self, said: str) -> str:
        response_id = f"resp_{self.random.getrandbits(48):012x}"
        usage = {
            "input_tokens": self._size,
            "cached_input_tokens": self._cached,
            "output_tokens": _tokens(said),
            "total_tokens": self._size + _tokens(said),
        }
        self._totals = {name: self._totals.get(name, 0) + usage[name] for name in usage}
        self._add("token_usage_record", response_id=response_id, usage=usage)
        info = {
            "total_token_usage": self._totals,
            "last_token_usage": usage,
            "model_context_window": _WINDOW,
        }
        self._add("event_msg", type="token_count", info=info)
        return response_id

    def _say(self, choices: tuple[str, ...]) -> str:
        return self.random.choice(choices).format(noun=self._nouns[-1])

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self.clock, UTC)

    def _uuid(self) -> str:
        """Version 7, which starts with the time."""
        time = f"{int(self.clock * 1000):012x}"
        return f"{time[:8]}-{time[8:]}-7{texts.uuid(self.random)[15:]}"

    def _add(self, kind: str, /, **payload: Any) -> None:
        self.clock += 0.02
        timestamp = self._now().isoformat(timespec="milliseconds").replace("+00:00", "Z")
        self.records.append(
            {"timestamp": timestamp, "ordinal": len(self.records), "type": kind, "payload": payload}
        )


def session(start: float) -> CodexLog:
    """Four turns. Twice the context fills up, and the file last read has to be read again."""
    log = CodexLog(start)
    log.begin("invoice", also=_RULE)
    log.read(*_FILES)
    log.test()
    log.end()
    log.begin("refund")
    log.read("models", "service", "api")
    log.compact(keeps=_RULE)
    log.read("api")
    log.test()
    log.end()
    log.begin("coupon")
    log.read("models", "service")
    log.test()
    log.end()
    log.fail_to_compact()
    log.begin("payout")
    log.read(*_FILES)
    log.compact()
    log.read("jobs")
    log.test()
    log.end()
    return log
