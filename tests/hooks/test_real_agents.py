"""Drive the real agents against a scripted model, with no network, and see what it is sent."""

import json
import os
import subprocess
import sys

import pytest

from pipeline.model.giving_back import HEADING
from tests.support.command import ROOT, pipeline
from tests.support.corpus import TOOLS, needs_corpus
from tests.support.programs import require
from tests.support.said_logs import RULE

PROGRAMS = ROOT / ".cache/agents/node_modules/.bin"
AGENTS = {"claude-code": "claude", "codex": "codex", "pi": "pi"}
# More than Codex keeps of a person's prompts, so that it too drops the first.
PASTE = "Here is a log.\n" + "".join(f"line {number} of it\n" for number in range(6000))

pytestmark = [needs_corpus, pytest.mark.server]
every_agent = pytest.mark.parametrize("harness", AGENTS)


def play(harness, folder, steps):
    """The text of each call that the model was sent."""
    program = PROGRAMS / AGENTS[harness]
    if not program.exists():
        pytest.skip("needs the real agents: run `make agents`")
    (folder / "scene.json").write_text(json.dumps({"steps": steps}))
    places = {name: folder / name for name in ("home", "project", "out")}
    places |= {"program": program, "scene": folder / "scene.json"}
    options = [f"--{name}={path}" for name, path in places.items()]
    command = [require("unshare"), "-rn", sys.executable, TOOLS / "drive_agent.py", harness]
    env = {"PATH": f"{PROGRAMS}:{os.environ['PATH']}", "HOME": str(folder)}
    subprocess.run([*command, "--trust-hooks", *options], env=env, check=True)
    return [call["text"] for call in json.loads(places["out"].read_text())["calls"]]


def installed(harness, folder):
    env = {"HOME": folder / "home", "XDG_STATE_HOME": folder / "home/.local/state"}
    pipeline("hooks", "install", "--harness", harness, env=env)
    return env


@every_agent
def test_a_rule_in_the_first_prompt_is_in_every_call_once(harness, tmp_path):
    env = installed(harness, tmp_path)
    steps = [
        {"prompt": f"Begin. {RULE}"},
        {"prompt": PASTE},
        {"compact": "manual", "summary": "Work began."},
        {"prompt": "After a manual one"},
        {"resume": True},
        {"prompt": "After a resume"},
        {"prompt": "Within this turn", "compact": "mid-turn", "summary": "More work."},
        {"prompt": "At this turn's end", "compact": "after-turn", "summary": "Yet more."},
        {"prompt": "After an automatic one"},
        {"compact": "manual", "summary": "The last."},
        {"resume": True},
        {"prompt": "After quitting first"},
    ]
    calls = play(harness, tmp_path, steps)
    assert [call.count(RULE) for call in calls] == [1] * 9
    assert [call.count(HEADING) for call in calls] == [0, 0, *[1] * 7]
    assert [call.count("Within this turn") for call in calls[4:]] == [1] * 5

    project = tmp_path / "project"
    first = json.loads(pipeline("lost", "--all", "--json", cwd=project, env=env).stdout)[0]
    assert (first["text"], first["status"]) == (f"Begin. {RULE}", "held")
    assert first["backAt"] > first["lostAt"]
    status = pipeline("hooks", "status", "--harness", harness, env=env).stdout
    assert "it works" in status
    assert RULE in status


@every_agent
def test_with_the_package_gone_the_rule_is_lost_and_the_agent_carries_on(harness, tmp_path):
    installed(harness, tmp_path)
    (written,) = (path for path in (tmp_path / "home").rglob("*") if path.is_file())
    written.write_text(written.read_text().replace(sys.executable, "/gone/python"))
    steps = [
        {"prompt": RULE},
        {"prompt": PASTE},
        {"compact": "manual", "summary": "Work began."},
        {"prompt": "Go on"},
    ]
    assert [call.count(RULE) for call in play(harness, tmp_path, steps)] == [1, 1, 0]
