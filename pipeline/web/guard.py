"""Who may use which route, and signing in and out. docs/security.md gives the rules."""

import json
import logging
import re
from collections.abc import Awaitable, Callable
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.routing import iter_route_contexts
from starlette.routing import Match

from pipeline import limits
from pipeline.errors import PipelineError
from pipeline.sources import parcels
from pipeline.web import sign_ins
from pipeline.web.api import json_response
from pipeline.web.errors import error_response, is_for_programs
from pipeline.web.rendering import link, own_address, render
from pipeline.web.sign_ins import SignIns
from pipeline.web.tokens import Level, Tokens
from pipeline.web.visitors import Visitor, Visitors

# Routes, by their declared paths. One that is in no list needs PIPELINE_TOKEN.
# These show a log's text only as far as `Source` allows it.
OPEN_TO_FIGURES = {
    "/",
    "/alerts",
    "/compactions",
    "/health",
    "/report",
    "/session",
    "/sessions",
    "/api/alerts",
    "/api/compactions",
    "/api/hosts",
    "/api/report",
    "/api/sessions",
    "/api/sessions/{id:any_text}/calls",
    "/api/sessions/{id:any_text}/runs",
    "/metrics",
    "/openapi.json",
    "/plotly",
    "/static",
}
# These show text, of a session from `Source.session` or of those that `Source.reads` allows.
OPEN_TO_PEOPLE = {
    "/compaction",
    "/context",
    "/run",
    "/trace",
    "/api/context",
    "/api/prices",
    "/api/sessions/{id:any_text}/context",
    "/api/sessions/{id:any_text}/diff/{seq}",
    "/api/sessions/{id:any_text}/lost",
    "/api/sessions/{id:any_text}/messages",
    "/api/trace",
}
OPEN_TO_ALL = {"/healthz", "/sign-in", "/sign-out"}

