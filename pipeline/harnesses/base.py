"""What a harness tells the rest of the pipeline. docs/harnesses.md walks through adding one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import ClassVar, Literal, NamedTuple, Protocol

from pipeline.jsontext import Json


class NoSessionError(Exception):
    """The file is this harness's, but holds no session that can be read. The message says why."""

    def __init__(self, reason: str, *, is_routine: bool = False) -> None:
        super().__init__(reason)
        # Whether the agent writes such files in ordinary use, so that they merit no warning.
        self.is_routine = is_routine


class Harness(ABC):
    # For options, records and rows, and for people.
    name: ClassVar[str]
    label: ClassVar[str]
    topic: ClassVar[str]
    has_transcript: ClassVar[bool]
    # Whether a compaction's tokens are the agent's own counts, and not our estimates.
    reports_tokens: ClassVar[bool]
    logs_failures: ClassVar[Literal["always", "sometimes", "never"]]
    # Whether `ship` sends it unasked.
    ships_by_default: ClassVar[bool] = False
    # Folders among its logs that hold none.
    skipped_folders: ClassVar[frozenset[str]] = frozenset()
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


class Node(NamedTuple):
    """A line that later lines can name."""

    seq: int
    # Another seq, usually its parent's.
    link: int | None = None


class History(Protocol):
    """What a fold can look up, so that it need not keep its past in memory."""

    def records(self, first: int, last: int) -> Iterator[tuple[int, Json]]:
        """The session's records with their seqs, from one seq to another, both included."""

    def record(self, seq: int) -> Json:
        """One record. Its neighbours are cheap to read next."""

    def expect(self, keys: Iterable[str]) -> None:
        """Say which keys are about to be looked up, so that one query serves for all."""

    def find(self, key: str, before: int) -> Node | None:
        """The node with this key, if a line before that seq added it."""

    def add(self, key: str, node: Node) -> None:
        """A key keeps the first node that it is given."""

    def records_of(self, session_id: str) -> Iterator[tuple[int, Json]]:
        """Another session's records, as far as the store has them without a gap."""
