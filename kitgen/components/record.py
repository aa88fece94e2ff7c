"""A player's record of his vehicle, and the blank form. Three fill a page."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.components.armament import armament
from kitgen.components.damage_plan import damage_plan
from kitgen.components.facts import field, tiles
from kitgen.components.vehicle_facts import labelled, size_modifiers, vehicle_notes
from kitgen.drawing.colors import RED
from kitgen.game.people import Skills, to_hit_bonus
from kitgen.game.vehicle import Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Frame, Row, Share, Snug, Space, Stack, columns
from kitgen.layout.elements import Badge
from kitgen.layout.numbers import dollars, signed
from kitgen.layout.text import Paragraph, Span

_BLANK_WEAPONS = 4
_FIGURES = ("Accel", "Top mph", "HC", "Reflex +", "DM", "Size side/end")


class Owner(Struct, frozen=True):
    """The player whose record it is. His character has the first seat."""

    label: str = ""
    """What his counter is marked with."""
    paint: str = "white"
    name: str = ""
    skills: Skills = {}
    """If none are given, the record leaves a line for them."""
    body_armor: int = 0


def _construction(vehicle: Vehicle) -> str:
    """List a vehicle's main parts. A later book's keeps the player's own phrase."""
    parts = [(vehicle.suspension, "suspension"), (vehicle.plant, "plant")]
    if not vehicle.is_cycle:
        parts.insert(0, (vehicle.chassis, "chassis"))
    parts.append((vehicle.tires, "tires"))
    if vehicle.back_tires != vehicle.tires:
        parts.append((vehicle.back_tires, "back tires"))
    names = [vehicle.body[:1].upper() + vehicle.body[1:]]
    if vehicle.sidecar:
        names.append(vehicle.sidecar.body)
    for part, kind in parts:
        names.append(part if part in vehicle.unchecked else f"{part} {kind}")
    return " · ".join(names)


def _heading(vehicle: Vehicle, label: str) -> Box:
    about = [vehicle.printed_role, dollars(vehicle.cost), f"{vehicle.weight:,} lb"]
    if vehicle.house:
        about.append("house design")
    summary = Span(f"  {' · '.join(filter(None, about))}", theme.ASIDE)
    names = [
        Paragraph([vehicle.name, summary], theme.NAME),
        Paragraph(_construction(vehicle), theme.FACT_ASIDE),
    ]
    values = [
        f"{vehicle.acceleration:g}",
        f"{vehicle.top_speed:g}",
        str(vehicle.handling),
        "",
        str(vehicle.damage_modifier),
        size_modifiers(vehicle),
    ]
    figures = tiles(dict(zip(_FIGURES, values, strict=True)))
    badge = Badge(label, theme.BADGE)
    return Row([badge, Share(Stack(names, 0)), figures], theme.NORMAL)


def _advice(vehicle: Vehicle, faults: Sequence[str]) -> Box | None:
    if faults:
        title = Span("Fails inspection  ", theme.FACT_LABEL.colored(RED))
        text = f"It {'; it '.join(faults)}."
    elif vehicle.advice:
        title = Span("Our advice  ", theme.FACT_LABEL)
        text = vehicle.advice
    else:
        return None
    return Frame(Paragraph([title, text], theme.FACT), theme.ADVICE)


def _aiming_bonuses(vehicle: Vehicle, skills: Skills) -> dict[str, int]:
    """Add up skill and computer for each seat that fires, under its column's heading.

    A computer serves one seat, and the best goes to the first.
    """
    seats = [seat for seat in vehicle.seats if seat != "passenger"]
    computers = [item.to_hit for hull in vehicle.hulls for item in hull.gear]
    computers = sorted(computers, reverse=True) + [0] * len(seats)
    if skills:
        computers[0] += to_hit_bonus(skills, "Gunner")
    if len(seats) < 2:
        return {"To hit": computers[0] if computers else 0}
    bonuses: dict[str, int] = {}
    for index, seat in enumerate(seats):
        heading = f"{seat} {index}" if seats.count(seat) > 1 else seat
        bonuses[heading] = computers[index]
    return bonuses


def _inside_roll(vehicle: Vehicle) -> str:
    """Share a die's faces among the places that a hit from the side can reach."""
    faces = 6 // len(vehicle.inside)
    shares = [
        f"{index * faces + 1}–{(index + 1) * faces} {place}"
        for index, place in enumerate(vehicle.inside)
    ]
    return ", ".join(shares)


def _notes(vehicle: Vehicle, owner: Owner) -> Box:
    """Say who drives, what his to-hit numbers hold, and what the gear does."""
    skills = [f"{name} +{level}" for name, level in owner.skills.items()]
    about = ", ".join(filter(None, [owner.name, *skills]))
    gunnery = to_hit_bonus(owner.skills, "Gunner") if owner.skills else 0
    if gunnery:
        about += f"; to hit includes {signed(gunnery)} for skill"
    spans = labelled(vehicle.seats[0] if owner.name else "Skills", about)
    if not vehicle.is_cycle:
        spans += labelled("Side hit", _inside_roll(vehicle))
    spans += vehicle_notes(vehicle)
    lines: list[Box] = [Paragraph(spans, theme.FACT)] if spans else []
    if not owner.skills:
        lines.append(field("Skills, to add to the roll"))
    return Stack(lines, 0)


def _framed(content: Sequence[Box | None]) -> Box:
    return Snug(Frame(Stack(content, theme.TIGHT), theme.RECORD_FRAME))


def record(vehicle: Vehicle, owner: Owner, faults: Sequence[str] = ()) -> Box:
    """Lay out a vehicle's record. `faults` say why its design failed inspection."""
    weapons = armament(
        vehicle.mounts,
        _aiming_bonuses(vehicle, owner.skills),
        in_sidecar=vehicle.sidecar.mounts if vehicle.sidecar else (),
        blanks=[phrase for phrase, _ in vehicle.unchecked_weapons],
    )
    return _framed(
        [
            _heading(vehicle, owner.label),
            damage_plan(vehicle, owner.paint, vehicle.seats, owner.body_armor),
            weapons,
            _notes(vehicle, owner),
            _advice(vehicle, faults),
        ]
    )


def blank_record(gunner: bool = True) -> Box:
    """Lay out the form for a player's own design."""
    seats = ("driver", "gunner") if gunner else ("driver",)
    names = [field("Name"), field("Cost $"), field("Weight")]
    written = Stack([columns(names, (5, 2, 2), theme.SMALL), field("Build")], 0)
    figures = tiles(dict.fromkeys(_FIGURES, ""))
    return _framed(
        [
            Row([Share(written), figures], theme.NORMAL),
            damage_plan(None, "white", seats, 0),
            armament((), {"To hit": 0}, blanks=[""] * _BLANK_WEAPONS),
            Space(),
            columns([field("Gear"), field("Skills")], (2, 1), theme.SMALL),
        ]
    )
