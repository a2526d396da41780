"""Made-up work on a made-up shop: prompts, code and tool output. All of it is ASCII."""

from random import Random
from uuid import UUID

NOUNS = ("invoice", "refund", "ledger", "coupon", "shipment", "payout", "basket", "receipt")
_VERBS = ("load", "validate", "settle", "archive", "merge", "export", "retry", "reconcile")
_FIELDS = ("amount", "currency", "status", "due_at", "region", "tax_rate", "reference")

PROMPTS = (
    "Move the {noun} code to the new Money type, and keep the public API as it is.",
    "The {noun} tests fail about one run in ten. Find out why and fix it.",
    "Add paging to the {noun} export; it times out on large accounts.",
    "Round {noun} totals once, at the end, not on every line.",
    "Review the {noun} module for queries inside loops, and batch them.",
)
REMARKS = (
    "I'll start with how a {noun} is stored.",
    "That covers the happy path. Now the callers.",
    "The rounding happens in two places, so I'll check the other one.",
    "Let me see what the tests expect before changing this.",
    "One more caller to check.",
)
CONCLUSIONS = (
    "Done. The {noun} module now does this in one place, and its tests pass.",
    "Fixed: two {noun} helpers shared a mutable default. I added a test that fails without it.",
    "The {noun} change is in. I left the public functions' signatures as they were.",
)


def uuid(random: Random) -> str:
    return str(UUID(int=random.getrandbits(128), version=4))


def source_file(random: Random, noun: str, functions: int) -> str:
    parts = [f'"""{noun.capitalize()} handling."""\n\nfrom shop.money import Money\n']
    for verb in random.choices(_VERBS, k=functions):
        field, other = random.sample(_FIELDS, 2)
        parts.append(
            f"def {verb}_{noun}_{field}(store, {noun}_id):\n"
            f"    {noun} = store.{noun}s.get({noun}_id)\n"
            f"    if {noun}.{field} is None:\n"
            f'        raise ValueError(f"{noun} {{{noun}_id}} has no {field}")\n'
            f"    return store.{verb}({noun}.{field}, {noun}.{other})\n"
        )
    return "\n\n".join(parts)


def pytest_output(random: Random, noun: str, tests: int) -> str:
    lines = [
        f"tests/test_{noun}.py::test_{random.choice(_VERBS)}_keeps_{random.choice(_FIELDS)} PASSED"
        for _ in range(tests)
    ]
    return "\n".join([*lines, f"{tests} passed in {random.uniform(0.4, 9):.2f}s"])


def summary(nouns: list[str], keeps: str = "") -> str:
    done = "\n".join(f"- shop/{noun}.py: changed, and its tests pass." for noun in nouns)
    rules = f"\n\nConstraints\n- {keeps}" if keeps else ""
    return f"Goal\nBring the billing modules up to date, one at a time.\n\nDone\n{done}{rules}"
