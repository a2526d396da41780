"""What holds of reads and writes in bulk, on both databases."""

from sqlalchemy import select

from pipeline.store import bulk, schema, sessions

NAMES = ["plain", "it's", 'a "b", {c}', "back\\slash", "%s", "NULL", "12", "caf\xe9"]


def test_among_takes_any_text_and_more_values_than_a_statement_has_parameters(store):
    own = schema.sessions.c
    with store.write() as connection:
        made = sessions.lock(connection, "pi", [*NAMES, "other"])

        def found(column, values):
            return set(connection.scalars(select(own.id).where(bulk.among(column, values))))

        assert found(own.id, [*NAMES, *(f"absent-{n}" for n in range(70_000))]) == {*NAMES}
        assert found(own.pk, [made[0].pk, 2**63 - 1]) == {made[0].id}
        assert found(own.id, []) == found(own.pk, []) == set()
