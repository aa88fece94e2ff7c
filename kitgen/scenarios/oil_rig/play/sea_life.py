"""Sharks follow the printed procedure. Dolphins, divers and decoys have tactics."""

from kitgen.game.rules.figures import Damage, read_damage
from kitgen.game.rules.weapons import GRENADES
from kitgen.playtester.crafts import Craft
from kitgen.playtester.geometry import DIRECTIONS, Point
from kitgen.playtester.procedures import Procedure
from kitgen.playtester.things import Hit, Thing
from kitgen.scenarios.oil_rig.play.firing import strike, touches
from kitgen.scenarios.oil_rig.play.footwork import TOUCHING, nearest, swim, swim_up_to
from kitgen.scenarios.oil_rig.play.pieces import (
    KIM,
    ROVELLI,
    Decoy,
    FalseTrail,
    Fighter,
    Shark,
    Swimmer,
    TrainedDolphin,
)
from kitgen.scenarios.oil_rig.play.table import Limpet, RigTable
from kitgen.scenarios.oil_rig.sea import CLOCK_HOURS

_BOAT_BITERS = ("Mako", "Great white")
_DOLPHIN_GUARDS_WITHIN = 6
"""A dolphin turns on a hunting shark that is within this many inches."""
_SPEAR_RANGE = 3.5
"""A diver stops this many inches off, where range costs him nothing."""


def _is_next_to(thing: Thing, other: Thing) -> bool:
    reach = thing.half_length + 2 * TOUCHING
    return other.distance_to(thing.x, thing.y) <= reach


def in_water(table: RigTable, seat: int) -> list[Thing]:
    """List a side's swimmers, diver counters and dolphins."""
    people = [one for one in table.people[seat] if one.swimming and not one.dead]
    others = [
        swimmer
        for swimmer in table.swimmers
        if swimmer.seat == seat and not isinstance(swimmer, Decoy)
    ]
    return [*people, *others]


def _lift(table: RigTable, swimmer: Swimmer) -> None:
    table.swimmers.remove(swimmer)
    table.remove(swimmer)


def _bite(table: RigTable, biter: Swimmer, prey: Thing, multiplier: int = 1) -> None:
    kind = biter.kind
    if kind.to_hit and touches(table, biter, prey, kind.to_hit, "a bite"):
        points = table.cup.damage(read_damage(kind.damage)) * multiplier
        if isinstance(prey, Craft):
            points //= 2
        side = prey.arc_of(biter.x, biter.y)
        table.say("It does {}.", points)
        strike(table, prey, Hit(points, side, biter, cause="a bite"))


# Sharks.


def _small_boat(table: RigTable, shark: Shark) -> Thing | None:
    sea = table.setting.sea
    if shark.kind.name not in _BOAT_BITERS:
        return None
    for craft in table.crafts:
        tempts = table.hulls[craft].small and shark.gap(craft) <= sea.too_close
        if tempts and table.cup.roll(1, "sharks") <= sea.attacks_boat_on:
            return craft
    return None


def _pick_prey(table: RigTable, shark: Shark) -> bool:
    wet = in_water(table, KIM) + in_water(table, ROVELLI)
    dolphins = [one for one in wet if isinstance(one, TrainedDolphin)]
    dolphin = nearest(shark, dolphins)
    if not shark.kind.to_hit:
        shark.prey = None
    elif table.frenzy:
        sharks = [one for one in table.swimmers if isinstance(one, Shark)]
        sharks.remove(shark)
        shark.prey = nearest(shark, [*wet, *table.crafts, *sharks])
    elif dolphin and shark.gap(dolphin) <= table.rulings.shark_smells_dolphin:
        shark.prey = dolphin
    else:
        people = [one for one in wet if one not in dolphins]
        shark.prey = nearest(shark, people) or _small_boat(table, shark)
    return shark.prey is None


def _close_in(table: RigTable, hunter: Swimmer) -> bool:
    """Speed up and make for the prey, and tell whether it is still out of reach."""
    assert hunter.prey is not None
    kind = hunter.kind
    hunter.pace = min(hunter.pace + kind.acceleration, kind.top_speed)
    swim_up_to(table, hunter, hunter.prey, hunter.pace)
    if not _is_next_to(hunter, hunter.prey):
        return True
    hunter.pace = hunter.speed = 0
    return False


def _shark_bites(table: RigTable, shark: Shark) -> bool:
    prey = shark.prey
    assert prey is not None
    if isinstance(prey, FalseTrail):
        table.say("{} finds only bubbles.", shark)
        _lift(table, prey)
    else:
        _bite(
            table, shark, prey, table.rulings.frenzy_multiplier if table.frenzy else 1
        )
    return True


