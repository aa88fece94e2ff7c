"""A gunner picks the shot that is worth the most, or waits for a better one."""

from collections.abc import Iterable, Sequence

from kitgen.game.rules.hits import HITS
from kitgen.game.rules.movement import PHASES
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.people import Person
from kitgen.playtester.shooting import Shot, aim, fire
from kitgen.playtester.things import Battery, Player, Thing

_CORE = 10
"""About this much damage gets from a car's armor to its driver."""
_SCARCE = 3
"""A weapon with this few shots is kept for a good chance."""


def batteries_of(shooter: Person) -> list[Battery]:
    """List what someone can fire: his vehicle's weapons if he may, and his own."""
    held: list[Battery] = [(gun,) for gun in shooter.guns]
    craft = shooter.aboard
    if isinstance(craft, Craft) and "Gunner" in shooter.skills:
        return craft.batteries + held
    return held


def dropper_of(craft: Craft, kinds: Sequence[str]) -> Battery:
    """Find the largest working battery that drops one of these counters, or `()`."""
    found: Battery = ()
    for battery in craft.batteries:
        drops = any(gun.type.play.drops in kinds and gun.works for gun in battery)
        if drops and len(battery) > len(found):
            found = battery
    return found


def worth(shot: Shot) -> float:
    """Estimate the share of what it takes to stop its target that a shot will do."""
    target = shot.target
    damage = shot.expected_damage
    if isinstance(target, Person):
        return damage / (target.armor + target.doorway + 2)
    if not isinstance(target, Craft):
        return damage / _CORE
    if shot.spot == "rider":
        return damage / (target.crew[0].armor + 2)
    if shot.spot.endswith("tire"):
        return damage / _tire_toughness(target, shot.spot)
    kind = shot.gun.type
    damage *= {"full": 1.0, "half": 0.45}.get(kind.against_vehicles, 0.0)
    side = "top" if shot.spot == "turret" else shot.side
    if kind.play.laser and target.armor_play.reflective:
        damage /= HITS.armor.reflective_divisor
    toughness = target.armor.get(side, 0) + 5 * target.metal.get(side, 0) + _CORE
    return damage / toughness * (0.5 if shot.spot == "turret" else 1)


def _tire_toughness(craft: Craft, name: str) -> float:
    """Estimate the damage to tires that stops a craft, starting with this one."""
    tire = next(tire for tire in craft.tires if tire.name == name)
    corner = sum(
        other.dp + other.guard for other in craft.tires if other.corner == tire.corner
    )
    standing = {other.corner for other in craft.tires if other.dp}
    if len(standing) <= 3:
        return corner + 3
    return corner + max(other.dp for other in craft.tires) + 6


def best_shot(
    game: Game,
    shooter: Person,
    targets: Iterable[Thing],
    spots: Sequence[str] = ("",),
    least_chance: float = 0.05,
) -> Shot | None:
    """Find the shot that is worth the most, among those with a fair chance to hit."""
    best = None
    most = 0.0
    batteries = batteries_of(shooter)
    for target in targets:
        for battery in batteries:
            for shot in _shots_at(game, shooter, battery, target, spots):
                scarce = shot.gun.shots <= _SCARCE
                if shot.chance < (max(least_chance, 0.25) if scarce else least_chance):
                    continue
                value = worth(shot)
                if value > most:
                    best = shot
                    most = value
    return best


def _shots_at(
    game: Game, shooter: Person, battery: Battery, target: Thing, spots: Sequence[str]
) -> list[Shot]:
    plain = aim(game, shooter, battery, target)
    if plain is None:
        return []
    shots = []
    for spot in spots:
        shot = aim(game, shooter, battery, target, spot) if spot else plain
        if shot:
            shots.append(shot)
    return shots


def fire_best(
    game: Game,
    shooter: Person,
    targets: Iterable[Thing],
    spots: Sequence[str] = ("",),
    least_chance: float = 0.05,
    good_chance: float = 0.55,
) -> bool:
    """Fire the best shot if its chance is good, or at any rate in the last phase."""
    wanted = least_chance if game.phase == PHASES else max(least_chance, good_chance)
    shot = best_shot(game, shooter, targets, spots, wanted)
    if shot is None:
        return False
    fire(game, shot)
    return True


class Straight(Player):
    """This player drives straight on and fires at whatever he can, as a yardstick."""

    def fire(self, game: Game, shooter: Person) -> None:
        own = shooter.aboard or shooter
        foes = [
            thing
            for thing in game.things
            if thing.seat not in (None, own.seat) and not thing.out
        ]
        fire_best(game, shooter, foes, least_chance=0.01, good_chance=0)
