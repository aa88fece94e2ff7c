"""Reads the Gauntlet's real PDFs back, and compares them with the Kit."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace
from packs import files_of, pdf_of
from pagechecks import page_faults, page_images, page_texts
from readback import pages_of, phone_pages, tap, taps_from_home
from references import assert_looks_like
from towns import DRY_GULCH, comb_town, grid_town, midville

import kitgen
from kitgen.api import options_for
from kitgen.dice import Dice
from kitgen.errors import OptionError
from kitgen.pack import lay_out
from kitgen.printing.paper import PAPERS
from kitgen.reading import UserFile
from kitgen.scenarios.gauntlet import SCENARIO
from kitgen.scenarios.gauntlet.pages.entry_cards import entry_card
from kitgen.scenarios.gauntlet.pages.gang_cards import gang_card, weapon_card
from kitgen.scenarios.gauntlet.reveals import entries, entry_labels, gangs
from kitgen.scenarios.gauntlet.town.geometry import Area
from kitgen.scenarios.gauntlet.town.places import starting_places

LONG_STREETS = Path(__file__).parent / "long-streets.toml"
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
    "shogun": ("Shogun 200: see index", 0),
}
OWN_CAR = (
    "Stinger: Subcompact, heavy chassis, heavy suspension, small power plant, 4 HD tires, driver, "
    "2 linked MGs front. Armor: F10, R5, L5, B8, T5, U5."
)


@cache
def kit(seed="one", **rules):
    return kitgen.roll("gauntlet", seed, **rules)


@cache
def sheets(seed="one", parts="game", **rules):
    return pages_of(pdf_of(kit(seed, **rules), parts=parts))


def titled(pages, title):
    return [page for page in pages if page.find(f"The Gauntlet · {title}")]


def said(region):
    return region.text.replace(" :", ":")


def cards_on(pages, width):
    """Each card of about that width, by the first thing that it says."""
    frames = (
        (page, shape.box) for page in pages for shape in page.shapes if shape.framed
    )
    cards = (
        page.within(box) for page, box in frames if abs(box[2] - box[0] - width) < 3
    )
    return {card.texts[0].text: card for card in cards}


def middle(mark):
    """Right and down."""
    return (mark.box[0] + mark.box[2]) / 2, -(mark.box[1] + mark.box[3]) / 2


def index_labels(page, town):
    """The entry's number that stands at each intersection of the plan."""
    plan = max(
        (shape.box for shape in page.shapes if shape.framed),
        key=lambda box: box[3] - box[1],
    )
    scale, numbers = (
        (plan[2] - plan[0]) / town.area.width,
        page.within(plan).find(r"\d+"),
    )

    def nearest(x, y):
        spot = complex(plan[0] + x * scale, y * scale - plan[3])
        return min(numbers, key=lambda mark: abs(complex(*middle(mark)) - spot)).text

    return [nearest(*corner.area.center) for corner in town.intersections]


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


def printed_entries(seed, **rules):
    """Each intersection's entry, found through the index as a player would."""
    pages, town = sheets(seed, **rules), kit(seed, **rules).rolled.town
    cards = cards_on(titled(pages, "entries"), 268)
    return [cards[label] for label in index_labels(titled(pages, "index")[0], town)]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_game_is_eight_uncut_sheets_and_the_box_twenty_two(paper):
    pages = lay_out(kit(), options_for("gauntlet", paper=paper))
    game = [page for page in pages if page.part != "table"]
    assert (len(game), len(pages) - len(game)) == (8, 22)
    assert {page.kind for page in game} == {"booklet"}


