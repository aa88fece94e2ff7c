"""The freeway as it is drawn: at true scale, on small maps and on a phone."""
