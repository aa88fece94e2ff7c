"""Adding weapons to a draft, with their links, magazines and ammunition."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kitgen.designs.paragraphs.draft import Draft, HullDraft, checked_count
from kitgen.designs.paragraphs.names import is_plural
from kitgen.designs.paragraphs.statements import PLACE_FIELDS, Bearing, Mention
from kitgen.errors import InputError, quoted
from kitgen.game.design import MAX_POINTS, GearEntry, WeaponEntry
from kitgen.game.parts import MAX_REMARK, Facing, Weapon

_PLAIN_LOAD = re.compile(r"(spikes?|mines?|grenades?|rockets?|ammo|normal)?", re.I)
_OPPOSITES = ({"left", "right"}, {"front", "back"})
_SAY_HOW_MANY = (
    "Write it as '2 MGs front', '2 RLs each side' or '3 MGs (2 front, 1 back)'."
)
_SAY_EACH = "Write it as '2 MGs front each w/extra magazine', or 'each w/15 shots'."
_WHICH_WEAPON = (
    "does not say which weapon it is for. Write it as 'MG front w/extra magazine'."
)


class _Share(Struct, frozen=True):
    """The number of a mention's weapons that face one way."""

    facing: Facing
    count: int


def _implied_count(said: Mention, weapon: Weapon) -> int:
    """Count the weapons of a mention that gives no number at all."""
    facings = {bearing.facing for bearing in said.bearings}
    is_several = is_plural(said.name, weapon)
    if len(said.bearings) == 1:
        if not is_several:
            return 1
        if said.linked:
            return 2
    # "Linked MGs front and back" may be two, or two pairs.
    may_be_pairs = said.linked and is_several and "front" in facings
    if len(facings) > 1 and (facings in _OPPOSITES or is_several) and not may_be_pairs:
        return len(said.bearings)
    raise InputError(f"does not say how many face each way. {_SAY_HOW_MANY}")


def _numbered_shares(bearings: tuple[Bearing, ...], total: int | None) -> list[_Share]:
    """Take the numbers that stand with the facings, as in "(2 front, 1 back)"."""
    first = bearings[0]
    if first.count is None:
        # In "2 MGs front and 1 back", the first number is the front's.
        first = replace(first, count=total or 1)
        total = None
    shares = [_Share(each.facing, each.count or 0) for each in (first, *bearings[1:])]
    numbers = [share.count for share in shares]
    if not all(numbers) or total not in (None, sum(numbers)):
        raise InputError(f"has numbers that do not add up. {_SAY_HOW_MANY}")
    return shares


def _shares(said: Mention, weapon: Weapon) -> list[_Share]:
    """Work out how many of the weapons, or of their pairs, face each way."""
    total = said.count
    is_one_pair = said.twin or (said.in_pairs and total is None)
    if said.twin and total is not None:
        raise InputError(f"has two numbers of weapons. {_SAY_HOW_MANY}")
    if is_one_pair:
        total = 2 if said.twin else 1
    if any(bearing.count is not None for bearing in said.bearings):
        return _numbered_shares(said.bearings, total)
    places = len(said.bearings)
    if total is None:
        total = _implied_count(said, weapon)
    elif said.count_is_for_each:
        total *= places
    elif is_one_pair and places > 1:
        raise InputError(f"could mean two in all, or two each way. {_SAY_HOW_MANY}")
    if total % places:
        raise InputError(f"cannot be shared among {places} places. {_SAY_HOW_MANY}")
    return [_Share(bearing.facing, total // places) for bearing in said.bearings]


def _needs_own_link(hull: HullDraft, weapon: Weapon, shares: list[_Share]) -> bool:
    """Tell whether one link for these weapons must be bought as a piece of gear.

    Entries that are marked as linked share a link only if each is a single weapon, and
    then with every other such entry of their type.
    """
    has_linked_single = any(
        entry.type == weapon.name and entry.count == 1 and entry.linked
        for entry in hull.weapons
    )
    has_several = any(share.count > 1 for share in shares)
    return len(shares) > 1 and (has_linked_single or has_several)


def add_weapon(draft: Draft, weapon: Weapon, said: Mention) -> range:
    """Add an entry for each way that a weapon faces, and return their indexes."""
    fields = ("count", "twin", "in_pairs", "linked", "linked_last", *PLACE_FIELDS)
    said.allow_only("2 linked MGs front", *fields)
    if not said.bearings:
        raise InputError(
            "does not say which way it faces. Add front, back, left, right or "
            "'in turret'."
        )
    hull = draft.hull
    shares = _shares(said, weapon)
    for share in shares:
        checked_count(share.count)
    if said.in_pairs:
        shares = [_Share(each.facing, 2) for each in shares for _ in range(each.count)]
    if said.linked_last and sum(share.count for share in shares) == 1:
        raise InputError("links one weapon. Write it as '2 linked MGs (L and R)'.")
    if said.turret:
        hull.add_turret(said.turret)
    if said.corner:
        draft.notes.append(f"has {quoted(said.text)}, taken to face {shares[0].facing}")
    linked = said.linked
    links_each_side = said.in_pairs or (said.count_is_for_each and shares[0].count > 1)
    if linked and not links_each_side and _needs_own_link(hull, weapon, shares):
        linked = False
        hull.gear.append(GearEntry("link", remark=said.text[:MAX_REMARK]))
    first = len(hull.weapons)
    for share in shares:
        hull.weapons.append(WeaponEntry(weapon.name, share.facing, share.count, linked))
    return range(first, len(hull.weapons))


def only_weapon_with_a_magazine(hull: HullDraft) -> list[int]:
    """Find the index of the one entry that a magazine by itself can be for."""
    found = [
        index
        for index, entry in enumerate(hull.weapons)
        if hull.parts.weapon.find(entry.type).shots > 1
    ]
    if len(found) != 1:
        raise InputError(_WHICH_WEAPON)
    return found


def weapons_named(hull: HullDraft, weapon: Weapon, said: Mention) -> list[int]:
    """Find the indexes of the entries that words such as "the front MG" mean."""
    facings = {bearing.facing for bearing in said.bearings}
    found = [
        index
        for index, entry in enumerate(hull.weapons)
        if entry.type == weapon.name and (entry.facing in facings or not facings)
    ]
    may_be_several = facings or is_plural(said.name, weapon)
    if not found or (len(found) > 1 and not may_be_several):
        raise InputError(_WHICH_WEAPON)
    return found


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
