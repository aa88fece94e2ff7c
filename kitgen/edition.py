"""Editions: the frozen folders of data under `data/editions/`, from which every roll is made."""

from functools import cache
from itertools import count
from typing import TypeVar

from msgspec import Struct

from kitgen.reading import data_path, load_data

T = TypeVar("T")


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    """An edition's `edition.toml`."""

    inherits: tuple[str, ...] = ()
    """Folders such as "common/1". A file or shape that this one lacks comes from the first that has it."""
    fingerprint: dict[str, str] = {}
    """The fields that the check words cover, as `kitgen.kit.fingerprint` describes."""


class Edition(Struct, frozen=True):
    name: str
    """A scenario's name, or "common" for the data that scenarios share."""
    number: int

    @property
    def folders(self) -> tuple[str, ...]:
        """Its own folder under `data/editions/`, then those that it inherits from."""
        own = f"{self.name}/{self.number}"
        return (own, *manifest(own).inherits)

    def path(self, file: str) -> str:
        """Where under `data/` this edition finds a file."""
        for folder in self.folders:
            if _exists(path := f"editions/{folder}/{file}"):
                return path
        raise FileNotFoundError(f"{self} has no {file}")

    def load(self, file: str, model: type[T]) -> T:
        return load_data(self.path(file), model)


COMMON = Edition("common", 1)
"""For work that belongs to no kit, such as inspecting a design."""


@cache  # A roll asks for a file once for every name and item, which is a hundred visits to the disk.
def _exists(name: str) -> bool:
    return data_path(name).is_file()


def manifest(folder: str) -> Manifest:
    return load_data(f"editions/{folder}/edition.toml", Manifest)


def newest_edition(name: str) -> int:
    """Editions are numbered from 1, with no gaps."""
    return next(
        number
        for number in count()
        if not _exists(f"editions/{name}/{number + 1}/edition.toml")
    )
