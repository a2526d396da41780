"""kiso logs and their projection into messages. Nothing here does I/O."""
