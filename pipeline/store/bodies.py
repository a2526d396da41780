"""Message rows as they are stored: a long content that a session repeats is kept once.

Agents read the same files again and again, and a message that moves gets a new row. So a body is
cut before its content, and the end is stored by its digest. It stays plain text for the views.
"""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, FromClause, func, select

from pipeline.jsontext import encode
from pipeline.model.table import Draft, MessageRow
from pipeline.store import schema

# Below this, the digest and its index cost more than repeats save.
_LEAST_SHARED = 1024
_CONTENT = b',"content":'

Rows = list[tuple[Any, ...]]


def split(pk: int, rows: Iterable[MessageRow]) -> tuple[Rows, Rows]:
    """The rows of `schema.messages` and of `schema.body_ends`."""
    messages, ends = [], {}
    for row in rows:
        start, digest = row.body, None
        # A reply is not cut: one that is still coming would leave ends behind.
        is_long = len(start) >= _LEAST_SHARED and row.role != "assistant"
        if is_long and (cut := start.find(_CONTENT)) >= 0:
            start, end = start[:cut], start[cut:]
            digest = sha256(end).digest()[:16]
            ends[digest] = end
        drafts = (encode(row.drafts).decode(), row.first_seq) if row.drafts else (None, None)
        messages.append(
            (pk, row.key, row.to_seq, row.from_seq, row.role, row.tokens, start, digest, *drafts)
        )
    return messages, [(pk, digest, end) for digest, end in ends.items()]


def body_of(messages: FromClause) -> ColumnElement[str]:
    own, ends = messages.c, schema.body_ends.c
    end = select(ends.body).where(ends.session == own.session, ends.digest == own.end_digest)
    return own.body.concat(func.coalesce(end.correlate(messages).scalar_subquery(), ""))


_m = schema.messages.c
BODY = body_of(schema.messages).label("body")
MESSAGE_ROWS = select(_m.key, _m.to_seq, _m.from_seq, _m.role, _m.tokens, BODY, _m.drafts)
_read_drafts = msgspec.json.Decoder(list[Draft]).decode


def message_row(row: schema.AnyRow) -> MessageRow:
    """From one of MESSAGE_ROWS."""
    drafts = _read_drafts(row.drafts) if row.drafts else ()
    body = row.body.encode()
    return MessageRow(row.key, row.to_seq, row.from_seq, row.role, row.tokens, body, drafts)
