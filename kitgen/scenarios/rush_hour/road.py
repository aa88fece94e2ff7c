"""The measurements of our freeway, in inches. One printed road serves every edition."""

from math import radians

from kitgen.scenarios.rush_hour import SCENARIO
from kitgen.scenarios.rush_hour.tables import LANES, Lane, SectionKind, load_tables

SPACING = load_tables(SCENARIO.newest_edition).spacing
SECTION = SPACING.section
LANE = 0.75
SHOULDER = 0.5
RAMP_WIDTH = 1
RAMP_LENGTH = 7
CURVE_DEGREES = 30
RADIUS = SECTION / radians(CURVE_DEGREES)

# These are measured across the road, from the middle of the center lane.
LANES_EDGE = len(LANES) * LANE / 2
EDGE = LANES_EDGE + SHOULDER
RAMP_EDGE = EDGE + RAMP_WIDTH

BEND: dict[SectionKind, int] = {
    "straight": 0,
    "exit": 0,
    "entrance": 0,
    "curve-right": 1,
    "curve-left": -1,
}
"""Each kind of section turns clockwise (1), the other way (-1), or not at all."""

Stretch = tuple[int, int]
"""Part of a section, from one inch mark to another."""
WHOLE: Stretch = (0, SECTION)
RAMP_STRETCHES: dict[SectionKind, Stretch] = {
    "exit": (SECTION - RAMP_LENGTH, SECTION),
    "entrance": (0, RAMP_LENGTH),
}


def lane_middle(lane: Lane) -> float:
    """Give how far a lane's middle lies to the right of the road's."""
    return (LANES.index(lane) - 1) * LANE
