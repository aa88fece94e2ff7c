"""Deciding whether a name that the catalogue lacks may be a later book's part."""

from functools import cache

from kitgen.designs.paragraphs.names import parts_within, shelves, words_of
from kitgen.designs.paragraphs.vocabulary import WORDS
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import Catalogue
from kitgen.game.parts import CataloguePart, plain
from kitgen.game.shelf import Shelf, hint, misspelt

_LONGEST_NAME = 6
"""In words."""
_UNKNOWN = "is not a part that kitgen knows."


@cache
def _known_words(shelf: Shelf[CataloguePart]) -> set[str]:
    """List every word that the names of one kind of part are made of."""
    words = set(shelf.modifiers) | set(WORDS.nouns.get(shelf.kind, ()))
    for part in shelf:
        words.update(words_of(" ".join((part.name, *part.aliases))))
    return words - WORDS.later.frame_words


def _refuse_slip(name: str, parts: Catalogue) -> None:
    """Refuse a misspelling of a part's name, or only a piece of one."""
    for shelf in shelves(parts):
        if meant := shelf.meant_by(name):
            raise InputError(f"{_UNKNOWN}{hint(meant)}")
    piece = plain(name).removesuffix("s")
    names = [part.name for part in (*parts.weapon, *parts.gear)]
    fits = [quoted(each) for each in names if piece in plain(each)]
    if fits and len(piece) > 2:
        raise InputError(f"{_UNKNOWN} Did you mean {' or '.join(fits[:4])}?")


def check_frame_part(name: str, kind: str, parts: Catalogue) -> None:
    """Refuse a plant, tire or suspension that is only one of ours, badly named."""
    shelf = getattr(parts, kind)
    known = _known_words(shelf)
    strange = [word for word in words_of(name) if word not in known]
    is_slip = all(misspelt(word, known) for word in strange)
    names_others = any(
        found != kind for found, _ in parts_within(" ".join(strange), parts)
    )
    if kind in ("body", "chassis") or is_slip or names_others or shelf.get(name):
        choices = ", ".join(part.name for part in shelf)
        raise InputError(
            f"is no {kind} that kitgen knows.{hint(shelf.meant_by(name))} "
            f"The choices are {choices}."
        )


def check_part(name: str, is_placed: bool, parts: Catalogue) -> None:
    """Refuse a name that is more likely to be one of our parts, or no part at all."""
    _refuse_slip(name, parts)
    words = words_of(name)
    if any(set(words) <= set(shelf.modifiers) for shelf in shelves(parts)):
        raise InputError(f"{_UNKNOWN} Put it in its part's name: '4 PR radial tires'.")
    if len(words) > _LONGEST_NAME:
        raise InputError(f"{_UNKNOWN} Put a comma after each part.")
    within = parts_within(name, parts)
    if "weapon" in dict(within) and words[-1].startswith("mag"):
        raise InputError(f"{_UNKNOWN} Write it as 'MG front w/2 extra magazines'.")
    for kind, run in within:
        is_weapon = kind == "weapon" and (is_placed or name.lower().endswith(run))
        others = [word for word in words if word not in run.split()]
        if is_weapon:
            others = [word for word in others if word not in WORDS.later.weapon_words]
        if others and (is_weapon or kind in ("seat", "body")):
            raise InputError(
                f"{_UNKNOWN} Leave out {quoted(' '.join(others))} or, if that is from "
                "a later book, put it after 'with'."
            )
