"""Say of a Kafka failure whether to wait, or what to change."""

import asyncio
import logging
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

from kafka.errors import KafkaError, UnknownBrokerIdError

from pipeline.errors import PipelineError, UnavailableError
from pipeline.streaming.cluster import Cluster

# We say once what the clients say many times a second.
for _library in ("kafka", "aiokafka"):
    logging.getLogger(_library).setLevel(logging.CRITICAL)


@contextmanager
def explained(cluster: Cluster) -> Iterator[None]:
    where = f"the broker {cluster.broker}"
    try:
        yield
    except KafkaError as error:
        # While a broker joins, one may name it before another has listed it.
        if not (error.retriable or isinstance(error, UnknownBrokerIdError)):
            raise PipelineError(f"{where} refused a request: {error}") from None
        raise UnavailableError(f"{where} is unavailable: {_diagnose(cluster) or error}") from None


def no_right(right: str, resource: str) -> PipelineError:
    return PipelineError(f"not authorized: this login needs the right to {right} {resource}")


def _diagnose(cluster: Cluster) -> Exception | None:
    """kafka-python turns even a wrong password into a timeout, so ask again with aiokafka."""
    from aiokafka import errors
    from aiokafka.conn import create_conn

    async def connect() -> None:
        host, port = cluster.first_address
        options = cluster.security.client_options()
        (await create_conn(host, port, request_timeout_ms=3000, **options)).close()

    try:
        asyncio.run(connect())
    except (errors.SaslAuthenticationFailed, errors.UnsupportedSaslMechanismError):
        raise PipelineError(
            f"authentication failed at the broker {cluster.broker}: "
            "check --sasl-mechanism, --sasl-username and PIPELINE_SASL_PASSWORD"
        ) from None
    except ssl.SSLCertVerificationError as error:
        raise PipelineError(
            f"the broker {cluster.broker} is not trusted (see --tls-ca): {error.verify_message}"
        ) from None
    except (OSError, errors.KafkaError) as error:
        return error if str(error) else None
    return None
