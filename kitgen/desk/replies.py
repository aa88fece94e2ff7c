"""What the desk answers to a form. The page's script shows it, and then catches up."""

from collections.abc import Iterable
from typing import Any

from kitgen.errors import KitgenError, OptionError
from kitgen.event.folder import Event
from kitgen.event.messages import Refusal
from kitgen.options import flag_of

Reply = dict[str, Any]


def reply(event: Event, go_to: str = "", said: Iterable[str] | None = None) -> Reply:
    """Report what was done, and name the page to go on to, if it is another."""
    return {
        "done": event.reports if said is None else list(said),
        "notes": list(dict.fromkeys(note.fact for note in event.notes)),
        "go_to": go_to,
    }


def without_commands(error: KitgenError) -> str:
    """Word an error for somebody who has buttons, and no command line."""
    if isinstance(error, Refusal):
        return error.fact
    if isinstance(error, OptionError) and error.option:
        field = error.option.replace("_", " ").capitalize()
        return str(error).replace(flag_of(error.option), field)
    return str(error)
