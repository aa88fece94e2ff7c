"""A player's record of his vehicle, a third of a page in size. With no vehicle, it is the blank form."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.components.armor import SIDES, armor_tile, layers_of, vehicle_armor
from kitgen.components.cards import field, track
from kitgen.components.vehicle_facts import (
    handling_track,
    has_laser,
    remarks,
    size_modifiers,
)
from kitgen.components.weapons import vehicle_weapons, weapon_table
from kitgen.drawing.colors import RED
from kitgen.game.people import person_rules
from kitgen.game.vehicle import Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import (
    Flow,
    Frame,
    Grow,
    Row,
    Share,
    Snug,
    Space,
    Stack,
    columns,
)
from kitgen.layout.elements import Badge
from kitgen.layout.marks import Strip, Ticks
from kitgen.layout.numbers import dollars
from kitgen.layout.table import Across, Cell, Table
from kitgen.layout.text import Paragraph, Span

_SPEED_STEP, _LEAST_TOP_SPEED, _SPEEDS_ACROSS = 5, 120, 38
_BLANK_TOP_SPEED, _BLANK_PLANT_DP, _BLANK_TIRE_DP, _BLANK_WEAPONS = 150, 20, 12, 4
_BLANK_TIRES = [
    (f"{end} {side}", 0) for end in ("front", "back") for side in ("left", "right")
]
_BLANK_FIELDS = ("Body", "Chassis", "Suspension", "Plant", "Tires", "Armor type")


class Player(Struct, frozen=True):
    """Whose record it is. `label` and `paint` are those of his counter."""

    label: str = ""
    paint: str = "white"
    driver: str = ""
    skills: str = ""


def _construction(vehicle: Vehicle) -> str:
    def named(part: str, kind: str) -> str:
        """A later book's part keeps the player's own phrase."""
        return part if part in vehicle.unchecked else f"{part} {kind}"

    facts = [
        f"{vehicle.body} with {vehicle.sidecar.body}"
        if vehicle.sidecar
        else vehicle.body,
        "" if vehicle.is_cycle else named(vehicle.chassis, "chassis"),
        named(vehicle.suspension, "suspension"),
        named(vehicle.plant, "plant"),
        named(vehicle.tires, "tires"),
        f"{named(vehicle.back_tires, 'tires')} at the back"
        if vehicle.back_tires != vehicle.tires
        else "",
        f"{' over '.join(name for name, _ in vehicle.armor_layers)} armor",
        f"{vehicle.turret}-space turret" if vehicle.turret else "",
    ]
    text = " · ".join(filter(None, facts))
    return text[0].upper() + text[1:]


def _heading(vehicle: Vehicle | None, label: str) -> Box:
    if vehicle is None:
        first = columns(
            [field(name, "") for name in ("Name", "Cost $", "Weight")],
            (4, 1, 1),
            theme.NORMAL,
        )
        second = columns([field(name, "") for name in _BLANK_FIELDS], gap=theme.NORMAL)
        return Stack([first, second], theme.SMALL)
    about = " · ".join(
        filter(None, (vehicle.printed_role, "house design" if vehicle.house else ""))
    )
    names = [
        Paragraph([vehicle.name, Span(f"  {about}", theme.ASIDE)], theme.NAME),
        Paragraph(_construction(vehicle), theme.CARD_ASIDE),
    ]
    totals = [
        Paragraph(dollars(vehicle.cost), theme.NAME, "right"),
        Paragraph(f"{vehicle.weight:,} lb", theme.CARD_BOLD, "right"),
    ]
    return Row(
        [Badge(label, theme.BADGE), Share(Stack(names, 0)), Stack(totals, 0)],
        theme.NORMAL,
    )


def _advice(vehicle: Vehicle | None, faults: Sequence[str]) -> Box | None:
    if faults:
        title, text = (
            Span("Fails inspection  ", theme.LABEL.colored(RED)),
            f"It {'; it '.join(faults)}.",
        )
    elif vehicle and vehicle.advice:
        title, text = Span("Our advice  ", theme.LABEL), vehicle.advice
    else:
        return None
    return Frame(Paragraph([title, text], theme.RECORD), theme.ADVICE)


def _tiles(vehicle: Vehicle | None) -> Box:
    values = dict.fromkeys(("Accel", "Top", "HC", "Reflex", "DM", "Size: side/end"), "")
    if vehicle:
        values |= {
            "Accel": str(vehicle.acceleration),
            "Top": f"{vehicle.top_speed:g}",
            "HC": str(vehicle.handling),
        }
        values |= {
            "DM": vehicle.damage_modifier,
            "Size: side/end": size_modifiers(vehicle),
        }
    tiles = [
        Frame(
            Stack(
                [
                    Paragraph(name, theme.LABEL, "center"),
                    Paragraph(value, theme.FIGURE, "center"),
                ],
                0,
            ),
            theme.FIGURE_TILE if value else theme.FIGURE_TILE.filled(None),
        )
        for name, value in values.items()
    ]
    return columns(tiles, (1, 1.2, 0.8, 1.1, 0.9, 1.9), theme.TIGHT)


def _crew(seats: Sequence[str], player: Player) -> Box:
    """The player's character takes the first seat."""
    dp = track("DP", person_rules().dp)
    rows: list[Box | None] = [
        Row(
            [
                Share(field(seat, "" if index else player.driver)),
                dp,
                field("Armor", ""),
            ],
            theme.SMALL,
            "bottom",
        )
        for index, seat in enumerate(seats)
    ]
    rows.insert(1, field("Skills", player.skills))
    return Stack(rows, theme.HAIR)


