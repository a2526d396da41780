"""Tell what each new message row is: its kind, and for an output its tool and its file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from pipeline import jsontext, limits
from pipeline.ingest.folds import harness_of
from pipeline.jsontext import Json, storable
from pipeline.model.costs import OutputTotal, Part
from pipeline.model.masks import PRUNING_KEY, hashed_path
from pipeline.model.messages import text_of
from pipeline.model.passings import Holder
from pipeline.model.said import FROM_HOOK
from pipeline.model.table import FileUse, MessageRow, RowChanges, ToolCall
from pipeline.store import costs
from pipeline.store.database import Connection
from pipeline.store.sessions import Session

# How many stored replies before an output are searched for its call, at first and at most.
_NEAR, _FAR = 4, 64
_MOST_LINES = 2**62


class _ToolCall(Struct, gc=False):
    reply: MessageRow
    block: Json


class _Output(Struct, gc=False):
    part: Part
    message: Json
    # The tool and its uses of files, if the fold gave them. Otherwise the call is searched for.
    given: ToolCall | None
    call: _ToolCall | None = None
    is_cleared: bool = False
    # Those that took place.
    uses: list[FileUse] = []


class PartMaker:
    """For one set of changes. With no connection, they begin at the log's start."""

    def __init__(
        self, session: Session, rows: RowChanges, connection: Connection | None = None
    ) -> None:
        self._session, self._rows, self._connection = session, rows, connection
        self._harness = harness_of(session)
        self._calls: defaultdict[str, list[_ToolCall]] = defaultdict(list)

    def parts(self) -> list[Part]:
        """Of all but the replies."""
        parts, replies, outputs = [], [], []
        for row in sorted(self._rows.added, key=attrgetter("from_seq", "key")):
            if row.role == "assistant":
                replies.append(row)
                continue
            part, message = (
                Part(row.key, row.to_seq, row.from_seq, "output", row.tokens),
                row.message,
            )
            parts.append(part)
            summary = self._harness.summary_in(message)
            if holder := Holder.of(row, summary):
                part.said = jsontext.encode(holder.said).decode()
            if row.role == "user":
                is_said = row.said and FROM_HOOK not in row.said
                part.kind = (
                    "summary" if summary is not None else "prompt" if is_said else "injected"
                )
            elif message.get("source") == "system" and message["isError"]:
                # It stands in for an output that has not come.
                part.kind = "injected"
            else:
                outputs.append(_Output(part, message, row.call))
        if unmatched := [output for output in outputs if output.given is None]:
            self._find_calls(unmatched, replies)
        for output in outputs:
            self._describe_output(output)
        self._mark_new(outputs)
        return parts + [extra for output in outputs for extra in _further_writes(output)]

    def _index(self, reply: MessageRow) -> None:
        for block in reply.message["blocks"]:
            if block["type"] == "tool_use":
                self._calls[block["callId"]].append(_ToolCall(reply, block))

    def _answer(self, output: _Output) -> bool:
        """Give it the nearest call with its id in the context that it entered."""
        part = output.part
        for call in reversed(self._calls.get(output.message["callId"], ())):
            reply = call.reply
            is_before = reply.key < part.key and reply.first_seq <= part.from_seq < reply.to_seq
            if is_before and (output.call is None or output.call.reply.key < reply.key):
                output.call = call
        return output.call is not None

    def _find_calls(self, outputs: list[_Output], replies: list[MessageRow]) -> None:
        for reply in replies:
            self._index(reply)
        waiting = [output for output in outputs if not self._answer(output)]
        if self._connection is None or not waiting:
            return
        waiting.sort(key=lambda output: -output.part.key)
        dropped, ended = set(self._rows.dropped), dict(self._rows.ended)
        # Every stored reply from this key up to the output in hand has been read.
        read_from = waiting[0].part.key
        for output in waiting:
            read_from = min(read_from, output.part.key)
            for most in (_NEAR, _FAR):
                if self._answer(output):
                    break
                for reply in costs.replies_below(self._connection, self._session, read_from, most):
                    read_from, reply.to_seq = reply.key, ended.get(reply.key, reply.to_seq)
                    if reply.key not in dropped:
                        self._index(reply)
            else:
                self._answer(output)

    def _describe_output(self, output: _Output) -> None:
        part, message, call = output.part, output.message, output.call
        tool, uses = output.given or ("", [])
        if call is not None:
            tool = call.block["name"]
            uses = self._harness.file_use(tool, call.block["input"])
        part.tool = _label(tool) or None
        named = uses
        if self._session.retention == "pruned":
            # A file must be the same one as in the older lines, which have only its hash.
            uses = [use._replace(path=hashed_path(use.path, PRUNING_KEY)) for use in uses]
        if output.given:
            # It stays in its slot, and is the same output if it comes to answer another call.
            part.output = _hash(repr((part.key, message["callId"])))
        else:
            paths = [use.path for use in uses]
            part.output = _hash(repr((None, message["callId"], part.tool, paths)))
        output.is_cleared = text_of(message["content"]).startswith(self._harness.cleared_results)
        if uses and not message["isError"] and not output.is_cleared:
            output.uses = uses
            _describe_file(part, uses[0])
            part.path = _label(named[0].path)

    def _mark_new(self, outputs: list[_Output]) -> None:
        shown: dict[int, int] = {}
        if self._connection is not None and outputs:
            hashes = [output.part.output or 0 for output in outputs]
            shown = costs.last_shown(self._connection, self._session, hashes, self._rows.dropped)
        for output in outputs:
            part, call = output.part, output.call
            last, shown[part.output or 0] = shown.get(part.output or 0), part.from_seq
            if last is None:
                part.is_new = not output.is_cleared
            elif call is not None:
                # An id that is used again. What only moved or came back came with its call.
                asked_at = max(seq for seq in call.reply.versions if seq <= part.from_seq)
                part.is_new = last < asked_at < part.from_seq and not output.is_cleared


def output_totals(added: Iterable[Part], dropped: Iterable[Part] = ()) -> dict[int, OutputTotal]:
    """By key, what these add to a session's totals."""
    found: dict[tuple[str | None, str | None], OutputTotal] = {}
    for sign, parts in ((1, added), (-1, dropped)):
        for part in parts:
            if part.is_new and not part.extra:
                if (named := (part.tool, None if part.is_write else part.path)) not in found:
                    found[named] = OutputTotal(_hash(repr(named)), *named)
                found[named].outputs += sign
                found[named].tokens += sign * part.tokens
    return {total.key: total for total in found.values()}


def _further_writes(output: _Output) -> Iterator[Part]:
    """One patch may change several files."""
    for number, use in enumerate(output.uses[1:], 1):
        if use.is_write and output.part.is_new:
            part = replace(
                output.part, extra=number, to_seq=output.part.from_seq, tokens=0, said=None
            )
            _describe_file(part, use)
            yield part


def _describe_file(part: Part, use: FileUse) -> None:
    part.path, part.file, part.is_write = _label(use.path), _hash(use.path), use.is_write
    part.first_line, part.last_line = (
        None if line is None else max(0, min(line, _MOST_LINES))
        for line in (use.first_line, use.last_line)
    )


def _label(text: str) -> str:
    return storable(text[: limits.ID_LENGTH])


def _hash(text: str) -> int:
    digest = blake2b(text.encode(errors="surrogatepass"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)
