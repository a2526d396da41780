"""Listen on a socket, and serve until told to stop."""

import logging
import os
import socket
import threading
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from ipaddress import ip_address

import uvicorn

from pipeline.errors import PipelineError
from pipeline.ingest.retention import keep_pruning
from pipeline.model.thresholds import Thresholds
from pipeline.sources.collecting import Job, run_together
from pipeline.sources.follow import Followed
from pipeline.sources.shipping import Destination, StoreDestination
from pipeline.store.database import Store
from pipeline.web.app import create_app
from pipeline.web.receiving import Intake
from pipeline.web.rendering import link
from pipeline.web.tokens import Level, Tokens, own_token, read_tokens, state_folder

log = logging.getLogger(__name__)


def dashboard_job(
    store: Store,
    bind: str,
    port: int,
    thresholds: Thresholds | None = None,
    notify: Sequence[str] = (),
    public_url: str | None = None,
    followed: Followed | None = None,
    destination: Destination | None = None,
    retain: int | None = None,
) -> Job:
    """Take the port now, so that a mistake shows before any other work starts."""
    tokens = read_tokens(os.environ)
    listener = _listen(bind, port, tokens)
    host, port = listener.getsockname()[:2]
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    thresholds = thresholds or Thresholds.read({})
    own_url = f"http://{socket.gethostname()}:{port}" if ip_address(host).is_unspecified else url
    notifying = _notifying_jobs(store, thresholds, notify, public_url or own_url)
    log.info("Serving the dashboard at %s/", url)
    state = None if tokens.anonymous is Level.EVERYTHING else state_folder()
    if tokens.anonymous is Level.EVERYTHING:
        log.warning("PIPELINE_NO_SIGN_IN is set: every user of this machine can read transcripts")
    elif tokens.anonymous is Level.FIGURES:
        token = own_token(state)
        tokens = tokens.with_token(token)
        sign_in = link(f"{url}/sign-in", token=token)
        log.info("To read transcripts, sign in at %s", sign_in, extra={"shows_secret": True})
    receiver = Intake(destination or StoreDestination(store))
    app = create_app(store, thresholds, tokens, state, followed, receiver)
    # No access log: a URL can hold the words that someone searched a transcript for.
    config = uvicorn.Config(
        app, log_config=None, access_log=False, server_header=False, timeout_graceful_shutdown=5
    )

    def serve(stop: threading.Event) -> None:
        server = uvicorn.Server(config)
        # In its own thread uvicorn leaves the caller's signal handlers alone.
        thread = threading.Thread(target=server.run, args=([listener],), name="dashboard")
        with listener, closing(receiver):
            thread.start()
            try:
                while not stop.wait(0.5):
                    if not thread.is_alive():
                        raise PipelineError("the dashboard stopped; the log above says why")
            finally:
                server.should_exit = True
                thread.join()

    pruning = [] if retain is None else [partial(keep_pruning, store, retain)]
    return partial(run_together, [serve, *notifying, *pruning])


def _notifying_jobs(
    store: Store, thresholds: Thresholds, urls: Sequence[str], own_url: str
) -> list[Job]:
    if not urls:
        return []
    # Apprise takes longer to import than the server takes to start.
    from pipeline.insight.notifying import Notifier

    page = own_url.rstrip("/") + "/session"
    return Notifier(store, thresholds, urls, lambda ref: link(page, id=ref)).jobs()


def _listen(bind: str, port: int, tokens: Tokens) -> socket.socket:
    try:
        found = socket.getaddrinfo(bind.strip("[]"), port, type=socket.SOCK_STREAM)
        # `localhost` may name both families, and every client reaches the IPv4 one.
        family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        if tokens.is_local and not ip_address(address[0]).is_loopback:
            raise PipelineError(
                f"serving on {bind} would show the store to other machines: "
                "set PIPELINE_TOKEN, or bind a loopback address"
            )
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).split(" (while")[0]
        raise PipelineError(
            f"cannot serve on {bind} port {port}: {cause}; change --bind or --port"
        ) from None
    # Connections inherit this. Without it every reply on a kept-alive one waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
