"""A player's vehicle file in, an inspector's verdict on each of its designs out."""

from msgspec import Struct
from msgspec.structs import replace

from kitgen.errors import InputError
from kitgen.game.design import Design
from kitgen.game.garage_file import GarageFile, our_parts, read_garage_file
from kitgen.game.inspection import problems
from kitgen.game.vehicle import Vehicle
from kitgen.game.workshop import build
from kitgen.reading import UserFile


class Verdict(Struct, frozen=True):
    vehicle: Vehicle
    problems: list[str]
    notes: list[str]
    """What is legal only on the file's own word, for an inspector to look at."""


def _stands_on_our_parts(design: Design, vehicle: Vehicle, found: list[str]) -> bool:
    try:
        ours = build(design, our_parts())
    except InputError:
        return False
    return ours == vehicle and problems(ours, our_parts()) == found


def _verdict(design: Design, file: GarageFile, budget: int | None) -> Verdict:
    vehicle = build(design, file.parts, file.where(design))
    notes = []
    by_tables = build(replace(design, handling=None), file.parts).handling
    if by_tables != vehicle.handling:
        notes.append(f"states HC {vehicle.handling}, where the tables give {by_tables}")
    if file.own_parts and not _stands_on_our_parts(design, vehicle, problems(vehicle, file.parts)):
        notes.append("relies on parts that this file defines: check their figures")
    return Verdict(vehicle, problems(vehicle, file.parts, budget), notes)


def inspect_file(source: UserFile, budget: int | None = None) -> list[Verdict]:
    file = read_garage_file(source)
    if not file.designs:
        raise InputError(f"{file.name} holds no vehicle. Start each design with a [[vehicle]] line.")
    return [_verdict(design, file, budget) for design in file.designs]
