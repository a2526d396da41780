"""Send a message through Apprise, and judge whether a failure is worth another try."""

import logging
import re
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from apprise import Apprise, AppriseAsset, NotifyFormat, NotifyType
from apprise.utils.parse import parse_urls

from pipeline.errors import PipelineError

_ANSWER_SECONDS = 15
# Following a redirect turns the POST into a GET, which succeeds with no message in it.
_ASSET = AppriseAsset(app_id="compaction-pipeline", http_redirects=False)
# Apprise gives a failure's cause only in its log: an HTTP status, or a mail server's refusal.
# ntfy adds two digits of its own to the status.
_STATUS = re.compile(r"(?<=error=)[345]\d\d(?=(?:\d\d)?\b)|(?<=\()5\d\d(?=, b['\"])")
_PASSING = re.compile(r"error=(?:408|425|429|5\d\d)")
_UNANSWERED = re.compile(r"Read timed out|closed: timed out\nSending email")


class Failure(NamedTuple):
    # In our own words, since Apprise's may quote the address.
    what: str
    is_passing: bool = False


class Receiver:
    def __init__(self, url: str, number: int) -> None:
        # The address is never shown, since it holds a password.
        self.name, self.key = f"--notify address {number}", sha256(url.encode()).hexdigest()[:32]
        service: Any = Apprise.instantiate(url, _ASSET)
        if service is None:
            raise PipelineError(f"{self.name} is not one that Apprise knows, such as json://host")
        # Its own retries would repeat to a slow receiver, and `optional` calls a failure a success.
        service.retry, service.optional = 0, False
        if "rto=" not in url:
            service.socket_read_timeout = max(service.socket_read_timeout, _ANSWER_SECONDS)
        # A service calls this for each channel or recipient that takes the message.
        service.mark_delivered = self._mark_delivered
        self._apprise, self._reached_any = Apprise(service), False
        # How a TLS handshake that hangs is reported, though nothing has been sent by then.
        self._no_handshake = f"Read timed out. (read timeout={service.socket_connect_timeout})"

    def send(self, title: str, body: str) -> Failure | None:
        self._reached_any = False
        result = self._apprise.notify(
            body, title, NotifyType.WARNING, NotifyFormat.TEXT, log_level=logging.DEBUG
        )
        if result:
            return None
        # The debug log also quotes the message, whose words come from an agent's log.
        said = "\n".join(
            entry.message
            for entry in result.logs()
            if entry.level != "DEBUG" or entry.message.startswith("Socket Exception")
        )
        if self._reached_any:
            return Failure("reached only some of its channels or recipients")
        if result.timeout_count or _UNANSWERED.search(said.replace(self._no_handshake, "")):
            return Failure("did not answer in time, and may have the message")
        if status := _STATUS.search(said):
            hint = ", a redirect: give the address that it moved to" if status[0] < "400" else ""
            return Failure(f"answered {status[0]}{hint}", bool(_PASSING.search(said)))
        return Failure("could not be reached, or did not take the message", is_passing=True)

    def _mark_delivered(self, key: object, per_message: bool = False) -> None:
        # `per_message` marks an icon that goes ahead of the text.
        self._reached_any |= not per_message


def receivers(values: Sequence[str]) -> list[Receiver]:
    """One for each address. A value may hold several."""
    # Both loggers quote addresses, so what they say goes no further than `send`.
    for name in ("apprise", "urllib3"):
        logging.getLogger(name).propagate = False
    logging.getLogger("apprise").setLevel(logging.DEBUG)
    urls = [url for value in values for url in parse_urls(value) or [value]]  # type: ignore[no-untyped-call]
    return [Receiver(url, number) for number, url in enumerate(dict.fromkeys(urls), 1)]
