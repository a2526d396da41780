"""What the server does with a request that is wrong, too large, or one too many."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
import zstandard

from pipeline.sources import parcels
from pipeline.sources.shipping import Shipment, StoreDestination
from pipeline.web import receiving
from tests.support import answers, leaks
from tests.support.command import listing, pipeline
from tests.support.inputs import conversation, kiso_batch
from tests.support.programs import bearer, eventually
from tests.support.rollout import new_token


def post(client, token, body):
    return client.post(parcels.PATH, content=body, headers=bearer(token))


def parcel(session="s", **labels):
    return parcels.packed(Shipment([kiso_batch(conversation(), session, **labels)], {}))


@pytest.mark.parametrize(
    ("header", "is_known", "status"),
    [
        (f"Content-Length: {parcels.MOST_BYTES + 1}", True, 413),
        ("Transfer-Encoding: chunked", True, 411),
        ("Content-Length: 1000", False, 401),
    ],
)
def test_a_request_is_judged_before_its_body_is_read(rollout, header, is_known, status):
    token = rollout.token if is_known else "another"
    head = f"POST {parcels.PATH} HTTP/1.1\r\nHost: h\r\nAuthorization: Bearer {token}\r\n"
    with rollout.serving(), socket.create_connection(("127.0.0.1", rollout.port), 60) as sender:
        sender.sendall(f"{head}{header}\r\n\r\n".encode())
        assert sender.recv(12) == f"HTTP/1.1 {status}".encode()


def test_a_body_is_bounded_unpacked_and_a_bad_one_is_explained(rollout, sqlite_store):
    def of(records):
        return zstandard.compress(msgspec.msgpack.encode({"records": records, "receipt": {}}))

    sizeless = zstandard.ZstdCompressor(write_content_size=False)
    with rollout.serving() as client:
        for body, status, cause in [
            (zstandard.compress(bytes(parcels.MOST_BYTES + 1)), 413, "unpacks to over 17 MB"),
            (sizeless.compress(b"x"), 400, "gives its size"),
            (b"", 400, "no zstd frame"),
            (parcel()[:-9], 400, "no shipment"),
            (of([[None, b"", {}]] * 20_001), 400, "no shipment"),
            (of([[b"s", b"{}", {"harness": b"newer"}]]), 400, "upgrade it"),
        ]:
            response = post(client, rollout.token, body)
            assert (response.status_code, cause in response.json()["error"]) == (status, True)
    assert answers.session_rows(sqlite_store) == answers.letters(sqlite_store) == []


def test_a_shipment_cannot_name_its_own_person_or_team(rollout, sqlite_store):
    with rollout.serving() as client:
        post(client, rollout.token, parcel(person="second", team="other")).raise_for_status()
    (row,) = answers.session_rows(sqlite_store)
    assert (row["person"], row["team"]) == ("first", None)


def test_overload_is_a_503_that_ship_waits_out_while_pages_answer(rollout, log, monkeypatch):
    is_held, may_go, put = threading.Event(), threading.Event(), StoreDestination.put

    def slow(*arguments):
        is_held.set()
        may_go.wait(120)
        return put(*arguments)

    monkeypatch.setattr(StoreDestination, "put", slow)
    monkeypatch.setattr(receiving, "WAIT_SECONDS", 0.2)
    with rollout.serving() as client, ThreadPoolExecutor() as pool:
        first = pool.submit(post, client, rollout.token, parcel())
        assert is_held.wait(60)
        with rollout.follower(log.parent, log.parent.with_name("state.db")) as follower:
            eventually(lambda: "it is busy; trying again" in follower.output)
            with monkeypatch.context() as patch:
                patch.setattr(receiving, "MOST_HELD_BYTES", 1_000_000)
                busy = post(client, rollout.token, bytes(2_000_000))
            assert (busy.status_code, busy.headers["Retry-After"]) == (503, "5")
            assert client.get("/").status_code == 200
            may_go.set()
            eventually(lambda: len(rollout.get("/api/sessions")) == 2)
        assert first.result().status_code == 200


def test_a_token_is_kept_as_a_hash_and_revoking_it_holds_at_once(rollout, log, sqlite_store):
    reader = new_token(rollout.db, "read")
    stored = str(leaks.in_store(sqlite_store))
    assert [each[-48:] in stored for each in (rollout.token, reader)] == [False, False]
    with rollout.serving() as client:
        del client.headers["Authorization"]
        rollout.ship(log)
        assert "does not ship" in rollout.ship(log, token=reader, status=1).stderr
        client.post("/sign-in", data={"token": reader})
        assert client.get("/api/sessions/log/messages").status_code == 200
        for row in listing("tokens", "list", "--db", rollout.db):
            pipeline("tokens", "revoke", row["id"], "--db", rollout.db)
        assert "unknown or revoked" in rollout.ship(log, status=1).stderr
        for headers in ({}, bearer(reader)):
            assert client.get("/api/sessions", headers=headers).status_code == 401
    assert all(row["revokedAt"] for row in listing("tokens", "list", "--db", rollout.db))
    assert "no token with" in pipeline("tokens", "revoke", "x", "--db", rollout.db, status=1).stderr


def test_forgetting_a_person_names_their_live_tokens_and_drops_the_rest(rollout, log, sqlite_store):
    token = new_token(rollout.db, "ship", "the-leaver")
    with rollout.serving():
        rollout.ship(log, token=token)
    forget = "forget", "--person", "the-leaver", "--db", rollout.db
    assert "still works" in pipeline(*forget, "--dry-run").stderr
    pipeline("tokens", "revoke", token, "--db", rollout.db)
    assert "still works" not in pipeline(*forget).stderr
    assert "the-leaver" not in str(leaks.in_store(sqlite_store))


def test_a_person_can_adopt_what_their_host_sent_before_tokens(rollout, log, sqlite_store):
    pipeline("ingest", log, "--host", "laptop", "--db", rollout.db)
    token = new_token(rollout.db, "ship", "second", "--host", "laptop", "--adopt")
    with rollout.serving():
        rollout.ship(log, token=token)
    assert [row["person"] for row in answers.session_rows(sqlite_store)] == ["second"]
