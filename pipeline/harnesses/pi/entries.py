"""The message that one of pi's entries stands for."""

from msgspec import Struct

from pipeline.harnesses import trees
from pipeline.jsontext import Json
from pipeline.model.fields import number_in, object_in, text_in
from pipeline.model.said import FROM_HOOK, Said

COMPACTION_FRAMING = (
    "The conversation history before this point was compacted into the following summary:"
    "\n\n<summary>\n{}\n</summary>"
)
_SKILL_END = "\n</skill>\n"
BRANCH_FRAMING = (
    "The following is a summary of a branch that this conversation came back from:"
    "\n\n<summary>\n{}</summary>"
)


class Sent(Struct, gc=False):
    """An entry that is sent, before any edit."""

    role: str
    content: object
    source: str | None = None
    message: Json = {}

    def rendered(self, content: object) -> Json | None:
        """With its own content or an edit's. None if that is blank."""
        if self.role == "assistant":
            return trees.assistant_message(trees.blocks_in(content), "toolCall", "arguments")
        if self.role == "tool":
            call_id, is_error = self.message.get("toolCallId"), self.message.get("isError")
            return trees.tool_message(call_id, content, is_error)
        return trees.user_message(content, self.source)


def typed_in(message: Json) -> str:
    """Of a prompt: what follows the skill that it may invoke."""
    text = trees.text_of(trees.blocks_in(message.get("content")))
    return text.partition(_SKILL_END)[2].lstrip() if text.startswith("<skill name=") else text


def said_in(entry: trees.TreeLine, sent: Sent, message: Json) -> list[Said]:
    if sent.role == "user" and sent.source is None:
        return [Said(entry.seq, "prompt", typed_in(message))]
    return [FROM_HOOK] if entry.record.get("type") == "custom_message" else []


def sent_by(entry: Json) -> Sent | None:
    summary = text_in(entry.get("summary"))
    match entry.get("type"):
        case "message":
            return _sent_in(object_in(entry.get("message")))
        case "custom_message":
            return Sent("user", entry.get("content"), "system")
        case "compaction":
            return Sent("user", COMPACTION_FRAMING.format(summary or ""), "summary")
        case "branch_summary" if summary:
            return Sent("user", BRANCH_FRAMING.format(summary), "summary")
    return None


def _sent_in(message: Json) -> Sent | None:
    content = message.get("content")
    match message.get("role"):
        case "assistant":
            return Sent("assistant", content, message=message)
        case "toolResult":
            return Sent("tool", content, message=message)
        case "user":
            return Sent("user", content)
        case "custom" | "hookMessage":
            return Sent("user", content, "system")
        case "bashExecution" if not message.get("excludeFromContext"):
            return Sent("user", _shell_text(message), "system")
    return None


def _shell_text(message: Json) -> str:
    output, code = text_in(message.get("output")), number_in(message.get("exitCode"))
    shown = f"```\n{output}\n```" if output else "(no output)"
    parts = [f"Ran `{text_in(message.get('command')) or ''}`\n{shown}"]
    if message.get("cancelled"):
        parts.append("(command cancelled)")
    elif code:
        parts.append(f"Command exited with code {code:.0f}")
    if message.get("truncated"):
        path = text_in(message.get("fullOutputPath"))
        parts.append(f"[Output truncated. Full output: {path}]" if path else "[Output truncated.]")
    return "\n\n".join(parts)


def calls_in(content: object) -> list[str]:
    calls = (block for block in trees.blocks_in(content) if block.get("type") == "toolCall")
    return [text_in(call.get("id")) or "" for call in calls]


def invented_result(call_id: str) -> Json:
    return trees.tool_message(call_id, "No result provided", True) | {"source": "system"}
