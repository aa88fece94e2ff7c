"""Adding weapons to a draft, with their links, magazines and ammunition."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from kitgen.designs.paragraphs.draft import Draft, HullDraft, checked_count
from kitgen.designs.paragraphs.mentions import (
    HOW_MANY_EACH_WAY,
    WHICH_ARE_LINKED,
    Mention,
    Place,
    shared_out,
)
from kitgen.designs.paragraphs.names import is_plural
from kitgen.errors import InputError, quoted
from kitgen.game.design import MAX_POINTS, GearEntry, WeaponEntry
from kitgen.game.parts import MAX_REMARK, Weapon

_PLAIN_LOAD = re.compile(r"(spikes?|mines?|grenades?|rockets?|ammo|normal)?", re.I)
_OPPOSITES = ({"left", "right"}, {"front", "back"})
_SAY_EACH = "Write it as '2 MGs front each w/extra magazine', or 'each w/15 shots'."


def _implied_count(said: Mention, place: Place, weapon: Weapon) -> int:
    """Count the weapons that face each way, where a mention has no number at all."""
    facings = set(place.facings)
    is_several = is_plural(said.name, weapon)
    if len(place.bearings) == 1:
        if not is_several:
            return 1
        if said.linked:
            return 2
    # "Linked MGs front and back" may be two, or two pairs.
    may_be_pairs = said.linked and is_several and "front" in facings
    if len(facings) > 1 and (facings in _OPPOSITES or is_several) and not may_be_pairs:
        return 1
    raise InputError(HOW_MANY_EACH_WAY)


def _needs_own_link(hull: HullDraft, entries: list[WeaponEntry], place: Place) -> bool:
    """Tell whether one link for these weapons must be bought as a piece of gear.

    Entries that are marked as linked share a link only if each is a single weapon, and
    then with every other such entry of their type.
    """
    if len(entries) == 1:
        return False
    if any(entry.count > 1 for entry in entries):
        return not place.is_for_each  # "2 linked RLs each side" have a link a side.
    return any(
        earlier.type == entries[0].type and earlier.count == 1 and earlier.linked
        for earlier in hull.weapons
    )


def add_weapon(draft: Draft, weapon: Weapon, said: Mention) -> range:
    """Add an entry for each way that a weapon faces, and return their indexes."""
    said.allow_only("2 linked MGs front", "count", "linked", "linked_last", "place")
    place = said.place
    if place is None:
        raise InputError(
            "does not say which way it faces. Add front, back, left, right or "
            "'in turret'."
        )
    hull = draft.hull
    entries = []
    for bearing in shared_out(place, said.count):
        count = checked_count(bearing.count or _implied_count(said, place, weapon))
        entries.append(WeaponEntry(weapon.name, bearing.facing, count, said.linked))
    if said.linked_last and sum(entry.count for entry in entries) == 1:
        raise InputError(WHICH_ARE_LINKED)  # As in "MG left, MG right, linked".
    if "turret" in place.facings:
        hull.add_turret(place)
    if place.is_corner:
        draft.notes.append(f"has {quoted(said.text)}, taken to face {place.facings[0]}")
    if said.linked and _needs_own_link(hull, entries, place):
        entries = [replace(entry, linked=False) for entry in entries]
        hull.gear.append(GearEntry("link", remark=said.text[:MAX_REMARK]))
    first = len(hull.weapons)
    hull.weapons += entries
    return range(first, len(hull.weapons))


def magazine_owners(hull: HullDraft, named: Sequence[Mention]) -> list[int]:
    """Find the indexes of the entries that a magazine apart from its weapon is for.

    It may name one weapon, as in "for the front MG". If not, only one may have shots.
    """
    found = []
    for index, entry in enumerate(hull.weapons):
        weapon = hull.parts.weapon.find(entry.type)
        is_meant = all(_describes(said, weapon, entry) for said in named)
        if is_meant and (named or weapon.shots > 1):
            found.append(index)
    may_be_several = any(said.place or _names_several(said) for said in named)
    if not found or (len(found) > 1 and not may_be_several):
        raise InputError(
            "does not say which weapon it is for. Write it as "
            "'MG front w/extra magazine'."
        )
    return found


def _describes(said: Mention, weapon: Weapon, entry: WeaponEntry) -> bool:
    """Tell whether words such as "the front MG" fit an entry of this weapon."""
    return said.part == weapon and (
        not said.place or entry.facing in said.place.facings
    )


def _names_several(said: Mention) -> bool:
    return said.part is not None and is_plural(said.name, said.part)


def add_magazines(hull: HullDraft, armed: Sequence[int], said: Mention) -> None:
    """Give extra magazines to the weapons of some entries, the same number to each."""
    said.allow_only("MG front w/2 extra magazines", "count", "each")
    weapons = sum(hull.weapons[index].count for index in armed)
    count = said.count
    if count is None:
        is_several = said.name.lower().endswith("s")
        if is_several and (said.each or weapons == 1):
            raise InputError(f"does not say how many magazines. {_SAY_EACH}")
        count = weapons if is_several else 1
    if not said.each:
        if count % weapons:
            raise InputError(
                f"cannot share {count} among {weapons} weapons. {_SAY_EACH}"
            )
        count //= weapons
    for index in armed:
        entry = hull.weapons[index]
        magazines = checked_count(entry.magazines + count)
        hull.weapons[index] = replace(entry, magazines=magazines)


def add_load(hull: HullDraft, armed: range, said: Mention) -> bool:
    """Load weapons with "15 shots" or "smoke grenades", if we know that ammunition."""
    entry = hull.weapons[armed[0]]
    weapon = hull.parts.weapon.find(entry.type)
    special = said.name and hull.parts.weapon.get(f"{entry.type} with {said.name}")
    if not (special or _PLAIN_LOAD.fullmatch(said.name)):
        return False
    said.allow_only(
        "MG front w/15 shots", "count" if said.shots is None else "shots", "each"
    )
    shots = said.count if said.shots is None else said.shots
    if weapon.shots == 1:  # The "6 shots" of a rocket pod are its one load.
        shots = None
    if entry.shots is not None or (shots or 0) > MAX_POINTS:
        raise InputError("must give a weapon one load, of at most 999 shots.")
    weapons = sum(hull.weapons[index].count for index in armed)
    if weapons > 1 and not said.each and shots not in (None, weapon.shots):
        raise InputError(f"could mean {shots} in all, or in each. {_SAY_EACH}")
    for index in armed:
        name = special.name if special else entry.type
        hull.weapons[index] = replace(hull.weapons[index], type=name, shots=shots)
    return True
