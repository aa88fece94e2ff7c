"""Building a design into a vehicle with its totals. `inspection` judges the result."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, cast, get_args
from zlib import crc32

from msgspec.structs import asdict, replace

from kitgen.designs.accessories import armor_price, install, tire_weight, wheels_by_end
from kitgen.designs.stand_ins import part_or_stand_in
from kitgen.errors import InputError
from kitgen.game.catalogue import Catalogue
from kitgen.game.design import Design, HullDesign, Look, WeaponEntry
from kitgen.game.parts import Body, ConstructionRules, Fitting, Outline, Plant, whole
from kitgen.game.vehicle import Hull, Mount, Vehicle

_USUAL_OUTLINES: dict[str, Outline] = {
    "car": "sedan",
    "cycle": "heavy cycle",
    "sidecar": "heavy sidecar",
    "trike": "heavy trike",
    "reversed trike": "heavy trike",
}
_CAR_TO_BE_HIT = (0, -1)
"""The modifiers to hit an ordinary car from the side, and from the front or back."""


def mounted(
    entries: Sequence[WeaponEntry], parts: Catalogue, where: str
) -> tuple[Mount, ...]:
    """Look up the weapon of each entry, and load it."""
    mounts = []
    for entry in entries:
        weapon = parts.weapon.find(entry.type, where)
        mount = Mount(weapon, entry.facing, entry.count, entry.linked, entry.magazines)
        if entry.shots not in (None, mount.shots):
            mount = replace(mount, loaded=entry.shots)
        mounts.append(mount)
    return tuple(mounts)


def link_sizes(mounts: Sequence[Mount]) -> list[int]:
    """Count the weapons that each link joins.

    A mount of several weapons has a link of its own. Single weapons of one type share
    a link, and any that are still alone share one more.
    """
    linked = [mount for mount in mounts if mount.linked]
    sizes = [mount.count for mount in linked if mount.count > 1]
    singles = Counter(mount.weapon.name for mount in linked if mount.count == 1)
    sizes += [count for count in singles.values() if count > 1]
    alone = list(singles.values()).count(1)
    if alone:
        sizes.append(alone)
    return sizes


def weapon_fittings(mounts: Sequence[Mount], parts: Catalogue) -> list[Fitting]:
    """List each link, loaded weapon and extra magazine."""
    fittings: list[Fitting] = [parts.gear.find("link")] * len(link_sizes(mounts))
    magazine = parts.gear.find("extra magazine")
    for mount in mounts:
        weapon = mount.weapon
        loaded = Fitting(
            name=weapon.name,
            cost=whole(weapon.cost + mount.shots * weapon.shot_cost),
            weight=whole(weapon.weight + mount.shots * weapon.shot_weight),
            spaces=0 if mount.facing == "turret" else weapon.spaces,
        )
        fittings += [loaded] * mount.count
        fittings += [magazine] * (mount.count * mount.magazines)
    return fittings


def acceleration(power: int, weight: int, rules: ConstructionRules) -> int:
    """Work out the mph that a plant adds in a turn, or 0 if it is too weak."""
    for step in rules.accelerations:
        if power * step.weight >= weight * step.power:
            return step.mph
    return 0


def top_speed(power: int, weight: int, rules: ConstructionRules) -> float:
    """Work out the top speed, rounded down to a whole step."""
    steps = rules.speed_factor * power // ((power + weight) * rules.speed_step)
    return steps * rules.speed_step


def _power_units(plant: Plant, rules: ConstructionRules) -> int:
    """Work out the charge that a plant holds, which lasers drain."""
    if plant.for_cycles:
        return plant.dp * rules.power_units["per_cycle_dp"]
    return whole(plant.spaces * rules.power_units["per_space"])


def _outline(body: Body) -> Outline:
    """Choose the picture for a body, which may be a user's own."""
    name = body.name.lower()
    if body.outline:
        return body.outline
    # A user's trike that names no outline has always been drawn as the heavy one.
    if name in get_args(Outline) and "trike" not in name:
        return cast(Outline, name)
    return _USUAL_OUTLINES[body.kind]


def _handling_column(body: Body, weight: int) -> str:
    """Name the column of the suspension table that a body uses at this weight."""
    if body.kind != "car":
        return "cycle"
    if body.van_handling_over is not None and weight > body.van_handling_over:
        return "van"
    return body.handling


