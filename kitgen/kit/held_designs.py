"""Opening a kit.json whose garage of paragraphs is now read otherwise, or refused.

The kit is still rolled again from its code, but from the vehicles that the file holds.
It holds only those that the dice picked, so each length of garage is tried in turn.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from kitgen.designs.garage import HeldGarage, load_garage
from kitgen.designs.table_reader import MAX_TABLES
from kitgen.edition import Edition
from kitgen.errors import InputError
from kitgen.game.design import model_key
from kitgen.game.vehicle import Vehicle
from kitgen.kit.code import Recipe
from kitgen.kit.kit import Kit, roll_kit
from kitgen.scenarios.declaration import Rules

_WORD_FOR_A_PLANT = re.compile(
    "plant|engine|motor|power|cid|pp|thundercat", re.IGNORECASE
)
"""Every design names a plant, so a garage has no more designs than these words."""


def _own_vehicle_tables(value: object) -> Iterator[dict[str, Any]]:
    """Find every vehicle in a part of a kit.json that is not one of ours."""
    if isinstance(value, dict):
        if value.get("ours") is False and "plant" in value:
            yield value
        else:
            yield from _own_vehicle_tables(list(value.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _own_vehicle_tables(item)


def _held_vehicles(document: dict[str, Any]) -> dict[str, Vehicle]:
    """Read the user's own vehicles that a kit.json holds, by their titles."""
    tables = _own_vehicle_tables(document)
    vehicles = [msgspec.convert(table, Vehicle, strict=False) for table in tables]
    return {vehicle.title: vehicle for vehicle in vehicles}


def _texts_side_by_side(one: object, other: object) -> Iterator[tuple[str, str]]:
    """Pair the texts that stand in the same place in two kits."""
    if isinstance(one, str) and isinstance(other, str):
        yield one, other
    elif isinstance(one, dict) and isinstance(other, dict):
        for key in one.keys() & other.keys():
            yield from _texts_side_by_side(one[key], other[key])
    elif isinstance(one, list | tuple) and isinstance(other, list):
        for pair in zip(one, other, strict=False):
            yield from _texts_side_by_side(*pair)


def _rolled_from(vehicles: list[Vehicle | None], recipe: Recipe, rules: Rules) -> Kit:
    """Roll the kit with these vehicles in place of what its garage file says."""
    file = rules.files["garage"]
    garage = HeldGarage(file.name, file.text, tuple(vehicles))
    rules = replace(rules, files={**rules.files, "garage": garage})
    return roll_kit(recipe.scenario, recipe.key, rules)


def _from_held_designs(
    document: dict[str, Any], recipe: Recipe, rules: Rules, check: tuple[str, ...]
) -> Kit | None:
    """Find the garage that rolls a kit.json's check words, and return that kit."""
    held = _held_vehicles(document)
    ours = load_garage(None, Edition(recipe.scenario.name, rules.edition))
    replacing = [car for car in held.values() if model_key(car.name) in ours.parked]
    # A marker is a car with a name of its own, for each design that adds to the stock.
    markers: list[Vehicle] = []
    plants = _WORD_FOR_A_PLANT.findall(rules.files["garage"].text)
    while len(markers) <= min(len(plants), MAX_TABLES):
        try:
            trial = _rolled_from([*replacing, *markers], recipe, rules)
            rolled = msgspec.to_builtins(trial.rolled)
            # Where the trial names a marker, the file names the vehicle of that place.
            titles = dict(_texts_side_by_side(rolled, document))
            added = [held.get(titles.get(marker.title, "")) for marker in markers]
            kit = _rolled_from([*replacing, *added], recipe, rules)
        except InputError:
            return None
        if kit.check == check:
            return kit
        markers.append(replace(ours.stock[0], name=f"place {len(markers)} of a garage"))
    return None


def _arms_and_layers(document: dict[str, Any]) -> dict[str, object]:
    """Pick out what check words miss in a user's vehicles, such as magazines."""
    return {
        title: [(hull.mounts, hull.metal) for hull in vehicle.hulls]
        for title, vehicle in _held_vehicles(document).items()
    }


def kit_with_paragraphs(
    document: dict[str, Any], recipe: Recipe, rules: Rules, check: tuple[str, ...]
) -> Kit:
    """Roll a stored kit as its garage is read today, or else from what it holds."""
    with suppress(InputError):
        kit = roll_kit(recipe.scenario, recipe.key, rules)
        today = msgspec.json.decode(kit.to_json())
        if kit.check == check and _arms_and_layers(today) == _arms_and_layers(document):
            return kit
    held = _from_held_designs(document, recipe, rules, check)
    # If neither fits, the caller gets today's error, or check words that differ.
    return held or roll_kit(recipe.scenario, recipe.key, rules)
