"""Finds players by what the organizer types: an id, or words of a name."""

import re
import unicodedata
from collections.abc import Sequence

from kitgen.errors import quoted
from kitgen.event.messages import Refusal
from kitgen.event.play.ledger import Participant

_PLAIN_LETTERS = str.maketrans("łøđ’", "lod'")


def unaccented(name: str) -> str:
    """Put a name in lower case and take off its accents, to match and sort it by."""
    if name.isascii():
        return name.lower()
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN_LETTERS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _whole_words(name: str) -> set[str]:
    return set(re.findall(r"\w+", unaccented(name).replace("'", "")))


def _words_and_parts(name: str) -> set[str]:
    """List the words that find a name. O'Haskell answers to ohaskell and haskell."""
    return _whole_words(name) | set(re.findall(r"\w+", unaccented(name)))


def players_called(typed: str, players: Sequence[Participant]) -> list[Participant]:
    """Find those with this id, or else this name, or else these words in their name."""
    number = re.fullmatch(r"#? ?(?P<id>[0-9]{1,10})", typed.strip())
    if number:
        return [player for player in players if player.id == int(number["id"])]
    words = _whole_words(typed)
    return (
        [player for player in players if player.name == typed]
        or [player for player in players if _whole_words(player.name) == words]
        or [each for each in players if words and words <= _words_and_parts(each.name)]
    )


def find_player(typed: str, players: Sequence[Participant]) -> Participant:
    """Find the one player with this id or name, or refuse."""
    found = players_called(typed, players)
    if len(found) > 1:
        namesakes = " or ".join(map(str, found[:5]))
        raise Refusal(f"{quoted(typed)} could be {namesakes}. Give the id.")
    if not found:
        wanted = f"id {typed}" if typed.isdecimal() else f"name {quoted(typed)}"
        raise Refusal(
            f"No player has the {wanted}.", "`kitgen event players` lists them."
        )
    return found[0]
