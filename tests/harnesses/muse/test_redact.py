import json

from pipeline.harnesses.muse.frames import observe
from pipeline.harnesses.muse.redact import redact
from tests.support import corpus
from tests.support.inputs import item, log_record, page, view_event


@corpus.each("msp")
def test_redaction_changes_nothing_that_is_read(path):
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    for value in (json.loads(line) for file in files for line in corpus.lines(file)):
        assert observe(redact(value)) == observe(value)


def test_text_goes_wherever_it_hides():
    hidden = {"text": "secret", "fieldOfALaterMuse": "secret", "turnId": {"nested": "secret"}}
    values = [
        page(
            "m",
            item("a", **hidden),
            {"itemId": "u", "kind": "toolCall", "reason": "secret", **hidden},
        ),
        {"items": [item("a", **hidden), {"item": item("b", **hidden)}, "secret"]},
        view_event("m", 1, "item/delta", delta="secret"),
        {"id": 1, "result": {"sessions": [{"sessionId": "m", "firstUserPrompt": "secret"}]}},
        {"id": 1, "error": {"code": -32603, "message": "secret", "data": {"details": "secret"}}},
        {"retained_frame": "secret", "children": [{"record_json": '{"prompt": "secret"}'}]},
        log_record("m", 3, "model_completed", text="secret", usage={"why": "secret"}),
        log_record("m", 1, "started", prompt="secret", reason="secret"),
        log_record("m", 2, "context_compaction_installed", replacement={"text": "secret"}),
    ]
    assert "secret" not in json.dumps([redact(value) for value in values])
