"""Reads the Gauntlet's real PDFs back, and compares them with the Kit."""

import re
from collections import Counter
from itertools import permutations

import pytest
from gauntlet_pages import LONG_STREETS, Gamebook, cards_on, kit, middle, sheets, titled
from msgspec.structs import replace
from packs import files_of, pdf_of
from pagechecks import page_faults, page_images, page_texts, standard_faults
from readback import pages_of, phone_pages, tap, taps_from_home
from references import assert_looks_like
from towns import DRY_GULCH, comb_town, grid_town, midville

from kitgen.api import options_for
from kitgen.components.record import Owner, record
from kitgen.designs.garage import load_garage
from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.errors import OptionError
from kitgen.game.rules.shooting import SHOOTING
from kitgen.game.rules.weapons import GRENADES
from kitgen.pack import lay_out
from kitgen.printing.paper import PAPERS
from kitgen.reading import UserFile
from kitgen.scenarios.gauntlet import MOTORIST_CARS, SCENARIO
from kitgen.scenarios.gauntlet.pages.chain import chain
from kitgen.scenarios.gauntlet.pages.entry_cards import entry_card
from kitgen.scenarios.gauntlet.pages.gang_cards import gang_card, weapon_card
from kitgen.scenarios.gauntlet.reveals import gang_letters, gangs, town_findings
from kitgen.scenarios.gauntlet.roll import roll
from kitgen.scenarios.gauntlet.town.geometry import Area
from kitgen.scenarios.gauntlet.town.places import starting_places

ROADS = {
    "clear": "Clear",
    "light": "Light: 3 debris",
    "moderate": "Moderate: 3 debris, 1 obstacle",
    "heavy": "Heavy: 5 debris, 2 obstacles",
    "wreck": "Heavy, wreck: 5 debris, 2 obstacles",
    "blocked": "Blocked: rubble",
}
ARMS = {
    "shotgun": ("Shotgun", 10),
    "grenades": ("Grenades", 2),
    "smg": ("SMG", 10),
    "vlaws": ("VLAWs", 3),
    "law": ("LAW", 1),
    "shogun": ("Shogun 200, counter #", 0),
}
ROAD_ON_PHONE = (
    r"(?:Clear|Light|Moderate|Heavy|Blocked)(?:, wreck)?(?::(?: \d \w+,?| rubble)+)?"
)
OWN_CAR = (
    "Stinger: Subcompact, heavy chassis, heavy suspension, small power plant, "
    "4 HD tires, driver, 2 linked MGs front. Armor: F10, R5, L5, B8, T5, U5."
)


def quarters_of(corner, block):
    """The diagonals from an intersection on which a block lies."""
    (x, y), reach = corner.area.center, corner.area.grown(0.1)
    tips = {
        (a, b): (x + a * reach.width / 2, y + b * reach.height / 2)
        for a in (-1, 1)
        for b in (-1, 1)
    }
    return [
        quarter
        for quarter, tip in tips.items()
        if any(land.has(tip) for land in block.land)
    ]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_game_is_nine_uncut_sheets_and_the_box_at_most_twenty_three(paper):
    pages = lay_out(kit(), options_for("gauntlet", paper=paper))
    game = [page for page in pages if page.part != "table"]
    assert len(game) == 9
    assert len(pages) - len(game) <= 23
    assert {page.kind for page in game} == {"booklet"}


@pytest.mark.parametrize("rules", [{}, {"town": DRY_GULCH}], ids=["ours", "small"])
def test_an_entry_names_each_road_beside_it_and_no_street(rules):
    rolled = kit(**rules).rolled
    for corner, card in zip(
        rolled.town.intersections, Gamebook("one", **rules).in_town_order(), strict=True
    ):
        arms = [arm for arm in corner.arms if arm.section is not None]
        assert len(card.find("[NESW]: .*")) == len(arms)
        for arm in arms:
            name, _, pieces = ROADS[rolled.roads[arm.section].hazard].partition(":")
            caption = rf"{arm.side[0].upper()}: {name} (to \d+|ends){pieces}"
            assert re.search(rf"{caption}( [A-Z]|$)", card.text)
        assert not any(
            street.lower() in card.text.lower() for street in corner.name.split(" & ")
        )


