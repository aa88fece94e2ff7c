"""Gathering a hull's armor from its headings and its points."""

from kitgen.designs.paragraphs.mentions import ARMOR_EXAMPLE
from kitgen.designs.paragraphs.patterns import Match, whole_number
from kitgen.errors import InputError
from kitgen.game.catalogue import Catalogue
from kitgen.game.design import MAX_POINTS, ArmorPoints
from kitgen.game.parts import Accessory, Kind
from kitgen.game.vehicle import PLASTIC

_ALL_ROUND = "all round"
_ONE_TYPE = (
    "A vehicle has one type of armor, or two layers with the metal first: "
    "'Metal over FP armor: F8/6, B0/6'."
)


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


def _types(heading: Match, parts: Catalogue) -> list[Accessory]:
    """List the type of each layer that a heading names, outermost first."""
    layers = []
    for run in heading.runs("MATERIAL+"):
        layers.append(" ".join(token.word for token in run.tokens))
    if layers and not any("metal" in layer for layer in layers):
        layers = [" ".join(layers)]  # "LR/FP" is one type.
    return [armor_type(layer, parts) for layer in layers]


def _sides(words: Match) -> list[str]:
    """List the sides that some points are for."""
    sides = []
    for token in words.all("SIDE", "SIDES", "EACH_SIDE", "BOTH_SIDES"):
        sides += [token.word] if token.kind == "SIDE" else ["left", "right"]
    return sides or [_ALL_ROUND]


def _points(by_side: dict[str, int], kind: Kind) -> ArmorPoints:
    """Give "all around" to each side that has no points of its own."""
    sides = ("front", "back") if kind == "cycle" else ArmorPoints.__struct_fields__
    points = dict.fromkeys(sides, by_side.get(_ALL_ROUND, 0)) | by_side
    points.pop(_ALL_ROUND, None)
    return ArmorPoints(**points)


class ArmorDraft:
    """What has been said of one hull's armor so far."""

    def __init__(self) -> None:
        self.plastic: dict[str, int] = {}
        """The points by side of any armor that is not headed as metal."""
        self.metal: dict[str, int] = {}
        self.inner = PLASTIC
        """The type that the last heading names, or its inner layer if it has two."""
        self.has_two_layers = False
        self.heading_has_points = False
        self.is_heading_open = False
        """The last heading names a type and ends in a colon, so it needs points."""
        self.types: list[Accessory] = []
        """Every type that a heading has named."""
        self.types_with_points: set[Accessory] = set()
        """The types that the points in `plastic` stood under."""
        self.totals: list[int] = []
        self.has_letter_r = False

    @property
    def is_mentioned(self) -> bool:
        return bool(self.plastic or self.metal or self.totals)

    def add_heading(self, words: Match, parts: Catalogue) -> list[Accessory]:
        """Start a new heading, and return the types of armor that it names."""
        types = _types(words, parts)
        if len(types) > 1 and [kind.is_metal for kind in types] != [True, False]:
            raise InputError(f"cannot be read. {_ONE_TYPE}")
        # A bare "Armor:" means plastic, unless it comes straight after a type.
        if types or self.heading_has_points:
            self.inner = types[-1] if types else PLASTIC
            self.has_two_layers = len(types) == 2
        self.heading_has_points = False
        self.is_heading_open = bool(types) and words.tokens[-1].kind == "COLON"
        self.types += types
        if words.has("NUMBER", "POINTS", "NONE"):
            self.totals.append(words.number("NUMBER", "POINTS") or 0)
        return types

    def add_points(self, words: Match) -> None:
        """Take points such as "F30", "20 each side", "R8/6" or "F/B 20/10"."""
        sides = _sides(words)
        numbers = [whole_number(each) for each in words.all("NUMBER", "POINTS", "NONE")]
        if max(numbers) > MAX_POINTS:
            raise InputError(f"is too thick. The limit is {MAX_POINTS} points a side.")
        if len(numbers) == len(sides) > 1 and not self.has_two_layers:
            is_lopsided = set(sides) == {"left", "right"} and numbers[0] != numbers[1]
            if is_lopsided or (self.metal and not self.inner.is_metal):
                raise InputError("could be two sides or two layers. Give each side.")
            for side, number in zip(sides, numbers, strict=True):
                self._add_side(side, [number])
        else:
            for side in sides:
                self._add_side(side, numbers)
        self.heading_has_points = True
        if not self.inner.is_metal:
            self.types_with_points.add(self.inner)
        if any(words.typed(token).lower() == "r" for token in words.all("SIDE")):
            self.has_letter_r = True

    def _add_side(self, side: str, numbers: list[int]) -> None:
        """Give one side its points, which are one number for each layer."""
        if self.inner.is_metal:
            layers = [self.metal]
        elif len(numbers) == 2 or (self.has_two_layers and any(numbers)):
            layers = [self.metal, self.plastic]
        else:
            layers = [self.plastic]
        if len(numbers) != len(layers):
            raise InputError(f"has numbers that fit no sides or layers. {_ONE_TYPE}")
        for layer, number in zip(layers, numbers, strict=True):
            if side in layer:
                raise InputError(
                    f"gives the {side} armor a second time. R is right, and B is back."
                )
            layer[side] = number

    def finish(self, kind: Kind) -> tuple[ArmorPoints, ArmorPoints]:
        """Return the armor, and the layer of metal over it."""
        if self.is_heading_open and not self.heading_has_points:
            raise InputError(f"it has a heading with no points. {ARMOR_EXAMPLE}")
        is_layered = bool(self.plastic and self.metal)
        inner_types = {
            each for each in self.types if not (is_layered and each.is_metal)
        }
        if len(inner_types) > 1 or len(self.types_with_points) > 1:
            raise InputError(f"it has armor of several types. {_ONE_TYPE}")
        has_left_or_back = {"left", "back"} & {*self.plastic, *self.metal}
        if self.has_letter_r and not has_left_or_back and kind != "sidecar":
            raise InputError("its armor's R could be right or rear. Write the word.")
        inner = _points(self.plastic or self.metal, kind)
        outer = _points(self.metal if is_layered else {}, kind)
        for total in self.totals:
            is_one_layers = total > 0 and total in (inner.total, outer.total)
            if total != inner.total + outer.total and not is_one_layers:
                raise InputError(
                    f"it has {total} points of armor, but its sides add up to "
                    f"{inner.total + outer.total}. {ARMOR_EXAMPLE}"
                )
        return inner, outer
