"""A real PgBouncer on loopback, in transaction mode, in front of the tests' PostgreSQL."""

import subprocess
from contextlib import contextmanager

from tests.support.postgres import database_of
from tests.support.programs import eventually, free_port, is_listening, require


@contextmanager
def pgbouncer(postgres, url, **settings):
    """Yields the pool's URL for that database. Its clients share two connections to the server."""
    program, port, database = require("pgbouncer", "/usr/sbin"), free_port(), database_of(url)
    users, configuration = postgres.folder / f"users-{port}", postgres.folder / f"pool-{port}.ini"
    users.write_text(f'"pipeline" "{postgres.password}"\n')
    settings = {
        "listen_addr": "127.0.0.1",
        "listen_port": port,
        "unix_socket_dir": "",
        "auth_type": "scram-sha-256",
        "auth_file": users,
        "pool_mode": "transaction",
        "default_pool_size": 2,
        "server_round_robin": 1,
    } | settings
    lines = ["[databases]", f"{database} = host=127.0.0.1 port={postgres.port}", "[pgbouncer]"]
    lines += [f"{name} = {value}" for name, value in settings.items()]
    configuration.write_text("\n".join(lines) + "\n")
    with subprocess.Popen([program, "--quiet", configuration], user=postgres.user) as process:
        try:
            eventually(lambda: is_listening(port))
            yield url.replace(f":{postgres.port}/", f":{port}/")
        finally:
            process.kill()
