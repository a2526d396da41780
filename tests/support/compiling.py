"""A process opens one store, and compiles its SQL once. The tests open thousands."""

from contextlib import contextmanager
from unittest import mock

from sqlalchemy import Engine
from sqlalchemy.util import LRUCache, immutabledict

from pipeline.harnesses import registry
from pipeline.store import views


class _Statements(LRUCache):
    """SQLAlchemy's key begins with an engine's own dialect, for which its name stands here."""

    def get(self, key, default=None):
        return super().get((key[0].name, *key[1:]), default)

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


@contextmanager
def shared_by_all_stores():
    statements, known_views, define_views = _Statements(2000), {}, views.definitions

    def definitions(dialect):
        if (key := (dialect.name, *registry.HARNESSES)) not in known_views:
            known_views[key] = define_views(dialect)
        return dict(known_views[key])

    with (
        # Not by an event, since any listener slows every statement.
        mock.patch.object(Engine, "_execution_options", immutabledict(compiled_cache=statements)),
        mock.patch.object(views, "definitions", definitions),
    ):
        yield
