"""What the person said: words that a person gave the agent, by any route, without its wrapping.

Each harness's fold tells which of its messages hold such words. Tool output and injected text never
do, whatever they claim. In a sub-agent, its parent stands for the person.
"""

import re
from typing import Literal

from msgspec import Struct

from pipeline.jsontext import storable
from pipeline.model.masks import unless_hidden

Via = Literal["prompt", "command", "refusal", "approval", "answer", "queued"]
# In place of a seq, for earlier words that the agent repeats, and those that our hook gave back.
REPEATED, GIVEN_BACK = -2, -3

# How much of a paste's start is never cut.
KEPT_START = 200

_TITLE_LENGTH = 80
_PLAN_PREAMBLE = re.compile(r"\A\s*Implement the following plan:[\s#]*(?:Plan:)?")
_BARE = re.compile(
    r"(?i)(?:(?:h(?:i|ey|ello)(?: there| claude| codex)?|good (?:morning|afternoon|evening)|yo|test"
    r"|y|yes|yeah|yep|ok|okay|sure|please|thanks|thank you|great|nice|perfect|good|sounds good|lgtm"
    r"|go|go on|go ahead|continue|proceed|do it|let'?s do (?:it|that))\b\W*){1,4}"
)


class Said(Struct, frozen=True, array_like=True, gc=False):
    """Stored as JSON, so fields may only be added."""

    seq: int
    via: Via
    text: str
    # The model's question for an answer, and the command's name for its arguments.
    cue: str | None = None
    # Whether a tool could have written the whole record. Such words are never given back.
    may_be_forged: bool = False
    # Of the whole text, if this is what was given back of it.
    cut_from: int | None = None

    @property
    def length(self) -> int:
        return self.cut_from or len(self.text.strip())

    @property
    def keys(self) -> tuple[str, ...]:
        """What the same words are known by, whole or shortened. The first is the most exact."""
        text = self.text.strip()
        outline = (f"{self.length} {text[:KEPT_START]}",) if self.length > KEPT_START else ()
        return outline if self.cut_from else (text, *outline)


# What a fold gives for the output of any hook. Only that can be a record of ours.
FROM_HOOK = Said(GIVEN_BACK, "prompt", "")


def is_bare(text: str) -> bool:
    """A greeting or plain assent, which tells nothing of the work."""
    return len(text) < 60 and _BARE.fullmatch(text.strip()) is not None


def title_of(text: str) -> str | None:
    """The start of the text, on one line."""
    words = " ".join(unless_hidden(text)[: 20 * _TITLE_LENGTH].split())
    if len(words) > _TITLE_LENGTH:
        words = words[: _TITLE_LENGTH - 1].rstrip() + "…"
    return storable(words) or None


def opening(so_far: str | None, text: str) -> str | None:
    """What titles a session that has none: the first words that tell of the work."""
    if so_far is not None and not is_bare(so_far):
        return so_far
    title = title_of(_PLAN_PREAMBLE.sub("", text[: 40 * _TITLE_LENGTH]))
    return so_far if title is None or (so_far and is_bare(title)) else title
