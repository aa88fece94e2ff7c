"""What an event tells its organizer, with the command that helps kept apart.

The command line prints both halves. The desk has buttons, so it shows only the fact.
"""

from msgspec import Struct

from kitgen.errors import InputError


class Note(Struct, frozen=True):
    """Something that the organizer should know, though it stops nothing."""

    fact: str
    command_hint: str = ""

    def __str__(self) -> str:
        return f"{self.fact} {self.command_hint}".strip()


class Refusal(InputError):
    """A step cannot be taken, and nothing was changed."""

    def __init__(self, fact: str, command_hint: str = "") -> None:
        super().__init__(f"{fact} {command_hint}".strip())
        self.fact = fact
