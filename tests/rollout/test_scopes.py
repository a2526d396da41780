"""Every route, with every kind of token."""

from base64 import b64encode
from hashlib import sha1

import pytest
from fastapi.routing import iter_route_contexts

from pipeline.errors import PipelineError
from pipeline.model.thresholds import Thresholds
from pipeline.sources import parcels
from pipeline.sources.shipping import Shipment
from pipeline.store.database import Store
from pipeline.web.app import create_app
from pipeline.web.tokens import read_tokens
from tests.support import inputs
from tests.support.command import pipeline
from tests.support.programs import bearer, free_port, http_client, require
from tests.support.proxies import listening
from tests.support.rollout import TOKEN, new_token
from tests.web.serving import serving

FIGURES_TOKEN, SECRET = "the-token-for-figures", "the-secret-of-the-proxy"
ENV = {"PIPELINE_TOKEN": TOKEN, "PIPELINE_FIGURES_TOKEN": FIGURES_TOKEN}
PEOPLE = ("first", "second")

# A route's scope, and requests for it. `{p}` is each person, whose session has their name.
# `open` needs no token, `figures` any that reads, `people` a person, `session` the session's own
# person, and `ship` one that ships. A request that ends in `!` shows text to whoever may read it.
ROUTES = {
    "/healthz": ("open", "/healthz"),
    "/sign-in": ("open", "/sign-in"),
    "/sign-out": ("open", "/sign-out"),
    "/static": ("figures", "/static/page.js"),
    "/plotly": ("figures", "/plotly/LICENSE.txt"),
    "/openapi.json": ("figures", "/openapi.json"),
    "/metrics": ("figures", "/metrics"),
    "/": ("figures", "/!", "/?person={p}!"),
    "/alerts": ("figures", "/alerts!", "/alerts?format=csv!"),
    "/compactions": ("figures", "/compactions!", "/compactions?format=csv!"),
    "/health": ("figures", "/health!", "/health?format=csv!"),
    "/report": ("figures", "/report?by=person", "/report?format=csv"),
    "/sessions": ("figures", "/sessions!", "/sessions?format=csv!", "/sessions?q=shared!"),
    "/session": ("figures", "/session?id={p}!", "/session?id={p}&csv=compactions!"),
    "/api/alerts": ("figures", "/api/alerts!", "/api/alerts?format=csv!"),
    "/api/compactions": ("figures", "/api/compactions"),
    "/api/hosts": ("figures", "/api/hosts", "/api/hosts?format=csv"),
    "/api/report": ("figures", "/api/report?by=team"),
    "/api/sessions": ("figures", "/api/sessions!", "/api/sessions?format=csv&person={p}!"),
    "/api/sessions/{id}/calls": ("figures", "/api/sessions/{p}/calls"),
    "/api/sessions/{id}/runs": ("figures", "/api/sessions/{p}/runs"),
    "/api/prices": ("people", "/api/prices"),
    "/api/context": ("people", "/api/context!", "/api/context?person={p}!"),
    "/context": ("people", "/context!", "/context?person={p}!", "/context?session={p}!"),
    "/api/trace": ("people", "/api/trace?q=shared!", "/api/trace?q=shared&session={p}!"),
    "/trace": ("people", "/trace?q=shared!", "/trace?q=shared&session={p}!"),
    "/run": ("session", "/run?session={p}&run=run-1!", "/run?session={p}&seq=3!"),
    "/compaction": ("session", "/compaction?session={p}&item=5!"),
    "/api/sessions/{id}/context": ("session", "/api/sessions/{p}/context!"),
    "/api/sessions/{id}/diff/{seq}": ("session", "/api/sessions/{p}/diff/5!"),
    "/api/sessions/{id}/lost": (
        "session",
        "/api/sessions/{p}/lost?all=1!",
        "/api/sessions/{p}/lost?all=1&format=csv!",
    ),
    "/api/sessions/{id}/messages": ("session", "/api/sessions/{p}/messages!"),
    parcels.PATH: ("ship", parcels.PATH),
}
# The scopes that each opens, and whose text it reads.
READER = {"open", "figures", "people"}
VISITORS = {
    "nobody": ({"open"}, ()),
    "revoked": ({"open"}, ()),
    "a proxy with no secret": ({"open"}, ()),
    "a proxy with another secret": ({"open"}, ()),
    "ship": ({"open", "ship"}, ()),
    "figures": ({"open", "figures"}, ()),
    "read": (READER, PEOPLE[:1]),
    "read, signed in": (READER, PEOPLE[:1]),
    "read, with no session": (READER, ()),
    "the proxy": (READER, PEOPLE[1:]),
    "the proxy, by a basic login": (READER, PEOPLE[1:]),
    "everything": (READER, PEOPLE),
}


