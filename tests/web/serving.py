"""The example store, and the dashboard over a store."""

import json
import os
from contextlib import contextmanager
from unittest import mock

from examples.generate.fleet import HOSTS
from pipeline.web.server import dashboard_job
from tests.support.command import ROOT, environment, pipeline
from tests.support.programs import free_port, http_client, running

EXAMPLES = ROOT / "examples"
TRUTH = json.loads((EXAMPLES / "truth.json").read_text())
RATED = ("muse", "claude-code", "codex")
REPORTING = (*RATED, "pi")


def true_total(figure, harnesses=(*REPORTING, "kiso")):
    return sum(TRUTH.get(f"{harness}_{figure}", 0) for harness in harnesses)


def ingest_examples(db):
    for host in HOSTS:
        pipeline("ingest", EXAMPLES / host, "--host", host, "--db", db)
    return db


@contextmanager
def serving(store, token="", *, env=None, port=None, followed=None):
    """A client of a real server on loopback, which runs in a thread as under `pipeline run`.

    With neither a token nor `env`, it needs no sign-in.
    """
    port = port or free_port()
    if env is None:
        env = {"PIPELINE_TOKEN": token} if token else {"PIPELINE_NO_SIGN_IN": "1"}
    with mock.patch.dict(os.environ, environment(env), clear=True):
        job = dashboard_job(store, "127.0.0.1", port, followed=followed)
    with running(job), http_client(f"http://127.0.0.1:{port}") as client:
        yield client


def search(page, words):
    """On a compaction's page. Gives the verdict."""
    page.get_by_label("Is my instruction still in the context?").fill(words)
    page.get_by_role("button", name="Search").click()
    return page.locator("#verdict")


def metrics(client):
    """Each sample's value, by its name and labels as written."""
    lines = client.get("/metrics").raise_for_status().text.splitlines()
    samples = (line.rsplit(" ", 1) for line in lines if not line.startswith("#"))
    return {name: float(value) for name, value in samples}
