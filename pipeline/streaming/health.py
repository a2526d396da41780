"""A worker's /healthz and /metrics."""

import errno
import json
import logging
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from pipeline.errors import PipelineError

log = logging.getLogger(__name__)

DEFAULT_PORT = 9464


class WorkerStatus:
    """The metrics are of this process's work, repeats included."""

    def __init__(self) -> None:
        # What keeps the worker from working, by part.
        self.troubles = {"start": "starting"}
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        own: dict[str, Any] = {"namespace": "pipeline_worker", "registry": self.registry}
        self.records = Counter("records", "Kafka records committed.", ["topic"], **own)
        self.events = Counter("events", "kiso events and Muse values read.", **own)
        self.dead_letters = Counter("dead_letters", "Lines refused.", **own)
        self.batch_seconds = Histogram(
            "batch_seconds", "Time to process and commit a fetch.", **own
        )
        self.lag = Gauge(
            "lag_records", "Records not yet in the store.", ["topic", "partition"], **own
        )


def serve_health(bind: str, port: int | None, worker: WorkerStatus) -> None:
    """With no port given, take the default or, if another worker has it, any free one."""

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            path = self.path.partition("?")[0]
            if path == "/metrics":
                self._reply(HTTPStatus.OK, CONTENT_TYPE_LATEST, generate_latest(worker.registry))
            elif path == "/healthz":
                problem = next(iter(worker.troubles.copy().values()), None)
                status = HTTPStatus.OK if problem is None else HTTPStatus.SERVICE_UNAVAILABLE
                self._reply(
                    status, "application/json", json.dumps({"status": problem or "ok"}).encode()
                )
            else:
                self.send_error(HTTPStatus.NOT_FOUND)

        def _reply(self, status: HTTPStatus, content_type: str, body: bytes) -> None:
            self.send_response(status)
            self.send_header("Content-Type", content_type)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: Any) -> None:
            pass

    try:
        server = ThreadingHTTPServer((bind, DEFAULT_PORT if port is None else port), Handler)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise PipelineError(
                f"cannot serve health on {bind}:{port or DEFAULT_PORT}: {error}"
            ) from None
        server = ThreadingHTTPServer((bind, 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    log.info("health and metrics on http://%s:%d", bind, server.server_port)
