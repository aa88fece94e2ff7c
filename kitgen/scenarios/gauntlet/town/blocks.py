"""Builds a block's land, buildings and grounds, and checks that they fit."""

from itertools import combinations, product

from kitgen.errors import InputError
from kitgen.scenarios.gauntlet.town.fields import one_of, tidy, typed_list
from kitgen.scenarios.gauntlet.town.geometry import Area, Spot, ahead, around, bounds
from kitgen.scenarios.gauntlet.town.land import Land
from kitgen.scenarios.gauntlet.town.model import (
    DOOR_WIDTH,
    Building,
    BuildingKind,
    Door,
    GroundKind,
    OpenGround,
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

_NUDGE = 1 / 1024
"""A step of this share of a wall's length leads from the wall onto the floor."""


def _as_typed(spot: Spot) -> str:
    return f"[{spot[0]:g}, {spot[1]:g}]"


def _box(box: tuple[float, float, float, float], where: str) -> Area:
    area = Area(*box)
    if area.width <= 0 or area.height <= 0:
        raise InputError(
            f"{where}: a box is [left, top, right, bottom], with right and bottom "
            "the larger. Give its far edges, not its size."
        )
    return area


def _is_simple(outline: tuple[Spot, ...]) -> bool:
    """Tell whether an outline encloses some floor, and never crosses itself."""
    if len(outline) < 3 or not signed_area(outline):
        return False
    return not any(cross(*pair) for pair in combinations(walls(outline), 2))


def _outline(plan: BuildingPlan, where: str) -> tuple[Spot, ...]:
    """Return a building's corners in clockwise order."""
    if bool(plan.box) == bool(plan.outline):
        raise InputError(f"{where} needs either a `box` or an `outline`, and not both.")
    if plan.box:
        return _box(plan.box, where).corners
    outline = tuple(start for start, end in walls(plan.outline) if start != end)
    if not _is_simple(outline):
        raise InputError(
            f"{where}: its outline is flat or crosses itself. "
            "List the corners in order."
        )
    if signed_area(outline) < 0:
        return outline[::-1]
    return outline


def _opening(spot: Spot, outline: tuple[Spot, ...], where: str) -> Door:
    """Find the wall that a door or breach is in."""
    half = DOOR_WIDTH / 2
    for wall in walls(outline):
        side = outward(wall)
        if side and bounds(wall).holds(ahead(spot, side, (0, 0), (-half, half))):
            return Door(spot, side)
    raise InputError(
        f"{where}: the opening at {_as_typed(spot)} is not in a wall. Put its middle "
        f'on one that does not slant, at least {half:g}" from a corner.'
    )


def _building(plan: BuildingPlan, where: str) -> Building:
    outline = _outline(plan, where)

    def openings(spots: tuple[Spot, ...]) -> tuple[Door, ...]:
        return tuple(_opening(spot, outline, where) for spot in dict.fromkeys(spots))

    doors = openings(plan.doors)
    breaches = openings(plan.breaches)
    kind = one_of(plan.kind, BuildingKind, where)
    return Building(tidy(plan.name), kind, outline, doors, breaches)


def _intrudes(one: Building, other: Building) -> bool:
    """Tell whether the floor just inside one of its walls is also the other's."""
    for (x1, y1), (x2, y2) in walls(one.outline):
        x = (x1 + x2) / 2 + (y1 - y2) * _NUDGE
        y = (y1 + y2) / 2 + (x2 - x1) * _NUDGE
        if encloses(other.outline, (x, y)):
            return True
    return False


def _overlap(one: Building, other: Building) -> bool:
    if not one.area.overlaps(other.area):
        return False
    if _intrudes(one, other) or _intrudes(other, one):
        return True
    pairs = product(walls(one.outline), walls(other.outline))
    return any(cross(*pair) for pair in pairs)


class _Plot:
    """A block's land, which checks that what is built there stays on it."""

    def __init__(self, land: tuple[Area, ...], pavement: list[Area]) -> None:
        self.land = land
        self.extent = around(land)
        self.streets = [area for area in pavement if area.overlaps(self.extent)]

    def refuse_outside(self, outline: tuple[Spot, ...], what: str) -> None:
        area = bounds(outline)
        starts_on_land = any(part.has(outline[0]) for part in self.land)
        on_a_street = any(
            area.overlaps(street) and reaches_into(outline, street)
            for street in self.streets
        )
        if on_a_street or not starts_on_land or not self.extent.holds(area):
            raise InputError(
                f"{what} reaches out of its block. "
                "Move it off the street, or to the right block."
            )


def _claim(plan: BlockPlan, where: str, land: Land) -> tuple[Area, ...]:
    owner = land.owner(plan.at)
    if owner is not None:
        raise InputError(
            f"{where} and block {owner} have no street between them. "
            "Correct `at`, or run a street all the way across."
        )
    own = land.claim(plan.at, plan.number)
    if not own:
        raise InputError(
            f"{where}: `at` = {_as_typed(plan.at)} is on a street or off the map. "
            "Move it inside."
        )
    return own


def _buildings(plan: BlockPlan, where: str, plot: _Plot) -> tuple[Building, ...]:
    named = []
    for table, what in typed_list(plan.buildings, BuildingPlan, f"{where}, building"):
        building = _building(table, what)
        plot.refuse_outside(building.outline, what)
        named.append((building, what))
    for (one, what), (other, other_what) in combinations(named, 2):
        if _overlap(one, other):
            raise InputError(f"{what} overlaps {other_what}. Move one of them.")
    return tuple(building for building, _ in named)


def _grounds(plan: BlockPlan, where: str, plot: _Plot) -> tuple[OpenGround, ...]:
    grounds = []
    for table, what in typed_list(plan.grounds, GroundPlan, f"{where}, ground"):
        kind = one_of(table.kind, GroundKind, what)
        area = _box(table.box, what)
        plot.refuse_outside(area.corners, what)
        grounds.append(OpenGround(tidy(table.name), kind, area))
    return tuple(grounds)


def survey_block(
    plan: BlockPlan, where: str, land: Land, pavement: list[Area]
) -> TownBlock:
    """Claim a block's land and build on it. `where` names the block in messages."""
    plot = _Plot(_claim(plan, where, land), pavement)
    buildings = _buildings(plan, where, plot)
    grounds = _grounds(plan, where, plot)
    for tree in plan.trees:
        plot.refuse_outside((tree,), f"{where}, the tree at {_as_typed(tree)},")
    if not any(building.doors for building in buildings):
        raise InputError(
            f"{where} has no door for bikers to start in. "
            "Give one of its buildings `doors`."
        )
    return TownBlock(plan.number, plan.at, plot.land, buildings, grounds, plan.trees)
