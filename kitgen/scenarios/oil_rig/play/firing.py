"""Shots are rolled as volleys, and limpets, blasticks and shoves without modifiers."""

from collections.abc import Sequence

from kitgen.game.rules.hits import HITS
from kitgen.game.rules.shooting import SHOOTING, is_hit
from kitgen.playtester.crafts import Craft
from kitgen.playtester.journal import Attack
from kitgen.playtester.shooting import Shot, spend
from kitgen.playtester.things import Gun, Hit, Thing
from kitgen.scenarios.oil_rig.play.pieces import (
    LIMPET,
    Barrier,
    Fighter,
    HeldGun,
)
from kitgen.scenarios.oil_rig.play.table import Limpet, RigTable
from kitgen.scenarios.oil_rig.rulings import deck_height
from kitgen.scenarios.oil_rig.volleys import VOLLEY_DICE, hits_scored

Round = tuple[Shot, Gun]
"""This is one weapon's part in a shot. Linked weapons make several."""


def fire_volleys(table: RigTable, shots: Sequence[Shot]) -> None:
    """Group a turn's shots by weapon, target and roll needed, and roll each group."""
    volleys: dict[tuple[object, ...], list[Round]] = {}
    for shot in shots:
        # Against a wall, only linked weapons count as one hit.
        alone = shot.shooter if isinstance(shot.target, Barrier) else None
        needed = max(shot.needed, SHOOTING.roll.always_misses + 1)
        key = (shot.gun.name, shot.target, needed, _side_hit(table, shot), alone)
        for gun in shot.battery:
            if gun.works and gun.type == shot.gun.type:
                spend(table, shot, gun)
                volleys.setdefault(key, []).append((shot, gun))
        _after_firing(table, shot)
    most = table.rulings.largest_volley
    for rounds in volleys.values():
        for first in range(0, len(rounds), most):
            _roll_volley(table, rounds[first : first + most])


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


def _count_hits(table: RigTable, shots: int, needed: int) -> int:
    if shots == 1:
        return int(is_hit(table.cup.roll(SHOOTING.roll.dice, "to hit"), needed))
    table.cup.roll(VOLLEY_DICE, "to hit")
    hundreds, tens, units = table.cup.faces
    return hits_scored(100 * hundreds + 10 * tens + units, shots, needed)


def _roll_volley(table: RigTable, rounds: Sequence[Round]) -> None:
    shot, gun = rounds[0]
    damage = gun.type.damage
    hits = _count_hits(table, len(rounds), shot.needed)
    table.shots_saved += len(rounds) - 1
    points = hits * damage.adds
    if hits and damage.dice:
        points = max(points + table.cup.roll(hits * damage.dice, "damage"), 0)
    if table.journal:
        _report(table, rounds, hits, points)
    if not hits:
        return
    firer = shot.shooter.aboard or shot.shooter
    strike(table, shot.target, Hit(points, _side_hit(table, shot), firer, gun.type))
    if gun.type.spread == "burst":
        _burst(table, shot, firer)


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


def _report(table: RigTable, rounds: Sequence[Round], hits: int, points: int) -> None:
    """Write a volley into the journal, as one line and an attack for each weapon."""
    assert table.journal is not None
    for index, (shot, gun) in enumerate(rounds):
        firer = shot.shooter.aboard or shot.shooter
        attack = Attack(
            table.turn,
            table.phase,
            shot.shooter,
            firer,
            gun,
            shot.target,
            shot.start,
            shot.end,
            points // hits if index < hits else None,
            through_wall=table.wall_between(firer, shot.target, shot.start, shot.end),
            shooter_was_out=bool(shot.shooter.out),
        )
        table.journal.attacks.append(attack)
    shot, gun = rounds[0]
    firers = dict.fromkeys(str(one.shooter.aboard or one.shooter) for one, _ in rounds)
    result = f"{hits} hit, for {points}" if hits else "no hit"
    table.say(
        '{}: {} × {} at {}, {:.1f}" away, needing {} ({}): {}.',
        *(" and ".join(firers), len(rounds), gun, shot.target, shot.inches),
        *(shot.needed, shot.reckoning(), result),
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
        strike(table, target, Hit(points, "front", person, gun.type))


def shove(table: RigTable, person: Fighter, target: Fighter) -> None:
    """Try to push someone off the deck, with each blow that Martial Arts gives."""
    needed = table.rulings.blow_hits_on - min(person.skills["Martial Arts"], 1)
    water = table.ground.nearest_water(target.x, target.y, table.rulings.rail)
    if water and any(touches(table, person, target, needed, "a shove") for _ in "12"):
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
