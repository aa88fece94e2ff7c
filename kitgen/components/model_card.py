"""The card for a model of vehicle: all that its examples share, complete for combat."""

from kitgen.components.armament import armament
from kitgen.components.armor_plan import (
    CYCLE_SIDES,
    SIDES,
    armor_line,
    armor_sketch,
    layers_of,
)
from kitgen.components.cards import card
from kitgen.components.facts import field, figures, header
from kitgen.components.vehicle_counters import vehicle_figure
from kitgen.components.vehicle_facts import has_laser, size_modifiers, vehicle_notes
from kitgen.game.vehicle import Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grow, Stack, columns
from kitgen.layout.text import Paragraph


def _damage_points(vehicle: Vehicle) -> str:
    tires = [dp for hull in vehicle.hulls for _, dp in hull.tire_positions]
    tire_dp = "/".join(str(dp) for dp in dict.fromkeys(tires))
    parts = [f"plant {vehicle.plant_dp}", f"{len(tires)} tires, {tire_dp} each"]
    for hull in vehicle.hulls:
        parts += [f"{name} {dp}" for name, dp in hull.damage_parts]
    return " · ".join(parts)


def _facts(vehicle: Vehicle) -> Box:
    driving = {
        "HC": vehicle.handling,
        "Accel": vehicle.acceleration,
        "Top": f"{vehicle.top_speed:g}",
    }
    colliding = {
        "DM": vehicle.damage_modifier,
        "Size side/end": size_modifiers(vehicle),
    }
    lines = [figures(driving), figures(colliding), field("DP", _damage_points(vehicle))]
    if vehicle.sidecar:
        lines.append(field("Sidecar", f"size {size_modifiers(vehicle.sidecar)}"))
        lines.append(armor_line(layers_of(vehicle.sidecar)))
    if has_laser(vehicle):
        lines.append(field("Power units (PU)", str(vehicle.power_units)))
    return Stack(lines, theme.HAIR)


def model_card(vehicle: Vehicle, paint: str = "white", number: str = "") -> Box:
    """Lay out a model's card. `number` is for its badge, such as the roll for it."""
    about = [vehicle.body.capitalize(), ", ".join(vehicle.seats)]
    if vehicle.house:
        about.append("house design")
    weight = Paragraph(f"{vehicle.weight:,} lb", theme.CARD_TITLE)
    sides = CYCLE_SIDES if vehicle.is_cycle else SIDES
    armor = armor_sketch(layers_of(vehicle), vehicle_figure(vehicle, paint), sides)
    computer_bonus = max([item.to_hit for item in vehicle.gear], default=0)
    weapons = armament(
        vehicle.mounts,
        {"Hit": computer_bonus},
        narrow=True,
        ticks=False,
        in_sidecar=vehicle.sidecar.mounts if vehicle.sidecar else (),
    )
    notes = vehicle_notes(vehicle)
    return card(
        [
            header(number, vehicle.title, " · ".join(about), weight),
            Grow(columns([armor, _facts(vehicle)], (1.2, 1), theme.NORMAL)),
            weapons,
            Paragraph(notes, theme.FACT) if notes else None,
        ]
    )
