"""Putting the parts that one phrase mentions into a draft, each with its extras."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from kitgen.designs.paragraphs import arms, fittings, later_books
from kitgen.designs.paragraphs.draft import Draft
from kitgen.designs.paragraphs.groups import UNKNOWN, Group, NamedPart, groups
from kitgen.designs.paragraphs.names import ACTIVE, is_plural
from kitgen.designs.paragraphs.statements import NOTHING_SAID, PLACE_FIELDS, Mention
from kitgen.errors import InputError
from kitgen.game.parts import Accessory, Body, Seat, Weapon

_NAMES_A_FACING = re.compile("front|back|rear|left|right|turret", re.IGNORECASE)


def _with_own_facing(weapon: Group) -> Group:
    """Give a weapon the facing and link that follow its extras: "MG w/mag front"."""
    said = weapon.head.said
    extras = []
    for extra in weapon.extras:
        is_link = extra.part and extra.part.name == "link" and not extra.said.count
        if extra.said.bearings and not said.bearings:
            linked = said.linked or extra.said.linked
            said = replace(said.placed_as(extra.said), linked=linked)
            rest = replace(extra.said, linked=False, linked_last=False)
            rest = replace(rest.placed_as(NOTHING_SAID), text=rest.name)
            extra = replace(extra, said=rest)
        if is_link and not said.linked:
            said = replace(said, linked=True, linked_last=True)
        else:
            extras.append(extra)
    return Group(replace(weapon.head, said=said), extras)


class PhrasePlacer:
    """Adds the parts of one phrase to a draft."""

    def __init__(self, draft: Draft, place: Mention | None) -> None:
        self.draft = draft
        self.place = place
        """Where a weapon goes if it does not say, as after "Front:" or "turret w/"."""
        self.crew = 0
        """How many of the crew have been named since the last one with extras."""

    def add(self, mentions: Sequence[Mention]) -> None:
        """Add every part. One of which there are 0 is left out."""
        for group in groups(mentions, self.draft.parts):
            said = group.head.said
            part = group.head.part
            if part and 0 in (said.count, said.number_after):
                continue
            if isinstance(part, Weapon):
                self._add_weapon(part, _with_own_facing(group))
            elif isinstance(part, Accessory):
                self._add_gear(part, group)
            elif isinstance(part, Seat):
                self._add_crew(part, group)
            elif group.head.kind == UNKNOWN:
                self._add_later_part(group)
            else:
                self._add_structure(group.head)
                self._add_extras(group.extras, said)

    def _placed(self, said: Mention) -> Mention:
        """Give a mention the phrase's facing, unless it has its own."""
        return said.placed_as(self.place) if self.place and not said.bearings else said

    def _add_weapon(self, weapon: Weapon, group: Group) -> None:
        """Add a weapon with its magazines, its ammunition and its gear."""
        hull = self.draft.hull
        armed = arms.add_weapon(self.draft, weapon, self._placed(group.head.said))
        weapons = sum(hull.weapons[index].count for index in armed)
        for extra in group.extras:
            if extra.is_magazine:
                arms.add_magazines(hull, armed, extra.said)
            elif not arms.add_load(hull, armed, extra.said):
                owners = weapons if extra.said.each else 1
                self._add_extras([extra], group.head.said, owners)

    def _add_crew(self, seat: Seat, group: Group) -> None:
        self.crew += fittings.add_crew(self.draft.hull, seat, group.head.said)
        if group.extras:
            self._add_extras(group.extras, group.head.said, self.crew)
            self.crew = 0

    def _add_gear(self, item: Accessory, group: Group) -> None:
        """Add a piece of gear, which may be for some weapons or seats."""
        said = group.head.said
        served: list[NamedPart] = []
        others: list[NamedPart] = []
        for extra in group.extras:
            is_served = extra.can_be_served or extra.said.joiner == "FOR"
            (served if is_served else others).append(extra)
        if any(each.part and each.said.joiner != "AND" for each in others):
            raise InputError("could be one part or two. Put a comma after each part.")
        if item.is_magazine:
            self._add_magazines(said, served)
        else:
            if len(served) > 1 and said.count is None and "link" not in item.name:
                raise InputError(f"does not say how many. Write '2 {item.name}s'.")
            if served:
                purpose = " and ".join(each.said.text for each in served)
                said = replace(said, remark=f"{said.remark} for {purpose}".strip())
            fittings.add_accessory(self.draft.hull, item, said)
        for each in served:
            if each.part:
                self.draft.served[each.part.name] = each.said.text
        self._add_extras(others, said)

    def _add_magazines(self, said: Mention, served: list[NamedPart]) -> None:
        """Add magazines that stand apart from their weapon."""
        hull = self.draft.hull
        if not served:
            armed = arms.only_weapon_with_a_magazine(hull)
        elif len(served) == 1 and isinstance(served[0].part, Weapon):
            armed = arms.weapons_named(hull, served[0].part, served[0].said)
        else:
            raise InputError("must follow its weapon: 'MG front w/extra magazine'.")
        arms.add_magazines(hull, armed, said)

    def _add_structure(self, head: NamedPart) -> None:
        """Add a body, a turret, tires, a plant, a chassis or a suspension."""
        said = head.said
        if said.count == 1 and head.kind != "tire":
            said = replace(said, count=None)
        if isinstance(head.part, Body):
            said.allow_only(head.part.name)
            self.draft.add_body(head.part)
        elif head.kind == "turret" and said.turret:
            self.draft.hull.add_turret(said.turret)
            said.allow_only("2-space turret", *PLACE_FIELDS)
            self.place = said
        elif head.part:
            self._add_frame_part(head.kind, head.part.name, said)
        else:
            later_books.check_frame_part(said.name, head.kind, self.draft.parts)
            self.draft.unchecked.append(said.text)
            if head.kind != "tire":
                said = NOTHING_SAID
            self._add_frame_part(head.kind, head.said.text, said)

    def _add_frame_part(self, kind: str, name: str, said: Mention) -> None:
        hull = self.draft.hull
        if kind == "tire":
            fields = ("count", "number_after", "bearings", "all_round")
            said.allow_only("4 solid tires", *fields)
            fittings.add_tires(hull, name, said)
            return
        said.allow_only(f"{name} {kind}")
        if ACTIVE.search(said.name):
            hull.add_once("active suspension")
        fittings.add_frame_part(hull, kind, name)

    def _add_later_part(self, group: Group) -> None:
        """Keep a part that the catalogue lacks, in the words that name it."""
        said = self._placed(group.head.said)
        if not said.name:
            raise InputError("belongs to no weapon. Write it as 'MG front w/15 shots'.")
        later_books.check_part(said.name, bool(said.bearings), self.draft.parts)
        text = said.text
        if said.bearings and not _NAMES_A_FACING.search(text):
            text += " " + " and ".join(bearing.facing for bearing in said.bearings)
        others = []
        for extra in group.extras:
            if extra.can_be_served or extra.is_magazine:
                text += f" ({extra.said.text})"
            else:
                others.append(extra)
        self.draft.unchecked.append(text)
        self._add_extras(others, said)

    def _add_extras(
        self, extras: Sequence[NamedPart], owner: Mention, owners: int = 1
    ) -> None:
        """Add what comes with a part, or with each of a number of `owners`."""
        for extra in extras:
            said = extra.said
            if said.joiner == "FOR" or not said.name:
                raise InputError("cannot be read. Put a comma after each part.")
            if extra.is_magazine:
                self._add_magazines(said, [])
            elif isinstance(extra.part, Accessory):
                self._add_shared_gear(extra.part, said, owners)
            else:
                later_books.check_part(said.name, False, self.draft.parts)
                self.draft.unchecked.append(f"{said.text} ({owner.name or 'turret'})")

    def _add_shared_gear(self, item: Accessory, said: Mention, owners: int) -> None:
        """Add gear that comes with several weapons or people."""
        is_one_each = said.count is None and is_plural(said.name, item)
        if owners > 1 and (said.each or is_one_each):
            said = replace(said, count=(said.count or 1) * owners)
        elif owners > 1 and said.count is None:
            raise InputError("does not say who has it. Write 'each w/body armor'.")
        fittings.add_accessory(self.draft.hull, item, replace(said, each=False))
