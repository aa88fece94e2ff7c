"""A boat's record, half a page wide, and the blank form for one."""

from collections.abc import Sequence

from kitgen.components.armament import armament
from kitgen.components.armor_plan import armor_plan, armor_sketch
from kitgen.components.cards import card
from kitgen.components.facts import field, figures, header, track
from kitgen.drawing.colors import WHITE
from kitgen.game.boats import BoatHull, BoatLook, boat_look
from kitgen.game.people import to_hit_bonus
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Flow, Frame, Grow, columns
from kitgen.layout.numbers import dollars, inches, signed
from kitgen.layout.text import Paragraph
from kitgen.scenarios.oil_rig.commands import aboard
from kitgen.scenarios.oil_rig.forces import Recruit, Vessel
from kitgen.scenarios.oil_rig.maps.counters import boat_figure
from kitgen.scenarios.oil_rig.maps.rig import paint_of
from kitgen.scenarios.oil_rig.playbook import GUNNER, PILOT

_BLANK_DP = {"Hull": 25, "Plant": 15, "Prop": 10}
_MOST_GUNS_WITH_BOXES = 12
_SEATS = {PILOT: "pilot", GUNNER: "gunner"}


def _course_and_crew(boat: Vessel, crew: Sequence[Recruit]) -> str:
    """Say where a boat starts and goes, and whose counters are aboard."""
    if not boat.goal:
        course = f"Ramp {boat.start}"
    elif boat.goal.isalpha():
        course = f"From the {boat.start} to ramp {boat.goal}"
    else:
        course = f"From the {boat.start} to {boat.goal}"
    seats: dict[str, list[str]] = {"pilot": [], "gunner": [], "carries": []}
    for person in crew:
        seats[_SEATS.get(person.role, "carries")].append(person.number)
    taken = [f"{seat} {', '.join(ones)}" for seat, ones in seats.items() if ones]
    return " · ".join([course, *taken])


def _handling(hull: BoatHull) -> dict[str, object]:
    return {
        "Top": f"{hull.top_speed:g}",
        "Accel": f"{hull.acceleration:g}",
        "HC": hull.handling,
        "DM": hull.damage_modifier,
        "Size": "/".join(signed(modifier) for modifier in hull.to_be_hit),
        "Draft": inches(hull.draft),
    }


def _underway() -> Box:
    """Set lines for a speed and a status, since a player runs several boats."""
    return columns([field("Speed"), field("Status")], (3, 2), theme.SMALL)


def boat_record(boat: Vessel, people: Sequence[Recruit], ticks: bool = True) -> Box:
    """Set a boat's record. Without `ticks` it only states its figures."""
    hull = boat.hull
    crew = aboard(boat, people)
    gunners = [person for person in crew if person.role == GUNNER]
    bonus = max((to_hit_bonus(one.skills, "Gunner") for one in gunners), default=0)
    whose = "House" if boat.house else "Your"
    about = f"{whose} {hull.name}, {dollars(boat.cost)}. {boat.advice}"
    picture = boat_figure(boat_look(boat), paint_of(boat.number))
    parts = {"Hull": hull.dp, "Plant": hull.plant_dp, "Prop": hull.propeller_dp}
    content: list[Box] = [
        header(boat.number, boat.name, _course_and_crew(boat, crew)),
        Frame(Paragraph(about, theme.FACT), theme.ADVICE),
        figures(_handling(hull)),
    ]
    if ticks:
        # Our boats for Rovelli, which have no goal, leave room on their sheet.
        size = theme.LARGE_TICK if boat.house and not boat.goal else theme.TICK
        armor = armor_plan([boat.armor], picture, size)
        tracks = Flow([track(name, dp) for name, dp in parts.items()], theme.SMALL)
        content += [_underway(), Grow(armor), tracks]
    else:
        content += [Grow(armor_sketch([boat.armor], picture)), figures(parts)]
    few_guns = sum(mount.count for mount in boat.mounts) <= _MOST_GUNS_WITH_BOXES
    guns = armament(boat.mounts, {"Hit": bonus}, narrow=True, ticks=ticks and few_guns)
    return card([*content, guns])


def blank_boat() -> Box:
    picture = boat_figure(BoatLook("speedboat", 1.25, 0.5, ()), WHITE)
    handling = [field(label) for label in ("Top", "Accel", "HC", "DM", "Size", "Draft")]
    content = [
        columns([field("No."), field("Name"), field("Cost $")], (1, 3, 2), theme.SMALL),
        field("Aboard"),
        columns(handling, gap=theme.SMALL),
        _underway(),
        Grow(armor_plan([], picture)),
        Flow([track(name, dp) for name, dp in _BLANK_DP.items()], theme.SMALL),
        armament((), narrow=True, blanks=[""] * 3),
    ]
    return card(content)
