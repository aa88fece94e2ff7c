"""Divides streets into intersections, stretches and road sections."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations, pairwise, product

from msgspec import Struct

from kitgen.errors import InputError, quoted
from kitgen.scenarios.gauntlet.town.entries import tidy
from kitgen.scenarios.gauntlet.town.geometry import (
    CELL,
    STEPS,
    Area,
    Side,
    Spot,
    around,
    bounds,
)
from kitgen.scenarios.gauntlet.town.model import (
    LIGHT_SETBACK,
    Arm,
    Gate,
    Intersection,
    Section,
    Stretch,
)
from kitgen.scenarios.gauntlet.town.plan import MAX_INTERSECTIONS, StreetPlan

LONGEST_SECTION = 30


class Network(Struct, frozen=True):
    stretches: list[Stretch]
    sections: list[Section]
    intersections: list[Intersection]
    gates: list[Gate]
    """Every road off the map."""


class _Crossing(Struct, eq=False):
    area: Area
    streets: list[Stretch]
    arms: dict[Side, int | None]

    @property
    def name(self) -> str:
        return " & ".join(dict.fromkeys(street.street for street in self.streets))


def _whole_street(plan: StreetPlan, town: Area) -> Stretch:
    line, half = bounds((plan.start, plan.end)), plan.width / 2
    if bool(line.width) == bool(line.height):
        raise InputError(
            f"street {quoted(plan.name)} must run north-south or east-west: "
            "give `from` and `to` the same first number or the same second number, but not both."
        )
    east, south = (0, half) if line.width else (half, 0)
    area = Area(
        line.left - east, line.top - south, line.right + east, line.bottom + south
    )
    if not town.holds(area):
        raise InputError(
            f"street {quoted(plan.name)} lies partly off the map. Move it, or raise `size`."
        )
    return Stretch(tidy(plan.name), area, not line.width, plan.main)


def _touch(one: Area, other: Area) -> bool:
    return one.grown(CELL / 2).overlaps(other)


def _crossings(streets: list[Stretch]) -> list[_Crossing]:
    found: dict[Spot, _Crossing] = {}
    for level, upright in product(
        *([s for s in streets if s.upright == way] for way in (False, True))
    ):
        area = Area(
            upright.area.left, level.area.top, upright.area.right, level.area.bottom
        )
        if _touch(level.area, area) and _touch(upright.area, area):
            crossing = found.setdefault(area.center, _Crossing(area, [], {}))
            crossing.area = around((crossing.area, area))
            crossing.streets += [
                street for street in (level, upright) if street not in crossing.streets
            ]
    if len(found) > MAX_INTERSECTIONS:
        raise InputError(
            f"it has {len(found):,} intersections, and the limit is {MAX_INTERSECTIONS}."
        )
    return [found[spot] for spot in sorted(found, key=lambda spot: spot[::-1])]


def _refuse_doubled(streets: list[Stretch], crossings: list[_Crossing]) -> None:
    for one, other in combinations(streets, 2):
        if one.upright == other.upright and _touch(one.area, other.area):
            joint = one.area.within(other.area)
            if not any(
                one in c.streets and other in c.streets and c.area.holds(joint)
                for c in crossings
            ):
                raise InputError(
                    f"streets {quoted(one.street)} and {quoted(other.street)} run into each other away from "
                    "an intersection. Make them one street, or move them apart."
                )


def _section(
    street: Stretch, start: float, end: float, ends: list[_Crossing], shortest: float
) -> Section:
    others = [
        next(s.street for s in crossing.streets if s.upright != street.upright)
        for crossing in ends
    ]
    name = (
        f"{street.street}, {others[0]} to {others[1] if others[1:] else 'its dead end'}"
    )
    area = street.part(start + LIGHT_SETBACK, end - LIGHT_SETBACK)
    section = Section(street.street, area, street.upright, street.main, name)
    if section.length < shortest:
        raise InputError(
            f'the road {quoted(name, 130)} is too short for its pieces: it has {max(0, section.length):g}" '
            f'between streetlights, and needs {shortest:g}". Move its ends apart.'
        )
    if section.length > LONGEST_SECTION:
        raise InputError(
            f'the road {quoted(name, 130)} is longer than the limit of {LONGEST_SECTION}". Add a side street.'
        )
    return section


def _divide(
    street: Stretch,
    crossings: list[_Crossing],
    town: Area,
    shortest: float,
    into: Network,
) -> None:
    """Cuts a street at its intersections, and tells each of them what leads from it."""
    stops = [crossing for crossing in crossings if street in crossing.streets]
    if not stops:
        raise InputError(
            f"street {quoted(street.street)} meets no other. Extend it to one's center line."
        )
    upright, axis = street.upright, int(street.upright)
    first, last = street.area[axis::2]
    for before, after in pairwise([None, *stops, None]):
        start = before.area[axis + 2] if before else first
        end = after.area[axis] if after else last
        if end <= start and not (before and after):
            continue
        stretch = Stretch(street.street, street.part(start, end), upright, street.main)
        into.stretches.append(stretch)
        ends = [
            (crossing, side)
            for crossing, side in ((before, street.ends[1]), (after, street.ends[0]))
            if crossing
        ]
        if start == 0 or end == town[axis + 2]:
            crossing, side = ends[0]
            crossing.arms[side] = None
            into.gates.append(Gate(stretch, side, crossings.index(crossing)))
        else:
            for crossing, side in ends:
                crossing.arms[side] = len(into.sections)
            into.sections.append(
                _section(
                    street, start, end, [crossing for crossing, _ in ends], shortest
                )
            )


def survey_streets(plans: list[StreetPlan], town: Area, shortest: float) -> Network:
    streets = [_whole_street(plan, town) for plan in plans]
    crossings = _crossings(streets)
    _refuse_doubled(streets, crossings)
    network = Network([], [], [], [])
    for street in streets:
        _divide(street, crossings, town, shortest, network)
    for crossing in crossings:
        arms = tuple(
            Arm(side, crossing.arms[side]) for side in STEPS if side in crossing.arms
        )
        network.intersections.append(Intersection(crossing.name, crossing.area, arms))
    return network


def section_ends(intersections: Sequence[Intersection]) -> dict[int, list[int]]:
    """For each section, the indexes of the one or two intersections that it leads from."""
    ends = defaultdict(list)
    for index, intersection in enumerate(intersections):
        for section in intersection.sections:
            ends[section].append(index)
    return ends


def distances(
    intersections: Sequence[Intersection],
    ends: dict[int, list[int]],
    start: int,
    is_open: Callable[[int], bool] = lambda _: True,
) -> dict[int, int]:
    """The fewest sections from one intersection to each that it can reach over open sections."""
    found, queue = {start: 0}, [start]
    for here in queue:
        for section in intersections[here].sections:
            for there in ends[section]:
                if there not in found and is_open(section):
                    found[there] = found[here] + 1
                    queue.append(there)
    return found
