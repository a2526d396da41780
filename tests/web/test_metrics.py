import re
import subprocess

from pipeline import times
from pipeline.harnesses.registry import HARNESSES, NAMES
from tests.insight.scripts import attempt, muse
from tests.support.command import ROOT
from tests.support.inputs import feed
from tests.support.programs import require
from tests.web.serving import TRUTH, ingest_examples, metrics


def total(samples, *parts):
    return sum(value for name, value in samples.items() if all(part in name for part in parts))


def test_metrics_give_the_true_counts(examples):
    samples = metrics(examples)
    for state in ("compacted", "noop", "failed", "aborted"):
        assert (
            total(samples, "pipeline_compactions", '"muse"', f'state="{state}"')
            == TRUTH[f"muse_{state}"]
        )
    for harness in NAMES:
        assert (
            total(samples, "pipeline_compactions", f'"{harness}"')
            == TRUTH[f"{harness}_compactions"]
        )
        assert total(samples, "tokens_saved", f'"{harness}"') == TRUTH[f"{harness}_tokens_saved"]
    assert total(samples, "pipeline_sessions") == TRUTH["session_count"]
    assert total(samples, 'coverage="partial"') == len(TRUTH["partial_sessions"])
    assert total(samples, "pipeline_alerts") == sum(map(len, TRUTH["alerts"].values()))


def test_a_label_says_which_harnesses_log_failures(sqlite_client):
    samples = metrics(sqlite_client)
    for harness in HARNESSES:
        labels = f'harness="{harness.name}",logs_failures="{harness.logs_failures}"'
        assert samples[f"pipeline_harness_info{{{labels}}}"] == 1


def test_a_replay_changes_only_when_input_was_last_heard(db, client):
    ingest_examples(db)
    first = metrics(client)
    ingest_examples(db)
    changed = {name for name, value in metrics(client).items() if first[name] != value}
    assert all(name.startswith("pipeline_last_input_timestamp_seconds") for name in changed)


def test_old_logs_that_are_only_now_read_are_not_recent(sqlite_store, sqlite_client):
    def failing(name, age):
        at = times.iso(times.moment(age))
        feed(sqlite_store, muse(*[attempt("failed", recordedAt=at)] * 3, session=name))
        samples = metrics(sqlite_client)
        return total(samples, "recent_compactions"), total(samples, "recent_alerts", "failing")

    assert failing("old", "61m") == (0, 0)
    assert failing("new", "50m") == (3, 1)


def test_no_label_comes_from_the_data(examples, sqlite_client):
    def values(client):
        return set(re.findall(r'"([^"]*)"', " ".join(metrics(client))))

    assert values(examples) == values(sqlite_client)


def test_promtool_accepts_the_metrics(examples):
    command = [require("promtool"), "check", "metrics"]
    done = subprocess.run(command, input=examples.get("/metrics").content, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_the_alert_rules_use_only_series_that_are_served(examples):
    rules = (ROOT / "deploy/prometheus/rules.yml").read_text()
    used = set(re.findall(r"pipeline_(?!worker)\w+", rules))
    assert used
    assert used <= {name.partition("{")[0] for name in metrics(examples)}
