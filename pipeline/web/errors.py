"""Errors: JSON for programs, and a page for people."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from pipeline.errors import NotFoundError, PipelineError, StoreError, UnavailableError
from pipeline.insight.transcripts import NoTextError
from pipeline.store.sessions import ForgottenError
from pipeline.web.api import json_response
from pipeline.web.queries import is_for_a_person, plain_cause
from pipeline.web.rendering import render

_FOR_PROGRAMS = ("/api/", "/metrics", "/healthz", "/openapi.json")
_CAUSES: dict[type, str] = {
    ForgottenError: "This session was forgotten",
    NoTextError: "The text was not kept",
}
_TITLES = {400: "This address cannot be opened", 404: "Not found", 500: "Something went wrong"}


def is_for_programs(request: Request) -> bool:
    path: str = request.scope["path"]
    return path.startswith(_FOR_PROGRAMS)


async def note_audience(request: Request) -> None:
    """Async, so that it runs in the context in which the query is then read."""
    is_for_a_person.set(not is_for_programs(request))


def error_response(request: Request, status: int, message: str, title: str = "") -> Response:
    if is_for_programs(request):
        return json_response({"error": message}, status)
    title = title or _TITLES.get(status, HTTPStatus(status).phrase)
    return render(request, "error.html", status, title=title, message=message)


def install(app: FastAPI) -> None:
    @app.exception_handler(PipelineError)
    def explained(request: Request, error: PipelineError) -> Response:
        status = 404 if isinstance(error, NotFoundError) else 400
        if isinstance(error, UnavailableError | StoreError):
            status = 503
        return error_response(request, status, str(error), _CAUSES.get(type(error), ""))

    @app.exception_handler(RequestValidationError)
    def invalid(request: Request, error: RequestValidationError) -> Response:
        if not is_for_programs(request):
            # A parameter that may take several forms has an error for each.
            causes = {str(each["loc"][1]): plain_cause(each) for each in error.errors()[::-1]}
            words = (f"its “{name}” {cause}" for name, cause in causes.items())
            return error_response(request, 400, "; ".join(words))
        faults = []
        for fault in error.errors():
            is_unknown = fault["type"] == "extra_forbidden"
            cause = "there is no such parameter" if is_unknown else fault["msg"]
            faults.append(f"{fault['loc'][-1]}: {cause.removeprefix('Value error, ')}")
        return error_response(request, 400, "; ".join(faults))

    @app.exception_handler(HTTPException)
    def refused(request: Request, error: HTTPException) -> Response:
        message = "there is nothing at this address" if error.status_code == 404 else error.detail
        response = error_response(request, error.status_code, message)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    def unexpected(request: Request, _: Exception) -> Response:
        return error_response(request, 500, "the server failed; its log has the details")
