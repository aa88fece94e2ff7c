"""Rush Hour: two duellists on a crowded freeway."""

from typing import TYPE_CHECKING

from kitgen.game.pools import Pool
from kitgen.options import Flag, Number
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
    from kitgen.scenarios.rush_hour.model import RushHourRolls


def _roller() -> "Roller[RushHourRolls]":
    from kitgen.scenarios.rush_hour import roll

    return roll


def _game_pages() -> "GamePages[RushHourRolls]":
    from kitgen.scenarios.rush_hour.pages import game

    return game


def _play() -> "Play[RushHourRolls]":
    from kitgen.scenarios.rush_hour import play

    return play


def _box_pages() -> BoxPages:
    from kitgen.scenarios.rush_hour.pages import box

    return box


def _phone_pages() -> "PhonePages[RushHourRolls]":
    from kitgen.scenarios.rush_hour.pages import phone

    return phone


DUELLISTS = Pool("duellist", budget=25_000)

SCENARIO: "Scenario[RushHourRolls]" = Scenario(
    order=1,
    name="rush-hour",
    title="Rush Hour",
    summary=(
        "Two duellists fight it out on a crowded freeway, and the traffic shoots back."
    ),
    prefix="RH",
    roller=_roller,
    game_pages=_game_pages,
    box_pages=_box_pages,
    phone_pages=_phone_pages,
    play=_play,
    rules=(
        Number(
            "traffic",
            "Traffic",
            "List at least this many vehicles.",
            40,
            low=1,
            high=1000,
        ),
        Number(
            "sections",
            "Sections",
            "Roll this many sections of road.",
            20,
            low=3,
            high=500,
        ),
        Flag(
            "uniform_speed", "Uniform speed", "All traffic drives at one speed.", False
        ),
        GARAGE,
    ),
    extras=(
        Flag(
            "overlays",
            "Overlays",
            "Add the opening sections at true scale, with start boxes.",
            False,
        ),
    ),
    parts=("players", "table", "referee"),
    hidden_parts=("referee",),
    seats=("Duellist A", "Duellist B"),
    turn_cap=20,
    margin="The turns that were left before the cap when the duel was won.",
    at_turn_cap=(
        "If just one duellist can still drive or fire, that one wins by 0. "
        "Otherwise it is a draw."
    ),
    box_rules=("garage",),
    bring_pools=(DUELLISTS, DUELLISTS),
)
