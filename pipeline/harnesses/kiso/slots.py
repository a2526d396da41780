"""Places in the message list. A slot renders late, so that later events can change it."""

from msgspec import Struct

from pipeline.harnesses.kiso.facts import Facts
from pipeline.jsontext import Json
from pipeline.model.messages import Content, with_optional


class FixedSlot(Struct, tag=True, array_like=True, gc=False):
    """An assistant message, a summary or a bootstrap: nothing rewrites these."""

    key: int
    content: Json | None

    def render(self, facts: Facts) -> Json | None:
        return self.content


class InputSlot(Struct, tag=True, array_like=True, gc=False):
    """A user's input. A vetoed one keeps its slot, because a later event can restore it."""

    key: int
    seq: int
    content: Content | None
    source: str | None

    def render(self, facts: Facts) -> Json | None:
        content, source = self.content, self.source
        if replacement := facts.replacements.get(self.seq):
            content = replacement.content
            source = source if replacement.source is None else replacement.source
        if content is None:
            return None
        return with_optional({"role": "user", "content": content}, source=source)


class Rewrite(Struct, array_like=True, gc=False):
    """What one compaction would do to one result."""

    clears: bool = False
    by_seq: Content | None = None
    by_call: Content | None = None


class ResultSlot(Struct, tag=True, array_like=True, gc=False):
    """A tool's result, with the compactions that have reached it, in order."""

    key: int
    seq: int
    call_id: str
    content: Content | None
    is_error: bool
    source: str | None
    tags: list[str] | None
    swept: bool = False
    rewrites: tuple[Rewrite, ...] = ()

    def rewritten(self, facts: Facts) -> Content | None:
        """The content that stands in for the result's own, if any does."""
        content: Content | None = None
        for rewrite in self.rewrites:
            if content is None and rewrite.clears:
                content = facts.placeholders.get(self.call_id)
            elif content is None and rewrite.by_seq is not None:
                content = rewrite.by_seq
            elif rewrite.by_call is not None:
                content = rewrite.by_call
        return content

    def render(self, facts: Facts) -> Json | None:
        rewritten = self.rewritten(facts)
        message = {
            "role": "tool",
            "callId": self.call_id,
            "content": self.content if rewritten is None else rewritten,
            "isError": self.is_error,
        }
        return with_optional(message, source=self.source, tags=self.tags)


Slot = FixedSlot | InputSlot | ResultSlot
