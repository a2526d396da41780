"""The private tables. Times are microseconds since the epoch; unknown is null."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Numeric,
    Row,
    Select,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)
from sqlalchemy.types import TypeEngine

AnyRow = Row[*tuple[Any, ...]]
Query = Select[*tuple[Any, ...]]

# The newest migration. A test keeps it, these tables and the migrations in step.
REVISION = "0011"

metadata = MetaData()

_Serial = BigInteger().with_variant(Integer(), "sqlite")
# Sorted by code point on both databases, so that both give the same order.
_Name = Text().with_variant(Text(collation="C"), "postgresql")
# Muse may report any finite number. SQLite's NUMERIC keeps a whole one whole.
_Number: TypeEngine[float] = Double().with_variant(Numeric(asdecimal=False), "sqlite")


def _session() -> Column[Any]:
    return Column("session", BigInteger, primary_key=True, autoincrement=False)


def _flag(name: str) -> Column[Any]:
    return Column(name, Boolean, nullable=False, server_default=false())


def _body() -> Column[Any]:
    """It is given in UTF-8, which spares SQLite a round trip through Python's strings."""
    return Column("body", Text, nullable=False, info={"as_bytes": True})


def _partial_index(name: str, filled: str, *columns: str) -> Index:
    has_value = text(f"{filled} IS NOT NULL")
    return Index(name, "session", *columns, sqlite_where=has_value, postgresql_where=has_value)


