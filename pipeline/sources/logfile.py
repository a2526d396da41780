"""A recognised file, and the batches that its blocks make."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pipeline import jsontext, limits
from pipeline.model.fields import object_in, text
from pipeline.processing.batch import Labels, LineBatch, Origin
from pipeline.sources.blocks import Block
from pipeline.sources.recognise import Recognised
from pipeline.store.sessions import Harness

META_SUFFIX = ".meta.json"


class LogFile(Struct, frozen=True):
    place: str
    harness: Harness
    session_id: str | None
    labels: Labels

    def batch(self, block: Block) -> LineBatch:
        origin = Origin(self.place, block.first_line)
        batch = LineBatch(self.harness, self.session_id, block.data, origin, self.labels)
        if block.is_too_long:
            batch.refusal = f"the line is longer than {limits.LINE_BYTES // limits.MB} MB"
        return batch


def is_named_as_log(path: Path) -> bool:
    return path.suffix.lower() in (".jsonl", ".ndjson")


def log_beside(meta: Path) -> Path:
    return meta.with_name(meta.name.removesuffix(META_SUFFIX) + ".jsonl")


def session_id_of(found: Recognised, name: str) -> str | None:
    """A moved or copied file is the same session, and a namesake is not. Muse names its own."""
    return f"{jsontext.storable(name)}~{found.digits}" if found.harness == "kiso" else None


def log_file(path: Path, harness: Harness, session_id: str | None, labels: Labels) -> LogFile:
    if harness == "kiso":
        labels = replace(labels, model=_stated_model(path.with_name(path.stem + META_SUFFIX)))
    return LogFile(jsontext.storable(str(path.absolute())), harness, session_id, labels)


def _stated_model(meta: Path) -> str | None:
    try:
        with meta.open("rb") as stream:
            value = jsontext.parse(stream.read(limits.MB))
    except (OSError, ValueError, RecursionError):
        # It is only a fallback, and kiso may be in the middle of writing it.
        return None
    return text(object_in(object_in(value).get("profile")).get("modelId"))


def is_whole_value(block: Block) -> bool:
    """Whether a last line lacks only its newline, and was not cut off."""
    try:
        jsontext.parse_within_limits(block.data)
    except ValueError:
        return False
    return not block.is_too_long


def is_torn(harness: Harness, block: Block) -> bool:
    """kiso commits a line with its newline, and cuts a torn one back before it goes on."""
    if harness != "kiso" or block.is_finished or block.is_too_long:
        return False
    return block.data.lstrip().startswith(b"{") and not is_whole_value(block)
