"""For each harness with a transcript, the same story of files read before and after a compaction.

Before it, `gone`, `edited` and `kept` are read whole, lines 1 to 10 of `partly` are read, and a
read of `missing` fails. It keeps only the read of `kept`. Then `edited` is edited, and all five
are read, `partly` from line 50 and `gone` twice. So there is one re-read: `gone`.
"""

from tests.support import claude_logs, codex_logs, inputs, pi_logs

MODEL = "house-model"
# 400 characters, at four to a token, and ten tokens for being a result.
TEXT, READ_TOKENS = "line" * 100, 110
SUMMARY = "word" * 50

_BEFORE = [("gone", None), ("edited", None), ("partly", 1), ("missing", None), ("kept", None)]
_AFTER = [("gone", None), ("gone", None), ("edited", None), ("partly", 50), ("missing", None)]
_AFTER += [("kept", None)]


class Claude:
    harness = "claude-code"

    def __init__(self):
        self.log = claude_logs.Log()
        self.records = self.log.records
        self.log.user("Mend it.")

    def use(self, name, arguments, text=TEXT, is_error=False, call=None):
        call = call or f"c{len(self.records)}"
        block = {"type": "tool_use", "id": call, "name": name, "input": arguments}
        first = self.log.reply(block, stop="tool_use", model=MODEL)
        result = {"type": "tool_result", "tool_use_id": call, "content": text, "is_error": is_error}
        self.log.user([result])
        return first

    def read(self, path, start=None, **more):
        lines = {"offset": start, "limit": 10} if start else {}
        return self.use("Read", {"file_path": path, **lines}, **more)

    def edit(self, path, **more):
        self.use("Edit", {"file_path": path, "old_string": "a", "new_string": "b"}, "ok", **more)

    def compact(self, kept=None):
        return self.log.compact(SUMMARY, listed=kept and [kept, kept + 1])


class Pi:
    harness = "pi"

    def __init__(self):
        self.log = pi_logs.Log()
        self.records = self.log.records
        self.log.user("Mend it.")

    def use(self, name, arguments, text=TEXT, is_error=False, call=None):
        call = call or f"c{len(self.records)}"
        first = self.log.reply(
            {"type": "toolCall", "id": call, "name": name, "arguments": arguments}
        )
        self.records[-1]["message"]["model"] = MODEL
        content = [pi_logs.text(text)]
        self.log.message("toolResult", toolCallId=call, content=content, isError=is_error)
        return first

    def read(self, path, start=None, **more):
        lines = {"offset": start, "limit": 10} if start else {}
        return self.use("read", {"path": path, **lines}, **more)

    def edit(self, path):
        self.use("edit", {"path": path, "oldText": "a", "newText": "b"}, "ok")

    def compact(self, kept=None):
        return self.log.compact(SUMMARY, keep=kept or len(self.records) + 1)


class Codex:
    harness = "codex"

    def __init__(self):
        opening = codex_logs.started(), codex_logs.context(MODEL), codex_logs.user("Mend it.")
        self.lines = [codex_logs.header(), *opening]

    @property
    def records(self):
        return codex_logs.log(self.lines)

    def _use(self, call, text):
        usage = codex_logs.token_count(1000, total=len(self.lines))
        result = codex_logs.result(call["payload"]["call_id"], text)
        self.lines += [call, usage, result]
        return [call, result]

    def read(self, path, start=None, is_error=False):
        command = f"sed -n '{start},{start + 9}p' {path}" if start else f"cat {path}"
        text = "Exit code: 1\nOutput:\nNo such file" if is_error else TEXT
        return self._use(codex_logs.call(f"c{len(self.lines)}", command), text)

    def edit(self, *paths):
        hunks = "".join(f"*** Update File: {path}\n@@\n-a\n+b\n" for path in paths)
        patch = f"*** Begin Patch\n{hunks}*** End Patch"
        fields = {"name": "apply_patch", "input": patch, "call_id": f"c{len(self.lines)}"}
        self._use(codex_logs.item("custom_tool_call", **fields), "ok")

    def compact(self, kept=()):
        history = [codex_logs.summary(SUMMARY), *kept]
        self.lines += [codex_logs.usage_record(1200, "own")]
        self.lines += [codex_logs.compacted(history, SUMMARY, compaction_response_id="own")]
        return len(self.lines)


class Kiso:
    harness = "kiso"

    def __init__(self):
        self.events = [inputs.user("Mend it.")]

    @property
    def records(self):
        return inputs.records(*self.events)

    def use(self, name, arguments, text=TEXT, is_error=False):
        first = len(self.events)
        # Some providers give every call the same id.
        self.events += [
            inputs.event("tool_call_end", callId="call_0", name=name, input=arguments),
            inputs.event("usage", inputTokens=1000, cacheRead=400, servedModel=MODEL, known=True),
            inputs.event("stop", reason="tool_use"),
            inputs.event("tool_result", callId="call_0", content=text, isError=is_error),
        ]
        return first

    def read(self, path, start=None, **more):
        lines = {"offset": start, "limit": 10} if start else {}
        return self.use("read_file", {"path": path, **lines}, **more)

    def edit(self, path):
        self.use("write_file", {"path": path, "content": "b"}, "ok")

    def compact(self, kept=None):
        covered = (kept or len(self.events)) - 1
        self.events.append(inputs.event("summarized", coversToSeq=covered, summary=SUMMARY))
        return len(self.events) - 1


AGENTS = {agent.harness: agent for agent in (Claude, Codex, Kiso, Pi)}


def story(harness):
    """The agent, and the seq of its compaction."""
    agent = AGENTS[harness]()
    for path, start in _BEFORE:
        last = agent.read(f"/{path}", start, is_error=path == "missing")
    seq = agent.compact(last)
    agent.edit("/edited")
    for path, start in _AFTER:
        agent.read(f"/{path}", start)
    return agent, seq


def batch(agent, session="s", start=0, stop=None):
    records = agent.records[start:stop]
    if agent.harness == "kiso":
        return inputs.kiso_batch(records, session)
    return inputs.log_batch(agent.harness, records, session, start + 1)
