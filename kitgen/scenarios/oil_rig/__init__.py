"""The oil rig: a gambling debt is collected by boat, with sharks."""

from kitgen.options import Flag
from kitgen.scenarios.declaration import GARAGE, Scenario

SCENARIO = Scenario(
    package=__name__,
    order=3,
    name="oil-rig",
    title="The Oil Rig",
    summary="A fleet storms a fortified oil rig, with sharks in the water. Two players; needs Boat Wars.",
    prefix="OR",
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
    seats=("Attacker", "Defender"),
    turn_cap=30,
    margin="The winner's score less the loser's.",
    largest_margins=(999, 999),
    at_turn_cap="Score the game as it stands: the higher total wins, and equal totals draw.",
)
