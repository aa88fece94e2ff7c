"""Shots are rolled as volleys, and limpets, blasticks and shoves without modifiers."""

from collections.abc import Sequence

from kitgen.game.rules.figures import Damage
from kitgen.game.rules.hits import HITS
from kitgen.game.rules.shooting import SHOOTING, is_hit
from kitgen.playtester.crafts import Craft
from kitgen.playtester.journal import ShotFired
from kitgen.playtester.shooting import Shot, spend
from kitgen.playtester.things import Gun, Hit, Thing
from kitgen.scenarios.oil_rig.play.pieces import (
    LIMPET,
    Barrier,
    Fighter,
    HeldGun,
    Swimmer,
)
from kitgen.scenarios.oil_rig.play.table import Limpet, RigTable
from kitgen.scenarios.oil_rig.rulings import deck_height
from kitgen.scenarios.oil_rig.volleys import VOLLEY_DICE, hits_scored

Round = tuple[Shot, Gun]
"""This is one weapon's part in a shot. Linked weapons make several."""
_CHANCE_GIVEN_UP = 0.17
"""To save a roll, a player gives up this much of a chance: a point, at 7 or 8."""


def fire_volleys(table: RigTable, shots: Sequence[Shot]) -> None:
    """Group a turn's shots by weapon and target, and roll each group."""
    groups: dict[tuple[object, ...], list[Round]] = {}
    for shot in shots:
        # Against a wall, only linked weapons count as one hit.
        alone = shot.shooter if isinstance(shot.target, Barrier) else None
        key = (shot.gun.name, shot.target, _side_hit(table, shot), alone)
        for gun in shot.battery:
            if gun.works and gun.type == shot.gun.type:
                spend(table, shot, gun)
                groups.setdefault(key, []).append((shot, gun))
        _after_firing(table, shot)
    for rounds in groups.values():
        for volley in _split(rounds, table.rulings.largest_volley):
            _roll_volley(table, volley)


def _split(rounds: Sequence[Round], most: int) -> list[list[Round]]:
    """Divide a group into volleys, each of which is led by its worst shot.

    A volley uses its worst roll, so a much better shot is rolled apart.
    """
    volleys: list[list[Round]] = []
    for shot, gun in sorted(rounds, key=lambda each: -each[0].needed):
        last = volleys[-1] if volleys else []
        if 0 < len(last) < most and shot.chance - last[0][0].chance < _CHANCE_GIVEN_UP:
            last.append((shot, gun))
        else:
            volleys.append([(shot, gun)])
    return volleys


def _after_firing(table: RigTable, shot: Shot) -> None:
    shooter = shot.shooter
    assert isinstance(shooter, Fighter)
    shooter.hidden = False
    if isinstance(shot.gun, HeldGun) and not shooter.sheltered:
        shooter.busy_until = table.turn + shot.gun.turns_to_reload()


def _side_hit(table: RigTable, shot: Shot) -> str:
    if not isinstance(shot.target, Craft):
        return "front"
    firer = shot.shooter.aboard or shot.shooter
    from_above = firer.story and shot.inches <= deck_height(table.setting.rig)
    return "top" if from_above else shot.side


def _count_hits(table: RigTable, rounds: Sequence[Round]) -> int:
    """Roll to hit for one shot or a volley, and log it."""
    shot, gun = rounds[0]
    if len(rounds) == 1:
        hits = int(is_hit(table.cup.roll(SHOOTING.roll.dice, "to hit"), shot.needed))
        result = "hits" if hits else "misses"
    else:
        table.cup.roll(VOLLEY_DICE, "to hit")
        hundreds, tens, units = table.cup.faces
        throw = 100 * hundreds + 10 * tens + units
        hits = hits_scored(throw, len(rounds), shot.needed)
        result = f"throws {throw}: {hits} of {len(rounds)} hit"
    if table.journal:
        labels = dict.fromkeys(each.shooter.label for each, _ in rounds)
        who = f"a volley by {', '.join(labels)}" if len(rounds) > 1 else shot.shooter
        carrier = f" in {shot.shooter.aboard}" if shot.shooter.aboard else ""
        weapon = f'the {gun} at {shot.target}, {shot.inches:.1f}" away'
        needs = f"needs {shot.needed} ({shot.reckoning()})"
        table.say("{}{} fires {}, {}, and {}.", who, carrier, weapon, needs, result)
    return hits


