"""What an agent runs: `python -m pipeline.hooks HARNESS`, with its event on standard input."""

import gc
import sys

if __name__ == "__main__":
    # It ends before collecting would pay, at its exit too.
    gc.disable()
    from pipeline.hooks.giving import main

    main(sys.argv[1])
    gc.freeze()
