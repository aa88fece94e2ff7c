"""Rush Hour's roll tables, as an edition holds them."""

from functools import cache
from typing import Literal

from msgspec import Struct

from kitgen.dice import Table
from kitgen.edition import Edition
from kitgen.scenarios.rush_hour import SCENARIO

Lane = Literal["left", "center", "right"]
SectionKind = Literal["straight", "curve-left", "curve-right", "exit", "entrance"]

LANES: tuple[Lane, ...] = ("left", "center", "right")
ROLL_TWICE_MORE = "roll twice more"
REFEREES_CHOICE = "referee's choice"


class Spacing(Struct, frozen=True):
    """These are the lengths that rolls depend on, in inches."""

    section: int
    row_depth: int
    trailing_tail: int
    opening_sections: int


class RowGap(Struct, frozen=True):
    """This is one result on the table of gaps between rows."""

    inches: float
    again: bool = False
    """Another roll is added to it."""


class SpeedFormula(Struct, frozen=True):
    """This turns one die and a lane into a bystander's speed."""

    plus: int
    times: int
    lane_bonus: dict[Lane, int]

    def of(self, die: int, lane: Lane) -> int:
        return (die + self.plus) * self.times + self.lane_bonus[lane]


class RushHourTables(Struct, frozen=True):
    """This is an edition's `tables.toml`."""

    uniform_speed: int
    speed: SpeedFormula
    spacing: Spacing
    start_lanes: Table[Lane]
    sections: Table[SectionKind]
    gaps: Table[RowGap]
    lanes: Table[Literal["left", "center", "right", "roll twice more"]]
    models: Table[str]
    dispositions: Table[str]

    @property
    def model_names(self) -> list[str]:
        """List the models that the table names, without the referee's choice."""
        results = [row.result for row in self.models.rows]
        return [name for name in results if name != REFEREES_CHOICE]


class DuelTerms(Struct, frozen=True):
    """This is an edition's `duel.toml`. Edition 1 has none, and takes the defaults."""

    start_apart: bool = False
    """Lanes are rolled again if the duellists would start touching."""
    unfair: frozenset[frozenset[str]] = frozenset()
    """These pairs of cars are never dealt against each other."""


@cache  # Edition 1 would look for the missing file in every roll.
def load_duel_terms(edition: int) -> DuelTerms:
    try:
        return Edition(SCENARIO.name, edition).load("duel.toml", DuelTerms)
    except FileNotFoundError:
        return DuelTerms()


def load_tables(edition: int) -> RushHourTables:
    return Edition(SCENARIO.name, edition).load("tables.toml", RushHourTables)
