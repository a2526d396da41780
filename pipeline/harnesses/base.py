"""What a harness tells the rest of the pipeline. docs/harnesses.md walks through adding one.

There are two kinds. A log harness is a fold over a session's lines in order; its seqs are the
lines' numbers (see numbered.py) or are written in them. A harness of facts derives a session's
compactions from the set of all that has been seen.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Protocol

from msgspec import Struct

from pipeline.jsontext import Json
from pipeline.model.changes import About, Call, Changes, Compaction, Run
from pipeline.model.masks import unless_hidden
from pipeline.model.messages import text_of
from pipeline.model.table import FileUse, MessageRow
from pipeline.privacy import allowlist

if TYPE_CHECKING:
    from pipeline.privacy.secrets import Secrets


class NoSessionError(Exception):
    """The file is this harness's, but holds no session that can be read. The message says why."""

    def __init__(self, reason: str, *, is_routine: bool = False) -> None:
        super().__init__(reason)
        # Whether the agent writes such files in ordinary use, so that they merit no warning.
        self.is_routine = is_routine


class Labels(Struct, frozen=True, gc=False):
    """What the lines do not say of themselves."""

    host: str | None = None
    # Of an agent whose rules depend on it, and whose log does not say.
    stated_version: str | None = None
    model: str | None = None
    project: str | None = None
    parent: str | None = None
    # "figures" if their text has been overwritten, and "transcripts" if someone asked to keep it.
    keep: str | None = None
    # From the shipper's token.
    person: str | None = None
    team: str | None = None
    # That of the project's folder, on the machine where the log was read.
    repository: str | None = None


class Hook(Struct, frozen=True, kw_only=True):
    """How an agent lets text be put back after a compaction."""

    program: str
    home: Path
    # Under `home`: settings that take a `SessionStart` hook, or where an extension goes.
    file: str
    # Those of `SessionStart` at which to run.
    sources: tuple[str, ...] = ("compact",)
    # An extension's source, in which the command and its limit of time replace `SETTINGS`.
    extension: Path | None = None
    # The agent counts its limit in units of this encoding.
    encoding: Literal["utf-8", "utf-16-le"] = "utf-16-le"
    # Then what the compaction keeps cannot be known.
    runs_before_summary: bool = False
    # What the person must do before it runs.
    approval: str | None = None


