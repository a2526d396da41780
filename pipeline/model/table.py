"""A session's context as rows that are each valid over a range of seqs. Runs share rows."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct

from pipeline import jsontext
from pipeline.jsontext import Json
from pipeline.model.masks import shortened
from pipeline.model.messages import message_tokens, with_optional
from pipeline.model.said import Said

# The `to_seq` of a row that is still in the context.
OPEN = 2**31 - 1


class FileUse(NamedTuple):
    """A read, an edit or a write. Lines count from 1, and None is an open end."""

    # As the call spells it.
    path: str
    is_write: bool
    first_line: int | None = None
    last_line: int | None = None


# What a result answers: the tool's name, and what the call does to files.
ToolCall = tuple[str, list[FileUse]]


class Draft(NamedTuple):
    """A reply as it stood before its later records came: its first blocks, and some reasoning."""

    from_seq: int
    blocks: int
    reasoning: int
    tokens: int


class MessageRow(Struct, gc=False):
    """A message that is in the context from `from_seq` up to, but not at, `to_seq`."""

    key: int
    to_seq: int
    from_seq: int
    role: str
    tokens: int
    # JSON. Empty until the fold has finished with the message.
    body: bytes
    drafts: Sequence[Draft] = ()
    # Spares parsing a body that has just been written.
    parsed: Json | None = None
    # Of a new result whose fold names its call.
    call: ToolCall | None = None
    # Of a new row.
    said: Sequence[Said] = ()

    @property
    def message(self) -> Json:
        return self.parsed or jsontext.parse(self.body)

    @property
    def versions(self) -> list[int]:
        """The seq at which each draft came, and then the whole."""
        return [*(draft.from_seq for draft in self.drafts), self.from_seq]

    @property
    def first_seq(self) -> int:
        return self.drafts[0].from_seq if self.drafts else self.from_seq

    def with_drafts(self) -> Iterator["MessageRow"]:
        """Each draft as a row of its own, and then this one."""
        whole = self.message if self.drafts else {}
        for draft, end in zip(self.drafts, self.versions[1:], strict=True):
            reasoning = whole.get("reasoning", "")[: draft.reasoning] or None
            message = {"role": self.role, "blocks": whole["blocks"][: draft.blocks]}
            body = _encoded(with_optional(message, reasoning=reasoning))
            yield MessageRow(self.key, end, draft.from_seq, self.role, draft.tokens, body)
        yield self


class RowChanges(Struct):
    """What to do to the stored rows: drop, then end, then add."""

    dropped: list[int] = []
    ended: list[tuple[int, int]] = []
    added_ended: list[MessageRow] = []
    added_open: dict[int, MessageRow] = {}

    @property
    def added(self) -> list[MessageRow]:
        return [*self.added_ended, *self.added_open.values()]


class MessageTable(Struct):
    """The open rows, remembered by digest and not by text."""

    rows: dict[int, tuple[str, int]] = {}
    # Of those that are in the context.
    messages: int = 0
    tokens: int = 0
    # Rows that no run or compaction uses yet, and so can go without trace.
    provisional: set[int] = set()

    def pin(self) -> None:
        """A run or a compaction now stands on the open rows."""
        self.provisional.clear()

    def has(
        self, key: int, message: Json | None, changes: RowChanges, said: Sequence[Said]
    ) -> bool:
        """For a key that has a row."""
        digest, tokens = self.rows[key]
        if not digest:
            return (row := changes.added_open[key]).parsed == message and [*row.said] == [*said]
        if message is None or message_tokens(message) != tokens:
            return False
        return digest == _digest(_encoded(message), said)

    def put(
        self,
        key: int,
        message: Json | None,
        seq: int,
        changes: RowChanges,
        said: Sequence[Said] = (),
    ) -> None:
        if key in self.rows:
            if self.has(key, message, changes, said):
                return
            self.remove(key, seq, changes)
        if message is None:
            return
        tokens = message_tokens(message)
        self.rows[key] = "", tokens
        self.messages += 1
        self.tokens += tokens
        self.provisional.add(key)
        row = MessageRow(key, OPEN, seq, message["role"], tokens, b"", (), message, None, said)
        changes.added_open[key] = row

    def add_to_reply(self, key: int, more: Json, seq: int, changes: RowChanges) -> bool:
        """So that a reply of several records is written once. False if it is written already."""
        row = changes.added_open.get(key)
        if row is None or row.body or row.from_seq >= seq:
            return False
        reply, tokens = row.message, message_tokens(more)
        reasoning = reply.get("reasoning", "")
        draft = Draft(row.from_seq, len(reply["blocks"]), len(reasoning), row.tokens)
        row.drafts, row.from_seq, row.tokens = [*row.drafts, draft], seq, row.tokens + tokens
        reply["blocks"] += more["blocks"]
        if "reasoning" in more:
            reply["reasoning"] = "\n\n".join(filter(None, (reasoning, more["reasoning"])))
        self.rows[key] = "", row.tokens
        self.tokens += tokens
        return True

    def remove(self, key: int, seq: int, changes: RowChanges) -> None:
        if key not in self.rows:
            return
        self.messages -= 1
        self.tokens -= self.rows.pop(key)[1]
        unwritten = changes.added_open.pop(key, None)
        if key in self.provisional:
            self.provisional.remove(key)
            if unwritten is None:
                changes.dropped.append(key)
        elif unwritten is None:
            changes.ended.append((key, seq))
        else:
            unwritten.to_seq, unwritten.body = seq, _encoded(unwritten.message)
            changes.added_ended.append(unwritten)

    def settle(self, changes: RowChanges) -> None:
        """At the end of a segment. Only the rows that are still open need a digest."""
        for key, row in changes.added_open.items():
            if not row.body:
                row.body = _encoded(row.message)
                self.rows[key] = _digest(row.body, row.said), row.tokens


def _encoded(message: Json) -> bytes:
    return shortened(jsontext.encode(message))


def _digest(body: bytes, said: Sequence[Said]) -> str:
    """The same words, typed again, are another message."""
    return sha256(body).hexdigest()[:24] + (str(said[0].seq) if said else "")
