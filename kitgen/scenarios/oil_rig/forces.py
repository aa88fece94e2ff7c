"""The people, boats and dolphins of a kit."""

from msgspec import Struct

from kitgen.game.boats import Boat, BoatLook
from kitgen.game.gear import Gear
from kitgen.scenarios.oil_rig.rig import StartingPost


class Recruit(Struct, frozen=True):
    """Anyone of either side, with the number of his counter."""

    number: str
    name: str
    role: str
    skills: dict[str, int]
    gear: tuple[Gear, ...]
    disposition: str
    post: StartingPost | None = None
    inside: str = ""
    """The boat, bunker or cupola of one who has no post."""
    rovelli: bool = False

    @property
    def cost(self) -> int:
        return sum([item.cost for item in self.gear])

    @property
    def swims(self) -> bool:
        return self.post is not None and self.post.kind == "water"


class Vessel(Boat, frozen=True):
    """A boat of one side, numbered by its place among those on offer to that side."""

    number: str
    start: str = ""
    """A ramp, or an edge of the sea."""
    goal: str = ""
    """The ladder or ramp that an attacking boat makes for."""


class BoatCounter(Struct, frozen=True):
    """All that the box shows of a boat on offer."""

    number: str
    look: BoatLook


class Dolphin(Struct, frozen=True):
    number: str
    name: str
    limpet: Gear
    beside: str
    """The boat that it enters with."""
