"""The parts catalogue, in which a part is found by whatever players call it.

It is an edition's frozen parts and the user's own, with `data/catalogue.toml` behind them. A name is sought
there only if the first two lack it, so a new part never changes what an older garage file means.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar

from msgspec import Struct, convert
from msgspec.structs import replace

from kitgen.edition import COMMON, Edition
from kitgen.errors import InputError, quoted
from kitgen.game import parts
from kitgen.game.gear import gear
from kitgen.game.parts import CataloguePart, plain
from kitgen.reading import load_data

P = TypeVar("P", bound=CataloguePart)

MODELS: dict[str, type[CataloguePart]] = {
    "seat": parts.Seat, "body": parts.Body, "chassis": parts.Chassis, "suspension": parts.Suspension,
    "plant": parts.Plant, "tire": parts.Tire, "turret": parts.Turret, "weapon": parts.Weapon,
    "gear": parts.Accessory,
}  # fmt: skip
_WORD = re.compile(r"[^\W_]+")


class _Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """A word that changes a part, as "radial" does a tire."""

    of: str
    named: str
    words: tuple[str, ...]
    fits: str = ""
    percent: dict[str, int] = {}
    add: dict[str, int | float] = {}
    set: dict[str, Any] = {}

    def applied(self, part: P) -> P:
        changes = {
            key: getattr(part, key) * percent / 100
            for key, percent in self.percent.items()
        }
        changes |= {
            key: changes.get(key, getattr(part, key)) + more
            for key, more in self.add.items()
        }
        if "dp" in changes:
            changes["dp"] = int(changes["dp"])
        return replace(part, name=self.named.format(part.name), **changes, **self.set)


class _Extras(Struct, frozen=True):
    """What `data/catalogue.toml` has besides its parts."""

    personal: tuple[str, ...] = ()
    variant: tuple[_Variant, ...] = ()
    spellings: dict[str, str] = {}
    stand_in: dict[str, dict[str, Any]] = {}

    def respelt(self, name: str) -> str:
        """In lower case, with a space before and after each word."""
        text = " ".join(["", *_WORD.findall(name.casefold()), ""])
        for typed in sorted(
            (key for key in self.spellings if f" {key} " in text), key=len, reverse=True
        ):
            text = text.replace(f" {typed} ", f" {self.spellings[typed]} ")
        return text


_NO_EXTRAS = _Extras()


def misspelt(word: str, known: Iterable[str]) -> str | None:
    """The known name of which `word` is a slip of the finger, if any is that near."""
    from difflib import get_close_matches

    typed = plain(word)
    names = {key: name for name in known if (key := plain(name))[:1] == typed[:1]}
    alike = [key for key in names if abs(len(key) - len(typed)) <= 2 and len(typed) > 3]
    one_letter_off = 0.999 - 1 / max(5, len(typed))
    return next(
        (
            names[key]
            for key in get_close_matches(typed, alike, n=1, cutoff=one_letter_off)
        ),
        None,
    )


def hint(meant: str | None) -> str:
    return f" Did you mean {quoted(meant)}?" if meant else ""


class Shelf(Generic[P]):
    """The parts of one kind. `later` are those that count only when `first` has no such name."""

    def __init__(
        self,
        kind: str,
        first: Sequence[P],
        later: Sequence[P] = (),
        extras: _Extras = _NO_EXTRAS,
    ) -> None:
        self.kind, self.first, self.later, self._extras = kind, first, later, extras
        # People also write "machine guns", "PR tires" and "large power plant".
        self._endings = [
            plain(ending) for ending in ("", "s", kind, f"{kind}s", f"power {kind}")
        ]
        self._names = {plain(part.name): part for part in reversed(first)}
        self._tiers = []
        for tier in (first, later):
            known = {
                alias: part for part in tier for alias in (part.name, *part.aliases)
            }
            self._tiers.append(
                {plain(alias): part for alias, part in reversed(known.items())}
            )

    def __iter__(self) -> Iterator[P]:
        return iter((*self.first, *self.later))

    def _listed(self, wanted: str) -> P | None:
        stems = [wanted.removesuffix(ending) for ending in self._endings]
        found = (tier[stem] for tier in self._tiers for stem in stems if stem in tier)
        return self._names.get(wanted) or next(found, None)

    def _varied(self, name: str) -> P | None:
        """The part after its words are respelt, and those that name a variant are taken out."""
        words, chosen = self._extras.respelt(name), []
        for variant in self._extras.variant:
            for word in variant.words if variant.of == self.kind else ():
                if f" {word} " in words:
                    words = words.replace(f" {word} ", " ", 1)
                    chosen.append(variant)
        part = self._listed(plain(words))
        for variant in chosen:
            part = variant.applied(part) if part and variant.fits in part.name else None
        return part

    @lru_cache(maxsize=4096)  # noqa: B019  Designs repeat the same few names, and a miss tries every variant.
    def get(self, name: str) -> P | None:
        return self._listed(plain(name)) or self._varied(name)

    def find(self, name: str, where: str = "", unchecked: Collection[str] = ()) -> P:
        """The part of that name or abbreviation. A name among `unchecked` gets a stand-in with no figures."""
        if name in unchecked and (figures := self._extras.stand_in.get(self.kind)):
            return replace(
                convert({"name": "x", **figures}, type(self.first[0])), name=name
            )
        if part := self.get(name):
            return part
        start = f"{where}: there" if where else "There"
        raise InputError(
            f"{start} is no {self.kind} called {quoted(name)}.{hint(self.meant_by(name))}"
        )

    def meant_by(self, name: str) -> str | None:
        stem = min(
            (plain(name).removesuffix(ending) for ending in self._endings), key=len
        )
        known = self._tiers[1] | self._tiers[0]
        meant = misspelt(stem, known)
        return known[meant].name if meant else None

    def restocked(self, own: Sequence[P]) -> "Shelf[P]":
        """With the user's parts. One that replaces ours keeps the abbreviations that our designs use."""
        first = {plain(part.name): part for part in self.first}
        for part in own:
            if old := first.get(plain(part.name)):
                part = replace(part, aliases=(*old.aliases, *part.aliases)[:10])
            first[plain(part.name)] = part
        later = [
            replace(first.get(plain(part.name), part), aliases=part.aliases)
            for part in self.later
        ]
        return Shelf(self.kind, list(first.values()), later, self._extras)


