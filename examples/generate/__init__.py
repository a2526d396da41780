"""Writes the synthetic logs in `examples/`. Run it as `python -m examples.generate`."""
