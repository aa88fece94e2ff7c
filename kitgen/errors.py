"""The errors that a user can cause. Each message names the cause and the remedy."""

import re
from collections.abc import Callable, Iterable

# A user's text may be huge. These keep the work on it quick, and a message short.
_MOST_LETTERS_COMPARED = 100
_LONGEST_COMPLAINT = 400

# Each pattern in msgspec's complaints is replaced by plain words, in this order.
_PLAIN_WORDS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(.*) - at `\$\.?(.*)`$", r"for `\2`, \1"),
    (r"\[(\d+)\]", lambda index: f" no. {int(index[1]) + 1}"),
    (r"Object missing required field (`.*?`)", r"\1 is missing"),
    (r"Object contains unknown field (`.*?`)", r"\1 is not a key that kitgen knows"),
    (r"Invalid enum value (.*)", r"\1 is not one of the choices"),
    (r"matching regex '.*'", "with a letter or digit in it"),
    (r" \| null", ""),
    ("Expected", "expected"),
    ("`int`", "a whole number"),
    ("`float`", "a number"),
    ("`str`", "text"),
    ("`bool`", "true or false"),
    ("`array`", "a list"),
    ("`object`", "a table"),
    ("of length >=", "with a length of at least"),
    ("of length <=", "with a length of at most"),
    (">=", "of at least"),
    ("<=", "of at most"),
    (", got", ", but found"),
)


class KitgenError(Exception):
    """The base of every error that kitgen raises on purpose."""


class OptionError(KitgenError):
    """A seed, code or option cannot be used.

    `option` names which one, so that a form can point at it.
    """

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(message)
        self.option = option


class NoPagesError(OptionError):
    """The parts that were asked for have no pages in this kit."""


class InputError(KitgenError):
    """A file cannot be read, or what it says cannot be used."""


class OutputError(KitgenError):
    """A file cannot be written."""


def quoted(text: object, limit: int = 60) -> str:
    """Quote a user's text for a message, on one line and cut short if it is long."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else "?" for char in whole[:limit])
    if len(whole) > limit:
        shown += "..."
    return f"'{shown}'"


def nearest(word: str, known: Iterable[str]) -> str:
    """Find the known name that a mistyped one most resembles."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    typed = word[:_MOST_LETTERS_COMPARED].casefold()
    (closest,) = get_close_matches(typed, by_folded, n=1, cutoff=0)
    return by_folded[closest]


def in_plain_words(error: Exception) -> str:
    """Reword why a value in a file was refused, for someone who is no programmer."""
    text = str(error)[:_LONGEST_COMPLAINT]
    for pattern, plain in _PLAIN_WORDS:
        text = re.sub(pattern, plain, text)
    return text
