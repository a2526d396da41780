"""Build Claude Code logs. A node's uuid is `u` and its line number."""

from hypothesis import strategies as st

from pipeline import times

SESSION = "5e551011-0000-4000-8000-00000000c1a0"
START = times.from_iso("2026-03-02T09:00:00Z")
PREVIOUS = object()


def text(words):
    return {"type": "text", "text": words}


def thinking(words):
    return {"type": "thinking", "thinking": words, "signature": "c2ln"}


def use(call):
    return {"type": "tool_use", "id": call, "name": "Read", "input": {"file_path": f"/{call}"}}


class Log:
    """Each method adds a line and returns its number. A parent is a number, a uuid or None."""

    def __init__(self):
        self.records, self.last = [], None

    def note(self, kind, **fields):
        self.records.append({"type": kind, **fields})
        return len(self.records)

    def node(self, kind, parent=PREVIOUS, **fields):
        parent = self.last if parent is PREVIOUS else parent
        self.last = len(self.records) + 1
        common = {
            "uuid": f"u{self.last}",
            "parentUuid": f"u{parent}" if isinstance(parent, int) else parent,
            "timestamp": times.iso(START + self.last * times.SECOND),
            "sessionId": SESSION,
            "cwd": "/home/dev/shop",
            "version": "2.1.220",
        }
        return self.note(kind, **common | fields)

    def repeat(self, seq):
        self.records.append(self.records[seq - 1])

    def user(self, content, **fields):
        return self.node("user", message={"role": "user", "content": content}, **fields)

    def reply(self, block, of=None, stop=None, tokens=1000, output=9, model="sonnet", **fields):
        """One record of the reply whose id is `of`, or of a new one."""
        message = {
            "id": of or f"m{len(self.records) + 1}",
            "model": model,
            "content": [text(block) if isinstance(block, str) else block],
            "stop_reason": stop,
            "usage": {
                "input_tokens": tokens - 300,
                "cache_creation_input_tokens": 100,
                "cache_read_input_tokens": 200,
                "output_tokens": output,
            },
        }
        return self.node("assistant", message=message, **fields)

    def api_error(self, words, **fields):
        return self.reply(words, model="<synthetic>", isApiErrorMessage=True, **fields)

    def result(self, call, output=None, **fields):
        block = {"type": "tool_result", "tool_use_id": call, "content": output or f"text of {call}"}
        return self.user([block], toolUseResult="a second copy", **fields)

    def attachment(self, words, **fields):
        attachment = {"type": "date"}
        return self.node(
            "attachment", attachment=attachment, rendered=[{"content": words}], **fields
        )

    def system(self, subtype, **fields):
        return self.node("system", subtype=subtype, **fields)

    def boundary(self, trigger="auto", after=None, **metadata):
        metadata = {"trigger": trigger, "preTokens": 9000, "postTokens": 7, **metadata}
        named = {"logicalParentUuid": f"u{after}"} if after else {}
        return self.system("compact_boundary", parent=None, compactMetadata=metadata, **named)

    def summary(self, words, **fields):
        return self.user(f"Summary:\n{words}", isCompactSummary=True, **fields)

    def compact(self, words, listed=None, segment=None, trigger="auto", after=None):
        """A boundary and its summary, preserving some lines or those from one to another."""
        anchor, metadata = {"anchorUuid": f"u{len(self.records) + 2}"}, {}
        if listed:
            metadata["preservedMessages"] = anchor | {"uuids": [f"u{seq}" for seq in listed]}
        if segment:
            ends = {"headUuid": f"u{segment[0]}", "tailUuid": f"u{segment[1]}"}
            metadata["preservedSegment"] = anchor | ends
        seq = self.boundary(trigger, after, **metadata)
        self.summary(words)
        return seq

    def microcompact(self, *calls, **fields):
        metadata = {"trigger": "auto", "preTokens": 5000, "compactedToolIds": list(calls)}
        return self.system("microcompact_boundary", microcompactMetadata=metadata, **fields)


