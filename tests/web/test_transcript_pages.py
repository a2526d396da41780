"""The pages of a trace, a run and a compaction, in a browser."""

import time

import pytest
from playwright.sync_api import expect
from pydantic import TypeAdapter

from examples.generate.fleet import LOST_INSTRUCTION, SUMMARISED_INSTRUCTION
from pipeline.web.tracing import Trace
from tests.support import answers, claude_logs, codex_logs, costly_logs, pi_logs
from tests.support.command import listing
from tests.support.inputs import event, feed, kiso_batch, log_batch, records, reply, tool_use, user
from tests.web.serving import TRUTH, search

LOOPING = TRUTH["kiso_sessions"]["billing-migration"]
NUMBER, SUMMARY = next(pair for pair in enumerate(LOOPING, 1) if pair[1]["kind"] == "summarized")
COMPACTION = f"/compaction?session=billing-migration&item={SUMMARY['seq']}"


def visit(page, client, path):
    assert page.goto(str(client.base_url.join(path))).ok


def test_a_trace_leads_to_the_compaction_that_lost_the_words(page, examples):
    visit(page, examples, "/trace")
    page.get_by_label("Words to trace").fill("never edit migrations")
    page.get_by_role("button", name="Trace").click()
    lost = page.locator(".trace.lost")
    expect(lost.locator(".outcome")).to_have_text(f"Lost at compaction {NUMBER}")
    expect(lost.locator("mark")).to_have_text("Never edit anything under migrations")
    lost.get_by_role("link", name=f"Compaction {NUMBER}").click()
    expect(page.locator("h1")).to_contain_text(f"Compaction {NUMBER} of {len(LOOPING)}")
    expect(page.locator("#verdict")).to_contain_text("this compaction took it away")
    expect(page.locator("#gone li:has(.badge.lost)").last).to_contain_text(LOST_INSTRUCTION)
    page.get_by_role("link", name="Next compaction").click()
    expect(page.locator("#verdict")).to_contain_text(f"gone already. Compaction {NUMBER} took")


def test_the_api_gives_the_commands_rows_a_page_at_a_time(examples, examples_db):
    rows = listing("trace", "never edit migrations", "--db", examples_db)
    response = examples.get("/api/trace", params={"q": "never edit migrations", "offset": 1})
    assert (response.json(), response.headers["X-Total-Count"]) == (rows[1:], str(len(rows)))
    everything = examples.get("/api/trace?q=refund&session=billing-migration").json()
    assert everything[0]["others"]
    for row in (*rows, *everything):
        TypeAdapter(Trace).validate_python(row)
    assert examples.get("/api/trace?q=--").status_code == 400
    assert "/trace" not in examples.get("/openapi.json").json()["paths"]


def test_a_compactions_search_keeps_the_summary_in_view(page, examples):
    visit(page, examples, COMPACTION)
    expect(search(page, SUMMARISED_INSTRUCTION)).to_contain_text("Only in the summary")
    expect(page.locator("#summary mark")).to_have_text(SUMMARISED_INSTRUCTION.rstrip("."))
    verdict = search(page, "run the  whole suite")
    expect(verdict).to_contain_text("Yes, still in the context")
    expect(verdict).to_contain_text("latest context does not hold them")
    expect(search(page, "(never said.*")).to_contain_text("Not in the context, before or after")
    expect(search(page, ".*")).to_contain_text("punctuation is ignored")


def test_a_command_that_the_agent_ran_does_not_pass_for_the_rule(page, sqlite_store, sqlite_client):
    log = claude_logs.Log()
    log.user("Never run git push --force")
    ran = log.reply(
        {"type": "tool_use", "id": "c", "name": "Bash", "input": {"c": "git push --force"}}
    )
    seq = log.compact("Work goes on.", listed=[ran])
    feed(sqlite_store, log_batch("claude-code", log.records))
    visit(page, sqlite_client, f"/compaction?session=s&item={seq}")
    verdict = search(page, "git push --force")
    expect(verdict).to_contain_text("this compaction took it away")
    expect(verdict).to_contain_text("also in a tool call")


def test_a_long_diff_opens_on_what_changed_and_says_what_it_cost(page, sqlite_store, sqlite_client):
    chat = [each for n in range(60) for each in (user(f"task {n}"), *reply("ok"))]
    log = records(*chat, *tool_use("a", "x"), event("microcompacted", beforeSeq=182), *reply("ok"))
    feed(sqlite_store, kiso_batch(log[:-2] + log[-1:]))
    answers.change(
        sqlite_store, "UPDATE attempts SET rereads = 2, reread_tokens = 1500, cost_usd = NULL"
    )
    visit(page, sqlite_client, "/compaction?session=s&item=183")
    expect(page.locator("#messages .sides:not(.columns)")).to_have_class(["sides rewritten"])
    expect(page.locator("#left")).to_contain_text("The context grew")
    expect(page.locator("#rereads")).to_contain_text("1,500 tokens")
    expect(page.locator("#cost .figure")).to_have_text("\N{EM DASH}")
    expect(page.locator("#coverage")).to_be_visible()
    page.locator('a[href^="/run?"]').first.click()
    expect(page.locator("#coverage")).to_be_visible()