_WANTED_SECONDS = 600
_LIMITS = {
    Level.NOTHING: "ships, and reads nothing",
    Level.FIGURES: "reads figures and metrics only",
    Level.OWN: "reads figures and its own person's sessions only",
}
_LARGEST_FORM = 32 * 1024
_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9.-]+))(?::[0-9]+)?")
# Short enough to fit the form when every character is escaped.
_LOCAL_ADDRESS = re.compile(r"/(?!/)[!-\[\]-~]{0,8000}")
_HEADERS = {
    # Plotly styles its charts inline. Nothing may come from, or go to, another host.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}

log = logging.getLogger(__name__)
router = APIRouter()


class Target(NamedTuple):
    route: str
    parameters: dict[str, object]
    takes_method: bool


async def guard(request: Request, call_next: Callable[[Request], Awaitable[Response]]) -> Response:
    sign_in = _sign_ins(request).find(request.cookies.get(_cookie_name(request), ""))
    destination = _destination(request, request.method, request.scope["path"])
    needed = _level_needed(request.method, destination)
    visitor, is_unchecked = _visitors(request).anonymous, False
    try:
        visitor = await _visitors(request).of(request, sign_in)
    except PipelineError:
        is_unchecked = needed is not Level.NOTHING
    request.state.sign_in, request.state.visitor = sign_in, visitor
    # A page of figures sets this when it quotes more than the start of a prompt.
    request.state.shows_text = False
    if _tokens(request).is_local and not _is_loopback(request.headers.get("host", "")):
        # A web page can point its own name at 127.0.0.1, and would then be reading as a local.
        message = "this server answers only to localhost; set PIPELINE_TOKEN to use another name"
        response = json_response({"error": message}, 400)
    elif is_unchecked:
        response = error_response(request, 503, "the store is unavailable; try again in a moment")
    elif not (visitor.can_ship if needed is None else visitor.level >= needed):
        response = _refusal(request, visitor, needed)
    else:
        response = await call_next(request)
        is_text = (needed or Level.NOTHING) >= Level.OWN or request.state.shows_text
        if destination and is_text and response.status_code < 300:
            _log_read(request, visitor, destination)
    response.headers.update(_HEADERS)
    # Only static files have an ETag. Transcripts must not linger in a cache.
    response.headers["Cache-Control"] = "no-cache" if "etag" in response.headers else "no-store"
    return response


def _destination(request: Request, method: str, path: str) -> Target | None:
    """The route that would answer. The path alone cannot tell, since an id may hold slashes."""
    scope = {"type": "http", "path": path, "method": "GET" if method == "HEAD" else method}
    found = []
    for route in iter_route_contexts(request.app.routes):
        match, child = route.matches(scope)
        if match is not Match.NONE:
            found.append(Target(route.path or "", child["path_params"], match is Match.FULL))
    return max(found, key=lambda each: each.takes_method, default=None)


def _level_needed(method: str, destination: Target | None) -> Level | None:
    """None where only a token that ships will do."""
    if destination is None:
        return Level.FIGURES
    if destination.route == parcels.PATH:
        return None
    if destination.route in OPEN_TO_ALL:
        return Level.NOTHING
    if method not in ("GET", "HEAD"):
        return Level.EVERYTHING
    if destination.route in OPEN_TO_FIGURES:
        return Level.FIGURES
    return Level.OWN if destination.route in OPEN_TO_PEOPLE else Level.EVERYTHING


def _is_loopback(host: str) -> bool:
    match = _HOST.fullmatch(host.lower())
    return match is not None and parcels.is_loopback(match["v6"] or match["name"])


def _refusal(request: Request, visitor: Visitor, needed: Level | None) -> Response:
    status = 403 if visitor.is_known else 401
    if not is_for_programs(request):
        response = _form(request, status, own_address(request))
    elif needed is None:
        cause = "does not ship" if visitor.is_known else "is missing, unknown or revoked"
        message = f"the token {cause}: `pipeline tokens create --can ship` makes one"
        response = error_response(request, status, message)
    elif visitor.is_known:
        response = error_response(request, status, f"this token {_LIMITS[visitor.level]}")
    elif _tokens(request).is_local:
        message = "send the token in the link that this server printed, as a bearer token"
        response = error_response(request, status, message)
    else:
        response = error_response(
            request, status, "send PIPELINE_TOKEN, or a live token that reads, as a bearer token"
        )
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _log_read(request: Request, visitor: Visitor, destination: Target) -> None:
    """Never the address, which can hold the words that someone searched for."""
    query = request.query_params
    named = [destination.parameters.get("id"), query.get("session"), query.get("id")]
    sessions = ", ".join(_quoted(name) for name in named if name) or "any"
    who = f"{visitor.name} from {_client(request)}"
    route = destination.route.replace(":any_text", "")
    log.info("Transcript read by %s: %s, session %s", who, route, sessions)


def _client(request: Request) -> str:
    # Quoted, since a proxy on this machine may name the client in a header.
    return _quoted(request.client.host if request.client else "")


def _quoted(value: object) -> str:
    return json.dumps(str(value)[: 2 * limits.ID_LENGTH])


@router.get("/sign-in")
async def show_sign_in(
    request: Request, token: str | None = None, next: str = "", wrong: str = ""
) -> Response:
    if token is not None:
        # The printed link. Right or wrong, a redirect takes its token out of the address bar.
        again = RedirectResponse(link("/sign-in", wrong=1), 303)
        wanted = next or unquote(request.cookies.get(_wanted_cookie(request), ""))
        response = await _signed_in(request, token, wanted)
        if response and not next and wanted:
            response.delete_cookie(_wanted_cookie(request), "/sign-in")
        return response or again
    if request.state.visitor.level is Level.EVERYTHING:
        return RedirectResponse(_landing(request, next), 303)
    return _form(request, 200, next, is_wrong=bool(wrong))


@router.post("/sign-in")
async def sign_in(request: Request) -> Response:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > _LARGEST_FORM:
            return json_response({"error": "the form is too large"}, 413)
    form = dict(parse_qsl(body.decode("latin-1")))
    wanted = form.get("next", "/")
    # People paste the whole of the printed link.
    token = form.get("token", "").rpartition("/sign-in?token=")[2]
    signed_in = await _signed_in(request, token, wanted)
    return signed_in or _form(request, 401, wanted, is_wrong=True)


@router.api_route("/sign-out", methods=["GET", "POST"])
async def sign_out(request: Request) -> Response:
    """Open to all, for a tab that another has already signed out. A mere link ends nothing."""
    response = RedirectResponse("/", 303)
    if request.method == "POST" and _end_sign_in(request):
        response.delete_cookie(_cookie_name(request))
    return response


async def _signed_in(request: Request, token: str, wanted: str) -> Response | None:
    response = RedirectResponse(_landing(request, wanted), 303)
    if _tokens(request).anonymous is Level.EVERYTHING:
        return response
    visitor = await _visitors(request).bearing(token.encode())
    if visitor is None or not visitor.level:
        return None
    # The browser is about to drop its old cookie, and could then never sign that one out.
    _end_sign_in(request)
    cookie, begun = _sign_ins(request).begin(
        visitor.level, visitor.token.id if visitor.token else None
    )
    scope = f"as {visitor.name}" if visitor.person else visitor.level.name.lower()
    log.info("Began %s from %s, to read %s", begun.name, _client(request), scope)
    is_https = request.scope["scheme"] == "https"
    name = _cookie_name(request)
    response.set_cookie(name, cookie, sign_ins.SECONDS, httponly=True, secure=is_https)
    return response


def _end_sign_in(request: Request) -> bool:
    if current := request.state.sign_in:
        _sign_ins(request).end(current)
        log.info("Ended %s", current.name)
    return current is not None


def _landing(request: Request, wanted: str) -> str:
    """Where signing in leads: never to another site, nor to an address with no page."""
    found = _destination(request, "GET", unquote(wanted.partition("?")[0]))
    is_page = found and found.takes_method and found.route not in OPEN_TO_ALL
    return wanted if is_page and _LOCAL_ADDRESS.fullmatch(wanted) else "/"


def _form(request: Request, status: int, wanted: str, is_wrong: bool = False) -> Response:
    wanted, is_local = _landing(request, wanted), _tokens(request).is_local
    response = render(
        request, "sign_in.html", status, wanted=wanted, is_wrong=is_wrong, is_local=is_local
    )
    # So that the printed link leads there too. An open tab's refresh asks for no new page.
    if is_local and wanted != "/" and request.headers.get("sec-fetch-dest") == "document":
        name, value = _wanted_cookie(request), quote(wanted, safe="")
        response.set_cookie(name, value, _WANTED_SECONDS, path="/sign-in", httponly=True)
    return response


def _wanted_cookie(request: Request) -> str:
    return f"{_cookie_name(request)}-wanted"


def _cookie_name(request: Request) -> str:
    # The port that the browser sees, which a container or a tunnel makes differ from ours.
    port = request.headers.get("host", "").rpartition("]")[2].partition(":")[2]
    return _sign_ins(request).cookie_name(port)


def _tokens(request: Request) -> Tokens:
    tokens: Tokens = request.app.state.tokens
    return tokens


def _visitors(request: Request) -> Visitors:
    found: Visitors = request.app.state.visitors
    return found


def _sign_ins(request: Request) -> SignIns:
    found: SignIns = request.app.state.sign_ins
    return found
