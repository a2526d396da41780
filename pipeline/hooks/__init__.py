"""Give the model back what the person said, after each compaction. It needs no store."""
