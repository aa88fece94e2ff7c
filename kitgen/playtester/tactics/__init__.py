"""These are the simple ways of driving and shooting that the scenarios share."""