@pytest.mark.parametrize(
    "town",
    [None, DRY_GULCH, LONG_STREETS, UserFile("comb.toml", comb_town())],
    ids=["ours", "small", "long", "comb"],
)
def test_no_caption_of_an_entry_lies_on_a_plate_or_a_piece(town):
    for page in titled(sheets(**({"town": town} if town else {})), "entries"):
        solid = [
            shape.box
            for shape in page.shapes
            if shape.framed and shape.box[2] - shape.box[0] < 60
        ]
        for tab in page.find(r"to \d+|ends"):
            assert sum(Area(*tab.box).overlaps(Area(*box)) for box in solid) == 1
        for caption in page.find(r"[NESW]: .*|\d debris.*"):
            assert not any(Area(*caption.box).overlaps(Area(*box)) for box in solid), (
                caption.text
            )


def test_every_piece_is_drawn_in_place_north_up_and_at_one_scale():
    rolled, sheet = kit().rolled, titled(sheets(), "entries")[0]
    sizes = Counter(
        round(max(s.box[2] - s.box[0], s.box[3] - s.box[1]), 2)
        for s in sheet.shapes
        if s.framed
    )
    scale = 2 * next(
        size for size, _ in sizes.most_common() if 7 < size < 13
    )  # Debris is half an inch long.
    assert scale > 18
    for corner, card in zip(
        rolled.town.intersections, Gamebook("one").in_town_order(), strict=True
    ):
        areas = [
            piece.area for at in corner.sections for piece in rolled.roads[at].pieces
        ]
        drawn = {
            tuple(round(edge / scale, 2) for edge in s.box)
            for s in card.shapes
            if s.framed
        }

        def is_drawn(area, east, north, drawn=drawn):
            box = (
                area.left + east,
                north - area.bottom,
                area.right + east,
                north - area.top,
            )
            return any(each == pytest.approx(box, abs=0.03) for each in drawn)

        origins = [
            (box[0] - area.left, box[3] + area.top)
            for box in drawn
            for area in areas[:1]
        ]
        assert not areas or any(
            all(is_drawn(area, *origin) for area in areas) for origin in origins
        )


def assert_on_their_sides(spots):
    """Check that plates lie as their blocks do. Each is a middle and its quarters."""
    for (spot, quarters), (other, theirs) in permutations(spots, 2):
        for axis in (0, 1):
            if max(each[axis] for each in quarters) < min(at[axis] for at in theirs):
                assert spot[axis] < other[axis]


@pytest.mark.parametrize("seed", ["one", "two"])
def test_an_entry_shows_each_blocks_die_on_its_side_and_leads_to_its_gang(seed):
    rolled = kit(seed).rolled
    town = rolled.town
    book = Gamebook(seed)
    used = Counter()
    for corner, card, findings in zip(
        town.intersections,
        book.in_town_order(),
        town_findings(rolled, town),
        strict=True,
    ):
        plates = card.framed(r"GANG \d+|Nobody new|Starts empty")
        spots = []
        for number, plate, finding in zip(corner.blocks, plates, findings, strict=True):
            block = rolled.blocks[number - 1]
            spots.append((middle(plate), quarters_of(corner, town.blocks[number - 1])))
            face = block.checks[used[number]]
            used[number] += 1
            key, *starts = map(int, re.findall(r"\d+", plate.text))
            assert all(biker.name in book.gang(key).text for biker in block.bikers)
            if (number, corner.name) == (20, "Maple & Foundry"):
                assert plate.text.startswith("Starts empty")
            elif face > 3:
                assert plate.text.startswith("Nobody new")
            else:
                assert tuple(starts) == finding.starts
                assert len(starts) == len(block.bikers)
        assert_on_their_sides(spots)


def test_a_gangs_card_has_its_bikers_weapons_and_boxes():
    cards = cards_on(titled(sheets(), "gangs"), 132)
    for letter, block in gangs(kit().rolled).items():
        card = cards[letter]
        boxes = 0
        for number, biker in enumerate(block.bikers, 1):
            weapon, shots = ARMS[biker.weapon]
            armor = " Armor" if biker.body_armor else ""
            line = (
                f"{number}. {biker.name} DP{armor} {weapon} {biker.disposition.name}:"
            )
            assert line in card.text
            boxes += shots + 3 + 3 * biker.body_armor
        assert card.ticks() == boxes
        assert card.text.count("DP") == len(block.bikers)
        assert "Cyclist +1, Gunner, Handgunner" in card.text


def test_the_town_plan_has_a_shoguns_boxes_for_each_cycle_counter():
    (plan,) = titled(sheets(), "town plan")
    assert "RIDER FRONT BACK TIRE TIRE PLANT MG SHOTS SPEED STATUS" in plan.text
    rows = [plan.line_of(mark).ticks() for mark in plan.find(r"#\d")]
    assert rows == [10 + 10 + 9 + 9 + 5 + 3] * 6