class Catalogue(Struct, frozen=True):
    """Each shelf is named as its tables are in a file."""

    rules: parts.ConstructionRules
    seat: Shelf[parts.Seat]
    body: Shelf[parts.Body]
    chassis: Shelf[parts.Chassis]
    suspension: Shelf[parts.Suspension]
    plant: Shelf[parts.Plant]
    tire: Shelf[parts.Tire]
    turret: Shelf[parts.Turret]
    weapon: Shelf[parts.Weapon]
    gear: Shelf[parts.Accessory]


def _as_accessory(name: str, edition: Edition) -> parts.Accessory:
    """A piece of personal equipment, which in a vehicle weighs nothing."""
    item = gear(name, edition)
    return parts.Accessory(
        name=item.name, cost=item.cost, dp=item.armor.dp if item.armor else 0
    )


@cache  # Indexing the names takes longer than rolling a kit.
def our_parts(edition: Edition = COMMON, whole: bool = False) -> Catalogue:
    """The edition's own parts, which our designs are built from, or with `whole` all of the rulebook's."""
    frozen = edition.load("parts.toml", dict[str, Any])
    newer_fields = load_data("parts.toml", dict[str, Any])
    rest = load_data("catalogue.toml", dict[str, Any]) if whole else {}
    extras, shelves = convert(rest, _Extras), dict[str, Any]()
    for kind, model in MODELS.items():
        added = newer_fields.get(kind, {})
        first = [
            convert(table | added.get(table["name"], {}), model)
            for table in frozen[kind]
        ]
        later = [convert(table, model) for table in rest.get(kind, ())]
        if kind == "gear":
            later += (_as_accessory(name, edition) for name in extras.personal)
        shelves[kind] = Shelf(kind, first, later, extras)
    return Catalogue(
        convert(frozen["rules"] | newer_fields["rules"], parts.ConstructionRules),
        **shelves,
    )