class _HullBuilder:
    """Looks up the parts of a vehicle or a sidecar, and adds them up."""

    def __init__(
        self,
        design: HullDesign,
        unchecked: Collection[str],
        parts: Catalogue,
        where: str,
    ) -> None:
        self.design = design
        self.parts = parts
        self.where = where
        self.body = part_or_stand_in(parts.body, design.body, unchecked, where)
        self.chassis = parts.chassis.find(design.chassis, where)
        self.suspension = part_or_stand_in(
            parts.suspension, design.suspension, unchecked, where
        )
        front_tires = design.tires or ""
        back_tires = design.back_tires or front_tires
        self.front_tire = part_or_stand_in(parts.tire, front_tires, unchecked, where)
        self.back_tire = part_or_stand_in(parts.tire, back_tires, unchecked, where)
        self.seats = [parts.seat.find(name, where) for name in design.crew]
        self.gear = install(design, self.body, self.back_tire, parts, where)
        self.mounts = mounted(design.weapons, parts, where)
        extra_wheels = max((item.extra_wheels for item in self.gear), default=0)
        self.wheels = wheels_by_end(self.body, extra_wheels)
        self.tires = [self.front_tire] * self.wheels["front"]
        self.tires += [self.back_tire] * self.wheels["back"]

    def _turret(self) -> Fitting:
        """Find the turret of the design's size. A pop-up one takes more spaces."""
        sizes = {turret.holds: turret for turret in self.parts.turret}
        if self.design.turret not in sizes:
            raise InputError(
                f"{self.where}: there is no turret that holds {self.design.turret} "
                f"spaces. Use one of {', '.join(map(str, sorted(sizes)))}."
            )
        turret = sizes[self.design.turret]
        if any(item.pops_up for item in self.gear):
            return replace(turret, spaces=turret.pop_up_spaces)
        return turret

    def _cost(self, fittings: Sequence[Fitting]) -> int:
        """Add up the price. The chassis and suspension cost shares of the body's."""
        suspension_percent = self.suspension.cycle_cost_percent
        if self.body.kind == "car":
            suspension_percent = self.suspension.cost_percent
        percent = 100 + self.chassis.cost_percent + suspension_percent
        cost = self.body.cost * percent / 100
        cost += armor_price(self.design, self.body, self.gear, "total").cost
        cost += sum(tire.cost for tire in self.tires)
        return whole(cost + sum(item.cost for item in fittings))

    def _weight(self, fittings: Sequence[Fitting]) -> int:
        weight = float(self.body.weight)
        weight += armor_price(self.design, self.body, self.gear, "total").weight
        weight += sum(tire_weight(tire, self.body) for tire in self.tires)
        return whole(weight + sum(item.weight for item in fittings))

    def _stowed(self) -> float:
        """Count the spaces that ride in the cargo area, or on a cycle's pillion."""
        passengers = [seat for seat in self.seats if not (seat.drives or seat.fires)]
        riding = sum(seat.spaces for seat in passengers)
        if self.body.kind == "cycle":
            return min(riding, 1)
        cargo = sum(item.spaces for item in self.gear if item.is_cargo)
        return min(riding + cargo, self.body.cargo)

    def _handling(self, weight: int) -> int:
        """Work out the HC. That of a sidecar is what it adds to its cycle's."""
        column = _handling_column(self.body, weight)
        handling: int = getattr(self.suspension.handling, column)
        handling += self.body.handling_bonus
        if self.body.kind != "sidecar":
            handling += min(tire.handling for tire in self.tires)
        handling += sum(item.handling for item in self.gear)
        # Guards on the front wheels cost their handling only once.
        in_front = [item for item in self.gear if item.facing == "front"]
        return handling + min((item.front_handling for item in in_front), default=0)

    def hull(self, plant: Plant | None = None) -> Hull:
        """Add up the hull, with its power plant if it has one."""
        body = self.body
        fittings: list[Fitting] = [plant] if plant else []
        fittings += [*self.seats, *self.gear, *weapon_fittings(self.mounts, self.parts)]
        if self.design.turret:
            fittings.append(self._turret())
        weight = self._weight(fittings)
        return Hull(
            body=body.name,
            outline=_outline(body),
            kind=body.kind,
            chassis=self.chassis.name,
            suspension=self.suspension.name,
            tires=self.front_tire.name,
            tire_dp=self.front_tire.dp,
            back_tires=self.back_tire.name,
            back_tire_dp=self.back_tire.dp,
            wheels=len(self.tires),
            front_wheels=self.wheels["front"],
            crew=tuple(seat.name for seat in self.seats),
            mounts=self.mounts,
            gear=self.gear,
            turret=self.design.turret,
            armor=self.design.armor,
            metal=self.design.metal,
            cost=self._cost(fittings),
            weight=weight,
            max_load=whole(body.max_load * (100 + self.chassis.load_percent) / 100),
            spaces_used=round(sum(item.spaces for item in fittings), 2),
            spaces=body.spaces,
            stowed=self._stowed(),
            handling=self._handling(weight),
            to_be_hit=self.parts.rules.to_be_hit.get(_outline(body), _CAR_TO_BE_HIT),
        )


def _look_for(name: str, choices: Sequence[Sequence[Any]]) -> Look:
    """Pick a nose, a tail and a livery by the name of a design that states none."""
    number = crc32(name.encode(errors="replace"))
    picked = []
    for options in choices:
        picked.append(options[number % len(options)])
        number >>= 8  # The next choice starts from the next byte.
    return Look(*picked)


def build(design: Design, parts: Catalogue, where: str = "") -> Vehicle:
    """Build a design from the parts that we know.

    `where` starts the message about a name that the catalogue lacks.
    """
    plant = part_or_stand_in(parts.plant, design.plant, design.unchecked, where)
    hull = _HullBuilder(design, design.unchecked, parts, where).hull(plant)
    fields: dict[str, Any] = asdict(hull) | {"unchecked": design.unchecked}
    sidecar = None
    if design.sidecar:
        pod = replace(design.sidecar, tires=design.sidecar.tires or design.tires)
        sidecar = _HullBuilder(pod, design.unchecked, parts, f"{where}, sidecar").hull()
        for name in ("cost", "weight", "handling"):
            fields[name] += getattr(sidecar, name)
    if design.handling is not None:
        fields["handling"] = design.handling
    return Vehicle(
        **fields,
        name=" ".join(design.name.split()),
        is_cycle=hull.kind in ("cycle", "sidecar"),
        plant=plant.name,
        plant_dp=plant.dp,
        power_units=_power_units(plant, parts.rules),
        sidecar=sidecar,
        acceleration=acceleration(plant.power, fields["weight"], parts.rules),
        top_speed=top_speed(plant.power, fields["weight"], parts.rules),
        has_published_handling=design.handling is not None,
        house=design.house,
        role=design.role,
        tactics=design.tactics,
        look=design.look or _look_for(design.name, parts.rules.looks),
    )