def test_a_garage_can_replace_the_bikers_cycle():
    cycle = (
        "Shogun 200: Heavy cycle, heavy suspension, super cycle power plant, "
        "2 PR tires, cyclist, 2 linked MGs front. Armor: F15, B10."
    )
    made = kit(garage=UserFile("garage.txt", cycle))
    pdf = pdf_of(made)
    assert page_faults(pdf) == []
    shogun = made.rolled.outfit.cycle
    tires = sum(dp for _, dp in shogun.tire_positions)
    ticks = sum(page.ticks() for page in titled(pages_of(pdf), "town plan"))
    assert ticks >= 6 * (15 + 10 + tires + shogun.plant_dp + 2 * 3)


def test_the_box_gives_the_figures_of_the_bikers_weapons_and_of_the_scenario():
    box = sheets(parts="table")
    (bikers,) = titled(box, "the bikers")
    for name, hit, damage, shots, reach in [
        ("Shotgun", 6, "2 points", 10, 20),
        ("Grenades", 9, "1d", 2, 5),
        ("SMG", 6, "1d", 10, 20),
        ("VLAWs", 8, "1d", 3, 20),
        ("LAW", 8, "2d", 1, 20),
    ]:
        figures = f'{name} HIT {hit}+ DMG {damage} SHOTS {shots} Range {reach}"'
        assert figures in bikers.text
    (briefings,) = titled(box, "briefings")
    assert f"stop at turn {SCENARIO.turn_cap}" in briefings.text
    assert "$15,000" in briefings.text
    assert "50 points" in briefings.text
    (blank,) = titled(box, "blank records")
    assert "GUNNER" not in blank.text


def test_the_box_prints_the_rules_scatter_for_a_grenade():
    (bikers,) = titled(sheets(parts="table"), "the bikers")
    for row in GRENADES.scatter[1:]:
        pattern = rf"by {row.missed_by}(–\d|\+)? {re.escape(str(row.squares))}"
        assert re.search(pattern, bikers.text)


def test_the_turn_aid_gives_the_rules_modifier_for_a_pedestrian():
    (aid,) = titled(sheets(parts="table"), "turn aid")
    printed = re.search(r"([−+]\d) At a pedestrian", aid.text)[1]
    assert int(printed.replace("−", "-")) == SHOOTING.target.pedestrian == -3


def test_the_pack_keeps_to_the_budgets_of_sheets_and_of_small_print():
    game, box = (pdf_of(kit(), parts=part) for part in ("game", "table"))
    assert standard_faults("gauntlet", game, box) == []


def test_the_map_names_every_intersection_and_numbers_every_starting_place():
    pages, town = titled(sheets(parts="table"), "town map"), midville()
    text = " ".join(page.text for page in pages)
    assert all(corner.name in text for corner in town.intersections)
    assert sorted(map(int, re.findall(r"BLOCK (\d+)", text))) == list(range(1, 21))
    numbers = Counter(
        mark.text for page in pages for mark in page.find(r"\d+") if 8 < mark.size < 8.5
    )
    assert numbers == Counter(
        str(at) for own in starting_places(town).values() for at in own.numbers.values()
    )


def test_a_low_ink_map_keeps_its_kerbs():
    pdf = pdf_of(kit(town=DRY_GULCH), parts="table", ink="low", poster=True)
    town, image = kit(town=DRY_GULCH).rolled.town, page_images(pdf, 216)[-1]
    origin = PAPERS["letter"].origin
    for section in town.sections:
        left, top = section.area[:2]
        spot = (left, top + 0.375) if section.upright else (left + 0.375, top)
        x, y = (
            round(3 * (margin + 72 * inches))
            for margin, inches in zip(origin, spot, strict=True)
        )
        assert (
            image.crop((x - 6, y - 6, x + 6, y + 6)).getextrema()[0] < 170
        )  # The grid alone is lighter.


class OtherSecrets(Dice):
    """The same dice, except for the hidden ones."""

    def __truediv__(self, step):
        return (
            Dice(b"other", step)
            if step in ("road", "block")
            else Dice(self._key, f"{self.name}/{step}")
        )


