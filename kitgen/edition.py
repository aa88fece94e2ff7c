"""Editions: the frozen folders under `data/editions/`, which feed every roll."""

from functools import cache
from typing import TypeVar

from msgspec import Struct

from kitgen.reading import data_path, load_data

T = TypeVar("T")


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of an edition's `edition.toml`."""

    inherits: tuple[str, ...] = ()
    """Folders such as "common/1", which supply in order whatever this one lacks."""
    fingerprint: dict[str, str] = {}
    """The fields that the check words cover, as `kitgen.kit.fingerprint` describes."""
    dice_of: int | None = None
    """The number of an earlier edition whose dice this one uses.

    A table that has not changed then gives the same result in both.
    """


class Edition(Struct, frozen=True):
    """One numbered edition of a scenario's data."""

    name: str
    """A scenario's name, or "common" for the data that scenarios share."""
    number: int

    @property
    def folders(self) -> tuple[str, ...]:
        """Its own folder under `data/editions/`, then those that it inherits from."""
        own = f"{self.name}/{self.number}"
        return (own, *manifest(own).inherits)

    @property
    def dice_number(self) -> int:
        """The number of the edition that its dice are named after."""
        return manifest(self.folders[0]).dice_of or self.number

    def path(self, file: str) -> str:
        """Find a file of this edition, and return its path under `data/`."""
        for folder in self.folders:
            path = f"editions/{folder}/{file}"
            if _exists(path):
                return path
        raise FileNotFoundError(f"{self} has no {file}")

    def load(self, file: str, model: type[T]) -> T:
        """Read one of this edition's TOML files as the model."""
        return load_data(self.path(file), model)


COMMON = Edition("common", 1)
"""The edition for work that belongs to no kit, such as inspecting a design."""


@cache  # Without it, one roll would visit the disk a hundred times.
def _exists(name: str) -> bool:
    return data_path(name).is_file()


def manifest(folder: str) -> Manifest:
    """Read the manifest of a folder such as "oil-rig/2"."""
    return load_data(f"editions/{folder}/edition.toml", Manifest)


def newest_edition(name: str) -> int:
    """Find the number of a scenario's newest edition, counting up from 1."""
    number = 0
    while _exists(f"editions/{name}/{number + 1}/edition.toml"):
        number += 1
    return number