def varied_log():
    log = Log()
    log.note("queue-operation", operation="enqueue", sessionId=SESSION, content="Mend the export.")
    prompt = log.user("Mend the export. Never edit the ledger.")
    log.attachment("Today is Monday.")
    log.reply(thinking("Two files matter."), of="a")
    first, second = log.reply(use("a1"), of="a"), log.reply(use("a2"), of="a", stop="tool_use")
    log.node("progress")
    log.result("a1", parent=first)
    log.attachment("A hook ran.")
    log.result("a2", parent=second)
    answer = log.reply("It rounds twice.", stop="end_turn", tokens=2000)
    log.note("ai-title", aiTitle="Export repair", sessionId=SESSION)
    log.user("Rewrite it all.")
    log.reply("Starting.", tokens=2100)
    log.user([text("[Request interrupted by user]")])
    log.user("Only fix the rounding.", parent=answer)
    log.reply(use("b1"), of="b", tokens=2200)
    log.result("b1")
    log.reply(use("b2"), of="b", tokens=2200, output=30)
    log.result("b2")
    log.microcompact("a1", "a2")
    kept = log.reply(use("c1"), stop="tool_use", tokens=1800)
    log.result("c1")
    log.compact("The export rounds twice.", listed=[kept, kept + 1])
    log.node("attachment", attachment={"type": "file", "filename": "/b1", "content": "pass"})
    log.reply("Fixed.", stop="end_turn", tokens=900)
    log.system("turn_duration", durationMs=4000)
    log.user("<command-name>/compact</command-name>")
    log.system("local_command", content="<local-command-stderr>Error during compaction: down")
    log.user("Now the tests.", parent="never-written")
    log.api_error("API Error: 500")
    head = log.user("Try again.")
    tail = log.reply("They pass.", tokens=1200)
    for seq in range(prompt, prompt + 4):
        log.repeat(seq)
    log.compact("The export is mended.", segment=(head, tail), trigger="manual")
    log.user("<local-command-stdout>Compacted</local-command-stdout>")
    log.user("Write the changelog.")
    log.reply("The export no longer", stop="max_tokens", tokens=700)
    log.note("from-the-future")
    log.user("Go on.")
    log.reply("rounds twice.", stop="end_turn", tokens=800)
    return log.records


_MOVES = (
    *("prompt", "reply", "block", "use", "use", "result", "result", "result", "attachment"),
    *("progress", "notice", "command", "error", "repeat", "note", "compact", "summary", "clear"),
)


@st.composite
def logs(draw):
    log, nodes, replies, calls = Log(), [], [], []

    def recent(values):
        return draw(st.sampled_from(values[::-1][: draw(st.sampled_from([1, 3, 99]))]))

    nodes.append(log.user("Begin."))
    for move in draw(st.lists(st.sampled_from(_MOVES), min_size=6, max_size=30)):
        name = f"{move}{len(log.records) + 1}"
        parent = draw(st.sampled_from([*[PREVIOUS] * 9, *["earlier"] * 5, "lost", None]))
        parent = recent(nodes) if parent == "earlier" else parent
        if move == "reply" or (move in ("block", "use") and not replies):
            replies.append(name)
            log.reply(name, of=name, parent=parent, tokens=1000 + len(nodes))
        elif move == "block":
            log.reply(name, of=recent(replies), parent=parent)
        elif move == "use":
            calls.append(name)
            log.reply(use(name), of=recent(replies), parent=parent)
        elif move == "result":
            # With no call yet, it answers one that the next line may make.
            call = recent([f"use{len(log.records) + 2}", *calls])
            log.result(call, parent=parent)
        elif move == "compact":
            some = st.lists(st.sampled_from([*nodes, len(log.records) + 3]), max_size=4)
            segment = draw(st.none() | st.tuples(st.sampled_from(nodes), st.just(nodes[-1])))
            after = parent if isinstance(parent, int) else None
            nodes.append(log.compact(name, listed=draw(some), segment=segment, after=after))
        elif move == "clear" and calls:
            log.microcompact(recent(calls), parent=parent)
        elif move == "repeat":
            log.repeat(recent(nodes))
        elif move == "note":
            log.note("last-prompt", lastPrompt=name, sessionId=SESSION)
        elif move == "progress":
            log.node("progress", parent)
        elif move in ("notice", "command"):
            subtype = "local_command" if move == "command" else "informational"
            log.system(subtype, content=name, parent=parent)
        else:
            adders = {"attachment": log.attachment, "error": log.api_error, "summary": log.summary}
            adders.get(move, log.user)(name, parent=parent)
        if log.last != nodes[-1]:
            nodes.append(log.last)
    return log.records
