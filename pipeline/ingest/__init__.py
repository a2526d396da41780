"""A batch in, one transaction out. Files and Kafka share this one write path."""
