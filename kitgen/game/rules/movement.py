"""These rules say how far a speed moves, and how hard it is to brake and to steer."""

from functools import cache
from math import ceil

from kitgen.game.rules.figures import Damage, Figures, Rule
from kitgen.reading import load_data


class MovementChart(Rule, frozen=True):
    mph_per_inch: int
    speed_step: int
    phase_order: tuple[int, ...]


class BrakingStep(Figures, frozen=True):
    mph: int
    difficulty: int
    tire_damage: Damage = Damage()


class Braking(Rule, frozen=True):
    steps: tuple[BrakingStep, ...]


class Drift(Figures, frozen=True):
    inches: float
    difficulty: int


class ControlledSkid(Figures, frozen=True):
    inches: float
    difficulty: int
    to_hit: int | None = None
    """None forbids aimed fire for the rest of the turn."""
    slows: int = 0
    tire_damage: int = 0


class Maneuvers(Rule, frozen=True):
    bend_degrees: int
    sharpest_bend: int
    drift: Drift
    steep_drift: Drift
    swerve: int
    controlled_skids: tuple[ControlledSkid, ...]


class Stunts(Rule, frozen=True):
    slowest: int
    fastest: int
    bootlegger: int
    bootlegger_tire_damage: int
    t_stop_slows: int
    t_stop_mph_per_difficulty: int


class SlowMoves(Rule, frozen=True):
    pivot_speed: int
    pivot_inches: float
    reverse: int
    reverse_top_speed_divisor: int


class Driverless(Rule, frozen=True):
    slows: int


class MovementRules(Figures, frozen=True):
    chart: MovementChart
    braking: Braking
    maneuvers: Maneuvers
    stunts: Stunts
    slow: SlowMoves
    driverless: Driverless


MOVEMENT = load_data("rules/movement.toml", MovementRules)
MPH_PER_INCH = MOVEMENT.chart.mph_per_inch
SPEED_STEP = MOVEMENT.chart.speed_step
PHASES = len(MOVEMENT.chart.phase_order)
SAFE_BRAKING = MOVEMENT.braking.steps[0].mph
HARDEST_BRAKING = MOVEMENT.braking.steps[-1].mph
SQUARE = 0.25
"""The side of a square of the map's grid, in inches."""


@cache
def inches_by_phase(speed: float) -> tuple[float, ...]:
    """Give the inches that a vehicle at this speed moves in phases 1 to 5."""
    order = MOVEMENT.chart.phase_order
    inches = [0.0] * PHASES
    whole_inches = int(speed // MPH_PER_INCH)
    for inch in range(whole_inches):
        inches[order[inch % PHASES] - 1] += 1
    inches[order[whole_inches % PHASES] - 1] += speed % MPH_PER_INCH / MPH_PER_INCH
    return tuple(inches)


def squares_by_phase(speed: float) -> tuple[float, ...]:
    """Give the squares that a pedestrian at this speed moves in each phase (p. 43)."""
    return inches_by_phase(speed / SQUARE)


def rounded_up(speed: float) -> int:
    """Round a speed up to the next line of the movement chart."""
    return ceil(speed / SPEED_STEP) * SPEED_STEP


def braking(mph: float) -> BrakingStep:
    """Find what it costs to lose this much speed at once."""
    for step in MOVEMENT.braking.steps:
        if mph <= step.mph:
            return step
    raise ValueError(f"no vehicle can brake by {mph} mph in one turn")


def bend_difficulty(degrees: float) -> int:
    return ceil(abs(degrees) / MOVEMENT.maneuvers.bend_degrees)


def swerve_difficulty(degrees: float) -> int:
    return bend_difficulty(degrees) + MOVEMENT.maneuvers.swerve
