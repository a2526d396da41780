"""Put the routes, the guard and the error handlers together."""

import mimetypes
from importlib.metadata import version
from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from pipeline.hooks.installing import agents
from pipeline.model.thresholds import Thresholds
from pipeline.sources.follow import Followed
from pipeline.store.database import Store
from pipeline.web import (
    api,
    context_pages,
    errors,
    fleet_pages,
    guard,
    monitoring,
    overload,
    receiving,
    session_pages,
    tracing,
)
from pipeline.web.sign_ins import SignIns
from pipeline.web.source import Source
from pipeline.web.tokens import Tokens
from pipeline.web.visitors import Visitors

# Windows' registry may give other types, and a browser would then refuse the files.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


def create_app(
    store: Store,
    thresholds: Thresholds,
    tokens: Tokens,
    state: Path | None,
    followed: Followed | None = None,
    receiver: receiving.Intake | None = None,
) -> FastAPI:
    source = Source(store, thresholds, followed, agents() if tokens.is_local else ())

    app = FastAPI(
        title="compaction-pipeline",
        version=version("compaction-pipeline"),
        description=api.DESCRIPTION,
        # FastAPI's viewers load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        dependencies=[Depends(errors.note_audience)],
    )
    app.state.source, app.state.tokens = source, tokens
    app.state.visitors, app.state.receiver = Visitors(tokens, store), receiver
    app.state.sign_ins = SignIns(tokens, store.identity(), state)
    for module in (api, tracing, context_pages, monitoring):
        app.include_router(module.router)
    for module in (fleet_pages, session_pages, guard, receiving):
        app.include_router(module.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    app.mount("/plotly", StaticFiles(directory=Path(__file__).with_name("plotly")))
    errors.install(app)
    app.add_middleware(overload.Queues)
    app.add_middleware(GZipMiddleware, compresslevel=1)
    app.middleware("http")(guard.guard)
    return app
