import subprocess
from pathlib import Path

import yaml

from tests.support.command import ROOT
from tests.support.programs import require

FOLDER = ROOT / "deploy" / "prometheus"
RULE_TESTS = Path(__file__).with_name("rules_test.yml")


def promtool(*arguments):
    return subprocess.run([require("promtool"), *arguments], capture_output=True, text=True)


def test_the_configuration_is_valid():
    # The token's file exists only in the container.
    done = promtool("check", "config", "--syntax-only", FOLDER / "prometheus.yml")
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_rules_pass_their_unit_tests():
    done = promtool("test", "rules", RULE_TESTS)
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_rule_has_a_case_that_fires_it():
    groups = yaml.safe_load((FOLDER / "rules.yml").read_text())["groups"]
    tests = yaml.safe_load(RULE_TESTS.read_text())["tests"]
    fired = {c["alertname"] for test in tests for c in test["alert_rule_test"] if c["exp_alerts"]}
    assert fired == {rule["alert"] for group in groups for rule in group["rules"]}
