"""What stands between a shipper and the server, all on loopback."""

import socket
import struct
import subprocess
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from tests.support.command import ROOT
from tests.support.programs import eventually, free_port, is_listening, require


@contextmanager
def listening(command, port):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None
            yield
        finally:
            process.terminate()


@contextmanager
def tls_proxy(port, folder, most_body="17m"):
    """nginx, as deploy/ sets it up. Gives its address. Its certificate is `server.crt`."""
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1"]
    request += ["-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", folder / "server.key", "-out", folder / "server.crt"]
    subprocess.run([require("openssl"), *request, *files], check=True, capture_output=True)
    own_port, site = free_port(), (ROOT / "deploy/nginx/pipeline.conf").read_text()
    for old, new in {
        "listen 443": f"listen 127.0.0.1:{own_port}",
        "/etc/nginx/tls": str(folder),
        "resolver 127.0.0.11 valid=5s;": "",
        "dashboard:8000": f"127.0.0.1:{port}",
        "17m": most_body,
    }.items():
        assert old in site
        site = site.replace(old, new)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (settings := folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid;"
        f"events {{ worker_connections 2048; }} http {{ {temporary} {site} }}"
    )
    nginx = require("nginx", "/usr/sbin")
    with listening([nginx, "-c", settings, "-e", folder / "nginx.log"], own_port):
        yield f"https://127.0.0.1:{own_port}"


class Cutter(ThreadingTCPServer):
    """Passes connections on to a port, and resets the next few partway when told to."""

    def __init__(self, port):
        self.port, self.behind = free_port(), port
        # Each is "request", to cut once part of one has passed, or "answer", to withhold that.
        self.cuts, self.is_asked = [], threading.Event()
        super().__init__(("127.0.0.1", self.port), _Passing)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()

    def is_due(self, cut):
        with suppress(ValueError):
            self.cuts.remove(cut)
            return True
        return False


class _Passing(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.behind)) as far:
            answers = threading.Thread(target=self.pump, args=(far, self.request, "answer"))
            answers.start()
            self.pump(self.request, far, "request")
            answers.join()

    def pump(self, source, target, kind):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.server.is_due(kind):
                    target.sendall(data[:-1] if kind == "request" else b"")
                    break
                target.sendall(data)
                if kind == "request":
                    self.server.is_asked.set()
        for each in (source, target):
            with suppress(OSError):
                each.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                each.shutdown(socket.SHUT_RDWR)
