"""The one write path."""

import logging
import uuid
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from msgspec.structs import replace

from pipeline import jsontext, times
from pipeline.errors import PipelineError
from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness, SequencedHarness
from pipeline.processing import letters
from pipeline.processing.batch import UNKNOWN_HARNESS, LineBatch
from pipeline.processing.extraction import ExtractCompactions
from pipeline.processing.joining import join_parts
from pipeline.processing.masking import Masks
from pipeline.processing.projection import ProjectMessages
from pipeline.processing.transaction import Report, Transaction, transaction
from pipeline.store import dead_letters
from pipeline.store.database import Connection, Store
from pipeline.store.offsets import StaleOffsetError

log = logging.getLogger(__name__)

# Records how far a source has been read, in the transaction that holds the results.
SaveProgress = Callable[[Connection], None]

MOST_FAULTS_AN_HOUR = 5
_NOT_OUR_FAULT = (PipelineError, StaleOffsetError, MemoryError)


class Step(Protocol):
    def takes(self, harness: Harness) -> bool: ...

    def apply(
        self, work: Transaction, batches: Sequence[LineBatch], masks: Masks, trusts_caches: bool
    ) -> list[LineBatch]:
        """They are all of one harness. Gives those that it read, masked and with their sessions."""


class _TrialOverError(Exception):
    """Rolls a trial back."""


class Processor:
    """Not for use by two threads at once. With no step given, it takes every harness."""

    def __init__(self, store: Store, step: Step | None = None, masks: Masks | None = None) -> None:
        self.store, self._masks = store, masks or Masks()
        self._steps: list[Step] = [step] if step else [ProjectMessages(), ExtractCompactions()]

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
        with transaction(self.store) as work:
            if save_progress is not None:
                save_progress(work.connection)
            self._apply(work, batches, trusts_caches)
        for harness in registry.HARNESSES:
            names = {
                s.name for s in work.locked.values() if s.harness == harness.name and s.id != s.name
            }
            if names and isinstance(harness, SequencedHarness):
                work.report.add(join_parts(self.store, harness, names, self._masks))
        return work.report

    def _apply(self, work: Transaction, batches: Sequence[LineBatch], trusts_caches: bool) -> None:
        by_harness: defaultdict[str, list[LineBatch]] = defaultdict(list)
        for batch in batches:
            if batch.refusal is not None and batch.harness == UNKNOWN_HARNESS:
                work.report.letters.append(batch.refusal_letter())
            else:
                by_harness[batch.harness].append(batch)
        read: list[LineBatch] = []
        for name, own in sorted(by_harness.items()):
            step = self._step_for(registry.named(name))
            read += step.apply(work, own, self._masks, trusts_caches)
        letters.settle(work, read)

    def _step_for(self, harness: Harness) -> Step:
        for step in self._steps:
            if step.takes(harness):
                return step
        raise PipelineError(f"{harness.label}'s input reached a processor that cannot take it")

    def _try_samples(self, names: set[str]) -> None:
        for harness in map(registry.named, sorted(names)):
            data = b"".join(jsontext.encode(record) + b"\n" for record in harness.sample)
            try:
                with suppress(_TrialOverError), transaction(self.store) as work:
                    self._apply(work, [LineBatch(harness.name, uuid.uuid4().hex, data)], False)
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
