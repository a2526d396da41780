"""The JSON API."""

from collections.abc import Iterable, Iterator, Sequence
from tempfile import SpooledTemporaryFile
from typing import Annotated, get_args
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPBearer
from pydantic import Field
from starlette.convertors import PathConvertor, register_url_convertor

from pipeline import jsontext, limits
from pipeline.errors import PipelineError
from pipeline.insight import alerts, hosts, transcripts
from pipeline.insight.lost import Fate, Gone, fates
from pipeline.insight.report import FLAT_FIELDS, ReportRow, flat, report
from pipeline.jsontext import Json
from pipeline.model.printable import write_csv
from pipeline.store import listings, sessions, shapes
from pipeline.store.shapes import Output
from pipeline.web.queries import Filtered, OneOrAll, Paged, QueryString, Reported
from pipeline.web.source import TheSource

DESCRIPTION = """\
Read-only. A list is a JSON array, paged by `limit` and `offset`; `X-Total-Count` gives its whole
length and `Link` the next page. `format=csv` gives it as CSV. Times are ISO 8601 in UTC, and
unknown is null. Send `PIPELINE_TOKEN`, or a person's token, as a bearer token."""


class _AnyText(PathConvertor):
    """A session id can hold any character, a slash or a newline included."""

    regex = r"[\s\S]+"


register_url_convertor("any_text", _AnyText())


class Error(Output):
    error: str


class Placed(Output):
    position: int
    tokens: int
    message: Json


class Rewritten(Output):
    before: Placed
    after: Placed


class Kept(Output):
    messages: int
    tokens: int


class Diff(shapes.Compaction):
    summary: str | None
    gone: list[Gone]
    removed: list[Placed]
    rewritten: list[Rewritten]
    added: list[Placed]
    kept: Kept


# Only for the description: the guard checks the token, for every route at once.
BEARER = [Depends(HTTPBearer(auto_error=False))]
ERRORS: dict[int | str, Json] = {
    "4XX": {
        "model": Error,
        "description": "A bad request, a missing token or no such thing",
    },
    503: {"model": Error, "description": "The store is unavailable; try again"},
}
router = APIRouter(prefix="/api", responses=ERRORS, dependencies=BEARER)


class SessionsQuery(Paged, Filtered):
    pass


class CompactionsQuery(Paged, OneOrAll):
    pass


class ReportQuery(Paged, Reported):
    pass


class RunsQuery(Paged):
    outcome: str | None = None


class MessagesQuery(QueryString):
    run: str | None = Field(None, description="This run's table.")
    at: int | None = Field(None, description="The projection up to and including this seq.")


@router.get("/compactions", response_model=list[shapes.Compaction])
def list_compactions(
    request: Request, source: TheSource, query: Annotated[CompactionsQuery, Query()]
) -> Response:
    """Oldest first. What a fork copied is listed once."""
    with source.store.read() as connection:
        found = listings.Compactions(connection, query.filters())
        rows = listings.streamed(connection, found.oldest_first().slice(query.offset, query.stop))
        return paged(request, query, map(listings.compaction_json, rows), found.total)


@router.get("/sessions", response_model=list[shapes.Session])
def list_sessions(
    request: Request, source: TheSource, query: Annotated[SessionsQuery, Query()]
) -> Response:
    """By id. A filter that only a compaction can pass chooses those that have one."""
    with source.store.read() as connection:
        chosen = listings.sessions_query(query.filters())
        rows = connection.execute(chosen.slice(query.offset, query.stop))
        found = source.shown(map(listings.session_json, rows))
        return paged(request, query, found, listings.count(connection, chosen))


@router.get("/sessions/{id:any_text}/runs", response_model=list[shapes.Run])
def list_runs(
    request: Request, source: TheSource, id: str, query: Annotated[RunsQuery, Query()]
) -> Response:
    """A session's runs, in order."""
    with source.store.read() as connection:
        runs = listings.runs_query(sessions.find(connection, id), query.outcome)
        rows = map(listings.run_json, connection.execute(runs.slice(query.offset, query.stop)))
        return paged(request, query, rows, listings.count(connection, runs))


@router.get("/sessions/{id:any_text}/calls", response_model=list[shapes.Call])
def list_calls(
    request: Request, source: TheSource, id: str, query: Annotated[Paged, Query()]
) -> Response:
    """A session's model calls, in order."""
    with source.store.read() as connection:
        calls = listings.calls_query(sessions.find(connection, id))
        rows = map(listings.call_json, connection.execute(calls.slice(query.offset, query.stop)))
        return paged(request, query, rows, listings.count(connection, calls))


