"""For each registered harness, logs of our own. A new harness adds a line to each table."""

from hypothesis import strategies as st

from tests.support import claude_logs, codex_logs, inputs, pi_logs, strategies

SESSION = "0198f0aa-1111-7000-8000-00000000002a"


def _muse_log():
    budget = {"estimated_prompt_tokens": 900}
    attempt = {"candidate_id": "c", "budget_before": budget}
    return [
        inputs.log_record(SESSION, 1, "model_completed", model="m", usage={"input_tokens": 900}),
        inputs.log_record(SESSION, 2, "context_compaction_candidate", status="running", **attempt),
        inputs.log_record(SESSION, 3, "context_compaction_installed", **attempt),
        inputs.log_record(SESSION, 4, "context_compaction_candidate", status="failed", **attempt),
        inputs.page(SESSION, inputs.item("r2", None), inputs.item("a", "noop")),
        inputs.view_event(SESSION, 1, "session/tokenUsage", modelId="m", turnId="t"),
    ]


VARIED = {
    "kiso": inputs.conversation,
    "muse": _muse_log,
    "claude-code": claude_logs.varied_log,
    "codex": codex_logs.varied_log,
    "pi": pi_logs.varied_log,
}
AWKWARD = {
    "kiso": strategies.logs(),
    "muse": st.lists(st.sampled_from(_muse_log()), min_size=1),
    "claude-code": claude_logs.logs(),
    "codex": codex_logs.logs(),
    "pi": pi_logs.logs(),
}

_FOLDERS = {
    "kiso": ".kiso/sessions",
    "muse": f".local/share/muse/sessions/2026/10/05/{SESSION}",
    "claude-code": ".claude/projects/-home-dev-shop",
    "codex": ".codex/sessions/2026/10/05",
    "pi": ".pi/agent/sessions/--home-dev-shop--",
}


def home_of_every_agent(home):
    """Write a log where each agent would, and return the environment of its user."""
    for number, (name, log) in enumerate(VARIED.items()):
        inputs.write(home / _FOLDERS[name] / f"{SESSION[:-1]}{number}.jsonl", log())
    return {"HOME": home, "PATH": home}
