"""Finding the part that a name in a paragraph means."""

import re
from functools import lru_cache

from kitgen.designs.paragraphs.vocabulary import WORDS
from kitgen.game.catalogue import PART_MODELS, Catalogue
from kitgen.game.parts import Accessory, CataloguePart, plain
from kitgen.game.shelf import Shelf

_KINDS = [kind for kind in PART_MODELS if kind != "turret"]
ACTIVE = re.compile(r"(?<=\w )active (?=sus)", re.IGNORECASE)
"""Combat Garage puts this accessory into the name of the suspension."""


def words_of(name: str) -> list[str]:
    """List the words of a name in lower case, without its numbers and marks."""
    return re.findall(r"[^\W\d_]+", name.lower())


def shelves(parts: Catalogue) -> list[Shelf[CataloguePart]]:
    """List the shelves of the parts that have names. The grammar reads turrets."""
    return [getattr(parts, kind) for kind in _KINDS]


@lru_cache(maxsize=16384)
def meanings(name: str, parts: Catalogue) -> dict[str, CataloguePart]:
    """Find each part that has this name, by its kind: "heavy" has two."""
    name = WORDS.nicknames.get(name.lower(), ACTIVE.sub("", name))
    found = {}
    for shelf in shelves(parts):
        if part := shelf.get(name):
            found[shelf.kind] = part
    return found


def is_whole_name(name: str, parts: Catalogue) -> bool:
    """Tell whether these words are one name, and not words of the grammar."""
    for part in meanings(name, parts).values():
        return not (
            isinstance(part, Accessory) and (part.is_armor or part.needs_turret)
        )
    return False


def is_plural(name: str, part: CataloguePart) -> bool:
    """Tell "MGs" and "gunners" from "SS", "recoilless" and "bumper spikes"."""
    typed = plain(name)
    if part.name.endswith("s") or typed.endswith("less") or not typed.endswith("s"):
        return False
    return typed not in map(plain, part.aliases)


def noun_kind(name: str) -> str | None:
    """Name the kind of part that a word such as "tires" shows a name to be."""
    words = set(words_of(name))
    for kind, nouns in WORDS.nouns.items():
        if words & nouns:
            return kind
    return None


def parts_within(name: str, parts: Catalogue) -> list[tuple[str, str]]:
    """List the kind and the words of each part that a run of words mentions."""
    words = words_of(name)
    found = []
    start = 0
    while start < len(words):
        end = min(len(words), start + 4)
        while end > start and not meanings(" ".join(words[start:end]), parts):
            end -= 1
        run = " ".join(words[start:end])
        found += [(kind, run) for kind in meanings(run, parts)]
        start = max(end, start + 1)
    return found
