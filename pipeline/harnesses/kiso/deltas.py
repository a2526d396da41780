"""Mask a secret that was streamed in pieces, of which no one line shows enough.

A stream is the deltas of one text, one thought or one call's input. The model's next output of
another kind ends a text or a thought, while the inputs of several calls can interleave.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple

import msgspec
from msgspec import Struct

from pipeline import jsontext
from pipeline.harnesses.kiso import events as ev
from pipeline.harnesses.kiso.records import Record
from pipeline.model.fields import object_in, text_in
from pipeline.privacy.secrets import Secrets, clean_cuts

_INPUT_DELTA = "tool_call_input_delta"
_TEXT_FIELDS = {"text_delta": "text", "thinking": "text", _INPUT_DELTA: "inputJsonDelta"}
_ENDS_INPUT = ("tool_call_start", "tool_call_end")
_ENDS_TEXT = ("text_start", "text_end", *_ENDS_INPUT, *_TEXT_FIELDS)
_ENDS_ALL = ("stop", "terminal", "user_input", "assistant_end", "model_output_abandoned")
# Enough for a long private key that comes a character at a time.
_MOST_UNSETTLED = 8192
_FIELD = re.compile(rb'"((?:[^"\\]++|\\.)*+)"(?:\s*:\s*"((?:[^"\\]++|\\.)*+)")?')


class _Event(Struct, rename="camel", gc=False):
    type: str = ""
    text: str = ""
    call_id: str = ""
    input_json_delta: str = ""


class _Pieces(Struct, rename="camel", gc=False):
    """As little as the quick look needs."""

    text: str = ""
    call_id: str = ""
    input_json_delta: str = ""


class _Wrapped(Struct, gc=False):
    event: _Event


class _WrappedPieces(Struct, gc=False):
    event: _Pieces


_decode = msgspec.json.Decoder(_Wrapped).decode
_decode_pieces = msgspec.json.Decoder(_WrappedPieces).decode_lines


class _Stream(NamedTuple):
    field: str
    # The indexes of its lines, and their texts.
    lines: list[int]
    texts: list[str]


def mask(data: bytes, secrets: Secrets) -> bytes:
    if not _lines_have_clue(data, secrets):
        return data
    lines, is_changed = jsontext.lines_of(data), False
    streams, _ = _streams(map(_event_in, lines))
    for stream in streams:
        if len(stream.lines) > 1 and secrets.may_be_in(_encoded("".join(stream.texts))):
            places = [_place_of(stream, n, lines[index]) for n, index in enumerate(stream.lines)]
            pieces = [
                lines[index][place] for index, place in zip(stream.lines, places, strict=True)
            ]
            masked = secrets.mask_pieces(pieces)
            is_changed |= masked != pieces
            for index, place, piece in zip(stream.lines, places, masked, strict=True):
                lines[index] = lines[index][: place.start] + piece + lines[index][place.stop :]
    return b"".join(lines) if is_changed else data


def unsettled_from(data: bytes) -> int:
    """The last line's start, or the block's end, that cuts no stream where a secret could be."""
    starts, events = [len(data)], list[_Event]()
    while starts[-1] and len(events) < _MOST_UNSETTLED:
        start = data.rfind(b"\n", 0, starts[-1] - 1) + 1
        event = _event_in(data[start : starts[-1]])
        if event.type in _ENDS_ALL:
            break
        starts.append(start)
        events.append(event)
    streams, unfinished = _streams(reversed(events))
    # By the number of these lines that come before the cut.
    is_clean = [True] * len(starts)
    for stream in streams:
        # As they are written in a line, so that each escape is read as `mask` reads it.
        pieces = [jsontext.encode(text)[1:-1] for text in stream.texts]
        cuts = clean_cuts(b"".join(pieces), list(accumulate(map(len, pieces))))
        last = len(events) if any(stream is each for each in unfinished) else stream.lines[-1]
        for line, following, is_cut_clean in zip(
            stream.lines, [*stream.lines[1:], last], cuts, strict=True
        ):
            if not is_cut_clean:
                is_clean[line + 1 : following + 1] = [False] * (following - line)
    return starts[is_clean[::-1].index(True)]


def may_hold_secret(earlier: bytes, records: Iterable[Record], secrets: Secrets) -> bool:
    """The quick look of `mask`, at some lines and the records that have been read after them."""
    events = list(map(_event_in, jsontext.lines_of(earlier)))
    pieces = [_Pieces(each.text, each.call_id, each.input_json_delta) for each in events]
    for record in records:
        if isinstance(event := record.event, ev.ToolCallInputDelta):
            pieces.append(_Pieces("", event.call_id, event.text))
        elif isinstance(event, (ev.TextDelta, ev.Thinking)):
            pieces.append(_Pieces(event.text))
    return _has_clue(pieces, secrets)


def _lines_have_clue(data: bytes, secrets: Secrets) -> bool:
    try:
        return _has_clue([record.event for record in _decode_pieces(data)], secrets)
    except (ValueError, RecursionError):
        return True


def _has_clue(events: list[_Pieces], secrets: Secrets) -> bool:
    inputs = sorted(filter(attrgetter("input_json_delta"), events), key=attrgetter("call_id"))
    texts = [event.text for event in events] + [event.input_json_delta for event in inputs]
    return secrets.may_be_in(_encoded("".join(texts)))


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _event_in(line: bytes) -> _Event:
    try:
        return _decode(line).event
    except (ValueError, RecursionError):
        pass
    try:
        record = object_in(jsontext.parse_within_limits(line))
    except ValueError:
        return _Event()
    event = object_in(record.get("event", record))
    names = ("type", "text", "callId", "inputJsonDelta")
    return _Event(*(text_in(event.get(name)) or "" for name in names))


def _streams(events: Iterable[_Event]) -> tuple[list[_Stream], list[_Stream]]:
    """All of them, and those that later lines may add to."""
    streams: list[_Stream] = []
    # By call id, and a text or a thought by None.
    unfinished: dict[str | None, _Stream] = {}
    last_output = None
    for index, event in enumerate(events):
        kind = event.type
        if kind in _ENDS_ALL:
            unfinished.clear()
        elif kind in _ENDS_TEXT and kind != last_output:
            unfinished.pop(None, None)
            last_output = kind
        if kind in _ENDS_INPUT:
            unfinished.pop(event.call_id, None)
        elif kind in _TEXT_FIELDS:
            is_input = kind == _INPUT_DELTA
            name, text = (event.call_id, event.input_json_delta) if is_input else (None, event.text)
            if text and name not in unfinished:
                unfinished[name] = _Stream(_TEXT_FIELDS[kind], [], [])
                streams.append(unfinished[name])
            if text:
                unfinished[name].lines.append(index)
                unfinished[name].texts.append(text)
    return streams, list(unfinished.values())


def _place_of(stream: _Stream, number: int, line: bytes) -> slice:
    """Where one of the stream's texts is written in its line."""
    wanted = {stream.field: stream.texts[number]}
    for field in _FIELD.finditer(line):
        with suppress(ValueError):
            if field[2] and jsontext.parse(b"{%b}" % field[0]) == wanted:
                return slice(*field.span(2))
    raise AssertionError("a decoded delta is not in its line")
