"""Divides streets into intersections, stretches and road sections."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise, permutations, product

from msgspec import Struct
from msgspec.structs import replace

from kitgen.errors import InputError, quoted
from kitgen.scenarios.gauntlet.town.fields import tidy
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
    Intersection,
    JunctionArm,
    Stretch,
    Town,
    TownGate,
    TownSection,
)
from kitgen.scenarios.gauntlet.town.plan import MAX_INTERSECTIONS, StreetPlan

LONGEST_SECTION = 30


class Network(Struct, frozen=True):
    """A town's streets, divided into their parts."""

    stretches: list[Stretch]
    sections: list[TownSection]
    intersections: list[Intersection]
    gates: list[TownGate]
    """Every road off the map."""


class _Crossing(Struct, eq=False):
    """An intersection whose arms are still being found."""

    area: Area
    streets: list[Stretch]
    arms: dict[Side, int | None]

    @property
    def name(self) -> str:
        return " & ".join(dict.fromkeys(street.street for street in self.streets))


def _whole_street(plan: StreetPlan, town: Area) -> Stretch:
    line = bounds((plan.start, plan.end))
    if bool(line.width) == bool(line.height):
        raise InputError(
            f"street {quoted(plan.name)} must run north-south or east-west: "
            "give `from` and `to` the same first number or the same second number, "
            "but not both."
        )
    upright = not line.width
    half = plan.width / 2
    if upright:
        area = line._replace(left=line.left - half, right=line.right + half)
    else:
        area = line._replace(top=line.top - half, bottom=line.bottom + half)
    if not town.holds(area):
        raise InputError(
            f"street {quoted(plan.name)} lies partly off the map. "
            "Move it, or raise `size`."
        )
    return Stretch(tidy(plan.name), area, upright, plan.main)


def _touch(one: Area, other: Area) -> bool:
    return one.grown(CELL / 2).overlaps(other)


def _crossings(streets: list[Stretch]) -> list[_Crossing]:
    """Find where streets meet, in reading order."""
    level_streets = [street for street in streets if not street.upright]
    upright_streets = [street for street in streets if street.upright]
    found: dict[Spot, _Crossing] = {}
    for level, upright in product(level_streets, upright_streets):
        area = upright.part(level.area.top, level.area.bottom)
        if not (_touch(level.area, area) and _touch(upright.area, area)):
            continue
        crossing = found.setdefault(area.center, _Crossing(area, [], {}))
        crossing.area = around((crossing.area, area))
        for street in (level, upright):
            if street not in crossing.streets:
                crossing.streets.append(street)
    if len(found) > MAX_INTERSECTIONS:
        raise InputError(
            f"it has {len(found):,} intersections, "
            f"and the limit is {MAX_INTERSECTIONS}."
        )
    return [found[spot] for spot in sorted(found, key=lambda spot: spot[::-1])]


def _refuse_doubled(streets: list[Stretch], crossings: list[_Crossing]) -> None:
    """Refuse parallel streets that touch, unless they meet in an intersection."""
    for one, other in combinations(streets, 2):
        if one.upright != other.upright or not _touch(one.area, other.area):
            continue
        joint = one.area.within(other.area)
        shared = (
            crossing
            for crossing in crossings
            if one in crossing.streets and other in crossing.streets
        )
        if not any(crossing.area.holds(joint) for crossing in shared):
            raise InputError(
                f"streets {quoted(one.street)} and {quoted(other.street)} run into "
                "each other away from an intersection. "
                "Make them one street, or move them apart."
            )


def _cross_street(crossing: _Crossing, street: Stretch) -> str:
    """Name the street that crosses this one here."""
    return next(
        other.street for other in crossing.streets if other.upright != street.upright
    )


