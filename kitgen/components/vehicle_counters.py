"""Vehicles' counters and pictures. A counter's back is its wreck."""

from kitgen.art.cars import car
from kitgen.art.counters import vehicle_face
from kitgen.art.cycles import cycle
from kitgen.art.markers import marker
from kitgen.art.paints import PAINTS
from kitgen.art.vehicles import CAR_SIZE, CYCLE_SIZE, counter_size, vehicle_art
from kitgen.drawing.shapes import Art, Figure, Shape
from kitgen.game.design import Look
from kitgen.game.vehicle import Vehicle
from kitgen.layout.pictures import centered_figure
from kitgen.printing.items import Piece


def _unarmed_art(is_cycle: bool, paint: str) -> Art:
    """Draw a plain car or cycle, which stands for a design that we have not seen."""
    look = Look(livery="stripes")
    if is_cycle:
        return Art(cycle("medium cycle", look, PAINTS[paint]))
    return Art(car("sedan", look, PAINTS[paint]))


def vehicle_figure(vehicle: Vehicle | None, paint: str) -> Figure:
    """Draw a vehicle at the size of its counter, or a plain car if given none."""
    if vehicle is None:
        return centered_figure(_unarmed_art(is_cycle=False, paint=paint), *CAR_SIZE)
    return centered_figure(vehicle_art(vehicle, paint), *counter_size(vehicle))


def _counter(picture: Shape, is_cycle: bool, label: str) -> Piece:
    size = CYCLE_SIZE if is_cycle else CAR_SIZE
    wreck = marker("cycle wreck" if is_cycle else "wreck")
    return Piece(
        *size,
        vehicle_face(picture, size, label),
        vehicle_face(wreck, size, label, arrows=False),
    )


def vehicle_counter(vehicle: Vehicle, paint: str, label: str) -> Piece:
    return _counter(vehicle_art(vehicle, paint), vehicle.is_cycle, label)


def own_design_counter(paint: str, label: str, is_cycle: bool = False) -> Piece:
    """Make a counter for whatever design a player brings."""
    return _counter(_unarmed_art(is_cycle, paint), is_cycle, label)
