"""The card for a model of vehicle: all that its examples share, complete for combat."""

from kitgen.components.armor import SIDES, vehicle_armor
from kitgen.components.cards import card, field, figures, header
from kitgen.components.vehicle_facts import (
    handling_track,
    has_laser,
    remarks,
    size_modifiers,
)
from kitgen.components.weapons import vehicle_weapons
from kitgen.game.vehicle import Hull, Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grow, Stack, columns
from kitgen.layout.text import Paragraph


def _damage_points(vehicle: Vehicle) -> str:
    tires = "/".join(
        map(
            str,
            dict.fromkeys(
                dp for hull in vehicle.hulls for _, dp in hull.tire_positions
            ),
        )
    )
    parts = (f"{name} {dp}" for hull in vehicle.hulls for name, dp in hull.damage_parts)
    wheels = sum(hull.wheels for hull in vehicle.hulls)
    return " · ".join(
        [f"plant {vehicle.plant_dp}", f"{wheels} tires, {tires} each", *parts]
    )


def _sidecar(sidecar: Hull) -> str:
    armor = " ".join(
        f"{side[0].upper()}{getattr(sidecar.armor, side)}" for side in SIDES
    )
    return f"armor {armor} · size {size_modifiers(sidecar)}"


def model_card(vehicle: Vehicle, paint: str = "white", number: str = "") -> Box:
    """`number` is a label for its badge, such as the roll that gives the model."""
    facts = [
        figures(
            {
                "HC": vehicle.handling,
                "Accel": vehicle.acceleration,
                "Top": f"{vehicle.top_speed:g}",
            }
        ),
        figures(
            {"DM": vehicle.damage_modifier, "Size, side/end": size_modifiers(vehicle)}
        ),
        field("DP", _damage_points(vehicle)),
        field("Power units", str(vehicle.power_units)) if has_laser(vehicle) else None,
        field("Sidecar", _sidecar(vehicle.sidecar)) if vehicle.sidecar else None,
    ]
    about = [
        vehicle.body.capitalize(),
        ", ".join(vehicle.seats),
        "house design" if vehicle.house else "",
    ]
    diagram = vehicle_armor(vehicle, paint, ticks=False)
    weight = Paragraph(f"{vehicle.weight:,} lb", theme.CARD_TITLE)
    return card(
        [
            header(number, vehicle.title, " · ".join(filter(None, about)), weight),
            columns([diagram, Stack(facts, theme.TIGHT)], (1.15, 1), theme.NORMAL),
            vehicle_weapons(vehicle, ticks=False),
            remarks(vehicle),
            Grow(),
            handling_track(vehicle.handling),
        ]
    )
