"""Read a Claude Code log's runs, calls and compactions, beside its context."""

import re

from msgspec import UNSET, field

from pipeline import jsontext
from pipeline.harnesses.claude_code.context import ContextFold
from pipeline.harnesses.claude_code.index import line_at
from pipeline.harnesses.claude_code.lines import (
    TITLE_FIELDS,
    Line,
    agent_id,
)
from pipeline.harnesses.claude_code.records import Record, Usage
from pipeline.harnesses.claude_code.typed import COMMAND_OUTPUT, INTERRUPTION
from pipeline.harnesses.numbered import Step, uuid_ending
from pipeline.harnesses.trees import count_in, is_blank, name_in
from pipeline.jsontext import Json
from pipeline.model.changes import PREMIUM_TIERS, Call, Compaction
from pipeline.model.fields import iso_time, struct_in, text
from pipeline.model.masks import unless_hidden
from pipeline.model.paths import NO_BRANCH

OUTCOMES = {
    "end_turn": "completed",
    "stop_sequence": "completed",
    "refusal": "completed",
    "max_tokens": "max_tokens",
    "model_context_window_exceeded": "max_tokens",
}
_STDERR_TAG = re.compile(r"</?local-command-stderr>")
# Replies can interleave, so a few calls stay open to a later record's usage.
_OPEN_CALLS = 4


