"""Each side names its targets. It weighs only what both players have seen."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from kitgen.game.rules.hits import HITS
from kitgen.game.rules.shooting import chance_to_hit
from kitgen.game.rules.weapons import GRENADES
from kitgen.playtester.crafts import Craft
from kitgen.playtester.geometry import Point, distance
from kitgen.playtester.grenades import needed_to_throw, throw
from kitgen.playtester.shooting import Shot, aim, smoke_between
from kitgen.playtester.things import Battery, Thing
from kitgen.scenarios.oil_rig.play.firing import shove, use_at_touch
from kitgen.scenarios.oil_rig.play.orders import YARDSTICK
from kitgen.scenarios.oil_rig.play.pieces import (
    KIM,
    Barrier,
    Cupola,
    Fighter,
    HeldGun,
    Swimmer,
)
from kitgen.scenarios.oil_rig.play.table import RigTable
from kitgen.scenarios.oil_rig.play.worth import Prospect, prospects
from kitgen.scenarios.oil_rig.playbook import GUNNER
from kitgen.scenarios.oil_rig.rulings import deck_height

_HOPELESS = 11
"""Nobody fires if he needs more than this."""
_SCARCE_HOPELESS = 9
"""Nor does he spend one of his last few shots if he needs more than this."""
_SCARCE = 4
"""A weapon with this many shots left has only its last few."""
_NOT_WORTH_ROLLING = 0.5
"""Nobody picks up the dice for less expected damage than this."""
_AIMED_AT = 3
"""A firer works out his roll against only this many of the likeliest targets."""
_SQUAD_REACH = 1.5
"""People within this many inches of each other pick their target together."""
_ENOUGH = 1.3
"""Nobody joins in once this many times the damage that is needed may be expected."""
_JOINING_IN = 1.3
"""A player would rather add a shot to a volley, unless another is this much better."""
_ARM_REACH = 0.3
"""Somebody can touch what is within this many inches."""
_SAFE_FROM_GRENADE = GRENADES.people_inches + 0.75
_SMOKE_WORTH = 3.0
"""Blinding a laser for one boat is worth about this many points of the score."""


class _Choice(NamedTuple):
    value: float
    carry_out: Callable[[], object]


def _batteries(shooter: Fighter) -> list[Battery]:
    carrier = shooter.aboard
    if isinstance(carrier, Cupola):
        return [(carrier.laser,)] if carrier.laser.works else []
    held: list[Battery] = [(gun,) for gun in shooter.held if gun.shots > 0]
    if isinstance(carrier, Craft) and shooter.card.role == GUNNER:
        aimed = [guns for guns in carrier.batteries if guns[0].type.to_hit]
        return [guns for guns in aimed if any(gun.works for gun in guns)] + held
    return held


def _mean_damage(battery: Battery, target: Thing) -> float:
    """Estimate what a hit with each weapon does, which may be less against armor."""
    kind = battery[0].type
    damage = kind.damage.mean * len(battery)
    if isinstance(target, Fighter | Swimmer):
        return damage
    damage *= {"full": 1.0, "half": 0.45}.get(kind.against_vehicles, 0.0)
    if isinstance(target, Barrier):
        # About this share of such hits are heavy enough to breach it.
        return target.dp * min(max(0.55 + (damage - target.dp) / 9, 0), 1)
    return damage


class Gunnery:
    """This makes one side's choices in one round of fire."""

    def __init__(self, table: RigTable, seat: int) -> None:
        self.table = table
        self.seat = seat
        self.shots: list[Shot] = []
        self._prospects = prospects(table, seat)
        self._expected: dict[Thing, float] = defaultdict(float)
        self._volleys: set[tuple[str, Thing]] = set()
        self._seen: dict[tuple[float, float, int], list[Prospect]] = {}
        orders = table.kim if seat == KIM else table.rovelli
        self._thoughtless = orders.tactic == YARDSTICK
        self._exposed = [
            one
            for one in table.people[seat]
            if not (one.dead or one.aboard or one.sheltered)
        ]
        self._ready = [one for one in table.able(seat) if one.busy_until < table.turn]

    def declare(self) -> list[Shot]:
        """Have everyone act, and give the shots that are still to be rolled."""
        for shooter in self._ready:
            if shooter.fired_turn == self.table.turn:
                continue
            choices = self._choices(shooter) if self._in_sight(shooter) else ()
            best = max(choices, key=_value_of, default=None)
            if best and best.value > 0:
                best.carry_out()
            else:
                shooter.idle_turn = self.table.turn
        return self.shots

    def _in_sight(self, shooter: Fighter) -> list[Prospect]:
        firer = shooter.aboard or shooter
        here = (firer.x, firer.y)
        place = (*here, firer.story)
        if place not in self._seen:
            hidden = self.table.wall_between
            self._seen[place] = [
                one
                for one in self._prospects
                if not hidden(firer, one.target, here, (one.target.x, one.target.y))
            ]
        return self._seen[place]

    def _choices(self, shooter: Fighter) -> Iterator[_Choice]:
        for battery in _batteries(shooter):
            gun = battery[0]
            if not isinstance(gun, HeldGun) or gun.arm.kind == "gun":
                yield from self._gunshots(shooter, battery)
            elif gun.type.grenade == "smoke":
                yield from self._smoke(shooter, gun)
            elif gun.type.grenade:
                yield from self._grenades(shooter, gun)
            elif not shooter.aboard:
                yield from self._touches(shooter, gun)
        if "Martial Arts" in shooter.skills and not shooter.sheltered:
            yield from self._shoves(shooter)

    def _gain(self, prospect: Prospect, damage: float) -> float:
        """Weigh some damage to a target, less what others are already doing to it."""
        left = prospect.toughness * _ENOUGH - self._expected[prospect.target]
        # Damage beyond what is needed counts a little, so that nobody idles.
        useful = max(min(damage, left), 0) + 0.05 * damage
        return prospect.worth * useful / prospect.toughness

    # Guns.

    def _aim(self, shooter: Fighter, battery: Battery, target: Thing) -> Shot | None:
        table = self.table
        shot = aim(table, shooter, battery, target)
        if shot is None:
            return None
        mounted = isinstance(shooter.aboard, Craft) and not shot.gun.type.held
        if mounted and target.story and shot.inches <= deck_height(table.setting.rig):
            return None
        bursts = shot.gun.type.spread == "burst"
        if bursts and self._friend_near(shot.end, target.story, HITS.burst.inches):
            return None
        hopeless = _SCARCE_HOPELESS if shot.gun.shots <= _SCARCE else _HOPELESS
        return shot if shot.needed <= hopeless else None

    def _likeliest(self, shooter: Fighter, battery: Battery) -> list[Prospect]:
        firer = shooter.aboard or shooter
        gun = battery[0]
        ranked: list[tuple[float, int, Prospect]] = []
        for prospect in self._in_sight(shooter):
            target = prospect.target
            inches = distance(firer.x, firer.y, target.x, target.y)
            if not _roughly_in_arc(firer, target, gun.facing):
                continue
            # This rough roll counts size, range, height and sustained fire, and
            # allows 3 for skill and keeping still.
            modifier = target.to_be_hit[0] - inches / 4
            modifier -= max(target.story - firer.story, 0)
            modifier += 2 * (gun.target is target)
            ease = chance_to_hit(round(gun.type.to_hit - 3 - modifier))
            promise = self._gain(prospect, ease * _mean_damage(battery, target))
            if (gun.name, target) in self._volleys:
                promise *= _JOINING_IN
            if promise > 0 and inches <= gun.type.range + target.reach:
                rank = inches if self._thoughtless else -promise
                ranked.append((rank, len(ranked), prospect))
        return [prospect for _, _, prospect in sorted(ranked)[:_AIMED_AT]]

    def _gunshots(self, shooter: Fighter, battery: Battery) -> Iterator[_Choice]:
        for prospect in self._likeliest(shooter, battery):
            shot = self._aim(shooter, battery, prospect.target)
            if shot is None:
                continue
            damage = shot.chance * _mean_damage(battery, shot.target)
            if damage < _NOT_WORTH_ROLLING:
                continue
            value = damage if self._thoughtless else self._gain(prospect, damage)
            if (shot.gun.name, shot.target) in self._volleys:
                value *= _JOINING_IN
            yield _Choice(value, partial(self._lead_volley, shot, prospect))
            if self._thoughtless:
                return

    def _commit(self, shot: Shot) -> None:
        self.table.take_action(shot.shooter)
        self.shots.append(shot)
        self._volleys.add((shot.gun.name, shot.target))
        damage = _mean_damage(shot.battery, shot.target)
        self._expected[shot.target] += shot.chance * damage

    def _lead_volley(self, shot: Shot, prospect: Prospect) -> None:
        """Fire, and have those beside him who have the same weapon join in."""
        self._commit(shot)
        if not shot.gun.type.held or isinstance(shot.target, Barrier):
            return
        leader = shot.shooter.aboard or shot.shooter
        for mate in self._ready:
            firer = mate.aboard or mate
            if mate.fired_turn == self.table.turn or firer.story != leader.story:
                continue
            if distance(firer.x, firer.y, leader.x, leader.y) > _SQUAD_REACH:
                continue
            if self._expected[shot.target] > prospect.toughness * _ENOUGH:
                return
            for battery in _batteries(mate)[:1]:
                if battery[0].name == shot.gun.name:
                    own = self._aim(mate, battery, shot.target)
                    if own:
                        self._commit(own)

    # Grenades.

    def _grenades(self, shooter: Fighter, gun: HeldGun) -> Iterator[_Choice]:
        table = self.table
        people = [
            one for one in self._in_sight(shooter) if isinstance(one.target, Fighter)
        ]
        for center in people:
            story = center.target.story
            at = (center.target.x, center.target.y)
            needed = needed_to_throw(shooter, gun, at, story)
            if needed is None or story == table.roof_story or needed > _SCARCE_HOPELESS:
                continue
            if self._friend_near(at, story, _SAFE_FROM_GRENADE) or self._grenade_due(
                at
            ):
                continue
            caught = [one for one in people if _within_blast(one.target, at, story)]
            gain = sum(self._blast_gain(one, gun) for one in caught)
            # A grenade that misses by little still lands near enough.
            value = gain * chance_to_hit(needed - 3) * 0.7
            yield _Choice(value, partial(self._throw, shooter, gun, at, story))

    def _blast_gain(self, prospect: Prospect, gun: HeldGun) -> float:
        target = prospect.target
        assert isinstance(target, Fighter)
        if gun.type.grenade == "explosive":
            return 0 if target.sheltered else self._gain(prospect, gun.type.damage.mean)
        if target.out or target.stunned_until > self.table.turn:
            return 0
        # A stunned man scores nothing yet, and a bunker halves the chance.
        return prospect.worth * (0.3 if target.sheltered else 0.6)

    def _friend_near(self, at: Point, story: int, inches: float) -> bool:
        return any(
            friend.story == story and distance(friend.x, friend.y, *at) < inches
            for friend in self._exposed
        )

    def _grenade_due(self, at: Point) -> bool:
        due = [one for one in self.table.grenades if distance(*one.at, *at) < 1.5]
        return any(one.type.grenade == "concussion" for one in due) or len(due) > 2

    def _throw(self, shooter: Fighter, gun: HeldGun, at: Point, story: int) -> None:
        """Throw a grenade, which harms the level that it comes down on."""
        table = self.table
        if throw(table, shooter, gun, at, story):
            shooter.hidden = False
            shooter.busy_until = table.turn + gun.turns_to_reload()
            grenade = table.grenades[-1]
            level = table.deck_story if table.ground.is_deck(*grenade.at) else 0
            table.grenades[-1] = grenade._replace(story=level)

    def _smoke(self, shooter: Fighter, gun: HeldGun) -> Iterator[_Choice]:
        """Throw smoke just in front of himself, toward a laser that can see him."""
        table = self.table
        firer = shooter.aboard or shooter
        here = (firer.x, firer.y)
        for prospect in self._in_sight(shooter):
            cupola = prospect.target
            if not (isinstance(cupola, Cupola) and cupola.works) or firer.speed:
                continue
            apart = distance(*here, cupola.x, cupola.y)
            # Just under an inch away, the throw is at point-blank range.
            share = 0.95 / apart
            at = (
                firer.x + (cupola.x - firer.x) * share,
                firer.y + (cupola.y - firer.y) * share,
            )
            due = any(distance(*one.at, *at) < 0.6 for one in table.grenades)
            if not due and not smoke_between(table, here, (cupola.x, cupola.y)):
                throws = partial(self._throw, shooter, gun, at, firer.story)
                yield _Choice(_SMOKE_WORTH, throws)

    # At arm's length.

    def _beside(self, person: Fighter, reach: float) -> Iterator[Prospect]:
        for prospect in self._in_sight(person):
            target = prospect.target
            near = abs(target.x - person.x) < 2 and abs(target.y - person.y) < 2
            if near and target.story == person.story and person.gap(target) <= reach:
                yield prospect

    def _touches(self, person: Fighter, gun: HeldGun) -> Iterator[_Choice]:
        is_limpet = gun.arm.kind == "limpet"
        for prospect in self._beside(person, max(gun.arm.range, _ARM_REACH)):
            target = prospect.target
            living = isinstance(target, Fighter | Swimmer)
            if living != is_limpet and not getattr(target, "sheltered", False):
                damage = chance_to_hit(gun.type.to_hit) * gun.type.damage.mean
                act = partial(self._touch, person, gun, target)
                yield _Choice(self._gain(prospect, damage), act)

    def _touch(self, person: Fighter, gun: HeldGun, target: Thing) -> None:
        self.table.take_action(person)
        use_at_touch(self.table, person, gun, target)

    def _shoves(self, person: Fighter) -> Iterator[_Choice]:
        table = self.table
        if person.story != table.deck_story:
            return
        for prospect in self._beside(person, _ARM_REACH):
            target = prospect.target
            if not isinstance(target, Fighter) or target.out or target.sheltered:
                continue
            if table.ground.nearest_water(target.x, target.y, table.rulings.rail):
                act = partial(self._shove, person, target)
                yield _Choice(0.6 * prospect.worth, act)

    def _shove(self, person: Fighter, target: Fighter) -> None:
        self.table.take_action(person)
        shove(self.table, person, target)


def _value_of(choice: _Choice) -> float:
    return choice.value


def _within_blast(thing: Thing, at: Point, story: int) -> bool:
    near = distance(thing.x, thing.y, *at) < GRENADES.people_inches - 0.5
    return near and thing.story == story


def _roughly_in_arc(firer: Thing, target: Thing, facing: str) -> bool:
    """Tell whether a target's center or a corner is in one of a boat's arcs."""
    if facing in ("turret", firer.arc_of(target.x, target.y)):
        return True
    return any(firer.arc_of(*corner) == facing for corner in target.corners())
