"""What a phrase can say, before any of it is held against the rest of the design."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kitgen.errors import InputError
from kitgen.game.parts import Facing

Joiner = Literal["AND", "WITH", "EACH_WITH", "FOR"]
PLACE_FIELDS = ("bearings", "count_is_for_each", "corner", "turret")
"""The fields of a `Mention` that say where it is."""


class Bearing(Struct, frozen=True):
    """One way that a part faces, and how many face that way, if the phrase says."""

    facing: Facing
    count: int | None = None


class TurretWords(Struct, frozen=True):
    """What a phrase says about the turret."""

    spaces: int = 0
    options: tuple[str, ...] = ()


class Mention(Struct, frozen=True, kw_only=True):
    """A part with all that is said of it: "2 linked MGs (L and R)"."""

    text: str
    joiner: Joiner
    """How it follows what came before. The first of a phrase has "AND"."""
    name: str = ""
    """A turret by itself has none, and nor have "20 shots"."""
    kind: str = ""
    """The kind of part that its label names, as in "Chassis: heavy"."""
    count: int | None = None
    number_after: int | None = None
    """A bare number after the name, as in "solid tires (4)"."""
    twin: bool = False
    in_pairs: bool = False
    """Its count is of pairs."""
    linked: bool = False
    linked_last: bool = False
    """The word "linked" came after the name."""
    each: bool = False
    points: int = 0
    shots: int | None = None
    material: str = ""
    bearings: tuple[Bearing, ...] = ()
    count_is_for_each: bool = False
    """As in "2 RLs each side"."""
    all_round: bool = False
    """It says "all round", as tires may, in place of any facing."""
    corner: bool = False
    """It names a corner, such as "back left", whose second word was dropped."""
    turret: TurretWords | None = None
    remark: str = ""
    priced: bool = False
    """It is followed by its own cost, weight or spaces."""

    def placed_as(self, other: "Mention") -> "Mention":
        """Return this mention with the facings of another."""
        return replace(self, **{key: getattr(other, key) for key in PLACE_FIELDS})

    def allow_only(self, example: str, *fields: str) -> None:
        """Refuse the mention if it says anything that its kind of part cannot use."""
        usable = {"text", "joiner", "name", "kind", "priced", *fields}
        for field in self.__struct_fields__:
            is_said = getattr(self, field) != getattr(NOTHING_SAID, field)
            if is_said and field not in usable:
                raise InputError(
                    "says something that cannot be true of this part. "
                    f"Write it as '{example}'."
                )


NOTHING_SAID = Mention(text="", joiner="AND")


class Absence(Struct, frozen=True):
    """A part that the design does not have: "no gunner"."""

    name: str


class SideLabel(Struct, frozen=True):
    """The way that the weapons after it face: "Front:"."""

    place: Mention


class ArmorHeading(Struct, frozen=True):
    """The type of the armor whose points follow: "Metal over FP armor:"."""

    layers: tuple[str, ...]
    """The material of each layer that it names, outermost first."""
    total: int | None = None
    option: str = ""
    """A later book's word, such as "sloped"."""
    says_armor: bool = True


class ArmorSides(Struct, frozen=True):
    """Points of armor: "F30", "20 each side", "R8/6" or "F/B 20/10"."""

    sides: tuple[Facing, ...]
    """The sides, of which there are none for "all around"."""
    numbers: tuple[float, ...]
    says_armor: bool = False
    number_first: bool = False
    typed: str = ""
    """The first side as it was typed, in lower case."""


class ArmorTotal(Struct, frozen=True):
    """The sum of the armor's points."""

    points: int


class StatedFigure(Struct, frozen=True):
    """A figure that the design claims, named as in `Totals`, or its published HC."""

    name: str
    value: float
    labelled: bool


class AsPrinted(Struct, frozen=True):
    """The design was published with its faults."""


class Aside(Struct, frozen=True):
    """Words that the grammar knows to change nothing, such as the cargo capacity."""

    text: str


Statement = (
    Mention
    | Absence
    | SideLabel
    | ArmorHeading
    | ArmorSides
    | ArmorTotal
    | StatedFigure
    | AsPrinted
    | Aside
)
