"""Replay a rollout as Codex does on a resume, to find what the model held after each line."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct, field

from pipeline.harnesses.codex import items
from pipeline.harnesses.codex.items import Item, Kind
from pipeline.harnesses.codex.rollout import Base, Inheritance, Line, read_line
from pipeline.harnesses.numbered import NumberedFold, Step
from pipeline.jsontext import Json
from pipeline.model.fields import counter, text_in
from pipeline.model.said import FROM_HOOK, REPEATED, Said

_PROMPT_TOKENS = 20_000
_TOKEN_BYTES = 4


class HeldItem(Struct, array_like=True):
    """An item of the history. It has two slots: its own, and one for a result that is invented."""

    kind: Kind
    call_id: str = ""
    # Its text if it is a prompt, or the prompts that it quotes if it is a summary.
    prompts: list[str] = []


class OldCompaction(Struct):
    """One from before turns were logged, which a later Codex replays differently."""

    position: int
    prompts: list[str]
    summary: str


class LoneCompaction(Struct):
    """The last compaction, while all so far lie in one turn. Undoing that turn loses them."""

    position: int
    turn: int
    # The turns with prompts that have followed and still stand, and the last to be counted.
    later_turns: int = 0
    counted_turn: int | None = None


class ContextFold(NumberedFold, kw_only=True):
    """Keeps the context alone. A line's *position* counts the inherited lines before its seq."""

    entries: list[HeldItem] = field(default_factory=list)
    # The indexes of the calls with each id, and the ids that have a result.
    tool_calls: dict[str, list[int]] = field(default_factory=dict)
    answered: set[str] = field(default_factory=set)
    # Of the last entry, for the reply or call that may follow to take over.
    reasoning: str | None = None
    base: Base | None = None
    inherited: int = 0
    has_turns: bool = False
    # The position at which the open turn started.
    turn_position: int | None = None
    has_compacted: bool = False
    old_compaction: OldCompaction | None = None
    lone_compaction: LoneCompaction | None = None

    def inherit(self, base: Base, step: Step) -> Iterator[Line]:
        """Replay the base, passing on each line. Its messages all enter at this step."""
        self.base, self.about.base_id = base, base.session_id
        inheritance = Inheritance(base, self.session_id, step.history)
        for line in map(read_line, inheritance):
            self.inherited += 1
            self._replay(line, self.inherited, step)
            yield line
        self.about.awaited_id = inheritance.lacking_id

    def replay(self, line: Line, step: Step) -> None:
        self._replay(line, self.inherited + step.seq, step)

    def _replay(self, line: Line, position: int, step: Step) -> None:
        if line.item is not None:
            self._append(line.item, step, step.seq)
            if line.item.kind == "prompt":
                self._count_turn(self.turn_position or position)
        elif line.type == "compacted":
            self._compact(line.payload, position, step)
        elif line.type == "event:thread_rolled_back":
            self._forget_if_undone(_turns_undone(line), position, step)
            self._roll_back(_turns_undone(line), step)
        elif line.type == "event:task_started":
            self.has_turns, self.turn_position = True, position
            self._upgrade_old_compaction(position, step)
        elif line.type in ("event:task_complete", "event:turn_aborted"):
            self.turn_position = None

    def _append(self, item: Item, step: Step, said_at: int = REPEATED) -> None:
        message, call_id = item.message, item.call_id
        if self.reasoning and message and item.kind in ("reply", "call"):
            self.entries.pop()
            message = {**message, "reasoning": self.reasoning}
        self.reasoning = message["reasoning"] if message and item.kind == "thought" else None
        index, invented = len(self.entries), None
        if item.kind == "call":
            self.tool_calls.setdefault(call_id, []).append(index)
            invented = None if call_id in self.answered else items.aborted_result(call_id)
        elif item.kind == "result":
            if call_id not in self.tool_calls:
                return
            self._answer(call_id, step)
        prompts = [item.text] if item.kind == "prompt" else []
        self.entries.append(HeldItem(item.kind, call_id, prompts))
        said = [Said(said_at, "prompt", item.typed)] if item.starts_run else []
        self.put(2 * index, message, step, [FROM_HOOK] if item.is_developers else said)
        self.put(2 * index + 1, invented, step)

    def _answer(self, call_id: str, step: Step) -> None:
        if call_id not in self.answered:
            self.answered.add(call_id)
            for index in self.tool_calls[call_id]:
                self.put(2 * index + 1, None, step)

    def _replace(self, start: int, history: Iterable[Item], step: Step) -> None:
        """From this entry on, the history is these."""
        del self.entries[start:]
        self.reasoning, self.tool_calls = None, {}
        self.answered = {entry.call_id for entry in self.entries if entry.kind == "result"}
        for index, entry in enumerate(self.entries):
            if entry.kind == "call":
                self.tool_calls.setdefault(entry.call_id, []).append(index)
                if entry.call_id not in self.answered:
                    self.put(2 * index + 1, items.aborted_result(entry.call_id), step)
        for item in history:
            self._append(item, step)
        self.show(2 * len(self.entries), [], step)

    def _prompt_indexes(self) -> list[int]:
        kinds = ("prompt", "summary")
        return [index for index, entry in enumerate(self.entries) if entry.kind in kinds]

    def _compact(self, payload: Json, position: int, step: Step) -> None:
        summary, history = text_in(payload.get("message")) or "", payload.get("replacement_history")
        self.old_compaction = None
        if isinstance(history, list):
            self._replace(0, items.replacement_items(history, summary), step)
        else:
            self._rebuild(summary, position, step)
        turn, lone = self.turn_position, self.lone_compaction
        is_lone = not self.has_compacted or (lone is not None and lone.turn == turn)
        self.lone_compaction = LoneCompaction(position, turn) if is_lone and turn else None
        self.has_compacted = True

    def _rebuild(self, summary: str, position: int, step: Step) -> None:
        """Older versions log only the summary, and work out the new history from the old."""
        prompts = _newest_that_fit([text for entry in self.entries for text in entry.prompts])
        first = next(iter(self._prompt_indexes()), len(self.entries))
        for index, entry in enumerate(self.entries[:first]):
            if entry.kind != "injected":
                self.entries[index] = HeldItem("other")
                self.put(2 * index, None, step)
                self.put(2 * index + 1, None, step)
        if summary.startswith(items.SUMMARY_START):
            self._replace(first, _prompts_and_summary(prompts, summary), step)
        else:
            self._replace(first, [items.summary(_quoting(prompts, summary))], step)
            self.entries[-1].prompts = prompts
        if not self.has_turns:
            self.old_compaction = OldCompaction(position, prompts, summary)

    def _upgrade_old_compaction(self, position: int, step: Step) -> None:
        """A resume has no marker, but a first turn shows that a later Codex has taken over."""
        old, self.old_compaction = self.old_compaction, None
        if old is not None:
            self._replace(0, _prompts_and_summary(old.prompts, old.summary), step)
            self._replay_between(old.position, position, step)

    def _roll_back(self, turns: int, step: Step) -> None:
        prompts = self._prompt_indexes()
        if turns and prompts:
            cut = prompts[-min(turns, len(prompts))]
            while cut > prompts[0] and self.entries[cut - 1].kind == "injected":
                cut -= 1
            self._replace(cut, [], step)

    def _count_turn(self, turn: int) -> None:
        lone = self.lone_compaction
        if lone is not None and turn not in (lone.turn, lone.counted_turn):
            lone.later_turns, lone.counted_turn = lone.later_turns + 1, turn

    def _forget_if_undone(self, turns: int, position: int, step: Step) -> None:
        """A defect of Codex's: it neither keeps the compaction nor restores what that replaced."""
        lone = self.lone_compaction
        if lone is None:
            return
        lone.later_turns -= turns
        if lone.later_turns < 0:
            self.lone_compaction = None
            self._replace(0, [], step)
            self._replay_between(lone.position, position, step)

    def _replay_between(self, start: int, end: int, step: Step) -> None:
        """Go again over what followed the last compaction, after changing what that left."""
        for line in map(read_line, self._records(start + 1, end - 1, step)):
            if line.item is not None:
                self._append(line.item, step)
            elif line.type == "event:thread_rolled_back":
                self._roll_back(_turns_undone(line), step)

    def _records(self, first: int, last: int, step: Step) -> Iterator[Json]:
        if first <= self.inherited:
            inheritance = Inheritance(self.base, self.session_id, step.history)
            yield from islice(inheritance, first - 1, min(last, self.inherited))
        first, last = max(first - self.inherited, 1), last - self.inherited
        if first <= last:
            yield from (record for _, record in step.history.records(first, last))


def _turns_undone(line: Line) -> int:
    return counter(line.payload.get("num_turns")) or 0


def _prompts_and_summary(prompts: list[str], summary: str) -> list[Item]:
    return [*map(items.prompt, prompts), items.summary(summary)]


def _quoting(prompts: list[str], summary: str) -> str:
    """Stands for a message that 0.46 sends and never logs. Only its opening words are known."""
    opening = "You were originally given instructions from a user:"
    return "\n\n".join([opening, *prompts, "The work so far:", summary])


def _newest_that_fit(prompts: list[str]) -> list[str]:
    kept, allowance = [], _PROMPT_TOKENS
    for prompt in reversed(prompts):
        if allowance <= 0:
            break
        data = prompt.encode(errors="surrogatepass")
        tokens = -(-len(data) // _TOKEN_BYTES)
        if tokens > allowance:
            half = allowance * _TOKEN_BYTES // 2
            start, end = data[:half].decode(errors="ignore"), data[-half:].decode(errors="ignore")
            prompt = f"{start}…{tokens - allowance} tokens truncated…{end}"
        # One that is only an image leaves nothing to keep.
        if prompt:
            kept.append(prompt)
        allowance -= tokens
    return kept[::-1]
