"""The files that Codex reads and writes. It has no tool to read with, and runs commands."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pipeline.jsontext import Json
from pipeline.model import masks
from pipeline.model.table import FileUse
from pipeline.privacy import allowlist
from pipeline.privacy.allowlist import Shown

_PATCH_TOOL = "apply_patch"
_SHELL_TOOLS = ("exec_command", "shell", "shell_command", "local_shell", "container.exec")
_COMMAND_FIELDS = ("cmd", "command")
_PATCH_FIELDS = ("input", "patch")

_SHELL = re.compile(
    r"(?:(?:/usr)?(?:/local)?/bin/|/opt/homebrew/bin/)?(?:ba|z|da)?sh|(?:powershell|pwsh)(?:\.exe)?"
)
_SCRIPT_FLAGS = ("-c", "-lc", "-Command")
_WHOLE = r"cat(?: -n)?|nl(?: -ba| -b a)?|Get-Content(?: -Raw)?(?: -(?:Literal)?Path)?"
_PART = (
    r"head(?: -(?:n ?)?(?P<count>[0-9]{1,9}))?"
    r"""|sed -n (?P<q>['"]?)(?P<first>[0-9]{1,9})(?:,(?P<last>[0-9]{1,9}|\$))?p(?P=q)"""
)
_PATH = (
    r"""(?: --)? +(?:'(?P<single>[^'\n]+)'|"(?P<double>[^"$`\n]+)"|(?P<bare>[^\s'"-][^\s'"]*))"""
)
_READS = [
    re.compile(rf"\s*(?:{_PART}){_PATH}\s*"),
    re.compile(rf"\s*(?:{_WHOLE}){_PATH}(?: +\| *(?:{_PART}))?\s*"),
]
_SHELL_SYNTAX = re.compile(r"[|&;<>$`*?(){}\[\]]")
_PATCH_COMMAND = re.compile(rf"\s*{_PATCH_TOOL}\b")
_PATCHED_FILE = re.compile(
    r"^\*\*\* (?:(?:Add|Update|Delete) File|Move to): ([^\r\n]+)", re.MULTILINE
)
_HEAD_LINES = 10


class _Reading(NamedTuple):
    """What a text says of files, and the parts of it that say so."""

    uses: list[FileUse]
    parts: list[Shown]


def uses(name: str, input: Json) -> list[FileUse]:
    found = (_read(name, input.get(field)) for field in _fields_of(name))
    return [use for readings in found for reading in readings for use in reading.uses]


def input_with_only_files(name: str, input: Any, key: bytes) -> Any:
    """All that `uses` reads stays, with the paths hashed."""

    def rule(value: Any, key: bytes) -> Any:
        readings = _read(name, value)
        if not any(reading.uses for reading in readings):
            return allowlist.hide_json(value, key)
        words = [
            allowlist.showing(word, reading.parts, key, as_json=True)
            for word, reading in zip(_words(value), readings, strict=True)
        ]
        return words if isinstance(value, list) else words[0]

    return allowlist.only(dict.fromkeys(_fields_of(name), rule), input, key, allowlist.hide_json)


def _fields_of(name: str) -> tuple[str, ...]:
    return _PATCH_FIELDS if name == _PATCH_TOOL else _COMMAND_FIELDS if name in _SHELL_TOOLS else ()


def _words(value: object) -> list[str]:
    words: list[Any] = value if isinstance(value, list) else [value]
    return words if all(isinstance(word, str) for word in words) else []


def _read(name: str, value: object) -> list[_Reading]:
    """One for each word of a command that is a list, else one in all. Empty if it is neither."""
    match _words(value):
        case [text]:
            return [_patch(text) if name == _PATCH_TOOL else _script(text)]
        case [shell, flag, script] if _SHELL.fullmatch(shell) and flag in _SCRIPT_FLAGS:
            return [_whole(shell), _whole(flag), _script(script)]
        case [command, patch] if command == _PATCH_TOOL:
            return [_whole(command), _patch(patch)]
        case [*options, path] if "'" not in path:
            command = " ".join(options)
            found = _print(f"{command} '{path}'")
            if found.uses and found.parts[1].start == len(command) + len(" '"):
                return [*map(_whole, options), _Reading(found.uses, [Shown(0, len(path), True)])]
    return []


def _whole(word: str) -> _Reading:
    return _Reading([], [Shown(0, len(word))])


def _script(script: str) -> _Reading:
    if command := _PATCH_COMMAND.match(script):
        patch = _patch(script)
        return _Reading(patch.uses, [Shown(*command.span()), *patch.parts])
    return _print(script)


def _print(script: str) -> _Reading:
    match = next(filter(None, (read.fullmatch(script) for read in _READS)), None)
    if match is None:
        return _Reading([], [])
    group = next(name for name in ("single", "double", "bare") if match[name])
    path, (start, end) = match[group], match.span(group)
    if group == "bare" and _SHELL_SYNTAX.search(path) and not masks.is_hashed_path(path):
        return _Reading([], [])
    first = last = None
    if match["first"]:
        first = int(match["first"])
        last = None if match["last"] == "$" else int(match["last"] or first)
    elif "head" in script[:start] + script[end:]:
        last = int(match["count"] or _HEAD_LINES)
    parts = [Shown(0, start), Shown(start, end, is_path=True), Shown(end, len(script))]
    return _Reading([FileUse(path, False, first, last)], parts)


def _patch(patch: str) -> _Reading:
    headers = list(_PATCHED_FILE.finditer(patch))
    written = [FileUse(header[1], is_write=True) for header in headers]
    return _Reading(written, list(_header_parts(headers)))


def _header_parts(headers: list[re.Match[str]]) -> Iterator[Shown]:
    """With the line breaks around each, of which two headers may share one."""
    done = 0
    for header in headers:
        yield Shown(max(header.start() - 1, done), header.start(1))
        yield Shown(*header.span(1), is_path=True)
        done = header.end() + 1
        yield Shown(header.end(), done)
