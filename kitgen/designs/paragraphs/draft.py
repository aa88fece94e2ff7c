"""A design while its paragraph is being read: the tables that TOML would give, and what is wrong so far."""

from typing import Any

from kitgen.designs.accessories import wheels_by_end
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import Catalogue
from kitgen.game.design import Design
from kitgen.reading import convert

Table = dict[str, Any]


class Draft:
    def __init__(self, name: str, parts: Catalogue) -> None:
        self.parts = parts
        self.design: Table = {"name": name, "unchecked": []}
        self.hull = self.design
        """The vehicle's table, or its sidecar's once that is named."""
        self.mistakes: list[str] = []
        self.notes: list[str] = []

    def add(self, key: str, *values: object) -> None:
        self.hull.setdefault(key, []).extend(values)

    def give(self, key: str, value: object, table: Table | None = None) -> None:
        """Set a key of the hull, or of `table`, that a design may have only one value for."""
        if (self.hull if table is None else table).setdefault(key, value) != value:
            raise InputError(
                f"gives its {key.replace('_', ' ')} a second time. Remove one."
            )

    def keep_as_text(self, text: str) -> None:
        self.design["unchecked"].append(text)

    def _size_turret(self, hull: Table) -> None:
        """A turret of no stated size is the smallest that holds its weapons."""
        if hull.pop("has_turret", False) and "turret" not in hull:
            turreted = [
                each for each in hull.get("weapons", ()) if each["facing"] == "turret"
            ]
            spaces = sum(
                self.parts.weapon.find(each["type"]).spaces * each["count"]
                for each in turreted
            )
            sizes = sorted(turret.holds for turret in self.parts.turret)
            hull["turret"] = next((size for size in sizes if size >= spaces), sizes[-1])

    def _count_wheels(self, hull: Table) -> None:
        """Six tires mean the six-wheeled chassis. Any other unusual number is a mistake."""
        counts = hull.pop("tire_counts", [0])
        body = self.parts.body.get(hull.get("body", ""))
        count = sum(counts)
        usual = sum(wheels_by_end(body).values()) if body else 0
        if count == 6 and all(
            item["type"] != "six wheels" for item in hull.get("gear", ())
        ):
            hull.setdefault("gear", []).append({"type": "six wheels"})
        elif all(counts) and count not in (6, usual) and not self.design["unchecked"]:
            self.mistakes.append(
                f"it has {count} tires, but a {hull['body']} has {usual}."
            )

    def finish(self, where: str) -> Design | None:
        """None if there is any mistake. Each then starts with `where`."""
        design = self.design
        for hull in filter(None, (design, design.get("sidecar"))):
            self._size_turret(hull)
            self._count_wheels(hull)
        for key, example in (
            ("body", "sedan"),
            ("plant", "large power plant"),
            ("tires", "4 solid tires"),
        ):
            if key not in design:
                self.mistakes.append(
                    f"it names no {key}. Add a phrase such as '{example}'."
                )
        if "armor" not in design:
            self.notes.append(
                "lists no armor, as in 'Armor: F20, R15, L15, B20, T5, U5'"
            )
        if not {"cost", "weight"} <= design.get("stated", {}).keys():
            self.mistakes += [
                f"{quoted(text)} is not a part that kitgen knows. If it is from a later book, "
                "give the design's weight and cost, as in '5,400 lbs., $21,000'."
                for text in design["unchecked"]
            ]
        self.mistakes = [f"{where}: {mistake}" for mistake in self.mistakes]
        try:
            return None if self.mistakes else convert(design, Design, where)
        except InputError as error:
            self.mistakes.append(str(error))
            return None
