"""The compose file, the services and the installed package. No container is started."""

import configparser
import json
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from pipeline.cli import app
from pipeline.web.tokens import read_tokens
from tests.support.command import ROOT, Background, environment
from tests.support.programs import eventually, free_port, http_client, require

TOKENS = {"PIPELINE_TOKEN", "PIPELINE_FIGURES_TOKEN"}
SINGLE_SIGN_ON = {"PIPELINE_PROXY_SECRET", "PIPELINE_PROXY_HEADER"}
PASSWORDS = {
    name: f"test-{name}"
    for name in ("POSTGRES_PASSWORD", "GRAFANA_PASSWORD", "GRAFANA_DB_PASSWORD", *sorted(TOKENS))
}


def compose_config(env, env_file="/dev/null"):
    command = [require("docker-compose"), "--env-file", env_file, "--profile", "https"]
    command += ["config", "--format", "json"]
    return subprocess.run(command, cwd=ROOT, env=environment(env), capture_output=True, text=True)


@pytest.fixture(scope="module")
def services():
    done = compose_config(PASSWORDS)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


def parse(arguments, env, monkeypatch):
    """The command's parameters, read as the CLI would read them, without running it."""
    command = app.command(arguments[0])
    known = {parameter.envvar for parameter in command.params} | TOKENS | SINGLE_SIGN_ON
    assert {name for name in env if name.startswith("PIPELINE_")} <= known
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    return command.make_context(arguments[0], arguments[1:]).params


def test_every_service_is_checked_restarted_and_published_on_loopback_only(services):
    lasting = {"kafka", "postgres", "worker", "dashboard", "https", "prometheus", "grafana"}
    assert set(services) == {*lasting, "grafana-role"}
    for service in map(services.get, lasting):
        assert service["healthcheck"]["test"]
        assert service["restart"] == "unless-stopped"
        assert {port["host_ip"] for port in service.get("ports", [])} <= {"127.0.0.1"}
    assert "ports" not in services["worker"], "a published port would stop it from scaling"


@pytest.mark.parametrize("name", PASSWORDS)
def test_no_password_has_a_default(name):
    assert name in compose_config(PASSWORDS | {name: ""}).stderr


def test_prometheus_holds_only_the_figures_token():
    config = json.loads(compose_config(PASSWORDS).stdout)
    (secret,) = config["services"]["prometheus"]["secrets"]
    assert config["secrets"][secret["source"]]["environment"] == "PIPELINE_FIGURES_TOKEN"
    job = yaml.safe_load((ROOT / "deploy/prometheus/prometheus.yml").read_text())["scrape_configs"][
        0
    ]
    assert job["authorization"]["credentials_file"] == f"/run/secrets/{secret['source']}"


def test_grafana_waits_for_its_role_and_lacks_the_superusers_password(services):
    grafana, role = services["grafana"], services["grafana-role"]
    assert PASSWORDS["POSTGRES_PASSWORD"] not in json.dumps(grafana)
    assert grafana["depends_on"]["grafana-role"]["condition"] == "service_completed_successfully"
    for service in (grafana, role):
        assert service["environment"]["GRAFANA_DB_PASSWORD"] == PASSWORDS["GRAFANA_DB_PASSWORD"]
    (volume,) = role["volumes"]
    assert Path(role["command"][-1].replace(volume["target"], volume["source"], 1)).is_file()


@pytest.mark.parametrize("old", [None, "PIPELINE_TOKEN=\nexport POSTGRES_PASSWORD=mine"])
def test_make_env_adds_the_passwords_that_are_missing(tmp_path, old):
    def make():
        command = [require("make"), "-f", ROOT / "Makefile", ".env", f"PYTHON={sys.executable}"]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, umask=0o022)
        return path.read_text()

    path = tmp_path / ".env"
    if old:
        path.write_text(old)
    assert make() == make()
    assert path.stat().st_mode & 0o777 == 0o600
    settings = json.loads(compose_config({}, path).stdout)["services"]["dashboard"]["environment"]
    assert (settings["PGPASSWORD"] == "mine") == bool(old)
    assert settings["PIPELINE_TOKEN"] != settings["PIPELINE_FIGURES_TOKEN"]


@pytest.mark.parametrize(("name", "port"), [("worker", "health_port"), ("dashboard", "port")])
def test_the_cli_accepts_each_services_command_and_settings(services, name, port, monkeypatch):
    service = services[name]
    parameters = parse(service["command"], service["environment"], monkeypatch)
    assert parameters["db"].startswith("postgresql://pipeline@postgres")
    assert f":{parameters[port]}/healthz" in service["healthcheck"]["test"][-1]


