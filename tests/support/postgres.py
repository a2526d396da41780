"""A real PostgreSQL server on loopback, in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from tests.support.programs import free_port, require


def database_of(url):
    return url.rpartition("/")[2]


def execute(url, *statements):
    """Commit each statement, and return the rows of the last."""
    with psycopg.connect(url, autocommit=True) as connection:
        for statement in statements:
            cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def _in_memory():
    """A database is hundreds of files, and making those is most of what a short test costs."""
    if os.access("/dev/shm", os.W_OK) and shutil.disk_usage("/dev/shm").free > 4 * 2**30:
        return "/dev/shm"
    return None


class Postgres:
    def __init__(self, standby_of=None, is_durable=True):
        """One that is not durable still loses nothing, unless the whole machine crashes."""
        self._is_durable = is_durable
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.bin = Path(require("initdb", os.pathsep.join(map(str, debian)))).resolve().parent
        place = None if is_durable else _in_memory()
        self.folder = Path(tempfile.mkdtemp(prefix="pipeline-pg-", dir=place))
        self.port = free_port()
        # The server refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        if standby_of:
            self.password = standby_of.password
            source = ["-d", standby_of.url("postgres"), "--checkpoint=fast"]
            self._run("pg_basebackup", "-D", "data", "--write-recovery-conf", "--no-sync", *source)
        else:
            self.password = uuid.uuid4().hex
            (self.folder / "password").write_text(self.password)
            login = ["-U", "pipeline", "--auth=scram-sha-256", "--pwfile=password"]
            self._run("initdb", "-D", "data", "-E", "UTF8", "--no-locale", "--no-sync", *login)
        self.start()

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync={self._is_durable}"
        options += "" if self._is_durable else " -c max_wal_size=128MB"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "-D", "data", "-m", mode, "-w", "stop")

    def promote(self):
        self._run("pg_ctl", "-D", "data", "-w", "promote")

    def close(self):
        self.stop("immediate")
        shutil.rmtree(self.folder)

    def url(self, database, user="pipeline"):
        return f"postgresql://{user}:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, copy_of="template1"):
        name = f"test_{uuid.uuid4().hex[:12]}"
        execute(self.url("postgres"), f"CREATE DATABASE {name} TEMPLATE {database_of(copy_of)}")
        return self.url(name)

    def drop(self, url):
        execute(self.url("postgres"), f"DROP DATABASE IF EXISTS {database_of(url)} WITH (FORCE)")

    def new_role(self, options=""):
        name = f"role_{uuid.uuid4().hex[:12]}"
        execute(self.url("postgres"), f"CREATE USER {name} PASSWORD '{self.password}' {options}")
        return name

    def set_default(self, url, setting):
        execute(self.url("postgres"), f"ALTER DATABASE {database_of(url)} SET {setting}")

    def _run(self, program, *arguments):
        command = [self.bin / program, *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )
