"""Grafana itself is not run. Its macros are expanded here, and each query runs on PostgreSQL."""

import json
import re

import psycopg
import pytest
import yaml

from pipeline.harnesses.registry import HARNESSES
from pipeline.store import views
from tests.support.command import ROOT
from tests.web.serving import RATED, REPORTING, TRUTH, ingest_examples, true_total

FOLDER = ROOT / "deploy" / "grafana"
DASHBOARD = json.loads((FOLDER / "dashboards" / "compactions.json").read_text())
QUERIES = {panel["title"]: panel["targets"][0]["rawSql"] for panel in DASHBOARD["panels"]}
VARIABLES = DASHBOARD["templating"]["list"]


@pytest.fixture(scope="module")
def panel(postgres):
    """Runs a panel's query as a role that can read the public views and nothing else."""
    with psycopg.connect(ingest_examples(postgres.new_database()), autocommit=True) as connection:
        role = f"reader_{connection.info.dbname}"
        connection.execute(f"CREATE ROLE {role}")
        connection.execute(f"GRANT SELECT ON {', '.join(views.SINCE)} TO {role}")
        connection.execute(f"SET ROLE {role}")
        everything = {
            v["name"]: [row[0] for row in connection.execute(v["query"])] for v in VARIABLES
        }

        def run(title, **chosen):
            return connection.execute(expanded(QUERIES[title], everything | chosen)).fetchall()

        yield run


def expanded(sql, variables):
    for name, values in variables.items():
        sql = sql.replace(f"${{{name}:sqlstring}}", ",".join(f"'{value}'" for value in values))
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


def test_everything_uses_the_provisioned_data_source():
    (source,) = yaml.safe_load((FOLDER / "datasources" / "store.yml").read_text())["datasources"]
    used = [each["datasource"] for each in DASHBOARD["panels"] + VARIABLES]
    assert used == [{"type": source["type"], "uid": source["uid"]}] * len(used)


def test_grafana_and_prometheus_rate_the_harnesses_that_log_failures():
    rated = [harness.name for harness in HARNESSES if harness.logs_failures != "never"]
    lists = re.findall(r"WHERE harness IN \(('.*?')\)", " ".join(QUERIES.values()))
    assert set(lists) == {", ".join(f"'{name}'" for name in rated)}
    assert f'harness=~"{"|".join(rated)}"' in (ROOT / "deploy/prometheus/rules.yml").read_text()
