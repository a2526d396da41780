"""A session's own row. Its lock guards everything else that belongs to the session."""

import json
import re
from collections.abc import Collection, Iterable
from itertools import product

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Table, bindparam, func, select

from pipeline.errors import NotFoundError, PipelineError
from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness, LogHarness
from pipeline.jsontext import fingerprint, storable
from pipeline.model import ranges
from pipeline.model.changes import Run
from pipeline.model.masks import is_hashed_folder
from pipeline.model.ranges import Ranges
from pipeline.store import bulk, schema

# Raise this when folds begin to give other rows. Sessions derived before are then derived again.
DERIVATION = 6

_HASH_SUFFIX = re.compile(r"~[0-9a-f]{8}\Z")
_OWNER_MARK = re.compile(r"~by-[0-9a-f]{8}")
_c = schema.sessions.c


class ForgottenError(NotFoundError):
    """The session was here, until someone ran `forget`."""


class Session(Struct):
    """Each field is a column."""

    pk: int
    id: str
    harness: str
    name: str
    revision: int
    # "kept"; "pruned", with its older text gone; or "forgotten", a mark that keeps a replay out.
    retention: str
    # On the mark that a part of a log leaves: the session that it turned out to belong to.
    joined_to: str | None
    # Stands for how its log begins, and so is the same for every copy of that.
    root: str | None
    # The lines before this seq have had their text pruned, and none of them was later than this.
    pruned_to: int | None
    pruned_until: int | None
    # Whether all of its lines came with their text left out; whether any did, or any of its base's.
    is_figures_only: bool
    lacks_some_text: bool
    derivation: int
    host: str | None
    file: str | None
    title: str | None
    project: str | None
    agent_version: str | None
    parent_id: str | None
    is_subagent: bool
    model: str | None
    # Told apart from the events; it serves while none of them names a model.
    stated_model: str | None
    first_at: int | None
    last_at: int | None
    # By our clock, unlike the two above.
    heard_at: int | None
    # See `Labels`.
    stated_version: str | None
    # Every seq below this one is stored and folded.
    next_seq: int
    # JSON: the ranges of seqs stored behind a gap.
    waiting: str | None
    # JSON: what the harness remembers of seqs that two lines claimed.
    contested: str | None
    # Whether records with no Kafka key came, so that their run named this session.
    keyless: bool
    small_chunks: int
    # The session whose lines this one builds on, and that or an earlier one if the store lacks it.
    base_id: str | None
    awaited_id: str | None
    # For a harness of facts: what it remembers (JSON), and what it knows to be missing.
    memory: str | None
    lacks: str | None
    # Its dead letters that stand for something missing.
    refused_lines: int
    # JSON: which file gave which seqs. See ingest/files.py.
    files: str | None
    # Whether its file has its parent's id, and went its own way.
    is_split: bool
    # See `About`. `PARENT_ID` finds the session that it names.
    copied_from: str | None
    # JSON: the ranges of seqs that came with their text left out.
    textless: str | None
    # JSON: the times at which forgotten forks of its log began work of their own. See retention.py.
    forgotten_work: str | None
    # For a hashed project, what tells the folders that it lies in.
    project_marks: str | None
    # Stands for the person who shipped it, and outlasts their name when it is forgotten.
    owner: str | None
    person: str | None
    team: str | None
    repository: str | None
    branch: str | None

    @property
    def logged_id(self) -> str:
        return unmarked(self.name if self.is_split else self.id)

    @property
    def is_unclaimed(self) -> bool:
        """Its row was made only so that it could be locked."""
        return not self.revision and self.owner is None and self.retention == "kept"

    def answers_to(self, owner: str | None) -> bool:
        """What was forgotten before there were people stays forgotten, whoever sends it."""
        is_anyones = self.owner is None and self.retention == "forgotten"
        return self.owner == owner or is_anyones or self.is_unclaimed

    @property
    def ref(self) -> str:
        return ref(self.harness, self.id)

    @property
    def traits(self) -> Harness:
        return registry.named(self.harness)

    @property
    def has_text(self) -> bool:
        return self.has_text_at(self.last_seq)

    @property
    def holds_text(self) -> bool:
        """With none of its own, it may yet hold its base's."""
        return self.has_text or (self.base_id is not None and self.retention == "kept")

    def has_text_at(self, seq: int) -> bool:
        is_kept = self.traits.has_transcript and not self.is_figures_only
        return is_kept and seq >= (self.pruned_to or 0)

    @property
    def lacks_log(self) -> bool:
        """The first release pruned a session by deleting its log."""
        return self.retention == "pruned" and self.derivation == 1

    @property
    def first_seq(self) -> int:
        return _first_seq(self.traits)

    @property
    def waiting_ranges(self) -> Ranges:
        return _read_ranges(self.waiting)

    @property
    def textless_ranges(self) -> Ranges:
        return _read_ranges(self.textless)

    @property
    def keeps_only_figures(self) -> bool:
        """Its latest lines came without text, and so must the next, until someone asks for it."""
        return self.is_figures_only or ranges.has(self.textless_ranges, self.last_seq)

    def note_text(self, seqs: Ranges, has_text: bool) -> None:
        """Of lines that are about to be stored."""
        if not seqs:
            return
        self.is_figures_only = not has_text and (self.is_figures_only or not self.events)
        self.lacks_some_text |= not has_text
        old = self.textless_ranges
        self.textless = _written(
            ranges.without(old, seqs) if has_text else ranges.joined(old + seqs)
        )

    def place_in(self, project: str | None) -> None:
        if project and is_hashed_folder(project):
            name, slash, marks = project.partition("/")
            # A folder that is known stays known.
            if self.project is None or is_hashed_folder(self.project):
                self.project, self.project_marks = name, slash + marks or self.project_marks
        elif project:
            self.project, self.project_marks = project, None

    def note_checkout(self, repository: str | None, branch: str | None = None) -> None:
        """As with its folder, a name that is known does not give way to a hash."""
        for name, new in (("repository", repository), ("branch", branch)):
            known = getattr(self, name)
            if new and (known is None or is_hashed_folder(known) or not is_hashed_folder(new)):
                setattr(self, name, storable(new))

    @property
    def held_ranges(self) -> Ranges:
        """The first runs from the log's start, and may be empty."""
        return [(self.first_seq, self.next_seq - 1), *self.waiting_ranges]

    def hold(self, seqs: Iterable[tuple[int, int]]) -> None:
        """Note that the stored log now has exactly these ranges."""
        (_, last), *waiting = ranges.joined([(self.first_seq - 1, self.first_seq - 1), *seqs])
        self.next_seq = last + 1
        self.waiting = _written(waiting)

    @property
    def waiting_events(self) -> int:
        return ranges.size(self.waiting_ranges)

    @property
    def events(self) -> int:
        return ranges.size(self.held_ranges)

    @property
    def missing_ranges(self) -> Ranges:
        return ranges.gaps(self.held_ranges)

    @property
    def last_seq(self) -> int:
        """The highest seq held, or one less than the first."""
        return self.waiting_ranges[-1][1] if self.waiting else self.next_seq - 1

    @property
    def is_partial(self) -> bool:
        return bool(self.waiting or self.awaited_id or self.lacks or self.refused_lines)


