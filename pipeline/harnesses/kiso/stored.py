"""Answer from a stored log what the rows cannot, since they are exact only at some seqs."""

from collections.abc import Iterator
from itertools import chain, count

from pipeline.harnesses.base import History, Node
from pipeline.harnesses.kiso import events as ev
from pipeline.harnesses.kiso.fold import ReadEvents, events_of, exempt_key
from pipeline.harnesses.kiso.projection import project, skips_part_of_joined_deltas
from pipeline.harnesses.kiso.rules import Rules
from pipeline.harnesses.kiso.walk import COUNTER_BITS
from pipeline.jsontext import Json
from pipeline.model.table import MessageRow

_AT_A_TIME = 200
# No reply reaches back across one of these.
_BEFORE_A_REPLY = ev.Stop | ev.Terminal | ev.UserInput | ev.ModelOutputAbandoned | ev.Compaction


def context_at(history: History, seq: int, rules: Rules) -> list[Json]:
    """Of what the summaries cover, only the events that still count are read."""
    read, exempt = events_of(history), list(_exempt(history, seq))
    covered_to = max((node.link for node in exempt if node.link is not None), default=ev.NO_SEQ)
    covered = [
        event
        for node in exempt
        if node.seq <= covered_to
        and (rules.renders_every_summary or node.link in (None, covered_to))
        for event in read(node.seq, node.seq)
    ]
    later = _events(read, covered_to + 1, seq)
    if _names_a_covered_call(later, covered_to):
        return project(_events(read, 0, seq), rules)
    return project([*covered, *later], rules)


def reply_start(history: History, stop: int) -> int:
    """Where the call that ends at this stop began to reply. Results can come in between."""
    start = stop
    for event in _backwards(events_of(history), stop - 1):
        if isinstance(event, _BEFORE_A_REPLY):
            break
        if isinstance(event, ev.ModelOutput | ev.AssistantStart):
            start = event.seq
    return start


def logged_at(history: History, row: MessageRow) -> int:
    """A row begins when the fold next looked, but its key tells the checkpoint before it."""
    read, first = events_of(history), row.key >> COUNTER_BITS
    message = row.message
    if row.role == "assistant":
        return _first_output(read, first, row.from_seq)
    # An input that was held for a result is older than its checkpoint.
    events = chain(read(first, row.from_seq), _backwards(read, first - 1))
    return next((event.seq for event in events if _gives(event, message)), row.from_seq)


def _exempt(history: History, seq: int) -> Iterator[Node]:
    for number in count():
        if number % _AT_A_TIME == 0:
            history.expect(map(exempt_key, range(number, number + _AT_A_TIME)))
        if (node := history.find(exempt_key(number), seq + 1)) is None:
            return
        yield node


def _events(read: ReadEvents, first: int, last: int) -> list[ev.AnyEvent]:
    events = list(read(first, last, may_join=True))
    return list(read(first, last)) if skips_part_of_joined_deltas(events, first) else events


def _names_a_covered_call(later: list[ev.AnyEvent], covered_to: int) -> bool:
    """A result that is declared by seq is cleared by its id, which may be an older call's."""
    calls = {event.call_id for event in later if isinstance(event, ev.ToolCallEnd)}
    results = (event for event in later if isinstance(event, ev.ToolResult))
    return any(r.call_id not in calls and (r.invocation_seq or 0) > covered_to for r in results)


def _backwards(read: ReadEvents, last: int) -> Iterator[ev.AnyEvent]:
    size = _AT_A_TIME
    while last >= 0:
        yield from reversed(list(read(max(last - size + 1, 0), last)))
        last, size = last - size, min(2 * size, 50 * _AT_A_TIME)


def _first_output(read: ReadEvents, first: int, last: int) -> int:
    start = None
    for event in read(first, last):
        if isinstance(event, ev.ModelOutputAbandoned):
            start = None
        elif start is None and isinstance(event, ev.ModelOutput):
            start = event.seq
        elif start is not None and isinstance(event, _BEFORE_A_REPLY):
            break
    return last if start is None else start


def _gives(event: ev.AnyEvent, message: Json) -> bool:
    call_id, content = message.get("callId"), message["content"]
    match event:
        case ev.UserInput() | ev.UserInputReplaced():
            return call_id is None and event.content == content
        case ev.ContextBootstrap():
            return call_id is None and event.projection == content
        case ev.ToolResult():
            return event.call_id == call_id and event.content == content
        case ev.Compacted():
            return any(each.content == content for each in event.cleared)
    return False
