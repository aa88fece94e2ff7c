"""Rush Hour on paper and on a phone. Each module loads only when it is needed."""
