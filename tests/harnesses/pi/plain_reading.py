"""pi's rules read plainly, over a whole log, for the logs that `pi_logs` builds."""

from itertools import pairwise

from pipeline.harnesses.pi.entries import BRANCH_FRAMING, COMPACTION_FRAMING
from tests.support.tree_checks import assistant, user

_SENT = ("message", "custom_message", "branch_summary")


def invented(call):
    stand_in = {"role": "tool", "callId": call, "content": "No result provided", "isError": True}
    return stand_in | {"source": "system"}


def entries_of(records):
    """By id, with version 1 given the ids that a later version's builder would give."""
    entries = {}
    for seq, record in enumerate(records[1:], 2):
        links = {"id": f"e{seq}", "parentId": f"e{seq - 1}"}
        if "firstKeptEntryIndex" in record:
            links["firstKeptEntryId"] = f"e{record['firstKeptEntryIndex'] + 1}"
        entries[f"e{seq}"] = links | record
    return entries


def context(records, leaf, is_call=False):
    entries, path = entries_of(records), []
    while leaf in entries:
        path.insert(0, entries[leaf])
        leaf = entries[leaf]["parentId"]
    listed, cut = path, -1
    for position, entry in enumerate(path):
        if entry["type"] == "compaction":
            ids, cut = [each["id"] for each in path[:position]], position
            first = entry["firstKeptEntryId"]
            kept = path[ids.index(first) : position] if first in ids else []
            kept = [each for each in kept if each["type"] != "compaction"]
            listed = [entry, *kept, *path[position + 1 :]]
    edits = {e["targetId"]: e["replacement"] for e in listed if e["type"] == "context_edit"}
    gone = [target for target, replacement in edits.items() if replacement is None]
    gone += _retried(path, cut, gone) if is_call else []
    sent = [e for e in listed if e["id"] not in gone and e["type"] in (*_SENT, "compaction")]
    return _repaired(sent, edits, records[0].get("version", 1))


def _retried(path, cut, gone):
    call = {"type": "message", "message": {"role": "assistant"}}
    messages = [(n, entry) for n, entry in enumerate([*path, call]) if entry["type"] in _SENT]
    return [
        entry["id"]
        for (_, entry), (position, following) in pairwise(messages)
        if _stop(entry) in ("error", "length")
        and following.get("message", {}).get("role") == "assistant"
        and following.get("id") not in gone
        and position > cut
    ]


def _stop(entry):
    return entry.get("message", {}).get("stopReason")


def _repaired(entries, edits, version):
    messages, unanswered = [], []
    for entry in entries:
        message = _message(entry, edits.get(entry["id"], {}).get("content"))
        if message["role"] == "tool":
            unanswered = [call for call in unanswered if call != message["callId"]]
        else:
            messages += map(invented, unanswered)
            unanswered = []
            if version == 3 and _stop(entry) in ("error", "aborted"):
                continue
            unanswered = [b["callId"] for b in message.get("blocks", ()) if "callId" in b]
        messages.append(message)
    return messages + [invented(call) for call in unanswered if version == 3]


def _message(entry, edited):
    if "summary" in entry:
        framing = COMPACTION_FRAMING if entry["type"] == "compaction" else BRANCH_FRAMING
        return user(edited or framing.format(entry["summary"]), "summary")
    if entry["type"] == "custom_message":
        return user(edited or entry["content"], "system")
    message = entry["message"]
    content = edited or message["content"]
    if message["role"] == "user":
        return user(content)
    if message["role"] == "toolResult":
        call = message["toolCallId"]
        return {"role": "tool", "callId": call, "content": content, "isError": False}
    return assistant(edited) if edited else assistant(*map(_block, content))


def _block(block):
    if block["type"] == "text":
        return block
    return {"type": "tool_use", "callId": block["id"], "name": "read", "input": block["arguments"]}
