"""Limits on input, each far above real use. docs/commands.md explains them."""

MB = 1024 * 1024

LINE_BYTES = 16 * MB
DOCUMENT_BYTES = 32 * MB
DECOMPRESSED_BYTES = 64 * MB
# An archive may hold so much, and so much more for each of its own bytes.
UNPACKED_LINES, UNPACKED_LINES_A_BYTE, UNPACKED_BYTES_A_BYTE = 100_000, 2, 500
NESTING = 200
ID_LENGTH = 512
LABEL_LENGTH = 50_000
SEQ = 1_000_000_000
WAITING_EVENTS = 1_000_000
# Of one Kafka record, or about a megabyte of a file.
LETTERS_IN_BATCH = 1000
# The last millisecond of the year 9999, past which ISO 8601 has no plain spelling.
EPOCH_MS = 253_402_300_799_999

# Not limits on input: how much one transaction takes on.
BATCH_BYTES = 3 * MB
BATCH_RECORDS = 20_000
