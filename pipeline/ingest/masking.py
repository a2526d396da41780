"""What is overwritten in lines before they are sent or stored."""

import json
import os
import re
from collections.abc import Sequence
from hashlib import sha256
from itertools import accumulate
from pathlib import Path, PureWindowsPath
from secrets import token_bytes, token_hex

from msgspec import Struct, field
from msgspec.structs import replace

from pipeline import state
from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness
from pipeline.ingest.batch import UNKNOWN_HARNESS, LineBatch
from pipeline.model.masks import hashed_folder, hashed_name
from pipeline.privacy.secrets import Secrets
from pipeline.store import notes
from pipeline.store.database import Store
from pipeline.store.sessions import Session

_PASSING_KEY = token_bytes(32)


def figures_key() -> bytes:
    """It stays on this machine, so that no reader of the store can try a guess at a path."""
    if shared := os.environ.get("PIPELINE_FIGURES_KEY"):
        return os.fsencode(shared)
    return state.kept_secret(state.folder() / "figures.key", token_hex(32))


class Masks(Struct, frozen=True):
    # None turns the masking of secrets off.
    secrets: Secrets | None = field(default_factory=Secrets)
    # With a key, all text is overwritten, and paths are hashed with it.
    figures_key: bytes | None = None
    # Whether transcripts were asked for by name. Only that gives a figures-only session text.
    wants_text: bool = False

    def for_session(self, session: Session, keep: str | None = None) -> "Masks":
        """`keep` is what its lines' sender chose."""
        is_chosen = keep or self.wants_text or self.figures_key
        return self if is_chosen or not session.keeps_only_figures else self.for_figures()

    def for_figures(self) -> "Masks":
        try:
            return replace(self, figures_key=figures_key())
        except OSError:
            # With no state folder, as in a worker's container, text must still be left out.
            return replace(self, figures_key=_PASSING_KEY)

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
            wanted = replace(batch.labels, keep="transcripts")
            return replace(batch, labels=wanted) if self.wants_text else batch
        origin, project = batch.origin, batch.labels.project
        if origin.is_file:
            path = PureWindowsPath(str(origin.path))
            folder, _, _ = hashed_folder(str(path.parent), self.figures_key).partition("/")
            origin = replace(origin, path=f"/{folder}/{path.name}")
        project = project and hashed_folder(project, self.figures_key)
        repository = batch.labels.repository and hashed_name(
            batch.labels.repository, self.figures_key
        )
        labels = replace(batch.labels, project=project, repository=repository, keep="figures")
        return replace(batch, origin=origin, labels=labels)

    def _with_data(self, batch: LineBatch, data: bytes) -> LineBatch:
        return self.of_place(replace(batch, data=data))


# A store remembers the patterns that it has been given, so that no later command forgets them.

_NOTE = "pattern "
_PLAIN_ESCAPE = re.compile(r"\\[\WbQEAz]")
_SHAPE = re.compile(r"[\[*+{\\]")


def remember_patterns(store: Store, patterns: Sequence[str]) -> None:
    """One that spells its secret out must not be stored, and stays in the state folder."""
    shapes = [each for each in patterns if _SHAPE.search(_PLAIN_ESCAPE.sub("", each))]
    if new := set(shapes) - set(recalled_patterns(store)):
        with store.write() as connection:
            for pattern in sorted(new):
                notes.put(connection, _NOTE + _digest(pattern), json.dumps(pattern))
    for pattern in set(patterns) - set(shapes):
        state.kept_secret(_folder(store) / _digest(pattern), json.dumps(pattern))


def recalled_patterns(store: Store) -> list[str]:
    with store.read() as connection:
        stored = notes.starting(connection, _NOTE).values()
    return sorted(json.loads(each) for each in (*stored, *map(Path.read_text, _files(store))))


def forget_patterns(store: Store) -> None:
    with store.write() as connection:
        for digest in notes.starting(connection, _NOTE):
            notes.delete(connection, _NOTE + digest)
    for path in _files(store):
        path.unlink()


def _files(store: Store) -> list[Path]:
    return list(_folder(store).glob("*.json"))


def _folder(store: Store) -> Path:
    return state.folder() / "patterns" / store.identity()


def _digest(pattern: str) -> str:
    return sha256(pattern.encode()).hexdigest()[:16] + ".json"
