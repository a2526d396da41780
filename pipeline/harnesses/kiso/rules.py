"""kiso's constants and versions, and what its events say about other events."""

import re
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

MICROCOMPACTABLE = frozenset({"read_file", "list_dir", "search_text", "shell"})
CLEARED = "[old tool output cleared: "
DO_NOT_COMPACT = "do-not-compact"
SUMMARY_FRAMING = (
    "The previous conversation history has been compressed into the summary below. "
    "Recent messages are kept verbatim."
)

_VERSION = re.compile(r"v?(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?(?:[-+][\w.+-]{1,64})?", re.ASCII)


class Rules(Struct, frozen=True):
    keeps_raw_input: bool = True
    renders_every_summary: bool = False


def rules_of(kiso_version: str | None) -> Rules:
    """The rules of a stated version, or the current ones."""
    if kiso_version is None:
        return Rules()
    match = _VERSION.fullmatch(kiso_version)
    if match is None:
        raise ValueError(f"{kiso_version[:40]!r} is not a kiso version such as 0.43.0")
    version = tuple(int(part or 0) for part in match.groups())
    return Rules(keeps_raw_input=version >= (0, 43, 0), renders_every_summary=version < (0, 40, 2))


class Facts(Struct):
    """The walk consults these and never changes them."""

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
    return f"{CLEARED}{call.name}{argument}]"
