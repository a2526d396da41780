"""What a compaction is charged, at the prices of `genai-prices`. It needs no network.

The library is imported only for a model that the store has no price for, since that is slow.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any, NamedTuple

from pipeline import limits, times
from pipeline.model.costs import Charge, Price
from pipeline.store import costs
from pipeline.store.costs import Costed
from pipeline.store.database import Connection
from pipeline.store.sessions import Session

Prices = dict[str | None, Price]

_MILLION = 1_000_000
# Our names for the rates, and the library's.
_RATES = {name: f"{name}_mtok" for name in ("input", "output", "cache_read", "cache_write")}
_RATES["cache_write_hour"] = "cache_write_1h_mtok"
# What serves for a rate that a price lacks.
_INSTEAD = {"cache_write_hour": "cache_write", "cache_write": "input", "cache_read": "input"}
_CACHE_LIFE, _LONG_CACHE_LIFE = times.duration("5m"), times.duration("1h")
# A gateway's path, Bedrock's region and maker; then Bedrock's version, Vertex's, or a window.
_WRAPPED = re.compile(r"(?:.*/)?(?:[a-z-]+\.(?=[a-z]))*(.+?)(?:-v\d+(?::\d+)?|@.*)?(?:\[.*\])?")


def list_price(model: str) -> Price:
    """As its seller lists it, else as its maker does."""
    seller = "openrouter" if "/" in model else "aws" if "anthropic." in model else None
    bare = (found := _WRAPPED.fullmatch(model)) and found[1]
    makers = _listed(bare, None) if bare and bare != model else {}
    listed = _listed(model, seller)
    # A reseller's entry may lack the rates of the cache.
    if not listed or listed["input"] == makers.get("input"):
        listed = makers | listed
    if not listed:
        return Price(model)
    tiers = {name: rate.tiers[0] for name, rate in listed.items() if getattr(rate, "tiers", None)}
    rates: dict[str, Any] = {
        name: float(getattr(rate, "base", rate)) for name, rate in listed.items()
    }
    if tiers:
        rates |= {
            f"long_{name}": float(tiers[name].price) if name in tiers else rates[name]
            for name in listed
        }
        rates["long_above"] = min(tier.start for tier in tiers.values())
    return Price(model, "list", **rates)


def _listed(model: str, seller: str | None) -> dict[str, Any]:
    from genai_prices.data_snapshot import get_snapshot

    try:
        _, found = get_snapshot().find_provider_model(model, None, seller, None)
    except LookupError:
        return {}
    # Some rates change with the hour, and every worker must find the same.
    listed = found.get_prices(datetime.now(UTC).replace(hour=12, minute=0))
    rates = {
        name: rate for name, key in _RATES.items() if (rate := getattr(listed, key)) is not None
    }
    return rates if "input" in rates else {}


def refreshed_prices(connection: Connection) -> list[Price]:
    stored = costs.stored_prices(connection)
    return [list_price(price.model) for price in stored if price.source != "override"]


def held_prices(connection: Connection, models: Iterable[str | None]) -> Prices:
    """The store's prices, which stand until the transaction ends. A new model is looked up."""
    wanted = {model for model in models if model and len(model) <= limits.ID_LENGTH}
    found = costs.hold_prices(connection, wanted)
    if new := sorted(wanted - {price.model for price in found}):
        costs.put_prices(connection, list(map(list_price, new)), "keep")
        found = costs.hold_prices(connection, wanted)
    return {price.model: price for price in found}


class _Usage(NamedTuple):
    """Of one model call. The cache counts are parts of the input, and the last of the write."""

    input: float | None
    cache_read: float | None = None
    cache_write: float | None = None
    cache_write_hour: float | None = None

    def split(self) -> Iterator[tuple[str, str, float | None]]:
        """In words, by rate, and in tokens."""
        read, written = self.cache_read or 0, self.cache_write or 0
        for_an_hour = min(self.cache_write_hour or 0, written)
        yield "input", "input", None if self.input is None else max(self.input - read - written, 0)
        cached = (
            ("cache read", "cache_read", read),
            ("cache write", "cache_write", written - for_an_hour),
            ("one-hour cache write", "cache_write_hour", for_an_hour),
        )
        yield from (each for each in cached if each[2])


def models_of(attempt: Costed, session: Session) -> tuple[str | None, str | None]:
    """The summariser's and the next call's. Where the log names only one, it serves for both."""
    if attempt.state != "compacted":
        return None, None
    own = attempt.model or attempt.next_model or session.stated_model
    return own, attempt.next_model or own


def summariser_basis(attempt: Costed) -> str | None:
    """Whether its usage is logged, or which state of the cache is assumed. None if none ran."""
    if attempt.state != "compacted" or attempt.summariser_input is not None:
        return "logged" if attempt.state == "compacted" else None
    if attempt.kind != "summarized":
        return None
    has_cache = (attempt.last_cache_read, attempt.last_cache_write) != (0, 0)
    if attempt.at is None or attempt.last_at is None or not has_cache:
        return "cold-cache"
    idle = attempt.at - 1000 * (attempt.duration_ms or 0) - attempt.last_at
    life = _LONG_CACHE_LIFE if attempt.last_cache_write_hour else _CACHE_LIFE
    return "warm-cache" if idle <= life else "cold-cache"


def charges_of(a: Costed, session: Session, prices: Prices) -> list[Charge]:
    """Empty for an attempt that did not succeed: no log says what was spent on one."""
    if a.state != "compacted":
        return []
    (model, next_model), basis, found = models_of(a, session), summariser_basis(a), []

    def charge(
        what: str, model: str | None, usage: _Usage, rate: str, tokens: float | None
    ) -> None:
        found.append(_charge(what, prices.get(model) or Price(""), model, usage, rate, tokens))

    if basis is not None:
        cached = a.summariser_cache_read, a.summariser_cache_write, a.summariser_cache_write_hour
        usage, output = _Usage(a.summariser_input, *cached), a.summariser_output
        if basis != "logged":
            warm = min(a.last_input or 0, a.tokens_before or 0) if basis == "warm-cache" else None
            usage, output = _Usage(a.tokens_before, warm), a.summary_tokens or None
        for words, rate, tokens in usage.split():
            charge(f"summariser's {words}", model, usage, rate, tokens)
        charge("summary", model, usage, "output", output)
    usage = _Usage(a.next_input, a.next_cache_read, a.next_cache_write, a.next_cache_write_hour)
    for words, rate, tokens in usage.split():
        # It would have read the cache with no compaction too.
        if rate != "cache_read":
            charge(f"next call's {words}", next_model, usage, rate, tokens)
    charge("re-reads", next_model, usage, "input", a.reread_tokens)
    return found


def _charge(
    what: str, price: Price, model: str | None, usage: _Usage, rate: str, tokens: float | None
) -> Charge:
    while getattr(price, rate) is None:
        if rate not in _INSTEAD:
            return Charge(what, model, tokens, None, None)
        rate = _INSTEAD[rate]
    is_long = price.long_above is not None and (usage.input or 0) > price.long_above
    per_million = getattr(price, f"long_{rate}" if is_long else rate)
    if tokens is None:
        return Charge(what, model, None, per_million, None)
    usd = Decimal(str(per_million)) * Decimal(str(max(tokens, 0))) / _MILLION
    return Charge(what, model, tokens, per_million, float(usd))
