"""Pages and routes about what fills a context, and what compacting cost."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from pipeline.errors import PipelineError
from pipeline.insight.context import session_context
from pipeline.store import costs, outputs, sessions, transcripts
from pipeline.web import api
from pipeline.web.fleet_pages import filter_form
from pipeline.web.queries import Filtered, HarnessName, QueryString
from pipeline.web.rendering import render
from pipeline.web.shapes import Shape
from pipeline.web.source import TheSource
from pipeline.web.stacked_chart import stacked_chart

_SHOWN = 15

router = APIRouter()
_api = APIRouter(prefix="/api", responses=api.router.responses, dependencies=api.BEARER)


class ToolTotal(Shape):
    tool: str | None = Field(description="Null for outputs whose call is not in the log.")
    outputs: int
    tokens: int
    sessions: int


class FileTotal(Shape):
    path: str
    reads: int
    tokens: int
    sessions: int


class Ranking(Shape):
    output_tokens: int = Field(description="Of all tools, listed or not.")
    tools: list[ToolTotal]
    files: list[FileTotal]


class LargeOutput(Shape):
    tool: str | None
    path: str | None
    tokens: int
    call_seq: int | None = Field(description="The model call that asked for it.")
    run_id: str | None


class ContextAtCall(Shape):
    seq: int
    at: str | None
    input_tokens: float | None
    prompts: int
    replies: int
    injected: int
    summary: int
    tools: dict[str, int]
    not_shown: float | None = Field(description="The reported input less the rest.")


class RereadFile(Shape):
    path: str
    tokens: int


class Charge(Shape):
    what: str
    model: str | None
    tokens: float | None
    usd_per_million: float | None
    usd: float | None


class CompactionCost(Shape):
    item: str = Field(description="Its seq, or its item id.")
    state: str
    duration_ms: float | None
    rereads: int | None
    reread_tokens: int | None
    cost_usd: float | None
    files: list[RereadFile]
    charges: list[Charge]


class SessionContext(Ranking):
    harness: HarnessName
    session_id: str
    outputs: list[LargeOutput]
    calls: list[ContextAtCall]
    compaction: CompactionCost | None


class Price(Shape):
    model: str
    source: Literal["list", "override", "unknown"]
    input: float | None
    output: float | None
    cache_read: float | None
    cache_write: float | None
    long_above: int | None = Field(description="A call with more input pays the long rates.")
    long_input: float | None
    long_output: float | None
    long_cache_read: float | None
    long_cache_write: float | None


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
        return api.json_response(outputs.ranking(connection, query.filters(), query.limit))


@_api.get("/sessions/{id:any_text}/context", response_model=SessionContext)
def get_context(source: TheSource, id: str, query: Annotated[SessionQuery, Query()]) -> Response:
    """What the context held at each call, and its largest tools, files and outputs."""
    with source.store.read() as connection:
        session = sessions.find(connection, id)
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
            found = outputs.ranking(connection, query.filters(), _SHOWN)
            return render(request, "context.html", form=filter_form(connection, query), found=found)
        session = sessions.find(connection, query.session)
        found = session_context(connection, session, _SHOWN, query.compaction)
        attempts = costs.costed(connection, [session.pk])
        in_order = transcripts.compactions_in_order(connection, session)
    successes = sorted(
        (a for a in attempts if a.state == "compacted"), key=lambda a: a.position or 0
    )
    return render(
        request,
        "session_context.html",
        session=session,
        numbers={row.item: number for number, row in enumerate(in_order, 1)},
        found=found,
        chart=stacked_chart(found["calls"]),
        compactions=successes[-_SHOWN:],
        compactions_total=len(successes),
    )
