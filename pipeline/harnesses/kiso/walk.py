"""kiso's walk over a log: what each unskipped event does. docs/agents.md gives an overview."""

from bisect import bisect_right
from collections.abc import Callable
from operator import itemgetter
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from pipeline.harnesses.kiso import events as ev
from pipeline.harnesses.kiso.allowed import FILE_TOOLS
from pipeline.harnesses.kiso.context import Context, FixedSlot, InputSlot, ResultSlot, Slot
from pipeline.harnesses.kiso.events import ToolResult, UserInput
from pipeline.harnesses.kiso.rules import SUMMARY_FRAMING, Facts
from pipeline.jsontext import Json
from pipeline.model.messages import with_optional
from pipeline.model.table import ToolCall


def joined(deltas: list[str]) -> str:
    """Join deltas as JavaScript would: a surrogate pair split across two is one character."""
    text = "".join(deltas)
    try:
        text.encode()
    except UnicodeEncodeError:
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    return text


class OpenEnd(Struct):
    """The unsettled end of the message list: the open reply, waiting results and held inputs."""

    next_key: int = 0
    blocks: list[Json] = []
    # Deltas. A list that holds only "" is open text; an empty list is none.
    text: list[str] = []
    reasoning: list[str] = []
    raw_inputs: dict[str, list[str]] = {}
    source: str | None = None
    framed: bool = False
    ranks: dict[str, int] = {}
    next_rank: int = 0
    unanswered: set[str] = set()
    waiting: list[ToolResult] = []
    held: list[UserInput] = []

    def copy(self) -> "OpenEnd":
        return replace(
            self,
            blocks=self.blocks.copy(),
            text=self.text.copy(),
            reasoning=self.reasoning.copy(),
            raw_inputs={call: deltas.copy() for call, deltas in self.raw_inputs.items()},
            ranks=self.ranks.copy(),
            unanswered=self.unanswered.copy(),
            waiting=self.waiting.copy(),
            held=self.held.copy(),
        )

    @property
    def is_open(self) -> bool:
        return bool(self.blocks or self.text)

    def take_key(self) -> int:
        self.next_key += 1
        return self.next_key - 1

    def take_source(self, source: str | None) -> None:
        if source is not None:
            self.source = source

    def end_text(self) -> None:
        if self.text:
            self.blocks.append({"type": "text", "text": joined(self.text)})
            self.text = []

    def close(self, out: list[Slot], continuation: object = None) -> None:
        """Emit the open reply. With no blocks there is none, and its reasoning carries over."""
        self.end_text()
        source, self.source = self.source, None
        if not self.blocks:
            return
        message = with_optional(
            {"role": "assistant", "blocks": self.blocks},
            source=source,
            reasoning=joined(self.reasoning) if self.reasoning else None,
            continuation=continuation,
        )
        out.append(FixedSlot(self.take_key(), message))
        if calls := {block["callId"] for block in self.blocks if block["type"] == "tool_use"}:
            self.unanswered = calls.difference([result.call_id for result in self.waiting])
        self.blocks, self.reasoning = [], []

    def flush(self, out: list[Slot]) -> None:
        """Emit waiting results in call order, then the inputs that were held for them."""
        if self.waiting:
            self.waiting.sort(key=lambda result: self.ranks.get(result.call_id, 0))
            out += [
                ResultSlot(
                    self.take_key(), r.seq, r.call_id, r.content, r.is_error, r.source, r.tags
                )
                for r in self.waiting
            ]
            self.waiting, self.ranks, self.next_rank = [], {}, 0
        if self.held and not self.unanswered:
            self.release_held(out)

    def release_held(self, out: list[Slot]) -> None:
        out += [InputSlot(self.take_key(), e.seq, e.content, e.source) for e in self.held]
        self.held = []

    def tail(self) -> list[Slot]:
        """What the log would end with if it ended here. The draft itself stays as it is."""
        out: list[Slot] = []
        if self.blocks or self.text or self.waiting or self.held:
            ending = self.copy()
            ending.close(out)
            ending.flush(out)
            ending.release_held(out)
        return out


# A key is (the seq of the last checkpoint, a counter), so it orders slots and survives refolds.
COUNTER_BITS = 32


class Checkpoint(Struct):
    """Where the walk stood after its last input, stop or clearing."""

    seq: int
    draft: OpenEnd
    slots: int
    declared: int