@router.get("/sessions/{id:any_text}/messages", response_model=list[Json])
def get_messages(source: TheSource, id: str, query: Annotated[MessagesQuery, Query()]) -> Response:
    """The messages that the model held: for a run, at a seq or, by default, at the log's end."""
    if query.run is not None and query.at is not None:
        raise PipelineError("give run or at, not both")
    with source.store.read() as connection:
        session = source.session(connection, id)
        return json_response(transcripts.messages(connection, session, query.run, query.at))


@router.get("/sessions/{id:any_text}/diff/{seq}", response_model=Diff)
def get_diff(source: TheSource, id: str, seq: int) -> Response:
    """What the compaction at this seq removed, rewrote and added."""
    with source.store.read() as connection:
        return json_response(transcripts.diff_json(connection, source.session(connection, id), seq))


class LostQuery(Paged):
    all: bool = Field(False, description="Also what is still quoted, and other branches.")


@router.get("/sessions/{id:any_text}/lost", response_model=list[Fate])
def list_lost(
    request: Request, source: TheSource, id: str, query: Annotated[LostQuery, Query()]
) -> Response:
    """What was said in a session that its latest context no longer quotes, oldest first."""
    with source.store.read() as connection:
        session = source.session(connection, id)
        transcripts.require_transcript(session)
        rows = fates(connection, session, query.all)
    return paged(request, query, map(dict, rows[query.offset : query.stop]), len(rows))


@router.get("/alerts", response_model=list[alerts.Alert])
def list_alerts(
    request: Request, source: TheSource, query: Annotated[CompactionsQuery, Query()]
) -> Response:
    """Ongoing alerts first, then the newest. Filters choose episodes with a matching attempt."""
    with source.store.read() as connection:
        found = alerts.find(connection, source.thresholds, query.filters())
        wanted = (alerts.alert_json(connection, each) for each in found[query.offset : query.stop])
        return paged(request, query, source.shown(wanted), len(found))


@router.get("/report", response_model=list[ReportRow])
def get_report(
    request: Request, source: TheSource, query: Annotated[ReportQuery, Query()]
) -> Response:
    """A row for each group, ranked by compactions for each 100 model calls."""
    with source.store.read() as connection:
        rows = report(connection, query.filters(), query.by)
    wanted = rows[query.offset : query.stop]
    if query.format == "csv":
        return paged(request, query, map(flat, wanted), len(rows), FLAT_FIELDS)
    return paged(request, query, wanted, len(rows))


@router.get("/hosts", response_model=list[hosts.HostRow])
def list_hosts(request: Request, source: TheSource, query: Annotated[Paged, Query()]) -> Response:
    """Each host that has sent anything, and whether it is alive. The longest gone first."""
    with source.store.read() as connection:
        found = hosts.hosts(connection)
    return paged(request, query, map(hosts.host_json, found[query.offset : query.stop]), len(found))


def json_response(value: object, status: int = 200) -> Response:
    return Response(jsontext.encode(value), status, media_type="application/json")


def csv_response(name: str, rows: Iterable[Json], columns: Iterable[str]) -> Response:
    """Written in full first, so that a slow download holds no connection to the store."""
    file = SpooledTemporaryFile(8 * limits.MB, "w+", encoding="utf-8", newline="")  # noqa: SIM115
    write_csv(file, rows, columns)
    file.seek(0)

    def pieces() -> Iterator[str]:
        with file:
            while piece := file.read(limits.MB):
                yield piece

    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return StreamingResponse(pieces(), headers=headers, media_type="text/csv")


def paged(
    request: Request, query: Paged, rows: Iterable[Json], total: int, columns: Sequence[str] = ()
) -> Response:
    if query.format == "csv":
        route = request.scope["route"]
        columns = columns or shapes.fields(*get_args(route.response_model))
        response = csv_response(route.path.rpartition("/")[2], rows, columns)
    else:
        response = json_response(list(rows))
    response.headers["X-Total-Count"] = str(total)
    if query.stop < total:
        # From the raw path, since an id's own slashes and question marks must stay encoded.
        path = quote(request.scope["raw_path"], safe="/%~")
        following = urlencode({**request.query_params, "offset": query.stop})
        response.headers["Link"] = f'<{path}?{following}>; rel="next"'
    return response
