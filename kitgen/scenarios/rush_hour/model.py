"""Everything that a Rush Hour kit rolls.

Lengths are inches along the center lane, from the start of section 1.
"""

from math import ceil

from msgspec import Struct

from kitgen.game.vehicle import Vehicle
from kitgen.scenarios.rush_hour.tables import Kind, Lane

Faces = tuple[int, ...]


class Start(Struct, frozen=True):
    leader: int | None
    lead: int
    lanes: tuple[Lane, Lane]
    tails: tuple[int, int]


class Section(Struct, frozen=True):
    kind: Kind
    dice: Faces


class Bystander(Struct, frozen=True):
    number: int
    lane: Lane
    model: str
    referees_choice: bool
    speed: int
    disposition: str
    paint: str
    occupants: tuple[str, ...]
    model_dice: Faces
    speed_dice: Faces
    disposition_dice: Faces


class Row(Struct, frozen=True):
    gap: float
    tail: float | None
    """None past the opening. The timetable works out every row's place from the gaps."""
    gap_dice: Faces
    lane_dice: Faces
    vehicles: tuple[Bystander, ...]


class RushHourRolls(Struct, frozen=True):
    start: Start
    sections: tuple[Section, ...]
    rows: tuple[Row, ...]
    traffic: int
    """How many vehicles the list was asked to reach."""
    uniform_speed: int | None
    designs: dict[str, Vehicle]
    """By model: every one on the table, and each referee's choice."""
    duellists: tuple[tuple[Vehicle, ...], ...]
    """The cars that each player may choose from."""
    edition: int

    @property
    def bystanders(self) -> list[Bystander]:
        """In road order, which is that of their numbers."""
        return [vehicle for row in self.rows for vehicle in row.vehicles]

    def groups(self, most: int, step: int = 1) -> list[list[Bystander]]:
        """The bystanders, shared evenly among the fewest pages, in multiples of `step`."""
        cars = self.bystanders
        size = step * ceil(len(cars) / ceil(len(cars) / most) / step)
        return [cars[at : at + size] for at in range(0, len(cars), size)]
