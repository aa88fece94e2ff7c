"""Holding the totals that a design states against those that its parts give."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from kitgen.designs.stand_ins import part_or_stand_in
from kitgen.designs.workshop import acceleration, build, top_speed
from kitgen.errors import InputError
from kitgen.game.catalogue import Catalogue
from kitgen.game.design import Design, Totals
from kitgen.game.vehicle import Hull, Vehicle

H = TypeVar("H", bound=Hull)

FIGURES = {
    "cost": "${:,}",
    "weight": "{:,} lb",
    "acceleration": "acceleration {}",
    "top_speed": "top speed {:g}",
    "handling": "HC {}",
}
"""How each of a vehicle's totals is written."""
_ROUNDING = 1
"""How far a stated cost or weight may be over ours."""
_REFLECTIVE_ROUNDING = 5
"""Reflective armor weighs fractions of pounds, which design tools round up by side."""
_WINGS = ("spoiler", "airdam")
_LATER_BOOKS_ADD = {"acceleration": 5, "top_speed": 50, "handling": 2}
"""The most that we believe later books' accessories to add. The limits are ours."""


class Built(Struct, frozen=True):
    """A vehicle, and what is wrong or doubtful in the totals of its design."""

    vehicle: Vehicle
    faults: list[str]
    notes: list[str] = []


def _claims(stated: Totals, hull: Hull) -> dict[str, float]:
    """List the stated totals that this kind of hull has."""
    return {
        name: claim
        for name, claim in asdict(stated).items()
        if claim is not None and hasattr(hull, name)
    }


def _contradictions(stated: Totals, *countings: Hull) -> Iterator[str]:
    """Word each stated total that fits none of the ways of counting a vehicle.

    `countings` are those ways, such as with and without its sidecar. A message quotes
    the first that has the figure.
    """
    has_fractions = any(item.armor_weight_percent % 100 for item in countings[0].gear)
    rounding = _REFLECTIVE_ROUNDING if has_fractions else _ROUNDING
    for name, claim in _claims(stated, countings[-1]).items():
        found = [getattr(hull, name) for hull in countings if hasattr(hull, name)]
        slack = rounding if name in ("cost", "weight") else 0
        if not any(0 <= claim - figure <= slack for figure in found):
            form = FIGURES[name]
            yield (
                f"states {form.format(claim)}, "
                f"but its parts give {form.format(found[0])}"
            )


def _at_weight(vehicle: Vehicle, weight: int, parts: Catalogue) -> Vehicle:
    """Return the vehicle with the acceleration and top speed of another weight."""
    power = parts.plant.find(vehicle.plant).power
    return replace(
        vehicle,
        acceleration=acceleration(power, weight, parts.rules),
        top_speed=top_speed(power, weight, parts.rules),
    )


def _checked(design: Design, parts: Catalogue, where: str) -> Built:
    """Build a design of known parts.

    With a sidecar, a total may be that of one half or of both. With a cargo area, a
    speed may be the laden one.
    """
    vehicle = build(design, parts, where)
    countings = [vehicle]
    if design.sidecar:
        countings.insert(0, build(replace(design, sidecar=None), parts))
    if parts.body.find(design.body).cargo:
        countings.append(_at_weight(vehicle, vehicle.max_load, parts))
    faults = list(_contradictions(design.stated, *countings))
    if design.sidecar and vehicle.sidecar:
        for fault in _contradictions(design.sidecar.stated, vehicle.sidecar, vehicle):
            faults.append(f"has a sidecar that {fault}")
    return Built(vehicle, faults)


def _with_matching_spoilers(design: Design, vehicle: Vehicle) -> Design:
    """Make the design's spoiler and airdam of the vehicle's own armor."""
    armors = [item.name for item in vehicle.gear if item.is_armor and not item.is_metal]
    gear = []
    for entry in design.gear_entries:
        if entry.type in _WINGS and armors and not entry.made_of:
            entry = replace(entry, made_of=armors[0])
        gear.append(entry)
    return replace(design, gear=tuple(gear))


def _as_stated(hull: H, stated: Totals) -> H:
    """Return a hull with the stated totals in place of those that we worked out."""
    return replace(hull, **_claims(stated, hull))


