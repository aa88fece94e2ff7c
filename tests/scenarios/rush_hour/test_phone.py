"""Follows the links of the real phone file, as a player would."""

import re
from io import BytesIO
from math import ceil

import pypdf
import pytest
from msgspec.structs import replace
from packs import files_of
from readback import phone_pages, tap, taps_from_home
from rush_hour_traffic import inches, turn_starts

import kitgen
from kitgen.printing.phone import TAP

KIT = kitgen.roll("rush-hour", "pocket")
DISPOSITIONS = "Petrified|Scared|Rattled|Cool|Annoyed|Irate|Berserk"


def phone_file(kit, **options):
    return files_of(kit, format="phone", **options)["phone.pdf"]


@pytest.fixture(scope="module")
def pdf():
    return phone_file(KIT, sealed=True)


@pytest.fixture(scope="module")
def pages(pdf):
    return phone_pages(pdf)


def test_each_turn_shows_the_traffic_of_the_simulation(pages, pdf):
    expected, shown = turn_starts(KIT.rolled), {}
    reader = pypdf.PdfReader(BytesIO(pdf))
    for turn in range(1, 21):
        for label, target, *_ in tap(pages, pages[0], rf"^{turn} p\.").links:
            if not (section := re.fullmatch(r"(\d+) p\. \d+", label)):
                continue
            lefts = [
                float(note.get_object()["/Rect"][0])
                for note in reader.pages[target]["/Annots"]
            ]
            for (words, car_page, *_), left in zip(
                pages[target].links, lefts, strict=True
            ):
                if car := re.fullmatch(r'(\d+) (\S+)" (\d+) mph p\. \d+', words):
                    lane = "left" if left < 50 else "center" if left < 95 else "right"
                    nose = 20 * (int(section[1]) - 1) + inches(car[2])
                    shown[turn, int(car[1])] = lane, nose, int(car[3])
                    assert pages[car_page].text.startswith(f"CAR {car[1]} ")
    assert shown.items() <= expected.items()
    # A duellist who starts at 90 mph, and gains 25 in each turn, sees 12" ahead.
    start = max(KIT.rolled.start.tails) + 1
    reach = {
        turn: start + 12 + sum(9 + 2.5 * past for past in range(1, turn))
        for turn in range(1, 21)
    }
    assert all(
        key in shown for key, (_, nose, _) in expected.items() if nose <= reach[key[0]]
    )


def test_a_car_shows_its_card_and_one_more_tap_its_disposition(pages):
    keys = tap(pages, pages[0], "Find a car")
    for car in KIT.rolled.bystanders:
        design = KIT.rolled.designs[car.model]
        card = tap(pages, keys, rf"^{car.number} p\.")
        assert f"{car.number} {design.name}" in card.text
        assert f"HC {design.handling} · DM {design.damage_modifier} " in card.text
        assert f" F {design.armor.front} B {design.armor.back} " in card.text
        driver = tap(pages, card, "read its driver")
        assert tap(pages, driver, "All cars") is keys
        assert re.findall(DISPOSITIONS.upper(), driver.text) == [
            car.disposition.upper()
        ]
        assert " & ".join(car.occupants) in driver.text
        penalty = {"Scared": 2, "Rattled": 1}.get(car.disposition, 0)
        assert f"HC {design.handling - penalty} " in driver.text


def section_screens(pages):
    """Yield each page that shows a section, with its turn and the section's number."""
    for page in pages:
        title = re.match(r"TURN (\d+) · SECTION (\d+)", page.text)
        if title:
            yield page, int(title[1]), int(title[2])


def test_one_tap_leads_from_a_car_or_its_driver_back_to_where_play_was(pages):
    seen = 0
    for page, turn, _ in section_screens(pages):
        for label, target, *_ in page.links:
            if "mph" in label:
                card = pages[target]
                driver = tap(pages, card, "read its driver")
                assert tap(pages, card, rf"^{turn} p\.") is page
                assert tap(pages, driver, rf"^{turn} p\.") is page
                seen += 1
    assert seen > 500


