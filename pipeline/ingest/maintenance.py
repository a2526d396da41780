"""Check the tables against what they were derived from, or derive or price them again."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from pipeline import jsontext
from pipeline.errors import BadInputError
from pipeline.harnesses import registry
from pipeline.ingest import facts, ledger
from pipeline.ingest.folds import StoredHistory, harness_of, new_fold
from pipeline.ingest.masking import Masks
from pipeline.ingest.open_log import OpenLog, dependants, derive_all_again
from pipeline.ingest.prices import refreshed_prices
from pipeline.ingest.transaction import transaction
from pipeline.model.changes import Changes, Success
from pipeline.model.costs import Price
from pipeline.model.masks import shortened
from pipeline.plural import counted
from pipeline.store import (
    bulk,
    costs,
    dead_letters,
    derived,
    lanes,
    sessions,
    summaries,
    transcripts,
)
from pipeline.store.database import Connection, Store
from pipeline.store.log import DamagedError, StoredLog, compress, decompress
from pipeline.store.sessions import Session

log = logging.getLogger(__name__)

T = TypeVar("T")


class _BaseIsGoneError(Exception):
    """The session builds on one that was forgotten, so its rows cannot be made again."""


def open_store(location: str | Path, *, create: bool = True) -> Store:
    """Open it, and derive again whatever an earlier release derived."""
    store = Store.open(location, create=create)
    try:
        with store.read() as connection:
            outdated = sessions.outdated(connection)
        if outdated:
            log.info("bringing %s up to date with this release", counted(len(outdated), "session"))
            with store.write() as connection:
                costs.put_prices(connection, refreshed_prices(connection), "replace")
        for session in outdated:
            _upgrade(store, session)
    except BaseException:
        store.close()
        raise
    return store


def _upgrade(store: Store, session: Session) -> None:
    try:
        if rebuild(store, session, only_if_outdated=True):
            return
    except DamagedError as error:
        log.warning("%s", error)
    # Its old rows still answer, and one session that cannot be derived must not close the store.
    with transaction(store) as work:
        work.lock_one(session.harness, session.id).derivation = sessions.DERIVATION


def rebuild(
    store: Store,
    session: Session,
    stated_version: str | None = None,
    masks: Masks | None = None,
    only_if_outdated: bool = False,
) -> bool:
    """False if pruning has left nothing to derive its rows from."""
    try:
        with transaction(store) as work:
            session = work.lock_one(session.harness, session.id)
            is_done = only_if_outdated and session.derivation == sessions.DERIVATION
            if not _can_be_derived(session) or is_done:
                return False
            work.revise(session)
            if not session.traits.has_transcript:
                facts.rebuild(work, session, masks)
                return True
            _require_whole_log(work.connection, session)
            if not session.traits.numbers_lines:
                session.stated_version = stated_version or session.stated_version
            open_log = OpenLog(work, session)
            if masks is not None:
                open_log.mask(masks)
                _take_stray_text(open_log, masks)
            # Better to lose the messages of a forgotten base than to keep a secret.
            must_change = open_log.is_edited or _holds_secret(work.connection, session, masks)
            open_log.derive_again()
            if not must_change:
                _require_base(session, open_log.live.fold.about.awaited_id)
            open_log.close()
            if open_log.is_edited:
                stale = dependants(work.connection, session.harness, [session.id])
                derive_all_again(work, session.harness, stale)
    except _BaseIsGoneError:
        return False
    except (DamagedError, BadInputError) as error:
        raise DamagedError(f"cannot rebuild {session.id}: {error}") from None
    return True


def mask_letters(store: Store, masks: Masks, session: Session | None) -> None:
    """Those of the session, or all."""
    with store.write() as connection:
        own = dead_letters.query(session.id, session.harness) if session else dead_letters.query()
        for letter in dead_letters.read(connection, own):
            if (payload := dead_letters.payload(connection, letter)) is not None:
                line = masks.of_lines(registry.named(letter.harness), decompress(payload))
                dead_letters.set_payload(connection, letter, compress(line))


def verify(store: Store, session: Session) -> list[str]:
    """The differences between the session's tables and a fresh derivation."""
    with store.read() as connection:
        unsummarised = list(summaries.differences(connection, session.harness, session.id))
    return _verify_rows(store, session) or unsummarised


def _verify_rows(store: Store, session: Session) -> list[str]:
    with store.read() as connection:
        # Read again, so that the row is of the same moment as the tables.
        session = sessions.get(connection, session.harness, session.id) or session
        if not _can_be_derived(session):
            return []
        try:
            if session.traits.has_transcript:
                return list(_verify_log(connection, session))
            (fresh,) = facts.fresh_attempts(connection, [session])
            stored = derived.attempts(connection, [session])[session.pk]
            found = _compare("compaction", stored, fresh, lambda attempt: attempt.item)
            return [*found, *ledger.differences(connection, session, None)]
        except _BaseIsGoneError:
            return []
        except (DamagedError, ValueError) as error:
            return [str(error)]


def _can_be_derived(session: Session) -> bool:
    """Not if the first release pruned it, until its old lines have come again."""
    is_whole = not session.lacks_log and session.next_seq >= (session.pruned_to or 0)
    return session.retention != "forgotten" and is_whole


