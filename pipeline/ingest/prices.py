"""List prices, from the data that comes with `genai-prices`. Nothing here uses the network."""

from collections.abc import Iterable
from datetime import UTC, datetime

from pipeline import limits
from pipeline.model.costs import Price
from pipeline.store import costs
from pipeline.store.database import Connection


def list_price(model: str) -> Price:
    # It takes longer to import than most commands take to run.
    from genai_prices.data_snapshot import get_snapshot
    from genai_prices.types import TieredPrices

    # Resellers put the maker before the model's own name.
    seller = "openrouter" if "/" in model else "aws" if "anthropic." in model else None
    try:
        _, found = get_snapshot().find_provider_model(model, None, seller, None)
    except LookupError:
        return Price(model)
    # Some rates change with the hour, and every worker must find the same.
    listed = found.get_prices(datetime.now(UTC).replace(hour=12, minute=0))
    if listed.input_mtok is None:
        return Price(model)
    rates: dict[str, float] = {}
    long_above = None
    for name in ("input", "output", "cache_read", "cache_write"):
        base = long = getattr(listed, f"{name}_mtok")
        if isinstance(tiered := base, TieredPrices):
            base = long = tiered.base
            if tiered.tiers:
                long, long_above = tiered.tiers[0].price, tiered.tiers[0].start
        if base is not None:
            rates |= {name: float(base), f"long_{name}": float(long)}
    if long_above is None:
        rates = {name: rate for name, rate in rates.items() if not name.startswith("long_")}
    return Price(model, "list", long_above=long_above, **rates)


def held_prices(connection: Connection, models: Iterable[str | None]) -> dict[str | None, Price]:
    """The store's prices, which stand until the transaction ends. A new model is looked up."""
    wanted = {model for model in models if model and len(model) <= limits.ID_LENGTH}
    found = costs.stored_prices(connection, wanted, hold=True) if wanted else []
    if new := sorted(wanted - {price.model for price in found}):
        costs.put_prices(connection, list(map(list_price, new)), "keep")
        found = costs.stored_prices(connection, wanted, hold=True)
    return {price.model: price for price in found}
