"""A rollout's runs, calls and compactions, of which Codex states only the successes outright."""

from collections.abc import Iterable

from msgspec import Struct, field

from pipeline import jsontext
from pipeline.harnesses.base import Node
from pipeline.harnesses.codex import rollout
from pipeline.harnesses.codex.calls import Meter, Response, Responses, Usage
from pipeline.harnesses.codex.context import ContextFold
from pipeline.harnesses.codex.items import Item
from pipeline.harnesses.codex.rollout import Copy, Line, read_line, short_id
from pipeline.harnesses.numbered import Step, uuid_ending
from pipeline.jsontext import Json
from pipeline.model.changes import PREMIUM_TIERS, Call, Compaction
from pipeline.model.fields import counter, iso_time, object_in, text, text_in
from pipeline.model.said import title_of

_REMOTE_FAILURE = "Error running remote compact task"


class Turn(Struct, kw_only=True):
    """What an open turn has held so far."""

    seq: int
    # For its first run.
    run_id: str | None
    # Whether it lacks the attribution that this log gives to a turn with a prompt.
    is_unattributed: bool
    # Codex logs a `turn_context` once it is about to call the model, and not for a summariser.
    has_context: bool = False
    # A prompt, a reply or a tool call.
    has_work: bool = False
    # Anything that a turn which only failed to compact does not have.
    has_progress: bool = False
    # Whether it began a run or carried one on, and so ends it.
    has_run: bool = False
    has_call: bool = False
    error: str | None = None
    remote_failure: str | None = None


