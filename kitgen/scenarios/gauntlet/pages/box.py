"""The box: the town, the rules and the counters, which serve for every seed."""

from kitgen.art.counters import PEDESTRIAN_SIZE
from kitgen.art.gang_arms import grenade_face
from kitgen.art.paints import PAINTS
from kitgen.components.aids import marker_set, tool_sets
from kitgen.components.dashboard import dashboards
from kitgen.components.model_card import model_card
from kitgen.components.pedestrians import pedestrian_counter
from kitgen.components.records import blank_records, seat_counters
from kitgen.components.rule_figures import RULE_FIGURES
from kitgen.components.turn_aid import turn_aid_page
from kitgen.components.vehicle_counters import own_design_counter, vehicle_counter
from kitgen.designs.garage import Garage, load_garage
from kitgen.edition import Edition
from kitgen.game.people import skill_labels
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grow
from kitgen.layout.markup import from_template
from kitgen.layout.pictures import Picture
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import Cutouts, Item, Piece, PieceSet
from kitgen.printing.options import PrintOptions
from kitgen.printing.tiles import assembly_guide, sheet_count
from kitgen.scenarios.declaration import Rules
from kitgen.scenarios.gauntlet import MOTORIST_CARS, SCENARIO
from kitgen.scenarios.gauntlet.maps.strips import rubble_counter
from kitgen.scenarios.gauntlet.maps.town_map import town_map
from kitgen.scenarios.gauntlet.pages.common import CAR_LABEL, CAR_PAINT, CYCLES, WORDS
from kitgen.scenarios.gauntlet.pages.gang_cards import weapon_card
from kitgen.scenarios.gauntlet.pages.solo import (
    disposition_in_full,
    levels_in_words,
    procedure_boxes,
)
from kitgen.scenarios.gauntlet.play_rules import GAUNTLET
from kitgen.scenarios.gauntlet.roll import Outfit, chosen_town, gang_outfit, sidearm
from kitgen.scenarios.gauntlet.tables import load_tables
from kitgen.scenarios.gauntlet.town.posts import LARGEST_GANG

_BOX = Booklet(SCENARIO.title, "box")


COUNTERS = {
    "rubble": 3,
    "cycle": len(CYCLES),
    "wreck": 4,
    "smoke": 6,
    "oil": 2,
    "paint": 2,
    "mines": 10,
    "spikes": 8,
    "debris": 28,
    "obstacle": 12,
    "grenade": 3,
    "on foot": 18,
}
"""How many of each the box holds. `benchmarks.gauntlet` counts how many games need."""
_MARKERS = {
    "wreck": "wreck",
    "smoke": "smoke",
    "oil": "oil",
    "paint": "paint",
    "mines": "mine",
    "spikes": "spike",
    "debris": "debris",
    "obstacle": "obstacle",
}
"""The art of each counter that lies on the road."""


def _counters(garage: Garage, outfit: Outfit, rubble_length: float) -> Cutouts:
    cars = [
        *seat_counters(CAR_LABEL, garage.cars_in(MOTORIST_CARS), CAR_PAINT),
        own_design_counter(CAR_PAINT, CAR_LABEL),
        own_design_counter(CAR_PAINT, CAR_LABEL, is_cycle=True),
    ]
    cycles = [vehicle_counter(outfit.cycle, outfit.paint, label) for label in CYCLES]
    gang = [
        pedestrian_counter(str(at + 1), "biker", "smg", PAINTS[outfit.paint])
        for at in range(LARGEST_GANG)
    ]
    grenades = [Piece(*PEDESTRIAN_SIZE, grenade_face())] * COUNTERS["grenade"]
    markers = marker_set({art: COUNTERS[kind] for kind, art in _MARKERS.items()})
    on_foot = gang * (COUNTERS["on foot"] // LARGEST_GANG)
    pieces = [*cars, *cycles, *markers.pieces, *grenades, *on_foot]
    heaps = [rubble_counter(rubble_length)] * COUNTERS["rubble"]
    caption = WORDS.phrase("box", "counters")
    return Cutouts(
        "counters", [*tool_sets(reach=14), PieceSet([*heaps, *pieces], caption)]
    )


def items(rules: Rules, options: PrintOptions) -> list[Item]:
    edition = Edition(SCENARIO.name, rules.edition)
    town = chosen_town(rules, edition)
    garage = load_garage(rules.files.get("garage"), edition)
    tables = load_tables(edition)
    outfit = gang_outfit(garage, edition)
    boxes: dict[str, Box] = {name: weapon_card(name, outfit) for name in outfit.weapons}
    boxes["cycle"] = model_card(outfit.cycle, outfit.paint)
    boxes |= procedure_boxes()
    maps = [town_map(town)] if town else []
    if town:
        guide = assembly_guide(maps[0], options, theme.ILLUSTRATION, theme.ILLUSTRATION)
        boxes["sheets"] = Grow(Picture(guide, enlarges=True))
    context = {
        **RULE_FIGURES,
        "GAUNTLET": GAUNTLET,
        "town": town,
        "sheets": sum(sheet_count(each, options) for each in maps),
        "rules": tables,
        "outfit": outfit,
        "skills": ", ".join(skill_labels(outfit.skills)),
        "words": WORDS,
        "pistol": sidearm(edition),
        "levels": levels_in_words(),
        "disposition": disposition_in_full,
        "turn_cap": SCENARIO.turn_cap,
    }

    def prose(name: str) -> Box:
        return from_template(f"gauntlet/{name}", boxes, **context)

    return [
        _BOX.page("briefings", prose("briefings")),
        _BOX.page("the bikers", prose("bikers")),
        _BOX.page("rulings", prose("rulings")),
        turn_aid_page(_BOX, "gauntlet/turn_aid", SCENARIO.turn_cap, **context),
        dashboards(_BOX),
        blank_records(_BOX, gunner=False),
        _counters(garage, outfit, tables.rubble_length),
        *maps,
    ]
