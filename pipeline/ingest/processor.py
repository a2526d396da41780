"""The one write path."""

import logging
import uuid
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from pipeline import jsontext, times
from pipeline.errors import PipelineError
from pipeline.harnesses import registry
from pipeline.harnesses.base import LogHarness
from pipeline.ingest import facts, letters
from pipeline.ingest.batch import UNKNOWN_HARNESS, LineBatch
from pipeline.ingest.folds import FoldCache
from pipeline.ingest.joining import join_parts
from pipeline.ingest.logs import Logs
from pipeline.ingest.masking import Masks
from pipeline.ingest.transaction import Report, Transaction, transaction
from pipeline.store import dead_letters
from pipeline.store.database import Connection, Store
from pipeline.store.progress import StaleOffsetError

log = logging.getLogger(__name__)

# Records how far a source has been read, in the transaction that holds the results.
SaveProgress = Callable[[Connection], None]

MOST_FAULTS_AN_HOUR = 5
_NOT_OUR_FAULT = (PipelineError, StaleOffsetError, MemoryError)


class _TrialOverError(Exception):
    """Rolls a trial back."""


class Processor:
    """Not for use by two threads at once."""

    def __init__(self, store: Store, masks: Masks | None = None, reads_once: bool = False) -> None:
        """One that reads each log once keeps only the last transaction's folds."""
        self.store, self._masks, self._folds = store, masks or Masks(), FoldCache()
        self._reads_once = reads_once

    def process(
        self, batches: Sequence[LineBatch], save_progress: SaveProgress | None = None
    ) -> Report:
        """Commit the batches. If this raises, nothing is lost by giving them again."""
        try:
            return self._commit(batches, save_progress)
        except _NOT_OUR_FAULT:
            raise
        except Exception:
            if not batches:
                raise
            log.exception("some lines could not be processed; looking for the one at fault")
        self._try_samples({batch.harness for batch in batches} - {UNKNOWN_HARNESS})
        # The parts commit before the progress does. That is safe: a repeat changes nothing.
        report = self._commit_around_faults(batches)
        self._commit([], save_progress)
        return report

    def _commit(
        self,
        batches: Sequence[LineBatch],
        save_progress: SaveProgress | None = None,
        trusts_caches: bool = True,
    ) -> Report:
        """A batch's whole life. Until the last step, all is one transaction."""
        with transaction(self.store) as work:
            # 1. Claim the source's position, which fails if another worker has moved it.
            if save_progress is not None:
                save_progress(work.connection)
            # 2. Mask, decode and fold the lines, gathering the rows that this changes.
            read = self._take(work, batches, trusts_caches)
            # 3. Add dead letters for the lines that were refused, and clear those of mended ones.
            letters.settle(work, read)
            # 4. On leaving this block: derive costs and rollups, write, and commit.
        # 5. Join the parts of a rotated log, which another worker may have stored meanwhile.
        work.report.add(join_parts(self.store, work.locked.values(), self._masks))
        return work.report

    def _take(
        self, work: Transaction, batches: Sequence[LineBatch], trusts_caches: bool
    ) -> list[LineBatch]:
        by_harness: defaultdict[str, list[LineBatch]] = defaultdict(list)
        for batch in batches:
            by_harness[batch.harness].append(batch)
        work.report.letters += map(LineBatch.refusal_letter, by_harness.pop(UNKNOWN_HARNESS, []))
        read: list[LineBatch] = []
        for name, own in sorted(by_harness.items()):
            if isinstance(harness := registry.named(name), LogHarness):
                read += Logs(work, harness, self._folds, trusts_caches).take(own, self._masks)
            else:
                read += facts.take(work, own, self._masks)
        if self._reads_once:
            self._folds.clear()
        return read

    def _try_samples(self, names: set[str]) -> None:
        for harness in map(registry.named, sorted(names)):
            data = b"".join(jsontext.encode(record) + b"\n" for record in harness.sample)
            try:
                with suppress(_TrialOverError), transaction(self.store) as work:
                    self._take(work, [LineBatch(harness.name, uuid.uuid4().hex, data)], False)
                    work.finish()
                    raise _TrialOverError
            except _NOT_OUR_FAULT:
                raise
            except Exception as error:
                raise _general_fault(f"even on sound {harness.label} input", error) from error

    def _commit_around_faults(self, batches: Sequence[LineBatch]) -> Report:
        """Halve what hits a fault of ours, until one line is left to be set aside."""
        try:
            return self._commit(batches, trusts_caches=False)
        except _NOT_OUR_FAULT:
            raise
        except Exception as error:
            if not (halves := _halves(batches)):
                return self._set_aside(batches[0], error)
        report = Report()
        for half in halves:
            report.add(self._commit_around_faults(half))
        return report

    def _set_aside(self, line: LineBatch, error: Exception) -> Report:
        reason = f"the pipeline failed on this line ({type(error).__name__}); see its log"
        refused = replace(line, refusal=reason, refusal_kind=dead_letters.FAULT)
        with self.store.read() as connection:
            recent = dead_letters.faults_since(connection, times.now() - times.duration("1h"))
        if len(recent | {self._masks.of_batch(refused).refusal_letter().id}) > MOST_FAULTS_AN_HOUR:
            raise _general_fault(
                f"on over {MOST_FAULTS_AN_HOUR} lines in an hour", error
            ) from error
        try:
            return self._commit([refused], trusts_caches=False)
        except _NOT_OUR_FAULT:
            raise
        except Exception as again:
            raise _general_fault(f"on what it holds of {line.session_id}", again) from again


def _general_fault(where: str, error: Exception) -> PipelineError:
    return PipelineError(
        f"the pipeline fails {where} ({type(error).__name__}; see the traceback above). The fault "
        "is not the input's, so reading has stopped where it was and nothing is lost"
    )


def _halves(batches: Sequence[LineBatch]) -> list[Sequence[LineBatch]]:
    if len(batches) > 1:
        return [batches[: len(batches) // 2], batches[len(batches) // 2 :]]
    (batch,), lines = batches, batches[0].lines()
    if len(lines) <= 1:
        return []
    middle = len(lines) // 2
    return [
        [batch.part(0, b"".join(lines[:middle]))],
        [batch.part(middle, b"".join(lines[middle:]))],
    ]
