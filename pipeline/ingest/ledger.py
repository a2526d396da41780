"""Work out what each compaction cost and lost, as the lines that follow it come.

A change at one seq can alter only the last success before it and what follows, so only those are
worked out again; words given back count at the last success that took any away. All is worked out
from stored rows, so it is no matter how the lines came.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from msgspec.structs import replace

from pipeline import jsontext
from pipeline.ingest.parts import PartMaker, output_totals
from pipeline.ingest.prices import Prices, charges_of, held_prices, models_of
from pipeline.model import ranges
from pipeline.model.changes import Changes, Success
from pipeline.model.costs import Reread, rereads_in, total
from pipeline.model.lanes import Lanes
from pipeline.model.passings import passings
from pipeline.model.survival import outcome_of
from pipeline.model.table import OPEN
from pipeline.store import costs, lanes, said, schema
from pipeline.store.bulk import Starts
from pipeline.store.costs import Costed
from pipeline.store.database import Connection
from pipeline.store.sessions import Session
from pipeline.store.writes import Writes


class Ledger:
    """One for each transaction."""

    def __init__(self, connection: Connection, writes: Writes) -> None:
        self._connection, self._writes = connection, writes
        self._sessions: dict[int, Session] = {}
        # By session: the first seq at which a figure may have changed, and a file's use.
        self._since, self._files_since = Starts(), Starts()
        # And what a compaction lost.
        self._retold_since = Starts()
        # And a call, which may be a silent loss.
        self.changed_calls = Starts()
        self._whole: set[int] = set()
        # Those with a total that may have fallen to nothing.
        self._emptied: set[int] = set()

    def note(self, session: Session, changes: Changes, first_seq: int) -> None:
        """After each segment of a log."""
        connection, rows = self._connection, changes.rows
        dropped = costs.open_parts(connection, session, rows.dropped)
        is_first = first_seq == session.first_seq
        added = PartMaker(session, rows, None if is_first else connection).parts()
        self._writes.put(schema.parts, session, added)
        self._writes.put(schema.totals, session, list(output_totals(added, dropped).values()))
        if any(part.is_new for part in dropped):
            self._emptied.add(session.pk)

        changed = [*dropped, *(part for part in added if not part.is_write)]
        files = [part.from_seq for part in changed if part.file is not None]
        summaries = [part.from_seq for part in changed if part.kind == "summary"]
        given = [part.from_seq for part in changed if part.kind == "injected" and part.said]
        if given and (last := next(said.carried_before(connection, session, min(given)), None)):
            given.append(last.position)
        # Not those that a later call has only measured.
        made = [x.seq for x in changes.compactions.values() if (x.after_seq or 0) >= first_seq]
        self._sessions[session.pk] = session
        self._files_since.lower(session.pk, *files, *made)
        self._retold_since.lower(session.pk, *made, *summaries, *given)
        self._since.lower(session.pk, *changes.compactions, *summaries, *given)

    def note_calls(self, session: Session, seqs: Collection[int]) -> None:
        """The calls at these seqs have come or changed."""
        self._sessions[session.pk] = session
        self._since.lower(session.pk, *seqs)
        if session.traits.has_transcript:
            self.changed_calls.lower(session.pk, *seqs)

    def note_attempts(self, session: Session) -> None:
        """Price all of the session's attempts again. Its re-reads stand."""
        self._sessions[session.pk] = session
        self._whole.add(session.pk)

    def finish(self) -> set[int]:
        """After the last flush. Gives the sessions whose compactions it has changed."""
        stored: dict[tuple[int, str], Costed] = {}
        fresh = stored.copy()
        costs.drop_empty_totals(self._connection, self._emptied)
        for pk, since in self._files_since.items():
            if self._find_rereads(self._sessions[pk], since):
                self._since.lower(pk, since)
        for pk, since in self._since.items():
            session = self._sessions[pk]
            attempts = costs.costed_since(self._connection, session, since)
            stored |= {(pk, each.item): replace(each) for each in attempts}
            fresh |= {(pk, each.item): _with_rereads(each, session) for each in attempts}
            retold = self._retold_since.get(pk, OPEN)
            told = (each for each in attempts if (each.after_seq or each.seq) >= retold)
            _count_losses(self._connection, session, [fresh[pk, each.item] for each in told])
        for attempt in costs.costed(self._connection, list(self._whole)):
            stored.setdefault((attempt.session, attempt.item), attempt)
            fresh.setdefault((attempt.session, attempt.item), replace(attempt))
        models = {m for a in fresh.values() for m in models_of(a, self._sessions[a.session])}
        prices = held_prices(self._connection, models)
        for attempt in fresh.values():
            _price(attempt, self._sessions[attempt.session], prices)
        changed = [attempt for key, attempt in fresh.items() if attempt != stored[key]]
        versions = {
            attempt.session: self._sessions[attempt.session].revision for attempt in changed
        }
        costs.put_figures(self._connection, changed, versions)
        return set(versions)

    def _find_rereads(self, session: Session, since: int) -> bool:
        """From this seq on. False if there are none, and were none."""
        connection = self._connection
        if not (successes := costs.successes_since(connection, session, since)):
            return False
        first = min(each.before_seq for each in successes)
        uses = costs.file_uses(connection, session, first, since)
        found = rereads_in(uses, successes, lanes.of(connection, session, first))
        fresh = [each for each in found if each.seq >= since]
        return costs.replace_rereads(connection, session, successes[0], since, fresh)