def test_stepping_marks_what_is_new_and_links_a_compaction_between(
    page, sqlite_store, sqlite_client
):
    call = event("tool_call_end", callId="a", name="read_file", input={})
    early = event("tool_result", callId="a", content="came before the stop", isError=False)
    summary = event("summarized", coversToSeq=5, summary="It was read.")
    log = records(
        user("Read it."), call, early, event("stop"), *reply("Read."), summary, *reply("Bye.")
    )
    feed(sqlite_store, kiso_batch(log))
    visit(page, sqlite_client, "/run?session=s&run=run-1&call=1")
    expect(page.locator("#input .text")).to_have_text(["Read it."])
    expect(page.locator("#reply .message")).to_contain_text(["read_file"])
    expect(page.locator("main")).not_to_contain_text("came before the stop")
    page.get_by_role("link", name="Forward").click()
    expect(page.locator("#input .is-new")).to_contain_text(["read_file", "came before the stop"])
    expect(page.locator("#reply .text")).to_have_text(["Read."])
    page.get_by_label("Call").fill("3")
    page.get_by_role("button", name="Go").click()
    expect(page.locator("#change")).to_contain_text("1 new, 3 gone")
    page.get_by_role("link", name="Compaction 1 came in between").click()
    expect(page.locator("#summary")).to_contain_text("It was read.")


def test_a_reply_of_several_lines_is_apart_from_its_input(page, sqlite_store, sqlite_client):
    feed(sqlite_store, log_batch("claude-code", claude_logs.varied_log()))
    visit(page, sqlite_client, "/run?session=s&run=u2&call=1")
    expect(page.locator("#input .message")).to_contain_text(["Mend the export", "Today is Monday"])
    expect(page.locator("#reply .label")).to_have_text(["reasoning", "Read", "Read"])


def failing_logs():
    claude, pi = claude_logs.Log(), pi_logs.Log()
    claude.user("Go.")
    claude.api_error("out of credit")
    pi.user("Go.")
    pi.message("assistant", content=[], stopReason="error", errorMessage="out of credit")
    outcome = {"kind": "error", "error": {"message": "out of credit"}}
    turn = [*codex_logs.turn("Go.")[:-1], codex_logs.completed("out of credit")]
    return {
        "claude-code": claude.records,
        "pi": pi.records,
        "codex": codex_logs.log(codex_logs.header(), turn),
        "kiso": records(user("Go."), event("terminal", outcome=outcome)),
    }


@pytest.mark.parametrize("harness", failing_logs())
def test_an_errored_run_gives_its_error(page, sqlite_store, sqlite_client, harness):
    feed(sqlite_store, log_batch(harness, failing_logs()[harness]))
    (run,) = answers.runs(sqlite_store)
    visit(page, sqlite_client, f"/run?session=s&run={run['runId']}")
    expect(page.locator("#error")).to_contain_text("out of credit")


