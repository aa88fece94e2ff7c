"""Which tactic serves a car best: measured for ours, and judged for a user's own."""

from kitgen.game.rules.figures import read_damage
from kitgen.game.rules.shooting import chance_to_hit
from kitgen.game.vehicle import Mount, Vehicle
from kitgen.scenarios.rush_hour.procedure import fired_together
from kitgen.wording import Wording

YARDSTICK = "straight"
"""This tactic drives straight on and fires at whatever it can."""

_ADVICE = Wording("vehicles")
_FACINGS_USED = {
    "tail": ("front", "turret"),
    "lead": ("back",),
    "broadside": ("left", "right"),
}
_TRAP = 2.0
"""A dropped weapon is worth about this much damage a turn."""


def _damage_a_turn(mount: Mount) -> float:
    weapon = mount.weapon
    if not weapon.to_hit:
        return _TRAP * (weapon.look != "smoke")
    damage = read_damage(weapon.damage)
    volley = fired_together(mount) * damage.mean * damage.attacks
    lasting = min(mount.shots / 8, 1) if mount.shots else 1
    return volley * chance_to_hit(weapon.to_hit) * lasting


def _firepower(car: Vehicle, facings: tuple[str, ...]) -> float:
    mounts = [mount for mount in car.mounts if mount.facing in facings]
    return max(map(_damage_a_turn, mounts), default=0)


def judged_tactic(car: Vehicle) -> str:
    """Choose a tactic by which way a car's best weapon faces.

    A turret counts as facing forward, since most of our turret cars do best behind.
    """
    firepower = {name: _firepower(car, sides) for name, sides in _FACINGS_USED.items()}
    return max(firepower, key=lambda name: firepower[name])


def best_tactic(car: Vehicle) -> str:
    """Name the tactic that a car's printed advice describes, or else judge one."""
    if car.ours and _ADVICE.has(car.name, "plays"):
        return _ADVICE.phrase(car.name, "plays")
    return judged_tactic(car)
