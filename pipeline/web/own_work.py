"""What the first page tells a person of their own sessions: losses, and whether the hook is on."""

from collections.abc import Collection, Iterator
from pathlib import Path

from msgspec import Struct

from pipeline.errors import PipelineError
from pipeline.hooks.giving import LastRun
from pipeline.hooks.installing import Agent
from pipeline.insight.lost import Fate, fates
from pipeline.jsontext import Json
from pipeline.store import listings, sessions, transcripts
from pipeline.store.database import Connection
from pipeline.store.filters import Filters
from pipeline.store.sessions import Session
from pipeline.web.source import Source

_MOST_LOSSES = 3
# Listing losses judges every summary again, and a live page would do that every five seconds.
_MOST_SUMMARIES = 20


class Loss(Struct):
    compaction: Json
    # What it lost that has not come back. None if that cannot be shown here.
    said: list[Fate] | None


class HookState(Struct):
    label: str
    is_installed: bool
    problem: str | None = None
    last: LastRun | None = None


def latest_losses(connection: Connection, source: Source, filters: Filters) -> Iterator[Loss]:
    found: dict[str, list[Fate] | None] = {}
    for row in listings.Compactions(connection, filters).losing(_MOST_LOSSES, source.person):
        session, said = sessions.find(connection, row.session_id, row.harness), None
        if source.reads(session.person) and session.has_text_at(row.position):
            if session.ref not in found:
                found[session.ref] = fates_if_quick(connection, session)
            if (own := found[session.ref]) is not None:
                said = [x for x in own if (x["status"], x["lostAt"]) == ("lost", row.position)]
        yield Loss(source.show(listings.listed_json(row)), said)


def fates_if_quick(connection: Connection, session: Session) -> list[Fate] | None:
    rows = transcripts.compactions_in_order(connection, session)
    summaries = sum(row.state == "compacted" and row.kind != "microcompacted" for row in rows)
    return fates(connection, session) if summaries <= _MOST_SUMMARIES else None


def hook_states(source: Source, harnesses: Collection[str | None]) -> list[HookState]:
    return [_state_of(agent) for agent in source.agents if agent.harness.name in harnesses]


def _state_of(agent: Agent) -> HookState:
    """From its settings alone: a page refreshes too often to run it, as `hooks status` does."""
    label = agent.harness.label
    try:
        installed = agent.installed()
    except (PipelineError, OSError, ValueError):
        return HookState(label, False, "its settings cannot be read")
    if installed is None:
        return HookState(label, False)
    if not (installed.arguments and Path(installed.arguments[0]).exists()):
        return HookState(label, True, "the Python that it runs is gone")
    return HookState(label, True, installed.obstacle, agent.last_run())
