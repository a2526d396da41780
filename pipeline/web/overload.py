"""Let only a few requests at the store at once, and turn away those that wait too long."""

import asyncio

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from pipeline.sources import parcels
from pipeline.web.errors import error_response

# Together well under the 15 connections of the store's pool, which `run` also writes through.
PAGES_AT_ONCE = 6
_CHECKS_AT_ONCE = 2
WAIT_SECONDS = 10
_RETRY_SECONDS = 5
# These need no store, or bound their own use of it.
_UNQUEUED = ("/static/", "/plotly/", "/sign-in", "/sign-out", parcels.PATH)


class Queues:
    """Health and metrics each have a queue of their own, so pages never hold them up."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._pages = asyncio.Semaphore(PAGES_AT_ONCE)
        self._own = {path: asyncio.Semaphore(_CHECKS_AT_ONCE) for path in ("/healthz", "/metrics")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith(_UNQUEUED):
            return await self._app(scope, receive, send)
        queue = self._own.get(scope["path"], self._pages)
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                await queue.acquire()
        except TimeoutError:
            busy = error_response(Request(scope), 503, "the server is busy; try again in a moment")
            busy.headers["Retry-After"] = str(_RETRY_SECONDS)
            return await busy(scope, receive, send)
        try:
            await self._app(scope, receive, send)
        finally:
            queue.release()