class Walk(Struct):
    facts: Facts
    # How many of the last summaries are still to be shown.
    owed_summaries: int
    context: Context = field(default_factory=Context)
    draft: OpenEnd = field(default_factory=OpenEnd)
    # By id, each with the first key of the slots that follow it.
    calls: dict[str, list[tuple[int, ToolCall]]] = {}
    # Their ids by seq, in order, so that a rewind can pop the newest.
    declared: dict[int, str] = {}
    checkpoint: Checkpoint | None = None

    @classmethod
    def start(cls, facts: Facts) -> "Walk":
        return cls(facts, len(facts.summaries))

    def step(self, event: ev.AnyEvent) -> None:
        if self.owed_summaries and event.seq != ev.NO_SEQ:
            self._show_summaries_before(event.seq)
        if effect := _EFFECTS.get(type(event)):
            effect(self, event)

    def call_of(self, result: ResultSlot) -> ToolCall:
        """The last with its id before it. One that is declared by seq alone has no tool."""
        calls = self.calls.get(result.call_id, ())
        before = bisect_right(calls, result.key, key=itemgetter(0))
        return calls[before - 1][1] if before else ("", [])

    def rewind(self, checkpoint: Checkpoint) -> None:
        self.draft = checkpoint.draft.copy()
        while len(self.declared) > checkpoint.declared:
            self.calls[self.declared.popitem()[1]].pop()
        self.context.cut_back(checkpoint.slots)

    def _take_checkpoint(self, seq: int) -> None:
        self.draft.next_key = (seq + 1) << COUNTER_BITS
        sizes = len(self.context.slots), len(self.declared)
        self.checkpoint = Checkpoint(seq, self.draft.copy(), *sizes)

    def _show_summaries_before(self, seq: int) -> None:
        for summary in self.facts.summaries[-self.owed_summaries :]:
            if seq <= summary.covers_to_seq:
                return
            self._settle()
            self._emit({"role": "user", "content": f"{SUMMARY_FRAMING}\n\n{summary.summary}"})
            self.owed_summaries -= 1

    def _emit(self, message: dict[str, Any]) -> None:
        self.context.slots.append(FixedSlot(self.draft.take_key(), message))

    def _settle(self, continuation: object = None) -> None:
        self.draft.close(self.context.slots, continuation)
        self.draft.flush(self.context.slots)

    def _flush_before_reply(self) -> None:
        if self.draft.waiting and not self.draft.is_open:
            self.draft.flush(self.context.slots)

    def _user_input(self, event: ev.UserInput) -> None:
        self._settle()
        self.draft.held.append(event)
        self.draft.flush(self.context.slots)
        self._take_checkpoint(event.seq)

    def _context_bootstrap(self, event: ev.ContextBootstrap) -> None:
        self._emit({"role": "user", "content": event.projection, "source": "system"})

    def _assistant_start(self, event: ev.AssistantStart) -> None:
        self._settle()
        self.draft.take_source(event.source)
        self.draft.framed = True

    def _assistant_end(self, event: ev.AssistantEnd) -> None:
        if self.draft.framed and not self.draft.is_open:
            self._emit(with_optional({"role": "assistant", "blocks": []}, source=self.draft.source))
        self.draft.close(self.context.slots)
        self.draft.framed = False

    def _text_start(self, event: ev.TextStart) -> None:
        self.draft.end_text()
        self.draft.take_source(event.source)

    def _text_end(self, event: ev.TextEnd) -> None:
        self.draft.end_text()

    def _text_delta(self, event: ev.TextDelta) -> None:
        self._flush_before_reply()
        self.draft.text.append(event.text)

    def _thinking(self, event: ev.Thinking) -> None:
        self._flush_before_reply()
        self.draft.reasoning.append(event.text)

    def _tool_call_start(self, event: ev.ToolCallStart) -> None:
        self.draft.take_source(event.source)
        self.draft.raw_inputs.pop(event.call_id, None)

    def _tool_call_input_delta(self, event: ev.ToolCallInputDelta) -> None:
        if self.facts.rules.keeps_raw_input:
            self.draft.raw_inputs.setdefault(event.call_id, []).append(event.text)

    def _tool_call_end(self, event: ev.ToolCallEnd) -> None:
        self._flush_before_reply()
        draft, call_id, name, input = self.draft, event.call_id, event.name, event.input or {}
        draft.end_text()
        call = name, FILE_TOOLS.uses(name, input)
        self.calls.setdefault(call_id, []).append((draft.next_key, call))
        if event.seq != ev.NO_SEQ:
            self.declared[event.seq] = call_id
        draft.ranks[call_id] = draft.next_rank
        draft.next_rank += 1
        block = {"type": "tool_use", "callId": call_id, "name": name, "input": input}
        if deltas := draft.raw_inputs.pop(call_id, None):
            block["rawInput"] = joined(deltas)
        draft.blocks.append(block)

    def _tool_result(self, event: ev.ToolResult) -> None:
        if event.invocation_seq is None:
            is_declared = bool(self.calls.get(event.call_id))
        else:
            is_declared = event.invocation_seq in self.declared
        if is_declared:
            self.draft.unanswered.discard(event.call_id)
            self.draft.waiting.append(event)

    def _stop(self, event: ev.Stop) -> None:
        self._settle(event.continuation)
        self._take_checkpoint(event.seq)

    def _microcompacted(self, event: ev.Microcompacted) -> None:
        self._settle()
        self.context.microcompact(event.before_seq, self.facts)
        self._take_checkpoint(event.seq)

    def _compacted(self, event: ev.Compacted) -> None:
        self._settle()
        self.context.compact(event)
        self._take_checkpoint(event.seq)


_EFFECTS: dict[type, Callable[[Walk, Any], None]] = {
    ev.UserInput: Walk._user_input,
    ev.ContextBootstrap: Walk._context_bootstrap,
    ev.AssistantStart: Walk._assistant_start,
    ev.AssistantEnd: Walk._assistant_end,
    ev.TextStart: Walk._text_start,
    ev.TextEnd: Walk._text_end,
    ev.TextDelta: Walk._text_delta,
    ev.Thinking: Walk._thinking,
    ev.ToolCallStart: Walk._tool_call_start,
    ev.ToolCallInputDelta: Walk._tool_call_input_delta,
    ev.ToolCallEnd: Walk._tool_call_end,
    ev.ToolResult: Walk._tool_result,
    ev.Stop: Walk._stop,
    ev.Microcompacted: Walk._microcompacted,
    ev.Compacted: Walk._compacted,
}
