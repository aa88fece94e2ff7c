"""The parts of one kind, in which a part is found by whatever players call it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from kitgen.errors import InputError, quoted
from kitgen.game.parts import MAX_ALIASES, CataloguePart, plain

P = TypeVar("P", bound=CataloguePart)
_WORD = re.compile(r"[^\W_]+")


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """A word that changes a part, as "radial" does a tire."""

    of: str
    """The kind of part that it changes."""
    named: str
    """The changed part's name, with {} for the old one."""
    words: tuple[str, ...]
    fits: str = ""
    """It changes only a part whose name holds this text."""
    percent: dict[str, int] = {}
    add: dict[str, int | float] = {}
    set: dict[str, Any] = {}

    def applied(self, part: P) -> P:
        """Return the part with this variant's name and figures."""
        changes = {}
        for key, percent in self.percent.items():
            changes[key] = getattr(part, key) * percent / 100
        for key, more in self.add.items():
            changes[key] = changes.get(key, getattr(part, key)) + more
        if "dp" in changes:
            changes["dp"] = int(changes["dp"])
        return replace(part, name=self.named.format(part.name), **changes, **self.set)


class Spellings:
    """Other ways to write the words in the names of parts."""

    def __init__(self, ours: Mapping[str, str]) -> None:
        self.ours = ours
        """Our own spelling of each word or run of words that users type."""

    @lru_cache(maxsize=4096)  # noqa: B019  Every shelf asks about the same name.
    def respelt(self, name: str) -> str:
        """Put a name in our spelling and in lower case, with spaces round each word."""
        text = " ".join(["", *_WORD.findall(name.casefold()), ""])
        found = [typed for typed in self.ours if f" {typed} " in text]
        for typed in sorted(found, key=len, reverse=True):
            text = text.replace(f" {typed} ", f" {self.ours[typed]} ")
        return text


_NO_SPELLINGS = Spellings({})


def misspelt(word: str, known: Iterable[str]) -> str | None:
    """Find the known name of which `word` is a slip of the finger, if there is one."""
    from difflib import get_close_matches

    typed = plain(word)
    if len(typed) <= 3:
        return None
    alike = {}
    for name in known:
        key = plain(name)
        if key[:1] == typed[0] and abs(len(key) - len(typed)) <= 2:
            alike[key] = name
    # This is just under the likeness of two such words that differ in one letter.
    one_letter_off = 0.999 - 1 / max(5, len(typed))
    matches = get_close_matches(typed, alike, n=1, cutoff=one_letter_off)
    return alike[matches[0]] if matches else None


def hint(meant: str | None) -> str:
    """Word a suggestion that can follow any message, or return "" if there is none."""
    return f" Did you mean {quoted(meant)}?" if meant else ""


def _by_alias(parts: Sequence[P]) -> dict[str, P]:
    """Index parts by the plain form of each name. Of two alike, the first wins."""
    named = {alias: part for part in parts for alias in (part.name, *part.aliases)}
    return {plain(alias): part for alias, part in reversed(named.items())}


class Shelf(Generic[P]):
    """The parts of one kind.

    One of the `fallbacks` is found only by a name that fits none of the `parts`. So a
    part that a release adds there never changes what an older garage file means.
    """

    def __init__(
        self,
        kind: str,
        parts: Sequence[P],
        fallbacks: Sequence[P] = (),
        variants: Sequence[Variant] = (),
        spellings: Spellings = _NO_SPELLINGS,
    ) -> None:
        self.kind = kind
        self._parts = parts
        self._fallbacks = fallbacks
        self._variants = [variant for variant in variants if variant.of == kind]
        self._spellings = spellings
        # People also write "machine guns", "PR tires" and "large power plant".
        endings = ("", "s", kind, f"{kind}s", f"power {kind}")
        self._endings = [plain(ending) for ending in endings]
        self._by_name = {plain(part.name): part for part in reversed(parts)}
        self._indexes = [_by_alias(parts), _by_alias(fallbacks)]

    def __iter__(self) -> Iterator[P]:
        return iter((*self._parts, *self._fallbacks))

    @property
    def modifiers(self) -> list[str]:
        """The words that respell or vary a name."""
        phrases = list(self._spellings.ours)
        for variant in self._variants:
            phrases += variant.words
        return " ".join(phrases).split()

    def _listed(self, name: str) -> P | None:
        """Find a part by its name or an alias, with or without a usual ending."""
        wanted = plain(name)
        if wanted in self._by_name:
            return self._by_name[wanted]
        for index in self._indexes:
            for ending in self._endings:
                if part := index.get(wanted.removesuffix(ending)):
                    return part
        return None

    def _varied(self, name: str) -> P | None:
        """Find a part whose name is spelt otherwise, or holds words of variants."""
        words = self._spellings.respelt(name)
        chosen = []
        for variant in self._variants:
            for word in variant.words:
                if f" {word} " in words:
                    words = words.replace(f" {word} ", " ", 1)
                    chosen.append(variant)
        part = self._listed(words)
        for variant in chosen:
            if part is None or variant.fits not in part.name:
                return None
            part = variant.applied(part)
        return part

    # Designs repeat the same few names, and a miss tries every variant.
    @lru_cache(maxsize=16384)  # noqa: B019
    def get(self, name: str) -> P | None:
        """Return the part of that name or abbreviation, or None."""
        return self._listed(name) or self._varied(name)

    def find(self, name: str, where: str = "") -> P:
        """Return the part of that name, or raise an error that starts with `where`."""
        if part := self.get(name):
            return part
        start = f"{where}: there" if where else "There"
        meant = hint(self.meant_by(name))
        raise InputError(f"{start} is no {self.kind} called {quoted(name)}.{meant}")

    def meant_by(self, name: str) -> str | None:
        """Name the part of which this is a misspelling, if there is one."""
        stems = [plain(name).removesuffix(ending) for ending in self._endings]
        known = self._indexes[1] | self._indexes[0]
        meant = misspelt(min(stems, key=len), known)
        return known[meant].name if meant else None

    def restocked(self, own: Sequence[P]) -> "Shelf[P]":
        """Return a shelf that also holds a user's parts.

        One that replaces ours keeps the abbreviations that our designs use.
        """
        parts = {plain(part.name): part for part in self._parts}
        for part in own:
            if old := parts.get(plain(part.name)):
                aliases = (*old.aliases, *part.aliases)
                part = replace(part, aliases=aliases[:MAX_ALIASES])
            parts[plain(part.name)] = part
        fallbacks = [
            replace(parts.get(plain(part.name), part), aliases=part.aliases)
            for part in self._fallbacks
        ]
        return Shelf(
            self.kind, list(parts.values()), fallbacks, self._variants, self._spellings
        )