class ClaudeFold(ContextFold, kw_only=True):
    title_rank: int = 0
    # The session's id as its own records spell it, and the first time in the file.
    own_id: str | None = None
    opened_at: int | None = None
    has_own_call: bool = False
    open_calls: dict[str, Call] = field(default_factory=dict)
    last_input: int | None = None
    # Whether a command came after the run's end, so that later replies are not the run's.
    is_run_sealed: bool = False
    # The seq of a command that begins a run if a model replies to it.
    command: int | None = None
    # The last success, and whether its "after" has yet to take in a summary, or attachments.
    success: Compaction | None = None
    measured_by: int | None = None
    awaits_summary: bool = False
    awaits_attachments: bool = False

    def read(self, line: Line, step: Step) -> None:
        at = iso_time(line.record.timestamp)
        if line.id and step.history.find(line.id, step.seq):
            self.index.close_reply(step)
            return
        self._describe(line, at)
        if not line.id:
            if line.record.type == "queue-operation":
                self.follow_queue(line, step)
            return
        parent = self.index.parent_named(line.record.parent_uuid, step)
        begins_reply = self.index.begins_reply(line, step)
        is_call = begins_reply and self._is_from_model(line, at)
        if is_call:
            self.show_input(parent, step)
        if begins_reply or (line.kind not in ("reply", "link") and not line.answers):
            self.growing = line.reply_id if is_call else None
        before_seq = self.compacted_by(line, step) if line.kind == "boundary" else None
        self.index.add(line, parent, begins_reply, step)
        self.take(line, parent, step)
        match line.kind:
            case "reply":
                self._read_reply(line, is_call, at, step)
            case "user" | "command":
                self._read_user(line, at, step)
            case "boundary":
                self._read_boundary(line, before_seq, at, step)
            case "summary":
                self._read_summary(line, at, step)
            case "attachment" if self.awaits_attachments:
                self._extend_after(step)
            case "link" if line.record.type == "system":
                self._read_notice(line, at, step)

    def _describe(self, line: Line, at: int | None) -> None:
        record, about = line.record, self.about
        about.include_time(at)
        self.opened_at = self.opened_at or at
        if self.own_id is None:
            self.own_id = uuid_ending(self.session_id) or name_in(record.session_id)
        if not line.id:
            titles = record.summary, record.ai_title, record.custom_title
            for rank, (kind, given) in enumerate(zip(TITLE_FIELDS, titles, strict=True)):
                is_wanted = record.type == kind and rank >= self.title_rank
                if is_wanted and (title := text(unless_hidden(given))):
                    about.own_title, self.title_rank = title, rank
            return
        about.project = about.project or text(record.cwd)
        if record.git_branch not in (about.branch, NO_BRANCH):
            about.branch = name_in(record.git_branch) or about.branch
        if record.version != about.agent_version:
            about.agent_version = name_in(record.version) or about.agent_version
        if record.agent_id and agent_id(record):
            about.parent_id = about.parent_id or name_in(record.session_id)
            about.is_subagent = True
        elif record.session_id != self.own_id or record.forked_from:
            about.parent_id = self._origin(record) or about.parent_id

    def _origin(self, record: Record) -> str | None:
        """The session that a record says it was copied from."""
        if agent_id(record):
            return None
        named = (record.forked_from or {}).get("sessionId") or record.session_id
        return None if named == self.own_id else name_in(named)

    def _is_copied(self, line: Line, at: int | None) -> bool:
        """A fork's copies come first, and can be older than the bookkeeping that opens its file."""
        is_older = at is not None and self.opened_at is not None and at < self.opened_at
        return (is_older and not self.has_own_call) or self._origin(line.record) is not None

    def _is_from_model(self, line: Line, at: int | None) -> bool:
        is_synthetic = line.message.model == "<synthetic>" or line.record.is_api_error_message
        return not is_synthetic and not self._is_preserved_copy(line, at)

    def _is_preserved_copy(self, line: Line, at: int | None) -> bool:
        """A fork writes what was preserved after the summary. A segment names only its ends."""
        if self.layout.preserved.names(line.id):
            return True
        if self.layout.preserved.head is None or not self.awaits_attachments or not self.success:
            return False
        return at is not None and at < (self.success.at or 0)

    def _read_user(self, line: Line, at: int | None, step: Step) -> None:
        if line.answers:
            if not self.is_run_sealed:
                self.continue_run(step)
            return
        words = line.text
        if not (line.record.is_meta or words.startswith(COMMAND_OUTPUT)):
            self.command = None
        if line.arguments is not None:
            self.command = line.seq
            self._seal_run()
        elif (prompt := line.typed) is not None:
            self.begin_run(line.id, prompt, at, step)
            self.is_run_sealed = False
            self.awaits_attachments &= self._is_preserved_copy(line, at)
        elif words.startswith(INTERRUPTION):
            self._end("aborted", at, step)
        elif line.kind == "command" or words.startswith(COMMAND_OUTPUT):
            self._seal_run()
        if trigger := line.failure_trigger:
            self._add_failure(line, trigger, _STDERR_TAG.sub("", words), at, step)

    def _read_reply(self, line: Line, is_call: bool, at: int | None, step: Step) -> None:
        if line.record.is_api_error_message:
            if trigger := line.failure_trigger:
                self._add_failure(line, trigger, line.text, at, step)
            # A reply that was cut short is followed by an error that says so.
            is_cut_short = self.run is not None and self.run.outcome == "max_tokens"
            self._end("max_tokens" if is_cut_short else "error", at, step)
            return
        if line.message.model == "<synthetic>":
            return
        if is_call and self.command is not None:
            self._begin_commands_run(line_at(self.command, step), step)
        elif self.is_run_sealed:
            self.run, self.is_run_sealed = None, False
        if is_call:
            self._begin_call(line, at, step)
        if call := self.open_calls.get(line.reply_id):
            self._count_usage(call, line, step)
        if outcome := self._outcome(line):
            self.end_run(outcome, at, step)
        else:
            self.reopen_run()

    def _begin_commands_run(self, command: Line, step: Step) -> None:
        at, words = iso_time(command.record.timestamp), command.arguments or ""
        self.begin_run(command.id, words, at, step.back_at(command.seq))
        self.command, self.is_run_sealed = None, False

    def _outcome(self, line: Line) -> str | None:
        """With no reason logged, words end the run, unless their reply goes on to use a tool."""
        reason = line.message.stop_reason
        uses_tools = bool(line.calls or (self.index.reply and self.index.reply.calls))
        if not reason:
            return None if uses_tools or is_blank(line.text) else "completed"
        outcome = OUTCOMES.get(reason)
        return None if uses_tools and outcome == "completed" else outcome

    def _end(self, outcome: str, at: int | None, step: Step) -> None:
        if not self.is_run_sealed:
            self.end_run(outcome, at, step)

    def _seal_run(self) -> None:
        self.is_run_sealed = self.run is not None and self.run.outcome is not None

    def _begin_call(self, line: Line, at: int | None, step: Step) -> None:
        call = Call(
            seq=step.seq,
            input_seq=step.seq - 1,
            at=at,
            model=name_in(line.message.model),
            fingerprint=jsontext.digest_of(line.id, line.reply_id, at),
            is_copied=self._is_copied(line, at) or None,
        )
        self._note_copy(call.fingerprint, call.is_copied)
        self.has_own_call |= not call.is_copied
        self.awaits_attachments = False
        self.open_calls[line.reply_id] = call
        if len(self.open_calls) > _OPEN_CALLS:
            del self.open_calls[next(iter(self.open_calls))]
        self.add_call(call, step)

    def _note_copy(self, fingerprint: str | None, is_copied: bool | None) -> None:
        if is_copied and not self.has_own_call:
            self.about.copied_from = fingerprint

    def _count_usage(self, call: Call, line: Line, step: Step) -> None:
        """Each record of a reply repeats its usage, and early ones understate the output."""
        usage = line.message.usage or Usage()
        model = line.message.model
        if model != call.model and (model := name_in(model)):
            # It fell back to another model, and began again.
            call.model = self.about.model = model
            call.input_tokens = call.output_tokens = None
        if call.input_tokens is None:
            _take_input(call, usage)
            self._measure(call, step)
        if usage.output_tokens is not None:
            call.output_tokens = max(usage.output_tokens, call.output_tokens or 0)
        call.reply_seq = step.seq
        self.update_call(call, step)

    def _measure(self, call: Call, step: Step) -> None:
        self.last_input = call.input_tokens or self.last_input
        success = self.success
        is_next = success and (success.tokens_after is None or call.seq == self.measured_by)
        if success and is_next and success.seq < call.seq:
            success.tokens_after, self.measured_by = call.input_tokens, call.seq
            self.update_compaction(success, step)

    def _read_boundary(
        self, line: Line, before_seq: int | None, at: int | None, step: Step
    ) -> None:
        metadata = line.record.compact_metadata or {}
        compaction = self._add_success(line, metadata, at, step)
        compaction.before_seq = before_seq
        # No session opens by compacting records that it does not have.
        if self.run is None and not self.calls and line.record.logical_parent_uuid is not UNSET:
            compaction.is_copied = True
        self._note_copy(compaction.fingerprint, compaction.is_copied)
        self.awaits_summary = self.awaits_attachments = True
        self.command = self.last_input = None
        if compaction.trigger == "manual":
            self._seal_run()

    def _read_summary(self, line: Line, at: int | None, step: Step) -> None:
        if self.awaits_summary:
            self.awaits_summary = False
            self._extend_after(step)
        else:
            self._add_success(line, {"preTokens": self.last_input}, at, step)
            self.awaits_attachments = True

    def _read_notice(self, line: Line, at: int | None, step: Step) -> None:
        subtype = line.record.subtype
        if subtype == "microcompact_boundary":
            metadata = line.record.microcompact_metadata or {}
            self.clear_results(line.cleared_calls, step)
            # Its own count is of something far smaller than the context.
            counted = metadata | {"preTokens": self.last_input}
            self._add_success(line, counted, at, step).kind = "microcompacted"
            self.awaits_attachments = False
        elif subtype == "turn_duration" and self.run and self.run.outcome is None:
            self.end_run("completed", at, step)

    def _extend_after(self, step: Step) -> None:
        if self.success is not None and self.success.kind == "summarized":
            self.success.after_seq = step.seq
            self.update_compaction(self.success, step)

    def _add_success(self, line: Line, metadata: Json, at: int | None, step: Step) -> Compaction:
        compaction = self.success = self._add_attempt(line, at, step)
        trigger = metadata.get("trigger")
        compaction.trigger = trigger if trigger in ("auto", "manual") else None
        compaction.tokens_before = count_in(metadata.get("preTokens"))
        compaction.duration_ms = count_in(metadata.get("durationMs"))
        return compaction

    def _add_failure(self, line: Line, trigger: str, why: str, at: int | None, step: Step) -> None:
        compaction = self._add_attempt(line, at, step)
        compaction.state, compaction.trigger = "failed", trigger
        compaction.detail = text(why.strip())
        self.awaits_attachments = False

    def _add_attempt(self, line: Line, at: int | None, step: Step) -> Compaction:
        compaction = Compaction.logged(
            step.seq,
            at=at,
            fingerprint=jsontext.digest_of(line.id, at),
            is_copied=self._is_copied(line, at) or None,
        )
        self.add_compaction(compaction, step)
        return compaction


def _take_input(call: Call, usage: Usage) -> None:
    """Of several passes over one context, the last of the model's own is the context's size."""
    call.is_premium = usage.speed in PREMIUM_TIERS or usage.service_tier in PREMIUM_TIERS or None
    if passes := [each for each in usage.iterations or () if each.get("type") == "message"]:
        usage = struct_in(passes[-1], Usage)
    read, written = usage.cache_read_input_tokens, usage.cache_creation_input_tokens
    call.input_tokens = (usage.input_tokens or 0) + (read or 0) + (written or 0) or None
    call.cache_read_tokens, call.cache_write_tokens = read, written
    if usage.cache_creation is not None:
        call.cache_write_hour_tokens = usage.cache_creation.ephemeral_1h_input_tokens
