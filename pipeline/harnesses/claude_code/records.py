"""Claude Code's records, with only the fields that we read.

Most of a log's bytes are second copies and progress reports, which the decoder passes over.
"""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Raw, Struct

from pipeline.harnesses.trees import MOST_TOKENS
from pipeline.jsontext import Json

Count = Annotated[int, Meta(ge=0, lt=MOST_TOKENS)] | None


class CacheWrites(Struct, gc=False):
    ephemeral_1h_input_tokens: Count = None


class Usage(Struct, gc=False):
    input_tokens: Count = None
    output_tokens: Count = None
    cache_read_input_tokens: Count = None
    cache_creation_input_tokens: Count = None
    cache_creation: CacheWrites | None = None
    speed: str | None = None
    service_tier: str | None = None
    # The passes that the counts above are sums of.
    iterations: list[Json] | None = None


class ResultCopy(Struct, gc=False):
    """The second copy of a result. Only that of a question is read."""

    answers: Json | None = None


class Message(Struct, gc=False):
    id: str | None = None
    model: str | None = None
    # Blocks stay plain JSON, since those of unknown types are shown as they are.
    content: str | list[Any] | None = None
    stop_reason: str | None = None
    usage: Usage | None = None


class Record(Struct, rename="camel", gc=False):
    type: str = ""
    subtype: str | None = None
    uuid: str | None = None
    # Null starts a chain, and anything else that names no record is a break in it.
    parent_uuid: Any = None
    logical_parent_uuid: Any = UNSET
    timestamp: str | None = None
    session_id: str | None = None
    agent_id: str | None = None
    is_sidechain: bool | None = None
    forked_from: Json | None = None
    cwd: str | None = None
    version: str | None = None
    git_branch: str | None = None
    is_meta: Any = None
    is_compact_summary: Any = None
    is_api_error_message: bool | None = None
    message: Message | None = None
    content: str | list[Any] | None = None
    tool_use_result: ResultCopy | str | list[Raw] | None = None
    operation: str | None = None
    attachment: Json | None = None
    rendered: list[Any] | None = None
    compact_metadata: Json | None = None
    microcompact_metadata: Json | None = None
    # Titles.
    summary: str | None = None
    ai_title: str | None = None
    custom_title: str | None = None
