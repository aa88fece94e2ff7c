"""Printed facts, read back from real PDFs and compared with the kit and the rules."""

import re
from collections import Counter
from functools import cache
from itertools import product
from math import comb, dist

import pytest
from packs import pdf_of
from pagechecks import page_faults, page_texts, standard_faults
from readback import pages_of
from references import assert_looks_like

import kitgen
from kitgen.api import options_for
from kitgen.layout.box import collecting_overflows
from kitgen.pack import lay_out
from kitgen.scenarios.oil_rig.maps.rig import DEFENDER
from kitgen.scenarios.oil_rig.pages import boats, cards

FACES = range(1, 7)
ALL_OFF = {"jaws": False, "flipper": False, "davy_jones": False}
# To hit, damage and shots.
HAND_WEAPONS = {
    "Heavy pistol": (7, "2 pts", 8),
    "Machine pistol": (7, "1d−2", 6),
    "SMG": (6, "1d", 10),
    "Assault rifle": (7, "1d+1", 10),
    "Heavy AV rifle": (8, "1d+3", 10),
    "VLAW": (8, "1d", 1),
    "LAW": (8, "2d", 1),
    "Racked LAW": (8, "2d", 1),
    "Bazooka": (8, "3d", 1),
    "Grenade launcher": (7, "1d", 5),
    "Explosive grenade": (9, "1d", 1),
    "Concussion grenade": (9, "1 pt", 1),
    "Tripod MG": (7, "1d", 20),
    "Tripod Vulcan": (6, "2d", 20),
    "Tripod recoilless": (7, "2d", 10),
    "Blastick": (5, "3d", 1),
    "Smoke grenade": (9, "", 1),
}
# The inches that each speed moves in a turn.
MOVES = {5: '½"', 7.5: '¾"', 10: '1"', 12.5: '1¼"', 15: '1½"', 17.5: '1¾"'}
each_edition = pytest.mark.parametrize("edition", [1, 2, 3])


@cache
def kit(seed="pages", edition=3, **rules):
    return kitgen.roll("oil-rig", seed, edition=edition, **rules)


@cache
def printed(part, seed="pages", edition=3, **rules):
    return pages_of(pdf_of(kit(seed, edition, **rules), parts=part))


def text_of(pages):
    return " ".join(page.text for page in pages)


def card_of(name, pages, holding="DP"):
    (found,) = [
        card for page in pages for card in page.framed(re.escape(name), holding)
    ]
    return found


def sides(edition):
    rolled = kit(edition=edition).rolled
    yield (
        printed("defender", edition=edition),
        (*rolled.crew, *rolled.divers),
        rolled.defense_boats,
    )
    yield printed("attacker", edition=edition), rolled.attackers, rolled.attack_boats


def skill_with(weapon, skills):
    if weapon.endswith("grenade"):
        return skills.get("Handgunner", 0)
    return (
        0
        if weapon == "Blastick"
        else skills["Gunner" if "Tripod" in weapon else "Handgunner"]
    )


@each_edition
def test_a_persons_card_has_the_right_rolls_boxes_speed_and_disposition(edition):
    for pages, people, _ in sides(edition):
        for person in people:
            card, held = (
                card_of(person.name, pages),
                Counter(item.name for item in person.gear),
            )
            assert (
                card.text.startswith(f"{person.number} ")
                and person.disposition.upper() in card.text
            )
            assert (person.post.place if person.post else person.inside) in card.text
            assert all(
                f"{name} +{level}" in card.text
                for name, level in person.skills.items()
                if level
            )
            for name in held.keys() & HAND_WEAPONS.keys():
                to_hit, damage, _ = HAND_WEAPONS[name]
                needed = to_hit - skill_with(name, person.skills)
                line = f"{needed}+ {name.replace('recoilless', 'RR')} {damage}"
                assert line.strip() in card.text
            heavy = bool(held.keys() & {"Impact armor", "Improved body armor"})
            assert all(
                name.split()[0].upper() in card.text
                for name in held
                if name.endswith("armor")
            )
            armor = 6 if heavy or "Heavy articulated armor" in held else 3
            shots = sum(
                HAND_WEAPONS[name][2] * held[name]
                for name in held.keys() & HAND_WEAPONS.keys()
            )
            spares = sum(bool(item.feeds or item.damage) for item in person.gear)
            assert card.ticks() == armor + 3 + shots + spares, person
            speed = 12.5 + 2.5 * person.skills.get("Running", 0) - 5 * heavy
            if person.swims:
                speed = 10 if "Scuba gear" in held else 5
            assert re.search(rf"(moves|swims)\s{MOVES[speed]}", card.text)


