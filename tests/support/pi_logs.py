"""Build pi logs. An entry's id is `e` and its line number."""

from hypothesis import strategies as st

from pipeline import times

SESSION = "5e551011-0000-4000-8000-0000000000b1"
START = times.from_iso("2026-03-02T09:00:00Z")


def text(words):
    return {"type": "text", "text": words}


def call(call_id):
    return {"type": "toolCall", "id": call_id, "name": "read", "arguments": {"path": call_id}}


class Log:
    """Each method adds a line and returns its number. `go_to` moves in the tree, as a user does."""

    def __init__(self, version=3, **header):
        self.version, self._leaf = version, None
        common = {"id": SESSION, "timestamp": times.iso(START), "cwd": "/home/dev/shop"}
        numbered = {"version": version} if version > 1 else {}
        self.records = [{"type": "session", **numbered, **common, **header}]

    def go_to(self, seq):
        self._leaf = seq

    def entry(self, kind, **fields):
        seq = len(self.records) + 1
        links = {"id": f"e{seq}", "parentId": self._leaf and f"e{self._leaf}"}
        written = times.iso(START + seq * times.SECOND)
        self.records.append(
            {"type": kind, **(links if self.version > 1 else {}), "timestamp": written, **fields}
        )
        self._leaf = seq
        return seq

    def message(self, role, **fields):
        begun = START // 1000 + 1000 * len(self.records)
        return self.entry("message", message={"role": role, "timestamp": begun, **fields})

    def user(self, content):
        return self.message("user", content=content)

    def reply(self, *blocks, stop=None, tokens=1000):
        content = [text(block) if isinstance(block, str) else block for block in blocks]
        stop = stop or ("toolUse" if any(b["type"] == "toolCall" for b in content) else "stop")
        usage = {"input": tokens // 2, "cacheRead": tokens // 4, "output": 9}
        usage["cacheWrite"] = tokens - usage["input"] - usage["cacheRead"]
        return self.message(
            "assistant", content=content, model="loaf", usage=usage, stopReason=stop
        )

    def result(self, call_id, output=None):
        content = [text(output or f"text of {call_id}")]
        return self.message("toolResult", toolCallId=call_id, content=content, isError=False)

    def compact(self, summary, keep):
        kept = {"firstKeptEntryId": f"e{keep}"}
        if self.version == 1:
            kept = {"firstKeptEntryIndex": sum(map(bool, self.records[: keep - 1]))}
        return self.entry("compaction", summary=summary, tokensBefore=9000, **kept)

    def edit(self, target, content=None):
        replacement = None if content is None else {"content": content}
        return self.entry("context_edit", targetId=f"e{target}", replacement=replacement)


def varied_log():
    log = Log()
    log.entry("model_change", provider="mock", modelId="loaf")
    log.message("system", content="You mend shops.")
    log.user("Mend the export. Never edit the ledger.")
    log.reply({"type": "thinking", "thinking": "Two files matter."}, call("a1"), call("a2"))
    log.result("a2")
    long_result = log.result("a1")
    answer = log.reply("It rounds twice.", tokens=2000)
    log.entry("session_info", name="Export repair")
    log.user("Rewrite it all.")
    log.reply("Starting.", call("b1"), stop="aborted", tokens=2100)
    log.go_to(answer)
    log.entry("branch_summary", summary="A rewrite was given up.", fromId="e11")
    kept = log.user([text("Only fix the rounding."), {"type": "image", "mimeType": "image/png"}])
    log.reply(stop="error", tokens=0)
    log.reply("The fix is", stop="length", tokens=2200)
    log.reply(call("c1"), call("c2"), tokens=2200)
    log.result("c1")
    log.entry("custom_message", content="The tests are slow today.", display=False)
    log.reply("Fixed.", tokens=2400)
    log.edit(long_result, "[pruned]")
    log.message("bashExecution", command="make test", output="1 failed", exitCode=2)
    log.message("bashExecution", command="ls", output="", exitCode=0, excludeFromContext=True)
    log.compact("The export rounded twice.", keep=kept)
    label = log.entry("label", targetId="e4", label="start")
    mistake = log.user("Delete the tests.")
    log.edit(mistake)
    log.user("Mend the failing test.")
    log.reply(call("d1"), tokens=1200)
    log.result("d1")
    log.reply("It passes.", tokens=1400)
    log.entry("weather", sky="grey")
    log.compact("The export and its test are mended.", keep=label)
    log.user("Write the changelog.")
    log.reply("Written.", tokens=700)
    log.go_to(answer)
    log.user("Explain the rounding instead.")
    log.reply(call("e1"), tokens=2100)
    log.result("e1")
    log.reply("Each line is rounded, and then the total.", tokens=2300)
    log.user("Thank you.")
    log.reply("You are welcome.", tokens=2350)
    return log.records


_MOVES = (
    *("prompt", "reply", "reply", "reply", "result", "result", "custom", "label"),
    *("compact", "edit", "branch", "branch_summary"),
)


@st.composite
def logs(draw):
    log, calls = Log(draw(st.sampled_from([3, 3, 2, 1]))), ["orphan"]
    log.user("Begin.")
    for move in draw(st.lists(st.sampled_from(_MOVES), min_size=6, max_size=30)):
        last = len(log.records)
        name, earlier = f"{move}{last + 1}", st.integers(2, last).map(lambda n, m=last: m + 2 - n)
        if move == "reply":
            made = [f"{name}-{number}" for number in range(draw(st.integers(0, 2)))]
            stop = draw(st.sampled_from([None, None, "error", "length", "aborted"]))
            log.reply(name, *map(call, made), stop=stop, tokens=1000 + last)
            calls += made
        elif move == "result":
            log.result(draw(st.sampled_from(calls[:-4:-1])))
        elif move == "compact":
            log.compact(name, keep=draw(earlier | st.just(last + 1)))
        elif move == "edit" and log.version == 3:
            log.edit(draw(earlier), draw(st.sampled_from([None, name])))
        elif move == "branch" and log.version > 1:
            log.go_to(draw(earlier | st.sampled_from([None, 999])))
        elif move == "branch_summary":
            log.entry("branch_summary", summary=name)
        elif move == "custom":
            log.entry("custom_message", content=name)
        elif move == "label":
            log.entry("label", label=name)
        else:
            log.user(name)
    return log.records