def private(person):
    return f"private{person}"


def log_of(person):
    """Its prompt, file, output, summaries, refused line and name all have the person's word."""
    word, events = private(person), []
    for turn in range(4):
        events += [inputs.user(f"shared {word}"), *inputs.tool_use(str(turn), word, path=word)]
        events += [inputs.event("stop", reason="end_turn")]
        events += [inputs.event("summarized", coversToSeq=len(events) - 1, summary=word * 40)]
    lines = inputs.records(*events, start_ms=inputs.START_MS + len(person))
    return inputs.kiso_batch([*lines, b'{"seq": broken'], person, f"/logs/{word}.jsonl")


@pytest.fixture(scope="module")
def people_db(tmp_path_factory):
    return tmp_path_factory.mktemp("scopes") / "store.db"


@pytest.fixture(scope="module")
def server(people_db):
    db = people_db
    shippers = [new_token(db, "ship", person) for person in PEOPLE]
    reader, revoked = (new_token(db, "read", "first") for _ in range(2))
    pipeline("tokens", "revoke", revoked, "--db", db)
    named, login = {"X-Forwarded-Email": "second"}, b64encode(f"u:{SECRET}".encode()).decode()
    env = ENV | {"PIPELINE_PROXY_SECRET": SECRET}
    with Store.open(db) as store, serving(store, env=env) as client:
        for person, token in zip(PEOPLE, shippers, strict=True):
            body = parcels.packed(Shipment([log_of(person)], {}))
            client.post(parcels.PATH, content=body, headers=bearer(token)).raise_for_status()
        cookie = client.post("/sign-in", data={"token": reader}).headers["Set-Cookie"]
        client.cookies.clear()
        yield (
            client,
            {
                "nobody": {},
                "revoked": bearer(revoked),
                "a proxy with no secret": named,
                "a proxy with another secret": named | {"X-Proxy-Secret": TOKEN},
                "ship": bearer(shippers[0]),
                "figures": bearer(FIGURES_TOKEN),
                "read": bearer(reader),
                "read, signed in": {"Cookie": cookie.partition(";")[0]},
                "read, with no session": bearer(new_token(db, "read", "third")),
                "the proxy": named | {"X-Proxy-Secret": SECRET},
                "the proxy, by a basic login": named | {"Authorization": f"Basic {login}"},
                "everything": bearer(TOKEN),
            },
        )


def test_every_route_has_its_scope_here(sqlite_store):
    app = create_app(sqlite_store, Thresholds.read({}), read_tokens({}), None)
    declared = {each.path.replace(":any_text", "") for each in iter_route_contexts(app.routes)}
    assert declared == ROUTES.keys(), "add the route to ROUTES, and to a list in web/guard.py"


@pytest.mark.parametrize("visitor", VISITORS)
def test_each_visitor_gets_their_scopes_and_no_other_persons_text(server, visitor):
    (client, headers), (scopes, readable) = server, VISITORS[visitor]
    for scope, *requests in ROUTES.values():
        for request, person in ((each, person) for each in requests for person in PEOPLE):
            address = request.rstrip("!").format(p=person)
            if scope == "ship":
                body = parcels.packed(Shipment([], {}))
                response = client.post(address, content=body, headers=headers[visitor])
            else:
                response = client.get(address, headers=headers[visitor])
            is_of_session = scope == "session" or (scope == "people" and "session=" in request)
            is_allowed = person in readable if is_of_session else scope in scopes
            assert response.status_code in ((200, 303) if is_allowed else (401, 403)), address
            shown = {each for each in PEOPLE if private(each) in response.text}
            assert shown <= set(readable), address
            if request.endswith("!") and person in readable:
                assert person in shown, address


