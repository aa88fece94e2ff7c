"""The Gauntlet: one motorist crosses a ruined town that a cycle gang holds."""

from typing import TYPE_CHECKING

from kitgen.game.pools import Pool
from kitgen.options import Choice, File, Flag
from kitgen.scenarios.declaration import (
    GARAGE,
    BoxPages,
    GamePages,
    PhonePages,
    Roller,
    Scenario,
)

if TYPE_CHECKING:
    from kitgen.playtester.match import Play
    from kitgen.scenarios.gauntlet.roll import GauntletRolls

_MARGINS = (
    "The motorist's is the turns that were left before the cap when he escaped. "
    "The cyclist's is the number of road sections on the shortest way from the car "
    "to the exit, counting the one it is on."
)
"""How each seat's margin of victory is counted."""
_MOST_ROAD_SECTIONS = 400
"""The cyclist's largest margin. The motorist's is given as None, for the turn cap."""


def _roller() -> "Roller[GauntletRolls]":
    from kitgen.scenarios.gauntlet import roll

    return roll


def _game_pages() -> "GamePages[GauntletRolls]":
    from kitgen.scenarios.gauntlet.pages import game

    return game


def _box_pages() -> BoxPages:
    from kitgen.scenarios.gauntlet.pages import box

    return box


def _phone_pages() -> "PhonePages[GauntletRolls]":
    from kitgen.scenarios.gauntlet.pages import phone

    return phone


MOTORIST_CARS = Pool("gauntlet", budget=15_000, crew=1)


def _play() -> "Play[GauntletRolls]":
    from kitgen.scenarios.gauntlet import play

    return play


SCENARIO: "Scenario[GauntletRolls]" = Scenario(
    order=2,
    name="gauntlet",
    title="The Gauntlet",
    summary=(
        "One motorist crosses ruined Midville, held by a cycle gang. "
        "For one or two players."
    ),
    prefix="GA",
    roller=_roller,
    game_pages=_game_pages,
    box_pages=_box_pages,
    phone_pages=_phone_pages,
    play=_play,
    play_options=(
        Choice(
            "bikers",
            "Bikers",
            "The level at which the solo procedure runs the bikers.",
            "standard",
            ("easy", "standard", "ruthless"),
        ),
    ),
    rules=(
        Flag(
            "any_map",
            "Any map",
            "Print no town, only results to read off on your own map.",
            False,
        ),
        File("town", "Town", "Your own street plan, in place of our Midville."),
        GARAGE,
        Flag(
            "open_route",
            "Open route",
            "Roll only towns that have a way through with no rubble.",
            False,
        ),
    ),
    extras=(
        Flag(
            "overlays",
            "Overlays",
            "Add true-scale road with all pieces in place.",
            False,
        ),
        Flag(
            "whole_town",
            "Whole town",
            "Add a page that shows every road and gang, for a referee.",
            False,
        ),
    ),
    parts=("players", "table", "referee"),
    hidden_parts=("referee",),
    seats=("Motorist", "Cyclist"),
    turn_cap=60,
    margin=_MARGINS,
    largest_margins=(None, _MOST_ROAD_SECTIONS),
    at_turn_cap="The motorist has not escaped, so the cyclist wins.",
    draws=False,
    box_rules=("any_map", "town", "garage", "edition"),
    bring_pools=(MOTORIST_CARS,),
    event_flags=("open_route",),
    referee_extras=("whole_town",),
)
