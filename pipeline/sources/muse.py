"""Poll a `muse serve` process for its sessions' pages, by JSON-RPC with a timeout on every step.

It only lists and pages. `session/resume` would take the writer's lease, and `anchor` would skip
the compaction itself.
"""

import contextlib
import logging
import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import IO

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pipeline import jsontext, limits, times
from pipeline.errors import PipelineError
from pipeline.harnesses.muse import Muse
from pipeline.harnesses.muse.frames import parent_in
from pipeline.harnesses.muse.items import events_of
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.jsontext import Json
from pipeline.model import fields
from pipeline.model.fields import object_in, objects_in, text_in
from pipeline.sources.checkouts import repository_of
from pipeline.sources.discover import Inputs
from pipeline.sources.exclusion import Exclusion
from pipeline.sources.sink import Sink, log_report
from pipeline.store.progress import bookmark_key

log = logging.getLogger(__name__)

_EXIT_SECONDS = 3

STALE_CURSOR, NO_SUCH_SESSION, TRUNCATED, INTERNAL = -32011, -32020, -32040, -32603
# 226 events have measured 941 KB, and a host writes no line over 10 MiB.
_PAGE_EVENTS = 200
_LISTED_SESSIONS = 200
# A session's `updatedAt` can lag by 20 s.
_OVERLAP = 60 * times.SECOND
_LONGEST_PAUSE = 300.0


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


class Progress(Struct):
    cursor: str | None = None
    # The session's `updatedAt` when it was last paged to its end.
    read_through: int | None = None
    # Until the session is listed with another `updatedAt`, it is not asked for again.
    is_gone: bool = False


class Due(Struct):
    updated_at: int | None
    not_before: float = 0.0
    failures: int = 0
    folder: str | None = None


def host_command(given: str | None, inputs: Inputs) -> list[str]:
    """What starts the host to poll, if there is one."""
    if given is None:
        is_wanted = not inputs.paths and any(isinstance(each, Muse) for each in inputs.harnesses)
        return ["muse", "serve"] if is_wanted and shutil.which("muse") else []
    try:
        command = _words_of(given)
    except ValueError as error:
        raise PipelineError(f"cannot read --muse-command: {error}") from None
    if command and shutil.which(command[0]) is None:
        raise PipelineError(f"--muse-command: there is no program {command[0]}")
    return command


def _words_of(command: str) -> list[str]:
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        # There a backslash and an apostrophe are parts of a path.
        words.escape, words.quotes = "", '"'
    return list(words)


