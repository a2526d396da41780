"""A server that takes shipments, with its tokens and its shippers."""

from contextlib import contextmanager

from pipeline.store.database import Store
from tests.support.command import Background, pipeline
from tests.support.programs import bearer, eventually, free_port, http_client, is_listening
from tests.support.proxies import tls_proxy
from tests.web.serving import serving

TOKEN = "the-token-that-reads-everything"


def new_token(db, can="ship", person="first", *options):
    done = pipeline("tokens", "create", "--can", can, "--person", person, *options, "--db", db)
    return done.stdout.strip()


class Rollout:
    """`to` is how shippers reach the port."""

    def __init__(self, db, port=None):
        self.db, self.port, self.token = db, port or free_port(), new_token(db)
        self.to = ["--to", f"http://127.0.0.1:{self.port}"]

    def server(self, *options):
        """A process, which a test may kill."""
        env = {"PIPELINE_TOKEN": TOKEN}
        server = Background("serve", "--db", self.db, "--port", self.port, *options, env=env)
        eventually(lambda: is_listening(self.port) or not server.is_running)
        assert server.is_running, server.output
        return server

    @contextmanager
    def serving(self):
        with Store.open(self.db) as store, serving(store, TOKEN, port=self.port) as client:
            client.headers.update(bearer(TOKEN))
            yield client

    @contextmanager
    def behind_tls(self, folder, port=None, **options):
        with tls_proxy(port or self.port, folder, **options) as address:
            self.to = ["--to", address, "--tls-ca", folder / "server.crt"]
            yield address

    def ship(self, *arguments, token=None, env=None, **options):
        env = {"PIPELINE_SHIP_TOKEN": token or self.token} | (env or {})
        return pipeline("ship", *arguments, *self.to, env=env, **options)

    def follower(self, path, state, *arguments, token=None):
        env = {"PIPELINE_SHIP_TOKEN": token or self.token}
        return Background("ship", "--follow", path, "--state", state, *arguments, *self.to, env=env)

    def get(self, path, **query):
        with http_client(f"http://127.0.0.1:{self.port}") as client:
            return client.get(path, params=query, headers=bearer(TOKEN)).raise_for_status().json()