class Harness(ABC):
    # For options, records and rows, and for people.
    name: ClassVar[str]
    label: ClassVar[str]
    # What to call one of its files, and one of their lines.
    file_noun: ClassVar[str] = "log"
    line_noun: ClassVar[str]
    topic: ClassVar[str]
    has_transcript: ClassVar[bool]
    # Whether a compaction's tokens are the agent's own counts, and not our estimates.
    reports_tokens: ClassVar[bool]
    logs_failures: ClassVar[Literal["always", "sometimes", "never"]]
    # Whether a line's seq is its number in the file, which must then be read from its start.
    numbers_lines: ClassVar[bool] = False
    # What each of its transcript's lines holds. A refused line without it is not kept.
    record_mark: ClassVar[bytes | None] = None
    # Whether `ship` sends it unasked.
    ships_by_default: ClassVar[bool] = False
    # Folders among its logs that hold none.
    skipped_folders: ClassVar[frozenset[str]] = frozenset()
    # How the words begin that it leaves in place of a result which it has cleared.
    cleared_results: ClassVar[tuple[str, ...]] = ()
    # How the lines begin that it puts around every summary.
    stock_lines: ClassVar[tuple[str, ...]] = ()
    # A few sound records, with a compaction. If they cannot be processed, the fault is ours.
    sample: ClassVar[list[Json]]

    @abstractmethod
    def folders(self) -> list[Path]:
        """Where this user's agent writes its logs, whether or not it has yet."""

    @abstractmethod
    def recognises(self, record: Json) -> bool:
        """Whether a file with this among its first lines is this harness's."""

    @abstractmethod
    def session_id(self, stem: str, records: Iterator[Json]) -> str | None:
        """Name a file's session, or raise NoSessionError. None if each record names its own.

        `stem` is the file's name without `.jsonl`, and `records` are its first thousand or so.
        """

    @abstractmethod
    def figures_of(self, record: Any, key: bytes) -> Any:
        """The record with only what is read of it left unmasked. See allowlist.py."""

    @property
    def has_lanes(self) -> bool:
        """Whether its rows can lie in lanes. See branches.py."""
        return False

    def was_told_in_part(self, lacks: str) -> bool:
        """Whether a session lacks this because the agent, when asked, gave less than it logs."""
        return False

    def figures_only(self, data: bytes, key: bytes) -> bytes:
        """The lines with no text left, and the same figures. `key` is for hashing paths."""
        return allowlist.lines_with_only(self.figures_of, data, key)

    def mask_secrets(self, data: bytes, secrets: "Secrets") -> bytes:
        """The lines at the same length. Gives `data` itself if they hold no secret."""
        return secrets.mask(data)

    def unsettled_from(self, data: bytes) -> int:
        """The offset from which these lines must be masked together with those that follow."""
        return len(data)

    def is_summary(self, message: Json) -> bool:
        return message.get("source") == "summary"

    def summary_in(self, message: Json) -> str | None:
        """Without the stock lines. Empty if it cannot be read, and None if it is no summary."""
        if message["role"] != "user" or not self.is_summary(message):
            return None
        lines = unless_hidden(text_of(message["content"])).splitlines(keepends=True)
        own = "".join(line for line in lines if not line.startswith(self.stock_lines))
        return own or "\n" * bool(lines)

    def hook(self) -> Hook | None:
        return None

    def hook_obstacle(self, settings: Json, place: tuple[int, int]) -> str | None:
        """Why the agent would not run the hook at this place in these settings."""
        return None

    def log_for_hook(self, event: Json) -> Path | None:
        """That of the context which was compacted."""
        path = event.get("transcript_path")
        return Path(path) if isinstance(path, str) and not event.get("agent_id") else None

    def is_subagents(self, record: Json) -> bool:
        """Whether one of a file's first records shows that another agent began it."""
        return False

    def project_in(self, record: Json) -> str | None:
        """The working folder that one of a file's first records names."""
        return None

    def parent_in(self, record: Json, session_id: str) -> str | None:
        """The session that one of a file's first records says it came from. It may be its own."""
        return None

    def copied_id(self, records: Iterator[Json]) -> str | None:
        """For a fork that names no parent: an id in its first records that its parent's log has."""
        return None

    def label_file(self, path: Path, labels: Labels) -> Labels:
        """Add what a log's place, or a file beside it, tells of its session."""
        return labels

    def log_described_by(self, path: Path) -> Path | None:
        """If this is such a file, the log that it lies beside."""
        return None


class Segment(Struct, gc=False):
    """Lines whose seqs count on without a break, and what a fold takes of them."""

    first_seq: int
    last_seq: int
    data: bytes
    records: list[Any]
    first_at: int | None = None
    last_at: int | None = None


class LogLine(Struct, gc=False):
    """One line of a log."""

    seq: int
    at: int | None
    run_id: str | None
    record: Any
    line: bytes


class Node(Struct, frozen=True, gc=False):
    """A line that later lines can name."""

    seq: int
    # Another seq, usually its parent's.
    link: int | None = None


class History(Protocol):
    """What a fold can look up, so that it need not keep its past in memory."""

    def segments(self, first: int, last: int) -> Iterator[Segment]:
        """Those that hold these seqs. They may hold others too."""

    def records(self, first: int, last: int) -> Iterator[tuple[int, Any]]:
        """The session's records with their seqs, from one seq to another, both included."""

    def record(self, seq: int) -> Any:
        """One record. Its neighbours are cheap to read next."""

    def expect(self, keys: Iterable[str]) -> None:
        """Say which keys are about to be looked up, so that one query serves for all."""

    def find(self, key: str, before: int) -> Node | None:
        """The node with this key, if a line before that seq added it."""

    def add(self, key: str, node: Node) -> None:
        """A key keeps the first node that it is given."""

    def records_of(self, session_id: str) -> Iterator[tuple[int, Json]]:
        """Another session's records, as far as the store has them without a gap."""


class Fold(Protocol):
    """A struct, so that it can be saved as JSON."""

    session_id: str
    next_seq: int
    about: About

    @property
    def resumable_run(self) -> Run | None:
        """One that has ended, and that the next lines may yet carry on."""

    def extend(self, records: Sequence[Any], history: History, changes: Changes) -> None:
        """Take the records of the next segment."""


