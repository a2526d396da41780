"""Change prices, and the stored costs with them."""

from collections.abc import Sequence
from itertools import groupby

from pipeline.model.costs import Price
from pipeline.processing.transaction import transaction
from pipeline.store import bulk, costs
from pipeline.store.database import Store

_SESSIONS_AT_ONCE = 100


def set_prices(store: Store, prices: Sequence[Price]) -> int:
    """Gives how many sessions were worked out again. If it is cut short, a repeat finishes it."""
    # This waits for every batch that holds an old price, so the list below has their sessions.
    with store.write() as connection:
        costs.put_prices(connection, prices, "replace")
    with store.read() as connection:
        affected = costs.sessions_using(connection, [price.model for price in prices])
    for harness, own in groupby(affected, lambda session: session.harness):
        for ids in bulk.in_groups([session.id for session in own], _SESSIONS_AT_ONCE):
            with transaction(store) as work:
                for session in work.lock(harness, ids, create=False):
                    work.revise(session)
                    work.costs.note_attempts(session)
    return len(affected)
