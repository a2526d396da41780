"""Dead letters clear themselves, can be tried again, and can be dismissed."""

from pipeline import limits
from pipeline.harnesses.kiso import fold
from tests.support import answers
from tests.support.command import listing, pipeline
from tests.support.inputs import conversation, feed, item, kiso_batch, muse_batch, page, write

LOG = conversation()


def test_a_letter_clears_once_its_line_has_been_read_well(db, store, tmp_path):
    write(tmp_path / "in/log.jsonl", [*LOG[:3], b"{torn", *LOG[4:]])
    write(tmp_path / "in/pages.jsonl", [page("m", item("a")), b"{torn"])
    pipeline("ingest", tmp_path / "in", "--db", db, status=1)
    assert {row["coverage"] for row in answers.session_rows(store)} == {"partial"}
    write(tmp_path / "in/log.jsonl", LOG)
    write(tmp_path / "in/pages.jsonl", [page("m", item("a")), page("m", item("b"))])
    pipeline("ingest", tmp_path / "in", "--db", db)
    assert answers.letters(store) == []
    assert {row["coverage"] for row in answers.session_rows(store)} == {"complete"}


def test_another_sessions_log_at_the_same_path_clears_nothing(store):
    feed(store, kiso_batch([*LOG[:3], b"{torn"], "one", path="/logs/a"))
    feed(store, kiso_batch(LOG, "two", path="/logs/a"))
    assert [letter.session_id for letter in answers.letters(store)] == ["one"]


def test_a_letter_clears_once_its_seq_has_come_from_anywhere(store):
    feed(store, kiso_batch([*LOG[:3], b"{torn", *LOG[4:12], b'{"event":{"seq":12,"ty']))
    feed(store, kiso_batch(LOG[3:4], path="elsewhere"))
    assert [letter.line for letter in answers.letters(store)] == [13]
    assert answers.session_rows(store)[0]["coverage"] == "partial"
    feed(store, kiso_batch(LOG[12:], path="elsewhere"))
    assert (answers.letters(store), answers.session_rows(store)[0]["coverage"]) == ([], "complete")


def test_a_letter_for_a_range_clears_once_all_of_it_has_been_read(store, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_EVENTS", 4)
    feed(store, kiso_batch(LOG[1:]))
    feed(store, kiso_batch(LOG[:8], path="elsewhere"))
    assert len(answers.letters(store)) == 1
    feed(store, kiso_batch(LOG[8:], path="elsewhere"))
    assert answers.letters(store) == []


def test_a_dismissed_letter_stays_away(db, store, tmp_path):
    path = write(tmp_path / "pages.jsonl", [page("m", item("a")), b"junk", b"more junk"])
    pipeline("ingest", path, "--db", db, status=1)
    first, second = listing("dead-letters", "--db", db)
    pipeline("dead-letters", first["id"][:8], "--dismiss", "--db", db)
    assert listing("dead-letters", "--db", db) == [second]
    assert "no dead letter zz" in pipeline("dead-letters", "zz", "--db", db, status=1).stderr
    assert "Dismissed 1" in pipeline("dead-letters", "--dismiss", "--db", db).stderr
    pipeline("ingest", path, "--db", db)
    assert (answers.letters(store), answers.session_rows(store)[0]["coverage"]) == ([], "complete")


def test_retry_clears_the_letters_of_a_mended_file(db, store, tmp_path):
    path = write(tmp_path / "log.jsonl", [*LOG[:3], b"{torn", *LOG[4:], b"junk", b"last"])
    pipeline("ingest", path, "--db", db, status=1)
    assert len(listing("dead-letters", "--retry", "--db", db)) == 3
    write(path, [*LOG, b"junk"])
    assert [row["line"] for row in listing("dead-letters", "--retry", "--db", db)] == [14]
    answers.assert_projects_like_the_whole_log(store, "log", LOG)


def test_retry_folds_kept_lines_once_the_pipeline_is_mended(db, store, monkeypatch):
    def compaction_of(record, session_id, real=fold.compaction_of):
        assert session_id != "s"
        return real(record, session_id)

    with monkeypatch.context() as patch:
        patch.setattr(fold, "compaction_of", compaction_of)
        feed(store, kiso_batch(LOG), muse_batch([b"junk"]))
    assert len(answers.letters(store)) == 2
    assert "Cleared 1 of 2" in pipeline("dead-letters", "--retry", "--db", db).stderr
    answers.assert_projects_like_the_whole_log(store, "s", LOG)


def test_retry_follows_a_log_whose_mended_first_line_changes_its_id(db, store, tmp_path):
    path = write(tmp_path / "log.jsonl", [b"{torn", *LOG[1:]])
    pipeline("ingest", path, "--session", "named", "--db", db, status=1)
    write(path, LOG)
    assert listing("dead-letters", "--retry", "--db", db) == []
    answers.assert_projects_like_the_whole_log(store, "named", LOG)


def test_the_same_bad_line_in_two_captures_is_two_letters(sqlite_db, sqlite_store, tmp_path):
    for name in "ab":
        write(tmp_path / f"in/{name}.jsonl", [page(name, item("x")), b"Connection closed"])
    pipeline("ingest", tmp_path / "in", "--db", sqlite_db, status=1)
    assert len(answers.letters(sqlite_store)) == 2
