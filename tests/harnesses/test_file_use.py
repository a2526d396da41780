import json

import pytest

from pipeline import jsontext
from pipeline.harnesses.base import FileUse
from pipeline.harnesses.codex.items import read_item
from pipeline.harnesses.registry import named
from pipeline.model.masks import hashed_path, merged
from pipeline.model.messages import message_tokens

PATH = "src/zebra.py"
WRITE = [FileUse(PATH, True)]
PATCH = f"*** Begin Patch\n*** Update File: {PATH}\n@@\n+zebra\n"
PATCH += "*** Delete File: old zebra\n*** End Patch"
PATCHED = [*WRITE, FileUse("old zebra", True)]


def read(first=None, last=None):
    return [FileUse(PATH, False, first, last)]


def command(text, uses):
    return ("codex", "exec_command", {"cmd": text, "workdir": "/zebra"}, uses)


CASES = [
    ("claude-code", "Read", {"file_path": PATH}, read()),
    ("claude-code", "Read", {"file_path": PATH, "offset": 10, "limit": 5}, read(10, 14)),
    ("claude-code", "Edit", {"file_path": PATH, "old_string": "zebra"}, WRITE),
    ("claude-code", "NotebookEdit", {"notebook_path": PATH}, WRITE),
    ("claude-code", "Grep", {"file_path": PATH}, []),
    ("claude-code", "Read", {"file_path": [PATH]}, []),
    ("pi", "read", {"path": PATH, "limit": 50}, read(None, 50)),
    ("pi", "write", {"path": PATH, "content": "zebra"}, WRITE),
    ("kiso", "read_file", {"path": PATH, "offset": 7, "limit": "zebra"}, read(7)),
    ("kiso", "edit_file", {"path": PATH}, WRITE),
    command(f"cat {PATH}", read()),
    command(f'cat -n "{PATH}"', read()),
    command(f"head {PATH}", read(None, 10)),
    command(f"head -n 40 '{PATH}'", read(None, 40)),
    command(f"sed -n '5,$p' {PATH}", read(5)),
    command(f"sed -n 5p {PATH}", read(5, 5)),
    command(f"nl -ba {PATH} | sed -n '20,60p'", read(20, 60)),
    command(f"cat {PATH} {PATH}", []),
    command(f"cat {PATH} | grep zebra", []),
    command(f"cat >{PATH}", []),
    command("cat zebra/*.py", []),
    command(f"apply_patch <<'EOF'\n{PATCH}\nEOF", PATCHED),
    ("codex", "shell", {"command": ["bash", "-lc", f"head -3 {PATH}"]}, read(None, 3)),
    ("codex", "shell", {"command": ["sed", "-n", "1,9p", PATH]}, read(1, 9)),
    ("codex", "shell", {"command": ["apply_patch", PATCH]}, PATCHED),
    ("codex", "shell", {"command": []}, []),
    ("codex", "apply_patch", {"input": PATCH}, PATCHED),
]


def record_of(harness, name, given):
    if harness == "codex":
        fields = given if name == "apply_patch" else {"arguments": json.dumps(given)}
        call = {"type": "function_call", "call_id": "c", "name": name, **fields}
        return {"type": "response_item", "payload": call}
    if harness == "kiso":
        return {"seq": 0, "type": "tool_call_end", "callId": "c", "name": name, "input": given}
    if harness == "pi":
        call = {"type": "toolCall", "name": name, "arguments": given}
        return {"type": "message", "message": {"role": "assistant", "content": [call]}}
    call = {"type": "tool_use", "name": name, "input": given}
    return {"type": "assistant", "uuid": "u", "message": {"content": [call]}}


def input_in(record):
    if "payload" in record:
        return read_item(record["payload"]).message["blocks"][0]["input"]
    call = record["message"]["content"][0] if "message" in record else record
    return call.get("input", call.get("arguments"))


def tokens(given):
    return message_tokens({"role": "assistant", "blocks": [{"type": "tool_use", "input": given}]})


@pytest.mark.parametrize(("harness", "name", "given", "uses"), CASES)
def test_a_call_tells_its_files_with_or_without_its_text(harness, name, given, uses):
    line, harness = jsontext.encode(record_of(harness, name, given)), named(harness)
    assert harness.file_use(name, given) == uses
    figures = harness.figures_only(line, b"key")
    left = input_in(json.loads(figures))
    hashed = [use._replace(path=hashed_path(use.path, b"key")) for use in uses]
    assert harness.file_use(name, left) == hashed
    assert b"zebra" not in figures
    assert tokens(left) == tokens(given)
    assert harness.figures_only(figures, b"other") == figures
    assert merged(line, figures) == merged(figures, harness.figures_only(line, b"other")) == figures