def _read_ranges(text: str | None) -> Ranges:
    return [(first, last) for first, last in json.loads(text)] if text else []


def _written(seqs: Ranges) -> str | None:
    return json.dumps(seqs, separators=(",", ":")) if seqs else None


IS_PARTIAL = func.coalesce(_c.waiting, _c.awaited_id, _c.lacks).is_not(None) | (
    _c.refused_lines > 0
)


def _holder_of_copied(table: Table) -> ColumnElement[str]:
    parents = schema.sessions.alias("parent")
    original, parent = table.alias("original").c, parents.c
    is_original = original.fingerprint == _c.copied_from, original.is_copied.is_not(True)
    is_kin = parent.pk != _c.pk, (parent.owner == _c.owner).is_not(False)
    # Not a join, for the reason that `filters._is_copy` gives.
    holder = select(parent.id).where(parent.pk == original.session, *is_kin)
    least = func.min(holder.correlate_except(parents).scalar_subquery())
    return select(least).where(*is_original).correlate(schema.sessions).scalar_subquery()


# Found when it is asked for, so that it is no matter whether a fork or its parent came first.
PARENT_ID = func.coalesce(_c.parent_id, *map(_holder_of_copied, (schema.calls, schema.attempts)))


def parent_id(connection: Connection, session: Session) -> str | None:
    found: str | None = connection.scalar(select(PARENT_ID).where(_c.pk == session.pk))
    return found


def ref(harness: str, session_id: str) -> str:
    """What `find` takes for this session alone, even if another harness has its id."""
    return f"{harness}:{session_id}"


def owner_of(person: str | None) -> str | None:
    return None if person is None else fingerprint(["person", person])


def marked(session_id: str, owner: str | None) -> str:
    """The id that a session takes when its own is another person's."""
    stem = _HASH_SUFFIX.sub("", session_id)
    return f"{stem}~by-{(owner or '0' * 8)[:8]}{session_id[len(stem) :]}"


