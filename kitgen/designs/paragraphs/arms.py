"""Adding the weapons that a paragraph mentions to its draft, with their turrets, links and ammunition."""

import re

from kitgen.designs.paragraphs.clauses import Clause, number
from kitgen.designs.paragraphs.draft import Draft, Table
from kitgen.errors import InputError, quoted
from kitgen.game.parts import Facing, Weapon

_PLAIN_LOAD = re.compile(
    r"((shots?|rounds?|spikes?|mines?|grenades?)( normal)?|no ammo)", re.I
)


def add_turret(draft: Draft, text: str) -> None:
    draft.hull["has_turret"] = True
    if size := number(text):
        draft.give("turret", size)
    for word in re.findall(r"universal|pop.?up", text):
        if (entry := {"type": draft.parts.gear.find(word).name}) not in draft.hull.get(
            "gear", ()
        ):
            draft.add("gear", entry)


def _counts_by_side(
    said: Clause, places: list[tuple[Facing, int]]
) -> list[tuple[Facing, int]]:
    """How many of the weapons face each way. Each of several pairs is listed by itself."""
    if said.pairs:
        even_share = said.pairs // len(places)
        counts = [
            (side, 2)
            for side, pairs in places
            for _ in range(min(pairs, said.pairs) or even_share)
        ]
    else:
        total = said.count or (2 if said.linked and said.words.endswith("s") else 1)
        even_share = total if said.each else total // len(places)
        counts = [(side, count or even_share or 1) for side, count in places]
    if not counts or (
        said.count not in (0, sum(count for _, count in counts)) and not said.each
    ):
        raise InputError(
            f"has {said.count} weapons for {len(places)} places. Say how many face each way."
        )
    return counts


def _needs_own_link(
    draft: Draft, weapon: Weapon, counts: list[tuple[Facing, int]]
) -> bool:
    """Marking entries as linked joins those of several sides only if they are a type's first single ones."""
    has_linked_single = any(
        (each["type"], each["count"], each["linked"]) == (weapon.name, 1, True)
        for each in draft.hull.get("weapons", ())
    )
    return len(counts) > 1 and (
        has_linked_single or any(count > 1 for _, count in counts)
    )


def add_weapon(
    draft: Draft, weapon: Weapon, said: Clause, in_turret: bool
) -> list[Table]:
    """Returns its entries, one for each way that it faces."""
    if said.remark:
        draft.keep_as_text(f"{said.remark} ({said.words})")
    if said.turret:
        add_turret(draft, said.turret)
    places = list(said.places)
    if said.turret or (in_turret and not places):
        places.append(("turret", 0))
    if not places:
        raise InputError(
            "does not say which way it faces. Add front, back, left, right or 'in turret'."
        )
    if said.in_corner:
        draft.notes.append(
            f"has {quoted(said.text)}, which is taken to face {places[0][0]}"
        )
    counts, linked = _counts_by_side(said, places), said.linked
    if linked and not said.pairs and _needs_own_link(draft, weapon, counts):
        linked = False
        draft.add("gear", {"type": "link", "remark": said.text[:80]})
    entries: list[Table] = [
        {"type": weapon.name, "linked": linked, "facing": side, "count": count}
        for side, count in counts
    ]
    draft.add("weapons", *entries)
    return entries


def add_magazines(draft: Draft, entries: list[Table], said: Clause, each: bool) -> None:
    """Add them to `entries`. If that is empty, to the weapon that the clause names, or else the last one."""
    named = draft.parts.weapon.get(re.sub(r"(?i)^for (the |each )?", "", said.remark))
    meant = [
        entry
        for entry in draft.hull.get("weapons", ())
        if not named or entry["type"] == named.name
    ]
    if not (entries := entries or meant[-1:]):
        raise InputError(
            "belongs to no weapon. Put it after one, as in 'MG front w/extra magazine'."
        )
    weapons = sum(entry["count"] for entry in entries)
    is_shared_out = not (each or said.each) and said.count % weapons == 0
    apiece = said.count // weapons if is_shared_out else said.count
    for entry in entries:
        entry["magazines"] = entry.get("magazines", 0) + (apiece or 1)


def add_load(draft: Draft, entries: list[Table], said: Clause) -> bool:
    """Take "15 shots" or "smoke grenades". False if it is no ammunition that we know."""
    first, load = entries[0], re.sub(r"(?i)^shots? (of )?", "", said.words)
    special = (
        None
        if "shots" in first
        else draft.parts.weapon.get(f"{first['type']} with {load}")
    )
    is_plain = bool(_PLAIN_LOAD.fullmatch(said.words))
    is_counted = said.count > 0 or said.text.lower().startswith(("no ", "0 "))
    # The "6 shots" of a rocket pod are its one load.
    is_counted &= draft.parts.weapon.find(first["type"]).shots != 1
    for entry in entries:
        entry["type"] = special.name if special else entry["type"]
        if is_counted and (special or is_plain or load != said.words):
            entry["shots"] = entry.get("shots", 0) + said.count
    return bool(special or is_plain)
