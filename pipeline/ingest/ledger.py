"""Work out what each compaction cost, as the lines that follow it come.

A change at one seq can alter only the last success before it and what follows, so only those are
worked out again. They are worked out from stored rows, so it is no matter how the lines came.
"""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from pipeline.ingest.parts import PartMaker, output_totals
from pipeline.ingest.prices import held_prices
from pipeline.model.changes import Changes
from pipeline.model.costs import (
    Charge,
    Price,
    Reread,
    Success,
    Usage,
    charges,
    rereads_in,
    total,
)
from pipeline.store import costs, schema
from pipeline.store.costs import Costed
from pipeline.store.database import Connection
from pipeline.store.sessions import Session
from pipeline.store.writes import Writes


class Ledger:
    """One for each transaction."""

    def __init__(self, connection: Connection, writes: Writes) -> None:
        self._connection, self._writes = connection, writes
        self._sessions: dict[int, Session] = {}
        # By session: the first seq at which anything changed, and at which a file's use may have.
        self._since: dict[int, int] = {}
        self._files_since: dict[int, int] = {}
        self._whole: set[int] = set()
        # Those with a total that may have fallen to nothing.
        self._emptied: set[int] = set()

    def note(self, session: Session, changes: Changes, is_first: bool, calls_matter: bool) -> None:
        """After each segment of a log. The session's earlier changes have been flushed."""
        connection, rows = self._connection, changes.rows
        dropped = list(costs.open_parts(connection, session, rows.dropped))
        # At once, so that the new parts are judged by the rows that remain.
        costs.drop_parts(connection, session, rows.dropped)
        costs.end_parts(connection, session, rows.ended)
        added = PartMaker(session, rows, None if is_first else connection).parts()
        self._writes.put(schema.parts, session, added)
        self._writes.put(schema.totals, session, list(output_totals(added, dropped).values()))
        if any(part.is_new for part in dropped):
            self._emptied.add(session.pk)

        changed = [*dropped, *(part for part in added if not part.is_write)]
        files = [*changes.compactions, *(p.from_seq for p in changed if p.file is not None)]
        summaries = [part.from_seq for part in changed if part.kind == "summary"]
        self._sessions[session.pk] = session
        _lower(self._files_since, session.pk, files)
        _lower(
            self._since, session.pk, [*files, *summaries, *(changes.calls if calls_matter else ())]
        )

    def note_calls(self, session: Session, seqs: Sequence[int]) -> None:
        """For a session with no log to fold: the calls at these seqs have come or changed."""
        self._sessions[session.pk] = session
        _lower(self._since, session.pk, seqs)

    def note_attempts(self, session: Session) -> None:
        """Price all of the session's attempts again. Its re-reads stand."""
        self._sessions[session.pk] = session
        self._whole.add(session.pk)

    def finish(self) -> set[int]:
        """After the last flush. Gives the sessions whose compactions it has changed."""
        stored, fresh = {}, {}
        costs.drop_empty_totals(self._connection, self._emptied)
        for pk, since in self._since.items():
            for attempt in self._recount(self._sessions[pk], since):
                stored[pk, attempt.item] = attempt
                fresh[pk, attempt.item] = _with_rereads(attempt, self._sessions[pk])
        for attempt in costs.costed(self._connection, list(self._whole)):
            stored.setdefault((attempt.session, attempt.item), attempt)
            fresh.setdefault((attempt.session, attempt.item), replace(attempt))
        models = {m for a in fresh.values() for m in models_of(a, self._sessions[a.session])}
        prices = held_prices(self._connection, models)
        for attempt in fresh.values():
            attempt.cost_usd = total(charges_of(attempt, self._sessions[attempt.session], prices))
        changed = [attempt for key, attempt in fresh.items() if attempt != stored[key]]
        versions = {
            attempt.session: self._sessions[attempt.session].revision for attempt in changed
        }
        costs.put_figures(self._connection, changed, versions)
        return set(versions)

    def _recount(self, session: Session, since: int) -> list[Costed]:
        """The attempts that may have changed, once their re-reads are up to date."""
        attempts = costs.costed_since(self._connection, session, since)
        successes, files_since = _successes(attempts), self._files_since.get(session.pk)
        if not successes or files_since is None:
            return attempts
        uses = costs.file_uses(self._connection, session, files_since)
        found = [each for each in rereads_in(uses, successes) if each.seq >= files_since]
        if costs.replace_rereads(self._connection, session, successes[0], files_since, found):
            return costs.costed_since(self._connection, session, since)
        return attempts


def _lower(marks: dict[int, int], pk: int, seqs: Sequence[int]) -> None:
    if seqs:
        marks[pk] = min(marks.get(pk, seqs[0]), *seqs)


def _successes(attempts: Iterable[Costed]) -> list[Success]:
    return sorted(
        Success(each.position, each.after_seq)
        for each in attempts
        if each.state == "compacted" and each.position is not None and each.after_seq is not None
    )


def _with_rereads(attempt: Costed, session: Session) -> Costed:
    if attempt.after_seq is None or attempt.after_seq >= session.next_seq:
        return replace(attempt, rereads=None, reread_tokens=None)
    return replace(attempt, rereads=attempt.found_rereads, reread_tokens=attempt.found_tokens)


def models_of(attempt: Costed, session: Session) -> tuple[str | None, str | None]:
    """The summariser's and the next call's. Where the log names only one, it serves for both."""
    if attempt.state != "compacted":
        return None, None
    own = attempt.model or attempt.next_model or session.stated_model
    return own, attempt.next_model or own


def charges_of(attempt: Costed, session: Session, prices: dict[str | None, Price]) -> list[Charge]:
    """Empty for an attempt that did not succeed: no log says what was spent on one."""
    if attempt.state != "compacted":
        return []
    model, next_model = models_of(attempt, session)
    summariser = None
    if attempt.summariser_input is not None:
        summariser = Usage(model, attempt.summariser_input, attempt.summariser_output)
    elif attempt.kind == "summarized":
        summariser = Usage(model, attempt.tokens_before, attempt.summary_tokens or None)
    next_call = Usage(
        next_model,
        attempt.next_input,
        cache_read=attempt.next_cache_read,
        cache_write=attempt.next_cache_write,
    )
    return charges(summariser, next_call, attempt.reread_tokens, prices)


def differences(connection: Connection, session: Session, changes: Changes | None) -> Iterator[str]:
    """For `verify`. `changes` are those of a fold of the whole log, if the session has one."""
    attempts = costs.costed(connection, [session.pk])
    if changes is not None:
        parts = PartMaker(session, changes.rows).parts()
        totals = {each.key: each for each in costs.all_totals(connection, session)}
        if (
            not output_totals(parts)
            == totals
            == output_totals(costs.all_parts(connection, session))
        ):
            yield "the sizes of its tools' outputs differ"
        fresh = rereads_in(parts, _successes(attempts))
        if _unplaced(fresh) != _unplaced(costs.rereads_of(connection, session)):
            yield "its re-read files differ"
    prices: dict[str | None, Price] = {p.model: p for p in costs.stored_prices(connection)}
    for attempt in attempts:
        right = _with_rereads(attempt, session)
        right.cost_usd = total(charges_of(right, session, prices))
        if right != attempt:
            yield f"the cost of compaction {attempt.item} differs"


def _unplaced(rereads: Iterable[Reread]) -> set[Reread]:
    """Without their seqs, since rows may begin elsewhere with other batches."""
    return {replace(each, seq=0) for each in rereads}
