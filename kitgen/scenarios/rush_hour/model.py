"""Everything that a Rush Hour kit rolls.

Lengths are inches along the center lane, from the start of section 1.
"""

from math import ceil

from msgspec import Struct

from kitgen.game.vehicle import Vehicle
from kitgen.scenarios.rush_hour.tables import Lane, SectionKind

Faces = tuple[int, ...]

DUELLIST_PAINTS = {"A": "red", "B": "blue"}
"""Each duellist's paint, by the letter on his counter, in seat order."""
CARD_COLUMNS = "XYZ"
"""These letters name the columns of the hidden sheet of drivers."""
START_SPEEDS = range(40, 100, 10)
"""Each duellist picks one of these in secret, and both start at the average."""


class DuelStart(Struct, frozen=True):
    """This says where the two duellists start."""

    leader: int | None
    """The seat that starts ahead, counted from 1, or None if they start level."""
    lead: int
    lanes: tuple[Lane, Lane]
    tails: tuple[int, int]
    """Each car's back bumper is this many inches from the start of the road."""

    @property
    def touching(self) -> bool:
        """Tell whether one's nose is on the other's tail, as edition 1 can roll it."""
        return self.lead == 1 and self.lanes[0] == self.lanes[1]


class RoadSection(Struct, frozen=True):
    """This is one section of road, with the dice that chose it."""

    kind: SectionKind
    dice: Faces


class Bystander(Struct, frozen=True):
    """This is one vehicle of the traffic, with the dice that made it."""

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


class TrafficRow(Struct, frozen=True):
    """This is up to three bystanders abreast, and the clear road behind them."""

    gap: float
    tail: float | None
    """It is None past the opening. The timetable works out places from the gaps."""
    gap_dice: Faces
    lane_dice: Faces
    vehicles: tuple[Bystander, ...]


class RushHourRolls(Struct, frozen=True):
    """These are the rolls of one kit, under the names that kit.json gives them."""

    start: DuelStart
    sections: tuple[RoadSection, ...]
    rows: tuple[TrafficRow, ...]
    traffic: int
    """How many vehicles the list was asked to reach."""
    uniform_speed: int | None
    designs: dict[str, Vehicle]
    """The design of each model on the table, and of each referee's choice."""
    duellists: tuple[tuple[Vehicle, ...], ...]
    """The cars that each player may choose from."""
    edition: int

    @property
    def bystanders(self) -> list[Bystander]:
        """List the traffic in road order, which is that of its numbers."""
        return [vehicle for row in self.rows for vehicle in row.vehicles]

    def driver_cards(self) -> dict[Bystander, str]:
        """Name each driver's hidden card by its column and row, in printing order.

        That is the order of the drivers' names, which are rolled apart from all else.
        """
        by_name = sorted(self.bystanders, key=lambda car: car.occupants[0])
        cards = {}
        for index, car in enumerate(by_name):
            row, column = divmod(index, len(CARD_COLUMNS))
            cards[car] = f"{CARD_COLUMNS[column]}{row + 1}"
        return cards

    def groups(self, most: int, step: int = 1) -> list[list[Bystander]]:
        """Share the bystanders evenly among the fewest pages that hold `most` each.

        Every page but the last gets a multiple of `step`.
        """
        cars = self.bystanders
        pages = ceil(len(cars) / most)
        size = step * ceil(len(cars) / pages / step)
        return [cars[at : at + size] for at in range(0, len(cars), size)]