def _shortfalls(known: Vehicle, claimed: Vehicle, parts: Catalogue) -> Iterator[str]:
    """Word a stated cost or weight that is less than that of the known parts."""
    least = {"cost": float(known.cost), "weight": float(known.weight)}
    # A later book's ammunition may replace ours, and its frame may halve a body.
    for hull in known.hulls:
        body = part_or_stand_in(parts.body, hull.body, known.unchecked)
        least["weight"] -= body.weight / 2
        for mount in hull.mounts:
            least["cost"] -= mount.count * mount.shots * mount.weapon.shot_cost
            least["weight"] -= mount.count * mount.shots * mount.weapon.shot_weight
    for name, figure in least.items():
        claim = getattr(claimed, name)
        if claim < int(figure):
            yield (
                f"states {FIGURES[name].format(claim)}, but the parts that we know "
                f"come to at least {int(figure):,}"
            )


def _with_stated_totals(design: Design, parts: Catalogue, where: str) -> Built:
    """Build a design with later books' parts, and give it its stated totals."""
    known = build(design, parts, where)
    stated = design.stated
    if stated.cost is None or stated.weight is None:
        raise InputError(
            f"{where} has unchecked parts, so it needs "
            "stated = { cost = ..., weight = ... }."
        )
    if design.sidecar and known.sidecar:
        # A sidecar's line states its own cost and weight, but the pair's HC.
        pod = replace(design.sidecar.stated, handling=None)
        known = replace(known, sidecar=_as_stated(known.sidecar, pod))
        stated = replace(
            stated,
            cost=stated.cost + (pod.cost or 0),
            weight=stated.weight + (pod.weight or 0),
        )
    claimed = _as_stated(known, stated)
    return Built(claimed, list(_shortfalls(known, claimed, parts)))


def _has_only_later_arms(vehicle: Vehicle, parts: Catalogue) -> bool:
    """Tell whether each unknown part is a weapon, or goes with a weapon or a seat."""
    weapons = [phrase for phrase, _ in vehicle.unchecked_weapons]
    for phrase in vehicle.unchecked:
        owner = phrase.rpartition("(")[2].rstrip(")")  # As in "tracer ammo (MGs)".
        if not (phrase in weapons or parts.weapon.get(owner) or parts.seat.get(owner)):
            return False
    return True


def _with_performance_checked(built: Built, design: Design, parts: Catalogue) -> Built:
    """Hold the speeds and the HC against what the known parts give at that weight."""
    vehicle = built.vehicle
    by_tables = replace(vehicle, handling=build(design, parts).handling)
    if vehicle.plant not in vehicle.unchecked:
        by_tables = _at_weight(by_tables, vehicle.weight, parts)
    if vehicle.suspension in vehicle.unchecked:
        by_tables = replace(by_tables, handling=vehicle.handling)
    is_exact = _has_only_later_arms(vehicle, parts)
    faults = list(built.faults)
    notes: list[str] = []
    for name, most_added in _LATER_BOOKS_ADD.items():
        claim = getattr(design.stated, name)
        figure = getattr(by_tables, name)
        if claim is None:
            vehicle = replace(vehicle, **{name: figure})
        elif claim != figure:
            form = FIGURES[name]
            difference = (
                f"states {form.format(claim)}, but the parts that we know give "
                f"{form.format(figure)}"
            )
            allowance = 0 if is_exact else most_added
            if claim <= figure + allowance:
                notes.append(difference)
            else:
                faults.append(difference)
    if vehicle.plant in vehicle.unchecked and design.stated.top_speed is None:
        faults.append("has a power plant that we do not know, and states no top speed")
    return Built(vehicle, faults, notes)


def built_and_checked(design: Design, parts: Catalogue, where: str) -> Built:
    """Build a design, and check the totals that it states."""
    if design.unchecked:
        built = _with_stated_totals(design, parts, where)
        if parts.predates_strict_reading:
            return built
        return _with_performance_checked(built, design, parts)
    built = _checked(design, parts, where)
    if not built.faults:
        return built
    # A spoiler is plastic, unless only the vehicle's own armor gives the totals.
    matched = _checked(_with_matching_spoilers(design, built.vehicle), parts, where)
    return matched if len(matched.faults) < len(built.faults) else built
