"""How large a convention or a tournament may be."""

from kitgen.options import Number

MAX_PLAYERS = 5_000
MAX_ROUNDS = 20
MAX_PENALTY = 999
MAX_RECORD_BYTES = 100_000_000
"""For ledger.json and reveal.json, where every round may hold a town and a garage."""
TABLES = Number("tables", "Tables", "How many tables will play.", low=1, high=5_000)
