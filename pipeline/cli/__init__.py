"""The `pipeline` command."""

import gc


def main() -> None:
    # Imports and batches both make many objects and almost no garbage cycles.
    gc.set_threshold(100_000)
    from pipeline.cli.app import run

    try:
        run()
    finally:
        # Python would spend a tenth of a second looking for garbage as it exits.
        gc.freeze()
