"""A `muse serve` process: JSON-RPC over its standard streams, with a timeout on every step."""

import contextlib
import logging
import os
import queue
import signal
import subprocess
import threading
import time
from collections.abc import Sequence
from importlib.metadata import version
from typing import IO

from pipeline import jsontext, limits
from pipeline.jsontext import Json
from pipeline.model.fields import object_in

log = logging.getLogger(__name__)

_EXIT_SECONDS = 3


class HostError(Exception):
    """The host died, hung or made no sense, and must be started again."""


class MuseHost:
    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._timeout, self._last_id = timeout, 0
        self._replies: queue.SimpleQueue[Json | None] = queue.SimpleQueue()
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Never read, so it can neither fill up nor put a prompt in our log.
                stderr=subprocess.DEVNULL,
                bufsize=0,
                start_new_session=True,
            )
        except OSError as error:
            raise HostError(f"cannot start {command[0]}: {error.strerror}") from None
        assert self._process.stdin is not None and self._process.stdout is not None
        self._input = self._process.stdin
        # A host that has stopped reading must not block us.
        os.set_blocking(self._input.fileno(), False)
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()

    def initialize(self) -> None:
        client = {"name": "compaction_pipeline", "version": version("compaction-pipeline")}
        reply = self.request("initialize", {"clientInfo": client})
        if "error" in reply:
            raise HostError(
                f"it refused to initialize (error {object_in(reply['error']).get('code')})"
            )
        self._send({"method": "initialized"})

    def request(self, method: str, params: Json) -> Json:
        """The reply, which holds a `result` or an `error`."""
        self._last_id += 1
        self._send({"id": self._last_id, "method": method, "params": params})
        deadline = time.monotonic() + self._timeout
        while True:
            try:
                reply = self._replies.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                raise HostError(f"no answer to {method} in {self._timeout:g} s") from None
            if reply is None:
                raise HostError("it exited")
            if reply.get("id") == self._last_id:
                return reply

    def close(self) -> None:
        """Closing its input asks it to stop. It has been known not to."""
        self._input.close()
        self._replies.put(None)
        try:
            self._process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def _send(self, frame: Json) -> None:
        line = jsontext.encode({"jsonrpc": "2.0"} | frame) + b"\n"
        try:
            if self._input.write(line) != len(line):
                raise HostError("it has stopped reading")
        except (OSError, ValueError):
            raise HostError("it exited") from None

    def _listen(self, output: IO[bytes]) -> None:
        with open(output.fileno(), "rb", closefd=False) as lines, output:
            while line := lines.readline(limits.LINE_BYTES):
                try:
                    frame = object_in(jsontext.parse_within_limits(line))
                except ValueError as error:
                    log.warning("the Muse host wrote a line that is %s", error)
                    continue
                if "method" not in frame:
                    self._replies.put(frame)
        self._replies.put(None)
