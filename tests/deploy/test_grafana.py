"""Grafana itself is not run. Its macros are expanded here, and each query runs on PostgreSQL."""

import json
import re
import subprocess
from functools import partial
from pathlib import Path

import psycopg
import pytest
import yaml

from pipeline import times
from pipeline.harnesses.registry import HARNESSES
from pipeline.store.database import Store
from tests.support.command import ROOT, environment
from tests.support.inputs import conversation, feed, item, kiso_batch, muse_batch, page
from tests.support.postgres import execute
from tests.support.programs import eventually
from tests.web.serving import RATED, REPORTING, TRUTH, ingest_examples, true_total

FOLDER = ROOT / "deploy" / "grafana"
DASHBOARD = json.loads((FOLDER / "dashboards" / "compactions.json").read_text())
QUERIES = {panel["title"]: panel["targets"][0]["rawSql"] for panel in DASHBOARD["panels"]}
VARIABLES = DASHBOARD["templating"]["list"]
(SOURCE,) = yaml.safe_load((FOLDER / "datasources" / "store.yml").read_text())["datasources"]
PASSWORD = "it's $a :password"


def making_role(postgres, url, password=PASSWORD):
    script = ROOT / "deploy" / "postgres" / "grafana_role.sql"
    env = environment({SOURCE["secureJsonData"]["password"].removeprefix("$"): password})
    return subprocess.Popen([postgres.bin / "psql", "--no-psqlrc", "--file", script, url], env=env)


def as_grafana(url):
    return psycopg.connect(url, user=SOURCE["user"], password=PASSWORD, autocommit=True)


@pytest.fixture(scope="module")
def examples_url(postgres):
    """As on a new stack, the role is asked for before there is a store."""
    url = postgres.new_database()
    psql = making_role(postgres, url)
    eventually(lambda: execute(url, "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"))
    ingest_examples(url)
    assert psql.wait(90) == 0
    return url


@pytest.fixture(scope="module")
def panel(examples_url):
    with as_grafana(examples_url) as connection:
        yield partial(run_panel, connection)


def run_panel(connection, title, **chosen):
    """With no custom value, All stands for every option that the variable's query gives."""
    assert not [variable for variable in VARIABLES if "allValue" in variable]
    everything = {v["name"]: [row[0] for row in connection.execute(v["query"])] for v in VARIABLES}
    return connection.execute(expanded(QUERIES[title], everything | chosen)).fetchall()


def expanded(sql, variables):
    def sqlstring(match):
        """An empty list gives nothing at all."""
        return ",".join("'" + value.replace("'", "''") + "'" for value in variables[match[1]])

    sql = re.sub(r"\$\{(\w+):sqlstring\}", sqlstring, sql)
    sql = re.sub(r"\$__timeFilter\((\w+)\)", r"\1 BETWEEN '2026-03-01Z' AND '2026-03-08Z'", sql)
    group = r'floor(extract(epoch from \1)/3600)*3600 AS "time"'
    return re.sub(r"\$__timeGroupAlias\((\w+), \$__interval\)", group, sql)


@pytest.mark.parametrize("title", QUERIES)
def test_each_panel_gives_rows_from_the_public_views(panel, title):
    assert panel(title)


def test_the_panels_give_the_true_figures(panel):
    def column_sums(title):
        _, *columns = zip(*panel(title), strict=True)
        return [sum(filter(None, column)) for column in columns]

    saved = [true_total("tokens_saved", REPORTING), TRUTH["kiso_tokens_saved"]]
    successes = [true_total("compacted", REPORTING), TRUTH["kiso_compactions"]]
    others = [true_total(state) for state in ("noop", "aborted", "failed")]
    assert panel("Compactions") == [(sum(successes + others),)]
    rate = true_total("failed") / true_total("compactions", RATED)
    assert panel("Failure rate (at least)") == [(rate,)]
    assert panel("Tokens saved (reported)") == [(saved[0],)]
    assert panel("Tokens saved (estimated)") == [(saved[1],)]
    assert column_sums("Tokens saved") == saved
    assert column_sums("Compactions by outcome") == [sum(successes), *others]
    assert column_sums("After / before") == successes
    assert {row[0]: row[1] for row in panel("By host")} == TRUTH["compactions_by_host"]
    assert column_sums("Runs by outcome")[0] == true_total("runs")


def test_the_failure_rate_of_kiso_alone_is_unknown(panel):
    assert panel("Failure rate (at least)", harness=["kiso"]) == [(None,)]


@pytest.fixture
def empty(postgres):
    """A new store, and its panels."""
    url = postgres.new_database()
    with Store.open(url) as store, psycopg.connect(url, autocommit=True) as connection:
        yield store, partial(run_panel, connection)


def test_every_panel_runs_on_an_empty_store_and_with_nothing_chosen(empty, panel):
    _, of_empty = empty
    for title in QUERIES:
        assert of_empty(title) in ([], [(0,)], [(None,)])
        assert panel(title, harness=[]) == of_empty(title)
        panel(title, host=[], model=[])


def test_all_takes_in_unknown_hosts_and_a_harness_that_has_not_compacted(empty):
    store, panel = empty
    at = "2026-03-02T00:00:00Z"
    for host in (None, "o'brien"):
        pages = [page(f"on {host}", item("i", "failed", recordedAt=at))]
        feed(store, muse_batch(pages, host=host))
    feed(store, kiso_batch(conversation("hello", times.from_iso(at) // 1000)[:2]))
    assert panel("Compactions") == [(2,)]
    assert panel("Compactions", host=["(unknown)"]) == [(1,)]
    assert panel("Compactions", host=["o'brien"]) == [(1,)]
    assert [runs for _, runs, _ in panel("Runs by outcome")] == [1]


@pytest.mark.parametrize("harness", [harness.name for harness in HARNESSES])
def test_the_runs_follow_the_harness(panel, harness):
    rows = panel("Runs by outcome", harness=[harness])
    assert sum(runs for _, runs, _ in rows) == true_total("runs", [harness])


def test_the_role_only_selects_from_the_views_without_text(postgres, examples_url):
    # As on an old volume: the role is there, with another password and rights that it must lose.
    assert making_role(postgres, examples_url, "older").wait() == 0
    execute(examples_url, f"GRANT ALL ON run_messages, runs TO {SOURCE['user']}")
    assert making_role(postgres, examples_url).wait() == 0
    execute(examples_url, "CREATE VIEW added_later AS SELECT * FROM run_messages")
    with as_grafana(examples_url) as connection:
        rights = connection.execute(
            "SELECT table_name, privilege_type FROM information_schema.table_privileges "
            "WHERE table_schema = 'public' ORDER BY 1"
        ).fetchall()
        assert rights == [(view, "SELECT") for view in ("compactions", "model_calls", "runs")]
        for statement in (
            "SELECT * FROM run_messages",
            "SELECT * FROM added_later",
            "CREATE TABLE mine ()",
            "CREATE TEMPORARY TABLE mine ()",
        ):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                connection.execute(statement)


def test_everything_uses_the_provisioned_data_source():
    used = [each["datasource"] for each in DASHBOARD["panels"] + VARIABLES]
    assert used == [{"type": SOURCE["type"], "uid": SOURCE["uid"]}] * len(used)


def test_nothing_in_deploy_names_a_harness():
    names = "|".join(re.escape(name) for each in HARNESSES for name in (each.name, each.label))
    for path in filter(Path.is_file, (ROOT / "deploy").rglob("*")):
        assert not re.findall(rf"(?i)\b(?:{names})\b", path.read_text()), path
