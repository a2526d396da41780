"""Write a log of Claude Code or pi turn by turn, on any branch.

A turn is a prompt, a use of a file and a reply. It is known by its last line.
"""

from tests.support import claude_logs, pi_logs


class ClaudeCode:
    name, editor = "claude-code", "Edit"

    def __init__(self):
        self.log = claude_logs.Log()

    def turn(self, after, words, path, tokens=1000, tool="Read", output=None):
        call = f"call-{self.prompt(after, words)}"
        self.log.reply(claude_logs.thinking(call), of=call, tokens=tokens)
        use = claude_logs.use(call) | {"name": tool, "input": {"file_path": path}}
        self.log.reply(use, of=call, stop="tool_use", tokens=tokens)
        self.log.result(call, output)
        return self.log.reply(f"Done with {call}.", stop="end_turn", tokens=tokens)

    def prompt(self, after, words):
        return self.log.user(words, parent=after)

    def reply(self, after, words):
        return self.log.reply(words, stop="end_turn", parent=after)

    def clear(self, turn):
        return self.log.microcompact(f"call-{turn - 4}")

    def compact(self, words, turn):
        return self.log.compact(words, after=turn) + 1


class Pi:
    name, editor = "pi", "edit"

    def __init__(self):
        self.log = pi_logs.Log()

    def turn(self, after, words, path, tokens=1000, tool="read", output=None):
        call = f"call-{self.prompt(after, words)}"
        use = pi_logs.call(call) | {"name": tool, "arguments": {"path": path}}
        self.log.reply(use, tokens=tokens)
        self.log.result(call, output)
        return self.log.reply(f"Done with {call}.", tokens=tokens)

    def prompt(self, after, words):
        self.log.go_to(after)
        return self.log.user(words)

    def reply(self, after, words):
        self.log.go_to(after)
        return self.log.reply(words)

    def clear(self, turn):
        return self.log.edit(turn - 1, "[pruned]")

    def compact(self, words, turn):
        self.log.go_to(turn)
        return self.log.compact(words, keep=turn - 3)
