"""Kafka: shipping to the input topics, and the Faust worker that reads them."""
