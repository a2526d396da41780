"""What is overwritten in lines before they are sent or stored."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import PureWindowsPath

from msgspec import Struct, field
from msgspec.structs import replace

from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness
from pipeline.model.masks import hashed_folder
from pipeline.model.secrets import Secrets
from pipeline.processing.batch import UNKNOWN_HARNESS, LineBatch


class Masks(Struct, frozen=True):
    # None turns the masking of secrets off.
    secrets: Secrets | None = field(default_factory=Secrets)
    # With a key, all text is overwritten, and paths are hashed with it.
    figures_key: bytes | None = None

    def of_lines(self, harness: Harness, data: bytes) -> bytes:
        return self._without_text(harness, self._without_secrets(harness, data))

    def of_batch(self, batch: LineBatch) -> LineBatch:
        if batch.harness == UNKNOWN_HARNESS:
            return batch
        if batch.refusal is not None:
            return self._of_refused(batch)
        return self._with_data(batch, self.of_lines(registry.named(batch.harness), batch.text()))

    def of_stream(
        self, harness: Harness, earlier: bytes, batches: Sequence[LineBatch]
    ) -> tuple[bytes, list[LineBatch]]:
        """Mask lines that follow one another together, since a secret can lie across them."""
        parts = [earlier, *(batch.text() for batch in batches if batch.refusal is None)]
        whole = self._without_secrets(harness, b"".join(parts))
        ends = accumulate(map(len, parts))
        texts = (whole[end - len(part) : end] for part, end in zip(parts, ends, strict=True))
        return next(texts), [
            self._of_refused(batch)
            if batch.refusal is not None
            else self.of_clean(replace(batch, data=next(texts)))
            for batch in batches
        ]

    def of_clean(self, batch: LineBatch) -> LineBatch:
        """For sound lines in which no secret is left."""
        return self._with_data(
            batch, self._without_text(registry.named(batch.harness), batch.text())
        )

    def _without_secrets(self, harness: Harness, data: bytes) -> bytes:
        return data if self.secrets is None else harness.mask_secrets(data, self.secrets)

    def _without_text(self, harness: Harness, data: bytes) -> bytes:
        return data if self.figures_key is None else harness.figures_only(data, self.figures_key)

    def _of_refused(self, batch: LineBatch) -> LineBatch:
        """Another producer may have put anything in its value and its reason."""
        if self.secrets is not None:
            batch = replace(batch, refusal=self.secrets.mask_text(batch.refusal or ""))
        is_line = b"{" in batch.data
        harness = registry.named(batch.harness)
        return self._with_data(batch, self.of_lines(harness, batch.data) if is_line else batch.data)

    def of_place(self, batch: LineBatch) -> LineBatch:
        """Agents name their folders after projects, so with figures only those go too."""
        if self.figures_key is None:
            return batch
        origin, project = batch.origin, batch.labels.project
        if origin.is_file:
            origin = replace(origin, path=f"/{PureWindowsPath(str(origin.path)).name}")
        project = project and hashed_folder(project, self.figures_key)
        labels = replace(batch.labels, project=project, is_figures_only=True)
        return replace(batch, origin=origin, labels=labels)

    def _with_data(self, batch: LineBatch, data: bytes) -> LineBatch:
        return self.of_place(replace(batch, data=data))