@each_edition
def test_a_boats_record_has_its_armor_by_side_its_figures_and_its_crew(edition):
    for pages, people, fleet in sides(edition):
        for boat in fleet:
            record, hull = card_of(boat.name, pages, "STATUS"), boat.hull
            for side in ("front", "right", "left", "back", "top", "under"):
                points = getattr(boat.armor, side)
                assert f"{side.upper()} {points} " in record.text
            assert (
                f"TOP {hull.top_speed:g} ACCEL {hull.acceleration:g} "
                f"HC {hull.handling} " in record.text
            )
            fittings = sum(
                mount.count * (mount.weapon.dp + mount.weapon.shots)
                for mount in boat.mounts
            )
            assert (
                record.ticks()
                == boat.armor.total
                + hull.dp
                + hull.plant_dp
                + hull.propeller_dp
                + fittings
            )
            aboard = {
                person.role: person for person in people if person.inside == boat.number
            }
            pilot, gunner = aboard["Boat pilot"], aboard["Boat gunner"]
            assert (
                f"{boat.goal or boat.start} · pilot {pilot.number} "
                f"· gunner {gunner.number}" in record.text
            )
            rolls = [
                f"{m.weapon.to_hit - gunner.skills['Gunner']}+"
                for m in boat.mounts
                if m.weapon.to_hit
            ]
            assert [mark.text for mark in record.find(r"\d+\+")] == rolls


def test_the_cover_gives_each_score_to_the_right_player():
    (cover,) = printed("players")
    shared = "Each enemy killed 5 Or killed by a shark 10 Total"
    assert (
        f"KIM SCORES All enemy boats destroyed 50 Rig boarded 30 Rovelli killed 20 "
        f"Each turn after 15 1 {shared} "
        "ROVELLI SCORES All enemy boats destroyed 50 Rig never boarded 30 "
        "Rovelli alive at the end 20 "
        f"Each unplayed turn up to 15 5 {shared}"
    ) in cover.text
    assert "SETTING UP 1 The sheets under this one are secret" in cover.text


@each_edition
def test_nothing_is_shrunk_to_fit_and_every_game_has_ten_sheets(edition):
    for seed in range(15):
        with collecting_overflows() as overflows:
            pages = lay_out(kit(seed, edition), options_for("oil-rig", parts=["game"]))
        assert (len(pages), overflows) == (10, [])


def test_the_sheets_are_few_enough_and_large_enough_to_read():
    game, box = (pdf_of(kit(), parts=part) for part in ("game", "table"))
    assert standard_faults("oil-rig", game, box) == []


@each_edition
def test_each_boat_shares_a_sheet_with_its_people_and_nobody_is_on_two(edition):
    rolled = kit(edition=edition).rolled
    texts = [page.text for page in printed("attacker", edition=edition)]
    for boat in rolled.attack_boats:
        for person in rolled.attackers:
            (sheet,) = [text for text in texts if person.name in text]
            if person.inside == boat.number:
                assert f"{boat.number} {boat.name}" in sheet