SHARK_STEPS = Procedure[RigTable, Shark](
    "oil-rig", "shark", {"prey": _pick_prey, "swim": _close_in, "bite": _shark_bites}
)


def _awake(table: RigTable) -> list[Swimmer]:
    return [one for one in table.swimmers if one.stunned_until < table.turn]


def move_sharks(table: RigTable) -> None:
    for swimmer in _awake(table):
        if isinstance(swimmer, Shark):
            SHARK_STEPS.follow(table, swimmer)


def _is_open_sea(table: RigTable, x: float, y: float) -> bool:
    rig = table.setting.rig
    on_map = abs(x - rig.size[0] / 2) < rig.sea[0] / 2
    on_map = on_map and abs(y - rig.size[1] / 2) < rig.sea[1] / 2
    return on_map and not (table.ground.is_deck(x, y) or table.ground.ramp_at(x, y))


def _shark_arrives(table: RigTable, kill: Point) -> None:
    cup = table.cup
    kind = table.setting.sea.sharks[cup.roll(1, "sharks") - 1]
    inches = cup.roll(2, "sharks")
    first_hour = cup.pick(range(CLOCK_HOURS), "sharks")
    for hour in range(first_hour, first_hour + CLOCK_HOURS):
        heading = hour * 360 // CLOCK_HOURS % 360
        east, south = DIRECTIONS[heading]
        x, y = kill[0] + east * inches, kill[1] + south * inches
        if _is_open_sea(table, x, y):
            break
    table.sharks_come += 1
    name = f"{kind.name.lower()} {table.sharks_come}"
    shark = Shark(name, (x, y, heading + 180), kind, None)
    shark.label = kind.letter
    shark.pace = table.rulings.shark_arrival_speed
    table.swimmers.append(table.add(shark))
    table.note_move(shark, "comes")


def bury_creatures(table: RigTable) -> None:
    for swimmer in [one for one in table.swimmers if one.out]:
        _lift(table, swimmer)
        if isinstance(swimmer, Shark | TrainedDolphin):
            table.kills_in_water.append((swimmer.x, swimmer.y))


def draw_sharks(table: RigTable) -> None:
    """Roll for each of the turn's kills in the water, and then for a frenzy."""
    kills = table.kills_in_water
    table.kills_in_water = []
    if not (kills and table.setting.jaws):
        return
    for kill in kills:
        if table.cup.roll(1, "sharks") >= table.setting.sea.arrives_on:
            _shark_arrives(table, kill)
        else:
            table.say("A kill or chum in the water draws no shark.")
    sharks = sum(isinstance(swimmer, Shark) for swimmer in table.swimmers)
    if not table.frenzy and sharks > 2:
        table.frenzy = table.cup.roll(2, "sharks") < sharks
        table.say("{} frenzy starts.", "A" if table.frenzy else "No")


def chum(table: RigTable) -> None:
    """Set idle chummers to work, while Kim has people in the water."""
    if not (table.setting.jaws and any(one.swimming for one in table.able(KIM))):
        return
    for person in table.able(ROVELLI):
        idle = person.fired_turn < table.turn - 1
        if person.card.role == "Chummer" and idle and person.story == table.deck_story:
            water = table.ground.nearest_water(person.x, person.y, table.rulings.rail)
            if water:
                person.busy_until = table.turn
                table.kills_in_water.append(water)
                table.say("{} chums.", person)


# Kim's dolphins.


def _dolphin_prey(table: RigTable, dolphin: TrainedDolphin) -> Thing | None:
    """Pick a shark that is after a man or a dolphin, a diver counter, or a hull."""
    sharks = [
        shark
        for shark in table.swimmers
        if isinstance(shark, Shark)
        and (shark.prey is dolphin or isinstance(shark.prey, Fighter))
        and dolphin.gap(shark) < _DOLPHIN_GUARDS_WITHIN
    ]
    hulls: list[Thing] = []
    if dolphin.limpet:
        ramp_at = table.ground.ramp_at
        hulls += [one for one in table.afloat(ROVELLI) if not ramp_at(one.x, one.y)]
        if table.rolled.plan.by_ramp:
            hulls += [gate for gate in table.gates.values() if not gate.out]
    return nearest(dolphin, sharks or in_water(table, ROVELLI) + hulls)


def move_dolphins(table: RigTable) -> None:
    for dolphin in _awake(table):
        if isinstance(dolphin, TrainedDolphin):
            dolphin.prey = _dolphin_prey(table, dolphin)
            if dolphin.prey:
                _close_in(table, dolphin)
            else:
                dolphin.pace = dolphin.speed = 0