def _require_whole_log(connection: Connection, session: Session) -> None:
    spans = StoredLog(connection, session.pk).spans()
    held = sum(span.last_seq - span.first_seq + 1 for span in spans)
    if held != session.events:
        raise DamagedError(f"its stored log is incomplete, with {held} of {session.events} events")


def _take_stray_text(log: OpenLog, masks: Masks) -> None:
    """0.2.0 left numbers in a figures-only log, and the text of a line that was tried again."""
    if log.session.is_figures_only:
        bare = masks.for_figures()
        log.rewrite(lambda data: bare.of_lines(log.harness, data), 0, log.session.last_seq + 1)


def _holds_secret(connection: Connection, session: Session, masks: Masks | None) -> bool:
    """In the messages that it has from a base."""
    if masks is None or masks.secrets is None or session.base_id is None:
        return False
    bodies = (row.body for row in transcripts.every_row(connection, session))
    return any(masks.secrets.mask(body) != body for body in bodies)


def _require_base(session: Session, awaited_id: str | None) -> None:
    if awaited_id is not None and session.awaited_id is None:
        raise _BaseIsGoneError


def _verify_log(connection: Connection, session: Session) -> Iterator[str]:
    _require_whole_log(connection, session)
    harness, fold, changes = harness_of(session), new_fold(session).fold, Changes()
    stored_log, whole = StoredLog(connection, session.pk), StoredHistory(connection, session)
    lacks_nodes = False
    for segment in whole.segments(session.first_seq, session.last_seq):
        if segment.first_seq == fold.next_seq:
            history = StoredHistory(connection, session, segment)
            fold.extend(segment.records, history, changes)
            names = history.added_nodes.keys()
            lacks_nodes |= names != stored_log.nodes(names).keys()
        else:
            waiting = harness.compactions(segment.records, session.id)
            changes.compactions |= {compaction.seq: compaction for compaction in waiting}
    _require_base(session, fold.about.awaited_id)
    if lacks_nodes:
        yield "the index of its lines is incomplete"
    runs = derived.runs(connection, [session])[session.pk]
    yield from _compare("run from seq", runs, changes.runs.values(), lambda run: run.first_seq)
    attempts = derived.attempts(connection, [session])[session.pk]
    fresh = changes.compactions.values()
    yield from _compare("compaction", attempts, fresh, lambda attempt: attempt.item)
    calls = derived.calls(connection, [session])[session.pk]
    yield from _compare("model call", calls, filter(None, changes.calls.values()), lambda c: c.seq)
    if {*lanes.stints(connection, session)} != {*changes.stints.values()}:
        yield "the turns that its branches took differ"
    yield from _compare_messages(connection, session, changes)
    yield from ledger.differences(connection, session, changes)
    head = session.next_seq - 1
    # The whole-log projection shares no bookkeeping with the fold.
    projected = harness.project(whole, head, session.stated_version) if head >= 0 else None
    if projected is not None:
        stored = [row.body for row in transcripts.rows_at(connection, session, head)]
        if stored != [shortened(jsontext.encode(message)) for message in projected]:
            yield "its latest messages differ from a projection of the whole log"


def _compare(
    noun: str, stored: Iterable[T], fresh: Iterable[T], identity: Callable[[T], int | str]
) -> Iterator[str]:
    old, new = ({identity(row): row for row in side} for side in (stored, fresh))
    for key in sorted(old.keys() | new.keys()):
        if old.get(key) != new.get(key):
            yield f"the {noun} {key} differs"


def _compare_messages(connection: Connection, session: Session, changes: Changes) -> Iterator[str]:
    """Rows may split differently with other batches, so they are compared where they are exact."""
    exact = {session.next_seq - 1, *(run.seq for run in changes.runs.values())}
    exact |= {call.input_seq for call in changes.calls.values() if call and call.input_seq}
    for compaction in changes.compactions.values():
        if compaction.seq < session.next_seq:
            exact |= {(sides := Success.of(compaction)).before_seq, sides.after_seq}
    # The balance is zero wherever both sides hold the same rows.
    steps: Counter[int] = Counter()
    fresh = (each for row in changes.rows.added for each in row.with_drafts())
    for sign, rows in ((1, transcripts.every_row(connection, session)), (-1, fresh)):
        for row in rows:
            content = f"{row.key} {row.role} {row.tokens} ".encode() + row.body
            weight = sign * int.from_bytes(sha256(content).digest())
            steps[row.from_seq] += weight
            steps[row.to_seq] -= weight
    balance = 0
    for seq in sorted(exact | steps.keys()):
        balance += steps[seq]
        if balance and seq in exact:
            yield f"the messages at seq {seq} differ"


_SESSIONS_AT_ONCE = 100


def set_prices(store: Store, prices: Sequence[Price]) -> int:
    """Gives how many sessions were worked out again. If it is cut short, a repeat finishes it."""
    # This waits for every batch that holds an old price, so the list below has their sessions.
    with store.write() as connection:
        costs.put_prices(connection, prices, "replace")
    with store.read() as connection:
        affected = costs.sessions_using(connection, [price.model for price in prices])
    for harness, own in groupby(affected, lambda session: session.harness):
        for ids in bulk.in_groups([session.id for session in own], _SESSIONS_AT_ONCE):
            with transaction(store) as work:
                for session in work.lock(harness, ids, create=False):
                    work.revise(session)
                    work.costs.note_attempts(session)
    return len(affected)
