"""A boat's record, half a page wide, and the blank form for one."""

from collections.abc import Sequence

from msgspec.structs import replace

from kitgen.components.armor import armor_diagram
from kitgen.components.cards import card, field, figures, header, track
from kitgen.components.vehicle_facts import handling_track
from kitgen.components.weapons import weapon_table
from kitgen.drawing.colors import WHITE
from kitgen.game.boats import BoatLook, boat_look
from kitgen.game.people import to_hit_bonus
from kitgen.game.vehicle import Mount
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Flow, Frame, Grow, Stack, columns
from kitgen.layout.marks import Strip
from kitgen.layout.numbers import dollars, inches, signed
from kitgen.layout.text import Paragraph
from kitgen.scenarios.oil_rig.forces import Person, Vessel
from kitgen.scenarios.oil_rig.maps.counters import boat_figure
from kitgen.scenarios.oil_rig.maps.rig import paint_of
from kitgen.scenarios.oil_rig.playbook import GUNNER, PILOT

_SPEED_STEP, _FASTEST_TRACK = 5, 100
_FIGURES = ("Top", "Accel", "HC", "DM", "Size", "Draft")
_BLANK_DP = {"Hull": 25, "Plant": 15, "Prop": 10}


def _tracks(top_speed: float, handling: int | None) -> list[Box]:
    speeds = Strip(
        [str(speed) for speed in range(0, int(top_speed) + 1, _SPEED_STEP)],
        style=theme.CARD,
    )
    return [
        speeds if top_speed <= _FASTEST_TRACK else field("Speed", ""),
        handling_track(handling),
    ]


def _as_fired(mount: Mount, bonus: int) -> Mount:
    """With the gunner's skill, and without what it does to tires."""
    weapon = mount.weapon
    effect = "" if "tires" in weapon.effect else weapon.effect.removeprefix("range ")
    to_hit = weapon.to_hit and max(2, weapon.to_hit - bonus)
    return replace(mount, weapon=replace(weapon, to_hit=to_hit, effect=effect))


def _record(boat: Vessel, people: Sequence[Person], ticks: bool) -> Box:
    hull, aboard = (
        boat.hull,
        [person for person in people if person.inside == boat.number],
    )
    bonus = max(
        (to_hit_bonus(one.skills, "Gunner") for one in aboard if one.role == GUNNER),
        default=0,
    )
    crew: dict[str, list[str]] = {"pilot": [], "gunner": [], "carries": []}
    for person in aboard:
        crew[{PILOT: "pilot", GUNNER: "gunner"}.get(person.role, "carries")].append(
            person.number
        )
    goal = f"ramp {boat.goal}" if boat.goal.isalpha() else boat.goal
    course = f"From the {boat.start} to {goal}" if boat.goal else f"Ramp {boat.start}"
    seats = [
        f"{seat} {', '.join(numbers)}" for seat, numbers in crew.items() if numbers
    ]
    kind = f"{'House' if boat.house else 'Your'} {hull.name}, {dollars(boat.cost)}. {boat.advice}"
    speeds, size = (
        (f"{hull.top_speed:g}", f"{hull.acceleration:g}"),
        "/".join(map(signed, hull.to_be_hit)),
    )
    facts = *speeds, hull.handling, hull.damage_modifier, size, inches(hull.draft)
    parts: dict[str, int] = dict(
        zip(_BLANK_DP, (hull.dp, hull.plant_dp, hull.propeller_dp), strict=True)
    )
    picture = boat_figure(boat_look(boat), paint_of(boat.number))
    content = [
        header(boat.number, boat.name, " · ".join([course, *seats])),
        Frame(Paragraph(kind, theme.CARD), theme.ADVICE),
        Grow(armor_diagram([boat.armor], picture, ticks, long=ticks)),
        figures(dict(zip(_FIGURES, facts, strict=True))),
        Flow([track(name, dp) for name, dp in parts.items()], theme.SMALL)
        if ticks
        else figures({**parts}),
        weapon_table(
            [_as_fired(mount, bonus) for mount in boat.mounts], ticks, brief=True
        ),
    ]
    return card(
        [*content, *_tracks(hull.top_speed, hull.handling)] if ticks else content
    )


def boat_records(
    boats: Sequence[Vessel], people: Sequence[Person], ticks: bool = True
) -> dict[str, Box]:
    """By number. Without `ticks` they only state their figures."""
    return {boat.number: _record(boat, people, ticks) for boat in boats}


def blank_boat() -> Box:
    facts = [
        columns(
            [field(label, "") for label in ("No.", "Name", "Cost $")],
            (1, 3, 2),
            theme.SMALL,
        ),
        columns([field(label, "") for label in _FIGURES], gap=theme.SMALL),
        field("Aboard", ""),
        Flow([track(name, dp) for name, dp in _BLANK_DP.items()], theme.SMALL),
        *_tracks(_FASTEST_TRACK, None),
    ]
    armor = armor_diagram([], boat_figure(BoatLook("speedboat", 1.25, 0.5, ()), WHITE))
    return card(
        [
            Grow(columns([armor, Stack(facts, theme.SMALL)])),
            weapon_table((), blank_rows=3),
        ]
    )
