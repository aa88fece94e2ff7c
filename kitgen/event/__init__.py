"""Conventions and tournaments, from the sign-up sheet to the standings."""
