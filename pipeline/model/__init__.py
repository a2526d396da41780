"""What all harnesses speak: messages, runs, calls and compactions. Nothing here does I/O."""