def test_https_leads_to_the_dashboard_which_forwards_to_the_workers_broker(services, monkeypatch):
    dashboard, worker = (
        parse(services[name]["command"], services[name]["environment"], monkeypatch)
        for name in ("dashboard", "worker")
    )
    assert (dashboard["broker"], dashboard["retain"]) == (worker["broker"], None)
    assert read_tokens(services["dashboard"]["environment"]).proxy is None
    mounts = {each["target"]: Path(each["source"]) for each in services["https"]["volumes"]}
    site = (mounts["/etc/nginx/conf.d"] / "pipeline.conf").read_text()
    assert f"dashboard:{dashboard['port']};" in site
    assert set(re.findall(r"ssl_certificate\w* (.+)/", site)) <= mounts.keys()


def test_the_image_does_not_run_as_root():
    assert re.findall(r"^USER (\S+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE) == ["10001"]


def test_the_cli_accepts_the_systemd_units_command(monkeypatch):
    unit = configparser.RawConfigParser()
    unit.read(ROOT / "deploy/systemd/pipeline-ship.service")
    arguments = shlex.split(unit["Service"]["ExecStart"])[1:]
    assert parse(arguments, {"PIPELINE_BROKER": "127.0.0.1:9092"}, monkeypatch)["follow"]


def test_the_launchd_file_runs_a_command_that_the_cli_accepts(tmp_path, monkeypatch):
    path, home = ROOT / "deploy/launchd/compaction-pipeline.ship.plist", tmp_path / "Ann Lee"
    job = plistlib.loads(path.read_bytes())
    for name, text in {
        ".config/compaction-pipeline/ship.env": "PIPELINE_BROKER=127.0.0.1:9092",
        ".local/bin/pipeline": '#!/bin/sh\necho "$PIPELINE_BROKER" "$@" >&2',
        "Library/Logs/pipeline-ship.log": "",
    }.items():
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(text)
    (home / ".local/bin/pipeline").chmod(0o700)
    subprocess.run(job["ProgramArguments"], env={"HOME": home}, check=True)
    broker, *arguments = (home / "Library/Logs/pipeline-ship.log").read_text().split()
    parameters = parse(arguments, {"PIPELINE_BROKER": broker}, monkeypatch)
    assert (parameters["follow"], parameters["broker"]) == (True, "127.0.0.1:9092")
    assert job["Label"] == path.stem


def test_the_cli_accepts_the_scheduled_tasks_command(monkeypatch):
    script = (ROOT / "deploy/windows/pipeline-ship.ps1").read_text()
    command = re.search(r'-Argument "(.+)"', script)[1]
    for name in ("To", "Broker"):
        route = re.search(rf'"(--\w+) \${name}"', script)[1]
        parameters = parse(command.replace("$route", f"{route} there").split(), {}, monkeypatch)
        assert (parameters["follow"], parameters[name.lower()]) == (True, "there")


def test_the_constraints_are_plain_pins():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    assert lines
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", line) for line in lines)


def test_the_wheel_runs_outside_the_checkout_with_its_pages_and_migrations(tmp_path):
    def run(*command):
        subprocess.run(command, cwd=tmp_path, check=True, stdout=subprocess.DEVNULL)

    run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    python, (wheel,) = tmp_path / "venv/bin/python", tmp_path.glob("dist/*.whl")
    pip = sys.executable, "-m", "pip", "--python", python
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)
    migrate = "import sqlalchemy, pipeline.store.migrate as m; c = sqlalchemy.create_engine('sqlite://').connect()"
    run(python, "-c", f"{migrate}; m.run_migrations(c); assert m.is_current(c)")
    run(python, "-c", "import pipeline.streaming.worker")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    port, program = free_port(), [python.with_name("pipeline")]
    env = {"PYTHONPATH": "", "XDG_STATE_HOME": tmp_path}
    with (
        Background("run", "examples", "--port", port, command=program, cwd=tmp_path, env=env),
        http_client(f"http://127.0.0.1:{port}") as client,
    ):
        eventually(lambda: client.get("/api/compactions").json())
        assets = re.findall(r'(?:src|href)="([^"]+\.(?:js|css)[^"]*)"', client.get("/").text)
        assert assets
        assets.append("/plotly/plotly.min.js")
        assert {client.get(asset).status_code for asset in assets} == {200}
