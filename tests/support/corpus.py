"""The reference corpus, which lies beside the project and is not part of it."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import ROOT

CORPUS = Path(os.environ.get("CORPUS", ROOT.parent / "shared" / "corpus"))
FIELD, CASES, TOOLS = (CORPUS.parent / name for name in ("field", "cases", "tools"))
needs_corpus = pytest.mark.skipif(not CORPUS.is_dir(), reason="needs the corpus (set CORPUS)")


def write_workload(folder, sessions):
    """Claude Code logs and their `truth.json`, by the generator that comes with the corpus."""
    script = CORPUS.parent / "tools/claude_workload.py"
    subprocess.run([sys.executable, script, folder, f"--sessions={sessions}"], check=True)


def inputs(harness):
    answers = sorted(CORPUS.glob(f"{harness}/*/*.expected.json"))
    stems = [path.with_name(path.name.removesuffix(".expected.json")) for path in answers]
    return [stem if stem.is_dir() else stem.with_name(stem.name + ".jsonl") for stem in stems]


def agent_logs():
    """Those of Claude Code, Codex and pi that have an answer, but for one later rewritten."""
    answers = sorted(CORPUS.glob("[cp]*/**/*.expected.json"))
    logs = (path.with_name(path.name.replace(".expected.json", ".jsonl")) for path in answers)
    return [path for path in logs if not path.stem.endswith("-before")]


def agent_folders():
    return [CORPUS / name for name in ("claude-code", "codex", "pi")]


def each(harness):
    """Parametrize a test's `path` over the inputs."""
    cases = [pytest.param(path, id=path.name) for path in inputs(harness)]
    return pytest.mark.parametrize("path", cases or [pytest.param(None, marks=needs_corpus)])


def expected(path):
    return json.loads(
        path.with_name(path.name.removesuffix(".jsonl") + ".expected.json").read_text()
    )


def lines(path):
    return path.read_bytes().split(b"\n")[:-1]


def digest(messages):
    return hashlib.sha256(json.dumps(messages, separators=(",", ":")).encode()).hexdigest()[:16]


def field_logs(harness="*"):
    return sorted(FIELD.glob(f"{harness}/*.jsonl.zst"))


def field_labels(name):
    return [json.loads(line) for line in (FIELD / f"{name}.jsonl").read_bytes().splitlines()]