class MusePoller:
    def __init__(
        self,
        command: Sequence[str],
        sink: Sink,
        inputs: Inputs,
        interval: float = 2.0,
        timeout: float = 30.0,
    ) -> None:
        self._command, self._sink, self._inputs = command, sink, inputs
        self._interval, self._timeout = interval, timeout
        self._bookmarks = sink.bookmarks()
        self._due: dict[str, Due] = {}
        self._newest: int | None = None
        self._exclusion, self._excluded = Exclusion(inputs), set[str]()

    def run(self, stop: threading.Event) -> None:
        failures = 0
        while not stop.is_set():
            host = None
            try:
                host = MuseHost(self._command, self._timeout)
                host.initialize()
                while not stop.is_set():
                    is_listed = self.poll(host, stop)
                    failures = 0 if is_listed else failures + 1
                    stop.wait(self._pause(failures))
            except HostError as error:
                failures += 1
                log.warning("the Muse host failed: %s; starting it again", error)
            finally:
                if host is not None:
                    host.close()
            stop.wait(self._pause(failures))

    def poll(self, host: MuseHost, stop: threading.Event) -> bool:
        """One round. False if the host would not list its sessions."""
        is_listed = self._list(host)
        for session_id, due in list(self._due.items()):
            if time.monotonic() < due.not_before or stop.is_set():
                continue
            # Counted as a failure beforehand, so that a session which kills the host waits too.
            due.failures += 1
            due.not_before = time.monotonic() + self._pause(due.failures) + self._timeout
            if self._page_to_end(host, session_id, due, stop):
                del self._due[session_id]
            else:
                due.not_before = time.monotonic() + self._pause(due.failures)
        return is_listed

    def _pause(self, failures: int) -> float:
        return min(self._interval * 2.0 ** min(failures, 16), _LONGEST_PAUSE)

    def _list(self, host: MuseHost) -> bool:
        params: Json = {"limit": _LISTED_SESSIONS}
        if self._newest is not None:
            params["updatedAfter"] = times.iso(max(0, self._newest - _OVERLAP))
        rows: list[Json] = []
        while True:
            reply = host.request("session/list", params)
            result = object_in(reply.get("result"))
            if not isinstance(result.get("sessions"), list):
                code = object_in(reply.get("error")).get("code")
                log.warning("the Muse host did not list its sessions (error %s)", code)
                return False
            rows += [row for row in objects_in(result["sessions"]) if text_in(row.get("sessionId"))]
            cursor = text_in(result.get("nextCursor"))
            if cursor in (None, params.get("cursor")):
                break
            params["cursor"] = cursor
        updates = (fields.iso_time(row.get("updatedAt")) or 0 for row in rows)
        newest = max([self._newest or 0, *updates])
        changed = list(self._note_listed(self._not_excluded(rows), newest))
        for start in range(0, len(changed), _LISTED_SESSIONS):
            page = {"sessions": changed[start : start + _LISTED_SESSIONS], "nextCursor": None}
            self._deliver(None, page, {})
        # One session stamped in the future must not hide all the others.
        self._newest = min(newest, times.now()) or None
        return True

    def _not_excluded(self, rows: list[Json]) -> list[Json]:
        """A sub-agent or a fork goes with its parent, which may be listed after it."""
        while found := {
            row["sessionId"]
            for row in rows
            if row["sessionId"] not in self._excluded
            and (
                parent_in(row) in self._excluded
                or self._exclusion.matches(text_in(row.get("workspaceRoot")))
            )
        }:
            self._excluded |= found
        return [row for row in rows if row["sessionId"] not in self._excluded]

    def _note_listed(self, rows: list[Json], newest: int) -> Iterator[Json]:
        """Mark the sessions to page, and yield the rows that have news."""
        for row in rows:
            session_id, updated_at = row["sessionId"], fields.iso_time(row.get("updatedAt"))
            progress = self._progress(session_id)
            has_news = updated_at != progress.read_through
            known = self._due.get(session_id)
            if has_news and (known is None or known.updated_at != updated_at):
                yield row
            is_recent = updated_at is None or updated_at >= newest - _OVERLAP
            if has_news or (is_recent and not progress.is_gone):
                due = self._due.setdefault(session_id, Due(updated_at))
                due.updated_at, due.folder = updated_at, text_in(row.get("workspaceRoot"))

    def _page_to_end(
        self, host: MuseHost, session_id: str, due: Due, stop: threading.Event
    ) -> bool:
        """False means back off and come back, from the same cursor."""
        progress, has_restarted = self._progress(session_id), False
        while not stop.is_set():
            asked = progress.cursor
            params = {"sessionId": session_id, "limit": _PAGE_EVENTS}
            reply = host.request("view/page", params | ({"cursor": asked} if asked else {}))
            page = object_in(reply.get("result"))
            if (events := events_of(page)) is not None:
                # `nextCursor` is null on the last page even when it has events.
                cursors = [text_in(event.get("viewCursor")) for _, event in events]
                following = text_in(page.get("nextCursor"))
                last = next(filter(None, reversed(cursors)), text_in(page.get("viewCursor")))
                progress.cursor = following or last or asked
                is_end = progress.cursor == asked or (following is None and "events" in page)
                if is_end:
                    progress.read_through, progress.is_gone = due.updated_at, False
                self._save(session_id, page if events else None, progress)
                if is_end:
                    return True
                continue
            error = object_in(reply.get("error"))
            code, data = error.get("code"), object_in(error.get("data"))
            if code == NO_SUCH_SESSION:
                self._save(session_id, None, Progress(None, due.updated_at, is_gone=True))
                return True
            if code in (STALE_CURSOR, TRUNCATED) and not has_restarted:
                progress.cursor, has_restarted = None, True
            elif code == INTERNAL and data.get("kind") == "pageEventTooLarge":
                progress.cursor = text_in(data.get("viewCursor")) or asked
            # Only these two say that the view has lost something; the rest pass.
            hole = {"code": code, "data": {"kind": data.get("kind"), "sessionId": session_id}}
            frame = {"jsonrpc": "2.0", "error": hole} if code in (TRUNCATED, INTERNAL) else None
            self._save(session_id, frame, progress)
            if progress.cursor == asked:
                log.warning(
                    "the Muse host did not page %s (error %s); backing off", session_id, code
                )
                return False
        return False

    def _progress(self, session_id: str) -> Progress:
        saved = self._bookmarks.get(_key(session_id))
        return msgspec.convert(jsontext.parse((saved or "{}").encode()), Progress)

    def _save(self, session_id: str, value: Json | None, progress: Progress) -> None:
        key, text = _key(session_id), jsontext.encode(progress).decode()
        if value is not None or text != self._bookmarks.get(key):
            self._deliver(fields.text(session_id), value, {key: text})
            self._bookmarks[key] = text

    def _deliver(self, session_id: str | None, value: Json | None, reached: dict[str, str]) -> None:
        batches = []
        if value is not None:
            origin, labels = Origin("muse serve"), self._inputs.labels
            if (due := self._due.get(session_id or "")) and due.folder:
                labels = replace(labels, repository=repository_of(due.folder))
            batches.append(LineBatch(Muse.name, session_id, jsontext.encode(value), origin, labels))
        log_report(self._sink.deliver(batches, reached))


def _key(session_id: str) -> str:
    return bookmark_key(b"muse " + jsontext.encode(session_id))
