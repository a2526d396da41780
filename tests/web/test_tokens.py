import os
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from pipeline.web.tokens import own_token, state_folder
from tests.support.command import Background, pipeline
from tests.support.forking import bind_by_modes
from tests.support.programs import eventually, http_client


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    return state_folder()


def test_servers_that_start_together_or_later_share_one_private_token(folder):
    with ThreadPoolExecutor(8) as pool:
        (token,) = set(pool.map(own_token, [folder] * 8))
    assert own_token(folder) == token == (folder / "token").read_text().strip()
    modes = [path.stat().st_mode & 0o777 for path in (folder, *folder.iterdir())]
    assert modes == [0o700, 0o600]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.chmod(0o644),
        lambda path: path.chmod(0o620),
        lambda path: path.write_text("\n"),
        lambda path: path.symlink_to(path.rename(path.with_name("elsewhere"))),
    ],
)
def test_a_token_that_is_empty_or_that_others_may_know_is_replaced(folder, spoil, caplog):
    old = own_token(folder)
    spoil(folder / "token")
    new = own_token(folder)
    assert own_token(folder) == new not in (old, "")
    assert (folder / "token").lstat().st_mode & 0o777 == 0o600
    assert "replacing" in caplog.text


def test_another_users_token_and_folder_are_not_used(folder, monkeypatch):
    old = own_token(folder)
    monkeypatch.setattr(os, "geteuid", lambda: folder.stat().st_uid + 1)
    assert own_token(folder) != old
    assert state_folder() is None


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ({"PIPELINE_TOKEN": "sesame", "PIPELINE_FIGURES_TOKEN": " sesame"}, "must differ"),
        ({"PIPELINE_TOKEN": "sesame", "PIPELINE_NO_SIGN_IN": "1"}, "both set"),
        ({"PIPELINE_NO_SIGN_IN": "no"}, "must be 1 or 0"),
    ],
)
def test_settings_that_would_open_more_than_was_meant_are_refused(sqlite_db, env, cause):
    error = pipeline("serve", "--db", sqlite_db, "--port", 0, status=1, env=env).stderr
    assert cause in error
    assert "sesame" not in error


@pytest.mark.parametrize("token", ["", "sesame"])
def test_a_read_only_home_does_not_stop_signing_in_or_out(examples_db, tmp_path, token):
    (home := tmp_path / "home").mkdir(0o500)
    env = {"HOME": home, "XDG_STATE_HOME": "", "PIPELINE_TOKEN": token}
    arguments = "serve", "--db", examples_db, "--port", 0
    with Background(*arguments, env=env, before=bind_by_modes) as server:
        url = eventually(lambda: re.search(r"http://127\.0\.0\.1:\d+", server.output))[0]
        with http_client(url) as client:
            client.get("/healthz")
            given = token or re.search(r"token=(\w+)", server.output)[1]
            cookie = client.post("/sign-in", data={"token": given}).headers["Set-Cookie"]
            client.headers["Cookie"] = cookie.partition(";")[0]
            assert client.get("/api/sessions/query-audit/messages").status_code == 200
            client.post("/sign-out")
            assert client.get("/api/sessions/query-audit/messages").status_code == 401
        assert "sign-ins will end when this server stops" in server.output
        assert server.output.count(given) == (0 if token else 1)
