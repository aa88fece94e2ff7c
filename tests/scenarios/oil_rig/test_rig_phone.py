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


def test_tapping_the_next_kill_meets_each_of_the_kits_kills_and_then_says_to_roll():
    file = pages("referee")
    page = follow(file, "Kills 1–40", "1")
    for number, kill in enumerate(ROLLED.kills, 1):
        assert page.text.startswith(f"KILL {number} ")
        if kill.shark:
            assert (
                f"""{kill.distance}" from the kill, at {kill.bearing} o'clock"""
                in page.text
            )
            assert kill.shark in page.text
        assert ("NO SHARK" in page.text) == (kill.shark is None)
        page = tap(file, page, "^Next") if number < len(ROLLED.kills) else page
    assert (
        page == follow(file, "Kills 81–120", "120") and "roll by the box" in page.text
    )


def test_a_frenzy_needs_more_sharks_than_its_roll():
    for frenzy in ROLLED.frenzies:
        text = follow(pages("referee"), "Frenzy", str(frenzy.turn)).text
        assert (
            f" {frenzy.roll + 1} SHARKS OR MORE" in text
            and f" {frenzy.minutes} minutes" in text
        )


def test_every_counter_leads_to_its_own_card():
    decks = [
        ("defender", "Rovelli only", "Crew", (*ROLLED.crew, *ROLLED.divers)),
        (
            "defender",
            "Rovelli only",
            "Garrison",
            (*ROLLED.bunker_men, *ROLLED.cupola_gunners),
        ),
        ("defender", "Rovelli only", "Boats", ROLLED.defense_boats),
        ("attacker", "Kim only", "People", ROLLED.attackers),
        ("attacker", "Kim only", "Boats", ROLLED.attack_boats),
    ]
    for part, seat, menu, things in decks:
        for thing in things:
            page = tap(
                pages(part), follow(pages(part), seat, menu), rf"(^|, ){thing.number}\b"
            )
            assert f"{thing.number} {thing.name}" in page.text
    assert (
        "3+ Twin laser 2d+6"
        in follow(pages("defender"), "Rovelli only", "Garrison", "C1, C2").text
    )
    assert ROLLED.doctrine in follow(pages("defender"), "Rovelli only", "Doctrine").text
    assert ROLLED.plan.name in follow(pages("attacker"), "Kim only", "Plan").text
    approach = follow(pages("attacker"), "Kim only", "Approach").text.split()
    assert all(boat.number in approach for boat in ROLLED.attack_boats)
    dolphins = follow(pages("attacker"), "Kim only", "People", "F").text
    assert all(f"{one.number} {one.name}" in dolphins for one in ROLLED.dolphins)


@pytest.mark.parametrize(
    ("part", "others"), [("defender", ROLLED.attackers), ("attacker", ROLLED.crew)]
)
def test_a_seats_file_holds_no_other_secret(part, others):
    text = " ".join(page.text for page in pages(part))
    assert "o'clock" not in text and not any(person.name in text for person in others)


def test_only_pages_between_two_blanks_differ_from_kit_to_kit():
    other = kitgen.roll("oil-rig", "another", edition=1)
    ours, theirs = (
        [page.text.replace(" ".join(kit.check), "") for page in pages(kit=kit.code)]
        for kit in (KIT, other)
    )
    secrets = [
        at
        for at, pair in enumerate(zip(ours, theirs, strict=True))
        if pair[0] != pair[1]
    ]
    assert len(secrets) > 100
    assert all(
        "Left blank" in text
        for at in secrets
        for text in [ours[at - 1], *ours[at + 1 : at + 2]]
    )


def test_a_part_with_no_secrets_is_refused():
    with pytest.raises(kitgen.OptionError, match="nothing for the phone"):
        pages("players")
