"""Compare paths from logs, which may have been written on another system than this one."""

import re
import unicodedata

from pipeline import limits

# What git calls the branch where there is none.
NO_BRANCH = "HEAD"

_ON_WINDOWS = re.compile(r"[A-Za-z]:(?:[/\\]|\Z)|\\\\|//[^/]")
# What Windows puts before a path to lift its limit on length.
_LONG_FORM = re.compile(r"\A//\?/(?:UNC(?=/))?")


def is_windows_path(path: str) -> bool:
    return bool(_ON_WINDOWS.match(path))


def comparable(path: str, ignore_case: bool) -> str:
    """With forward slashes, none at the end, and the accents that macOS splits put together."""
    path = _LONG_FORM.sub(lambda form: "/" if "UNC" in form[0] else "", path.replace("\\", "/"))
    path = unicodedata.normalize("NFC", path).rstrip("/")
    return path.lower() if ignore_case else path


def is_within(path: str, folder: str) -> bool:
    """Whether it is the folder, or lies under it."""
    ignore_case = is_windows_path(path)
    return f"{comparable(path, ignore_case)}/".startswith(f"{comparable(folder, ignore_case)}/")


def repository_at(remote: str | None) -> str | None:
    """A remote's host and path, the same by any protocol or login. None for a local one."""
    scheme, is_url, rest = re.split("[?#]", remote or "")[0].strip().rpartition("://")
    after_host = r"(?::[0-9]*)?/" if is_url else ":"
    match = re.fullmatch(rf"([\w.-]{{2,}}){after_host}/*([^\s\\]+)", rest.rpartition("@")[2])
    if match is None or scheme == "file":
        return None
    return f"{match[1].lower()}/{match[2].rstrip('/').removesuffix('.git')}"[: limits.ID_LENGTH]
