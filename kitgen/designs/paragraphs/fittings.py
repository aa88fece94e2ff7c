"""Adding a draft's chassis, suspension, plant, tires, crew and accessories."""

from kitgen.designs.accessories import wheels_by_end
from kitgen.designs.paragraphs.armor import armor_type
from kitgen.designs.paragraphs.draft import HullDraft, checked_count
from kitgen.designs.paragraphs.mentions import Mention, shared_out
from kitgen.designs.paragraphs.names import is_plural
from kitgen.errors import InputError
from kitgen.game.design import GearEntry
from kitgen.game.parts import MAX_REMARK, Accessory, Facing, Seat
from kitgen.game.vehicle import PLASTIC

_MOST_GUARD_POINTS = 100


def _counts(said: Mention) -> list[tuple[Facing | None, int | None]]:
    """List how many of a part go each way. Either is None if it is not said."""
    if said.place is None:
        return [(None, said.count)]
    return [(each.facing, each.count) for each in shared_out(said.place, said.count)]


def _one_unless_plural(said: Mention, part: Seat | Accessory) -> int:
    """Count a part that has no number."""
    if is_plural(said.name, part):
        raise InputError(f"does not say how many. Write it as '2 {part.name}s'.")
    return 1


def add_frame_part(hull: HullDraft, kind: str, name: str) -> None:
    """Give the hull its chassis, suspension or plant."""
    if hull.frame.setdefault(kind, name) != name:
        raise InputError(f"gives the {kind} a second time. Remove one.")
    plant = hull.parts.plant.get(name) if kind == "plant" else None
    if plant and hull.body.kind == "sidecar":
        raise InputError("must come before the sidecar, which has no plant.")
    if plant and hull.body.kind != "car" and not plant.for_cycles:
        raise InputError("is a car's plant. Write it as 'large cycle power plant'.")


def add_tires(hull: HullDraft, name: str, said: Mention) -> None:
    """Give the hull its tires, or those of one end."""
    said.allow_only("4 solid tires", "count", "place", "all_round")
    for end, count in _counts(said):
        if end in hull.tires:
            raise InputError("gives the tires a second time. Remove one.")
        hull.tires[end] = (name, count)


def add_crew(hull: HullDraft, seat: Seat, said: Mention) -> int:
    """Add one or more of the crew, and return how many."""
    said.allow_only("2 gunners", "count")
    count = checked_count(said.count or _one_unless_plural(said, seat))
    hull.crew += [seat.name] * count
    return count


def _check_guards(hull: HullDraft, guard: Accessory, said: Mention) -> None:
    """Refuse wheelguards without points, or fewer than the wheels with no end named."""
    if not 0 < (said.points or 0) <= _MOST_GUARD_POINTS:
        raise InputError(f"needs its points. Write it as '10-pt {guard.name}s'.")
    wheels = wheels_by_end(hull.body).values()
    fitting = sum(count for count in wheels if guard.fits_paired_wheels or count == 1)
    count = said.count or (fitting if is_plural(said.name, guard) else 1)
    if count < fitting and not said.place:
        raise InputError("does not say which wheels. Add front or back.")


def add_accessory(hull: HullDraft, item: Accessory, said: Mention) -> None:
    """Add a piece of gear, with its points, its material and its side."""
    fields = ["count", "remark"]
    if item.facings:
        fields.append("place")
    if item.cost_in_armor or item.is_wheelguard:
        fields.append("material")
    if item.is_wheelguard:
        fields += ["points", "all_round", "each"]
        _check_guards(hull, item, said)
    said.allow_only(item.name, *fields)
    made_of = armor_type(said.material, hull.parts)
    for facing, count in _counts(said):
        if facing == "turret":
            raise InputError("cannot go in a turret.")
        # Wheelguards with no count go on every wheel that they can.
        is_on_each_wheel = item.is_wheelguard and is_plural(said.name, item)
        if count is not None or not is_on_each_wheel:
            count = checked_count(count or _one_unless_plural(said, item))
        hull.gear.append(
            GearEntry(
                type=item.name,
                count=count,
                points=said.points or 0,
                facing=facing,
                made_of=None if made_of is PLASTIC else made_of.name,
                remark=said.remark[:MAX_REMARK],
            )
        )
