"""The one write path."""

import logging
from collections.abc import Callable, Sequence

from msgspec.structs import replace
from sqlalchemy import Connection

from pipeline.errors import PipelineError
from pipeline.processing.batch import LineBatch
from pipeline.processing.folds import FoldCache
from pipeline.processing.kiso import process_kiso
from pipeline.processing.muse import process_muse
from pipeline.processing.retention import without_deleted
from pipeline.processing.transaction import Report, transaction
from pipeline.store.database import Store
from pipeline.store.offsets import StaleOffsetError

log = logging.getLogger(__name__)

# Records how far a source has been read, in the transaction that holds the results.
SaveProgress = Callable[[Connection], None]


class Processor:
    """Not for use by two threads at once."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._folds = FoldCache()

    def process(
        self, batches: Sequence[LineBatch], save_progress: SaveProgress | None = None
    ) -> Report:
        """Commit a batch. If the store fails, nothing is lost by giving the batch again."""
        try:
            return self._commit(batches, save_progress)
        except (PipelineError, StaleOffsetError, MemoryError):
            raise
        except Exception as error:
            if not batches:
                raise
            log.exception("a batch could not be processed; looking for the line at fault")
            report = self._isolate(batches, error)
        self._commit([], save_progress)
        return report

    def _commit(
        self, batches: Sequence[LineBatch], save_progress: SaveProgress | None = None
    ) -> Report:
        readable = [batch for batch in batches if batch.refusal is None]
        with transaction(self.store) as work:
            if save_progress is not None:
                save_progress(work.connection)
            folds = process_kiso(work, (p for p in readable if p.harness == "kiso"), self._folds)
            process_muse(work, (p for p in readable if p.harness == "muse"))
            refused = [p.refuse(0, p.data, p.refusal) for p in batches if p.refusal is not None]
            work.report.letters = without_deleted(work, work.report.letters + refused)
        for session, live in folds:
            self._folds.put(session, live)
        return work.report

    def _isolate(self, batches: Sequence[LineBatch], error: Exception) -> Report:
        """Halve a batch that hit a fault of ours, until one line is left to be a dead letter.

        The halves commit before the progress does. That is safe: a repeat changes nothing.
        """
        halves = _halves(batches)
        if not halves:
            refusal = f"the pipeline failed on this line ({type(error).__name__}); see its log"
            return self._commit([replace(batches[0], refusal=refusal)])
        report = Report()
        for half in halves:
            try:
                report.add(self._commit(half))
            except (PipelineError, MemoryError):
                raise
            except Exception as inner:
                report.add(self._isolate(half, inner))
        return report


def _halves(batches: Sequence[LineBatch]) -> list[Sequence[LineBatch]]:
    if len(batches) > 1:
        return [batches[: len(batches) // 2], batches[len(batches) // 2 :]]
    batch = batches[0]
    lines = batch.lines()
    if len(lines) <= 1:
        return []
    middle = len(lines) // 2
    later = replace(batch.origin, first_line=batch.origin.first_line + middle)
    return [
        [replace(batch, data=b"".join(lines[:middle]))],
        [replace(batch, data=b"".join(lines[middle:]), origin=later)],
    ]
