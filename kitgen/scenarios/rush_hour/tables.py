"""Rush Hour's tables and road figures, as read from `data/rush-hour.toml`."""

from typing import Literal

from msgspec import Struct

from kitgen.dice import Table
from kitgen.reading import load_data

Lane = Literal["left", "center", "right"]
Kind = Literal["straight", "curve-left", "curve-right", "exit", "entrance"]

LANES: tuple[Lane, ...] = ("left", "center", "right")
REFEREES_CHOICE = "referee's choice"


class Road(Struct, frozen=True):
    section: int
    lane: float
    shoulder: float
    ramp_width: float
    ramp_length: int
    curve_degrees: int
    row_depth: int
    trailing_tail: int
    opening_sections: int


class Gap(Struct, frozen=True):
    inches: float
    again: bool = False


class Speed(Struct, frozen=True):
    plus: int
    times: int
    lane_bonus: dict[Lane, int]

    def of(self, die: int, lane: Lane) -> int:
        return (die + self.plus) * self.times + self.lane_bonus[lane]


class Temper(Struct, frozen=True):
    color: str
    text: str
    modifier: int = 0


class Tables(Struct, frozen=True):
    uniform_speed: int
    speed: Speed
    crew_skills: tuple[str, ...]
    road: Road
    start_lanes: Table[Lane]
    sections: Table[Kind]
    gaps: Table[Gap]
    lanes: Table[Literal["left", "center", "right", "roll twice more"]]
    models: Table[str]
    dispositions: Table[str]
    tempers: dict[str, Temper]


TABLES = load_data("rush-hour.toml", Tables)
ROAD = TABLES.road
