"""Take batches into their sessions' logs, and so keep the message tables current."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from pipeline import jsontext, limits
from pipeline.harnesses.base import LogHarness
from pipeline.ingest import joining, merge, retention
from pipeline.ingest.batch import LineBatch, Refusals
from pipeline.ingest.files import File, FileKey
from pipeline.ingest.folds import FoldCache
from pipeline.ingest.masking import Masks
from pipeline.ingest.open_log import OpenLog, dependants, lock_kept
from pipeline.ingest.transaction import Transaction
from pipeline.store import sessions
from pipeline.store.sessions import Session

_NO_KEY = "the record has no key: set it to the session id"
_NO_RUN = "the record has no key and no usable runId: set the key to the session id"


class Logs:
    """Those of one harness, in one transaction. Their folds go back to the cache if it commits."""

    def __init__(
        self, work: Transaction, harness: LogHarness, cache: FoldCache, trusts_snapshots: bool
    ) -> None:
        self._work, self._harness = work, harness
        self._cache, self._trusts_snapshots = cache, trusts_snapshots
        self._open: dict[str, OpenLog] = {}

    def take(self, batches: Sequence[LineBatch], masks: Masks) -> list[LineBatch]:
        """Gives those that it read, masked and with the sessions that they went to."""
        by_session, keyless = self._sort_by_session(batches)
        read = []
        for named in self._work.lock(self._harness.name, by_session):
            for source, own in groupby(by_session[named.id], FileKey.of):
                session = self._work.claim(named.harness, named.id, source.person)
                session.keyless |= named.id in keyless
                read += self._take_file(session, list(own), masks)
        for log in self._open.values():
            retention.follow_deletions(log)
        for session in self._outdated():
            self._log_of(session).derive_again()
        for log in self._open.values():
            if log.session.retention != "forgotten":
                log.close()
                self._work.after_commit.append(partial(self._cache.put, log.session, log.live))
        return read

    def _take_file(self, session: Session, given: list[LineBatch], masks: Masks) -> list[LineBatch]:
        """Into this session, or the one that the file turns out to be."""
        work, given = self._work, [replace(batch, session_id=session.id) for batch in given]
        masks = masks.for_session(session, given[0].labels.keep)
        first = masks.of_place(given[0])
        file = File(session, first)
        if file.went_to:
            file.goes_to(file.went_to, given)
        if other_id := file.went_to or joining.whole_of(work, session, first):
            other = work.claim(session.harness, other_id, first.labels.person)
            return self._take_file(other, given, masks)
        batches = retention.admitted(work, session, given)
        if not batches:
            return []
        log = self._log_of(session)
        log.keep = first.labels.keep
        taken, parting = merge.into(log, file, masks).take(batches)
        work.touch(session, taken)
        session.file = (taken and first.origin.file_name) or session.file
        if parting:
            own = self._split(log, file, first, parting)
            file.goes_to(own.id, given)
            taken += self._take_file(own, given[len(taken) :], masks)
        return taken

    def _split(self, log: OpenLog, file: File, like: LineBatch, parting: merge.Parting) -> Session:
        """Named after where it parts, so that a moved copy of the file finds the same session."""
        report, first = self._work.report, log.session
        digest = jsontext.fingerprint([first.id, *parting])
        stem = first.name if first.is_split else first.id
        own = self._work.claim(first.harness, f"{stem}~{digest[:8]}", first.person)
        if not own.is_split:
            own.is_split, own.parent_id, own.pruned_until = True, first.id, first.pruned_until
            report.remarks.append(
                f"{like.origin.path or 'a log'} has the id of {first.id} but differs from line "
                f"{parting.seq}, so it is kept as {own.id}"
            )
        strays, counts = file.parts_at(parting.seq), (report.lines.copy(), report.ignored)
        for batch in merge.given_again(log, file, like):
            self._take_file(own, [batch], Masks(secrets=None))
        report.lines, report.ignored = counts
        if strays:
            log.remove({seq for start, last in strays for seq in range(start, last + 1)})
            log.catch_up()
        return own

    def _log_of(self, session: Session) -> OpenLog:
        if session.id not in self._open:
            cached = self._cache.take(session)
            log = OpenLog.resume(self._work, session, cached, self._trusts_snapshots)
            self._open[session.id] = log
        return self._open[session.id]

    def _outdated(self) -> list[Session]:
        """Those that build on an open log, and lacked some of it or hold what has changed."""
        if not self._harness.has_bases:
            return []
        connection, name, logs = self._work.connection, self._harness.name, self._open
        opened = [log.session for log in logs.values()]
        awaiting = sessions.awaiting(connection, name, logs)
        awaiting += [session for session in opened if session.awaited_id in logs]
        edited = [s.id for s in opened if logs[s.id].is_edited or s.retention == "forgotten"]
        return lock_kept(self._work, name, awaiting + dependants(connection, name, edited, opened))

    def _sort_by_session(
        self, batches: Iterable[LineBatch]
    ) -> tuple[dict[str, list[LineBatch]], set[str]]:
        """Also gives the sessions that lines with no key were put down to."""
        by_session: defaultdict[str, list[LineBatch]] = defaultdict(list)
        keyless: set[str] = set()
        for batch in batches:
            if batch.session_id is not None:
                by_session[batch.session_id].append(batch)
            elif batch.refusal is None and not self._harness.numbers_lines:
                for line in self._by_run(batch):
                    by_session[str(line.session_id)].append(line)
                    keyless.add(str(line.session_id))
            else:
                refused = replace(batch, refusal=batch.refusal or _NO_KEY)
                self._work.report.letters.append(refused.refusal_letter())
        return by_session, keyless

    def _by_run(self, batch: LineBatch) -> Iterator[LineBatch]:
        """With no session named, each line's run stands for it."""
        refusals = Refusals(batch, lambda letter, _: self._work.report.letters.append(letter))
        for index, line, entry in refusals.read(self._harness.read_entry):
            if 0 < len(session_id := jsontext.storable(entry.run_id or "")) <= limits.ID_LENGTH:
                yield replace(batch.part(index, line), session_id=session_id)
            else:
                refusals.add(index, line, _NO_RUN)
