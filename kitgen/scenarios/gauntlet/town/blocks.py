"""Builds a block's land, buildings and grounds, and checks each against the streets."""

from itertools import combinations, product

from kitgen.errors import InputError
from kitgen.scenarios.gauntlet.town.entries import entries, one_of, tidy
from kitgen.scenarios.gauntlet.town.geometry import Area, Spot, ahead, around, bounds
from kitgen.scenarios.gauntlet.town.land import Land
from kitgen.scenarios.gauntlet.town.model import (
    DOOR_WIDTH,
    Building,
    BuildingKind,
    Door,
    Ground,
    GroundKind,
    TownBlock,
)
from kitgen.scenarios.gauntlet.town.outlines import (
    cross,
    encloses,
    outward,
    reaches_into,
    signed_area,
    walls,
)
from kitgen.scenarios.gauntlet.town.plan import BlockPlan, BuildingPlan, GroundPlan

NUDGE = 1 / 1024


def _typed(spot: Spot) -> str:
    return f"[{spot[0]:g}, {spot[1]:g}]"


def _box(box: tuple[float, float, float, float], where: str) -> Area:
    area = Area(*box)
    if area.width <= 0 or area.height <= 0:
        raise InputError(
            f"{where}: a box is [left, top, right, bottom], with right and bottom the larger. "
            "Give its far edges, not its size."
        )
    return area


def _outline(plan: BuildingPlan, where: str) -> tuple[Spot, ...]:
    if bool(plan.box) == bool(plan.outline):
        raise InputError(f"{where} needs either a `box` or an `outline`, and not both.")
    if plan.box:
        return _box(plan.box, where).corners
    outline = tuple(start for start, end in walls(plan.outline) if start != end)
    if (
        len(outline) < 3
        or not signed_area(outline)
        or any(cross(*two) for two in combinations(walls(outline), 2))
    ):
        raise InputError(
            f"{where}: its outline is flat or crosses itself. List the corners in order."
        )
    return outline if signed_area(outline) > 0 else outline[::-1]


def _opening(spot: Spot, outline: tuple[Spot, ...], where: str) -> Door:
    for wall in walls(outline):
        side = outward(wall)
        if side and bounds(wall).holds(
            ahead(spot, side, (0, 0), (-DOOR_WIDTH / 2, DOOR_WIDTH / 2))
        ):
            return Door(spot, side)
    raise InputError(
        f"{where}: the opening at {_typed(spot)} is not in a wall. Put its middle on one that does not "
        f'slant, at least {DOOR_WIDTH / 2:g}" from a corner.'
    )


def _building(plan: BuildingPlan, where: str) -> Building:
    outline = _outline(plan, where)
    doors, breaches = (
        tuple(_opening(spot, outline, where) for spot in dict.fromkeys(spots))
        for spots in (plan.doors, plan.breaches)
    )
    return Building(
        tidy(plan.name),
        one_of(plan.kind, BuildingKind, where),
        outline,
        doors,
        breaches,
    )


def _intrudes(one: Building, other: Building) -> bool:
    """Whether the floor just inside the middle of one of its walls is also the other's."""
    return any(
        encloses(
            other.outline,
            ((x1 + x2) / 2 + (y1 - y2) * NUDGE, (y1 + y2) / 2 + (x2 - x1) * NUDGE),
        )
        for (x1, y1), (x2, y2) in walls(one.outline)
    )


def _refuse_overlaps(buildings: list[tuple[Building, str]]) -> None:
    placed = [(building, building.area, where) for building, where in buildings]
    for (one, area, where), (other, other_area, other_where) in combinations(placed, 2):
        if area.overlaps(other_area) and (
            _intrudes(one, other)
            or _intrudes(other, one)
            or any(
                cross(*two) for two in product(walls(one.outline), walls(other.outline))
            )
        ):
            raise InputError(f"{where} overlaps {other_where}. Move one of them.")


def survey_block(
    plan: BlockPlan, where: str, land: Land, pavement: list[Area]
) -> TownBlock:
    if (owner := land.owner(plan.at)) is not None:
        raise InputError(
            f"{where} and block {owner} have no street between them. "
            "Correct `at`, or run a street all the way across."
        )
    if not (own := land.claim(plan.at, plan.number)):
        raise InputError(
            f"{where}: `at` = {_typed(plan.at)} is on a street or off the map. Move it inside."
        )
    extent = around(own)
    streets = [area for area in pavement if area.overlaps(extent)]

    def refuse_outside(outline: tuple[Spot, ...], what: str) -> None:
        area = bounds(outline)
        if not (
            extent.holds(area)
            and any(part.has(outline[0]) for part in own)
            and not any(
                area.overlaps(street) and reaches_into(outline, street)
                for street in streets
            )
        ):
            raise InputError(
                f"{what} reaches out of its block. Move it off the street, or to the right block."
            )

    buildings, grounds = [], []
    for entry, what in entries(plan.buildings, BuildingPlan, f"{where}, building"):
        buildings.append((_building(entry, what), what))
        refuse_outside(buildings[-1][0].outline, what)
    for ground, what in entries(plan.grounds, GroundPlan, f"{where}, ground"):
        grounds.append(
            Ground(
                tidy(ground.name),
                one_of(ground.kind, GroundKind, what),
                _box(ground.box, what),
            )
        )
        refuse_outside(grounds[-1].area.corners, what)
    for tree in plan.trees:
        refuse_outside((tree,), f"{where}, the tree at {_typed(tree)},")
    _refuse_overlaps(buildings)
    if not any(building.doors for building, _ in buildings):
        raise InputError(
            f"{where} has no door for bikers to start in. Give one of its buildings `doors`."
        )
    return TownBlock(
        plan.number,
        plan.at,
        own,
        tuple(one for one, _ in buildings),
        tuple(grounds),
        plan.trees,
    )
