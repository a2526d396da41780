"""A real Apache Kafka broker on loopback, in KRaft mode. Run this module to start one by hand."""

import base64
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import pytest

from tests.support.command import ROOT
from tests.support.programs import eventually, free_port, is_listening, require

_POM = Path(__file__).with_name("pom.xml")
_BUILD_CLASSPATH = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:build-classpath"

_SETTINGS = """
process.roles=broker,controller
node.id=1
controller.quorum.voters=1@127.0.0.1:{controller_port}
controller.listener.names=CONTROLLER
inter.broker.listener.name=PLAINTEXT
listeners={listeners},CONTROLLER://127.0.0.1:{controller_port}
advertised.listeners={listeners}
listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SECURE:SASL_SSL
log.dirs={folder}/data
auto.create.topics.enable=false
group.initial.rebalance.delay.ms=0
group.min.session.timeout.ms=1000
offsets.topic.num.partitions=1
offsets.topic.replication.factor=1
transaction.state.log.num.partitions=1
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
log.cleaner.dedupe.buffer.size=8388608
"""
_SECURE_SETTINGS = """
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


class Kafka:
    """With `secure`, a second listener takes SASL over TLS."""

    username = "fleet"

    def __init__(self, port=None, secure=False):
        self._java = [require("java"), "-Xmx768m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
        self._java += ["-Dorg.slf4j.simpleLogger.defaultLogLevel=warn", "-cp", classpath()]
        self.folder = Path(tempfile.mkdtemp(prefix="pipeline-kafka-"))
        self.port = port or free_port()
        self.address = f"127.0.0.1:{self.port}"
        listeners, settings, users = f"PLAINTEXT://{self.address}", "", []
        if secure:
            settings, users = self._secure()
            listeners += f",SECURE://{self.secure_address}"
        settings += _SETTINGS.format(
            listeners=listeners, controller_port=free_port(), folder=self.folder
        )
        self._settings = self.folder / "server.properties"
        self._settings.write_text(settings)
        cluster = base64.urlsafe_b64encode(uuid.uuid4().bytes).decode().rstrip("=")
        arguments = ["format", f"--cluster-id={cluster}", "-c", self._settings, *users]
        subprocess.run(
            [*self._java, "kafka.tools.StorageTool", *arguments],
            check=True,
            stdout=subprocess.DEVNULL,
        )
        self.start()

    def start(self):
        with (self.folder / "log").open("ab") as log:
            command = [*self._java, "kafka.Kafka", self._settings]
            self.process = subprocess.Popen(command, stdout=log, stderr=log)
        eventually(lambda: self.process.poll() is not None or is_listening(self.port))
        assert self.process.poll() is None, (self.folder / "log").read_text()

    def stop(self):
        self.process.terminate()
        self.process.wait(120)

    def close(self):
        self.process.kill()
        self.process.wait()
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
            login=f'user_{self.username}="{self.password}"',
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
        broker.process.wait()
    except KeyboardInterrupt:
        pass
    finally:
        broker.close()


if __name__ == "__main__":
    main()
