"""The part of a record on which damage is marked, laid out like the vehicle."""

from collections.abc import Sequence
from functools import lru_cache

from kitgen.components.armor_plan import (
    END_WIDTH,
    FLANK_WIDTH,
    SIDES,
    armor_around,
    armor_side,
    damage_title,
    layers_of,
)
from kitgen.components.facts import field, track
from kitgen.components.vehicle_counters import vehicle_figure
from kitgen.components.vehicle_facts import has_laser, size_modifiers
from kitgen.drawing.colors import WHITE
from kitgen.drawing.shapes import Art, Shape, place
from kitgen.game.people import person_rules
from kitgen.game.vehicle import Hull, Vehicle
from kitgen.layout import theme
from kitgen.layout.box import SLACK, Block, Box
from kitgen.layout.containers import (
    Aligned,
    Flow,
    Frame,
    Grow,
    Row,
    Share,
    Stack,
    columns,
)
from kitgen.layout.marks import Ticks
from kitgen.layout.text import Paragraph

_TICK_SIZES = (theme.TICK, 8.3, 9.5, 10.5)
"""The sizes that a box to tick may have, in points, from the smallest."""
_BLANK_PLANT_DP = 20
_BLANK_TIRE_DP = 12
_BLANK_BODY_ARMOR = 3
_BLANK_TIRES = [("front", _BLANK_TIRE_DP), ("back", _BLANK_TIRE_DP)] * 2
_BODY_WIDTH = 2 * END_WIDTH + FLANK_WIDTH + 2 * theme.NORMAL + 2 * theme.BODYWORK.pad_x
_INSIDE_WIDTH = 134.0
"""The width of the column that holds the top, underbody, power plant and crew."""


def _tire(dp: int) -> Box:
    """Draw a tire as a dark plate. One whose DP we do not know is a blank."""
    if not dp:
        return Frame(field("Tire DP"), theme.TILE.filled(WHITE))
    name = Paragraph("Tire", theme.FACT_LABEL.colored(WHITE))
    return Aligned(
        Frame(Row([name, Share(Ticks(dp, theme.TICK))], theme.TIGHT), theme.TIRE)
    )


def _tires_by_end(vehicle: Vehicle | None) -> dict[str, list[Box]]:
    """List each end's tires from left to right, with any inner ones between."""
    ends: dict[str, list[Box]] = {"front": [], "back": []}
    tires = vehicle.tire_positions if vehicle else _BLANK_TIRES
    for position, dp in tires:
        end = position.split()[0]  # A position is such as "front left".
        ends[end].append(_tire(dp))
    return ends


def _person(seat: str, body_armor: int) -> Box:
    """Give someone boxes for his own DP, and for his body armor if he has any."""
    tracks = [track(seat, person_rules().dp)]
    if body_armor:
        tracks.append(track("body armor", body_armor))
    return Flow(tracks, theme.SMALL, theme.HAIR)


def _plant(vehicle: Vehicle | None, size: float) -> Box:
    if vehicle is None:
        return Stack([field("Plant"), Ticks(_BLANK_PLANT_DP, size)], theme.HAIR)
    if not vehicle.plant_dp:
        return field("Plant DP")
    title = damage_title("Plant", str(vehicle.plant_dp))
    return Stack([title, Ticks(vehicle.plant_dp, size)], theme.HAIR)


def _sidecar(sidecar: Hull) -> Box:
    layers = layers_of(sidecar)
    sides = [armor_side(side, layers, theme.TICK) for side in SIDES]
    tires = [_tire(dp) for _, dp in sidecar.tire_positions]
    title = field("Sidecar", f"size {size_modifiers(sidecar)}")
    parts = [Stack([title, *tires], theme.HAIR), *sides]
    shares = [3.5, *[2] * len(sides)]
    return Frame(columns(parts, shares, theme.TIGHT), theme.BODYWORK)


def _plan_at_tick_size(
    vehicle: Vehicle | None, paint: str, crew: Sequence[tuple[str, int]], size: float
) -> Box:
    """Lay out the plan with boxes of one size. With no vehicle, it is a blank form."""
    layers = layers_of(vehicle) if vehicle else []
    is_car = not (vehicle and vehicle.is_cycle)
    picture = vehicle_figure(vehicle, paint)
    body = armor_around(layers, picture, _tires_by_end(vehicle), size, is_car)
    inside = []
    if is_car:
        inside += [armor_side(side, layers, size) for side in ("top", "under")]
    inside.append(_plant(vehicle, size))
    inside += [_person(seat, body_armor) for seat, body_armor in crew]
    if vehicle and has_laser(vehicle):
        inside.append(field(f"Power units {vehicle.power_units or ''}"))
    spaced: list[Box] = inside[:1]
    for part in inside[1:]:
        spaced += [Grow(), part]
    shares = (_BODY_WIDTH, _INSIDE_WIDTH)
    return columns([body, Stack(spaced, theme.HAIR)], shares, theme.SMALL)


class _Plan(Box, frozen=True):
    """A damage plan whose boxes are the largest for which it is given room.

    It asks only for the room that the smallest boxes need.
    """

    vehicle: Vehicle | None
    paint: str
    crew: tuple[tuple[str, int], ...]
    """Each seat, with the body armor of whoever has it."""

    def measure(self, width: float) -> Block:
        def draw(x: float, y: float, height: float) -> list[Shape]:
            return [place([_plan_art(self, width, height)], x, y)]

        return Block(_measured(self, width, _TICK_SIZES[0]).height, draw)


# Kits deal the same few cars, whose plans would take a fifth of each pack's time.
@lru_cache(maxsize=256)
def _measured(plan: _Plan, width: float, size: float) -> Block:
    return _plan_at_tick_size(plan.vehicle, plan.paint, plan.crew, size).measure(width)


@lru_cache(maxsize=256)
def _plan_art(plan: _Plan, width: float, height: float) -> Art:
    """Draw the plan with the largest boxes that fit in this height."""
    chosen = _measured(plan, width, _TICK_SIZES[0])
    for size in _TICK_SIZES[1:]:
        larger = _measured(plan, width, size)
        if larger.height > height + SLACK:
            break
        chosen = larger
    return Art(chosen.draw(0, 0, height))


def damage_plan(
    vehicle: Vehicle | None, paint: str, seats: Sequence[str], body_armor: int
) -> Box:
    """Lay out all that takes damage except weapons, with boxes as large as fit.

    `body_armor` is that of whoever has the first seat.
    """
    usual_armor = 0 if vehicle else _BLANK_BODY_ARMOR
    crew = [(seat, usual_armor) for seat in seats]
    if body_armor:
        crew[0] = (seats[0], body_armor)
    plan = _Plan(vehicle, paint, tuple(crew))
    parts: list[Box] = [Grow(plan)]
    if vehicle:
        others = [track(*part) for hull in vehicle.hulls for part in hull.damage_parts]
        parts.append(Flow(others))
        if vehicle.sidecar:
            parts.append(_sidecar(vehicle.sidecar))
    return Stack(parts, theme.TIGHT)