def unmarked(session_id: str) -> str:
    return _OWNER_MARK.sub("", session_id)


def root_of(session: Session, first_run: Run | None) -> str | None:
    """None while it is not known, and for lines with no time, which prove no kinship."""
    if session.id != session.name and not session.is_split and session.first_at is not None:
        return f"{session.id[-8:]} {session.first_at}"
    if first_run is not None and first_run.started_at is not None:
        return fingerprint([first_run.run_id, first_run.started_at])
    return None


def _first_seq(harness: Harness) -> int:
    return harness.first_seq if isinstance(harness, LogHarness) else 0


_ALL = select(schema.sessions).order_by(_c.id, _c.harness)
# Every transaction asks these, and building one takes longer than answering it.
_OF_HARNESS = _ALL.where(_c.harness == bindparam("harness"))
_LOCK = _OF_HARNESS.where(bulk.among(_c.id, "ids")).with_for_update()
_DELETED_TWINS = select(schema.sessions).where(
    _c.harness == bindparam("harness"),
    _c.root == bindparam("root"),
    _c.pk != bindparam("pk"),
    _c.retention != "kept",
    (_c.owner == bindparam("owner")) | _c.owner.is_(None),
)
_ONE = _OF_HARNESS.where(_c.id == bindparam("id"))
_NAMESAKES = _OF_HARNESS.where(_c.name == bindparam("name"), _c.retention == "kept")
_BUILDING_ON = _OF_HARNESS.where(bulk.among(_c.base_id, "ids"))
_AWAITING = _OF_HARNESS.where(bulk.among(_c.awaited_id, "ids"))


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Session]:
    return bulk.read(connection, _ALL.where(*conditions), Session)


def lock(
    connection: Connection, harness: str, ids: Collection[str], *, create: bool = True
) -> list[Session]:
    """Lock the sessions until the transaction ends, making those that are new."""
    # Always in one order, so that two workers seldom deadlock; if they do, one tries again.
    found = bulk.read(connection, _LOCK, Session, harness=harness, ids=ids) if ids else []
    if create and (absent := sorted({*ids} - {session.id for session in found})):
        _create(connection, harness, absent)
        return bulk.read(connection, _LOCK, Session, harness=harness, ids=ids)
    return found


def _create(connection: Connection, harness: str, ids: list[str]) -> None:
    same = {"harness": harness, "revision": 0, "retention": "kept", "derivation": DERIVATION}
    same |= {"next_seq": _first_seq(registry.named(harness)), "keyless": False}
    same |= {"small_chunks": 0, "refused_lines": 0}
    rows = [(id, _HASH_SUFFIX.sub("", id), *same.values()) for id in ids]
    bulk.insert(connection, schema.sessions, rows, columns=["id", "name", *same], existing="keep")


def get(connection: Connection, harness: str, session_id: str) -> Session | None:
    return next(iter(bulk.read(connection, _ONE, Session, harness=harness, id=session_id)), None)


def get_own(
    connection: Connection, harness: str, logged_id: str, owner: str | None
) -> Session | None:
    """What this person's logs mean by the id."""
    found = get(connection, harness, logged_id)
    while found is not None and not found.answers_to(owner):
        found = get(connection, harness, marked(found.id, owner))
    return found


def find(
    connection: Connection, name: str, harness: str | None = None, *, even_forgotten: bool = False
) -> Session:
    """By id, by bare name, or by the start of an id. `HARNESS:` before any of them narrows it.

    `even_forgotten` is for forgetting, which takes no mere start.
    """
    prefix, _, rest = name.partition(":")
    readings = [(harness, name), *([(prefix, rest)] if prefix in registry.NAMES else [])]
    is_forgotten = _c.retention == "forgotten"
    states = [
        ~is_forgotten,
        is_forgotten if even_forgotten else is_forgotten & _c.joined_to.is_(None),
    ]
    for state, (own, text), column in product(states, readings, (_c.id, _c.name)):
        narrowed = [] if own is None else [_c.harness == own]
        found = _where(connection, state, column == storable(text), *narrowed)
        if found and found[0].retention == "forgotten" and not even_forgotten:
            raise ForgottenError(f"there is no session {name}: it was forgotten")
        if len(found) > 1:
            raise PipelineError(f"several sessions are named {name}; give one of {_choices(found)}")
        if found:
            return found[0]
    for own, text in [] if even_forgotten else readings:
        narrowed = [] if own is None else [_c.harness == own]
        begins = (_c.id >= storable(text)) & (_c.id < storable(text) + "\U0010ffff")
        query = _ALL.where(~is_forgotten, begins, *narrowed)
        if text and (found := bulk.read(connection, query.limit(1), Session)):
            # A sub-agent's id may be its parent's, a dot and more.
            others = query.where(
                _c.pk != found[0].pk, ~_c.id.startswith(f"{found[0].id}.", autoescape=True)
            )
            if more := bulk.read(connection, others.limit(10), Session):
                raise PipelineError(
                    f"several sessions begin with {name}; give one of {_choices(found + more)}"
                )
            return found[0]
    raise NotFoundError(f"there is no session {name}" + ": give its whole id" * even_forgotten)


