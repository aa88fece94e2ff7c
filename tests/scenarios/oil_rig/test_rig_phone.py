"""Follows the links of the real phone file, as a player would."""

import re
from functools import cache

import pytest
from packs import files_of
from readback import phone_pages, tap

import kitgen

KIT = kitgen.roll("oil-rig", "pocket")
ROLLED = KIT.rolled


@cache
def pages(part=None, kit=KIT.code):
    options = {"parts": part} if part else {}
    return phone_pages(
        files_of(kitgen.load(kit), format="phone", **options)["phone.pdf"]
    )


def follow(file, *labels):
    page = file[0]
    for label in labels:
        page = tap(file, page, rf"^{re.escape(label)} ")
    return page


def test_the_sharks_come_in_the_kits_order_and_each_leads_back_to_the_turn():
    file = pages("referee")
    hub = follow(file, "End of the turn")
    arrivals = [kill for kill in ROLLED.kills if kill.shark]
    for number, kill in enumerate(arrivals[:12], 1):
        page = tap(file, hub, rf"^S{number} ")
        assert f"""{kill.distance}" from the kill, at {kill.bearing} o'""" in page.text
        assert kill.shark in page.text
        assert tap(file, page, "^End of the turn") == hub


def test_a_frenzy_needs_more_sharks_than_its_roll():
    for frenzy in ROLLED.frenzies:
        text = follow(pages("referee"), "End of the turn", str(frenzy.turn)).text
        assert f" {frenzy.roll + 1} SHARKS OR MORE" in text
        assert f" {frenzy.minutes} minutes" in text


@pytest.mark.parametrize(
    ("part", "seat", "people"),
    [
        ("defender", "Rovelli only", (*ROLLED.crew, *ROLLED.divers)),
        ("attacker", "Kim only", ROLLED.attackers),
    ],
)
def test_every_counter_leads_to_its_own_card_and_one_tap_leads_back(part, seat, people):
    hub = follow(pages(part), seat)
    for person in people:
        page = tap(pages(part), hub, rf"(^|, ){person.number}\b")
        assert f"{person.number} {person.name}" in page.text
        assert tap(pages(part), page, f"^{seat}") == hub


def test_rovelli_finds_his_doctrine_his_boats_and_his_garrison():
    def screen(key):
        return follow(pages("defender"), "Rovelli only", key).text

    assert ROLLED.doctrine in screen("Doctrine")
    for boat in ROLLED.defense_boats:
        assert f"{boat.number} {boat.name}" in screen(f"Ramp {boat.start}")
    for man in (*ROLLED.bunker_men, *ROLLED.cupola_gunners):
        assert man.name in screen(f"B{man.inside[1]}, C{man.inside[1]}")


def test_kim_finds_his_plan_his_map_and_his_boats():
    def screen(key):
        return follow(pages("attacker"), "Kim only", key).text

    assert ROLLED.plan.name in screen("Plan")
    for index, boat in enumerate(ROLLED.attack_boats, 1):
        assert boat.number in screen("Map").split()
        assert f"{boat.number} {boat.name}" in screen(f"Boat {index}")


def test_the_whole_file_is_short():
    assert len(pages()) <= 200


@pytest.mark.parametrize(
    ("part", "others"), [("defender", ROLLED.attackers), ("attacker", ROLLED.crew)]
)
def test_a_seats_file_holds_no_other_secret(part, others):
    text = " ".join(page.text for page in pages(part))
    assert "o'clock" not in text and not any(person.name in text for person in others)


def test_only_pages_between_two_blanks_differ_from_kit_to_kit():
    other = kitgen.roll("oil-rig", "another")
    ours, theirs = (
        [page.text.replace(" ".join(kit.check), "") for page in pages(kit=kit.code)]
        for kit in (KIT, other)
    )
    secrets = [
        at
        for at, pair in enumerate(zip(ours, theirs, strict=True))
        if pair[0] != pair[1]
    ]
    assert len(secrets) > 50
    assert all(
        "Left blank" in text
        for at in secrets
        for text in [ours[at - 1], *ours[at + 1 : at + 2]]
    )


def test_a_part_with_no_secrets_is_refused():
    with pytest.raises(kitgen.OptionError, match="nothing for the phone"):
        pages("players")