def test_rovellis_deck_divides_into_a_north_and_a_south_of_about_one_size():
    _, _, north, south, _ = (page.text for page in printed("defender"))
    posted = [person for person in kit().rolled.crew if person.post]
    northern = [one.post.at[1] for one in posted if one.name in north]
    southern = [one.post.at[1] for one in posted if one.name in south]
    assert len(northern) + len(southern) == len(posted)
    assert abs(len(northern) - len(southern)) <= 1
    assert max(northern) <= min(southern)


def test_the_printed_volley_table_has_the_odds_of_rolling_each_shot():
    (aid,) = [page.text for page in printed("table") if "A VOLLEY" in page.text]
    throws = [int("".join(faces)) for faces in product("123456", repeat=3)]
    for needed in range(3, 13):
        row = re.search(rf" {needed}\+((?: (?:\d{{3}}|–)){{20}})", aid)[1].split()
        hit = sum(one + other >= needed for one, other in product(FACES, FACES)) / 36
        for shots in range(2, 7):
            cells = [row.pop(0) for _ in range(shots)]
            least = [int(cell.replace("–", "999")) for cell in cells]
            ways = [sum(throw >= each for throw in throws) for each in least]
            assert sum(ways) == round(216 * shots * hit)
            for hits, count in enumerate(ways, 1):
                exact = sum(
                    comb(shots, each) * hit**each * (1 - hit) ** (shots - each)
                    for each in range(hits, shots + 1)
                )
                assert abs(count - 216 * exact) < 1


def test_the_garrison_gates_and_dolphins_are_as_the_scenario_says():
    rolled, pages = kit().rolled, printed("defender")
    for man in rolled.bunker_men:
        card = card_of(man.name, pages)
        assert card.text.startswith(f"{man.inside} Bunker Handgunner +3")
        assert "4+ Assault rifle 1d+1" in card.text and "WALLS 20 DP" in card.text
        assert man.disposition in card.text and card.ticks() == 3 + 3 * (6 + 3)
    for man in rolled.cupola_gunners:
        card = card_of(man.name, pages)
        assert card.text.startswith(f"{man.inside} Cupola Gunner +3")
        assert "3+ Twin laser 2d+6" in card.text
        assert man.disposition in card.text and card.ticks() == 20 + 3 + 3
    assert card_of("The gates", pages, "10 DP").ticks() == 4 * (5 + 2)
    card = card_of("Dolphins", printed("attacker"), "MINE")
    assert (
        f"beside {', '.join(one.beside for one in rolled.dolphins)} TOP 60 ACCEL 10"
        in card.text
    )
    assert (
        "5+ Attack 2d · 4+ Heavy limpet mine 3d" in card.text
        and card.ticks() == 4 * (12 + 1)
    )
    assert all(f"{one.number} {one.name}" in card.text for one in rolled.dolphins)


@pytest.mark.parametrize(
    ("face", "name", "figures"),
    [
        (1, "Bull shark", "DP 8 HIT 9+ DMG 1d TOP 50 ACCEL 5 SIZE −2/−3"),
        (2, "Hammerhead", "DP 12 HIT 7+ DMG 2d TOP 35 ACCEL 10 SIZE −1/−2"),
        (3, "Mako", "DP 15 HIT 6+ DMG 2d TOP 45 ACCEL 10 SIZE −1/−2"),
        (4, "Thresher", "DP 6 HIT 8+ DMG 1d TOP 45 ACCEL 15 SIZE −1/−2"),
        (5, "Whale shark", "DP 45 TOP 15 ACCEL 2½ SIZE +3/+2"),
        (6, "Great white", "DP 18 HIT 7+ DMG 3d TOP 40 ACCEL 10 SIZE +1/±0"),
    ],
)
def test_a_sharks_card_has_its_die_face_and_its_figures(face, name, figures):
    card = card_of(name, printed("table")[:6])
    assert card.text.startswith(f"{face} {name}") and figures in card.text