def _choices(found: list[Session]) -> str:
    is_shared = len({session.id for session in found}) < len(found)
    names = [each.ref if is_shared else each.id for each in found]
    return ", ".join(names[:10]) + (", ..." if len(names) > 10 else "")


def every(connection: Connection) -> list[Session]:
    return _where(connection, _c.retention != "forgotten")


def idle(connection: Connection, before: int) -> list[Session]:
    # A time in the future is no sign of life, once nothing has been heard for as long.
    is_idle = (_c.last_at < before) | (_c.heard_at < before)
    return _where(connection, _c.retention != "forgotten", is_idle)


def labelled(connection: Connection, **labels: str) -> list[Session]:
    conditions = [_c[name] == storable(value) for name, value in labels.items()]
    return _where(connection, _c.retention != "forgotten", *conditions)


def adopt(connection: Connection, host: str, person: str, team: str | None) -> int:
    """Give a person the host's sessions that are nobody's, and their dead letters."""
    letters = schema.dead_letters.update().filter_by(host=host, person=None)
    connection.execute(letters.values(person=person))
    found = schema.sessions.update().filter_by(host=host, owner=None)
    return connection.execute(
        found.values(owner=owner_of(person), person=person, team=team)
    ).rowcount


def children(connection: Connection, session: Session) -> list[Session]:
    is_child = _c.harness == session.harness, _c.parent_id == session.id, _c.owner == session.owner
    return _where(connection, _c.retention != "forgotten", *is_child)


def sharing_lines(connection: Connection, session: Session) -> list[Session]:
    """Its forks, what it was forked from, and copies of its log."""
    own, twin = schema.calls.alias("own").c, schema.calls.alias("twin").c
    twins = select(twin.session).where(
        own.session == session.pk, twin.fingerprint == own.fingerprint
    )
    is_twin = _c.pk.in_(twins) | (_c.root == (session.root or ""))
    found = _where(connection, _c.harness == session.harness, _c.retention != "forgotten", is_twin)
    return [*found, *children(connection, session)]


def has_kept_twin(connection: Connection, session: Session) -> bool:
    is_twin = _c.harness == session.harness, _c.root == session.root, _c.pk != session.pk
    return bool(
        _where(connection, _c.retention != "forgotten", _c.owner == session.owner, *is_twin)
    )


def deleted_with_root(connection: Connection, session: Session) -> list[Session]:
    own = {"harness": session.harness, "root": session.root, "pk": session.pk}
    return bulk.read(connection, _DELETED_TWINS, Session, owner=session.owner, **own)


def outdated(connection: Connection) -> list[Session]:
    """Those whose rows an earlier release derived."""
    found = _where(connection, _c.derivation < DERIVATION, _c.retention != "forgotten")
    return [session for session in found if not session.lacks_log]


def awaiting(connection: Connection, harness: str, ids: Collection[str]) -> list[Session]:
    return bulk.read(connection, _AWAITING, Session, harness=harness, ids=ids)


def building_on(connection: Connection, harness: str, ids: Collection[str]) -> list[Session]:
    return bulk.read(connection, _BUILDING_ON, Session, harness=harness, ids=ids)


def joined_to(connection: Connection, session: Session) -> list[str]:
    marks = _where(connection, _c.name == session.name, _c.joined_to == session.id)
    return [mark.id for mark in marks]


def namesakes(connection: Connection, harness: str, name: str) -> list[Session]:
    return bulk.read(connection, _NAMESAKES, Session, harness=harness, name=name)


def names_lacking_a_start(connection: Connection, harness: str, names: Collection[str]) -> set[str]:
    """Of files whose first line is not the log's first."""
    is_headless = (_c.next_seq == _first_seq(registry.named(harness))) & (_c.id != _c.name)
    query = select(_c.name).where(_c.harness == harness, _c.retention == "kept", is_headless)
    return set(connection.scalars(query.where(bulk.among(_c.name, names))))
