"""Turns pages into PDF, SVG and PNG files. Writers know nothing of the game."""

from msgspec import Struct


class Document(Struct, frozen=True):
    """A finished file."""

    content: bytes
    missing: frozenset[str]
    """Characters that our fonts lack, which were printed as question marks."""
