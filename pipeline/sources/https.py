"""The route of `ship --to`: send shipments to `serve`, and say of a failure whether to wait."""

import re
import ssl
from collections.abc import Sequence
from contextlib import suppress

import httpx
import msgspec

from pipeline.errors import BookmarksLostError, PipelineError, UnavailableError
from pipeline.ingest.batch import LineBatch
from pipeline.sources import parcels
from pipeline.sources.packing import split
from pipeline.sources.parcels import TooLargeError
from pipeline.sources.shipping import Receipt, Shipment

_TIMEOUT = httpx.Timeout(90, connect=10)
# The server closes a connection that is idle for 5 s, even with a request on its way.
_LIMITS = httpx.Limits(keepalive_expiry=4)
_WORTH_WAITING = {408, 425, 429, *range(500, 600)}


class _Answer(msgspec.Struct):
    receipt: Receipt | None = None
    error: str | None = None


class Server:
    def __init__(self, address: str, token: str, tls: ssl.SSLContext) -> None:
        url = _checked(address)
        if not re.fullmatch(r"[!-~]+", token):
            raise PipelineError(
                "--to needs PIPELINE_SHIP_TOKEN, from `pipeline tokens create --can ship`"
            )
        self.address, self._most_bytes = str(url).rstrip("/"), parcels.MOST_BYTES
        try:
            self._client = httpx.Client(
                headers={"Authorization": f"Bearer {token}", "Content-Type": parcels.MEDIA_TYPE},
                verify=tls,
                timeout=_TIMEOUT,
                limits=_LIMITS,
                # A proxy would be given plain HTTP, and so the token.
                trust_env=url.scheme == "https",
            )
        except (ValueError, ImportError, httpx.InvalidURL):
            raise PipelineError("HTTPS_PROXY and ALL_PROXY must be http:// or https://") from None

    def send(self, shipment: Shipment) -> Receipt:
        """In halves, until the server and any proxy before it take them."""
        with suppress(TooLargeError):
            body = parcels.packed(shipment)
            if len(body) <= self._most_bytes or not _halves(shipment.batches):
                return self._post(body)
        if not (halves := _halves(shipment.batches)):
            raise PipelineError(
                f"{self.address} refuses a single line as too large: let the proxy before it take "
                "requests of 17 MB (for nginx, client_max_body_size)"
            )
        receipt = self.send(Shipment(halves[0], shipment.receipt, shipment.heartbeat))
        return self.send(Shipment(halves[1], receipt))

    def close(self) -> None:
        self._client.close()

    def _post(self, body: bytes) -> Receipt:
        where = f"the server {self.address}"
        try:
            response = self._client.post(self.address + parcels.PATH, content=body)
        except httpx.HTTPError as error:
            if doubt := _certificate_doubt(error):
                raise PipelineError(f"{where} is not trusted (see --tls-ca): {doubt}") from None
            raise UnavailableError(f"{where} is unavailable: {str(error) or 'no answer'}") from None
        status, answer = response.status_code, _Answer()
        with suppress(ValueError):
            answer = msgspec.json.decode(response.content, type=_Answer)
        cause = answer.error or f"{status} {response.reason_phrase}"
        # A sign-in page is a 200 too, and must not pass for a receipt.
        if status == 200 and answer.receipt is not None:
            return answer.receipt
        if status == 409 and answer.error:
            raise BookmarksLostError(answer.error)
        if status == 413:
            self._most_bytes = min(self._most_bytes, len(body) // 2)
            raise TooLargeError(cause)
        if status in _WORTH_WAITING:
            raise UnavailableError(f"{where} is unavailable: {cause}")
        if answer.error:
            raise PipelineError(f"{where} refused the shipment: {cause}")
        raise PipelineError(
            f"{where} answered {cause}, and not as `pipeline serve` does: check --to, and that "
            f"any proxy passes {parcels.PATH} on with no sign-in"
        )


def _checked(address: str) -> httpx.URL:
    """No error repeats the address, which may hold a password."""
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or url.userinfo or url.query:
        raise PipelineError("--to takes an address such as https://pipeline.example.com")
    if url.scheme == "http" and not parcels.is_loopback(url.host):
        raise PipelineError("--to must begin with https://, unless the server is on this machine")
    return url.copy_with(fragment=None)


def _certificate_doubt(error: BaseException | None) -> str | None:
    while error is not None and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error.verify_message if error else None


def _halves(batches: Sequence[LineBatch]) -> list[Sequence[LineBatch]]:
    """Empty for a single line."""
    if len(batches) == 1:
        batches = list(split(batches[0], len(batches[0].data) // 2))
    middle = len(batches) // 2
    return [batches[:middle], batches[middle:]] if middle else []
