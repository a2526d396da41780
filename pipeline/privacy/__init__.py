"""What is overwritten in a line: secrets, and all that is no figure."""