def test_the_box_lists_every_weapon_that_is_bought_with_the_rulebooks_figures():
    (page,) = [page for page in printed("table") if "grenade-equivalents" in page.text]
    for name, (to_hit, damage, shots) in HAND_WEAPONS.items():
        assert re.search(
            rf"{name} \$\S+ \d {to_hit}\+ {re.escape(damage or '–')} {shots} ",
            page.text,
        ), name
    for rolled in (
        kit(seed, edition).rolled for seed in range(40) for edition in (1, 2, 3)
    ):
        carried = {
            item
            for one in (*rolled.crew, *rolled.divers, *rolled.attackers)
            for item in one.gear
        }
        assert all(
            item.name in page.text for item in carried if item.attack or item.armor
        )


def test_the_turn_aid_has_the_rulebooks_modifiers_for_height_slots_and_walls():
    (aid,) = [page.text for page in printed("table") if "A SHOT" in page.text]
    # Three stories at −1 each; a pedestrian at −3, and 2 more for a window (p. 37).
    assert "−3 Also, up from the water to the deck" in aid
    assert re.search(r"−7 Or up to the roof[^−]*from the water", aid)
    assert "−5 At a man in a bunker" in aid
    assert "+10 At a gate" in aid


@each_edition
def test_every_pin_stands_on_its_post(edition):
    rolled, page = kit(edition=edition).rolled, printed("defender", edition=edition)[-1]
    sea = max(
        (shape.box for shape in page.shapes if shape.framed),
        key=lambda box: box[3] - box[1],
    )
    inch, on_map = (sea[2] - sea[0]) / 15, page.within(sea)
    posts = {
        person.number: person.post for person in rolled.crew if person.post
    } | rolled.diver_posts
    for number, post in posts.items():
        (left, bottom, right, top), *others = [mark.box for mark in on_map.find(number)]
        at = ((left + right) / 2 - sea[0]) / inch, (sea[3] - (bottom + top) / 2) / inch
        assert not others and dist(at, [edge + 1 / 8 for edge in post.at]) < 0.06


def test_the_box_has_a_counter_for_everything_at_its_true_length():
    rolled, (sheet,) = (
        kit().rolled,
        [page for page in printed("table") if "true length" in page.text],
    )
    lengths = {
        boat.number: boat.hull.length
        for boat in (*rolled.defense_boats, *rolled.attack_boats)
    }
    lengths |= {
        one.number: 0.5 for one in (*rolled.crew, *rolled.divers, *rolled.attackers)
    }
    lengths |= {
        "F4": 1,
        "U6": 0.25,
        "S1": 0.5,
        "H1": 1,
        "M1": 1,
        "T1": 1,
        "W1": 4,
        "G1": 2,
    }
    for number, inches in lengths.items():
        frames = [
            frame.box
            for mark in sheet.find(number)
            for frame in sheet.frames_around(mark)
        ]
        assert inches in [
            round((right - left) / 72, 2) for left, _, right, _ in frames
        ], number


def test_the_defender_is_told_his_doctrine_and_may_choose_another_rovelli():
    rolled, pages = kit().rolled, printed("defender")
    number, name = rolled.stand_in.number, rolled.stand_in.name
    assert rolled.doctrine in pages[-1].text
    assert f"Rovelli is counter {rolled.stand_in.number}," in text_of(pages)
    assert card_of(name, pages).text.startswith(
        f"{number} {name} Spare: only if Rovelli is not {number}"
    )
    assert text_of(pages).count("False trail") == 6 - len(rolled.divers)


def test_kim_is_advised_only_of_what_he_bought_and_his_bill_adds_up():
    def smokers(seed):
        fleet = kit(seed).rolled.attack_boats
        return [
            boat.number
            for boat in fleet
            if any(m.weapon.name == "smokescreen" for m in boat.mounts)
        ]

    for seed in range(4):
        rolled, text, boats = (
            kit(seed).rolled,
            printed("attacker", seed)[-1].text,
            smokers(seed),
        )
        assert (
            f"{', '.join(boats)}: smoke" in text
            if boats
            else "drops astern" not in text
        )
        bill = text.partition("THE BILL")[2]
        sums = re.findall(r"(?<!at )\$([\d,]+)", bill)[:5]
        *items, _, total = [int(each.replace(",", "")) for each in sums]
        assert rolled.plan.name in text and sum(items) == total == rolled.attack_total


