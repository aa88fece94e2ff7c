"""What the cards say about a model of bystander, and the box's page of models."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.components import facts
from kitgen.components.cards import card
from kitgen.components.vehicle_counters import vehicle_figure
from kitgen.components.vehicle_facts import size_modifiers
from kitgen.game.parts import Weapon
from kitgen.game.rules.hits import armor_notes
from kitgen.game.rules.weapons import weapon_notes
from kitgen.game.vehicle import Hull, Mount, Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Frame, Row, Share, Stack, columns
from kitgen.layout.pictures import Picture
from kitgen.layout.table import Cell, Table
from kitgen.layout.text import Paragraph, Span
from kitgen.scenarios.rush_hour.procedure import fired_together, guns

CAR_SIDES = ("front", "back", "left", "right", "top", "under")
_CYCLE_SIDES = ("front", "back")
_SIDECAR_SIDES = ("front", "back", "left", "right")


def _points(hull: Hull, side: str) -> str:
    """Write the armor of one side, with a slash between its layers."""
    return "/".join(str(getattr(points, side)) for _, points in hull.armor_layers)


def _special_armor(design: Vehicle) -> list[str]:
    return [name for name, _ in design.armor_layers if armor_notes(name)]


class TileLook(Struct, frozen=True):
    """This is how the tiles that hold armor figures are drawn."""

    style: theme.FrameStyle
    least_height: float


PRINTED = TileLook(theme.FIGURE_TILE, 0)
FOR_PENCIL = TileLook(theme.FIGURE_TILE.filled(None), 19)


def armor_tile(label: str, value: str, look: TileLook) -> Box:
    """Frame the armor of one side."""
    words = [Span(f"{label}\u00a0", theme.FACT_LABEL), Span(value, theme.FACT_BOLD)]
    return Frame(Paragraph(words, theme.FACT, "center"), look.style, look.least_height)


def armor_tiles(design: Vehicle, look: TileLook = PRINTED) -> Box:
    """Set a tile for each side that has armor, and one for a sidecar."""
    sides = _CYCLE_SIDES if design.is_cycle else CAR_SIDES
    tiles = [armor_tile(side[0], _points(design, side), look) for side in sides]
    shares = [1] * len(tiles)
    if design.sidecar:
        figures = [
            f"{side[0].upper()}{_points(design.sidecar, side)}"
            for side in _SIDECAR_SIDES
        ]
        tiles.append(armor_tile("sidecar", "  ".join(figures), look))
        shares.append(4)
    return columns(tiles, shares, theme.HAIR)


def _gun_name(mount: Mount) -> str:
    together = fired_together(mount)
    count = f"{together}×" if together > 1 else ""
    return f"{count}{mount.weapon.abbreviation}\u00a0{mount.facing}"


def gun_line(design: Vehicle) -> Paragraph:
    """List a model's guns in the order that it fires them, and any special armor."""
    parts: list[str | Span] = []
    for mount in guns(design):
        figures = f"{mount.weapon.to_hit}+\u00a0{mount.weapon.damage}"
        parts += [f"{_gun_name(mount)}\u00a0", Span(figures, theme.FACT_BOLD), " · "]
    if not parts:
        parts += ["no guns", " · "]
    computer = max((item.to_hit for item in design.gear), default=0)
    if computer:
        parts += [f"computer\u00a0+{computer}", " · "]
    for name in _special_armor(design):
        parts += [f"{name} armor", " · "]
    if len(design.seats) > 1:
        parts += [f"crew\u00a0of\u00a0{len(design.seats)}", " · "]
    return Paragraph(parts[:-1], theme.FACT)


def key_figures(design: Vehicle) -> str:
    """Write what a control roll, a ram and a shot need to know about a model."""
    size = size_modifiers(design)
    return f"HC {design.handling} · DM {design.damage_modifier} · size {size}"


def _damage_points(design: Vehicle) -> str:
    tires = {dp for hull in design.hulls for _, dp in hull.tire_positions}
    parts = [f"plant {design.plant_dp}", f"tires {'/'.join(map(str, sorted(tires)))}"]
    for hull in design.hulls:
        parts += [f"{name} {dp}" for name, dp in hull.damage_parts]
    return " · ".join(parts)


def _other_parts(design: Vehicle) -> str:
    """List what a hit may find besides the guns: other weapons, and gear."""
    fired = guns(design)
    names = []
    for hull in design.hulls:
        names += [_gun_name(mount) for mount in hull.mounts if mount not in fired]
        names += [name for name, _ in hull.accessories]
    return ", ".join([*names, *design.unchecked])


def inner_facts(design: Vehicle) -> Box:
    """List what matters only in a chase, or once a hit gets through the armor."""
    figures = {
        "DP": _damage_points(design),
        "Accel": str(design.acceleration),
        "Top": f"{design.top_speed:g}",
    }
    words: list[str | Span] = []
    for label, value in figures.items():
        words += [Span(f"{label}\u00a0", theme.FACT_LABEL), f"{value}  "]
    lines: list[Box] = [Paragraph(words, theme.FACT)]
    if _other_parts(design):
        lines.append(facts.field("Also", _other_parts(design)))
    if design.amendment:
        lines.append(facts.field("Our change", design.amendment))
    return Stack(lines, 0)


def model_name(design: Vehicle) -> str:
    return f"{design.name} (house)" if design.house else design.name


def model_card(design: Vehicle) -> Box:
    picture = Picture(vehicle_figure(design, "white"), theme.PORTRAIT)
    names = [
        Paragraph(model_name(design), theme.CARD_TITLE),
        Paragraph(
            f"{design.body.capitalize()} · {design.weight:,} lb", theme.FACT_ASIDE
        ),
        Paragraph(key_figures(design), theme.FACT),
    ]
    return card(
        [
            Row([Share(Stack(names, 0)), picture]),
            armor_tiles(design),
            gun_line(design),
            inner_facts(design),
        ]
    )


def _weapon_row(weapon: Weapon) -> list[Cell]:
    notes = weapon_notes(weapon) if weapon.to_hit else ["bystanders never use it"]
    abbreviation = "" if weapon.abbreviation == weapon.name else weapon.abbreviation
    return [
        Span(abbreviation, theme.FACT_BOLD),
        weapon.name,
        weapon.dp,
        weapon.shots or "–",
        "; ".join(notes),
    ]


def weapon_key(designs: Sequence[Vehicle]) -> Box:
    """Explain the weapons of these models, and their special armor."""
    weapons = {
        mount.weapon.abbreviation: mount.weapon
        for design in designs
        for hull in design.hulls
        for mount in hull.mounts
    }
    rows = [_weapon_row(weapons[name]) for name in sorted(weapons)]
    for name in sorted({name for each in designs for name in _special_armor(each)}):
        rows.append(["", f"{name} armor", "", "", "; ".join(armor_notes(name))])
    header = ("", "Weapon", "DP", "Shots", "In play")
    return Table("* * *c *c 1", rows, header, theme.FACT_TABLE)