store_info = Table(
    "store_info",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# The `Session` struct in sessions.py explains the columns.
sessions = Table(
    "session_states",
    metadata,
    Column("pk", _Serial, primary_key=True),
    Column("id", _Name, nullable=False),
    Column("harness", Text, nullable=False),
    Column("name", _Name, nullable=False),
    Column("revision", BigInteger),
    Column("retention", Text),
    Column("joined_to", _Name),
    Column("root", Text),
    Column("pruned_to", Integer),
    Column("pruned_until", BigInteger),
    _flag("is_figures_only"),
    _flag("lacks_some_text"),
    Column("derivation", Integer),
    Column("host", Text),
    Column("file", Text),
    Column("title", Text),
    Column("project", Text),
    Column("agent_version", Text),
    Column("parent_id", _Name),
    _flag("is_subagent"),
    Column("model", Text),
    Column("stated_model", Text),
    Column("first_at", BigInteger),
    Column("last_at", BigInteger),
    Column("heard_at", BigInteger),
    Column("stated_version", Text),
    Column("next_seq", Integer),
    Column("waiting", Text),
    Column("contested", Text),
    Column("keyless", Boolean),
    Column("small_chunks", Integer),
    Column("base_id", _Name),
    Column("awaited_id", _Name),
    Column("memory", Text),
    Column("lacks", Text),
    Column("refused_lines", Integer),
    Column("files", Text),
    Column("textless", Text),
    Column("forgotten_work", Text),
    Column("project_marks", Text),
    _flag("is_split"),
    Column("copied_from", Text),
    *(Column(name, Text) for name in ("owner", "person", "team", "repository", "branch")),
    UniqueConstraint("id", "harness", name="session_identity"),
    Index("session_by_name", "name"),
    Index("session_by_root", "root"),
    Index("session_by_base", "base_id"),
    Index("session_by_awaited", "awaited_id"),
    Index("session_by_derivation", "derivation"),
    Index("session_of_parent", "parent_id"),
    Index("session_by_owner", "owner"),
    Index("session_by_copy", "copied_from"),
)

# A piece of a log: one line for each seq, as written, compressed.
log_chunks = Table(
    "log_chunks",
    metadata,
    _session(),
    Column("last_seq", Integer, primary_key=True),
    Column("first_seq", Integer, nullable=False),
    Column("size", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# Lines that later ones can name, by a hash of the name.
nodes = Table(
    "log_nodes",
    metadata,
    _session(),
    Column("key", BigInteger, primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("link", Integer),
    sqlite_with_rowid=False,
)

snapshots = Table(
    "fold_snapshots",
    metadata,
    _session(),
    Column("data", LargeBinary, nullable=False),
)

# What bodies.py has cut from the ends of messages.
body_ends = Table(
    "body_ends",
    metadata,
    _session(),
    Column("digest", LargeBinary, primary_key=True),
    _body(),
)

# The structs of pipeline.model explain the columns of this table and the next three.
messages = Table(
    "message_rows",
    metadata,
    _session(),
    Column("key", BigInteger, primary_key=True),
    Column("to_seq", Integer, primary_key=True),
    Column("from_seq", Integer, nullable=False),
    Column("role", Text, nullable=False),
    Column("tokens", Integer, nullable=False),
    # Only the start where there is a digest, so read it through bodies.py.
    _body(),
    Column("end_digest", LargeBinary),
    # As JSON, and the seq of the first.
    Column("drafts", Text),
    Column("drafted_seq", Integer),
)

# model/lanes.py explains it.
stints = Table(
    "lane_stints",
    metadata,
    _session(),
    Column("lane", Integer, primary_key=True),
    Column("from_seq", Integer, primary_key=True),
    Column("to_seq", Integer, nullable=False),
    sqlite_with_rowid=False,
)

runs = Table(
    "run_rows",
    metadata,
    _session(),
    Column("first_seq", Integer, primary_key=True),
    Column("run_id", _Name, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("outcome", Text),
    Column("started_at", BigInteger),
    Column("ended_at", BigInteger),
    Column("messages", Integer, nullable=False),
    Column("tokens", BigInteger, nullable=False),
    Column("reported_tokens", _Number),
    Column("version", BigInteger, nullable=False),
)

_TOKENS = ("input", "output", "cache_read", "cache_write", "cache_write_hour")
attempts = Table(
    "attempts",
    metadata,
    _session(),
    Column("item", _Name, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("outcome", Text),
    Column("trigger", Text),
    Column("tokens_before", _Number),
    Column("tokens_after", _Number),
    Column("detail", Text),
    Column("run_id", Text),
    Column("strategy_id", Text),
    Column("duration_ms", _Number),
    Column("at", BigInteger),
    Column("position", BigInteger),
    Column("calls_before", Integer),
    Column("model", Text),
    Column("fingerprint", Text),
    Column("after_seq", Integer),
    _flag("is_estimated"),
    Column("is_copied", Boolean),
    Column("agent_version", Text),
    *(Column(f"summariser_{name}", BigInteger) for name in _TOKENS),
    # What it cost and lost: see `costs.Costed`.
    Column("rereads", Integer),
    Column("reread_tokens", BigInteger),
    Column("cost_usd", Double),
    _flag("cost_is_lower_bound"),
    Column("said_lost", Integer),
    Column("carried", Text),
    Column("before_seq", Integer),
    Index("attempt_by_fingerprint", "fingerprint"),
    Index("attempt_in_order", "session", "position"),
    Index("attempt_by_version", "session", "version", "position"),
)

calls = Table(
    "context_samples",
    metadata,
    _session(),
    Column("seq", BigInteger, primary_key=True),
    Column("is_call", Boolean, primary_key=True),
    Column("input_seq", Integer),
    Column("reply_seq", Integer),
    Column("run_id", Text),
    Column("at", BigInteger),
    Column("model", Text),
    Column("estimated_tokens", _Number),
    Column("input_tokens", _Number),
    Column("output_tokens", _Number),
    Column("cache_read_tokens", _Number),
    Column("cache_write_tokens", _Number),
    Column("window_tokens", _Number),
    Column("fingerprint", Text),
    Column("is_copied", Boolean),
    Column("cache_write_hour_tokens", _Number),
    Column("is_premium", Boolean),
    Column("agent_version", Text),
    Index("call_by_fingerprint", "fingerprint"),
)

# The structs of pipeline.model.costs explain the columns of these four.
parts = Table(
    "message_parts",
    metadata,
    _session(),
    Column("key", BigInteger, primary_key=True),
    Column("to_seq", Integer, primary_key=True),
    Column("extra", Integer, primary_key=True),
    Column("from_seq", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("tokens", Integer, nullable=False),
    Column("tool", Text),
    Column("output", BigInteger),
    Column("is_new", Boolean, nullable=False),
    Column("path", Text),
    Column("file", BigInteger),
    Column("is_write", Boolean, nullable=False),
    Column("first_line", BigInteger),
    Column("last_line", BigInteger),
    Column("said", Text),
    Index("part_by_seq", "session", "from_seq"),
    _partial_index("part_by_said", "said", "to_seq"),
    _partial_index("part_by_output", "output", "output", "from_seq"),
    _partial_index("part_by_file", "file", "file", "from_seq", "key"),
)

totals = Table(
    "output_totals",
    metadata,
    _session(),
    Column("key", BigInteger, primary_key=True),
    Column("tool", Text),
    Column("path", Text),
    Column("outputs", Integer, nullable=False),
    Column("tokens", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

rereads = Table(
    "rereads",
    metadata,
    _session(),
    Column("compaction", Integer, primary_key=True),
    Column("file", BigInteger, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("path", Text),
    Column("tokens", Integer, nullable=False),
    sqlite_with_rowid=False,
)

prices = Table(
    "model_prices",
    metadata,
    Column("model", Text, primary_key=True),
    Column("source", Text, nullable=False),
    *(Column(name, Double) for name in _TOKENS),
    Column("long_above", BigInteger),
    *(Column(f"long_{name}", Double) for name in _TOKENS),
)

# ingest/search.py explains the columns.
typed_words = Table(
    "typed_words",
    metadata,
    _session(),
    Column("prompt", BigInteger, primary_key=True),
    Column("word", Integer, primary_key=True),
    Column("bits", BigInteger, nullable=False),
    # With every column, so that a search reads nothing else.
    Index("prompt_by_word", "word", "bits", "session", "prompt"),
    sqlite_with_rowid=False,
)

# summaries.py keeps the tables from here to `coverage_notes` in step with those above.
# The structs of pipeline.model.episodes explain the columns of this table and the next.
entries = Table(
    "attempt_entries",
    metadata,
    _session(),
    Column("ordinal", Integer, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("item", _Name, nullable=False),
    Column("position", BigInteger),
    Column("is_placed", Boolean, nullable=False),
    Column("fingerprint", Text),
    Column("is_copy", Boolean, nullable=False),
    Column("model", Text),
    Column("kind", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("trigger", Text),
    Column("reason", Text),
    Column("at", BigInteger),
    Column("heard_at", BigInteger),
    Column("ordered_until", BigInteger),
    Column("calls_before", Integer),
    Column("ratio", Double),
    Column("saved", Double),
    Column("duration_ms", Double),
    Column("rereads", Integer),
    Column("cost_usd", Double),
    _flag("cost_is_lower_bound"),
    Column("said_lost", Integer),
    Column("agent_version", Text),
    Index("entry_by_time", "at"),
    sqlite_with_rowid=False,
)

# By the default thresholds.
episodes = Table(
    "alert_episodes",
    metadata,
    _session(),
    Column("last_ordinal", Integer, primary_key=True),
    Column("alert", Text, primary_key=True),
    Column("first_ordinal", Integer, nullable=False),
    Column("first_item", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("first_at", BigInteger),
    Column("last_at", BigInteger),
    Column("is_ongoing", Boolean, nullable=False),
    Column("ended_at", BigInteger),
    sqlite_with_rowid=False,
)

# Sums over a block of one session's entries, without copies. `tallies.MEASURES` explains them.
tallies = Table(
    "session_tallies",
    metadata,
    Column("session", BigInteger, nullable=False),
    Column("block", Integer, nullable=False),
    Column("model", Text),
    Column("kind", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("trigger", Text),
    Column("reason", Text),
    # Of the whole block, but null on the sums of entries that have no time.
    Column("first_at", BigInteger),
    Column("last_at", BigInteger),
    *(Column(name, Integer) for name in ("attempts", "measured", "rereads")),
    *(Column(f"with_{name}", Integer) for name in ("duration", "rereads", "cost")),
    *(Column(name, Double) for name in ("saved", "duration_ms", "cost_usd")),
    *(Column(f"tenth_{tenth}", Integer) for tenth in range(11)),
    Column("agent_version", Text),
    *(Column(name, Integer) for name in ("with_low_cost", "with_said_lost", "said_lost")),
    Index("tally_by_block", "session", "block"),
)

# The whole fleet's entries, without copies. Whole numbers, so that taking one out leaves no trace.
hours = Table(
    "hourly_tallies",
    metadata,
    Column("at", BigInteger, primary_key=True),
    Column("harness", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("state", Text, primary_key=True),
    # Empty if unknown.
    Column("trigger", Text, primary_key=True),
    Column("attempts", Integer, nullable=False),
    Column("measured", Integer, nullable=False),
    Column("saved", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# `seq` is of the first call that was sent less.
losses = Table(
    "silent_losses",
    metadata,
    _session(),
    Column("seq", BigInteger, primary_key=True),
    Column("tokens_before", Double, nullable=False),
)

# For the view `sessions`: what a session with partial coverage lacks, which SQL cannot word.
coverage_notes = Table(
    "coverage_notes",
    metadata,
    _session(),
    Column("waiting_events", BigInteger, nullable=False),
    Column("missing_seqs", Text, nullable=False),
    Column("note", Text, nullable=False),
)

# What a harness of facts derives a session's attempts from. It owns the body's form.
facts = Table(
    "facts",
    metadata,
    _session(),
    Column("digest", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

dead_letters = Table(
    "dead_letter_rows",
    metadata,
    Column("id", Text, primary_key=True),
    Column("harness", Text, nullable=False),
    Column("session_id", _Name),
    Column("reason", Text, nullable=False),
    Column("path", _Name),
    Column("line", BigInteger),
    Column("topic", Text),
    Column("partition", Integer),
    Column("offset", BigInteger),
    Column("host", Text),
    Column("at", BigInteger, nullable=False),
    Column("kind", Text, nullable=False, server_default="unreadable"),
    Column("seq", Integer),
    _flag("is_dismissed"),
    Column("payload", LargeBinary),
    Column("person", Text),
    Index("dead_letter_by_session", "session_id"),
    Index("dead_letter_by_path", "path"),
)

offsets = Table(
    "topic_offsets",
    metadata,
    Column("topic", Text, primary_key=True),
    Column("partition", Integer, primary_key=True),
    # Kafka's own id for the topic, which changes when the topic is made again.
    Column("topic_id", Text),
    Column("next_offset", BigInteger, nullable=False),
    Column("digest", Text),
)

pieces = Table(
    "line_pieces",
    metadata,
    Column("line_id", Text, primary_key=True),
    Column("start", Integer, primary_key=True),
    Column("size", Integer, primary_key=True),
    Column("harness", Text, nullable=False),
    Column("session_id", _Name),
    Column("path", Text),
    Column("line", BigInteger, nullable=False),
    Column("topic", Text),
    Column("partition", Integer),
    Column("offset", BigInteger),
    Column("host", Text),
    Column("at", BigInteger, nullable=False),
    Column("person", Text),
    Column("data", LargeBinary, nullable=False),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("topic", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("value", Text, nullable=False),
    Column("fingerprint", Text),
    # An id must never be used twice: publishers delete by id, some time after reading.
    sqlite_autoincrement=True,
)

bookmarks = Table(
    "bookmarks",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

notifications = Table(
    "notifications",
    metadata,
    Column("receiver", Text, primary_key=True),
    Column("episode_id", Text, primary_key=True),
    Column("session", BigInteger, nullable=False),
    Column("message", Text),
    Column("due_at", BigInteger),
    Column("tries", Integer, nullable=False, server_default="0"),
    Column("tried_at", BigInteger),
    Column("problem", Text),
)

# The structs of tokens.py and heartbeats.py explain the columns of these two.
tokens = Table(
    "tokens",
    metadata,
    Column("id", Text, primary_key=True),
    *(Column(name, Text, nullable=False) for name in ("digest", "can", "person")),
    Column("team", Text),
    Column("host", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("revoked_at", BigInteger),
)

heartbeats = Table(
    "heartbeats",
    metadata,
    Column("key", Text, primary_key=True),
    *(Column(name, Text) for name in ("host", "person", "team", "version")),
    Column("at", BigInteger, nullable=False),
)