def dolphins_attack(table: RigTable) -> None:
    places_on = table.setting.terms.dolphins.places_on
    for dolphin in _awake(table):
        prey = dolphin.prey
        if not isinstance(dolphin, TrainedDolphin) or prey is None:
            continue
        if prey not in table.things or not _is_next_to(dolphin, prey):
            continue
        if isinstance(prey, Fighter | Swimmer):
            _bite(table, dolphin, prey)
            continue
        if touches(table, dolphin, prey, places_on, "its limpet"):
            damage = read_damage(dolphin.limpet)
            table.limpets.append(Limpet(prey, damage, dolphin, table.turn + 1))
        dolphin.limpet = ""


# Rovelli's divers.


def _move_diver(table: RigTable, diver: Fighter) -> None:
    boats = table.afloat(KIM)
    if any(gun.arm.kind == "limpet" and gun.shots for gun in diver.held):
        boat = nearest(diver, boats)
        if boat:
            swim_up_to(table, diver, boat, diver.swimming_pace)
        return
    enemy = nearest(diver, in_water(table, KIM) or boats)
    if enemy:
        swim(table, diver, (enemy.x, enemy.y), diver.swimming_pace, _SPEAR_RANGE)


def move_divers(table: RigTable) -> None:
    """Move divers toward the enemy, and the false trails and decoys with them."""
    for diver in table.able(ROVELLI):
        if diver.card.swims:
            _move_diver(table, diver)
    for swimmer in table.swimmers:
        boat = nearest(swimmer, table.afloat(KIM))
        if boat and isinstance(swimmer, Decoy) and not swimmer.handler.out:
            swim_up_to(table, swimmer, boat, swimmer.kind.top_speed)
        elif boat and isinstance(swimmer, FalseTrail):
            mph = table.setting.terms.diving_speed
            swim(table, swimmer, (boat.x, boat.y), mph, _SPEAR_RANGE)


def search(table: RigTable) -> None:
    """Show what each diver counter near Kim's pieces is, and let him spot decoys."""
    hidden: list[Fighter | Swimmer] = [one for one in table.swimmers if one.hidden]
    hidden += [one for one in table.people[ROVELLI] if one.hidden]
    searchers = [*table.afloat(KIM), *in_water(table, KIM)] if hidden else []
    for thing in hidden:
        reach = table.setting.terms.diver_found_within
        if not any(one.distance_to(thing.x, thing.y) <= reach for one in searchers):
            continue
        if isinstance(thing, FalseTrail):
            table.say("{} is found, and lifted.", thing)
            _lift(table, thing)
        elif isinstance(thing, Fighter) or _spots_decoy(table):
            thing.hidden = False
            table.say("{} is found.", thing)


def _spots_decoy(table: RigTable) -> bool:
    spotted = table.cup.roll(2, "spotting") >= table.rulings.decoy_spotted_on
    table.say("Kim looks at a duck.")
    return spotted


def set_off_decoys(table: RigTable) -> None:
    """Have each handler blow up his decoy, once one of Kim's boats is in its reach."""
    reach = table.rulings.brick_reach
    for decoy in table.swimmers[:]:
        if not isinstance(decoy, Decoy) or decoy.handler not in table.able(ROVELLI):
            continue
        boats = table.afloat(KIM)
        in_reach = any(boat.distance_to(decoy.x, decoy.y) <= reach for boat in boats)
        if in_reach and table.take_action(decoy.handler):
            _blow_up(table, decoy)


def _blow_up(table: RigTable, decoy: Decoy) -> None:
    rulings = table.rulings
    _lift(table, decoy)
    table.say("{} goes off.", decoy)
    damage = Damage(rulings.brick_damage.dice * decoy.bricks)
    for thing in table.things:
        inches = thing.distance_to(decoy.x, decoy.y)
        if thing.story or inches > rulings.decoy_stuns_within:
            continue
        if inches <= rulings.brick_reach:
            hit = Hit(table.cup.damage(damage), thing.arc_of(decoy.x, decoy.y), decoy)
            table.say("It does {} to {}.", hit.points, thing)
            strike(table, thing, hit)
        swims = isinstance(thing, Fighter) and thing.swimming
        if swims or isinstance(thing, Shark | TrainedDolphin):
            _stun(table, thing)


def _stun(table: RigTable, thing: Thing) -> None:
    assert isinstance(thing, Fighter | Swimmer)
    turns = GRENADES.concussion_turns[table.cup.roll(1, "damage") - 1]
    thing.stunned_until = table.turn + turns
    table.say("{} is stunned for {} turns.", thing, turns)
