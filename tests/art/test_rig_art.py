from itertools import product

import kitgen
from kitgen.art.boats import boat_art
from kitgen.art.creatures import creature_art
from kitgen.art.people import OUTFITS, person
from kitgen.drawing.bounds import bounds

SETTING = kitgen.roll("oil-rig", "art").rolled.setting
WEAPONS = sorted(
    {duty.weapon for duty in SETTING.duties.values()} | {"", "shotgun", "laser"}
)


def fits(art, width, height):
    left, top, right, bottom = bounds(art)
    return (
        max(-left, right) <= width / 2 + 0.5 and max(-top, bottom) <= height / 2 + 0.5
    )


def test_every_role_and_weapon_has_its_own_picture_within_a_quarter_inch():
    pictures = [
        person(role, weapon, "#808080") for role, weapon in product(OUTFITS, WEAPONS)
    ]
    assert all(fits(picture, 18, 18) for picture in pictures)
    assert len({repr(picture.shapes) for picture in pictures}) == len(pictures)


def test_every_boat_has_its_own_picture_and_stays_on_its_counter():
    for counters in (SETTING.defense_counters, SETTING.attack_counters):
        assert len({counter.look for counter in counters}) == len(counters)
        for look in (counter.look for counter in counters):
            assert fits(boat_art(look, "#808080"), 72 * look.length, 72 * look.width), (
                look
            )


def test_every_creature_has_its_own_picture_and_stays_on_its_counter():
    creatures = (*SETTING.sea.sharks, SETTING.sea.dolphin, SETTING.sea.duck)
    assert (
        len({repr(creature_art(creature.name, 72).shapes) for creature in creatures})
        == 8
    )
    for creature in creatures:
        length = 72 * creature.length / 15
        assert fits(creature_art(creature.name, length), length, 72 * creature.width), (
            creature.name
        )