def test_no_open_page_and_no_other_seat_tells_a_secret():
    def without_code(seed):
        return re.sub(
            rf"{kit(seed).code}|{' '.join(kit(seed).check)}",
            "",
            text_of(printed("players", seed)),
        )

    assert without_code(1) == without_code(2)
    (defender, crew, ours), (attacker, people, theirs) = sides(3)
    assert not any(one.name in text_of(attacker) for one in (*crew, *ours))
    assert not any(one.name in text_of(defender) for one in people)
    assert not any(
        re.search(rf"\b{boat.number}\b", text_of(defender)) for boat in theirs
    )


def test_with_every_option_off_the_game_sheets_have_no_sea_life():
    seed = next(
        seed for seed in range(99) if kit(seed).rolled.doctrine == "Feed the sharks"
    )
    text = text_of(printed("game", seed, **ALL_OFF)[1:])
    assert "Man the rails" in text and "Lookout" in text
    assert not re.search("shark|chum|diver|dolphin|duck of", text, re.IGNORECASE)


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ({}, {"deck": True}),
        ({"edition": 1}, {"deck": True, "parts": "game", "paper": "a4"}),
        (ALL_OFF, {"parts": "game"}),
    ],
)
def test_pages_are_sound(rules, options):
    assert page_faults(pdf_of(kit("sound", **rules), **options)) == []


def test_the_deck_has_a_card_for_everyone_and_its_backs_tell_nothing():
    rolled, pdf = kit().rolled, pdf_of(kit(), parts="game", deck=True, backs="duplex")
    pages = [text for text in page_texts(pdf) if "· deck" in text]
    everyone = (
        *rolled.crew,
        *rolled.divers,
        *rolled.bunker_men,
        *rolled.cupola_gunners,
        *rolled.attackers,
    )
    assert all(one.name in "".join(pages) for one in (*everyone, *rolled.dolphins))
    backs = [
        text for text in page_texts(pdf) if "ROVELLI'S" in text and "mph" not in text
    ]
    assert " ".join(backs).split().count(
        rolled.stand_in.number
    ) == 1 and "SPARE" in "".join(backs)


def test_water_prints_the_whole_sea():
    pages = lay_out(
        kit(), options_for("oil-rig", water=True, poster=True, parts=["table"])
    )
    (page,) = [each.page for each in pages if each.kind == "map"]
    assert 32 <= page.width / 72 < 34 and 42 <= page.height / 72 < 44


def test_each_kind_of_card_looks_like_its_reference():
    rolled = kit().rolled
    setting, (boat, *_) = (
        rolled.setting,
        [boats.boat_record(rolled.attack_boats[0], rolled.attackers)],
    )
    assert_looks_like(
        "rig-person", cards.person_card(rolled.stand_in, setting, DEFENDER), 178
    )
    assert_looks_like(
        "rig-false-trail", cards.false_trail_card("D1", "off NW corner", setting), 178
    )
    assert_looks_like("rig-dolphin", cards.dolphins_card(rolled.dolphins, setting), 178)
    assert_looks_like("rig-shark", cards.creature_card(setting.sea.sharks[2], "3"), 178)
    assert_looks_like("rig-boat", boat, 268)


def test_the_sheet_on_top_of_a_seats_pile_shows_neither_rovelli_nor_a_plan():
    rolled, defender, attacker = (
        kit().rolled,
        printed("defender")[0],
        printed("attacker")[0],
    )
    assert "Jacob Rovelli" not in defender.text and rolled.doctrine not in defender.text
    assert (
        "boats and gates" in defender.text
        and "flotilla 1" in attacker.text
        and rolled.plan.name not in attacker.text
    )
