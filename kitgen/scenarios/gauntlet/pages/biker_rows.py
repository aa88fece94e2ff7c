"""A biker in, his share of a gang card out: name, damage boxes, weapon, post and disposition."""

from functools import lru_cache

from kitgen.art.paints import PAINTS
from kitgen.art.people import person
from kitgen.art.vehicles import vehicle_art
from kitgen.drawing.colors import GREY, INK, RED
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import Art, Figure, Font, Shape, Text, place
from kitgen.drawing.text import fit, paragraph, wrap
from kitgen.game.people import person_rules
from kitgen.game.vehicle import Vehicle
from kitgen.scenarios.gauntlet.gangs import Biker
from kitgen.scenarios.gauntlet.roll import Carried, Outfit
from kitgen.scenarios.gauntlet.tables import Disposition
from kitgen.scenarios.gauntlet.town.geometry import square_name
from kitgen.scenarios.gauntlet.town.posts import Post
from kitgen.sheets.items import CARD_WIDTH
from kitgen.sheets.prose import inches
from kitgen.sheets.widgets import CARD_PAD, boxes, rule, tag, tick_boxes

WIDTH = CARD_WIDTH - 2 * CARD_PAD
_SIZE, _LINE = 7.5, 9.0
_MOST_BOXES, _MOST_LINES = 20, 3
_COVERS = {
    "doorway": ("in a doorway", "in a doorway of {}"),
    "wall": ("against a wall", "against the wall of {}"),
    "window": ("at a window", "at a window of {}"),
    "door": ("behind a door", "behind a door of {}"),
    "parking": ("in a parking area", "parked: {}"),
}
_AGAINST_VEHICLES = {
    "full": "Full damage to vehicles",
    "half": "Half damage to vehicles",
    "tires only": "Of a vehicle, hurts only the tires",
}

Chip = tuple[str, Font, int]
"""A few words, and the boxes that follow them."""


@lru_cache(maxsize=64)
def _chips(chips: tuple[Chip, ...]) -> Figure:
    """Set in lines. What a user's larger cycle has no room for is left to its own card."""
    shapes: list[Shape] = []
    x, line = 0.0, 0
    for words, font, count in chips:
        if count > _MOST_BOXES:
            words, count = f"{words} {count}", 0
        indent = min(WIDTH, text_width(words, _SIZE, font)) + 2
        width = indent + (tick_boxes(count).width if count else 0)
        if x and x + width > WIDTH:
            x, line = 0, line + 1
        if line == _MOST_LINES:
            return _chips((chips[0], ("See card S for its figures.", "regular", 0)))
        shapes += [
            fit(x, 7 + line * _LINE, words, WIDTH, _SIZE, font),
            boxes(x + indent, 1.7 + line * _LINE, count),
        ]
        x += width + 4
    return Figure(WIDTH, (line + 1) * _LINE, [Art(shapes)])


def effect(carried: Carried) -> str:
    assert carried.gear.attack
    return "; ".join(
        filter(None, (_AGAINST_VEHICLES[carried.gear.attack.against_vehicles], carried.gear.note))
    )


@lru_cache(maxsize=16)
def _hand_weapon(carried: Carried) -> Figure:
    attack = carried.gear.attack
    assert attack
    figures = f"to hit {attack.to_hit} · {attack.damage} · range {inches(attack.range)} · shots"

    return _chips(
        (
            (carried.label, "bold", 0),
            (figures, "regular", attack.shots * carried.count),
            (effect(carried), "regular", 0),
        )
    )


@lru_cache(maxsize=16)
def _cycle(cycle: Vehicle) -> Figure:
    chips: list[Chip] = [(f"{cycle.name} · HC {cycle.handling} · accel {cycle.acceleration}", "bold", 0)]
    chips += [("Tire", "regular", cycle.tire_dp)] * cycle.wheels
    for mount in cycle.mounts:
        weapon = mount.weapon
        figures = f", to hit {weapon.to_hit} · {weapon.damage}" if weapon.to_hit else ""
        name = f"{weapon.abbreviation or weapon.name} {mount.facing}{figures}"
        chips += [(name, "regular", weapon.shots), ("DP", "regular", weapon.dp)] * mount.count
    chips += [("Front", "regular", cycle.armor.front), ("Back", "regular", cycle.armor.back)]
    return _chips((*chips, ("Plant", "regular", cycle.plant_dp)))


@lru_cache(maxsize=16)
def _disposition(disposition: Disposition) -> Figure:
    indent = 46
    height = len(wrap(disposition.text, WIDTH - indent, _SIZE)[:2]) * _LINE
    name = fit(0, 7, disposition.name.upper(), indent - 3, _SIZE, "display", RED)
    return Figure(
        WIDTH, height, [Art([name, *paragraph((indent, 1, WIDTH - indent, height), disposition.text, _SIZE)])]
    )


@lru_cache(maxsize=4)
def _damage(armor_dp: int) -> Art:
    body: list[Shape] = [
        Text(WIDTH - 24, 10.5, "DP", _SIZE, anchor="end"),
        boxes(WIDTH - 21, 4.3, person_rules().dp, size=7),
    ]
    armor = Text(WIDTH - 63, 10.5, "Body armor", _SIZE, anchor="end")
    if not armor_dp:
        armor = Text(WIDTH - 39, 10.5, "No armor", _SIZE, color=GREY, anchor="end")
    return Art([rule(0, 0, WIDTH, INK, 0.6), *body, armor, boxes(WIDTH - 60, 4.3, armor_dp, size=7)])


@lru_cache(maxsize=1024)
def _start(post: Post) -> Figure:
    where = _COVERS[post.cover][bool(post.place)].format(post.place)
    line = fit(46, 7, f"{square_name(*post.area[:2])} facing {post.faces}, {where}", WIDTH - 46, _SIZE)
    return Figure(WIDTH, _LINE, [Text(0, 7, "STARTS", _SIZE, "display", GREY), line])


def biker_rows(biker: Biker, label: str, outfit: Outfit) -> Figure:
    carried, armor = outfit.weapons.get(biker.weapon), outfit.armor.armor
    assert armor
    paint = outfit.paint
    picture = (
        person("biker", carried.gear.look, PAINTS[paint]) if carried else vehicle_art(outfit.cycle, paint)
    )
    shapes: list[Shape] = [
        _damage(armor.dp * biker.body_armor),
        *tag(9, 7.8, label, 8),
        place([picture], 33, 7.8, scale=0.75 if carried else 0.55),
        fit(46, 11, biker.name, WIDTH - 150, 9, "bold"),
    ]
    y = 14.5
    rows: list[Figure] = [
        _hand_weapon(carried) if carried else _cycle(outfit.cycle),
        _disposition(biker.disposition),
    ]
    for row in [*rows, _start(biker.post)] if biker.post else rows:
        shapes.append(place(row.shapes, 0, y))
        y += row.height + 1
    return Figure(WIDTH, y + 2, shapes)