@pytest.mark.parametrize("rules", [{}, {"any_map": True}], ids=["ours", "any map"])
def test_hidden_rolls_change_no_open_page_and_no_count_of_pages(rules):
    made = kit(**rules)
    both = [
        replace(
            made,
            rolled=roll(dice(b"key"), made.rules, Edition("gauntlet", made.edition)),
        )
        for dice in (Dice, OtherSecrets)
    ]
    one, other = (
        files_of(each, parts="game", split=True, deck=True, overlays=not rules)
        for each in both
    )
    assert (
        one["players.pdf"] == other["players.pdf"]
        and one["referee.pdf"] != other["referee.pdf"]
    )
    assert len(page_texts(one["referee.pdf"])) == len(page_texts(other["referee.pdf"]))
    phones = [phone_pages(files_of(each, format="phone")["phone.pdf"]) for each in both]
    assert len(phones[0]) == len(phones[1]) and phones[0][0] == phones[1][0]


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ({}, {"overlays": True, "whole_town": True, "deck": True}),
        ({"any_map": True}, {"paper": "a4", "ink": "low", "backs": "duplex"}),
        (
            {"town": LONG_STREETS},
            {"overlays": True, "paper": "tabloid", "backs": "fold"},
        ),
        ({"town": DRY_GULCH}, {"scale": 3, "poster": True}),
        ({"town": UserFile("comb.toml", comb_town())}, {}),
        (
            {"town": UserFile("grid.toml", grid_town(5, 6))},
            {"parts": "game", "whole_town": True},
        ),
    ],
    ids=["ours", "any map", "long streets", "poster", "seven corners", "panels"],
)
def test_pages_meet_the_print_standard(rules, options):
    assert page_faults(pdf_of(kit(**rules), **options)) == []