def _damage(vehicle: Vehicle | None) -> Box:
    """The plant, the tires as they sit on the axles, and whatever else has DP."""
    hulls = vehicle.hulls if vehicle else ()
    axles: dict[str, list[Cell]] = {}
    for place, dp in [
        tire for hull in hulls for tire in hull.tire_positions
    ] or _BLANK_TIRES:
        axle = place.removesuffix(" left").removesuffix(" right")
        side = Paragraph(place.removeprefix(axle)[1:2], theme.LABEL)
        # A later book's tire, whose DP we do not know, gets spare boxes.
        axles.setdefault(axle, []).append(
            Row([side, Ticks(dp or _BLANK_TIRE_DP)], theme.TIGHT)
        )
    plant = Ticks((vehicle.plant_dp if vehicle else 0) or _BLANK_PLANT_DP)
    rows: list[list[Cell]] = [[Span("Plant", theme.LABEL), Across(plant, 2)]]
    for axle, tires in axles.items():
        name = (
            axle if "inner" in axle else f"{axle} tire{'s' if len(tires) > 1 else ''}"
        )
        rows.append([Span(name, theme.LABEL), *tires])
    others: list[Box] = [
        track(name, dp) for hull in hulls for name, dp in hull.damage_parts
    ]
    power = (
        field(f"Power units: {vehicle.power_units}", "")
        if vehicle and has_laser(vehicle)
        else None
    )
    return Stack(
        [Table("* 1 1", rows, style=theme.TRACK_TABLE), Flow(others), power],
        theme.TIGHT,
    )


def _armor(vehicle: Vehicle | None, paint: str) -> Box:
    diagram = vehicle_armor(vehicle, paint)
    if not (vehicle and vehicle.sidecar):
        return diagram
    own = layers_of(vehicle.sidecar)
    tiles = columns(
        [armor_tile(side, own, ticks=True) for side in SIDES], gap=theme.TIGHT
    )
    title = field("Sidecar", f"size {size_modifiers(vehicle.sidecar)}")
    return Stack([Grow(diagram), title, tiles], theme.HAIR)


def _speed_track(top_speed: float) -> Box:
    """In fives, with speeds past the top speed shaded."""
    speeds = range(0, int(max(_LEAST_TOP_SPEED, top_speed)) + 1, _SPEED_STEP)
    rows = -(-len(speeds) // _SPEEDS_ACROSS)
    across = -(-len(speeds) // rows)
    too_fast = [str(speed) for speed in speeds if speed > top_speed]
    strips = [
        Strip([str(speed) for speed in speeds[at : at + across]], shaded=too_fast)
        for at in range(0, len(speeds), across)
    ]
    return Row(
        [Paragraph("Speed", theme.LABEL), Share(Stack(strips, theme.HAIR))], theme.TIGHT
    )


def _weapons(vehicle: Vehicle | None) -> Box:
    if vehicle is None:
        return Stack(
            [weapon_table((), blank_rows=_BLANK_WEAPONS), field("Gear", "")], theme.HAIR
        )
    return Stack([vehicle_weapons(vehicle), remarks(vehicle)], theme.HAIR)


def record(
    vehicle: Vehicle | None,
    player: Player,
    faults: Sequence[str] = (),
    gunner: bool = True,
) -> Box:
    """`faults` mark a design that failed inspection. `gunner` says whether the blank form has one."""
    seats = (
        vehicle.seats if vehicle else ("driver", "gunner") if gunner else ("driver",)
    )
    status = [
        _tiles(vehicle),
        _crew(seats, player),
        Grow(Space()),
        _damage(vehicle),
        Grow(Space()),
        handling_track(vehicle.handling if vehicle else None),
    ]
    content = [
        _heading(vehicle, player.label),
        _advice(vehicle, faults),
        Grow(
            columns(
                [_armor(vehicle, player.paint), Stack(status, theme.HAIR)],
                (4, 3),
                theme.NORMAL,
            )
        ),
        _weapons(vehicle),
        _speed_track(vehicle.top_speed if vehicle else _BLANK_TOP_SPEED),
    ]
    return Snug(Frame(Stack(content, theme.TIGHT), theme.RECORD_FRAME))
