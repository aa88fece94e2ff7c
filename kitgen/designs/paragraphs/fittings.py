"""Adding a draft's chassis, suspension, plant, tires, crew and accessories."""

from kitgen.designs.accessories import wheels_by_end
from kitgen.designs.paragraphs.armor import armor_type
from kitgen.designs.paragraphs.draft import HullDraft, checked_count
from kitgen.designs.paragraphs.names import is_plural
from kitgen.designs.paragraphs.statements import Mention
from kitgen.errors import InputError
from kitgen.game.design import GearEntry
from kitgen.game.parts import MAX_REMARK, Accessory, Facing, Plant, Seat
from kitgen.game.vehicle import PLASTIC

_MOST_GUARD_POINTS = 100


def _count(said: Mention) -> int | None:
    """Return the number of a part, in whichever way it is given."""
    pair = 2 if said.twin or said.in_pairs else None
    given = [each for each in (said.count, said.number_after, pair) if each is not None]
    if len(given) > 1:
        raise InputError("has two numbers for one part. Give one, before its name.")
    return checked_count(given[0]) if given else None


def add_frame_part(hull: HullDraft, kind: str, name: str) -> None:
    """Give the hull its chassis, suspension or plant."""
    if hull.frame.setdefault(kind, name) != name:
        raise InputError(f"gives the {kind} a second time. Remove one.")
    plant = hull.parts.plant.get(name) if kind == "plant" else None
    if plant and hull.body.kind == "sidecar":
        raise InputError("must come before the sidecar, which has no plant.")
    if isinstance(plant, Plant) and hull.body.kind != "car" and not plant.for_cycles:
        raise InputError("is a car's plant. Write it as 'large cycle power plant'.")


def add_tires(hull: HullDraft, name: str, said: Mention) -> None:
    """Give the hull its tires, or those of one end."""
    count = _count(said)
    ends: list[tuple[Facing | None, int | None]] = [(None, count)]
    if len(said.bearings) == 1:
        [bearing] = said.bearings
        ends = [(bearing.facing, bearing.count or count)]
    elif said.bearings:
        ends = [(bearing.facing, bearing.count) for bearing in said.bearings]
        if count == 6 and not said.bearings[0].count:
            raise InputError("needs no sides. Write it as '6 PR tires'.")
    for end, number in ends:
        if end in hull.tires:
            raise InputError("gives the tires a second time. Remove one.")
        hull.tires[end] = (name, number)


def add_crew(hull: HullDraft, seat: Seat, said: Mention) -> int:
    """Add one or more of the crew, and return how many."""
    said.allow_only("2 gunners", "count", "number_after")
    count = _count(said)
    if count is None and is_plural(said.name, seat):
        raise InputError(f"does not say how many. Write it as '2 {seat.name}s'.")
    if count is None:
        count = 1
    hull.crew += [seat.name] * count
    return count


def _check_guards(hull: HullDraft, item: Accessory, said: Mention) -> None:
    """Refuse wheelguards that are fewer than the wheels, and name no end."""
    if not 0 < said.points <= _MOST_GUARD_POINTS:
        raise InputError(f"needs its points. Write it as '10-pt {item.name}s'.")
    wheels = wheels_by_end(hull.body).values()
    fitting = sum(count for count in wheels if item.on_single_wheel or count == 1)
    count = _count(said) or (fitting if is_plural(said.name, item) else 1)
    if count < fitting and not said.bearings:
        raise InputError("does not say which wheels. Add front or back.")


def _counts_by_facing(
    item: Accessory, said: Mention
) -> dict[Facing | None, int | None]:
    """Work out how many of an accessory go each way. None is "one for each wheel"."""
    how_many = InputError(f"does not say how many. Write it as '2 {item.name}s'.")
    total = _count(said)
    numbers = [checked_count(bearing.count or 0) for bearing in said.bearings]
    facings: list[Facing | None] = [bearing.facing for bearing in said.bearings]
    if len(set(facings)) < len(facings):
        raise how_many
    if any(numbers):
        if not all(numbers) or total not in (None, sum(numbers)):
            raise how_many
        return dict(zip(facings, numbers, strict=True))
    facings = facings or [None]
    if total is None and not is_plural(said.name, item):
        return dict.fromkeys(facings, 1)
    if total is None and item.is_wheelguard:
        return dict.fromkeys(facings)
    if total is None or total % len(facings):
        raise how_many
    return dict.fromkeys(facings, total // len(facings))


def add_accessory(hull: HullDraft, item: Accessory, said: Mention) -> None:
    """Add a piece of gear, with its points, its material and its side."""
    fields = ["count", "twin", "in_pairs", "remark"]
    if item.facings:
        fields.append("bearings")
    if item.cost_in_armor or item.is_wheelguard:
        fields.append("material")
    if item.is_wheelguard:
        fields += ["points", "all_round", "each"]
        _check_guards(hull, item, said)
    said.allow_only(item.name, *fields)
    made_of = armor_type(said.material, hull.parts)
    for facing, count in _counts_by_facing(item, said).items():
        if facing == "turret":
            raise InputError("cannot go in a turret.")
        hull.gear.append(
            GearEntry(
                type=item.name,
                count=count,
                points=said.points,
                facing=facing,
                made_of=None if made_of is PLASTIC else made_of.name,
                remark=said.remark[:MAX_REMARK],
            )
        )
