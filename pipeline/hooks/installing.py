"""Put the hook into an agent's settings, take it out, and tell whether it works."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec

from pipeline import jsontext, state
from pipeline.errors import PipelineError
from pipeline.harnesses import registry
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.hooks.giving import LastRun, note_name
from pipeline.jsontext import Json
from pipeline.model.giving_back import HEADING

_SECONDS = 30
_MODULE = "-m pipeline.hooks"
# An agent may take another status for an order to stop, and the package may be gone.
_ALWAYS_SUCCEEDS = " || true"
_EXTENSION_SETTINGS = re.compile(r"^const \{ command, timeout \} = (.*);$", re.MULTILINE)


class Installed(NamedTuple):
    arguments: list[str]
    # Why the agent would not run it.
    obstacle: str | None = None


class Agent:
    """An agent that takes a hook, as this user has it set up."""

    def __init__(self, harness: NumberedHarness) -> None:
        hook = harness.hook()
        assert hook is not None
        self.harness, self.hook, self.path = harness, hook, hook.home / hook.file
        # Neither PYTHONPATH nor the working folder may supply another `pipeline`.
        self.arguments = [sys.executable, "-E", "-P", *_MODULE.split(), harness.name]

    @property
    def is_found(self) -> bool:
        return self.hook.home.is_dir() or shutil.which(self.hook.program) is not None

    def install(self) -> bool:
        """Like `uninstall`, False if it was so already."""
        raise NotImplementedError

    def uninstall(self) -> bool:
        raise NotImplementedError

    def installed(self) -> Installed | None:
        raise NotImplementedError

    def fault(self, installed: Installed) -> str | None:
        """Run the command as it is installed, on a small log."""
        with TemporaryDirectory() as folder:
            log = Path(folder, "sample.jsonl")
            log.write_bytes(b"".join(jsontext.encode(each) + b"\n" for each in self.harness.sample))
            event = jsontext.encode(
                {"source": "compact", "transcript_path": str(log), "is_trial": True}
            )
            try:
                done = subprocess.run(
                    installed.arguments,
                    input=event,
                    capture_output=True,
                    timeout=_SECONDS,
                    check=False,
                )
                if HEADING.encode() in done.stdout:
                    return None
            except (OSError, subprocess.TimeoutExpired):
                pass
        return f"{installed.arguments[0]} does not run it any more: run `pipeline hooks install`"

    def last_run(self) -> LastRun | None:
        try:
            return msgspec.convert(
                jsontext.parse(state.get(note_name(self.harness.name)) or b""), LastRun
            )
        except ValueError:
            return None

    def _text(self) -> str:
        return self.path.read_text("utf-8-sig") if self.path.exists() else ""

    def _write(self, text: str) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        state.replace(self.path, text.encode(errors="backslashreplace"))


class _WithExtension(Agent):
    def install(self) -> bool:
        assert self.hook.extension is not None
        settings = json.dumps({"command": self.arguments, "timeout": _SECONDS})
        source = self.hook.extension.read_text("utf-8").replace("SETTINGS", settings)
        if self.installed() and self._text() == source:
            return False
        self._write(source)
        return True

    def uninstall(self) -> bool:
        if is_there := self.installed() is not None:
            self.path.unlink()
        return is_there

    def installed(self) -> Installed | None:
        if not self.path.exists():
            return None
        try:
            return Installed(json.loads(_EXTENSION_SETTINGS.findall(self._text())[0])["command"])
        except (ValueError, LookupError, TypeError):
            raise PipelineError(
                f"{self.path} was not written by this program: move it away"
            ) from None


class _WithSettings(Agent):
    """Codex approves each hook by its place in the file, so no other hook is ever moved."""

    def install(self) -> bool:
        settings, groups = self._read()
        before, matcher = json.dumps(settings), "|".join(self.hook.sources)
        command = shlex.join(self.arguments) + _ALWAYS_SUCCEEDS
        if places := self._live_places(groups):
            groups[places[0][0]]["hooks"][places[0][1]]["command"] = command
        else:
            if (group := {"matcher": matcher, "hooks": []}) not in groups:
                groups.append(group)
            groups[groups.index(group)]["hooks"].append(
                {"type": "command", "command": command, "timeout": _SECONDS}
            )
            settings.setdefault("hooks", {})["SessionStart"] = groups
        return json.dumps(settings) != before and self._save(settings)

    def uninstall(self) -> bool:
        settings, groups = self._read()
        for group, hook in reversed(places := _places_in(groups)):
            del groups[group]["hooks"][hook]
            if not groups[group]["hooks"] and (group == len(groups) - 1 or not self.hook.approval):
                del groups[group]
        if places and not groups:
            del settings["hooks"]["SessionStart"]
            if not settings["hooks"]:
                del settings["hooks"]
        return bool(places) and self._save(settings)

    def installed(self) -> Installed | None:
        settings, groups = self._read()
        for group, hook in self._live_places(groups):
            command = groups[group]["hooks"][hook]["command"].removesuffix(_ALWAYS_SUCCEEDS)
            return Installed(
                shlex.split(command), self.harness.hook_obstacle(settings, (group, hook))
            )
        return None

    def _live_places(self, groups: list[Any]) -> list[tuple[int, int]]:
        """A copy under another matcher does not run at a compaction."""
        return [
            at
            for at in _places_in(groups)
            if groups[at[0]].get("matcher") == "|".join(self.hook.sources)
        ]

    def _read(self) -> tuple[Json, list[Any]]:
        """The settings, and their list of `SessionStart` hooks."""
        try:
            settings = json.loads(self._text().rstrip() or "{}")
        except (ValueError, RecursionError) as error:
            raise PipelineError(
                f"{self.path} is not JSON, and was left as it is: {error}"
            ) from None
        hooks = settings.get("hooks", {}) if isinstance(settings, dict) else None
        groups = hooks.get("SessionStart", []) if isinstance(hooks, dict) else None
        if not isinstance(groups, list):
            raise PipelineError(
                f"{self.path} was left as it is: it has no place for a list at hooks.SessionStart"
            )
        return settings, groups

    def _save(self, settings: Json) -> bool:
        indent = re.search(r"\n([ \t]+)", self._text())
        self._write(
            json.dumps(settings, indent=indent[1] if indent else 2, ensure_ascii=False) + "\n"
        )
        return True


def _places_in(groups: list[Any]) -> list[tuple[int, int]]:
    """Of our hook: its group's number, and its own there."""
    return [
        (number, place)
        for number, group in enumerate(groups)
        if isinstance(group, dict) and isinstance(group.get("hooks"), list)
        for place, hook in enumerate(group["hooks"])
        if isinstance(hook, dict) and f" -P {_MODULE} " in str(hook.get("command"))
    ]


def agents() -> list[Agent]:
    return [
        (_WithExtension if hook.extension else _WithSettings)(each)
        for each in registry.HARNESSES
        if isinstance(each, NumberedHarness) and (hook := each.hook())
    ]
