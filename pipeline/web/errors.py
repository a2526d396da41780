"""Errors: JSON for programs, and a page for people."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from pipeline.errors import NotFoundError, PipelineError, StoreError, UnavailableError
from pipeline.web.api import json_response
from pipeline.web.rendering import render

_FOR_PROGRAMS = ("/api/", "/metrics", "/healthz", "/openapi.json")


def is_for_programs(request: Request) -> bool:
    path: str = request.scope["path"]
    return path.startswith(_FOR_PROGRAMS)


def error_response(request: Request, status: int, message: str) -> Response:
    if is_for_programs(request):
        return json_response({"error": message}, status)
    return render(request, "error.html", status, title=HTTPStatus(status).phrase, message=message)


def install(app: FastAPI) -> None:
    @app.exception_handler(PipelineError)
    def explained(request: Request, error: PipelineError) -> Response:
        status = 404 if isinstance(error, NotFoundError) else 400
        if isinstance(error, UnavailableError | StoreError):
            status = 503
        return error_response(request, status, str(error))

    @app.exception_handler(RequestValidationError)
    def invalid(request: Request, error: RequestValidationError) -> Response:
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
