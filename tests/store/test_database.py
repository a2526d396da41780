from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from pipeline.errors import PipelineError
from pipeline.ingest.processor import Processor
from pipeline.store import database, migrate, progress, schema, views
from pipeline.store.database import Store
from pipeline.store.progress import Move, Position, StaleOffsetError
from tests.support import answers
from tests.support.inputs import conversation, feed, item, kiso_batch, muse_batch, page


def test_the_migrations_give_the_tables_that_a_new_store_gets(db):
    backend = database.backend_at(db, create=True)
    with backend.write() as connection:
        migrate.run_migrations(connection)
        context = MigrationContext.configure(
            connection, opts={"version_table": migrate.VERSION_TABLE.name}
        )
        assert compare_metadata(context, schema.metadata) == []
        assert migrate.is_current(connection)
    backend.engine.dispose()
    with Store.open(db, create=False) as store:
        assert len(store.identity()) == 12
        feed(store, kiso_batch(conversation()))
        assert len(answers.compactions(store)) == 2


def test_sqlite_is_told_to_flush_each_commit_out_of_the_drives_cache(sqlite_store):
    with sqlite_store.write() as connection:
        settings = [connection.scalar(text(f"PRAGMA {n}")) for n in ("synchronous", "fullfsync")]
    assert settings == [2, 1]


def test_processes_that_start_together_make_one_store(db):
    def identity(_):
        with Store.open(db) as store:
            return store.identity()

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(identity, range(8)))) == 1


def test_a_store_from_a_newer_release_is_refused(db, store):
    with store.write() as connection:
        connection.execute(migrate.VERSION_TABLE.update().values(version_num="0999"))
    with pytest.raises(PipelineError, match=r"newer release .*upgrade"):
        Store.open(db)


def test_the_public_views_have_their_documented_columns(store):
    feed(
        store,
        kiso_batch(conversation()),
        muse_batch([page("m", item("a", recordedAt="2026-10-05T10:00:07.5Z"))]),
    )
    with store.read() as connection:
        columns = {
            name: " ".join(connection.execute(text(f"SELECT * FROM {name}")).keys())
            for name in views.SINCE
        }
    assert columns == {
        "compactions": "harness session_id run_id item_id seq kind state trigger tokens_before "
        "tokens_after tokens_source detail at host model partial_coverage project "
        "agent_version duration_ms rereads reread_tokens cost_usd logs_failures "
        "repository branch person team cost_is_lower_bound said_lost",
        "runs": "session_id run_id first_seq seq outcome messages tokens started_at ended_at "
        "harness reported_tokens",
        "run_messages": "session_id run_id position role message harness",
        "model_calls": "harness session_id run_id seq input_seq at model input_tokens "
        "output_tokens cache_read_tokens cache_write_tokens estimated_tokens host project "
        "agent_version repository branch person team",
        "sessions": "harness session_id name host model kiso_version events runs compactions "
        "first_at last_at coverage missing_seqs pruned note file title project agent_version "
        "parent_id calls figures_only repository branch person team",
        "session_messages": "harness session_id added_seq removed_seq role tokens message",
    }
    query = "SELECT tokens_before FROM compactions WHERE at = '2026-10-05T10:00:07.500000Z'"
    assert answers.sql(store, query) == [(70_000,)]


def test_a_batch_that_does_not_start_where_the_store_stands_writes_nothing(store):
    def process(lines, old, new):
        move = Move(("topic", 0), None if old is None else Position("id", old), Position("id", new))
        Processor(store).process([kiso_batch(lines)], lambda db: progress.advance(db, [move]))

    process(conversation()[:2], None, 5)
    with pytest.raises(StaleOffsetError):
        process(conversation()[2:], 3, 9)
    assert answers.find(store, "s").next_seq == 2
    assert answers.sql(store, "SELECT next_offset FROM topic_offsets") == [(5,)]


def test_writers_racing_on_one_session_agree_with_the_log(store):
    log = conversation()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda record: feed(store, kiso_batch([record])), log * 3))
    answers.assert_projects_like_the_whole_log(store, "s", log)
