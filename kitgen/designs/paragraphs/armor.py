"""Gathering a hull's armor from its headings and its points."""

from msgspec import Struct

from kitgen.designs.paragraphs.grammar import ARMOR_EXAMPLE
from kitgen.designs.paragraphs.statements import ArmorHeading, ArmorSides
from kitgen.errors import InputError
from kitgen.game.catalogue import Catalogue
from kitgen.game.design import MAX_POINTS, ArmorPoints
from kitgen.game.parts import Accessory, Kind
from kitgen.game.vehicle import PLASTIC

_ALL_ROUND = "all round"
_ONE_TYPE = "A vehicle has one type of armor, or metal over one other: 'F8/6'."


class _Heading(Struct, frozen=True):
    """The armor that a heading names. With no `inner` type, it names none."""

    inner: Accessory | None = None
    metal_over: Accessory | None = None

    @property
    def is_all_metal(self) -> bool:
        return self.inner is not None and self.inner.is_metal


class _Plate(Struct, frozen=True):
    """The points of one side, under their heading."""

    heading: _Heading
    side: str
    points: int
    metal_points: int | None


def armor_type(material: str, parts: Catalogue) -> Accessory:
    """Find the armor that words such as "fireproof reflective" name."""
    order = ("reflective", "fireproof", "metal")
    words = [word for word in order if word in material.split()]
    if not words:
        return PLASTIC
    found = parts.gear.get(" ".join([*words, "armor"]))
    if found is None or (found.is_metal and "plastic" in material):
        raise InputError(f"names no armor that kitgen knows. {_ONE_TYPE}")
    return found


class ArmorDraft:
    """What has been said of one hull's armor so far."""

    def __init__(self) -> None:
        self.headings = [_Heading()]
        self.plates: list[_Plate] = []
        self.totals: list[int] = []
        self.typed_sides: set[str] = set()

    @property
    def is_mentioned(self) -> bool:
        return bool(self.plates or self.totals)

    def add_heading(self, said: ArmorHeading, parts: Catalogue) -> list[Accessory]:
        """Start a new heading, and return the types of armor that it names."""
        materials = list(said.layers)
        if not any("metal" in material for material in materials):
            materials = [" ".join(materials)] if materials else []
        types = [armor_type(material, parts) for material in materials]
        if len(types) > 1:
            if len(types) > 2 or types[1].is_metal:
                raise InputError("must name the metal first: 'metal over FP: F8/6'.")
            self.headings.append(_Heading(types[1], types[0]))
        elif types or not self.is_under_empty_heading:
            self.headings.append(_Heading(*types))
        if said.total is not None:
            self.totals.append(said.total)
        return types

    @property
    def is_under_empty_heading(self) -> bool:
        """Whether no points have been given since the last heading."""
        return not self.plates or self.plates[-1].heading is not self.headings[-1]

    def add_sides(self, said: ArmorSides) -> None:
        """Take the points of one or more sides."""
        numbers = [int(number) for number in said.numbers]
        if min(numbers) < 0 or tuple(numbers) != said.numbers:
            raise InputError(f"needs whole points. {ARMOR_EXAMPLE}")
        if max(numbers) > MAX_POINTS:
            raise InputError(f"is too thick. The limit is {MAX_POINTS} points a side.")
        self.typed_sides.add(said.typed)
        sides = said.sides or (_ALL_ROUND,)
        has_metal = self.headings[-1].metal_over is not None
        if len(sides) == len(numbers) > 1 and not has_metal:
            is_lopsided = set(sides) == {"left", "right"} and numbers[0] != numbers[1]
            if is_lopsided or any(plate.metal_points for plate in self.plates):
                raise InputError("could be two sides or two layers. Give each side.")
            for side, points in zip(sides, numbers, strict=True):
                self._add(side, points, None)
        elif len(numbers) <= 2:
            metal_points = numbers[0] if len(numbers) == 2 else None
            for side in sides:
                self._add(side, numbers[-1], metal_points)
        else:
            raise InputError(f"has numbers that fit no sides. {ARMOR_EXAMPLE}")

    def _add(self, side: str, points: int, metal_points: int | None) -> None:
        heading = self.headings[-1]
        is_layered = metal_points is not None
        if points and heading.metal_over and not is_layered:
            raise InputError("does not say which layer. Write it as 'F0/20' or 'F8/0'.")
        if is_layered and heading.is_all_metal:
            raise InputError("has two layers. Head them 'Metal over plastic armor:'.")
        for plate in self.plates:
            is_same_layer = plate.heading.is_all_metal == heading.is_all_metal
            if plate.side == side and (is_same_layer or plate.metal_points):
                raise InputError(
                    f"gives the {side} armor a second time. R is right, and B is back."
                )
        self.plates.append(_Plate(heading, side, points, metal_points))

    def _check_types(self, is_layered: bool) -> None:
        """Refuse headings that give one layer several types."""
        named = {heading.inner for heading in self.headings if heading.inner}
        used = {plate.heading.inner for plate in self.plates}
        if is_layered:
            named = {kind for kind in named if not kind.is_metal}
            used = {kind for kind in used if not (kind and kind.is_metal)}
        if len(named) > 1 or (len(used) > 1 and named != {PLASTIC}):
            raise InputError(f"it has armor of several types. {_ONE_TYPE}")

    def finish(self, kind: Kind) -> tuple[ArmorPoints, ArmorPoints]:
        """Return the armor, and the layer of metal over it."""
        has_plastic = any(not plate.heading.is_all_metal for plate in self.plates)
        armor: dict[str, int] = {}
        metal: dict[str, int] = {}
        for plate in self.plates:
            layer = metal if plate.heading.is_all_metal and has_plastic else armor
            layer[plate.side] = plate.points
            if plate.metal_points is not None:
                metal[plate.side] = plate.metal_points
        self._check_types(is_layered=bool(metal))
        lone_r = "r" in self.typed_sides and not {"left", "back"} & {*armor, *metal}
        if lone_r and kind != "sidecar":
            raise InputError("its armor's R could be right or rear. Write the word.")
        layers = _points(armor, kind), _points(metal, kind)
        sums = [layer.total for layer in layers]
        for total in self.totals:
            if total != sum(sums) and not (total and total in sums):
                raise InputError(
                    f"it has {total} points of armor, but its sides add up to "
                    f"{sum(sums)}. {ARMOR_EXAMPLE}"
                )
        return layers


def _points(by_side: dict[str, int], kind: Kind) -> ArmorPoints:
    """Give "all around" to each side that has no points of its own."""
    sides = ("front", "back") if kind == "cycle" else ArmorPoints.__struct_fields__
    points = dict.fromkeys(sides, by_side.get(_ALL_ROUND, 0)) | by_side
    points.pop(_ALL_ROUND, None)
    return ArmorPoints(**points)
