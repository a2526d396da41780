"""Read coding agents' compactions and project their logs into messages."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipeline.harnesses.kiso.projection import messages_to_events, project_messages
    from pipeline.harnesses.kiso.rules import DO_NOT_COMPACT, MICROCOMPACTABLE, SUMMARY_FRAMING
    from pipeline.harnesses.muse.items import (
        MuseCompaction,
        MuseViewPage,
        muse_compaction_of,
        muse_view_page_of,
    )

__all__ = [
    "DO_NOT_COMPACT",
    "MICROCOMPACTABLE",
    "SUMMARY_FRAMING",
    "MuseCompaction",
    "MuseViewPage",
    "messages_to_events",
    "muse_compaction_of",
    "muse_view_page_of",
    "project_messages",
]
_HOMES = ("kiso.projection", "kiso.rules", "muse.items")


def __getattr__(name: str) -> object:
    """Every command imports this package, and none needs these names."""
    homes = (import_module(f"pipeline.harnesses.{home}") for home in _HOMES if name in __all__)
    for home in homes:
        if hasattr(home, name):
            return getattr(home, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
