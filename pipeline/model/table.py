"""A session's context as rows that are each valid over a range of seqs. Runs share rows."""

from hashlib import sha256
from typing import Any

from msgspec import Struct

from pipeline import jsontext
from pipeline.jsontext import Json
from pipeline.model.masks import shortened
from pipeline.model.messages import message_tokens

# The `to_seq` of a row that is still in the context.
OPEN = 2**31 - 1


class MessageRow(Struct, gc=False):
    """A message that is in the context from `from_seq` up to, but not at, `to_seq`."""

    key: int
    to_seq: int
    from_seq: int
    role: str
    tokens: int
    body: str
    # Spares parsing a body that has just been written.
    parsed: Json | None = None
    # Of a new result whose fold names its call: the tool, and its uses of files.
    call: tuple[str, list[Any]] | None = None

    @property
    def message(self) -> Json:
        return self.parsed or jsontext.parse(self.body.encode())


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
    tokens: int = 0
    # Rows that no run or compaction uses yet, and so can go without trace.
    provisional: set[int] = set()

    def pin(self) -> None:
        """A run or a compaction now stands on the open rows."""
        self.provisional.clear()

    def put(self, key: int, message: Json | None, seq: int, changes: RowChanges) -> None:
        if message is None:
            self.remove(key, seq, changes)
            return
        body = shortened(whole := jsontext.encode(message))
        digest = sha256(body).hexdigest()[:24]
        tokens = message_tokens(message)
        if key in self.rows:
            if self.rows[key] == (digest, tokens):
                return
            self.remove(key, seq, changes)
        self.rows[key] = digest, tokens
        self.tokens += tokens
        self.provisional.add(key)
        role, parsed = message["role"], message if body is whole else None
        changes.added_open[key] = MessageRow(key, OPEN, seq, role, tokens, body.decode(), parsed)

    def remove(self, key: int, seq: int, changes: RowChanges) -> None:
        if key not in self.rows:
            return
        self.tokens -= self.rows.pop(key)[1]
        unwritten = changes.added_open.pop(key, None)
        if key in self.provisional:
            self.provisional.remove(key)
            if unwritten is None:
                changes.dropped.append(key)
        elif unwritten is None:
            changes.ended.append((key, seq))
        else:
            unwritten.to_seq = seq
            changes.added_ended.append(unwritten)
