"""Check words: five words that fingerprint the fields of a kit that its edition lists.

Each entry of `[fingerprint]` in edition.toml is a shape: some field names of kit.json,
in order. The outermost shape is called `kit`. A field is written in one of these ways:

    cost                a plain value
    look:look           a model with the shape `look`
    mounts:[mount]      a list of models with the shape `mount`
    designs:{vehicle}   a table of models with the shape `vehicle`
    note?               a value that may be absent

A field that is not listed changes no check words.
"""

import re
from functools import cache
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import UNSET, Raw, defstruct

from kitgen.edition import Edition, manifest

CHECK_WORDS = 5
_POINT_ZERO = re.compile(rb"\.0(?=[,\]}])")


class _ShapeTypes:
    """Builds the type that msgspec decodes for each shape of one edition."""

    def __init__(self, edition: Edition) -> None:
        self._shapes: dict[str, str] = {}
        for folder in reversed(edition.folders):
            self._shapes |= manifest(folder).fingerprint
        self._built: dict[str, Any] = {}

    def type_of(self, shape: str) -> Any:
        """Build the type for a shape's name, which may stand in [] or {}."""
        if shape.startswith("["):
            return list[self.type_of(shape[1:-1])]  # type: ignore[misc]
        if shape.startswith("{"):
            return dict[str, self.type_of(shape[1:-1])]  # type: ignore[misc]
        if shape not in self._built:
            fields = [self._field(entry) for entry in self._shapes[shape].split()]
            self._built[shape] = defstruct(shape, fields, kw_only=True, gc=False)
        return self._built[shape]

    def _field(self, entry: str) -> Any:
        """Turn an entry such as "look:look" or "note?" into a field for `defstruct`."""
        name, _, shape = entry.partition(":")
        field_type = self.type_of(shape) | None if shape else Raw
        if name.endswith("?"):
            return name.removesuffix("?"), field_type, UNSET
        return name, field_type


@cache  # Building the types takes as long as rolling several kits.
def _listed_fields_decoder(edition: Edition) -> msgspec.json.Decoder[Any]:
    """Make a decoder that keeps only a kit's listed fields, in their listed order."""
    return msgspec.json.Decoder(_ShapeTypes(edition).type_of("kit"))


def fingerprinted(edition: Edition, rolled: object) -> bytes:
    """Encode the listed fields of a model, or of a parsed kit.json, as JSON."""
    everything = msgspec.json.encode(rolled, order="deterministic")
    listed = _listed_fields_decoder(edition).decode(everything)
    # 2 and 2.0 are one number, whichever a roll gave or a JSON editor saved.
    return _POINT_ZERO.sub(b"", msgspec.json.encode(listed))


def word_list(edition: Edition) -> list[str]:
    """Read the 256 words from which check words are taken."""
    return edition.load("check_words.toml", dict[str, str])["words"].split()


def check_words(edition: Edition, rolled: object) -> tuple[str, ...]:
    """Work out the check words of a model, or of a parsed kit.json."""
    content = fingerprinted(edition, rolled)
    digest = blake2b(content, digest_size=CHECK_WORDS, person=b"kitgen check").digest()
    words = word_list(edition)
    return tuple(words[byte] for byte in digest)
