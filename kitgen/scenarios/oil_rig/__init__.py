"""The oil rig: a gambling debt is collected by boat, with sharks."""

from typing import TYPE_CHECKING

from kitgen.options import Flag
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
    from kitgen.scenarios.oil_rig.roll import RigRolls


def _roller() -> "Roller[RigRolls]":
    from kitgen.scenarios.oil_rig import roll

    return roll


def _game_pages() -> "GamePages[RigRolls]":
    from kitgen.scenarios.oil_rig.pages import game

    return game


def _box_pages() -> BoxPages:
    from kitgen.scenarios.oil_rig.pages import box

    return box


def _phone_pages() -> "PhonePages[RigRolls]":
    from kitgen.scenarios.oil_rig.pages import phone

    return phone


def _play() -> "Play[RigRolls]":
    from kitgen.scenarios.oil_rig import play

    return play


SCENARIO: "Scenario[RigRolls]" = Scenario(
    order=3,
    name="oil-rig",
    title="The Oil Rig",
    summary=(
        "A fleet storms a fortified oil rig, with sharks in the water. "
        "Two to six players; needs Boat Wars."
    ),
    prefix="OR",
    roller=_roller,
    game_pages=_game_pages,
    box_pages=_box_pages,
    phone_pages=_phone_pages,
    play=_play,
    rules=(
        Flag("jaws", "Jaws", "Kills and chum in the water draw sharks.", True),
        Flag(
            "flipper",
            "Flipper Returns",
            "Kim has trained dolphins with limpet mines.",
            True,
        ),
        Flag(
            "davy_jones", "Davy Jones", "Rovelli starts with divers in the water.", True
        ),
        GARAGE,
    ),
    extras=(
        Flag(
            "water",
            "Water",
            "Print the whole sea around the rig, not the rig alone.",
            False,
        ),
    ),
    parts=("players", "table", "defender", "attacker", "referee"),
    hidden_parts=("defender", "attacker", "referee"),
    box_rules=("garage",),
    box_extras=("water",),
    seats=("Attacker", "Defender"),
    turn_cap=18,
    margin="The winner's score less the loser's.",
    largest_margins=(999, 999),
    at_turn_cap=(
        "Score the game as it stands: the higher total wins, and equal totals draw."
    ),
)