def test_a_search_does_not_tell_what_another_person_typed(server):
    client, headers = server
    for words, found in ((private("first"), 1), (private("second"), 0)):
        response = client.get("/api/trace", params={"q": words}, headers=headers["read"])
        assert response.headers["X-Total-Count"] == str(found)
        query = {"q": words, "format": "csv"}
        assert (
            client.get("/sessions", params=query, headers=headers["read"]).text.count("\n")
            == 1 + found
        )


def test_a_person_sees_the_whole_fleets_figures(server):
    client, headers = server
    for path in ("/api/compactions", "/api/report?by=person", "/api/hosts"):
        own, whole = (client.get(path, headers=headers[x]).json() for x in ("read", "everything"))
        assert own == whole
        assert {row.get("person") or row["group"] for row in own} == set(PEOPLE)


def test_the_log_of_reads_names_the_person(server, caplog):
    client, headers = server
    caplog.set_level("INFO", "pipeline.web.guard")
    for visitor in ("read", "read, signed in", "the proxy"):
        (person,) = VISITORS[visitor][1]
        client.get(f"/api/sessions/{person}/messages", headers=headers[visitor])
        assert caplog.messages[-1].startswith(f'Transcript read by "{person}" (')
    assert len(caplog.messages) == 3


def test_oauth2_proxy_signs_a_person_in_and_a_browser_cannot_name_another(
    server, people_db, tmp_path
):
    """It has a password file in place of an identity provider."""
    (users := tmp_path / "htpasswd").write_text(
        "first:{SHA}" + b64encode(sha1(b"password").digest()).decode()
    )
    port, unused = free_port(), f"http://127.0.0.1:{free_port()}/"
    options = {"basic-auth-password": SECRET}
    options |= {"http-address": f"127.0.0.1:{port}", "htpasswd-file": users, "email-domain": "*"}
    options |= {"client-id": "c", "client-secret": "s", "cookie-secret": "k" * 32}
    options |= {"provider": "oidc", "skip-oidc-discovery": "true"}
    options |= dict.fromkeys(
        ("oidc-issuer-url", "login-url", "redeem-url", "oidc-jwks-url"), unused
    )
    env = ENV | {"PIPELINE_PROXY_SECRET": SECRET, "PIPELINE_PROXY_HEADER": "X-Forwarded-User"}
    with Store.open(people_db) as store, serving(store, env=env) as behind:
        options["upstream"] = behind.base_url
        command = [require("oauth2-proxy"), *(f"--{name}={x}" for name, x in options.items())]
        with listening(command, port), http_client(f"http://127.0.0.1:{port}") as client:
            client.headers["X-Forwarded-User"] = "second"
            assert client.get("/api/sessions").status_code in (401, 403)
            client.auth = "first", "password"
            found = [client.get(f"/api/sessions/{each}/messages").status_code for each in PEOPLE]
    assert found == [200, 403]


def test_a_proxy_names_nobody_unless_it_is_configured_nor_with_two_names(server, sqlite_store):
    client, headers = server
    twice = [*headers["the proxy"].items(), ("X-Forwarded-Email", "first")]
    assert client.get("/api/sessions", headers=twice).status_code == 401
    with serving(sqlite_store, env=ENV) as plain:
        for secret in (SECRET, ""):
            sent = headers["the proxy"] | {"X-Proxy-Secret": secret}
            assert plain.get("/api/sessions", headers=sent).status_code == 401


@pytest.mark.parametrize(
    "env",
    [
        {"PIPELINE_PROXY_SECRET": SECRET},
        ENV | {"PIPELINE_PROXY_SECRET": "short"},
        ENV | {"PIPELINE_PROXY_SECRET": FIGURES_TOKEN},
        ENV | {"PIPELINE_PROXY_HEADER": "X-User"},
    ],
)
def test_single_sign_on_that_is_half_set_up_is_refused(env):
    with pytest.raises(PipelineError, match="PIPELINE_PROXY_SECRET"):
        read_tokens(env)
