"""How to reach a Kafka cluster, and what its topics are called."""

import os
import re
import ssl
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pipeline import limits
from pipeline.errors import PipelineError
from pipeline.harnesses.base import Harness
from pipeline.harnesses.registry import HARNESSES

INPUT_TOPICS = tuple(dict.fromkeys(harness.topic for harness in HARNESSES))
OUTPUT_TOPICS = ("compactions", "runs")
# The longest line, and room for its key, headers and framing.
RECORD_BYTES = limits.LINE_BYTES + limits.MB
CONNECT_MS = 5000

_ADDRESS = re.compile(r"(\[[0-9a-fA-F:]+\]|[\w.-]+)(?::([0-9]{1,5}))?")


@dataclass(frozen=True)
class Security:
    """Passwords are not fields: they come from the environment, and no repr can show them."""

    protocol: str | None = None
    ca: Path | None = None
    certificate: Path | None = None
    key: Path | None = None
    mechanism: str | None = None
    username: str | None = None

    def __post_init__(self) -> None:
        if self.key and not self.certificate:
            raise PipelineError("--tls-key needs --tls-cert, the certificate that it is the key of")
        if (self.ca or self.certificate) and self.protocol and not self.protocol.endswith("SSL"):
            raise PipelineError(
                f"--security-protocol {self.protocol} has no TLS, "
                "so it cannot go with --tls-ca or --tls-cert"
            )

    def client_options(self) -> dict[str, Any]:
        """kafka-python and aiokafka spell these alike."""
        has_login = bool(self.mechanism or self.username)
        implied = "SASL_SSL" if has_login else "SSL" if self.ca or self.certificate else "PLAINTEXT"
        protocol = self.protocol or implied
        options: dict[str, Any] = {"security_protocol": protocol}
        if protocol.endswith("SSL"):
            options["ssl_context"] = self.tls_context()
        if protocol.startswith("SASL"):
            password = os.environ.get("PIPELINE_SASL_PASSWORD")
            if not (self.mechanism and self.username and password):
                raise PipelineError(
                    "SASL needs --sasl-mechanism, --sasl-username and PIPELINE_SASL_PASSWORD"
                )
            options["sasl_mechanism"] = self.mechanism
            options["sasl_plain_username"], options["sasl_plain_password"] = self.username, password
        return options

    def tls_context(self) -> ssl.SSLContext:
        try:
            context = ssl.create_default_context(cafile=self.ca)
            if self.certificate is not None:
                password = os.environ.get("PIPELINE_TLS_KEY_PASSWORD", "")
                context.load_cert_chain(self.certificate, self.key, password)
        except OSError as error:
            files = ", ".join(str(path) for path in (self.ca, self.certificate, self.key) if path)
            raise PipelineError(f"cannot load the TLS files ({files}): {error}") from None
        return context


@dataclass(frozen=True)
class Cluster:
    broker: str
    prefix: str = "pipeline."
    partitions: int = 6
    replication: int | None = None
    security: Security = Security()

    def __post_init__(self) -> None:
        matches = map(_ADDRESS.fullmatch, self.addresses)
        if not all(match and int(match[2] or 0) < 2**16 for match in matches):
            raise PipelineError("--broker takes host:port, or several with commas between")
        if not re.fullmatch(r"[\w.-]{0,200}", self.prefix, re.ASCII):
            raise PipelineError("--topic-prefix may hold only letters, digits, '.', '_' and '-'")

    @property
    def addresses(self) -> list[str]:
        return [part.strip().removeprefix("kafka://") for part in self.broker.split(",")]

    @property
    def first_address(self) -> tuple[str, int]:
        address = urlsplit(f"//{self.addresses[0]}")
        return str(address.hostname), address.port or 9092

    def client_options(self) -> dict[str, Any]:
        own = {"bootstrap_servers": self.addresses, "client_id": "compaction-pipeline"}
        return own | self.security.client_options()

    def topic(self, name: str) -> str:
        return self.prefix + name

    @property
    def input_topics(self) -> dict[str, list[Harness]]:
        """Each with the harnesses whose input it carries."""
        return {
            self.topic(name): [harness for harness in HARNESSES if harness.topic == name]
            for name in INPUT_TOPICS
        }
