"""Pages and routes about what fills a context, and what compacting cost."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from pipeline.errors import PipelineError
from pipeline.insight.context import ASSUMPTIONS, session_context
from pipeline.store import costs, outputs, transcripts
from pipeline.store.shapes import Doc, HarnessName, Output
from pipeline.web import api
from pipeline.web.charts import stacked_chart
from pipeline.web.fleet_pages import filter_form
from pipeline.web.queries import Filtered, QueryString
from pipeline.web.rendering import render
from pipeline.web.source import ERASURES, TheSource

_SHOWN = 15

router = APIRouter(dependencies=ERASURES)
_api = APIRouter(prefix="/api", responses=api.router.responses, dependencies=api.BEARER)


class ToolTotal(Output):
    tool: Annotated[str | None, Doc("Null for outputs whose call is not in the log.")]
    outputs: int
    tokens: int
    sessions: int


class FileTotal(Output):
    path: str
    reads: int
    tokens: int
    sessions: int


class Ranking(Output):
    outputTokens: Annotated[int, Doc("Of all tools, listed or not.")]
    tools: list[ToolTotal]
    files: list[FileTotal]


class LargeOutput(Output):
    tool: str | None
    path: str | None
    tokens: int
    callSeq: Annotated[int | None, Doc("The model call that asked for it.")]
    runId: str | None


class ContextAtCall(Output):
    seq: int
    at: str | None
    inputTokens: float | None
    prompts: int
    replies: int
    injected: int
    summary: int
    tools: dict[str, int]
    notShown: Annotated[float | None, Doc("The reported input less the rest.")]


class RereadFile(Output):
    path: str
    tokens: int


class Charge(Output):
    what: str
    model: str | None
    tokens: float | None
    usdPerMillion: float | None
    usd: float | None


class CompactionCost(Output):
    item: Annotated[str, Doc("Its seq, or its item id.")]
    state: str
    durationMs: float | None
    rereads: int | None
    rereadTokens: int | None
    costUsd: float | None
    costIsLowerBound: bool
    summariser: Annotated[
        Literal["logged", "warm-cache", "cold-cache"] | None,
        Doc("Whether its usage is logged, or what is assumed. Null if there was none."),
    ]
    files: list[RereadFile]
    charges: list[Charge]


class SessionContext(Ranking):
    harness: HarnessName
    sessionId: str
    outputs: list[LargeOutput]
    calls: list[ContextAtCall]
    compaction: CompactionCost | None


class Price(Output):
    model: str
    source: Literal["list", "override", "unknown"]
    input: float | None
    output: float | None
    cacheRead: float | None
    cacheWrite: float | None
    longAbove: Annotated[int | None, Doc("A call with more input pays the long rates.")]
    longInput: float | None
    longOutput: float | None
    longCacheRead: float | None
    longCacheWrite: float | None
    cacheWriteHour: float | None
    longCacheWriteHour: float | None


class Ranked(QueryString):
    limit: int = Field(20, ge=1, le=10_000, description="The most rows in a ranking.")


class FleetQuery(Ranked, Filtered):
    pass


class SessionQuery(Ranked):
    compaction: str | None = Field(None, description="A seq or an item id, to explain its cost.")


class PageQuery(Filtered):
    session: str | None = None
    compaction: str | None = None


@_api.get("/context", response_model=Ranking)
def rank_fleet(source: TheSource, query: Annotated[FleetQuery, Query()]) -> Response:
    """The tools and files that gave the most tokens. What a fork copied counts once."""
    with source.store.read() as connection:
        return api.json_response(
            outputs.ranking(connection, query.filters(), query.limit, source.person)
        )


@_api.get("/sessions/{id:any_text}/context", response_model=SessionContext)
def get_context(source: TheSource, id: str, query: Annotated[SessionQuery, Query()]) -> Response:
    """What the context held at each call, and its largest tools, files and outputs."""
    with source.store.read() as connection:
        session = source.session(connection, id)
        found = session_context(connection, session, query.limit, query.compaction)
    return api.json_response(found)


@_api.get("/prices", response_model=list[Price])
def list_prices(source: TheSource) -> Response:
    """The prices behind costs, in dollars for a million tokens."""
    with source.store.read() as connection:
        return api.json_response(costs.stored_prices(connection))


router.include_router(_api)


@router.get("/context", include_in_schema=False)
def context_page(
    request: Request, source: TheSource, query: Annotated[PageQuery, Query()]
) -> Response:
    if query.session is None and query.compaction is not None:
        raise PipelineError("a compaction needs its session")
    if query.session is not None and query.given():
        raise PipelineError("give a session or filters, not both")
    with source.store.read() as connection:
        if query.session is None:
            found = outputs.ranking(connection, query.filters(), _SHOWN, source.person)
            return render(request, "context.html", form=filter_form(connection, query), found=found)
        session = source.session(connection, query.session)
        found = session_context(connection, session, _SHOWN, query.compaction)
        held_at = outputs.largest_held_at(connection, session, _SHOWN)
        attempts = costs.costed(connection, [session.pk])
        in_order = transcripts.compactions_in_order(connection, session)
    successes = sorted(
        (a for a in attempts if a.state == "compacted"), key=lambda a: a.position or 0
    )
    return render(
        request,
        "session_context.html",
        assumptions=ASSUMPTIONS,
        session=session,
        numbers={row.item: number for number, row in enumerate(in_order, 1)},
        found=found,
        held_at=held_at,
        chart=stacked_chart(found["calls"]),
        compactions=successes[-_SHOWN:],
        compactions_total=len(successes),
    )
