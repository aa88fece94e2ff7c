"""The errors that a user can cause. Each message names the cause and the remedy."""

from collections.abc import Iterable


class KitgenError(Exception):
    """Base of every error that kitgen raises on purpose."""


class OptionError(KitgenError):
    """A seed, code or option cannot be used. `option` names which, for a form to point at."""

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(message)
        self.option = option


class InputError(KitgenError):
    """A file cannot be read, or what it says cannot be used."""


class OutputError(KitgenError):
    """A file cannot be written."""


def quoted(text: object, limit: int = 60) -> str:
    """User's text, made short and single-line enough for a message."""
    shown = "".join(char if char.isprintable() else "?" for char in str(text)[: limit + 1])
    return f"'{shown[:limit]}...'" if len(shown) > limit else f"'{shown}'"


def nearest(word: str, known: Iterable[str]) -> str:
    """The known name that a mistyped one most resembles."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    return by_folded[get_close_matches(word[:100].casefold(), by_folded, n=1, cutoff=0)[0]]