class LogHarness(Harness):
    has_transcript = True
    first_seq: ClassVar[int]
    # Whether one of its logs can take its first messages from another.
    has_bases: ClassVar[bool] = False
    # How much of its log is compressed as one. More is smaller, and slower to read a line from.
    chunk_bytes: ClassVar[int]

    @abstractmethod
    def start_fold(self, session_id: str, version: str | None) -> Fold:
        """`version` is the agent's, if the operator has stated it."""

    @abstractmethod
    def read_segment(self, data: bytes, first_seq: int) -> Segment:
        """Raises BadInputError unless these are sound lines that begin at that seq."""

    @abstractmethod
    def read_entry(self, line: bytes, number: int = 0) -> LogLine:
        """One line, with its number in its file. Raises BadInputError."""

    @abstractmethod
    def summary(self, records: Iterator[Any]) -> str | None:
        """A compaction's summary without its framing, from its `seq` to its `after_seq`."""

    @abstractmethod
    def file_use(self, name: str, input: Json) -> list[FileUse]:
        """What a tool call does to files, as far as its input shows. A patch may name several."""

    def project(self, history: History, seq: int, version: str | None) -> list[Json] | None:
        """The context at this seq, or None if the fold's rows are exact at every seq."""
        return None

    def logged_at(self, history: History, row: MessageRow) -> int:
        """The seq of the line that brought in a row's message."""
        return row.from_seq

    def input_seq(self, history: History, call: Call) -> int:
        """The seq whose context the call was sent."""
        return call.seq - 1 if call.input_seq is None else call.input_seq

    def compactions(self, records: Iterable[Any], session_id: str) -> Iterator[Compaction]:
        """What can be told of those among records that wait behind a gap."""
        return iter(())

    def error_in(self, record: Any) -> str | None:
        """What went wrong, if this record says why a run failed."""
        return None

    def stand_ins(self, records: Iterator[Any]) -> Iterator[tuple[str, str]]:
        """The call ids and texts that compactions of the kind `compacted` put in for results."""
        return iter(())


class SequencedHarness(LogHarness):
    """Its lines carry their seqs, so a file may hold any part of a log."""

    @abstractmethod
    def may_hold_secret(self, earlier: bytes, segment: Segment, secrets: "Secrets") -> bool:
        """False only if `mask_secrets` would leave these lines, and then the segment's, alone."""

    @abstractmethod
    def seq_in(self, line: bytes) -> int | None:
        """The seq that an unreadable line seems to claim."""

    @abstractmethod
    def settle(
        self, entries: Iterable[LogLine], contested: dict[int, int]
    ) -> tuple[list[LogLine], list[tuple[LogLine, int]]]:
        """Of lines that claim one seq: the winners in order, and each loser with what beat it."""

    @abstractmethod
    def rules(self, version: str | None) -> object:
        """Equal for versions that fold alike. Raises ValueError for what is no version."""


class Observed(Struct):
    """What one value told of each session, and why any part of it was refused."""

    by_session: dict[str, list[Any]] = {}
    refusal: str | None = None
    # Whether something was seen that names no session.
    has_unnamed: bool = False


class Update(Struct):
    """A session after some observations. The order in which they come makes no difference."""

    # JSON that the harness gets back next time.
    memory: str
    about: About
    # Why the session's coverage is partial.
    lacks: str | None
    # Whether any of them came from the session's own log.
    is_from_log: bool
    # JSON, to add to the stored set.
    facts: list[str]
    calls: list[Call]


class FactHarness(Harness):
    has_transcript = False

    @abstractmethod
    def observe(self, value: object, default_session: str | None) -> Observed: ...

    @abstractmethod
    def session_in(self, line: bytes) -> str | None:
        """The session that an unreadable line seems to be of."""

    @abstractmethod
    def redact(self, value: Json) -> Json:
        """The value with only the fields that are observed."""

    @abstractmethod
    def update(self, saved: str | None, observations: Sequence[Any]) -> Update: ...

    @abstractmethod
    def derive(self, saved: str | None, facts: list[str], calls: list[Call]) -> list[Compaction]:
        """From all of the session's facts, and the places and models of its calls, in order."""
