"""What a player's record and a model's card both say about a vehicle."""

from kitgen.drawing.colors import GREEN, GREY, RED, Color
from kitgen.game.rules.hits import armor_notes
from kitgen.game.vehicle import Hull, Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Row, Share
from kitgen.layout.marks import Strip
from kitgen.layout.numbers import number, signed
from kitgen.layout.text import Paragraph, Span

_HANDLING = [number(status) for status in range(7, -7, -1)]
"""The columns of the Control Table (rulebook, p. 10)."""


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
    """List the accessories and what each does. The to-hit numbers hold computers."""
    computers = {
        item.label for hull in vehicle.hulls for item in hull.gear if item.to_hit
    }
    listed = []
    for hull in vehicle.hulls:
        carrier = "" if hull is vehicle else "sidecar: "
        for name, effect in hull.accessories:
            if name.split(" × ")[-1] in computers:
                listed.append(
                    f"{carrier}{name} (included in to hit; lost with the plant)"
                )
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


def handling_track(handling: int | None) -> Box:
    """The handling class is ringed."""
    ringed = [] if handling is None else [number(handling)]
    strip = Strip(
        _HANDLING, ringed, [label for label in _HANDLING if label.startswith("−")]
    )
    return Row([Paragraph("Handling", theme.LABEL), Share(strip)], theme.TIGHT)


def remarks(vehicle: Vehicle) -> Paragraph | None:
    """Its accessories, and whatever is ours or could not be checked."""
    gear = [
        ("" if hull is vehicle else "sidecar: ")
        + (f"{name} ({does})" if does else name)
        for hull in vehicle.hulls
        for name, does in hull.accessories
    ]
    spans: list[str | Span] = []
    for label, style, text in (
        ("Gear", theme.LABEL, " · ".join(gear)),
        ("Our change", theme.LABEL.colored(GREEN), vehicle.amendment),
        ("Unchecked", theme.LABEL.colored(RED), "; ".join(vehicle.unchecked)),
    ):
        spans += [Span(f"{label} ", style), f"{text}   "] if text else []
    return Paragraph(spans, theme.CARD) if spans else None
