"""Logs in which things are said, lost and given back, and a way to run the hook on them."""

import json
import subprocess
import sys

from tests.support import claude_logs, inputs
from tests.support.command import environment

RULE = "Never edit anything under migrations/."
REFUSAL = "The user doesn't want to proceed with this tool use. To tell you how, the user said:\n"


class Claude(claude_logs.Log):
    def say(self, words, **fields):
        seq = self.user(words, **fields)
        self.reply("Done.", stop="end_turn")
        return seq

    def answer(self, tool, content, is_error=False, beside=(), **fields):
        call = f"call-{len(self.records)}"
        self.reply({"type": "tool_use", "id": call, "name": tool, "input": {}})
        result = {"type": "tool_result", "tool_use_id": call, "content": content}
        return self.user([result | {"is_error": is_error}, *beside], **fields)

    def hook_says(self, text):
        attachment = {"type": "hook_additional_context", "content": [text]}
        sent = (
            f"<system-reminder>\nSessionStart hook additional context: {text}\n</system-reminder>"
        )
        return self.node("attachment", attachment=attachment, rendered=[{"content": sent}])

    def compact_with_hook(self, summary, folder):
        given = given_back("claude-code", self.save(folder))
        return self.compact(summary), self.hook_says(given)

    def save(self, folder, session=claude_logs.SESSION):
        return inputs.write(folder / f"{session}.jsonl", self.records)


def run_hook(harness, event, **env):
    command = [sys.executable, "-m", "pipeline.hooks", harness]
    done = subprocess.run(
        command, input=event, capture_output=True, env=environment(env), timeout=60
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return (
        json.loads(done.stdout)["hookSpecificOutput"]["additionalContext"] if done.stdout else None
    )


def given_back(harness, log, env=None, **event):
    event = {"transcript_path": str(log), "source": "compact"} | event
    return run_hook(harness, json.dumps(event).encode(), **env or {})
