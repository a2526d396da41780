"""Real Apache Kafka on loopback, in KRaft mode. Run this module to start a broker by hand."""

import base64
import hashlib
import os
import shutil
import signal
import socket
import struct
import subprocess
import sys
import tempfile
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.command import ROOT
from tests.support.programs import eventually, free_port, is_listening, require

_POM = Path(__file__).with_name("pom.xml")
_BUILD_CLASSPATH = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:build-classpath"

_SETTINGS = """
process.roles=broker,controller
node.id={node}
controller.quorum.voters={voters}
controller.listener.names=CONTROLLER
inter.broker.listener.name=PLAINTEXT
listeners={listeners},CONTROLLER://127.0.0.1:{broker.controller_port}
advertised.listeners={listeners}
listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SECURE:SASL_SSL
log.dirs={broker.data}
auto.create.topics.enable=false
group.initial.rebalance.delay.ms=0
group.min.session.timeout.ms=1000
offsets.topic.num.partitions=1
offsets.topic.replication.factor={all}
transaction.state.log.num.partitions=1
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
log.cleaner.dedupe.buffer.size=8388608
"""
_SECURE_SETTINGS = """
authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
super.users=User:ANONYMOUS;User:{username}
ssl.keystore.type=PEM
ssl.keystore.location={folder}/keystore.pem
sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-256,SCRAM-SHA-512
listener.name.secure.plain.sasl.jaas.config={modules}.plain.PlainLoginModule required {login};
listener.name.secure.scram-sha-256.sasl.jaas.config={modules}.scram.ScramLoginModule required;
listener.name.secure.scram-sha-512.sasl.jaas.config={modules}.scram.ScramLoginModule required;
"""


def classpath():
    cached = ROOT / ".cache" / f"kafka-{hashlib.sha256(_POM.read_bytes()).hexdigest()[:12]}"
    if not (cached.exists() and all(map(os.path.exists, cached.read_text().split(os.pathsep)))):
        cached.parent.mkdir(exist_ok=True)
        fresh = cached.with_suffix(f".{os.getpid()}")
        command = [require("mvn"), "-q", "-B", "-f", _POM, _BUILD_CLASSPATH]
        subprocess.run([*command, f"-Dmdep.outputFile={fresh}"], check=True)
        fresh.replace(cached)
    return cached.read_text()


def java(main_class):
    options = ["-Xmx768m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
    options += ["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"]
    options += ["-Dorg.slf4j.simpleLogger.defaultLogLevel=warn", "-cp", classpath()]
    return [require("java"), *options, main_class]


class Broker:
    def __init__(self, folder, port):
        folder.mkdir()
        self.port, self.controller_port, self.process = port, free_port(), None
        self.data, self._log = folder / "data", folder / "log"
        self._settings = folder / "server.properties"

    def format(self, settings, arguments):
        self._settings.write_text(settings)
        command = [*java("kafka.tools.StorageTool"), "format", "-c", self._settings, *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        with self._log.open("ab") as log:
            command = [*java("kafka.Kafka"), self._settings]
            self.process = subprocess.Popen(command, stdout=log, stderr=log)
        eventually(lambda: self.process.poll() is not None or is_listening(self.port))
        assert self.process.poll() is None, self._log.read_text()

    def brokers_known(self):
        """By a bare Metadata request, since a client would choose for itself whom to ask."""
        with socket.create_connection(("127.0.0.1", self.port), 10) as connection:
            connection.sendall(struct.pack(">ihhihi?", 15, 3, 4, 0, -1, 0, False))
            return struct.unpack(">12xi", connection.recv(16, socket.MSG_WAITALL))[0]

    def stop(self):
        self.process.terminate()
        self.process.wait(120)

    def kill(self):
        if self.process is not None:
            self.process.kill()
            self.process.wait()


class Kafka:
    """With `secure`, a second listener of the one broker takes SASL over TLS, and ACLs apply.

    `username` and the plain listener may do anything; `limited_username` only what it is granted.
    """

    username, limited_username = "fleet", "limited"

    def __init__(self, port=None, secure=False, brokers=1):
        java("kafka.Kafka")  # Skips before there is anything to clean up.
        self.folder = Path(tempfile.mkdtemp(prefix="pipeline-kafka-"))
        self.brokers = {
            node: Broker(self.folder / str(node), port or free_port())
            for node in range(1, brokers + 1)
        }
        self.address = ",".join(f"127.0.0.1:{broker.port}" for broker in self.brokers.values())
        security, users = self._secure() if secure else ("", [])
        cluster = base64.urlsafe_b64encode(uuid.uuid4().bytes).decode().rstrip("=")
        voters = [f"{node}@127.0.0.1:{each.controller_port}" for node, each in self.brokers.items()]

        def launch(node, broker):
            listeners = f"PLAINTEXT://127.0.0.1:{broker.port}"
            listeners += f",SECURE://{self.secure_address}" if secure else ""
            settings = _SETTINGS.format(
                node=node, broker=broker, voters=",".join(voters), listeners=listeners, all=brokers
            )
            broker.format(security + settings, [f"--cluster-id={cluster}", *users])
            broker.start()
            # Each hears of the others in its own time, and a client fails if two of them disagree.
            eventually(lambda: broker.brokers_known() == brokers)

        try:
            # Together, since none listens until they have a quorum.
            with ThreadPoolExecutor(brokers) as pool:
                list(pool.map(launch, self.brokers, self.brokers.values()))
        except BaseException:
            self.close()
            raise

    def __getstate__(self):
        """Another process may use the brokers, but not stop them."""
        return vars(self) | {"brokers": {}}

    def close(self):
        for broker in self.brokers.values():
            broker.kill()
        shutil.rmtree(self.folder)

    def _secure(self):
        self.secure_address = f"127.0.0.1:{free_port()}"
        self.password = uuid.uuid4().hex
        self.certificate, key = self.folder / "certificate.pem", self.folder / "key.pem"
        request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test-broker"]
        request += [
            "-addext",
            "subjectAltName=IP:127.0.0.1",
            "-keyout",
            key,
            "-out",
            self.certificate,
        ]
        subprocess.run([require("openssl"), *request], check=True, capture_output=True)
        (self.folder / "keystore.pem").write_text(key.read_text() + self.certificate.read_text())
        settings = _SECURE_SETTINGS.format(
            folder=self.folder,
            modules="org.apache.kafka.common.security",
            username=self.username,
            login=" ".join(
                f'user_{name}="{self.password}"' for name in (self.username, self.limited_username)
            ),
        )
        user = f"[name={self.username},password={self.password}]"
        return settings, [f"--add-scram=SCRAM-SHA-{bits}={user}" for bits in (256, 512)]


def main():
    if is_listening(9092):
        sys.exit("Something already listens on 127.0.0.1:9092.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        broker = Kafka(port=9092)
    except pytest.skip.Exception as missing:
        sys.exit(f"The broker {missing.msg}.")
    try:
        print(f"Kafka is on {broker.address}. Ctrl-C stops it and deletes its data.", flush=True)
        broker.brokers[1].process.wait()
    except KeyboardInterrupt:
        pass
    finally:
        broker.close()


if __name__ == "__main__":
    main()
