"""The page and the route that follow some words through a session's compactions."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from pipeline.errors import PipelineError
from pipeline.insight.fate import Event
from pipeline.insight.mentions import NOUNS, Kind
from pipeline.insight.trace import NOT_LOGGED, nearest_said, rows_of, sessions_that_typed
from pipeline.model.matching import Phrase
from pipeline.model.said import Via
from pipeline.model.survival import Status
from pipeline.store import said
from pipeline.store.database import Connection
from pipeline.store.sessions import Session
from pipeline.store.shapes import Doc, HarnessName, Output
from pipeline.web import api
from pipeline.web.queries import Paged, PageNumber, QueryString
from pipeline.web.rendering import Pager, render
from pipeline.web.source import TheSource

# Each session on a page is searched whole.
_PAGE_SIZE = 10

router = APIRouter()


class TraceStep(Output):
    event: Event
    seq: int
    status: Annotated[Status, Doc("After this step.")]
    text: str
    passage: str | None
    compaction: Annotated[int | None, Doc("Its number in the session.")]
    runId: str | None
    at: Annotated[str | None, Doc("Of its compaction or its run, else of the next call.")]


class OtherMatch(Output):
    seq: int
    by: str
    saidIn: Kind
    passage: str
    held: Annotated[bool | None, Doc("Whether the latest context has it.")]
    runId: str | None


class Trace(Output):
    sessionId: str
    harness: HarnessName
    title: str | None
    saidAt: Annotated[int | None, Doc("Null if it may be in text that cannot be searched.")]
    by: Annotated[str | None, Doc("user, assistant or tool.")]
    saidIn: Kind | None
    via: Annotated[Via | None, Doc("How a person said it.")]
    passage: str | None
    copiedFrom: Annotated[str | None, Doc("The session that a fork has the message from.")]
    status: Annotated[Status, Doc("At the log's end.")]
    lostAt: Annotated[int | None, Doc("The compaction that lost it, the last time it went.")]
    backAt: Annotated[int | None, Doc("Where it came back after that.")]
    summaries: Annotated[list[int], Doc("The seqs of the summaries that carried it.")]
    why: Annotated[str | None, Doc("Why the status is unknown.")]
    note: Annotated[str | None, Doc("What could not be searched.")]
    steps: list[TraceStep]
    otherMatches: int
    others: Annotated[list[OtherMatch], Doc("The latest five.")]


class TraceQuery(Paged):
    q: str = Field(description="The words.")
    session: str | None = Field(None, description="Search all of this one, not only its prompts.")


class TracePageQuery(QueryString):
    q: str = ""
    session: str | None = None
    page: PageNumber = 1


@router.get("/api/trace", response_model=list[Trace], responses=api.ERRORS, dependencies=api.BEARER)
def get_trace(
    request: Request, source: TheSource, query: Annotated[TraceQuery, Query()]
) -> Response:
    """Where some words were said and what became of them: a row a session, the latest first."""
    phrase = Phrase(query.q)
    with source.store.read() as connection:
        if query.session is None:
            chosen = list(sessions_that_typed(connection, phrase, source.person))
            rows = list(rows_of(connection, chosen[query.offset : query.stop], phrase))
            return api.paged(request, query, rows, len(chosen))
        rows = list(rows_of(connection, [source.session(connection, query.session)], phrase))
        return api.paged(request, query, rows[query.offset :], len(rows))


@router.get("/trace", include_in_schema=False)
def trace_page(
    request: Request, source: TheSource, query: Annotated[TracePageQuery, Query()]
) -> Response:
    phrase = problem = None
    try:
        phrase = Phrase(query.q) if query.q.strip() else None
    except PipelineError as error:
        problem = str(error)
    with source.store.read() as connection:
        session = None if query.session is None else source.session(connection, query.session)
        chosen = _chosen(connection, phrase, session, source.person)
        pager = Pager(len(chosen), query.page, _PAGE_SIZE)
        rows = list(rows_of(connection, pager.of(chosen), phrase)) if phrase else []
        nearest = (
            nearest_said(connection, phrase, session, source.person) if phrase and not rows else []
        )
        unsearched = 0 if session else said.count_unsearchable(connection)
    return render(
        request,
        "trace.html",
        q=query.q,
        phrase=phrase,
        problem=problem,
        session=session,
        sessions={each.ref: each for each in pager.of(chosen)},
        rows=rows,
        pager=pager,
        unsearched=unsearched,
        nearest=nearest,
        not_logged=NOT_LOGGED,
        nouns=NOUNS,
    )


def _chosen(
    connection: Connection, phrase: Phrase | None, only: Session | None, person: str | None
) -> list[Session]:
    if phrase is None:
        return []
    return [only] if only else list(sessions_that_typed(connection, phrase, person))