def test_next_turn_leads_to_the_nearest_section_that_has_traffic_a_turn_later(pages):
    starts = turn_starts(KIT.rolled)
    shown = {page.number: (turn, at) for page, turn, at in section_screens(pages)}
    for page, turn, section in section_screens(pages):
        if turn == 20:
            assert "Next" not in page.text
            continue
        later_turn, later_section = shown[tap(pages, page, "Next turn").number]
        noses = [nose for (at, _), (_, nose, _) in starts.items() if at == turn + 1]
        nearest = min(abs(ceil(nose / 20) - section) for nose in noses)
        assert later_turn == turn + 1
        assert abs(later_section - section) == nearest


def test_every_link_is_large_and_numbered_and_every_page_is_near_with_a_way_back(
    pages, pdf
):
    taps = taps_from_home(pages)
    assert max(taps.values()) <= 5 and len(pdf) < 2_000_000
    for at, page in enumerate(pages):
        assert at in taps or "Left blank" in page.text
        assert at == 0 or 0 in [target for _, target, *_ in page.links]
        for label, target, width, height in page.links:
            assert (
                label.endswith(f"p. {target + 1}") and min(width, height) >= TAP - 0.01
            )


def test_dispositions_change_only_their_own_pages_which_lie_between_blanks(pages, pdf):
    rows = [
        replace(
            row,
            vehicles=tuple(replace(car, disposition="Scared") for car in row.vehicles),
        )
        for row in KIT.rolled.rows
    ]
    other = phone_file(
        replace(KIT, rolled=replace(KIT.rolled, rows=tuple(rows))), sealed=True
    )
    changed = [
        at
        for at, (a, b) in enumerate(zip(pages, phone_pages(other), strict=True))
        if a != b
    ]
    assert len(changed) == sum(
        car.disposition != "Scared" for car in KIT.rolled.bystanders
    )
    for at in changed:
        assert pages[at].text.startswith("DRIVER")
        assert all(
            "Left blank" in page.text
            for page in (pages[at - 1], *pages[at + 1 : at + 2])
        )
    assert not re.search(
        f"{DISPOSITIONS}|Driver", str(pypdf.PdfReader(BytesIO(pdf)).outline)
    )
    assert KIT.code not in " ".join(page.text for page in pages)


def test_the_card_of_every_model_fits_its_screen():
    designs = kitgen.roll("rush-hour", "models", traffic=1000).rolled.designs
    cars = [
        replace(
            car,
            model=model,
            referees_choice=True,
            occupants=("Joaquín Drummond",) * len(design.seats),
        )
        for car, (model, design) in zip(
            KIT.rolled.bystanders, designs.items(), strict=False
        )
    ]
    rows = tuple(
        replace(row, vehicles=(car,))
        for row, car in zip(KIT.rolled.rows, cars, strict=False)
    )
    pages = phone_pages(
        phone_file(replace(KIT, rolled=replace(KIT.rolled, rows=rows, designs=designs)))
    )
    assert sum("to the referee" in page.text for page in pages) == len(designs) == 15


def test_a_turn_with_no_traffic_within_reach_has_a_screen_that_says_so():
    first, *rest = KIT.rolled.rows
    kit = replace(
        KIT, rolled=replace(KIT.rolled, rows=(replace(first, gap=70), *rest[:2]))
    )
    pages = phone_pages(phone_file(kit))
    turn = tap(pages, pages[0], r"^1 p\.")
    assert "no traffic within reach" in turn.text and len(turn.links) == 1


def test_the_players_own_file_has_no_dispositions_and_a_long_list_is_still_near():
    kit = kitgen.roll("rush-hour", 2, traffic=50, sections=45, uniform_speed=True)
    pages = phone_pages(phone_file(kit, parts="players"))
    assert not re.search(
        DISPOSITIONS, " ".join(page.text for page in pages), re.IGNORECASE
    )
    taps = taps_from_home(pages)
    assert len(taps) == len(pages) and max(taps.values()) <= 4
