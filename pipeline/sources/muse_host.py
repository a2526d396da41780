"""A `muse serve` process: JSON-RPC over its standard streams, with a timeout on every step."""

import contextlib
import logging
import os
import queue
import shutil
import signal
import subprocess
import sys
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
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        try:
            self._process = subprocess.Popen(
                # By its bare name Windows finds only an .exe, and not a .cmd.
                [shutil.which(command[0]) or command[0], *command[1:]],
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
        # A host that has stopped reading must not block us.
        threading.Thread(target=self._speak, args=[self._process.stdin], daemon=True).start()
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
        self._requests.put(None)
        self._replies.put(None)
        try:
            self._process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            _kill_with_children(self._process.pid)
            self._process.kill()
            self._process.wait()

    def _send(self, frame: Json) -> None:
        self._requests.put(jsontext.encode({"jsonrpc": "2.0"} | frame) + b"\n")

    def _speak(self, input: IO[bytes]) -> None:
        try:
            with input:
                while line := self._requests.get():
                    input.write(line)
        except OSError:
            self._replies.put(None)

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


def _kill_with_children(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(pid)], capture_output=True)
    else:
        # macOS refuses a group whose members have all just exited.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
