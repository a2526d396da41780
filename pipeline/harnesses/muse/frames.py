"""Read any value that a Muse host writes: a page, a JSON-RPC frame or a line of a log."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from pipeline.errors import BadInputError
from pipeline.harnesses.base import Observed
from pipeline.harnesses.muse import log
from pipeline.harnesses.muse.items import events_of, is_compaction, trigger_of
from pipeline.harnesses.muse.observations import Activity, Hole, Item, Observation, Told, ViewPlaces
from pipeline.jsontext import Json
from pipeline.model import fields
from pipeline.model.changes import Call
from pipeline.model.fields import object_in, objects_in, text_in
from pipeline.model.masks import unless_hidden
from pipeline.model.said import title_of

HOLE_KINDS = ("earlierHistory", "damagedRange")
MODEL_METHODS = ("session/tokenUsage", "session/contextUsage")
# A stale cursor and an unknown session say nothing about what a view has lost.
_HARMLESS_ERRORS = (-32011, -32020)
_CURSOR_NUMBER = re.compile(r":([0-9]{1,18})\Z")


class _Observer:
    def __init__(self, default_session: str | None) -> None:
        self.default_session, self.observed = default_session, Observed()

    def add(self, session: object, observations: Iterable[Observation | BadInputError]) -> None:
        observed, found = self.observed, []
        try:
            session_id = fields.identifier(session, "sessionId") or self.default_session
            for observation in observations:
                if isinstance(observation, BadInputError):
                    observed.refusal = str(observation)
                else:
                    found.append(observation)
        except BadInputError as error:
            observed.refusal = str(error)
            return
        if found and session_id is not None:
            observed.by_session.setdefault(session_id, []).extend(found)
        elif found:
            observed.has_unnamed = True
            if any(isinstance(observation, Item) for observation in found):
                observed.refusal = (
                    "a compaction names no session: give --session, or set the record's key"
                )


def is_frame(value: Json) -> bool:
    is_reply = ("result" in value or "error" in value) and ("jsonrpc" in value or "id" in value)
    return is_reply or isinstance(value.get("method"), str) or isinstance(value.get("result"), dict)


def observe(value: object, default_session: str | None = None) -> Observed:
    observer, value = _Observer(default_session), object_in(value)
    if log.is_log_line(value):
        for record in log.records_in(value):
            if (stream := object_in(record.get("stream"))).get("kind") == "session":
                observer.add(stream.get("id"), log.observe(record))
    elif is_frame(value):
        _read_frame(value, observer)
    elif not _read_result(value, observer):
        observer.observed.refusal = "not a Muse page, JSON-RPC frame or log record"
    return observer.observed


def _read_frame(frame: Json, observer: _Observer) -> None:
    if "result" in frame:
        _read_result(object_in(frame["result"]), observer)
    elif "error" in frame:
        error = object_in(frame["error"])
        observer.add(object_in(error.get("data")).get("sessionId"), _observe_error(error))
    else:
        params = object_in(frame.get("params"))
        observer.add(params.get("sessionId"), _observe_events([(frame["method"], params)], False))


def _read_result(result: Json, observer: _Observer) -> bool:
    events, goes_on = events_of(result), text_in(result.get("nextCursor")) is not None
    for session, same in groupby(events or (), lambda event: event[1].get("sessionId")):
        named = text_in(session) or result.get("sessionId")
        observer.add(named, _observe_events(list(same), goes_on))
    listed = result.get("sessions")
    for row in objects_in(listed if isinstance(listed, list) else [result.get("session")]):
        if "sessionId" in row:
            observer.add(row["sessionId"], _observe_listed(row))
    return events is not None or isinstance(listed, list)


def parent_in(row: Json) -> str | None:
    """Of a listed session."""
    forked_from = object_in(row.get("forkedFrom")).get("sessionId")
    return fields.text(row.get("parentSessionId") or forked_from)


def _observe_listed(row: Json) -> Iterator[Told]:
    at = fields.iso_time(row.get("updatedAt"))
    yield Told("model", fields.text(row.get("modelId")), at)
    yield Told("project", fields.text(row.get("workspaceRoot")), at)
    yield Told("parent_id", parent_in(row), at)
    # Its name, and not its `title`, which may be a prompt.
    yield Told("own_title", title_of(unless_hidden(row.get("name"))), at)


def _observe_error(error: Json) -> Iterator[Observation]:
    code = error.get("code")
    if type(code) is int and code not in _HARMLESS_ERRORS:
        kind = fields.text(object_in(error.get("data")).get("kind"))
        yield Hole(f"page error {code} ({kind})" if kind else f"page error {code}")


def _observe_events(
    events: list[tuple[object, Json]], goes_on: bool
) -> Iterator[Observation | BadInputError]:
    stamps = []
    for method, params in events:
        if item := object_in(params.get("item")):
            stamps.append(at := fields.iso_time(item.get("recordedAt")))
            if is_compaction(item):
                yield _item(item, method, at, _position(params))
            elif item.get("kind") in HOLE_KINDS:
                yield Hole(item["kind"])
        elif method in MODEL_METHODS:
            yield _call(method, params)
    if stamps:
        known = [at for at in stamps if at is not None]
        yield from (Activity(min(known, default=None)), Activity(max(known, default=None)))
    numbers = (_cursor_number(params) for _, params in events)
    if places := tuple(number for number in numbers if number is not None):
        yield ViewPlaces(places, goes_on)


def _call(method: object, params: Json) -> Call | Told:
    model, position = fields.text(params.get("modelId")), _position(params)
    if position is None:
        return Told("model", model, None)
    usage = object_in(params.get("usage"))
    return Call(
        seq=position,
        is_call=method == "session/tokenUsage",
        run_id=fields.text(params.get("turnId")),
        model=model,
        input_tokens=fields.counter(params.get("usedTokens", params.get("promptTokens"))),
        output_tokens=fields.counter(usage.get("outputTokens")),
        cache_read_tokens=fields.counter(usage.get("cacheReadTokens", usage.get("cachedTokens"))),
        cache_write_tokens=fields.counter(usage.get("cacheWriteTokens")),
        window_tokens=fields.counter(params.get("windowTokens")),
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
    return _cursor_number(params)


def _cursor_number(params: Json) -> int | None:
    match = _CURSOR_NUMBER.search(text_in(params.get("viewCursor")) or "")
    return int(match[1]) if match else None
