from examples.generate.__main__ import write
from tests.support.command import listing, pipeline
from tests.web.serving import EXAMPLES, TRUTH


def test_the_examples_are_what_their_generator_writes(tmp_path):
    def contents(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.json*")}

    write(tmp_path)
    assert contents(tmp_path) == contents(EXAMPLES)


def test_the_examples_hold_every_outcome_and_every_alert(sqlite_db):
    pipeline("ingest", EXAMPLES, "--db", sqlite_db)
    assert listing("dead-letters", "--db", sqlite_db) == []
    states = {row["state"] for row in listing("compactions", "--db", sqlite_db)}
    assert states == {"compacted", "noop", "failed", "aborted"}
    assert len({row["outcome"] for row in listing("runs", "--db", sqlite_db)}) == 6
    alerts = listing("alerts", "--db", sqlite_db)
    fired = {(row["sessionId"].partition("~")[0], row["alert"]) for row in alerts}
    assert fired == {(name, alert) for name, own in TRUTH["alerts"].items() for alert in own}
    assert len({alert for _, alert in fired}) == 5
