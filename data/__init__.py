"""Game figures, tables, maps and fonts."""
