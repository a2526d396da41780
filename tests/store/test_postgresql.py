"""PostgreSQL as sites run it: behind a pool, with other defaults, and turning logins away."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import text

from pipeline.errors import PipelineError, UnavailableError
from pipeline.ingest.batch import LineBatch
from pipeline.store import listings
from pipeline.store.database import Store
from pipeline.store.filters import Filters
from tests.support import answers, claude_logs
from tests.support.command import Background, listing, pipeline
from tests.support.inputs import conversation, feed, jsonl, kiso_batch, write
from tests.support.pgbouncer import pgbouncer
from tests.support.postgres import Postgres, database_of, execute
from tests.support.programs import require

HBA = """
host    all rejected 127.0.0.1/32 reject
hostssl all all      127.0.0.1/32 scram-sha-256
"""


def assert_final(location, cause):
    with pytest.raises(PipelineError, match=cause) as caught:
        Store.open(location)
    assert not isinstance(caught.value, UnavailableError)
    return str(caught.value)


def assert_passing(location, cause):
    with pytest.raises(UnavailableError, match=cause):
        Store.open(location)


def assert_writers_that_start_together_agree(location):
    log = conversation()

    def write_all(_):
        with Store.open(location) as store:
            for record in log:
                feed(store, kiso_batch([record]))
            return store.identity()

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(write_all, range(6)))) == 1
    with Store.open(location) as store:
        answers.assert_projects_like_the_whole_log(store, "s", log)
        assert answers.letters(store) == []


def make_certificate(folder, name):
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={name}"]
    files = ["-keyout", f"{name}.key", "-out", f"{name}.crt"]
    command = [require("openssl"), *request, *files]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


@pytest.fixture(scope="module")
def strict():
    """A server that takes only TLS, with a certificate for the name `server`."""
    with closing(Postgres()) as server:
        data = server.folder / "data"
        make_certificate(data, "server")
        shutil.chown(data / "server.key", data.owner())
        execute(server.url("postgres"), "ALTER SYSTEM SET ssl = on")
        (data / "pg_hba.conf").write_text(HBA)
        server.stop()
        server.start()
        yield server


@pytest.mark.parametrize("level", ["serializable", "repeatable read"])
def test_writers_agree_whatever_the_default_isolation(postgres, level):
    db = postgres.new_database()
    postgres.set_default(db, f"default_transaction_isolation = '{level}'")
    assert_writers_that_start_together_agree(db)


def test_writers_agree_through_a_pool_and_leave_nothing_on_its_connections(postgres):
    db = postgres.new_database()
    postgres.set_default(db, "default_transaction_isolation = serializable")
    left = "SELECT current_setting('lock_timeout'), count(*) FROM pg_prepared_statements"
    with pgbouncer(postgres, db) as pooled:
        assert_writers_that_start_together_agree(pooled)
        assert execute(pooled, left) == execute(pooled, left) == [("0", 0)]


def test_the_commands_work_through_a_pool(postgres, tmp_path):
    for name in ("kept", "dropped"):
        write(tmp_path / f"{name}.jsonl", conversation(name))
    with pgbouncer(postgres, postgres.new_database()) as db:
        for command in (["ingest", tmp_path], ["forget", "dropped"], ["rebuild"], ["verify"]):
            pipeline(*command, "--db", db)
        assert [row["seq"] for row in listing("compactions", "--db", db)] == [8, 9]


def test_a_wrong_password_is_final_and_not_shown(postgres):
    url = postgres.url("postgres").replace(postgres.password, "s3cret")
    for location in (url, url.replace(":s3cret", "") + "?password=s3cret"):
        assert "s3cret" not in assert_final(location, "authentication failed")


def test_a_pg_hba_refusal_ends_a_worker(strict):
    db = strict.url("postgres", "rejected")
    # It opens the store before it turns to the broker.
    with Background("worker", "--db", db, "--broker", "127.0.0.1:1", "--health-port", 0) as worker:
        assert worker.process.wait(90) == 1
        assert "pg_hba.conf rejects" in worker.output


def test_a_role_that_may_not_come_in_is_final(postgres):
    database = database_of(postgres.new_database())
    execute(postgres.url("postgres"), f"REVOKE CONNECT ON DATABASE {database} FROM PUBLIC")
    assert_final(postgres.url(database, postgres.new_role()), "permission denied for database")
    barred = postgres.new_role("NOLOGIN")
    assert_final(postgres.url("postgres", barred), "not permitted to log in")
    assert_final(postgres.url("too many"), "does not exist")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=require", "SSL was required"),
        ("sslmode=sure", "invalid sslmode value"),
        ("channel_binding=require", "channel binding"),
        ("keepalives_idle=soon", "invalid integer value"),
        ("options=-cno_such=1", "unrecognized configuration parameter"),
        ("no_such=1", "invalid connection option"),
    ],
)
def test_a_setting_that_cannot_work_is_final(postgres, query, cause):
    assert_final(f"{postgres.url('postgres')}?{query}", cause)


def test_tls_that_is_missing_or_not_verified_is_final(strict, tmp_path):
    db, own = strict.new_database(), strict.folder / "data/server.crt"
    make_certificate(tmp_path, "other")
    (tmp_path / "empty.crt").touch()
    assert_final(f"{db}?sslmode=disable", "no pg_hba.conf entry")
    assert_final(f"{db}?sslmode=verify-full&sslrootcert={own}", "does not match host name")
    for root, cause in (("other", "verify failed"), ("none", "not exist"), ("empty", "not read")):
        assert_final(f"{db}?sslmode=verify-ca&sslrootcert={tmp_path}/{root}.crt", cause)
    Store.open(f"{db}?sslmode=verify-ca&sslrootcert={own}").close()


def test_too_many_connections_pass_even_if_another_try_is_refused(postgres, strict):
    full = strict.url("postgres", strict.new_role("CONNECTION LIMIT 0"))
    assert_passing(full, "too many connections")
    hosts = f"/postgres?host=127.0.0.1:{strict.port}&host=127.0.0.1:{postgres.port}"
    assert_passing(full.partition("127.0.0.1")[0] + hosts, "authentication failed")


def test_a_server_that_takes_no_logins_yet_is_waited_for():
    with closing(Postgres()) as server:
        db = server.new_database()
        execute(db, "ALTER SYSTEM SET hot_standby = off")
        server.stop()
        assert_passing(db, "Connection refused")
        (server.folder / "data/standby.signal").touch()
        server.start()
        assert_passing(db, "the database system is (starting up|not accepting connections)")


def test_a_pools_refusals_are_final_and_its_limit_passes(postgres):
    db = postgres.new_database()
    with pgbouncer(postgres, db) as pooled:
        assert_final(pooled.replace(postgres.password, "wrong"), "authentication failed")
        assert_final(pooled.replace("//pipeline:", "//nobody:"), "authentication failed")
        assert_final(f"{pooled}_other", "no such database")
        assert_final(f"{pooled}?options=-cgeqo=off", "unsupported startup parameter")
    with pgbouncer(postgres, db, pool_mode="statement") as pooled:
        assert_final(pooled, "statement pooling mode")
    with pgbouncer(postgres, db, max_client_conn=1) as pooled, psycopg.connect(pooled):
        assert_passing(pooled, "no more connections")


def test_listing_sessions_reads_each_a_few_times_though_nothing_has_been_analysed(postgres):
    count, url = 150, postgres.new_database()
    with Store.open(url) as store:
        for table in ("session_states", "context_samples"):
            execute(url, f"ALTER TABLE {table} SET (autovacuum_enabled = off)")
        batches = []
        for number in range(count):
            log = claude_logs.Log()
            log.user("Begin.")
            for call in range(30):
                log.reply("Going on.", of=f"{number}-{call}")
            batches.append(LineBatch("claude-code", f"s{number}", jsonl(log.records)))
        feed(store, *batches)
        with store.read() as connection:
            scanned = text("SELECT pg_stat_get_xact_tuples_returned('session_states'::regclass)")
            before = connection.scalar(scanned)
            assert len(connection.execute(listings.sessions_query(Filters())).all()) == count
            assert connection.scalar(scanned) - before <= 5 * count
