"""The secrets that a server is given, and how much each reads. People's tokens are in the store."""

import hmac
import logging
import os
import re
import secrets
import stat
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import IntEnum
from pathlib import Path

from pipeline import state
from pipeline.errors import PipelineError

_SWITCH = {"": False, "0": False, "false": False, "1": True, "true": True}
_SHORTEST_SECRET = 16

log = logging.getLogger(__name__)


class Level(IntEnum):
    NOTHING = 0
    FIGURES = 1
    # The figures, and the text of one person's sessions.
    OWN = 2
    EVERYTHING = 3


@dataclass(frozen=True)
class Proxy:
    """One that signs people in. Only a request with its secret can name a person."""

    secret: str = field(repr=False)
    header: str


@dataclass(frozen=True)
class Tokens:
    by_level: dict[Level, str] = field(repr=False)
    # What a request reads when it has no token.
    anonymous: Level
    proxy: Proxy | None = None

    @property
    def is_local(self) -> bool:
        """Whatever is open without a token is open to this machine alone."""
        return self.anonymous > Level.NOTHING

    def with_token(self, token: str) -> "Tokens":
        if token == self.by_level.get(Level.FIGURES):
            raise PipelineError(
                "PIPELINE_FIGURES_TOKEN must differ from PIPELINE_TOKEN and from the token that "
                "the server makes, or it would read transcripts"
            )
        return replace(self, by_level=self.by_level | {Level.EVERYTHING: token})

    def level_of(self, given: bytes) -> Level:
        for level, token in self.by_level.items():
            if hmac.compare_digest(given.strip(), os.fsencode(token)):
                return level
        return Level.NOTHING


def read_tokens(environment: Mapping[str, str]) -> Tokens:
    """Those that are set. A server that needs one more adds `own_token`."""
    token, figures, switch = (
        environment.get(name, "").strip()
        for name in ("PIPELINE_TOKEN", "PIPELINE_FIGURES_TOKEN", "PIPELINE_NO_SIGN_IN")
    )
    is_open = _SWITCH.get(switch.lower())
    if is_open is None:
        raise PipelineError("PIPELINE_NO_SIGN_IN must be 1 or 0")
    if is_open and (token or figures):
        name = "PIPELINE_TOKEN" if token else "PIPELINE_FIGURES_TOKEN"
        raise PipelineError(f"PIPELINE_NO_SIGN_IN and {name} are both set: unset one")
    by_level = {Level.FIGURES: figures} if figures else {}
    proxy = _proxy_in(environment, token, figures)
    if token:
        return Tokens(by_level, Level.NOTHING, proxy).with_token(token)
    return Tokens(by_level, Level.EVERYTHING if is_open else Level.FIGURES)


def _proxy_in(environment: Mapping[str, str], token: str, figures: str) -> Proxy | None:
    secret, header = (
        environment.get(name, "").strip()
        for name in ("PIPELINE_PROXY_SECRET", "PIPELINE_PROXY_HEADER")
    )
    if not (secret or header):
        return None
    if len(secret) < _SHORTEST_SECRET or secret in (token, figures):
        raise PipelineError(
            f"single sign-on needs a PIPELINE_PROXY_SECRET of {_SHORTEST_SECRET} characters or "
            "more, which is no token"
        )
    if not token:
        raise PipelineError("PIPELINE_PROXY_SECRET needs PIPELINE_TOKEN, which closes the figures")
    if not re.fullmatch(r"[\w-]*", header, re.ASCII):
        raise PipelineError("PIPELINE_PROXY_HEADER must be the name of a header")
    return Proxy(secret, header or "X-Forwarded-Email")


def state_folder() -> Path | None:
    """This user's own folder for the token and the sign-ins, if there can be one."""
    try:
        folder = state.folder()
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if not _is_ours(folder.stat()):
            raise PermissionError(f"{folder} belongs to another user")
        if not os.access(folder, os.W_OK):
            raise PermissionError(f"{folder} is read-only")
        folder.chmod(0o700)
    except (OSError, RuntimeError) as error:
        log.warning("sign-ins will end when this server stops: %s; set XDG_STATE_HOME", error)
        return None
    return folder


def own_token(folder: Path | None) -> str:
    """This user's token, made on first use. With no folder, one for this run alone."""
    fresh = secrets.token_hex(32)
    if folder is None:
        return fresh
    path = folder / "token"
    try:
        with suppress(FileNotFoundError):
            if not _is_private(path.lstat()) or not path.read_bytes().strip():
                log.warning("replacing %s, which was empty or not this user's alone", path)
                path.unlink()
        return os.fsdecode(state.kept_secret(path, f"{fresh}\n").strip())
    except OSError as error:
        log.warning("cannot use %s, so the token is for this run alone: %s", path, error.strerror)
        return fresh


def _is_ours(status: os.stat_result) -> bool:
    """Windows reports no owner and no modes. There a user's profile is closed to other users."""
    return sys.platform == "win32" or status.st_uid == os.geteuid()


def _is_private(status: os.stat_result) -> bool:
    is_shared = sys.platform != "win32" and status.st_mode & (stat.S_IRWXG | stat.S_IRWXO)
    return stat.S_ISREG(status.st_mode) and _is_ours(status) and not is_shared
