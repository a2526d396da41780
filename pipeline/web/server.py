"""Listen on a socket, and serve until told to stop."""

import logging
import os
import socket
import threading
from collections.abc import Callable
from ipaddress import ip_address

import uvicorn

from pipeline.errors import PipelineError
from pipeline.model.thresholds import Thresholds
from pipeline.store.database import Store
from pipeline.web.app import create_app

log = logging.getLogger(__name__)


def dashboard_job(
    store: Store, bind: str, port: int, thresholds: Thresholds | None = None
) -> Callable[[threading.Event], None]:
    """Take the port now, so that a mistake shows before any other work starts."""
    token = os.environ.get("PIPELINE_TOKEN", "").strip() or None
    app = create_app(store, thresholds or Thresholds.read({}), token)
    listener = _listen(bind, port, has_token=token is not None)
    host, port = listener.getsockname()[:2]
    log.info("Serving the dashboard at http://%s:%d/", f"[{host}]" if ":" in host else host, port)
    # No access log: a URL can hold the words that someone searched a transcript for.
    config = uvicorn.Config(
        app, log_config=None, access_log=False, server_header=False, timeout_graceful_shutdown=5
    )

    def serve(stop: threading.Event) -> None:
        server = uvicorn.Server(config)
        # In its own thread uvicorn leaves the caller's signal handlers alone.
        thread = threading.Thread(target=server.run, args=([listener],), name="dashboard")
        with listener:
            thread.start()
            try:
                while not stop.wait(0.5):
                    if not thread.is_alive():
                        raise PipelineError("the dashboard stopped; the log above says why")
            finally:
                server.should_exit = True
                thread.join()

    return serve


def _listen(bind: str, port: int, has_token: bool) -> socket.socket:
    try:
        found = socket.getaddrinfo(bind.strip("[]"), port, type=socket.SOCK_STREAM)
        # `localhost` may name both families, and every client reaches the IPv4 one.
        family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        if not has_token and not ip_address(address[0]).is_loopback:
            raise PipelineError(
                f"serving on {bind} would show transcripts to other machines: "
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
