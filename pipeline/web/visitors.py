"""Who is asking: by a bearer token, a browser's cookie, or the word of a sign-in proxy."""

import asyncio
import hmac
import json
import os
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from fastapi import Request
from starlette.concurrency import run_in_threadpool

from pipeline.jsontext import storable
from pipeline.store import tokens as stored
from pipeline.store.database import Connection, Store
from pipeline.store.tokens import Token
from pipeline.web.sign_ins import SignIn
from pipeline.web.tokens import Level, Proxy, Tokens

_LOOKUPS_AT_ONCE = 2


class Visitor(NamedTuple):
    level: Level
    # For the log.
    name: str
    is_known: bool = True
    # Whose sessions they read, at the level OWN.
    person: str | None = None
    token: Token | None = None

    @property
    def can_ship(self) -> bool:
        return self.token is not None and self.token.can == "ship"

    @property
    def reads_text(self) -> bool:
        """Of any session at all."""
        return self.level >= Level.OWN


class Visitors:
    """A person's token is looked up for every request, so that revoking it holds at once."""

    def __init__(self, tokens: Tokens, store: Store) -> None:
        self._tokens, self._store = tokens, store
        self._lookups = asyncio.Semaphore(_LOOKUPS_AT_ONCE)
        self.anonymous = Visitor(tokens.anonymous, "anyone", is_known=False)

    async def of(self, request: Request, sign_in: SignIn | None) -> Visitor:
        """Whichever reads most, but a shipper is only ever a shipper."""
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        bearer = await self.bearing(given.encode("latin-1")) if scheme.lower() == "bearer" else None
        if bearer and bearer.can_ship:
            return bearer
        known = [bearer, await self._signed_in(sign_in), _vouched_for(request, self._tokens.proxy)]
        best = max(filter(None, known), key=lambda each: each.level, default=self.anonymous)
        return best if best.level >= self.anonymous.level else self.anonymous

    async def bearing(self, given: bytes) -> Visitor | None:
        if level := self._tokens.level_of(given):
            return Visitor(level, "the bearer token")
        if stored.id_in(text := given.strip().decode("latin-1")):
            token = await self._look_up(stored.matching, text)
            return _holder_of(token, f"token {token.id}") if token else None
        return None

    async def _signed_in(self, sign_in: SignIn | None) -> Visitor | None:
        if sign_in and sign_in.token_id:
            token = await self._look_up(stored.live, sign_in.token_id)
            return _holder_of(token, sign_in.name) if token else None
        return sign_in and Visitor(sign_in.level, sign_in.name)

    async def _look_up(
        self, find: Callable[[Connection, str], Token | None], text: str
    ) -> Token | None:
        def read() -> Token | None:
            with self._store.read() as connection:
                return find(connection, text)

        async with self._lookups:
            return await run_in_threadpool(read)


def _holder_of(token: Token, means: str) -> Visitor:
    if token.can == "ship":
        return Visitor(Level.NOTHING, means, token=token)
    return _person(token.person, means)._replace(token=token)


def _person(person: str, means: str) -> Visitor:
    return Visitor(Level.OWN, f"{json.dumps(person)} ({means})", person=person)


def _vouched_for(request: Request, proxy: Proxy | None) -> Visitor | None:
    if proxy is None or not hmac.compare_digest(_secret_in(request), os.fsencode(proxy.secret)):
        return None
    # With two, the proxy has added its own to one that the client sent.
    named = request.headers.getlist(proxy.header)
    if len(named) != 1 or not named[0].strip():
        return None
    person = named[0].encode("latin-1").decode(errors="backslashreplace").strip()
    return _person(storable(person), "by the proxy")


def _secret_in(request: Request) -> bytes:
    """oauth2-proxy sends it as the password of a basic login."""
    scheme, _, login = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "basic" and "x-proxy-secret" not in request.headers:
        with suppress(ValueError):
            return b64decode(login).partition(b":")[2]
    return request.headers.get("x-proxy-secret", "").encode("latin-1")
