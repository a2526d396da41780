"""People's tokens. Only a hash of each is kept, so reading the store gives none away."""

import hmac
import re
import secrets
from hashlib import sha256
from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection, bindparam, func, select

from pipeline import times
from pipeline.errors import NotFoundError
from pipeline.jsontext import storable
from pipeline.store import bulk, schema

Right = Literal["ship", "read"]

_FORM = re.compile(r"cpl_([0-9a-f]{12})_[0-9a-f]{48}")
_c = schema.tokens.c
_LIVE = select(schema.tokens).where(_c.id == bindparam("id"), _c.revoked_at.is_(None))


class Token(Struct, frozen=True):
    """Each field is a column."""

    # Public, and also a part of the token.
    id: str
    # The token is long and random, so a slow hash would add nothing.
    digest: str
    can: Right
    person: str
    team: str | None
    # If set, it overrules whatever host the shipper names.
    host: str | None
    created_at: int
    revoked_at: int | None = None


def create(
    connection: Connection, can: Right, person: str, team: str | None, host: str | None
) -> tuple[Token, str]:
    """The row, and the token itself, which cannot be had again."""
    id = secrets.token_hex(6)
    text = f"cpl_{id}_{secrets.token_hex(24)}"
    token = Token(id, _digest(text), can, person, team, host, times.now())
    bulk.insert_structs(connection, schema.tokens, [token], existing="fail")
    return token, text


def id_in(text: str) -> str | None:
    """None unless the text has the form of a token."""
    match = _FORM.fullmatch(text)
    return match[1] if match else None


def live(connection: Connection, id: str) -> Token | None:
    return next(iter(bulk.read(connection, _LIVE, Token, id=storable(id))), None)


def matching(connection: Connection, text: str) -> Token | None:
    token = live(connection, id_in(text) or "")
    return token if token and hmac.compare_digest(token.digest, _digest(text)) else None


def every(connection: Connection) -> list[Token]:
    return bulk.read(connection, select(schema.tokens).order_by(_c.created_at, _c.id), Token)


def revoke(connection: Connection, id: str) -> None:
    chosen = schema.tokens.update().filter_by(id=storable(id))
    revoked_at = func.coalesce(_c.revoked_at, times.now())
    if not connection.execute(chosen.values(revoked_at=revoked_at)).rowcount:
        raise NotFoundError("there is no token with that id; `pipeline tokens list` has them")


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
