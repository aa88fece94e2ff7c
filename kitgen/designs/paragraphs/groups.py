"""Gathering each part of a phrase with the extras that come with it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kitgen.designs.paragraphs.mentions import Mention
from kitgen.errors import InputError

ADD_COMMAS = "cannot be read as one part or two. Put a comma after each part."
_GEAR = ("gear", None)
"""The kinds that count as gear. A later book's part may have no kind."""


class Group(Struct):
    """A part and what comes with it: "MG front w/extra magazine and 30 shots"."""

    head: Mention
    extras: list[Mention] = []


def _is_extra(said: Mention, group: Group) -> bool:
    """Tell whether a mention belongs to the group before it."""
    is_attached = said.joiner != "AND"
    if said.is_weapon_or_seat:
        # Gear may say what it serves: "2 computers for driver and gunner".
        extends_list = bool(group.extras) and group.extras[-1].is_weapon_or_seat
        return group.head.kind in _GEAR and (is_attached or extends_list)
    # "MG front w/magazine and 30 shots", or "MG front + magazine".
    extends_list = (bool(group.extras) or said.is_magazine) and not said.place
    return said.kind in _GEAR and (is_attached or extends_list)


def groups(mentions: Sequence[Mention]) -> list[Group]:
    """Gather each part with the extras that follow it."""
    found: list[Group] = []
    for said in mentions:
        last = found[-1] if found else None
        if last and _is_extra(said, last):
            if any(each.joiner == "EACH_WITH" for each in (*last.extras, said)):
                said = replace(said, each=True)
            last.extras.append(said)
            continue
        # Only a body or a turret holds other parts: "VMG (gunner)" adds no gunner.
        is_held = last is None or last.head.kind in ("body", "turret")
        if said.joiner == "FOR" or (said.joiner != "AND" and not is_held):
            raise InputError(ADD_COMMAS)
        found.append(Group(said))
    return found
