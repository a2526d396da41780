"""The unsettled end of the message list: the open reply, waiting results and held inputs."""

from msgspec import Struct
from msgspec.structs import replace

from pipeline.harnesses.kiso.context import FixedSlot, InputSlot, ResultSlot, Slot
from pipeline.harnesses.kiso.events import ToolResult, UserInput
from pipeline.jsontext import Json
from pipeline.model.messages import with_optional


def joined(deltas: list[str]) -> str:
    """Join deltas as JavaScript would: a surrogate pair split across two is one character."""
    text = "".join(deltas)
    try:
        text.encode()
    except UnicodeEncodeError:
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    return text


class Draft(Struct):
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

    def copy(self) -> "Draft":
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
