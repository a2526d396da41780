"""`hooks install`, `status` and `uninstall`, always in a scratch home."""

import json
import subprocess
import sys

import pytest

from tests.support.command import pipeline
from tests.support.said_logs import RULE, Claude, given_back

THEIRS = {"matcher": "startup", "hooks": [{"type": "command", "command": "echo é"}]}
SECRET = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"


class Home:
    def __init__(self, folder):
        self.folder = folder
        self.claude, self.codex = folder / ".claude/settings.json", folder / ".codex/hooks.json"
        self.pi = folder / ".pi/agent/extensions/compaction-pipeline.js"
        self.env = {"HOME": folder, "XDG_STATE_HOME": folder / "state", "PATH": "/nowhere"}
        for each in (self.claude, self.codex, self.pi.parent):
            each.parent.mkdir(parents=True)

    def hooks(self, *arguments, status=0):
        return pipeline("hooks", *arguments, env=self.env, status=status)

    def status(self, harness):
        return json.loads(self.hooks("status", "--harness", harness, "--json").stdout)[0]

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "a person's home")


def groups_in(path):
    return json.loads(path.read_text())["hooks"]["SessionStart"]


def test_other_settings_stay_and_a_second_time_changes_nothing(home, tmp_path):
    settings = {"model": "opus", "hooks": {"SessionStart": [THEIRS], "Stop": [THEIRS]}}
    linked = tmp_path / "dotfiles.json"
    linked.write_text("\ufeff" + json.dumps(settings, indent=4))
    linked.chmod(0o640)
    home.claude.symlink_to(linked)
    said = home.hooks("install").stdout
    assert said.count(": installed in") == 3
    assert "approve" in said
    assert home.files().keys() == {home.claude, home.codex, home.pi}
    assert groups_in(linked)[0] == THEIRS
    before = home.files()
    assert home.hooks("install").stdout.count("already installed") == 3
    assert home.files() == before
    assert home.hooks("uninstall").stdout.count("removed") == 3
    assert linked.read_text() == json.dumps(settings, indent=4, ensure_ascii=False) + "\n"
    assert (linked.stat().st_mode & 0o777, home.pi.exists()) == (0o640, False)
    assert home.hooks("uninstall").stdout.count("not installed") == 3


@pytest.mark.parametrize("text", [b'{"a": 1,}', b"[]", b'{"hooks": []}', b"\xff\xfe{\0}\0"])
def test_settings_that_cannot_be_read_are_refused_and_the_others_are_seen_to(home, text):
    home.claude.write_bytes(text)
    assert str(home.claude) in home.hooks("install", status=1).stderr
    assert home.claude.read_bytes() == text
    assert home.codex.exists()


def test_no_hook_of_codex_is_moved_since_its_place_is_what_was_approved(home):
    home.hooks("install")
    installed = {"hooks": {"SessionStart": [*groups_in(home.codex), THEIRS]}}
    home.codex.write_text(json.dumps(installed))
    home.hooks("uninstall")
    assert [group["hooks"] for group in groups_in(home.codex)] == [[], THEIRS["hooks"]]
    home.hooks("install")
    assert json.loads(home.codex.read_text()) == installed


def test_status_tells_whether_it_works(home):
    assert not home.status("pi")["installed"]
    home.hooks("install")
    assert [home.status(name)["works"] for name in ("claude-code", "codex", "pi")] == [
        True,
        False,
        True,
    ]
    assert "approve" in home.status("codex")["problem"]
    key = json.dumps(f"{home.codex}:session_start:0:0")
    (home.codex.parent / "config.toml").write_text(f'[hooks.state.{key}]\ntrusted_hash = "x"')
    assert home.status("codex")["works"]
    home.claude.write_text(
        json.dumps(json.loads(home.claude.read_text()) | {"disableAllHooks": True})
    )
    assert "disableAllHooks" in home.status("claude-code")["problem"]


def test_a_copy_under_another_matcher_is_no_installation(home):
    home.hooks("install")
    home.claude.write_text(home.claude.read_text().replace('"compact"', '"startup"'))
    assert not home.status("claude-code")["installed"]
    home.hooks("install")
    assert [group["matcher"] for group in groups_in(home.claude)] == ["startup", "compact"]


def test_with_the_package_gone_the_agent_carries_on_and_install_mends_it(home):
    home.hooks("install")
    home.claude.write_text(home.claude.read_text().replace(sys.executable, "/gone/python"))
    command = groups_in(home.claude)[0]["hooks"][0]["command"]
    done = subprocess.run(["/bin/sh", "-c", command], capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")
    assert "/gone/python" in home.status("claude-code")["problem"]
    home.hooks("install")
    assert len(groups_in(home.claude)) == 1
    assert home.status("claude-code")["works"]


def test_status_shows_what_was_last_given_back_with_secrets_masked(home, tmp_path):
    home.hooks("install")
    assert "nothing back yet" in home.hooks("status").stdout
    log = Claude()
    log.say(f"{RULE} Push with {SECRET}")
    assert SECRET in given_back("claude-code", log.save(tmp_path), home.env)
    shown = home.hooks("status").stdout
    assert RULE in shown
    assert SECRET not in shown


def test_only_agents_that_are_found_are_touched(tmp_path):
    env = {"HOME": tmp_path, "PATH": "/nowhere"}
    assert "--harness" in pipeline("hooks", "install", env=env, status=1).stderr
    assert (
        "takes no hook"
        in pipeline("hooks", "install", "--harness", "kiso", env=env, status=1).stderr
    )
    (chosen := tmp_path / "chosen").mkdir()
    pipeline("hooks", "install", env=env | {"CLAUDE_CONFIG_DIR": chosen})
    assert list(tmp_path.rglob("*")) == [chosen, chosen / "settings.json"]
