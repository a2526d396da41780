"""What fills a session's context at each call, and how a compaction's cost adds up."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from pipeline.errors import NotFoundError
from pipeline.ingest.prices import Prices, charges_of, summariser_basis
from pipeline.jsontext import Json, storable
from pipeline.model.changes import Call
from pipeline.model.costs import Part
from pipeline.store import costs, derived, lanes, outputs, transcripts
from pipeline.store.database import Connection
from pipeline.store.filters import STATES, Filters
from pipeline.store.sessions import Session
from pipeline.store.shapes import whole
from pipeline.times import iso

ASSUMPTIONS = {
    "warm-cache": "The summariser's usage is not logged. It is assumed to have read the last "
    "call's input from the cache, which was still warm.",
    "cold-cache": "The summariser's usage is not logged. It is assumed to have paid the input "
    "rate for the whole context, since no call shows a warm cache.",
}
_FIELDS = {"prompt": "prompts", "reply": "replies", "injected": "injected", "summary": "summary"}


def session_context(connection: Connection, session: Session, most: int, item: str | None) -> Json:
    """`most` limits each ranking, and `item` names a compaction to explain."""
    own = Filters(session=session.id, harness=session.harness)
    return {
        "harness": session.harness,
        "sessionId": session.id,
        **outputs.ranking(connection, own, most),
        "outputs": outputs.largest(connection, session, most),
        "calls": list(_calls(connection, session)),
        "compaction": None if item is None else _compaction(connection, session, item),
    }


def _calls(connection: Connection, session: Session) -> Iterator[Json]:
    own_lanes = lanes.of(connection, session)
    parts = [
        replace(part, from_seq=from_seq, to_seq=to_seq)
        for part in costs.all_parts(connection, session)
        for from_seq, to_seq in own_lanes.stays(part.key, part.from_seq, part.to_seq)
    ]
    if not parts:
        return
    calls = [call for call in derived.calls(connection, [session])[session.pk] if call.is_call]
    calls.sort(key=_sent_at)
    held: Counter[tuple[str, str | None]] = Counter()
    for call, step in zip(calls, _steps(parts, calls), strict=False):
        held.update(step)
        # The unary plus leaves out what has fallen to nothing.
        held = +held
        reported, shown = whole(call.input_tokens), held.total()
        yield {
            "seq": call.seq,
            "at": iso(call.at),
            "inputTokens": reported,
            **{name: held[kind, None] for kind, name in _FIELDS.items()},
            "tools": {
                tool or "": n
                for (kind, tool), n in sorted(held.items(), key=str)
                if kind == "output"
            },
            "notShown": None if reported is None else max(reported - shown, 0),
        }


def _sent_at(call: Call) -> int:
    return call.seq if call.input_seq is None else call.input_seq


def _steps(parts: list[Part], calls: list[Call]) -> list[Counter[tuple[str, str | None]]]:
    """By call, the tokens that have come and gone since the call before, by kind and tool."""
    seqs = [_sent_at(call) for call in calls]
    arrivals: defaultdict[int, list[Part]] = defaultdict(list)
    for part in parts:
        arrivals[bisect_left(seqs, part.from_seq)].append(part)
    steps: list[Counter[tuple[str, str | None]]] = [Counter() for _ in range(len(calls) + 1)]
    for index, arrived in arrivals.items():
        own_reply = None
        if index < len(calls) and calls[index].input_seq is None:
            # Such a call is known only by its end, where the context has its reply too.
            replies = (p for p in arrived if p.kind == "reply" and p.is_held_at(seqs[index]))
            own_reply = max(replies, key=lambda part: part.key, default=None)
        for part in arrived:
            steps[index + (part is own_reply)][part.kind, part.tool] += part.tokens
            steps[bisect_left(seqs, part.to_seq)][part.kind, part.tool] -= part.tokens
    return steps


def _compaction(connection: Connection, session: Session, item: str) -> Json:
    row = transcripts.attempt(connection, session, item)
    if row is None or row.state not in STATES:
        raise NotFoundError(f"session {session.id} has no compaction {item}")
    (attempt,) = costs.costed(connection, [session.pk], storable(item))
    prices: Prices = {p.model: p for p in costs.stored_prices(connection)}
    files = Counter[str | None]()
    for each in (
        [] if row.after_seq is None else costs.rereads_of(connection, session, row.position)
    ):
        files[each.path] += each.tokens
    return {
        "item": attempt.item,
        "state": attempt.state,
        "durationMs": whole(row.duration_ms),
        "rereads": attempt.rereads,
        "rereadTokens": attempt.reread_tokens,
        "costUsd": attempt.cost_usd,
        "costIsLowerBound": attempt.cost_is_lower_bound,
        "summariser": summariser_basis(attempt),
        "files": [{"path": path, "tokens": tokens} for path, tokens in files.most_common()],
        "charges": [
            {
                "what": charge.what,
                "model": charge.model,
                "tokens": whole(charge.tokens),
                "usdPerMillion": charge.rate,
                "usd": charge.usd and round(charge.usd, 8),
            }
            for charge in charges_of(attempt, session, prices)
        ],
    }
