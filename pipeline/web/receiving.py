"""Take shipments from `ship --to`, in bounded memory, and answer once they are durable."""

import asyncio
import logging
import threading
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.requests import ClientDisconnect

from pipeline import limits
from pipeline.errors import BookmarksLostError, PipelineError, UnavailableError
from pipeline.sources import parcels
from pipeline.sources.shipping import Destination, Receipt, Shipment, hand_over
from pipeline.store.sessions import owner_of
from pipeline.store.tokens import Token
from pipeline.web.api import json_response

# Of bodies that are arriving or waiting. One person's cannot crowd out the others'.
MOST_HELD_BYTES, _MOST_FOR_A_PERSON = 4 * parcels.MOST_BYTES, parcels.MOST_BYTES
# What a request counts for, however small its body.
_LEAST_BYTES = 64 * 1024
WAIT_SECONDS, _UPLOAD_SECONDS = 10, 300
_SENDER = "sent as"

log = logging.getLogger(__name__)
router = APIRouter()


class _Waiting(NamedTuple):
    token: Token
    body: bytes
    answer: Future[Receipt]


class Intake:
    """One thread hands over together whatever came while it was busy with the last."""

    def __init__(self, destination: Destination) -> None:
        self._destination, self._thread = destination, ThreadPoolExecutor(1, "receiver")
        self._waiting: deque[_Waiting] = deque()
        self._lock = threading.Lock()
        self._held: Counter[str] = Counter()

    @contextmanager
    def room_for(self, person: str, size: int) -> Iterator[None]:
        share = Counter({person: max(size, _LEAST_BYTES)})
        is_full = self._held.total() + share[person] > MOST_HELD_BYTES
        if is_full or self._held[person] + share[person] > _MOST_FOR_A_PERSON:
            raise _busy()
        self._held += share
        try:
            yield
        finally:
            self._held -= share

    async def take(self, token: Token, body: bytes) -> Receipt:
        with self._lock:
            self._waiting.append(own := _Waiting(token, body, Future()))
        self._thread.submit(self._hand_over_some)
        answer = asyncio.wrap_future(own.answer)
        await asyncio.wait([answer], timeout=WAIT_SECONDS)
        with self._lock:
            # This fails once its turn has come.
            if own.answer.cancel():
                self._waiting.remove(own)
                raise _busy()
        return await answer

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _hand_over_some(self) -> None:
        group: dict[Future[Receipt], Shipment] = {}
        size = 0
        while size < limits.BATCH_BYTES and (each := self._next()):
            try:
                size += parcels.unpacked_size(each.body)
                group[each.answer] = _shipment_of(each.token, each.body)
            except Exception as error:
                each.answer.set_exception(error)
        if group:
            self._answer(group)

    def _next(self) -> _Waiting | None:
        with self._lock:
            if not self._waiting:
                return None
            own = self._waiting.popleft()
            own.answer.set_running_or_notify_cancel()
            return own

    def _answer(self, group: dict[Future[Receipt], Shipment]) -> None:
        try:
            outcomes = hand_over(self._destination, list(group.values()))
        except Exception as error:
            if len(group) > 1 and not isinstance(error, UnavailableError):
                # Only the shipment at fault is to fail.
                for answer, shipment in group.items():
                    self._answer({answer: shipment})
                return
            log.warning(
                "cannot take a shipment: %s", error, exc_info=not isinstance(error, PipelineError)
            )
            for answer in group:
                answer.set_exception(_busy("it cannot keep shipments now; its log says why"))
            return
        for answer, outcome in zip(group, outcomes, strict=True):
            if isinstance(outcome, BookmarksLostError):
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome)


@router.post(parcels.PATH)
async def receive(request: Request) -> Response:
    """The guard has found the token."""
    receiver: Intake = request.app.state.receiver
    token: Token = request.state.visitor.token
    length = request.headers.get("content-length", "")
    if not length.isdecimal() or "transfer-encoding" in request.headers:
        raise HTTPException(411, "give the body's Content-Length")
    try:
        if int(length) > parcels.MOST_BYTES:
            raise parcels.TooLargeError(f"the body is over {parcels.MOST_BYTES // limits.MB} MB")
        with receiver.room_for(token.person, int(length)):
            async with asyncio.timeout(_UPLOAD_SECONDS):
                body = await request.body()
            receipt = await receiver.take(token, body)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "the body did not arrive") from None
    except parcels.TooLargeError as error:
        raise HTTPException(413, str(error)) from None
    except BookmarksLostError as error:
        raise HTTPException(409, str(error)) from None
    return json_response({"receipt": receipt | {_SENDER: owner_of(token.person)}})


def _shipment_of(token: Token, body: bytes) -> Shipment:
    labels = {"person": token.person, "team": token.team}
    shipment = parcels.unpacked(body, labels | ({"host": token.host} if token.host else {}))
    if shipment.receipt.pop(_SENDER, None) not in (None, owner_of(token.person)):
        # The rest of each log would begin a session that lacks its start.
        raise BookmarksLostError("what was sent before went as another person's")
    return shipment


def _busy(message: str = "it is busy") -> HTTPException:
    return HTTPException(503, message, {"Retry-After": "5"})
