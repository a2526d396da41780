"""The compose file, the systemd unit and the installed package. No container is started."""

import configparser
import json
import re
import shlex
import shutil
import subprocess
import sys

import httpx
import pytest
import typer.main

from pipeline.cli.app import app
from tests.support.command import ROOT, Background, environment
from tests.support.programs import eventually, free_port, require

PASSWORDS = {
    name: f"test-{name}" for name in ("POSTGRES_PASSWORD", "GRAFANA_PASSWORD", "PIPELINE_TOKEN")
}


def compose_config(env):
    command = [require("docker-compose"), "--env-file", "/dev/null", "config", "--format", "json"]
    return subprocess.run(command, cwd=ROOT, env=environment(env), capture_output=True, text=True)


@pytest.fixture(scope="module")
def services():
    done = compose_config(PASSWORDS)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


def parse(arguments, env, monkeypatch):
    """The command's parameters, read as the CLI would read them, without running it."""
    command = typer.main.get_command(app).commands[arguments[0]]
    known = {parameter.envvar for parameter in command.params} | {"PIPELINE_TOKEN"}
    assert {name for name in env if name.startswith("PIPELINE_")} <= known
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    return command.make_context(arguments[0], arguments[1:]).params


def test_every_service_is_checked_restarted_and_published_on_loopback_only(services):
    assert set(services) == {"kafka", "postgres", "worker", "dashboard", "prometheus", "grafana"}
    for service in services.values():
        assert service["healthcheck"]["test"]
        assert service["restart"] == "unless-stopped"
        assert {port["host_ip"] for port in service.get("ports", [])} <= {"127.0.0.1"}
    assert "ports" not in services["worker"], "a published port would stop it from scaling"


@pytest.mark.parametrize("name", PASSWORDS)
def test_no_password_has_a_default(name):
    assert name in compose_config(PASSWORDS | {name: ""}).stderr


@pytest.mark.parametrize(("name", "port"), [("worker", "health_port"), ("dashboard", "port")])
def test_the_cli_accepts_each_services_command_and_settings(services, name, port, monkeypatch):
    service = services[name]
    parameters = parse(service["command"], service["environment"], monkeypatch)
    assert parameters["db"].startswith("postgresql://pipeline@postgres")
    assert f":{parameters[port]}/healthz" in service["healthcheck"]["test"][-1]


def test_the_image_does_not_run_as_root():
    assert re.findall(r"^USER (\S+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE) == ["10001"]


def test_the_cli_accepts_the_systemd_units_command(monkeypatch):
    unit = configparser.RawConfigParser()
    unit.read(ROOT / "deploy/systemd/pipeline-ship.service")
    arguments = shlex.split(unit["Service"]["ExecStart"])[1:]
    assert parse(arguments, {"PIPELINE_BROKER": "127.0.0.1:9092"}, monkeypatch)["follow"]


def test_the_constraints_are_plain_pins():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    assert lines
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", line) for line in lines)


def test_the_wheel_runs_outside_the_checkout_with_its_pages_and_migrations(tmp_path):
    def run(*command):
        subprocess.run(command, cwd=tmp_path, check=True, stdout=subprocess.DEVNULL)

    run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)
    run(sys.executable, "-m", "venv", "venv")
    python, (wheel,) = tmp_path / "venv/bin/python", tmp_path.glob("dist/*.whl")
    run(python, "-m", "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)
    migrate = "import sqlalchemy, pipeline.store.migrate as m; c = sqlalchemy.create_engine('sqlite://').connect()"
    run(python, "-c", f"{migrate}; m.run_migrations(c); assert m.is_current(c)")
    run(python, "-c", "import pipeline.streaming.worker")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    port, program = free_port(), [python.with_name("pipeline")]
    with Background(
        "run", "examples", "--port", port, command=program, cwd=tmp_path, env={"PYTHONPATH": ""}
    ):
        client = httpx.Client(base_url=f"http://127.0.0.1:{port}")
        eventually(lambda: client.get("/api/compactions").json())
        assets = re.findall(r'(?:src|href)="([^"]+\.(?:js|css)[^"]*)"', client.get("/").text)
        assert assets
        assets.append("/plotly/plotly.min.js")
        assert {client.get(asset).status_code for asset in assets} == {200}
