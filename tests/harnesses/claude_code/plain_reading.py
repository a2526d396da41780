"""Claude Code's rules read plainly, over a whole log, for the logs that `claude_logs` builds."""

from tests.support.tree_checks import user


def _is(record, *subtypes):
    return record["type"] == "system" and record["subtype"] in subtypes


def _blocks(record, kind):
    content = record.get("message", {}).get("content")
    return [b for b in content if b["type"] == kind] if isinstance(content, list) else []


class Reading:
    def __init__(self, records):
        self.nodes, self.parents, previous = {}, {}, None
        for record in records:
            if "uuid" in record and record["uuid"] not in self.nodes:
                parent = record["parentUuid"]
                is_sound = parent is None or parent in self.nodes
                self.parents[record["uuid"]] = parent if is_sound else previous
                self.nodes[record["uuid"]] = record
                previous = previous if record["type"] == "progress" else record["uuid"]

    def chain(self, uuid):
        return [] if uuid is None else [*self.chain(self.parents[uuid]), self.nodes[uuid]]

    def leaf_in(self, records):
        return [
            record
            for record in records
            if record["type"] in ("user", "assistant")
            or _is(record, "compact_boundary", "local_command")
        ][-1]

    def latest(self):
        nodes = list(self.nodes.values())
        leaf = self.leaf_in(nodes)
        trailing = [each for each in nodes[nodes.index(leaf) :] if each["type"] == "attachment"]
        return self.messages(self.chain(leaf["uuid"]), trailing)

    def sent_to(self, reply):
        """Before a reply that is not among the records."""
        parent = Reading([*self.nodes.values(), reply]).parents[reply["uuid"]]
        chain = self.chain(parent)
        is_silent = all(each["type"] == "progress" or self._is_notice(each) for each in chain)
        if is_silent or self.leaf_in(self.nodes.values()) in chain:
            return self.latest()
        return self.messages(chain, [])

    def _is_notice(self, record):
        return _is(record, "informational", "microcompact_boundary")

    def messages(self, chain, trailing):
        starts = [n for n, record in enumerate(chain) if _is(record, "compact_boundary")]
        starts = starts or [n for n, record in enumerate(chain) if "isCompactSummary" in record]
        chain = self._with_preserved(chain[max(starts, default=0) :] + trailing)
        messages, done = [], []
        for record in chain:
            if record in done:
                continue
            group = self._group(record) if record["type"] == "assistant" else [record]
            messages += filter(None, [self._reply(group)])
            messages += filter(None, [self._message(each) for each in group if each not in done])
            done += group
        return messages

    def _with_preserved(self, chain):
        metadata = chain[0].get("compactMetadata", {})
        kept = []
        if preserved := metadata.get("preservedMessages"):
            kept = [self.nodes[uuid] for uuid in preserved["uuids"] if uuid in self.nodes]
        elif preserved := metadata.get("preservedSegment"):
            stretch, head = self.chain(preserved["tailUuid"]), self.nodes[preserved["headUuid"]]
            kept = stretch[stretch.index(head) :] if head in stretch else []
        for position, record in enumerate(chain, 1):
            if kept and record["uuid"] == preserved["anchorUuid"]:
                kept = [each for each in kept if each not in chain]
                return chain[:position] + kept + chain[position:]
        return chain

    def _group(self, record):
        replies = [each for each in self.nodes.values() if each["type"] == "assistant"]
        parts = [each for each in replies if each["message"]["id"] == record["message"]["id"]]
        calls = [block["id"] for part in parts for block in _blocks(part, "tool_use")]
        return parts + [
            each
            for each in self.nodes.values()
            if any(block["tool_use_id"] in calls for block in _blocks(each, "tool_result"))
        ]

    def _reply(self, group):
        parts = [r for r in group if r["type"] == "assistant" and "isApiErrorMessage" not in r]
        blocks = [
            {"type": "tool_use", "callId": b["id"], "name": b["name"], "input": b["input"]}
            if b["type"] == "tool_use"
            else b
            for part in parts
            for b in part["message"]["content"]
        ]
        return {"role": "assistant", "blocks": blocks} if blocks else None

    def _message(self, record):
        for block in _blocks(record, "tool_result"):
            call, content = block["tool_use_id"], block["content"]
            for each in self.nodes.values():
                if call in each.get("microcompactMetadata", {}).get("compactedToolIds", ()):
                    content = "[Old tool result content cleared]"
            return {"role": "tool", "callId": call, "content": content, "isError": False}
        if record["type"] == "user":
            source = "summary" if "isCompactSummary" in record else None
            return user(record["message"]["content"], source)
        if record["type"] == "attachment":
            return user(record["rendered"][0]["content"], "attachment")
        return user(record["content"], "system") if _is(record, "local_command") else None
