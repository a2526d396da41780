"""Every harness. Options, topics, metrics and pages are derived from this list."""

from pipeline.errors import PipelineError
from pipeline.harnesses.base import Harness, SequencedHarness
from pipeline.harnesses.claude_code import ClaudeCode
from pipeline.harnesses.codex import Codex
from pipeline.harnesses.kiso import Kiso
from pipeline.harnesses.muse import Muse
from pipeline.harnesses.pi import Pi
from pipeline.plural import listed

HARNESSES: tuple[Harness, ...] = (
    Kiso(),
    Muse(),
    ClaudeCode(),
    Codex(),
    Pi(),
)

_BY_NAME = {harness.name: harness for harness in HARNESSES}
NAMES = tuple(_BY_NAME)


def named(name: str) -> Harness:
    if name not in _BY_NAME:
        raise PipelineError(f"there is no harness {name[:40]}; there are {listed(NAMES)}")
    return _BY_NAME[name]


def check_version(version: str | None) -> None:
    """Raises ValueError unless it is one that an operator may state for a log."""
    for harness in HARNESSES:
        if isinstance(harness, SequencedHarness):
            harness.rules(version)


def labels(conjunction: str = "and") -> str:
    """All of them, for a sentence."""
    return listed([harness.label for harness in HARNESSES], conjunction)
