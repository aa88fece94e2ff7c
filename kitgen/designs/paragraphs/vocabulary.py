"""The words that the reader knows, from `data/design-words.toml`."""

from msgspec import Struct

from kitgen.game.parts import Facing
from kitgen.reading import load_data


class _LaterBooks(Struct, frozen=True):
    weapon_words: frozenset[str]
    names: tuple[str, ...]
    frame_words: frozenset[str]


class _Vocabulary(Struct, frozen=True, forbid_unknown_fields=True):
    """The file explains each of these."""

    filler: tuple[str, ...]
    pair: tuple[str, ...]
    abbreviations: tuple[str, ...]
    nouns: dict[str, frozenset[str]]
    nicknames: dict[str, str]
    later: _LaterBooks
    labels: dict[str, tuple[str, ...]]
    sides: dict[Facing, tuple[str, ...]]
    materials: dict[str, tuple[str, ...]]
    numbers: dict[str, tuple[str, ...]]
    units: dict[str, tuple[str, ...]]
    keywords: dict[str, tuple[str, ...]]


WORDS = load_data("design-words.toml", _Vocabulary)
