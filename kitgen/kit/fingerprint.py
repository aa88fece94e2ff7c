"""Check words: five words that fingerprint those fields of a kit that its edition lists.

Each entry of `[fingerprint]` in edition.toml is a shape: field names of kit.json, in order, from the shape
`kit` down. `cost` is a plain value, `look:look` a model of that shape, `mounts:[mount]` a list of them and
`designs:{vehicle}` a table of them. `note?` may be absent. A field that is not listed changes no check words.
"""

import re
from functools import cache
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import UNSET, Raw, defstruct

from kitgen.edition import Edition, manifest

_POINT_ZERO = re.compile(rb"\.0(?=[,\]}])")


@cache  # Building the types takes as long as rolling several kits.
def _projection(edition: Edition) -> msgspec.json.Decoder[Any]:
    """A decoder that keeps the listed fields of a kit's JSON, in their listed order."""
    shapes: dict[str, Any] = {}
    for folder in reversed(edition.folders):
        shapes |= manifest(folder).fingerprint

    def field(entry: str) -> Any:
        name, _, shape = entry.partition(":")
        kind = type_of(shape) | None if shape else Raw
        return (name[:-1], kind, UNSET) if name.endswith("?") else (name, kind)

    def type_of(shape: str) -> Any:
        if shape.startswith("["):
            return list[type_of(shape[1:-1])]  # type: ignore[misc]
        if shape.startswith("{"):
            return dict[str, type_of(shape[1:-1])]  # type: ignore[misc]
        if isinstance(shapes[shape], str):
            shapes[shape] = defstruct(
                shape, map(field, shapes[shape].split()), kw_only=True, gc=False
            )
        return shapes[shape]

    return msgspec.json.Decoder(type_of("kit"))


def fingerprinted(edition: Edition, rolled: object) -> bytes:
    """The listed fields of a model, or of a parsed kit.json, as JSON."""
    listed = _projection(edition).decode(
        msgspec.json.encode(rolled, order="deterministic")
    )
    # 2 and 2.0 are one number, whichever a roll gave or a JSON editor saved.
    return _POINT_ZERO.sub(b"", msgspec.json.encode(listed))


def word_list(edition: Edition) -> list[str]:
    return edition.load("check_words.toml", dict[str, str])["words"].split()


def check_words(edition: Edition, rolled: object) -> tuple[str, ...]:
    digest = blake2b(
        fingerprinted(edition, rolled), digest_size=5, person=b"kitgen check"
    ).digest()
    words = word_list(edition)
    return tuple(words[byte] for byte in digest)
