"""Find the model calls. Codex logs no request, only what came back: output, and usage."""

from typing import NamedTuple

from msgspec import Struct

from pipeline.harnesses.codex.rollout import Line, short_id
from pipeline.jsontext import Json
from pipeline.model.changes import Call
from pipeline.model.fields import counter, object_in

# A summariser's usage is among the last few when its compaction is logged.
_MEASURED_KEPT = 8


class Usage(NamedTuple):
    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    response_id: str | None = None


class Meter(Struct):
    """Picks each response's usage out from among repeats, echoes and Codex's own guesses."""

    window: int | None = None
    # The latest event's running total, and the total of the latest record's one response.
    running_total: int | None = None
    recorded_total: int | None = None

    def read(self, line: Line) -> Usage | None:
        if line.type == "token_usage_record":
            usage = object_in(line.payload.get("usage"))
            self.recorded_total = counter(usage.get("total_tokens"))
            return _usage(usage, short_id(line.payload.get("response_id")))
        if line.type == "event:task_started":
            self.window = counter(line.payload.get("model_context_window")) or self.window
        elif line.type == "event:token_count" and (info := object_in(line.payload.get("info"))):
            return self._read_count(info)
        return None

    def _read_count(self, info: Json) -> Usage | None:
        self.window = counter(info.get("model_context_window")) or self.window
        last, previous = object_in(info.get("last_token_usage")), self.running_total
        self.running_total = counter(object_in(info.get("total_token_usage")).get("total_tokens"))
        is_echo = self.recorded_total and counter(last.get("total_tokens")) == self.recorded_total
        usage = _usage(last, None)
        is_new = self.running_total != previous and not is_echo
        return usage if is_new and usage.input_tokens else None


def _usage(usage: Json, response_id: str | None) -> Usage:
    return Usage(
        input_tokens=counter(usage.get("input_tokens")) or None,
        output_tokens=counter(usage.get("output_tokens")),
        cache_read_tokens=counter(usage.get("cached_input_tokens")),
        cache_write_tokens=counter(usage.get("cache_write_input_tokens")),
        response_id=response_id,
    )


class Response(Struct):
    """What came back from one request, which may yet prove to be a summariser's."""

    call: Call
    response_id: str | None = None
    takes_output: bool = True
    takes_usage: bool = True
    # Whether it has been reported as a call.
    is_counted: bool = False

    def measure(self, usage: Usage) -> None:
        call, self.response_id = self.call, usage.response_id
        call.input_tokens, call.output_tokens = usage.input_tokens, usage.output_tokens
        call.cache_read_tokens = usage.cache_read_tokens
        call.cache_write_tokens = usage.cache_write_tokens


class Responses(Struct):
    """The latest response, and the last few with usage before it."""

    recent: list[Response] = []

    @property
    def latest(self) -> Response | None:
        return self.recent[-1] if self.recent else None

    def begin(self, call: Call) -> Response:
        response = Response(call)
        self.recent = [*self._measured()[-_MEASURED_KEPT:], response]
        return response

    def end_output(self) -> None:
        """More output is another response's. This one's usage may be still to come."""
        if self.latest is not None:
            self.latest.takes_output = False

    def end(self) -> None:
        if self.latest is not None:
            self.latest.takes_output = self.latest.takes_usage = False

    def summarisers(
        self, response_id: str | None, has_summary: bool, since: int
    ) -> Response | None:
        """The one that a compaction names. One that only has a summary took the last usage."""
        found = [each for each in self.recent if each.call.input_tokens and each.call.seq > since]
        last = found[-1] if found else None
        if response_id is None:
            return last if has_summary else None
        # If the record that it names was lost, the event that echoes it has been taken instead.
        is_echo = last is not None and last.response_id is None and last.call.reply_seq is None
        named = (each for each in reversed(found) if each.response_id == response_id)
        return next(named, last if is_echo else None)

    def inputs_since(self, seq: int) -> list[int | None]:
        """The input tokens of the recent calls after that seq that have them."""
        return [each.call.input_tokens for each in self._measured() if each.call.seq > seq]

    def _measured(self) -> list[Response]:
        return [each for each in self.recent if each.is_counted and each.call.input_tokens]