class CodexFold(ContextFold, kw_only=True):
    has_header: bool = False
    thread_id: str | None = None
    # Until the file's own lines begin.
    copy: Copy | None = None
    has_attribution: bool = False
    is_premium: bool | None = None
    # The time of the line being read.
    at: int | None = None
    turn: Turn | None = None
    meter: Meter = field(default_factory=Meter)
    responses: Responses = field(default_factory=Responses)
    # The last line that a request made now would include, and whether that is a result.
    input_seq: int = 0
    ends_in_result: bool = False
    # A summariser's usage can lie only after this seq.
    summariser_after: int = 0
    # Whether its reply has been logged, so that the next usage is its own.
    is_summarising: bool = False
    # The usage that was then logged.
    summariser_usage: Usage | None = None
    # When a compaction that ends now would have begun.
    idle_since: int | None = None
    # The latest success, after any in the open turn whose trigger may still change.
    successes: list[Compaction] = field(default_factory=list)
    # The call that gave the latest success its tokens after.
    measured_by: int | None = None

    def keys(self, record: Json) -> Iterable[str]:
        payload = object_in(record.get("payload"))
        turn_id = _turn_id(payload) if payload.get("type") == "task_started" else None
        return [turn_id] if turn_id else []

    def read(self, record: Json, step: Step) -> None:
        line = read_line(record)
        self.at = iso_time(record.get("timestamp"))
        self.about.include_time(self.at)
        if line.type == "session_meta":
            if not self.has_header:
                self._read_header(line.payload, step)
            return
        if self.copy is not None and self.copy.ends_before(record, line):
            self.copy = None
        if line.type == "event:task_started":
            self._leave_crashed_turn()
        self.replay(line, step)
        usage = self._follow(line)
        if self.copy is None:
            self._report(line, usage, step)
        if line.item is not None or line.type == "compacted":
            self.input_seq = step.seq
            self.ends_in_result = line.item is not None and line.item.kind == "result"
        self.input_seq = max(self.input_seq, self.changed_at)

    def _read_header(self, header: Json, step: Step) -> None:
        self.has_header, self.thread_id = True, short_id(header.get("id"))
        self.about.project = text(header.get("cwd")) or self.about.project
        self.about.agent_version = short_id(header.get("cli_version"))
        git = object_in(header.get("git"))
        self.about.branch, self.about.remote = (
            text(git.get("branch")),
            text(git.get("repository_url")),
        )
        self.about.parent_id = rollout.parent_of(header, self.session_id)
        self.about.is_subagent = "subagent" in object_in(header.get("source"))
        self.copy = rollout.copy_in(header, self.session_id)
        if base := rollout.base_of(header):
            for line in self.inherit(base, step):
                self._follow(line)
        self.input_seq = step.seq

    def _follow(self, line: Line) -> Usage | None:
        """What carries over from any line, whether it is the file's own, copied or inherited."""
        if line.type == "turn_context":
            self.about.model = short_id(line.payload.get("model")) or self.about.model
            self.about.project = self.about.project or text(line.payload.get("cwd"))
            self.is_premium = line.payload.get("service_tier") in PREMIUM_TIERS or None
        elif line.type == "event:task_started" and line.payload.get("turn_attribution"):
            self.has_attribution = True
        return self.meter.read(line)

    def _report(self, line: Line, usage: Usage | None, step: Step) -> None:
        if line.item is not None:
            self._read_item(line.item, step)
        elif usage is not None:
            self._read_usage(usage, step)
        else:
            self._read_other(line, step)

    def _read_other(self, line: Line, step: Step) -> None:
        payload = line.payload
        match line.type:
            case "event:task_started":
                self._start_turn(payload, step)
            case "event:task_complete":
                if error := payload.get("error"):
                    self._read_error(object_in(error), step)
                self._close_turn("completed", step)
            case "event:turn_aborted":
                self._close_turn("aborted", step)
            case "event:error":
                self._read_error(payload, step)
            case "turn_context":
                self._read_turn_context()
            case "event:token_count":
                # With no new usage, it marks the start of a request or the end of one.
                if (latest := self.responses.latest) and latest.call.reply_seq:
                    self.responses.end_output()
            case "compaction_output":
                self.responses.end()
                self.is_summarising, self.summariser_after = True, step.seq
            case "compacted":
                self._read_success(payload, step)
            case "event:item_completed":
                self._read_duration(payload, step)
            case "event:thread_name_updated":
                self.about.own_title = title_of(text_in(payload.get("thread_name")) or "")

    # Turns and runs

    def _leave_crashed_turn(self) -> None:
        """A run that never ended keeps its table, and has no outcome."""
        if self.turn is not None and self.run is not None and self.run.outcome is None:
            self.run = None

    def _start_turn(self, payload: Json, step: Step) -> None:
        run_id = _turn_id(payload)
        if run_id and step.history.find(run_id, step.seq):
            run_id = None
        elif run_id:
            step.history.add(run_id, Node(step.seq))
        is_unattributed = self.has_attribution and not payload.get("turn_attribution")
        self.turn = Turn(seq=step.seq, run_id=run_id, is_unattributed=is_unattributed)
        self._start_afresh(self.at, step)

    def _start_afresh(self, idle_since: int | None, step: Step) -> None:
        """No response reaches across this line."""
        self.responses.end()
        self.is_summarising, self.summariser_after, self.idle_since = False, step.seq, idle_since
        self.summariser_usage = None

    def _read_turn_context(self) -> None:
        self.responses.end()
        if self.turn is None:
            self.idle_since = self.at
        else:
            self.turn.has_context = self.turn.has_progress = True

    def _read_item(self, item: Item, step: Step) -> None:
        turn, self.is_summarising = self.turn, False
        if turn is not None:
            turn.has_progress |= not (item.kind == "prompt" or item.is_abort_note)
            if item.kind in ("prompt", "reply", "call"):
                self._note_work(turn, step)
        elif item.is_abort_note:
            self._cut_run_short("aborted", step)
        if item.is_output:
            self._read_output(item, step)
        elif item.kind == "result":
            self.idle_since = self.at
            # Before turns were logged, results could lie between the calls of one response.
            if turn is not None:
                self.responses.end_output()
        else:
            self.responses.end_output()
            if item.starts_run:
                self._read_prompt(item, step)

    def _read_prompt(self, item: Item, step: Step) -> None:
        turn = self.turn
        self.begin_run(turn.run_id if turn else None, item.typed, self.at, step)
        if turn is None:
            self._start_afresh(self.at, step)
        else:
            turn.run_id, turn.has_run = None, True

    def _resume_run(self) -> None:
        if self.run is not None:
            self.run.outcome = self.run.ended_at = None

    def _cut_run_short(self, outcome: str, step: Step) -> None:
        """Without turns, a reply seems to end a run even if its response is still coming."""
        is_responding = self.responses.latest is not None and self.responses.latest.takes_output
        if self.run is not None and (self.run.outcome is None or is_responding):
            self.end_run(outcome, self.at, step)

    def _read_error(self, error: Json, step: Step) -> None:
        if self.turn is None:
            self._cut_run_short("error", step)
            return
        self.turn.error = text(error.get("message")) or ""
        if self.turn.error.startswith(_REMOTE_FAILURE):
            self.turn.remote_failure = self.turn.error

    def _close_turn(self, outcome: str, step: Step) -> None:
        turn = self.turn
        if turn is None:
            self._cut_run_short(outcome, step)
        else:
            failed_to_compact = turn.remote_failure is not None or not turn.has_progress
            is_unanswered = turn.has_run and turn.has_context and not turn.has_call
            if failed_to_compact:
                self._add_failure(turn, outcome == "aborted", step)
            elif is_unanswered:
                self._count(self._begin_response(step), step)
            has_failed = failed_to_compact or is_unanswered or turn.error is not None
            if has_failed and outcome == "completed":
                outcome = "error"
            if turn.has_run:
                self.end_run(outcome, self.at, step)
        self.turn = None
        self._start_afresh(None, step)

    # Calls

    def _begin_response(self, step: Step) -> Response:
        call = Call(seq=step.seq, input_seq=self.input_seq, at=self.at, is_premium=self.is_premium)
        call.window_tokens, call.fingerprint = self.meter.window, self._fingerprint("call", step)
        return self.responses.begin(call)

    def _read_output(self, item: Item, step: Step) -> None:
        response = self.responses.latest
        if response is None or not response.takes_output:
            response = self._begin_response(step)
        response.call.reply_seq, self.idle_since = step.seq, self.at
        self._count(response, step)
        if self.turn is not None:
            # Here usage follows output, so any that came first was an older figure repeated.
            response.takes_usage = True
            if self.turn.has_context:
                self.turn.has_run, self.turn.error = True, None
                self._resume_run()
        elif item.kind == "reply":
            self.end_run("completed", self.at, step)
            self.idle_since = None
        else:
            self._resume_run()

    def _read_usage(self, usage: Usage, step: Step) -> None:
        if self.is_summarising:
            self.is_summarising, self.summariser_usage = False, usage
            return
        response = self.responses.latest
        if response is None or not response.takes_usage:
            response = self._begin_response(step)
        response.measure(usage)
        response.call.window_tokens = self.meter.window
        response.takes_output, response.takes_usage = response.call.reply_seq is None, False
        self._count(response, step)

    def _is_call(self, call: Call) -> bool:
        """A turn with no context makes no call: it compacts, or relays a reviewer's reply."""
        is_whole = call.reply_seq is not None and call.input_tokens is not None
        return self.turn is None or self.turn.has_context or is_whole

    def _count(self, response: Response, step: Step) -> None:
        call = response.call
        if response.is_counted:
            self.update_call(call, step)
        elif self._is_call(call):
            response.is_counted = True
            self.add_call(call, step)
        else:
            return
        if self.turn is not None:
            self.turn.has_call = True
        if self.successes and call.input_tokens and self.measured_by in (None, call.seq):
            self.measured_by = call.seq
            self._set_tokens_after(call.input_tokens, step)

    def _take_back(self, response: Response, step: Step) -> None:
        """Its usage was a summariser's. If it has output too, it is a call whose own is unknown."""
        call = response.call
        response.measure(Usage())
        if not response.is_counted:
            return
        if call.reply_seq is not None and self._is_call(call):
            self.update_call(call, step)
        else:
            response.is_counted, step.changes.calls[call.seq] = False, None
            self.calls -= 1
        if self.run is not None and call.seq >= self.run.first_seq:
            self.run.reported_tokens = _last(self.responses.inputs_since(self.run.first_seq))
            step.changes.runs[self.run.first_seq] = self.run
        if self.measured_by == call.seq:
            self._set_tokens_after(next(iter(self.responses.inputs_since(call.seq)), None), step)

    # Compactions

    def _read_success(self, payload: Json, step: Step) -> None:
        response_id = short_id(payload.get("compaction_response_id"))
        has_summary = bool(text_in(payload.get("message")))
        spent = self.summariser_usage
        if own := self.responses.summarisers(response_id, has_summary, self.summariser_after):
            spent = Usage(*(getattr(own.call, name) for name in Usage._fields[:4]))
            self._take_back(own, step)
        if self.turn is None:
            trigger = "auto" if self.ends_in_result else None
        else:
            trigger, self.turn.has_progress = "auto" if self.turn.has_work else "manual", True
        compaction = self._compaction("compacted", trigger, step)
        if spent is not None and spent.input_tokens:
            compaction.summariser_input = spent.input_tokens
            compaction.summariser_output = spent.output_tokens
            compaction.summariser_cache_read = spent.cache_read_tokens
            compaction.summariser_cache_write = spent.cache_write_tokens
        self.add_compaction(compaction, step)
        self.successes, self.measured_by = [*self._manual_so_far(), compaction], None
        self._start_afresh(self.at if self.turn else None, step)

    def _add_failure(self, turn: Turn, is_aborted: bool, step: Step) -> None:
        trigger = "auto" if turn.has_work else "manual" if turn.is_unattributed else None
        compaction = self._compaction("aborted" if is_aborted else "failed", trigger, step)
        compaction.detail = turn.remote_failure or turn.error or None
        self.add_compaction(compaction, step)

    def _compaction(self, state: str, trigger: str | None, step: Step) -> Compaction:
        last_success = self.successes[-1].seq if self.successes else 0
        return Compaction.logged(
            step.seq,
            state,
            trigger=trigger,
            tokens_before=_last(self.responses.inputs_since(last_success)),
            duration_ms=_span(self.idle_since, self.at, per_millisecond=1000),
            at=self.at,
            fingerprint=self._fingerprint("compaction", step),
        )

    def _manual_so_far(self) -> list[Compaction]:
        """The open turn's successes that nothing has yet shown to be automatic."""
        if self.turn is None or self.turn.has_work:
            return []
        return [compaction for compaction in self.successes if compaction.seq > self.turn.seq]

    def _note_work(self, turn: Turn, step: Step) -> None:
        for compaction in self._manual_so_far():
            compaction.trigger = "auto"
            self.update_compaction(compaction, step)
        turn.has_work = True

    def _set_tokens_after(self, tokens: int | None, step: Step) -> None:
        self.successes[-1].tokens_after = tokens
        self.update_compaction(self.successes[-1], step)

    def _read_duration(self, payload: Json, step: Step) -> None:
        if object_in(payload.get("item")).get("type") != "ContextCompaction":
            return
        start, end = counter(payload.get("started_at_ms")), counter(payload.get("completed_at_ms"))
        duration = _span(start, end, per_millisecond=1)
        turn_seq = self.turn.seq if self.turn else 0
        if duration is not None and self.successes and self.successes[-1].seq > turn_seq:
            self.successes[-1].duration_ms = duration
            self.update_compaction(self.successes[-1], step)

    def _fingerprint(self, kind: str, step: Step) -> str | None:
        if self.thread_id is None and self.at is None:
            return None
        return jsontext.digest_of("codex", kind, self.thread_id, step.seq, self.at)


def _turn_id(payload: Json) -> str | None:
    return uuid_ending(short_id(payload.get("turn_id")) or "")


def _last(inputs: list[int | None]) -> int | None:
    return inputs[-1] if inputs else None


def _span(start: int | None, end: int | None, per_millisecond: int) -> int | None:
    """In milliseconds. A clock that went back gives none."""
    if not start or not end or end < start:
        return None
    return (end - start) // per_millisecond
