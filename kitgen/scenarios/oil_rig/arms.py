"""What each person can attack with, and how fast he goes. Cards and games share it."""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kitgen.game.gear import Attack, Gear
from kitgen.game.people import running_speed, to_hit_bonus
from kitgen.scenarios.oil_rig.forces import Recruit
from kitgen.scenarios.oil_rig.roll import Setting

WeaponKind = Literal["gun", "mounted", "thrown", "launcher", "pole", "limpet"]
_KINDS_BY_LOOK: dict[str, WeaponKind] = {
    "grenade": "thrown",
    "launcher": "launcher",
    "pole": "pole",
    "knife": "pole",
}
_NO_LIMIT = 99


class WeaponLine(Struct, frozen=True):
    """This is one line of a person's card: a weapon, a mine or special ammunition."""

    name: str
    kind: WeaponKind
    to_hit: int
    """His skill is worked in."""
    damage: str
    shots: int
    """It is 0 for a weapon that needs no ammunition."""
    clips: int = 0
    range: float = 0
    against_vehicles: str = "full"
    fired_from: str = ""
    """The weapon whose special ammunition this is."""


def _skill_with(item: Gear, attack: Attack, person: Recruit) -> int:
    # Anyone can throw a grenade, but a handgunner throws it better (rulebook, p. 41).
    if item.look == "grenade":
        return person.skills.get("Handgunner", 0)
    return to_hit_bonus(person.skills, attack.skill)


def _weapon_arms(item: Gear, attack: Attack, person: Recruit) -> list[WeaponLine]:
    """List a weapon with its plain ammunition, and then each special kind."""
    feeds = [each for each in person.gear if each.feeds == item.name]
    plain = [each for each in feeds if not each.damage]
    loose_rounds = sum(each.shots == 1 for each in plain)
    weapon = WeaponLine(
        name=item.name,
        kind=_KINDS_BY_LOOK.get(item.look, "gun"),
        to_hit=attack.to_hit - _skill_with(item, attack, person),
        damage=attack.damage,
        shots=attack.shots * person.gear.count(item) + loose_rounds,
        clips=len(plain) - loose_rounds,
        range=attack.range,
        against_vehicles=attack.against_vehicles,
    )
    arms = [weapon] if weapon.shots or not feeds else []
    for special, count in Counter(each for each in feeds if each.damage).items():
        loaded = replace(weapon, name=special.name, damage=special.damage, shots=count)
        arms.append(replace(loaded, fired_from=item.name))
    return arms


def cupola_arm(setting: Setting) -> WeaponLine:
    laser = setting.cupola_weapon
    to_hit = (laser.to_hit or 0) - to_hit_bonus(setting.terms.cupola.skills, "Gunner")
    name = laser.name.capitalize()
    return WeaponLine(name, "mounted", to_hit, laser.damage, shots=0, range=_NO_LIMIT)


def arms_of(person: Recruit, setting: Setting) -> list[WeaponLine]:
    """List what a person attacks with, the weapon of his role first."""
    arms = []
    if any(cupola.name == person.inside for cupola in setting.rig.cupolas):
        arms.append(cupola_arm(setting))
    for item, count in Counter(person.gear).items():
        if item.attack:
            arms += _weapon_arms(item, item.attack, person)
        elif item.damage and not item.feeds:
            to_hit = setting.terms.dolphins.places_on
            arms.append(WeaponLine(item.name, "limpet", to_hit, item.damage, count))
    return arms


def swimming_speed(person: Recruit, setting: Setting) -> float:
    """Give a person's speed in the water, in mph."""
    if not has_diving_gear(person):
        return setting.terms.swimming_speed
    shares = [item.armor.swimming for item in person.gear if item.armor]
    return setting.terms.diving_speed * min(shares, default=1)


def has_diving_gear(person: Recruit) -> bool:
    names = [item.name.lower() for item in person.gear]
    return any("scuba" in name or "articulated" in name for name in names)


def usual_speed(person: Recruit, setting: Setting) -> float:
    """Give a diver's speed in the water, or anyone else's on foot, in mph."""
    if person.swims:
        return swimming_speed(person, setting)
    return running_speed(person.skills, person.gear)
