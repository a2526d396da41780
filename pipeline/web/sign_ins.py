"""The browsers that are signed in.

The server lists the cookies that are good, not those that have ended, so losing the list signs
people out and never back in. An entry is a hash of the cookie keyed by the token: it gives neither
away, cannot be planted, and stops matching when the token changes.
"""

import hmac
import logging
import os
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import UnavailableError
from pipeline.web.tokens import Level, Tokens

SECONDS = 7 * 86_400

log = logging.getLogger(__name__)


class SignIn(NamedTuple):
    level: Level
    key: str
    # Of a person's token, which must still be live.
    token_id: str | None = None

    @property
    def name(self) -> str:
        return f"sign-in {self.key[:8]}"


class SignIns:
    """Each is an empty file as old as the sign-in or, where none can be made, is kept in memory."""

    def __init__(self, tokens: Tokens, store_identity: str, state: Path | None) -> None:
        self._tokens, self._store_identity = tokens, store_identity
        self._folder = state and state / "sign-ins"
        self._in_memory: dict[str, float] = {}

    def cookie_name(self, port: str) -> str:
        """Browsers share cookies between a host's ports, so each dashboard needs its own name."""
        return f"pipeline_{self._key(Level.EVERYTHING, f'port {port}')[:12]}"

    def begin(self, level: Level, token_id: str | None = None) -> tuple[str, SignIn]:
        """The cookie, and what it stands for."""
        cookie = secrets.token_hex(32) + (f".{token_id}" if token_id else "")
        key = self._key(level, f"cookie {cookie}")
        self._in_memory = {k: at for k, at in self._in_memory.items() if _is_recent(at)}
        if not self._save(key):
            self._in_memory[key] = time.time()
        return cookie, SignIn(level, key, token_id)

    def find(self, cookie: str) -> SignIn | None:
        token_id = cookie.partition(".")[2] or None
        for level in [Level.OWN] if token_id else self._tokens.by_level:
            key = self._key(level, f"cookie {cookie}")
            if _is_recent(self._began_at(key)):
                return SignIn(level, key, token_id)
        return None

    def end(self, sign_in: SignIn) -> None:
        if self._in_memory.pop(sign_in.key, None) or self._folder is None:
            return
        try:
            (self._folder / sign_in.key).unlink(missing_ok=True)
        except OSError as error:
            raise UnavailableError(f"cannot end this sign-in: {error.strerror}") from error

    def _key(self, level: Level, text: str) -> str:
        keyed_by = Level.EVERYTHING if level is Level.OWN else level
        secret = os.fsencode(self._tokens.by_level.get(keyed_by, ""))
        return hmac.new(secret, f"{self._store_identity} {text!a}".encode(), "sha256").hexdigest()

    def _began_at(self, key: str) -> float:
        if self._folder:
            with suppress(OSError):
                return (self._folder / key).stat().st_mtime
        return self._in_memory.get(key, 0)

    def _save(self, key: str) -> bool:
        if self._folder is None:
            return False
        try:
            self._folder.mkdir(0o700, exist_ok=True)
            for path in self._folder.iterdir():
                if not _is_recent(self._began_at(path.name)):
                    path.unlink(missing_ok=True)
            (self._folder / key).touch(0o600)
        except OSError as error:
            log.warning("this sign-in will end when the server stops: %s", error)
            return False
        return True


def _is_recent(began_at: float) -> bool:
    return time.time() < began_at + SECONDS
