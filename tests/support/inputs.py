"""Build small kiso logs and Muse pages, and feed them to a store."""

import json

from pipeline.harnesses.base import Labels
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.processor import Processor

START_MS = 1_790_000_000_000
_COMPACT = json.JSONEncoder(separators=(",", ":"))


def event(kind, **fields):
    return {"type": kind, **fields}


def user(content):
    return event("user_input", content=content)


def reply(text):
    return [event("text_delta", text=text), event("stop", reason="end_turn")]


def tool_use(call_id, output, name="read_file", path="a.py"):
    return [
        event("tool_call_end", callId=call_id, name=name, input={"path": path}),
        event("stop", reason="tool_use"),
        event("tool_result", callId=call_id, content=output, isError=False),
    ]


def terminal(kind="completed"):
    return event("terminal", outcome={"kind": kind})


def records(*events, run="run-1", first_seq=0, start_ms=START_MS):
    """Number the events. A string among them names the run of those that follow."""
    numbered = []
    for item in events:
        if isinstance(item, str):
            run = item
            continue
        seq = first_seq + len(numbered)
        numbered.append({"runId": run, "ts": start_ms + 100 * seq, "event": {"seq": seq, **item}})
    return numbered


def conversation(prompt="fix the build", start_ms=START_MS):
    """Two runs, with a microcompaction at seq 8 and a summary at seq 9."""
    return records(
        user(prompt),
        *tool_use("a", "long output " * 50),
        *reply("done"),
        terminal(),
        "run-2",
        user("now the tests"),
        event("microcompacted", beforeSeq=6),
        event("summarized", coversToSeq=6, summary="The build is fixed."),
        *reply("they pass"),
        terminal(),
        start_ms=start_ms,
    )


def jsonl(values):
    lines = (v if isinstance(v, bytes) else _COMPACT.encode(v).encode() for v in values)
    return b"".join(line + b"\n" for line in lines)


def write(path, values):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(jsonl(values))
    return path


def append(path, data):
    with path.open("ab") as file:
        file.write(data)


def item(item_id, outcome="compacted", **fields):
    """A compaction item; with no outcome, the half that starts it."""
    base = {"itemId": item_id, "kind": "compaction", "trigger": "auto", "tokensBefore": 70_000}
    base["recordedAt"] = "2026-10-05T10:00:00Z"
    if outcome is None:
        return base | {"revision": 1, "status": "inProgress"} | fields
    after = {"tokensAfter": 20_000} if outcome == "compacted" else {}
    return base | {"revision": 2, "status": "completed", "outcome": outcome} | after | fields


def view_event(session, sequence, method="item/completed", **params):
    source = {"stream": {"kind": "session", "id": session}, "first": {"sequence": sequence}}
    place = {"sessionId": session, "viewCursor": f"v:{session}:{sequence}", "sourceRange": source}
    return {"method": method, "params": place | params}


def page(session, *items):
    events = [view_event(session, 10 * at, item=each) for at, each in enumerate(items, 1)]
    return {"events": events, "nextCursor": None}


def log_record(session, sequence, kind, **fields):
    return {
        "id": f"r{sequence}",
        "stream": {"kind": "session", "id": session},
        "sequence": sequence,
        "recorded_at": (START_MS + 1000 * sequence) * 1000,
        "payload_type": "runtime.session",
        "payload": {"event": {"kind": kind, **fields}},
    }


def kiso_batch(values, session="s", path="test", **labels):
    return LineBatch("kiso", session, jsonl(values), Origin(path), Labels(**labels))


def muse_batch(values, session=None, path="test", **labels):
    return LineBatch("muse", session, jsonl(values), Origin(path), Labels(**labels))


def log_batch(harness, values, session="s", first_line=1):
    return LineBatch(harness, session, jsonl(values), Origin("/logs/test.jsonl", first_line))


def feed(store, *batches):
    """With a new processor, as after a restart."""
    return Processor(store).process(batches)