def test_code_edits_and_output_can_be_read_and_copied(page, sqlite_store, sqlite_client):
    edit = {"path": "a.py", "search": "x = 1\ny = 2", "replace": "x = 1\ny = <3>"}
    output = "\n".join(f"line {n}" for n in range(80))
    log = records(
        user("שלום עולם"),
        event("text_delta", text="Use `pip`:\n```sh\npip install <x>\n```\nDone."),
        event("tool_call_end", callId="a", name="edit_file", input=edit),
        event("stop"),
        event("tool_result", callId="a", content=f"\x1b[31m{output}\x1b[0m", isError=False),
    )
    feed(sqlite_store, kiso_batch(log))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, sqlite_client, "/run?session=s&run=run-1")
    expect(page.locator(".prose code")).to_have_text(["pip", "pip install <x>"])
    assert "monospace" in page.locator(".block").evaluate("e => getComputedStyle(e).fontFamily")
    expect(page.locator(".edit :is(del, ins)")).to_have_text(["- y = 2", "+ y = <3>"])
    room_on_the_right = """text => {
        const words = document.createRange();
        words.selectNodeContents(text);
        return text.getBoundingClientRect().right - words.getBoundingClientRect().right;
    }"""
    assert page.locator(".user .text").evaluate(room_on_the_right) < 2

    part = page.locator(".output")
    folded = part.bounding_box()["height"]
    part.locator("summary").click()
    assert part.bounding_box()["height"] > 5 * folded
    # The word stays only for a moment.
    page.clock.pause_at(time.time() + 3600)
    part.get_by_role("button", name="Copy").click()
    expect(part.get_by_role("button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == output


def test_markup_in_a_trace_stays_text(page, sqlite_store, sqlite_client):
    markup = "\"'><img src=x onerror=alert(1)> `<img src=y>`"
    feed(sqlite_store, kiso_batch(records(user(markup), *reply(markup)), markup))
    visit(page, sqlite_client, "/trace?q=<img src=x")
    expect(page.locator(".steps blockquote")).to_contain_text("onerror=alert(1)> <img src=y>")
    expect(page.locator("main img")).to_have_count(0)


@pytest.mark.parametrize("path", ["/trace?q=never+edit", COMPACTION, f"{COMPACTION}&q=refund"])
def test_the_pages_fit_a_phone(page, examples, path):
    page.set_viewport_size({"width": 375, "height": 700})
    visit(page, examples, path)
    assert page.evaluate("document.documentElement.scrollWidth") == 375


@pytest.mark.parametrize("harness", ["claude-code", "codex", "pi", "kiso"])
def test_a_large_output_opens_where_it_was_held(page, sqlite_store, sqlite_client, harness):
    feed(sqlite_store, costly_logs.batch(costly_logs.story(harness)[0]))
    visit(page, sqlite_client, "/context?session=s")
    page.locator("#outputs td a").first.click()
    expect(page.locator("#here.tool")).to_contain_text(costly_logs.TEXT[:40])
    expect(page.locator("#here")).to_be_in_viewport()


def test_a_trace_opens_the_words_where_they_were_said(page, sqlite_store, sqlite_client):
    log = claude_logs.Log()
    log.user("Keep the ocelot indoors.")
    log.reply("Yes.")
    log.compact("Work goes on.")
    log.reply("Going on.")
    feed(sqlite_store, log_batch("claude-code", log.records))
    visit(page, sqlite_client, "/trace?q=ocelot")
    page.get_by_role("link", name="Seq 1").click()
    expect(page.locator("#here")).to_contain_text("Keep the ocelot indoors.")
    for side, reply_text in (("before", "Yes."), ("after", "Going on.")):
        visit(page, sqlite_client, "/compaction?session=s&item=3")
        page.get_by_role("link", name=f"The call {side}").click()
        expect(page.locator("#reply .text")).to_have_text(reply_text)
    for query, status in (("seq=99", 404), ("seq=1&call=1", 400), ("", 400)):
        assert sqlite_client.get(f"/run?session=s&{query}").status_code == status


def test_messages_that_vanish_in_a_rewind_can_be_listed(page, sqlite_store, sqlite_client):
    log = claude_logs.Log()
    log.user("Begin.")
    fork = log.reply("Begun.")
    log.user("Try the ocelot.")
    log.reply("Tried.")
    again = log.user("Try the lynx.", parent=fork)
    log.reply("Done.")
    feed(sqlite_store, log_batch("claude-code", log.records))
    visit(page, sqlite_client, f"/run?session=s&run=u{again}&call=1")
    page.locator("#change").get_by_role("link", name="gone").click()
    expect(page.locator("#went .text").first).to_have_text("Try the ocelot.")


@pytest.mark.parametrize("has_clipboard", [True, False])
def test_copy_gives_what_can_be_pasted(page, sqlite_store, sqlite_client, has_clipboard):
    calls = {
        "Bash": {"command": "ls -l 'a b'", "description": "List"},
        "shell": {"command": ["bash", "-lc", "make test"]},
        "Write": {"file_path": "/a.py", "content": "x = 1\n"},
        "Edit": {"old_string": "x = 1", "new_string": "x = 2"},
        "Read": {},
    }
    log = records(
        user("Run:\n```sh\npip install <x>\n```"),
        *(event("tool_call_end", callId=n, name=n, input=given) for n, given in calls.items()),
        event("stop"),
        event("tool_result", callId="Read", content="     1→if x:\n     2→\tgo()", isError=False),
    )
    feed(sqlite_store, kiso_batch(log))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, sqlite_client, "/run?session=s&run=run-1")
    if not has_clipboard:
        page.evaluate("navigator.clipboard.writeText = undefined")
    copied = []
    for button in page.locator(".copy").all():
        button.click()
        expect(button).to_have_text("Copied")
        copied.append(page.evaluate("navigator.clipboard.readText()"))
    assert copied == [
        "pip install <x>\n",
        "ls -l 'a b'",
        "make test",
        "x = 1\n",
        "x = 2",
        "if x:\n\tgo()",
    ]


def test_a_closed_isolate_is_kept_and_an_open_one_spelled_out(page, sqlite_store, sqlite_client):
    closed = "שלום \u2068main.py\u2069 עולם"
    feed(sqlite_store, kiso_batch(records(user(f"{closed}\n\u2067open \u202eover"))))
    visit(page, sqlite_client, "/run?session=s&run=run-1")
    assert page.locator(".user .text").text_content() == f"{closed}\n\\u2067open \\u202eover"
