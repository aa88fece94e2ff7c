"""These rules say when a driver loses control, and what happens then."""

from math import ceil
from typing import Literal

from kitgen.game.rules.figures import Damage, DiceRoll, Figures, Rule
from kitgen.reading import load_data

SAFE = 0
"""The control roll that is needed where the table says "safe"."""
LOST = 7
"""The control roll that is needed where the table says "XX"."""


class ReflexBonus(Figures, frozen=True):
    roll: int
    bonus: int


class HandlingRules(Rule, frozen=True):
    reflex_bonus: tuple[ReflexBonus, ...]
    least_recovery: int
    lost_tire: int
    """The change in handling class when a corner's last tire is lost."""
    lost_wheel: int
    """The change when the wheel goes too, as it does to gunfire or a mine."""
    crippled_braking: int
    """The mph lost in each turn, with two corners gone."""


class Unskilled(Rule, frozen=True):
    """These change the handling class for someone who lacks the skill."""

    driver: int
    cyclist: int


class Spoilers(Rule, frozen=True):
    mph: int
    handling: int
    """A spoiler or an airdam adds this to the handling class above that speed."""
    with_both: int
    """A spoiler and an airdam together add this to each maneuver's difficulty."""


class ControlRow(Figures, frozen=True):
    up_to: int
    needs: tuple[int, ...]
    crash_modifier: int


class ControlTable(Rule, frozen=True):
    best_status: int
    worst_status: int
    rows: tuple[ControlRow, ...]


class FireHazard(Figures, frozen=True):
    damage: int
    """The least damage that is this difficult."""
    difficulty: int


class Hazards(Rule, frozen=True):
    """Each figure here is a difficulty."""

    debris: int
    obstacle: int
    enemy_fire: tuple[FireHazard, ...]
    driver_hurt: int
    first_tire_of_pair: int
    last_tire: int
    oil: int
    gravel: int
    off_road: int


class Skid(Figures, frozen=True):
    """This is a result on Crash Table 1."""

    up_to: int
    name: str
    inches: float = 0.0
    slows: int = 0
    tire_damage: int = 0
    then: str = ""
    """The name of the skid that follows on the next move."""
    tumble: Literal["spin", "roll", "vault", ""] = ""
    may_burn: bool = False
    to_hit: int | None = None
    """None forbids aimed fire for the rest of the turn."""


class Fishtail(Figures, frozen=True):
    """This is a result on Crash Table 2."""

    up_to: int
    name: str
    squares: int
    then_skids: bool = False
    to_hit: int | None = None
    """None forbids aimed fire for the rest of the turn."""


class Crashes(Rule, frozen=True):
    dice: int
    usual_difficulty: int
    """The amount by which a difficulty exceeds this is added to a crash roll."""
    riderless_cycle: int
    """This is added to the crash roll of a cycle that has lost its rider."""
    tumbling_braking: int
    """The mph lost in each turn of a spin or a roll."""
    spin_tire_damage: Damage
    roll_damage: Damage
    burns_on: int
    vault_tire_damage: Damage
    vault_inches: DiceRoll
    vault_injury: int
    skids: tuple[Skid, ...]
    fishtails: tuple[Fishtail, ...]


class ControlRules(Figures, frozen=True):
    handling: HandlingRules
    unskilled: Unskilled
    spoilers: Spoilers
    table: ControlTable
    hazards: Hazards
    crashes: Crashes


CONTROL = load_data("rules/control.toml", ControlRules)
HAZARDS = CONTROL.hazards
CRASHES = CONTROL.crashes
BEST_STATUS = CONTROL.table.best_status
WORST_STATUS = CONTROL.table.worst_status
_ROWS = CONTROL.table.rows


def control_row(speed: float) -> ControlRow:
    """Find the line of the control table for a speed."""
    index = ceil(speed / _ROWS[0].up_to) - 1
    return _ROWS[min(max(index, 0), len(_ROWS) - 1)]


def control_needed(speed: float, status: int) -> int:
    """Give what 1d must reach to keep control, which may be SAFE or LOST."""
    if speed <= 0:
        return SAFE
    status = min(max(status, WORST_STATUS), BEST_STATUS)
    return control_row(speed).needs[BEST_STATUS - status]


def chance_of_losing_control(speed: float, status: int) -> float:
    return max(control_needed(speed, status) - 1, 0) / 6


def crash_modifier(speed: float, difficulty: int, skill: int = 0) -> int:
    """Add up what is added to a roll on either crash table."""
    for_speed = control_row(speed).crash_modifier
    return for_speed + difficulty - CRASHES.usual_difficulty - skill


def skid_result(total: int) -> Skid:
    """Read a modified roll on Crash Table 1, which is for maneuvers."""
    return next(row for row in CRASHES.skids if total <= row.up_to)


def skid_named(name: str) -> Skid:
    return next(row for row in CRASHES.skids if row.name == name)


def fishtail_result(total: int) -> Fishtail:
    """Read a modified roll on Crash Table 2, which is for hazards."""
    return next(row for row in CRASHES.fishtails if total <= row.up_to)


def hazard_of_hit(damage: int) -> int:
    """Give the difficulty of the hazard that one enemy attack causes."""
    difficulty = 0
    for step in HAZARDS.enemy_fire:
        if damage >= step.damage:
            difficulty = step.difficulty
    return difficulty


def reflex_bonus(roll: int) -> int:
    """Give what a reflex roll, with the driver's skill added, does to handling."""
    earned = [row.bonus for row in CONTROL.handling.reflex_bonus if roll >= row.roll]
    return max(earned, default=0)


def recovery(handling: int, skill: int) -> int:
    """Give the handling status that is regained at the end of a turn."""
    return max(handling + skill, CONTROL.handling.least_recovery)