def _successes(attempts: Iterable[Costed]) -> list[Success]:
    logged = (each for each in attempts if each.after_seq is not None)
    return sorted(Success.of(each) for each in logged if each.state == "compacted")


def _with_rereads(attempt: Costed, session: Session) -> Costed:
    if attempt.after_seq is None or attempt.after_seq >= session.next_seq or _lacks_before(attempt):
        return replace(attempt, rereads=None, reread_tokens=None)
    return replace(attempt, rereads=attempt.found_rereads, reread_tokens=attempt.found_tokens)


def _lacks_before(attempt: Costed) -> bool:
    """A fork may begin with its parent's compaction, and none of what that took away."""
    return bool(attempt.is_copied) and not attempt.calls_before


def _price(attempt: Costed, session: Session, prices: Prices) -> None:
    attempt.cost_usd = total(charges_of(attempt, session, prices))
    is_premium = bool(attempt.last_is_premium or attempt.next_is_premium)
    attempt.cost_is_lower_bound = is_premium and attempt.cost_usd is not None


def _count_losses(connection: Connection, session: Session, attempts: list[Costed]) -> None:
    """Fill in what each lost and carried. They are the session's last."""
    textless = session.textless_ranges
    successes = [
        each
        for each in _successes(attempts)
        if each.seq < session.next_seq and session.has_text_at(each.before_seq)
        if not ranges.has(textless, each.seq)
    ]
    readable = {each.seq for each in successes}
    for each in attempts:
        each.said_lost, each.carried = 0 if each.seq in readable else None, None
    # Clearing results moves nothing said, and may happen at every turn of a long context.
    moves = (said.any_moves_at(connection, session, each) for each in successes)
    if not (any(each.is_summary for each in successes) or any(moves)):
        return
    first, told, by_seq = min(readable), list[str](), {each.seq: each for each in attempts}
    holders = said.holders(connection, session, min(each.before_seq for each in successes) + 1)
    for passing in passings(holders, successes):
        shown = set(map(jsontext.digest_of, passing.before.summaries))
        stored = (row.carried for row in said.carried_before(connection, session, first))
        earlier = map(said.read_carried, chain(told[::-1], stored))
        # After a rewind, the latest is not the one that this context came through.
        inherited = next((e.said for e in earlier if shown >= {*e.summaries}), None)
        outcome = outcome_of(passing, inherited, only_counts=True)
        carried = said.Carried(
            list(map(jsontext.digest_of, passing.after.summaries)), outcome.carried
        )
        told.append(jsontext.encode(carried).decode())
        attempt = by_seq[passing.success.seq]
        attempt.said_lost, attempt.carried = (
            None if _lacks_before(attempt) else outcome.lost,
            told[-1],
        )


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
        fresh = rereads_in(parts, _successes(attempts), Lanes(changes.stints.values()))
        if _unplaced(fresh) != _unplaced(costs.rereads_of(connection, session)):
            yield "its re-read files differ"
    prices: Prices = {price.model: price for price in costs.stored_prices(connection)}
    right = [_with_rereads(attempt, session) for attempt in attempts]
    if changes is not None:
        _count_losses(connection, session, right)
    for attempt, fresh_one in zip(attempts, right, strict=True):
        _price(fresh_one, session, prices)
        if fresh_one != attempt:
            yield f"the cost or the loss of compaction {attempt.item} differs"


def _unplaced(rereads: Iterable[Reread]) -> Counter[tuple[int, str | None]]:
    """Tokens by compaction and path, since rows may begin elsewhere with other batches."""
    found = Counter[tuple[int, str | None]]()
    for each in rereads:
        found[each.compaction, each.path] += each.tokens
    return found