@pytest.mark.parametrize("rules", [{}, {"town": DRY_GULCH}], ids=["ours", "small"])
def test_an_entry_names_each_road_beside_it_and_no_street(rules):
    rolled = kit(**rules).rolled
    for corner, card in zip(
        rolled.town.intersections, printed_entries("one", **rules), strict=True
    ):
        arms = [arm for arm in corner.arms if arm.section is not None]
        assert len(card.find("[NESW]: .*")) == len(arms)
        for arm in arms:
            words = ROADS[rolled.roads[arm.section].hazard].replace(":", "")
            assert re.search(rf"{arm.side[0].upper()}: {words}( [A-Z]|$)", card.text)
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
        for caption in page.find(r"[NESW]: .*|\d debris.*"):
            assert not any(Area(*caption.box).overlaps(box) for box in solid), (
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
    assert scale > 19
    for corner, card in zip(
        rolled.town.intersections, printed_entries("one"), strict=True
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


@pytest.mark.parametrize("seed", ["one", "two"])
def test_an_entry_shows_each_blocks_die_on_that_blocks_side(seed):
    rolled, used = kit(seed).rolled, Counter()
    town, cards = rolled.town, cards_on(titled(sheets(seed), "gangs"), 132)
    for corner, card, entry in zip(
        town.intersections, printed_entries(seed), entries(rolled), strict=True
    ):
        plates = card.framed("GANG .|No bikers|Starts empty")
        spots = {}
        for number, plate, finding in zip(
            corner.blocks, plates, entry.findings, strict=True
        ):
            block = rolled.blocks[number - 1]
            spots[number] = middle(plate), quarters_of(corner, town.blocks[number - 1])
            face, used[number] = block.checks[used[number]], used[number] + 1
            if (number, corner.name) == (20, "Maple & Foundry"):
                assert plate.text == "Starts empty"
            elif face > 3:
                assert plate.text == "No bikers"
            else:
                _, letter, *starts = plate.text.split()
                assert all(biker.name in cards[letter].text for biker in block.bikers)
                assert tuple(map(int, starts)) == finding.starts and len(starts) == len(
                    block.bikers
                )
        for spot, quarters in spots.values():
            for other, theirs in spots.values():
                for axis in (0, 1):
                    if max(each[axis] for each in quarters) < min(
                        each[axis] for each in theirs
                    ):
                        assert spot[axis] < other[axis]


def test_a_blocks_key_leads_to_a_card_with_its_bikers_weapons_and_boxes():
    pages = sheets()
    (index,), (sheet,) = titled(pages, "index"), titled(pages, "gangs")
    keys = dict(re.findall(r"(\d+) key (\d+)", index.text))
    letters, cards = (
        dict(re.findall(r"(1\d\d) ([A-Z])\b", sheet.text)),
        cards_on([sheet], 132),
    )
    for block in kit().rolled.blocks:
        card = cards[letters[keys[str(block.number)]]]
        for number, biker in enumerate(block.bikers, 1):
            armor = " ARMOR" if biker.body_armor else ""
            assert (
                f"{number}. {biker.name} {ARMS[biker.weapon][0]} DP{armor} {biker.disposition.name}:"
                in card.text
            )
        assert card.ticks() == sum(
            ARMS[each.weapon][1] + 3 + 3 * each.body_armor for each in block.bikers
        )
        assert (
            card.text.count("DP") == len(block.bikers)
            and "Cyclist +1, Gunner, Handgunner" in card.text
        )


def test_the_cover_names_the_first_entry_and_the_index_has_a_shoguns_boxes():
    cover, index, *_ = sheets()
    assert (
        f"entry {index_labels(index, midville())[midville().entry.intersection]} ."
        in cover.text
    )
    assert "RIDER FRONT BACK TIRE TIRE PLANT MG SHOTS SPEED" in index.text
    assert [index.line_of(mark).ticks() for mark in index.find(r"#\d")] == [
        10 + 10 + 9 + 9 + 5 + 3 + 20
    ] * 6


def test_a_garage_can_replace_the_bikers_cycle():
    cycle = (
        "Shogun 200: Heavy cycle, heavy suspension, super cycle power plant, 2 PR tires, cyclist, "
        "2 linked MGs front. Armor: F15, B10."
    )
    made = kit(garage=UserFile("garage.txt", cycle))
    pdf, shogun = pdf_of(made), made.rolled.outfit.cycle
    index = pages_of(pdf)[1]
    assert (
        len(index.find("SHOTS")) == 2 * len(index.find("FRONT"))
        and page_faults(pdf) == []
    )
    tires = sum(dp for _, dp in shogun.tire_positions)
    assert index.ticks() >= 6 * (15 + 10 + tires + shogun.plant_dp + 2 * (3 + 20))


def test_the_box_gives_the_rulebooks_figures_and_a_legal_solo_procedure():
    briefings, bikers, _, aid, blank, counters, *_ = sheets(parts="table")
    for name, hit, damage, shots, reach in [
        ("Shotgun", 6, "2 points", 10, 20),
        ("Grenades", 9, "1d", 2, 5),
        ("SMG", 6, "1d", 10, 20),
        ("VLAWs", 8, "1d", 3, 20),
        ("LAW", 8, "2d", 1, 20),
    ]:
        assert (
            f'{name} HIT {hit}+ DMG {damage} SHOTS {shots} Range {reach}"'
            in bikers.text
        )
        assert f'{name} {hit} {damage} {reach}"' in aid.text
    assert (
        "moves first, and then fires" in bikers.text
        and "if he has fired this turn" in bikers.text
    )
    assert "same phase of the next turn" in bikers.text and "scatters" in bikers.text
    assert (
        'match that speed once within 2"' in bikers.text
        and "not the car's speed" in bikers.text
    )
    assert (
        "1–5 points of damage is a D1 hazard, 6–9 is D2, and 10 or more is D3"
        in aid.text
    )
    assert "stop at turn 60" in briefings.text
    assert (
        "$15,000" in briefings.text
        and "50 points" in briefings.text
        and "PHASE CHART" in aid.text
    )
    assert "DRIVER" in blank.text and "GUNNER" not in blank.text
    assert len(counters.find(r"#\d")) == 6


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
        replace(made, rolled=SCENARIO.roll(dice(b"key"), made.rules))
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


def test_long_street_names_are_printed_whole_on_the_index_and_the_map():
    pages = sheets(parts=("players", "table"), town=LONG_STREETS)
    rolled, on_map = (
        kit(town=LONG_STREETS).rolled,
        " ".join(page.text for page in titled(pages, "town map")),
    )
    for label, corner in zip(
        entry_labels(rolled), rolled.town.intersections, strict=True
    ):
        assert (
            f"{label} {corner.name}" in titled(pages, "index")[0].text
            and corner.name in on_map
        )


def test_a_users_names_print_as_typed():
    text = (
        DRY_GULCH.read_text("utf-8")
        .replace("Dry Gulch", "<b>AT&T Łódź")
        .replace("Saloon", "W" * 40)
    )
    pdf = pdf_of(kit(town=UserFile("town.toml", text)), parts="table")
    assert page_faults(pdf) == [] and "<b>AT&T Łódź" in page_texts(pdf)[0]


def test_any_map_lists_its_roads_in_the_indexs_order_and_prints_no_town():
    pages, roads = sheets(any_map=True), iter(kit(any_map=True).rolled.roads)
    order = re.search(r"row by row ([\d ]+) BLOCKS", titled(pages, "index")[0].text)[
        1
    ].split()
    cards = cards_on(titled(pages, "entries"), 268)
    assert len(order) == 20 and len(pages) == 5
    for label in order:
        listed = " ".join(
            f"{way} {ROADS[next(roads).hazard]}" for way in ("LEFT", "AHEAD", "RIGHT")
        )
        assert said(cards[label]).startswith(f"{label} {listed} NORTH-WEST")


def test_overlays_add_a_strip_for_each_road_which_both_its_ends_name():
    pages = pages_of(pdf_of(kit(), parts="referee", overlays=True))
    named = Counter(
        re.findall(r"Rd \d+", " ".join(page.text for page in titled(pages, "entries")))
    )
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
    assert len(pages) == 8 and "4 cuts" in pages[0].text
    sizes = [
        (round(s.box[2] - s.box[0]), round(s.box[3] - s.box[1]))
        for s in pages[2].shapes
        if s.framed
    ]
    assert sizes.count((72, 36)) == 1


@pytest.mark.parametrize(
    "rules", [{}, {"town": LONG_STREETS}], ids=["ours", "long streets"]
)
def test_taps_on_the_phone_meet_exactly_the_kits_rolls(rules):
    rolled, pdf = (
        kit(**rules).rolled,
        files_of(kit(**rules), format="phone")["phone.pdf"],
    )
    pages = phone_pages(pdf)
    assert page_faults(pdf, margins=False) == []
    names = [biker.name for block in rolled.blocks for biker in block.bikers]
    for entry in entries(rolled):
        page = tap(pages, pages[0], rf"^{entry.label} p")
        assert entry.intersection.name.upper() in page.text.upper()
        roads = re.findall(
            r"(?:Clear|Light|Moderate|Heavy|Blocked)(?:, wreck)?(?::(?: \d \w+,?| rubble)+)?",
            page.text,
        )
        assert roads == [
            ROADS[rolled.roads[at].hazard] for at in entry.intersection.sections
        ]
        assert set(re.findall("GANG (.)", page.text)) == {
            each.gang for each in entry.findings if each.gang
        }
        for finding in (finding for finding in entry.findings if finding.gang):
            by_block = tap(
                pages, tap(pages, pages[0], "Blocks"), rf"^{finding.block} p"
            )
            assert tap(pages, page, f"Gang {finding.gang}") == by_block
            own = [biker.name for biker in rolled.blocks[finding.block - 1].bikers]
            assert [name for name in names if f". {name} " in by_block.text] == own


@pytest.mark.parametrize(
    "rules",
    [{"any_map": True}, {"town": UserFile("grid.toml", grid_town(5, 6))}],
    ids=["any map", "panels"],
)
def test_every_entry_and_gang_is_within_three_taps(rules):
    rolled = kit(**rules).rolled
    pages = phone_pages(files_of(kit(**rules), format="phone")["phone.pdf"])
    near = [pages[at].text for at, taps in taps_from_home(pages).items() if taps <= 3]
    assert sum(bool(re.search("Clear|debris|rubble", text)) for text in near) == len(
        entries(rolled)
    )
    assert sum("Handgunner" in text for text in near) == len(rolled.blocks)


def test_each_kind_of_card_looks_as_it_did():
    rolled = kit().rolled
    assert_looks_like(
        "gauntlet-entry", entry_card(entries(rolled)[9], rolled, (2, 3)), 268
    )
    assert_looks_like(
        "gauntlet-gang", gang_card("L", gangs(rolled)["L"], rolled.outfit), 132
    )
    assert_looks_like("gauntlet-weapon", weapon_card("grenades", rolled.outfit), 262)
