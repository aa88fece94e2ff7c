"""The opening as it stands on the road: who starts where, in which section."""

from msgspec import Struct

from kitgen.game.vehicle import Vehicle
from kitgen.scenarios.rush_hour.geometry import lane_middle
from kitgen.scenarios.rush_hour.model import Rolled
from kitgen.scenarios.rush_hour.roll import DUELLIST_PAINTS
from kitgen.scenarios.rush_hour.tables import ROAD, Kind


class Placed(Struct, frozen=True):
    label: str
    lines: tuple[str, str]
    design: Vehicle
    paint: str
    tail: float
    """Inches from the start of its section; below zero if it began in the one before."""
    across: float


def opening_sections(rolled: Rolled) -> list[tuple[Kind, list[Placed]]]:
    """A vehicle that lies over a join is in both sections."""
    start = rolled.start
    duellists = zip(DUELLIST_PAINTS.items(), rolled.duellists, start.tails, start.lanes, strict=True)
    everyone = [
        (label, ("DUELLIST", "starts here"), cars[0], paint, float(tail), lane)
        for (label, paint), cars, tail, lane in duellists
    ]
    for row in rolled.rows:
        for each in row.vehicles if row.tail is not None else ():
            design = rolled.designs[each.model]
            lines = f"{each.speed} mph", design.name
            everyone.append((str(each.number), lines, design, each.paint, row.tail or 0, each.lane))
    return [
        (
            section.kind,
            [
                Placed(label, lines, design, paint, tail - index * ROAD.section, lane_middle(lane))
                for label, lines, design, paint, tail, lane in everyone
                if -ROAD.row_depth < tail - index * ROAD.section < ROAD.section
            ],
        )
        for index, section in enumerate(rolled.sections[: ROAD.opening_sections])
    ]