def _roll_volley(table: RigTable, rounds: Sequence[Round]) -> None:
    shot, gun = rounds[0]
    firer = shot.shooter.aboard or shot.shooter
    hits = _count_hits(table, rounds)
    table.shots_saved += len(rounds) - 1
    points = None
    if hits:
        damage = gun.type.damage
        points = table.cup.damage(Damage(hits * damage.dice, hits * damage.adds))
        living = isinstance(shot.target, Fighter | Swimmer)
        halved = gun.type.against_vehicles == "half" and not living
        table.say("It does {}{}.", points, ", which is halved" if halved else "")
        hit = Hit(points, _side_hit(table, shot), firer, gun.type)
        strike(table, shot.target, hit)
        if gun.type.spread == "burst":
            _burst(table, shot, firer)
    if table.journal:
        table.journal.attacks.append(_attack(table, shot, gun, points))


def strike(table: RigTable, target: Thing, hit: Hit) -> None:
    """Queue a hit, to land with all of the turn's others."""
    table.incoming.append((target, hit))
    table.damage_seen[target] += hit.points


def _burst(table: RigTable, shot: Shot, firer: Thing) -> None:
    target = shot.target
    for person in table.walkers:
        if person is target or person.story != target.story or person.doorway:
            continue
        if person.distance_to(*shot.end) > HITS.burst.inches:
            continue
        if not table.wall_between(target, person, shot.end, (person.x, person.y)):
            points = table.cup.damage(HITS.burst.damage)
            table.say("The burst catches {} for {}.", person, points)
            strike(table, person, Hit(points, "front", firer, cause="a burst"))


def _attack(table: RigTable, shot: Shot, gun: Gun, points: int | None) -> ShotFired:
    """Describe a volley for the replay, as one attack by the firer who leads it."""
    firer = shot.shooter.aboard or shot.shooter
    return ShotFired(
        table.turn,
        table.phase,
        shot.shooter,
        firer,
        gun,
        shot.target,
        shot.start,
        shot.end,
        points,
        through_wall=table.wall_between(firer, shot.target, shot.start, shot.end),
        shooter_was_out=bool(shot.shooter.out),
    )


def touches(table: RigTable, who: Thing, target: Thing, needed: int, how: str) -> bool:
    """Roll for a blow, a bite or a limpet, which take no modifiers."""
    hit = is_hit(table.cup.roll(SHOOTING.roll.dice, "to hit"), needed)
    result = "succeeds" if hit else "fails"
    table.say(
        "{} tries {} on {}, needing {}, and {}.", who, how, target, needed, result
    )
    return hit


def use_at_touch(table: RigTable, person: Fighter, gun: HeldGun, target: Thing) -> None:
    """Place a limpet, or strike with a blastick or a knife."""
    gun.shots -= 1
    person.hidden = False
    if not touches(table, person, target, gun.type.to_hit, f"a {gun.name.lower()}"):
        return
    if gun.arm.kind == "limpet":
        table.limpets.append(Limpet(target, gun.type.damage, person, table.turn + 1))
    else:
        points = table.cup.damage(gun.type.damage)
        table.say("It does {}.", points)
        strike(table, target, Hit(points, "front", person, gun.type))


def shove(table: RigTable, person: Fighter, target: Fighter) -> None:
    """Try to push someone off the deck, with each blow that Martial Arts gives."""
    needed = table.rulings.blow_hits_on - min(person.skills["Martial Arts"], 1)
    water = table.ground.nearest_water(target.x, target.y, table.rulings.rail)
    blows = (touches(table, person, target, needed, "a shove") for _ in range(2))
    if water and any(blows):
        table.shoved.append((target, water))


def set_off_limpets(table: RigTable) -> None:
    """Set off the limpets that are due. Those on one thing are one hit."""
    due = [limpet for limpet in table.limpets if limpet.turn <= table.turn]
    table.limpets = [limpet for limpet in table.limpets if limpet.turn > table.turn]
    hits: dict[Thing, Hit] = {}
    for limpet in due:
        hit = hits.setdefault(limpet.target, Hit(0, "under", limpet.by, cause=LIMPET))
        hit.points += table.cup.damage(limpet.damage)
    for target, hit in hits.items():
        table.say("Limpets do {} to {}.", hit.points, target)
        strike(table, target, hit)
