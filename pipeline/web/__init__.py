"""The dashboard's pages, the HTTP API and the metrics. Nothing here writes to the store."""
