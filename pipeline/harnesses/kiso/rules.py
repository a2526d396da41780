"""kiso's constants, and the projection rules that differ between its versions."""

import re

from msgspec import Struct

MICROCOMPACTABLE = frozenset({"read_file", "list_dir", "search_text", "shell"})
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
