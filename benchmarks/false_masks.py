"""List all that would be masked in some logs. In logs that hold no credential, each is false.

`python -m benchmarks.false_masks FILE...` reads JSON lines, and takes any other file as one text
that a tool printed. It prints what it finds unmasked.
"""

import argparse
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from pipeline import jsontext
from pipeline.harnesses.registry import named
from pipeline.privacy.secrets import Secrets

CONTEXT = 40


def masked_stretches(line: bytes, masked: bytes) -> Iterator[bytes]:
    """Each with a little of what precedes it."""
    for is_masked, places in groupby(range(len(line)), lambda at: line[at] != masked[at]):
        if is_masked:
            stretch = list(places)
            yield line[max(0, stretch[0] - CONTEXT) : stretch[-1] + 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("paths", type=Path, nargs="+")
    secrets, size, lines, found = Secrets(), 0, 0, 0
    for path in parser.parse_args().paths:
        data = path.read_bytes()
        if path.suffix != ".jsonl":
            data = jsontext.encode(data.decode(errors="replace")) + b"\n"
        # kiso's masking includes the others'.
        masked = named("kiso").mask_secrets(data, secrets)
        size, lines = size + len(data), lines + data.count(b"\n")
        for old, new in zip(jsontext.lines_of(data), jsontext.lines_of(masked), strict=True):
            for stretch in masked_stretches(old, new) if old != new else ():
                found += 1
                print(f"{path.name}: {stretch!r}")
    print(f"{found} masks in {lines:,} lines of {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
