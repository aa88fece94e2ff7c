"""What a player's record and a model's card both say about a vehicle."""

from kitgen.drawing.colors import GREEN, GREY, RED, Color
from kitgen.game.rules.hits import armor_notes
from kitgen.game.vehicle import Hull, Vehicle
from kitgen.layout import theme
from kitgen.layout.numbers import signed
from kitgen.layout.text import Span


def size_modifiers(hull: Hull) -> str:
    """Write the modifiers to hit it from the side, and from the front or back."""
    return "/".join(signed(each) if each else "0" for each in hull.to_be_hit)


def has_laser(vehicle: Vehicle) -> bool:
    return any(mount.weapon.drain for hull in vehicle.hulls for mount in hull.mounts)


def labelled(label: str, text: str, color: Color = GREY) -> list[str | Span]:
    """Give a label and its text as part of a paragraph, or nothing with no text."""
    if not text:
        return []
    return [Span(f"{label} ", theme.FACT_LABEL.colored(color)), f"{text}.   "]


def _gear(vehicle: Vehicle) -> str:
    """List the accessories, and say what each does."""
    computers = {
        item.label for hull in vehicle.hulls for item in hull.gear if item.to_hit
    }
    listed = []
    for hull in vehicle.hulls:
        carrier = "" if hull is vehicle else "sidecar: "
        for name, effect in hull.accessories:
            without_count = name.split(" × ")[-1]
            if without_count in computers:
                listed.append(
                    f"{carrier}{name} (included in to hit; lost with the plant)"
                )
            elif name.endswith("extinguisher") and "portable" not in name:
                listed.append(f"{carrier}{name} ({effect}; lost with the plant)")
            elif effect:
                listed.append(f"{carrier}{name} ({effect})")
            else:
                listed.append(f"{carrier}{name}")
    return " · ".join(listed)


def vehicle_notes(vehicle: Vehicle) -> list[str | Span]:
    """Say what its armor and gear do, and what is ours or could not be checked."""
    spans = []
    for name, _ in vehicle.armor_layers:
        spans += labelled(f"{name} armor", "; ".join(armor_notes(name)))
    spans += labelled("Gear", _gear(vehicle))
    spans += labelled("Our change", vehicle.amendment.removesuffix("."), GREEN)
    spans += labelled("Unchecked", "; ".join(vehicle.unchecked), RED)
    return spans
