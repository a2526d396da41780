"""Read any value that a Muse host writes: a page, a JSON-RPC frame or a log record."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec import Struct

from pipeline.errors import BadInputError
from pipeline.harnesses.muse.items import events_of, is_compaction, trigger_of
from pipeline.harnesses.muse.log import is_log_record, observe_log_record
from pipeline.harnesses.muse.observations import (
    Activity,
    Hole,
    Item,
    Observation,
    Sample,
    StatedModel,
)
from pipeline.jsontext import Json
from pipeline.model import fields
from pipeline.model.fields import object_in, text_in

HOLE_KINDS = ("earlierHistory", "damagedRange")
_MODEL_METHODS = ("session/tokenUsage", "session/contextUsage")
# A stale cursor and an unknown session say nothing about what a view has lost.
_HARMLESS_ERRORS = (-32011, -32020)
_CURSOR_NUMBER = re.compile(r":([0-9]{1,18})\Z")


class Reading(Struct):
    """One value's observations by session, and why any part of it was refused."""

    default_session: str | None
    by_session: dict[str, list[Observation]] = {}
    refusal: str | None = None
    # Whether something was seen that names no session.
    has_unnamed: bool = False

    def add(self, session: object, observations: Iterable[Observation | BadInputError]) -> None:
        found: list[Observation] = []
        try:
            session_id = fields.identifier(session, "sessionId") or self.default_session
        except BadInputError as error:
            self.refusal = str(error)
            return
        for observation in observations:
            if isinstance(observation, BadInputError):
                self.refusal = str(observation)
            else:
                found.append(observation)
        if not found:
            return
        if session_id is not None:
            self.by_session.setdefault(session_id, []).extend(found)
            return
        self.has_unnamed = True
        if any(isinstance(observation, Item) for observation in found):
            self.refusal = "a compaction names no session: give --session, or set the record's key"


def is_frame(value: Json) -> bool:
    is_reply = ("result" in value or "error" in value) and ("jsonrpc" in value or "id" in value)
    return is_reply or isinstance(value.get("method"), str) or isinstance(value.get("result"), dict)


def read_value(value: object, default_session: str | None = None) -> Reading:
    reading, value = Reading(default_session), object_in(value)
    if is_log_record(value):
        if value["stream"].get("kind") == "session":
            try:
                reading.add(value["stream"].get("id"), observe_log_record(value))
            except BadInputError as error:
                reading.refusal = str(error)
    elif is_frame(value):
        _read_frame(value, reading)
    elif not _read_result(value, reading):
        reading.refusal = "not a Muse page, JSON-RPC frame or log record"
    return reading


def _read_frame(frame: Json, reading: Reading) -> None:
    if "result" in frame:
        _read_result(object_in(frame["result"]), reading)
    elif "error" in frame:
        error = object_in(frame["error"])
        reading.add(object_in(error.get("data")).get("sessionId"), _observe_error(error))
    else:
        params = object_in(frame.get("params"))
        reading.add(params.get("sessionId"), _observe_events([(frame["method"], params)]))


def _read_result(result: Json, reading: Reading) -> bool:
    events = events_of(result)
    for session, same in groupby(events or (), lambda event: event[1].get("sessionId")):
        reading.add(text_in(session) or result.get("sessionId"), _observe_events(same))
    listed = result.get("sessions")
    for row in map(object_in, listed if isinstance(listed, list) else [result.get("session")]):
        if "sessionId" in row:
            model, at = fields.text(row.get("modelId")), fields.iso_time(row.get("updatedAt"))
            reading.add(row["sessionId"], [StatedModel(model, at)])
    return events is not None or isinstance(listed, list)


def _observe_error(error: Json) -> Iterator[Observation]:
    code = error.get("code")
    if type(code) is int and code not in _HARMLESS_ERRORS:
        kind = fields.text(object_in(error.get("data")).get("kind"))
        yield Hole(f"page error {code} ({kind})" if kind else f"page error {code}")


def _observe_events(events: Iterable[tuple[object, Json]]) -> Iterator[Observation | BadInputError]:
    stamps = []
    for method, params in events:
        if item := object_in(params.get("item")):
            stamps.append(at := fields.iso_time(item.get("recordedAt")))
            if is_compaction(item):
                yield _item(item, method, at, _position(params))
            elif item.get("kind") in HOLE_KINDS:
                yield Hole(item["kind"])
        elif method in _MODEL_METHODS:
            yield _sample(method, params)
    if stamps:
        known = [at for at in stamps if at is not None]
        yield from (Activity(min(known, default=None)), Activity(max(known, default=None)))


def _sample(method: object, params: Json) -> Sample | StatedModel:
    model, position = fields.text(params.get("modelId")), _position(params)
    if position is None:
        return StatedModel(model, None)
    return Sample(
        position=position,
        is_call=method == "session/tokenUsage",
        turn_id=fields.text(params.get("turnId")),
        tokens=fields.number(params.get("usedTokens", params.get("promptTokens"))),
        window=fields.number(params.get("windowTokens")),
        model=model,
    )


def _item(item: Json, method: object, at: int | None, position: int | None) -> Item | BadInputError:
    try:
        item_id = fields.identifier(item["itemId"], "itemId")
    except BadInputError as error:
        # Given back, not raised, so that the rest of the page is still read.
        return error
    return Item(
        item_id=item_id or "",
        revision=fields.number(item.get("revision")) or 0,
        in_progress=item.get("status") == "inProgress" or method == "item/started",
        outcome=fields.text(item.get("outcome")),
        trigger=trigger_of(item),
        tokens_before=fields.number(item.get("tokensBefore")),
        tokens_after=fields.number(item.get("tokensAfter")),
        detail=fields.text(item.get("reason")),
        turn_id=fields.text(item.get("turnId")),
        strategy_id=fields.text(item.get("strategyId")),
        at=at,
        position=position,
    )


def _position(params: Json) -> int | None:
    """Where an event stands in its session: the log sequence it came from.

    Lacking that, the number that ends its cursor serves. It only orders model calls around
    compactions; no identity or count rests on it.
    """
    source = object_in(params.get("sourceRange"))
    if object_in(source.get("stream")).get("kind") == "session":
        return fields.counter(object_in(source.get("first")).get("sequence"))
    match = _CURSOR_NUMBER.search(text_in(params.get("viewCursor")) or "")
    return int(match[1]) if match else None
