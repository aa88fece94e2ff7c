"""A boat and its people in, a double card that runs it with no book open out."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from kitgen.art.boats import boat_art
from kitgen.drawing.colors import BLUE, GREY, PALE, WATER, WHITE, Color
from kitgen.drawing.shapes import INCH, Art, Box, Figure, Rect, Shape, Text, fitted, place
from kitgen.drawing.text import fit, paragraph
from kitgen.game.boats import BoatHull, BoatLook, boat_look
from kitgen.game.people import to_hit_bonus
from kitgen.scenarios.oil_rig.forces import Person, Vessel
from kitgen.scenarios.oil_rig.outfitting import GUNNER, PILOT
from kitgen.scenarios.oil_rig.pages.card_parts import LEFT, WIDTH, label
from kitgen.scenarios.oil_rig.pages.person_cards import blank_header
from kitgen.sheets.items import CARD_HEIGHT, Piece
from kitgen.sheets.prose import dollars, fraction, inches, signed
from kitgen.sheets.tracks import track
from kitgen.sheets.vehicle_weapons import WeaponRow, blank_rows, weapon_table
from kitgen.sheets.widgets import boxes, card, card_header, panel, rule

HEIGHT = 2 * CARD_HEIGHT
PICTURE: Box = (LEFT, 34, WIDTH, 56)
FIGURES_TOP, ARMOR_TOP = 93.0, 127.0
SIDES = (("front", "back"), ("left", "right"), ("top", "under"))
WEAPONS: Box = (LEFT, 233, WIDTH, 56)
ABOARD: Box = (LEFT, 292, WIDTH, 27)
TACTICS: Box = (LEFT, 321, WIDTH, 33)


def _picture(look: BoatLook, paint: Color) -> list[Shape]:
    figure = Figure(
        look.length * INCH,
        look.width * INCH,
        [place([boat_art(look, paint)], look.length * INCH / 2, look.width * INCH / 2)],
    )
    x, y, width, height = PICTURE
    return [Rect(*PICTURE, WATER, radius=4), fitted(figure, (x + 4, y + 2, width - 8, height - 4))]


def _figures(hull: BoatHull | None) -> list[Shape]:
    names = ("ACCEL.", "HC", "DRAFT", "HIT SIDE/END", "SPEED NOW", "HC NOW")
    widths = (33, 25, 33, 51, 47, 37)
    values: Sequence[str] = ()
    if hull:
        to_be_hit = "/".join(map(signed, hull.to_be_hit))
        values = (fraction(hull.acceleration), str(hull.handling), inches(hull.draft), to_be_hit)
    shapes: list[Shape] = []
    for index, (name, width) in enumerate(zip(names, widths, strict=True)):
        left, value = LEFT + sum(widths[:index]) + 2 * index, "".join(values[index : index + 1])
        shapes += [
            Rect(left, FIGURES_TOP, width, 24, PALE if value else WHITE, GREY, 0.5, 2),
            Text(left + width / 2, FIGURES_TOP + 8, name, 7, "bold", GREY, "middle"),
            fit(left + width / 2, FIGURES_TOP + 20, value, width - 3, 10.5, "bold", anchor="middle"),
        ]
    return shapes


def _tracks(top: float, points: Mapping[str, int], titled: bool) -> list[Shape]:
    """Side by side, each under its title."""
    pitch = (WIDTH + 5) / len(points)
    per_row = 20 if len(points) == 2 else 10
    shapes: list[Shape] = []
    for index, (title, count) in enumerate(points.items()):
        left = LEFT + index * pitch
        shapes.append(Text(left, top, f"{title}: {count}" if titled else title, 7.5, "bold"))
        if count <= 3 * per_row:
            shapes.append(boxes(left, top + 2.5, count, per_row))
        else:
            shapes += track((left, top + 2.5, pitch - 5, 16.5), count, named=False)
    return shapes


def _damage(boat: Vessel | None) -> list[Shape]:
    """Armor, then the parts inside it. A blank card has room for the most that is likely."""
    rows = [
        {f"{side.capitalize()} armor": getattr(boat.armor, side) if boat else 60 for side in pair}
        for pair in SIDES
    ]
    inside = (boat.hull.dp, boat.hull.plant_dp, boat.hull.propeller_dp) if boat else (30, 20, 10)
    rows.append(dict(zip(("Hull DP", "Power plant DP", "Propeller DP"), inside, strict=True)))
    return [
        shape for index, row in enumerate(rows) for shape in _tracks(ARMOR_TOP + 28 * index, row, bool(boat))
    ]


def _weapon_rows(boat: Vessel) -> list[WeaponRow]:
    """A row for each weapon if there are few, and otherwise one for each mount."""
    if sum(mount.count for mount in boat.mounts) > 4:
        return [WeaponRow(mount.weapon, mount.facing, mount.count, mount.linked) for mount in boat.mounts]
    return [WeaponRow(one.weapon, one.facing, 1, one.linked) for one in boat.mounts for _ in range(one.count)]


@lru_cache(maxsize=128)
def _design(boat: Vessel, paint: Color) -> Art:
    """All that does not change with the boat's crew and orders."""
    hull = boat.hull
    origin = "house design" if boat.house else "your design"
    subtitle = f"{origin.capitalize()} · {dollars(boat.cost)} · {'small boat: ' * hull.small}{hull.name}"
    return Art(
        [
            *card_header(boat.number, boat.name, subtitle, fraction(hull.top_speed), "top mph"),
            *_figures(hull),
            *_picture(boat_look(boat), paint),
            *_damage(boat),
            *weapon_table(WEAPONS, _weapon_rows(boat), 16),
        ]
    )


def _aboard(boat: Vessel, people: Sequence[Person]) -> str:
    def skilled(role: str, skill: str) -> str:
        hands = (person for person in people if person.role == role)
        return ", ".join(
            f"{one.number} {one.name} ({signed(to_hit_bonus(one.skills, skill))})" for one in hands
        )

    passengers = ", ".join(person.number for person in people if person.role not in (PILOT, GUNNER))
    effects = {mount.weapon.abbreviation: mount.weapon.effect for mount in boat.mounts}
    lines = {"Pilot": skilled(PILOT, "Boat Pilot"), "Guns": skilled(GUNNER, "Gunner"), "Boarders": passengers}
    return " ".join(f"{title}: {text}." for title, text in (lines | effects).items() if text)


def boat_card(boat: Vessel, people: Sequence[Person], paint: Color) -> Piece:
    orders = f"From the {boat.start} to {boat.goal}" if boat.goal else f"Starts in ramp {boat.start}"
    aboard = _aboard(boat, [person for person in people if person.inside == boat.number])
    front: list[Shape] = [
        _design(replace(boat, start="", goal=""), paint),
        *paragraph(ABOARD, aboard, 8.5),
        panel(TACTICS, orders, boat.tactics, BLUE),
    ]
    return card(front, boat.number, "boat", height=HEIGHT)


@cache
def blank_boat_card() -> Piece:
    front = [
        *blank_header("top mph"),
        *_figures(None),
        *_picture(BoatLook("runabout", 1, 0.5, ()), WHITE),
        *_damage(None),
        *weapon_table(WEAPONS, blank_rows(4), 14),
        label(LEFT, ABOARD[1] + 9, "ABOARD"),
        rule(LEFT + 30, ABOARD[1] + 11, WIDTH - 30),
        rule(LEFT, ABOARD[1] + 24, WIDTH),
        panel(TACTICS, "Cost and notes", "", GREY),
    ]
    return card([Art(front)], "", "boat", height=HEIGHT)
