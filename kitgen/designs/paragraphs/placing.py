"""Putting the parts that one phrase mentions into a draft, each with its extras."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from kitgen.designs.paragraphs import arms, fittings, later_books
from kitgen.designs.paragraphs.draft import Draft
from kitgen.designs.paragraphs.groups import ADD_COMMAS, Group, groups
from kitgen.designs.paragraphs.mentions import Mention, Place
from kitgen.designs.paragraphs.names import ACTIVE
from kitgen.errors import InputError
from kitgen.game.parts import Accessory, Body, Seat, Weapon

_NAMES_A_FACING = re.compile("front|back|rear|left|right|turret", re.IGNORECASE)


def _with_own_facing(group: Group) -> Group:
    """Give a weapon the facing and link that follow its extras: "MG w/mag front"."""
    weapon = group.head
    extras = []
    for extra in group.extras:
        if extra.place and not weapon.place:
            linked = weapon.linked or extra.linked
            weapon = replace(weapon, place=extra.place, linked=linked)
            extra = replace(
                extra, text=extra.name, place=None, linked=False, linked_last=False
            )
        extras.append(extra)
    return Group(weapon, extras)


class PhrasePlacer:
    """Adds the parts of one phrase to a draft."""

    def __init__(self, draft: Draft, place: Place | None) -> None:
        self.draft = draft
        self.place = place
        """Where a weapon goes if it does not say, as after "Front:" or "turret w/"."""
        self.crew = 0
        """How many of the crew have been named since the last one with extras."""

    def add(self, mentions: Sequence[Mention]) -> None:
        """Add every part. One of which there are 0 is left out."""
        for group in groups(mentions):
            said = group.head
            if said.part and said.count == 0:
                continue
            for extra in group.extras:
                if extra.part and extra.is_weapon_or_seat:
                    self.draft.served[extra.part.name] = extra.text
            if isinstance(said.part, Weapon):
                self._add_weapon(said.part, _with_own_facing(group))
            elif isinstance(said.part, Accessory):
                self._add_gear(said.part, group)
            elif isinstance(said.part, Seat):
                self._add_crew(said.part, group)
            elif said.kind is None:
                self._add_later_part(group)
            else:
                self._add_structure(said, said.kind)
                self._add_extras(group.extras, said)

    def _add_weapon(self, weapon: Weapon, group: Group) -> None:
        """Add a weapon with its magazines, its ammunition and its gear."""
        hull = self.draft.hull
        said = replace(group.head, place=group.head.place or self.place)
        armed = arms.add_weapon(self.draft, weapon, said)
        weapons = sum(hull.weapons[index].count for index in armed)
        for extra in group.extras:
            if extra.is_magazine:
                arms.add_magazines(hull, armed, extra)
            elif not arms.add_load(hull, armed, extra):
                self._add_extras([extra], said, weapons if extra.each else 1)

    def _add_crew(self, seat: Seat, group: Group) -> None:
        """Add some of the crew. Their extras go to all who were named with them."""
        self.crew += fittings.add_crew(self.draft.hull, seat, group.head)
        if group.extras:
            self._add_extras(group.extras, group.head, self.crew)
            self.crew = 0

    def _add_gear(self, item: Accessory, group: Group) -> None:
        """Add a piece of gear, which may say what it serves: "SWC for the laser"."""
        hull = self.draft.hull
        said = group.head
        served = []
        others = []
        for extra in group.extras:
            if extra.is_weapon_or_seat or extra.joiner == "FOR":
                served.append(extra)
            elif extra.part and extra.joiner != "AND":
                raise InputError(ADD_COMMAS)  # As in "targeting computer (TC)".
            else:
                others.append(extra)
        if item.is_magazine:
            arms.add_magazines(hull, arms.magazine_owners(hull, served), said)
        else:
            if len(served) > 1 and said.count is None and "link" not in item.name:
                raise InputError(f"does not say how many. Write '2 {item.name}s'.")
            if served:
                purpose = " and ".join(each.text for each in served)
                said = replace(said, remark=f"{said.remark} for {purpose}".strip())
            fittings.add_accessory(hull, item, said)
        self._add_extras(others, said)

    def _add_structure(self, said: Mention, kind: str) -> None:
        """Add a body, a turret, tires, a plant, a chassis or a suspension."""
        hull = self.draft.hull
        if said.count == 1 and kind != "tire":
            said = replace(said, count=None)  # As in a list's "1x sedan".
        if kind == "turret" and said.place:
            said.allow_only("2-space turret", "place")
            hull.add_turret(said.place)
            self.place = said.place
            return
        if said.part is None:
            later_books.check_frame_part(said.name, kind, self.draft.parts)
            self.draft.unchecked.append(said.text)
        name = said.part.name if said.part else said.text
        if kind == "tire":
            fittings.add_tires(hull, name, said)
            return
        if said.part:
            said.allow_only(f"{name} {kind}")
        if isinstance(said.part, Body):
            self.draft.add_body(said.part)
            return
        if said.part and ACTIVE.search(said.name):
            hull.add_once("active suspension")
        fittings.add_frame_part(hull, kind, name)

    def _add_later_part(self, group: Group) -> None:
        """Keep a part that the catalogue lacks, in the words that name it."""
        said = group.head
        if not said.name:
            raise InputError("belongs to no weapon. Write it as 'MG front w/15 shots'.")
        place = said.place or self.place
        later_books.check_part(said.name, place is not None, self.draft.parts)
        text = said.text
        if place and not _NAMES_A_FACING.search(text):
            text += " " + " and ".join(place.facings)
        others = []
        for extra in group.extras:
            if extra.is_weapon_or_seat or extra.is_magazine:
                text += f" ({extra.text})"
            else:
                others.append(extra)
        self.draft.unchecked.append(text)
        self._add_extras(others, said)

    def _add_extras(
        self, extras: Sequence[Mention], owner: Mention, owners: int = 1
    ) -> None:
        """Add what comes with a part, or with each of a number of `owners`."""
        for extra in extras:
            if extra.joiner == "FOR" or extra.is_magazine or not extra.name:
                raise InputError(ADD_COMMAS)
            if isinstance(extra.part, Accessory):
                self._add_shared_gear(extra.part, extra, owners)
            else:
                later_books.check_part(extra.name, False, self.draft.parts)
                self.draft.unchecked.append(f"{extra.text} ({owner.name or 'turret'})")

    def _add_shared_gear(self, item: Accessory, said: Mention, owners: int) -> None:
        """Add gear that comes with several weapons or people."""
        if owners > 1 and said.each:
            said = replace(said, count=(said.count or 1) * owners)
        elif owners > 1 and said.count is None:
            raise InputError("does not say who has it. Write 'each w/body armor'.")
        fittings.add_accessory(self.draft.hull, item, replace(said, each=False))
