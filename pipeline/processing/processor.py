"""The one write path."""

import logging
from collections.abc import Callable, Sequence

from msgspec.structs import replace
from sqlalchemy import Connection

from pipeline.errors import PipelineError
from pipeline.processing.folds import FoldCache
from pipeline.processing.kiso import process_kiso
from pipeline.processing.muse import process_muse
from pipeline.processing.parcel import Parcel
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
        self, parcels: Sequence[Parcel], save_progress: SaveProgress | None = None
    ) -> Report:
        """Commit a batch. If the store fails, nothing is lost by giving the batch again."""
        try:
            return self._commit(parcels, save_progress)
        except (PipelineError, StaleOffsetError, MemoryError):
            raise
        except Exception as error:
            if not parcels:
                raise
            log.exception("a batch could not be processed; looking for the line at fault")
            report = self._isolate(parcels, error)
        self._commit([], save_progress)
        return report

    def _commit(
        self, parcels: Sequence[Parcel], save_progress: SaveProgress | None = None
    ) -> Report:
        readable = [parcel for parcel in parcels if parcel.refusal is None]
        with transaction(self.store) as work:
            if save_progress is not None:
                save_progress(work.connection)
            folds = process_kiso(work, (p for p in readable if p.harness == "kiso"), self._folds)
            process_muse(work, (p for p in readable if p.harness == "muse"))
            refused = [p.refuse(0, p.data, p.refusal) for p in parcels if p.refusal is not None]
            work.report.letters = without_deleted(work, work.report.letters + refused)
        for session, live in folds:
            self._folds.put(session, live)
        return work.report

    def _isolate(self, parcels: Sequence[Parcel], error: Exception) -> Report:
        """Halve a batch that hit a fault of ours, until one line is left to be a dead letter.

        The halves commit before the progress does. That is safe: a repeat changes nothing.
        """
        halves = _halves(parcels)
        if not halves:
            refusal = f"the pipeline failed on this line ({type(error).__name__}); see its log"
            return self._commit([replace(parcels[0], refusal=refusal)])
        report = Report()
        for half in halves:
            try:
                report.add(self._commit(half))
            except (PipelineError, MemoryError):
                raise
            except Exception as inner:
                report.add(self._isolate(half, inner))
        return report


def _halves(parcels: Sequence[Parcel]) -> list[Sequence[Parcel]]:
    if len(parcels) > 1:
        return [parcels[: len(parcels) // 2], parcels[len(parcels) // 2 :]]
    parcel = parcels[0]
    lines = parcel.lines()
    if len(lines) <= 1:
        return []
    middle = len(lines) // 2
    later = replace(parcel.origin, first_line=parcel.origin.first_line + middle)
    return [
        [replace(parcel, data=b"".join(lines[:middle]))],
        [replace(parcel, data=b"".join(lines[middle:]), origin=later)],
    ]
