"""How large a convention or a tournament may be."""

from kitgen.options import Option

MAX_PLAYERS = 5_000
MAX_ROUNDS = 20
TABLES = Option("tables", "number", "Tables", "How many tables will play.", low=1, high=5_000)
