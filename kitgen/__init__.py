"""Turns a seed into a printable game kit."""

from kitgen.api import Written, load, playtest, roll, verify, write
from kitgen.errors import InputError, KitgenError, OptionError, OutputError
from kitgen.kit.kit import Kit

__version__ = "3.0.0"
__all__ = [
    "InputError",
    "Kit",
    "KitgenError",
    "OptionError",
    "OutputError",
    "Written",
    "load",
    "playtest",
    "roll",
    "verify",
    "write",
]