def _section(stretch: Stretch, ends: list[_Crossing], shortest: float) -> TownSection:
    """Make the road section that lies between a stretch's streetlights."""
    limits = [_cross_street(crossing, stretch) for crossing in ends]
    if len(limits) == 1:
        limits.append("its dead end")
    name = f"{stretch.street}, {' to '.join(limits)}"
    start, end = stretch.area.span(stretch.upright)
    area = stretch.part(start + LIGHT_SETBACK, end - LIGHT_SETBACK)
    section = TownSection(stretch.street, area, stretch.upright, stretch.main, name)
    if section.length < shortest:
        raise InputError(
            f"the road {quoted(name, 130)} is too short for its pieces: it has "
            f'{max(0, section.length):g}" between streetlights, and needs '
            f'{shortest:g}". Move its ends apart.'
        )
    if section.length > LONGEST_SECTION:
        raise InputError(
            f"the road {quoted(name, 130)} is longer than the limit of "
            f'{LONGEST_SECTION}". Add a side street.'
        )
    return section


def _stretches(
    street: Stretch, crossings: list[_Crossing]
) -> Iterator[tuple[Stretch, dict[Side, _Crossing]]]:
    """Cut a street at its intersections.

    Each stretch comes with the intersections at its ends, keyed by the side on
    which it leaves them.
    """
    stops = [crossing for crossing in crossings if street in crossing.streets]
    if not stops:
        raise InputError(
            f"street {quoted(street.street)} meets no other. "
            "Extend it to one's center line."
        )
    backward, forward = street.ends
    for before, after in pairwise([None, *stops, None]):
        start, end = street.area.span(street.upright)
        ends = {}
        if before:
            _, start = before.area.span(street.upright)
            ends[forward] = before
        if after:
            end, _ = after.area.span(street.upright)
            ends[backward] = after
        if start < end or (before and after):
            yield replace(street, area=street.part(start, end)), ends


def _leaves_town(stretch: Stretch, town: Area) -> bool:
    start, end = stretch.area.span(stretch.upright)
    first, last = town.span(stretch.upright)
    return start == first or end == last


def survey_streets(plans: list[StreetPlan], town: Area, shortest: float) -> Network:
    """Divide the streets, and refuse a road section that is under `shortest` long."""
    streets = [_whole_street(plan, town) for plan in plans]
    crossings = _crossings(streets)
    _refuse_doubled(streets, crossings)
    network = Network([], [], [], [])
    for street in streets:
        for stretch, ends in _stretches(street, crossings):
            network.stretches.append(stretch)
            if _leaves_town(stretch, town):
                side, crossing = next(iter(ends.items()))
                crossing.arms[side] = None
                network.gates.append(TownGate(stretch, side, crossings.index(crossing)))
                continue
            for side, crossing in ends.items():
                crossing.arms[side] = len(network.sections)
            network.sections.append(_section(stretch, list(ends.values()), shortest))
    for crossing in crossings:
        arms = tuple(
            JunctionArm(side, crossing.arms[side])
            for side in STEPS
            if side in crossing.arms
        )
        network.intersections.append(Intersection(crossing.name, crossing.area, arms))
    return network


def section_ends(intersections: Sequence[Intersection]) -> dict[int, list[int]]:
    """Map each section to the one or two intersections that it leads from."""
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
    """Count the open sections from one intersection to each that it can reach."""
    found, queue = {start: 0}, [start]
    for here in queue:
        for section in intersections[here].sections:
            for there in ends[section]:
                if there not in found and is_open(section):
                    found[there] = found[here] + 1
                    queue.append(there)
    return found


def far_ends(town: Town) -> list[dict[int, int]]:
    """Map each intersection's sections to the intersections at their other ends.

    A dead end has none, and is left out.
    """
    found: list[dict[int, int]] = [{} for _ in town.intersections]
    for section, ends in section_ends(town.intersections).items():
        for here, there in permutations(ends, 2):
            found[here][section] = there
    return found


def roads_to_exit(town: Town) -> dict[int, int]:
    """Count the sections from each intersection to the exit, rubble or no rubble."""
    ends = section_ends(town.intersections)
    return distances(town.intersections, ends, town.exit.intersection)