def test_the_largest_gangs_fit_their_sheet_and_the_phone():
    made = kit()
    habits = [row.result for row in made.rolled.tables.dispositions.rows]
    biker = replace(
        made.rolled.blocks[0].bikers[0],
        name="Maximiliana Featherstone",
        body_armor=True,
    )
    arms = [("grenades", "smg", "shotgun"), ("shogun",) * 3]
    blocks = tuple(
        replace(
            block,
            bikers=tuple(
                replace(
                    biker,
                    weapon=weapon,
                    disposition=habits[(block.number // 2 + at) % 6],
                )
                for at, weapon in enumerate(arms[block.number % 2])
            ),
        )
        for block in made.rolled.blocks
    )
    crowded = replace(made, rolled=replace(made.rolled, blocks=blocks))
    assert page_faults(pdf_of(crowded, parts="referee")) == []
    assert (
        page_faults(files_of(crowded, format="phone")["phone.pdf"], margins=False) == []
    )


def test_long_street_names_are_printed_whole_on_the_map():
    pages = titled(sheets(parts="table", town=LONG_STREETS), "town map")
    on_map = " ".join(page.text for page in pages)
    for corner in kit(town=LONG_STREETS).rolled.town.intersections:
        assert corner.name in on_map


def test_a_users_names_print_as_typed():
    text = (
        DRY_GULCH.read_text("utf-8")
        .replace("Dry Gulch", "<b>AT&T Łódź")
        .replace("Saloon", "W" * 40)
    )
    pdf = pdf_of(kit(town=UserFile("town.toml", text)), parts="table")
    assert page_faults(pdf) == [] and "<b>AT&T Łódź" in page_texts(pdf)[0]


def test_any_map_chains_its_roads_in_order_from_one_sheet_to_the_other():
    pages = sheets(any_map=True)
    roads = iter(kit(any_map=True).rolled.roads)
    on_sheets = [cards_on([page], 268) for page in titled(pages, "entries")]
    assert len(pages) == 6
    text = pages[0].text
    for stop in range(20):
        text = on_sheets[stop % 2][re.search(r"entry (\d+)", text)[1]].text
        for way in ("Left", "Ahead", "Right"):
            road = next(roads)
            name = ROADS[road.hazard].partition(":")[0]
            counts = Counter(piece.kind for piece in road.pieces).values()
            pieces = "".join(f" {count} ×" for count in reversed(counts))
            assert re.search(rf"{way} {name}{pieces} [A-Za-z]", text)
    assert "live dice" in text


def test_overlays_add_a_strip_for_each_road_which_both_its_ends_name():
    pages = pages_of(pdf_of(kit(), parts="referee", overlays=True))
    cards = Gamebook("one", overlays=True).in_town_order()
    named = Counter(re.findall(r"Rd \d+", " ".join(card.text for card in cards)))
    strips = re.findall(
        r"Rd \d+", " ".join(page.text for page in titled(pages, "overlays"))
    )
    assert len(strips) == len(midville().sections) and named == dict.fromkeys(strips, 2)


@pytest.mark.parametrize("extra", ["overlays", "whole_town"])
def test_any_map_refuses_what_needs_a_town(extra):
    with pytest.raises(OptionError, match=f"--{extra.replace('_', '-')} needs a town"):
        pdf_of(kit(any_map=True), **{extra: True})


def test_a_brought_car_takes_the_place_of_the_dealt_ones_and_adds_no_sheet():
    pages = pages_of(pdf_of(kit(), parts="game", bring=[UserFile("mine.txt", OWN_CAR)]))
    text = " ".join(page.text for page in pages)
    assert "Stinger" in text and not any(
        car.name in text for car in kit().rolled.motorist.cars
    )
    assert len(pages) == 9 and "4 cuts" in pages[0].text
    sizes = [
        (round(s.box[2] - s.box[0]), round(s.box[3] - s.box[1]))
        for s in pages[2].shapes
        if s.framed
    ]
    assert sizes.count((72, 36)) == 1


def tapped_corners(pages, page):
    """Return the pages that a map's intersections lead to, by their numbers."""
    targets = [
        pages[at] for label, at, *_ in page.links if re.fullmatch(r"p\. \d+", label)
    ]
    return {target.number: target for target in targets}


@pytest.mark.parametrize(
    "rules", [{}, {"town": LONG_STREETS}], ids=["ours", "long streets"]
)
def test_taps_on_the_phone_meet_exactly_the_kits_rolls_and_lead_back(rules):
    rolled = kit(**rules).rolled
    town = rolled.town
    pdf = files_of(kit(**rules), format="phone")["phone.pdf"]
    pages = phone_pages(pdf)
    assert page_faults(pdf, margins=False) == []
    names = [biker.name for block in rolled.blocks for biker in block.bikers]
    letters = gang_letters(rolled)
    entries = sorted(tapped_corners(pages, pages[0]).items())
    for corner, findings, (number, page) in zip(
        town.intersections, town_findings(rolled, town), entries, strict=True
    ):
        assert corner.name.upper() in page.text.upper()
        roads = re.findall(ROAD_ON_PHONE, page.text)
        assert roads == [ROADS[rolled.roads[at].hazard] for at in corner.sections]
        found = [finding.block for finding in findings if finding.starts]
        assert set(re.findall("GANG (.)", page.text)) == {letters[at] for at in found}
        for block in found:
            gang = tap(pages, page, f"Gang {letters[block]}")
            assert gang == tap(pages, tap(pages, pages[0], "Blocks"), rf"^{block} p")
            own = [biker.name for biker in rolled.blocks[block - 1].bikers]
            assert [name for name in names if f". {name} " in gang.text] == own
            assert number in tapped_corners(pages, gang)


@pytest.mark.parametrize(
    ("rules", "entries", "gangs"),
    [
        ({"any_map": True}, 20, 0),
        ({"town": UserFile("grid.toml", grid_town(5, 6))}, 30, 42),
    ],
    ids=["any map", "panels"],
)
def test_every_entry_and_gang_is_within_three_taps(rules, entries, gangs):
    pages = phone_pages(files_of(kit(**rules), format="phone")["phone.pdf"])
    near = [pages[at].text for at, taps in taps_from_home(pages).items() if taps <= 3]
    assert sum(bool(re.search(ROAD_ON_PHONE, text)) for text in near) == entries
    assert sum("To go back" in text for text in near) == gangs


def test_each_kind_of_card_looks_as_it_did():
    rolled = kit().rolled
    entry = chain(rolled, rolled.town).by_corner[9]
    assert_looks_like("gauntlet-entry", entry_card(entry, rolled, rolled.town), 268)
    assert_looks_like(
        "gauntlet-gang", gang_card("L", gangs(rolled)["L"], rolled.outfit), 132
    )
    assert_looks_like("gauntlet-weapon", weapon_card("grenades", rolled.outfit), 262)


def test_the_three_tallest_records_fit_on_one_sheet():
    made = kit()
    cars = load_garage(None, Edition("gauntlet", made.edition)).cars_in(MOTORIST_CARS)
    tallest = sorted(cars, key=lambda car: record(car, Owner()).measure(540).height)[
        -3:
    ]
    motorist = replace(made.rolled.motorist, cars=tuple(tallest))
    crowded = replace(made, rolled=replace(made.rolled, motorist=motorist))
    assert page_faults(pdf_of(crowded, parts="players")) == []


def test_only_edition_1s_box_arms_a_driver_who_has_handgunner():
    (old,), (new,) = (
        titled(sheets(parts="table", edition=number), "rulings") for number in (1, 2)
    )
    assert "Handgunner carries a heavy pistol" in old.text
    assert "Handgunner" not in new.text
