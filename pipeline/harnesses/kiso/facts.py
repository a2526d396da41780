"""What events say about other events. The walk consults these facts and never changes them."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from pipeline.harnesses.kiso.events import (
    NO_SEQ,
    AnyEvent,
    ContextBootstrap,
    ModelOutput,
    ModelOutputAbandoned,
    Summarized,
    ToolCallEnd,
    UserInputReplaced,
)
from pipeline.harnesses.kiso.rules import MICROCOMPACTABLE, Rules


class Facts(Struct):
    rules: Rules
    replacements: dict[int, UserInputReplaced] = {}
    # What a cleared result shows, for each call whose tool may be cleared.
    placeholders: dict[str, str] = {}
    # The summaries that render, in order.
    summaries: list[Summarized] = []
    covered_to: int = NO_SEQ
    voids: list[tuple[int, int]] = []

    def note(self, event: AnyEvent) -> None:
        match event:
            case ToolCallEnd() if event.name in MICROCOMPACTABLE:
                self.placeholders[event.call_id] = _placeholder(event)
            case ToolCallEnd():
                self.placeholders.pop(event.call_id, None)
            case UserInputReplaced() if event.replaces > NO_SEQ:
                self.replacements[event.replaces] = event
            case ModelOutputAbandoned():
                self.voids.append((event.void_from_seq, event.seq))
            case Summarized():
                self._note_summary(event)

    def _note_summary(self, event: Summarized) -> None:
        if self.rules.renders_every_summary:
            self.summaries.append(event)
        elif not self.summaries or event.covers_to_seq >= self.summaries[0].covers_to_seq:
            self.summaries = [event]
        self.covered_to = covered = max(self.covered_to, event.covers_to_seq)
        self.replacements = {seq: new for seq, new in self.replacements.items() if seq > covered}
        self.voids = [void for void in self.voids if void[1] > covered]

    def unskipped(self, events: Iterable[AnyEvent]) -> Iterator[AnyEvent]:
        """The events that no summary covers and no void takes back."""
        covered_to, voids = self.covered_to, self.voids
        for event in events:
            seq = event.seq
            if seq == NO_SEQ:
                yield event
            elif seq <= covered_to:
                if isinstance(event, Summarized | ContextBootstrap):
                    yield event
            elif not (voids and isinstance(event, ModelOutput) and self._is_void(seq)):
                yield event

    def _is_void(self, seq: int) -> bool:
        return any(after < seq <= last for after, last in reversed(self.voids))


def _placeholder(call: ToolCallEnd) -> str:
    values = (call.input or {}).values()
    argument = next((f" {value}" for value in values if isinstance(value, str) and value), "")
    return f"[old tool output cleared: {call.name}{argument}]"
