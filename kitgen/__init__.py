"""Turns a seed into a printable game kit."""
