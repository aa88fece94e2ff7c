"""Looking up the parts of one phrase, and gathering each with its extras."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kitgen.designs.paragraphs.names import meanings, noun_kind
from kitgen.designs.paragraphs.statements import Mention
from kitgen.errors import InputError
from kitgen.game.catalogue import Catalogue
from kitgen.game.parts import Accessory, CataloguePart

UNKNOWN = ""
"""The kind of a part that nothing shows the kind of."""


class NamedPart(Struct, frozen=True):
    """A mention, and the part that it names if the catalogue has that."""

    said: Mention
    kind: str
    """The name of a shelf, or `UNKNOWN`."""
    part: CataloguePart | None = None

    @property
    def is_magazine(self) -> bool:
        return isinstance(self.part, Accessory) and self.part.is_magazine

    @property
    def can_be_served(self) -> bool:
        """Whether gear may be meant for it, as a computer is for a gunner."""
        return self.kind in ("weapon", "seat")


class Group(Struct):
    """A part and what comes with it: "MG front w/extra magazine and 30 shots"."""

    head: NamedPart
    extras: list[NamedPart] = []


def _named(said: Mention, parts: Catalogue) -> NamedPart:
    """Look up the part that a mention names."""
    if not said.name:
        return NamedPart(said, "turret" if said.turret else UNKNOWN)
    found = meanings(said.name, parts)
    if said.kind in found:
        return NamedPart(said, said.kind, found[said.kind])
    if len(found) > 1 and "body" not in found:
        choices = " or ".join(f"'{said.name} {kind}'" for kind in found)
        raise InputError(f"could be several parts. Write it as {choices}.")
    for kind, part in found.items():
        return NamedPart(said, kind, part)
    return NamedPart(said, said.kind or noun_kind(said.name) or UNKNOWN)


def _is_extra(named: NamedPart, group: Group) -> bool:
    """Tell whether a mention belongs to the group before it."""
    is_attached = named.said.joiner != "AND"
    if named.can_be_served:
        continues = bool(group.extras) and group.extras[-1].can_be_served
        return group.head.kind in ("gear", UNKNOWN) and (is_attached or continues)
    if named.kind not in ("gear", UNKNOWN):
        return False
    continues = bool(group.extras) or named.is_magazine
    return is_attached or (continues and not named.said.bearings)


def _check_head(named: NamedPart, before: Group | None) -> None:
    """Refuse a part that seems only to describe the one before it."""
    joiner = named.said.joiner
    is_aboard = before is None or before.head.kind in ("body", "seat")
    if joiner == "FOR" or (named.kind == "seat" and joiner != "AND" and not is_aboard):
        raise InputError("cannot be read. Put a comma after each part.")


def groups(mentions: Sequence[Mention], parts: Catalogue) -> list[Group]:
    """Gather each part with the extras that follow it."""
    found: list[Group] = []
    for said in mentions:
        named = _named(said, parts)
        last = found[-1] if found else None
        if last and _is_extra(named, last):
            is_for_each = any(extra.said.joiner == "EACH_WITH" for extra in last.extras)
            if is_for_each or said.joiner == "EACH_WITH":
                named = replace(named, said=replace(said, each=True))
            last.extras.append(named)
        else:
            _check_head(named, last)
            found.append(Group(named))
    return found
