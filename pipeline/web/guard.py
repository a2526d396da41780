"""Who may read: anyone on this machine or, once there is a token, only those who hold it."""

import hmac
import re
import time
from collections.abc import Awaitable, Callable
from ipaddress import ip_address
from urllib.parse import parse_qsl, quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from pipeline.web.api import json_response
from pipeline.web.errors import error_response, is_for_programs
from pipeline.web.rendering import render

COOKIE = "pipeline_sign_in"
SIGN_IN_SECONDS = 7 * 86_400

_LARGEST_FORM = 32 * 1024
_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9.-]+))(?::[0-9]+)?")
_LOCAL_PATH = re.compile(r"/(?!/)[!-\[\]-~]*")
_HEADERS = {
    # Plotly styles its charts inline. Nothing may come from, or go to, another host.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}

router = APIRouter()


async def guard(request: Request, call_next: Callable[[Request], Awaitable[Response]]) -> Response:
    response = _refusal(request) or await call_next(request)
    response.headers.update(_HEADERS)
    # Only static files have an ETag. Transcripts must not linger in a cache.
    response.headers["Cache-Control"] = "no-cache" if "etag" in response.headers else "no-store"
    return response


def _refusal(request: Request) -> Response | None:
    token: str | None = request.app.state.token
    if token is None:
        if _is_loopback(request.headers.get("host", "")):
            return None
        # A web page can point its own name at 127.0.0.1, and would then be reading as a local.
        message = "this server answers only to localhost; set PIPELINE_TOKEN to use another name"
        return json_response({"error": message}, 400)
    path = request.scope["path"]
    is_open = path == "/healthz" or (request.method, path) == ("POST", "/sign-in")
    if is_open or _has_bearer(request, token) or _is_signed_in(request, token):
        return None
    if is_for_programs(request):
        response = error_response(request, 401, "send PIPELINE_TOKEN as a bearer token")
    else:
        wanted = f"{quote(path)}?{request.scope['query_string'].decode('latin-1')}"
        response = render(request, "sign_in.html", 401, wanted=wanted.rstrip("?"), is_wrong=False)
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _is_loopback(host: str) -> bool:
    match = _HOST.fullmatch(host.lower())
    name = match and (match["v6"] or match["name"])
    try:
        return name == "localhost" or ip_address(name or "").is_loopback
    except ValueError:
        return False


def _has_bearer(request: Request, token: str) -> bool:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    is_right = hmac.compare_digest(given.strip().encode("latin-1"), _bytes(token))
    return is_right and scheme.lower() == "bearer"


def _is_signed_in(request: Request, token: str) -> bool:
    cookie = request.cookies.get(COOKIE, "")
    expires = cookie.partition(".")[0]
    is_ours = hmac.compare_digest(_bytes(cookie), _bytes(signed(token, expires)))
    return is_ours and int(expires) > time.time()


def signed(token: str, expires: str) -> str:
    """A cookie that does not give the token away, and ends when the token changes."""
    return f"{expires}.{hmac.new(_bytes(token), _bytes(expires), 'sha256').hexdigest()}"


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


@router.post("/sign-in")
async def sign_in(request: Request) -> Response:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > _LARGEST_FORM:
            return json_response({"error": "the form is too large"}, 413)
    form, token = dict(parse_qsl(body.decode("latin-1"))), request.app.state.token
    wanted = form["next"] if _LOCAL_PATH.fullmatch(form.get("next", "")) else "/"
    response = RedirectResponse(wanted, 303)
    if token is None:
        return response
    if not hmac.compare_digest(_bytes(form.get("token", "").strip()), _bytes(token)):
        return render(request, "sign_in.html", 401, wanted=wanted, is_wrong=True)
    cookie = signed(token, str(int(time.time()) + SIGN_IN_SECONDS))
    is_https = request.scope["scheme"] == "https"
    response.set_cookie(COOKIE, cookie, SIGN_IN_SECONDS, httponly=True, secure=is_https)
    return response


@router.get("/sign-in")
def already_signed_in() -> Response:
    return RedirectResponse("/", 303)


@router.post("/sign-out")
def sign_out() -> Response:
    response = RedirectResponse("/", 303)
    response.delete_cookie(COOKIE)
    return response
