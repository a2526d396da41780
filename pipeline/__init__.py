"""Read coding agents' compactions and project their logs into messages."""

from pipeline.harnesses.kiso.projection import project_messages
from pipeline.harnesses.kiso.rules import DO_NOT_COMPACT, MICROCOMPACTABLE, SUMMARY_FRAMING
from pipeline.harnesses.kiso.seed import messages_to_events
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
