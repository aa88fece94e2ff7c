import sys
import textwrap

import pytest
from designs import pasted
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from packs import quick

from kitgen.designs.garage import load_garage
from kitgen.designs.garage_file import GarageFile
from kitgen.designs.paragraphs.grammar import parse
from kitgen.designs.paragraphs.writer import as_paragraph
from kitgen.designs.verdicts import brought_vehicle, inspect_file, verdict_on
from kitgen.errors import InputError
from kitgen.game.catalogue import our_parts
from kitgen.game.design import (
    ArmorPoints,
    Design,
    GearEntry,
    HullDesign,
    Totals,
    WeaponEntry,
)
from kitgen.reading import UserFile
from kitgen.scenarios.gauntlet import MOTORIST_CARS
from kitgen.scenarios.rush_hour import DUELLISTS

PARTS = our_parts()
BASE = "Probe - Luxury, x-hvy. chassis, hvy. suspension, super power plant, 4 PR tires"
TOTALS = "6,000 lbs., $24,000"
BOOK_STYLE = (
    "Paperweight – Sedan, x-hvy. chassis, hvy. suspension, "
    "large power plant, 4 puncture-resistant tires, "
    "driver, two linked MGs front, 3 linked SDs (L, R, and B). Armor: F30, "
    "R20, L20, B20, T5, U5. "
    "Accel. 5, top speed 110, HC 3; 4,475 lbs., $11,050."
)
GARAGE_STYLE = (
    "Afterthought -- Mid-sized, Extra-Heavy chassis, "
    "Heavy Active suspension, Large power plant, "
    "4 Solid tires, Driver w/SWC and BA, Recoilless Rifle in Turret, "
    "Oil Jet Back Left, "
    "Composite Metal/Plastic Armor: F4/20 (Ramplate), L0/25, R0/25, B0/25, "
    "U0/10, 2 10-pt Wheelguards Back, "
    "Cargo: [2 spaces, 80 lbs. @ Top Speed 90], Acceleration 5, "
    "Top Speed 102.5, HC 4, 4915 lbs., $17460"
)
WITH_SIDECAR = (
    "Plus One -- Heavy Cycle, Heavy suspension, Super Cycle power plant, "
    "2 Motorcycle Heavy-Duty tires, "
    "Cyclist, Machine Gun Front, Plastic Armor: F10, B10, Acceleration 10, "
    "HC 3, 1060 lbs., $5140\n"
    "   Heavy Sidecar, Improved Suspension, Motorcycle Heavy-Duty tire, "
    "Gunner, Plastic Armor: F5, R5, "
    "580 lbs., $1050"
)
LATER_BOOK = (
    f"{BASE}, driver w/10-pt CA, Gauss Gun Front, Sloped Armor: F30, "
    f"Acceleration 2.5, {TOTALS}"
)
SAMPLES = (BOOK_STYLE, GARAGE_STYLE, WITH_SIDECAR, LATER_BOOK)


def read(text):
    return inspect_file(UserFile("mine.txt", text))


@pytest.mark.parametrize("text", SAMPLES, ids=lambda text: text[:8])
def test_a_design_is_the_same_however_its_lines_are_wrapped(text):
    clean = pasted(text)
    assert clean.problems == []
    for width in range(20, 100):
        assert (
            pasted(textwrap.fill(" ".join(text.split()), width)).vehicle
            == clean.vehicle
        ), width


@pytest.mark.parametrize(
    "between", ["\n", "\n\n", " ", "\n\nOption - Remove the guns.\n"]
)
def test_a_file_may_hold_several_designs(between):
    verdicts, mistakes = read("Our club's cars\n\n" + between.join(SAMPLES))
    assert ([each.vehicle for each in verdicts], mistakes) == (
        [pasted(text).vehicle for text in SAMPLES],
        [],
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *((" – ", dash) for dash in (" - ", " -- ", "—", ": ", "\n")),
        ("Paperweight", "> **Paperweight**"),
        ("two linked MGs front", "2 machine guns linked forward"),
        ("two linked MGs front", "linked MGs front"),
        ("two linked MGs front", "a pair of linked front MGs"),
        ("two linked MGs front", "2x MG (linked) front"),
        ("3 linked SDs (L, R, and B)", "linked Spikedroppers Left and Right and Back"),
        ("3 linked SDs (L, R, and B)", "linked SDs (1 left, 1 right, 1 rear)"),
        ("F30, R20, L20, B20, T5, U5", "U5 T5 B20 L20 R20 F30"),
        ("Paperweight", "```\nCars\nPaperweight"),
        ("R20, L20", "sides 20"),
        ("R20, L20", "L/R 20"),
        ("U5", "bottom 5 (100 points)"),
        ("F30, R20, L20", "front 30, right: 20, L 20"),
        ("4 puncture-resistant tires", "four PR tyres"),
        ("4 puncture-resistant tires", "2 PR tires front, 2 PR tires back"),
        ("4,475 lbs., $11,050", "Cost: $11050, Weight: 4475"),
        (", ", ";\u00a0"),
    ],
)
def test_other_wording_gives_the_same_design(old, new):
    assert pasted(BOOK_STYLE.replace(old, new)).vehicle == pasted(BOOK_STYLE).vehicle


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("turreted VMG", "2-space turret with Vulcan"),
        (
            "turret w/MG w/extra magazine and MML",
            "MG in turret w/magazine, MML in two-space turret",
        ),
        (
            "RL front, MG back, extra magazine for RL",
            "RL front w/extra magazine and 20 shots, MG back",
        ),
        ("driver and gunner each w/TC", "driver, gunner, 2 targeting computers"),
        ("driver (w/body armor)", "driver with BA"),
        ("F50 (Ramplate)", "F50 w/ramplate"),
        ("F50 (with ramplate)", "F50, ramplate"),
        ("2 5-point wheelguards on rear wheels", "5-pt. wheelguards back"),
        ("MFR front w/6 shots", "MFR front"),
        ("F8/6", "metal over plastic armor: F8/6"),
    ],
)
def test_two_ways_of_saying_a_thing_agree(one, other):
    assert pasted(f"{BASE}, {one}").vehicle == pasted(f"{BASE}, {other}").vehicle


def test_a_sidecar_needs_only_a_new_line():
    assert pasted(
        WITH_SIDECAR.replace(", Acceleration 10, HC 3, 1060 lbs., $5140", "")
    ) == pasted(WITH_SIDECAR)


def test_a_later_books_parts_are_kept_as_text_with_the_stated_totals():
    car = brought_vehicle(UserFile("mine.txt", LATER_BOOK), DUELLISTS)
    assert car.unchecked == ("10-pt CA (driver)", "Gauss Gun Front", "Sloped")
    assert (car.cost, car.weight, car.acceleration) == (24000, 6000, 2.5)
    assert (car.damage_parts, car.unchecked_weapons) == (
        [("CA (driver)", 10)],
        [("Gauss Gun Front", "front")],
    )


def test_a_later_books_ammunition_is_no_slip_and_leaves_the_weapon_known():
    car = pasted(f"{BASE}, SD back w/10 explosive spikes, {TOTALS}").vehicle
    assert (car.unchecked, car.mounts[0].weapon.name) == (
        ("10 explosive spikes (SD)",),
        "spikedropper",
    )


def test_an_unchecked_design_cannot_claim_less_than_its_known_parts():
    [problem] = pasted(LATER_BOOK.replace("24,000", "2,400")).problems
    assert "come to at least 7,200" in problem


def test_stated_totals_may_show_that_a_spoiler_matches_the_armor():
    text = f"{BASE}, spoiler, FP armor: F10, 3,450 lbs., "
    assert [pasted(f"{text}${cost}").problems == [] for cost in (7500, 8000, 8100)] == [
        True,
        True,
        False,
    ]


def test_a_cargo_carrier_may_state_its_laden_speed():
    text = "Hauler - pickup, super plant, 4 HD tires, accel {}, top speed {}"
    assert [
        len(pasted(text.format(*pair)).problems)
        for pair in ((10, 152.5), (5, 102.5), (15, 90))
    ] == [
        0,
        0,
        2,
    ]


def test_every_mistake_is_told_at_once_with_its_phrase_and_only_a_near_hint():
    slips = "machin gun front, RL, ejection seat, 40 MGs back, SS back (sic"
    verdicts, mistakes = read(f"{BASE}, {slips}\n\n{BOOK_STYLE}\nB - van, 3 HD tires")
    assert [each.vehicle.name for each in verdicts] == ["Paperweight"]
    expected = [
        "'Probe': 'machin gun front' is not a part that kitgen knows. Did you "
        "mean 'machine gun'?",
        "'RL' does not say which way it faces",
        "'40 MGs back' has 40 of one part",
        "'SS back (sic' cannot be read",
        "'ejection seat' is not a part that kitgen knows. Use the rulebook's name",
        "'B': it names no plant",
    ]
    assert [
        part in mistake for part, mistake in zip(expected, mistakes, strict=True)
    ] == [True] * 6


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{BOOK_STYLE}\n{GARAGE_STYLE}", "holds 2 designs"),
        (
            BOOK_STYLE.replace("11,050", "9,000"),
            r"states \$9,000, but its parts give \$11,050",
        ),
        (LATER_BOOK, r"\$9,000 over the budget of \$15,000"),
        (f"{BASE}, driver, gunner", "drives alone"),
        ("Dear Sir,", "holds no design"),
        (f"{BASE}\n\n" * 1001, "The limit is 1,000"),
    ],
    ids=range(6),
)
def test_a_car_that_cannot_be_brought_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        brought_vehicle(UserFile("mine.txt", text), MOTORIST_CARS)


def test_a_garage_takes_paragraphs():
    garage = load_garage(UserFile("mine.txt", "\n\n".join(SAMPLES)))
    assert [car.name for car in garage.stock[-4:]] == [
        "Paperweight",
        "Afterthought",
        "Plus One",
        "Probe",
    ]


def names(shelf, keep=lambda part: True):
    return st.sampled_from([part.name for part in shelf if keep(part)])


def is_plain(item):
    return not (
        item.is_armor
        or item.is_magazine
        or item.extra_wheels
        or item.needs_turret
        or item.point_cost
    )


TIRES = st.builds(
    "{} {}".format, st.sampled_from(["", "SB", "radial", "FP OR"]), names(PARTS.tire)
)
POINTS = st.builds(ArmorPoints, *[st.integers(0, 99)] * 6)
END_POINTS = st.builds(ArmorPoints, front=st.integers(0, 99), back=st.integers(0, 99))
WEAPONS = st.builds(
    WeaponEntry,
    type=names(PARTS.weapon)
    | st.sampled_from(["IR laser", "GL with smoke grenades", "SS with tear gas"]),
    facing=st.sampled_from(
        ["front", "back", "left", "right", "top", "under", "turret"]
    ),
    count=st.integers(1, 3),
    linked=st.booleans(),
    magazines=st.integers(0, 2),
) | st.builds(
    WeaponEntry,
    st.just("MG"),
    st.just("back"),
    st.integers(1, 2),
    shots=st.integers(0, 20),
)
GEAR = (
    st.builds(GearEntry, names(PARTS.gear, is_plain), st.integers(1, 2))
    | st.builds(
        GearEntry,
        st.just("wheelguard"),
        points=st.integers(1, 10),
        facing=st.sampled_from(["front", "back"]),
    )
    | st.builds(
        GearEntry,
        st.just("spoiler"),
        made_of=names(PARTS.gear, lambda item: item.is_armor),
    )
    | st.just(GearEntry("link", remark="all guns"))
)


@st.composite
def hulls(draw, body):
    kind, weapons = PARTS.body.find(body).kind, draw(st.lists(WEAPONS, max_size=4))
    points = END_POINTS if kind == "cycle" else POINTS
    extras = (
        ["FP armor", "six wheels", "universal", "pop-up"]
        if kind == "car"
        else ["LR armor"]
    )
    turret = draw(st.integers(any(each.facing == "turret" for each in weapons), 3))
    chosen = draw(
        st.lists(st.sampled_from(extras if turret else extras[:2]), unique=True)
    )
    return {
        "body": body,
        "suspension": draw(names(PARTS.suspension)),
        "weapons": tuple(weapons),
        "gear": (*draw(st.lists(GEAR, max_size=4)), *chosen),
        "turret": turret,
        "armor": draw(points),
        "metal": draw(st.just(ArmorPoints()) | points),
    }


@st.composite
def designs(draw):
    body = draw(
        names(PARTS.body, lambda body: body.kind != "sidecar")
        | st.just("reversed heavy trike")
    )
    is_car = PARTS.body.find(body).kind == "car"
    has_sidecar = PARTS.body.find(body).pulls_sidecar and draw(st.booleans())
    unchecked = draw(
        st.sampled_from([(), (), ("Gauss gun front", "10-pt CA (driver)")])
    )
    return Design(
        **draw(hulls(body)),
        name=draw(
            st.sampled_from(
                ["Van", "Man o' War", "'37 Café Racer", "Mk. II", "X-1", "Me, Myself"]
            )
        ),
        chassis=draw(names(PARTS.chassis)),
        plant=draw(names(PARTS.plant, lambda plant: is_car or plant.for_cycles)),
        tires=draw(TIRES),
        back_tires=draw(st.none() | TIRES),
        crew=tuple(draw(st.lists(names(PARTS.seat), min_size=1, max_size=3))),
        sidecar=HullDesign(**draw(hulls("light sidecar"))) if has_sidecar else None,
        unchecked=unchecked,
        stated=Totals(900_000, 90_000) if unchecked else Totals(),
    )


def in_order(hull):
    """A paragraph puts the armor's type after the rest of the gear."""
    hull = replace(hull, gear=tuple(sorted(hull.gear, key=repr)))
    return (
        replace(hull, sidecar=in_order(hull.sidecar))
        if getattr(hull, "sidecar", None)
        else hull
    )


@settings(quick, max_examples=200)
@given(designs())
def test_a_design_written_as_a_paragraph_reads_back_the_same(design):
    written = verdict_on(design, GarageFile("", PARTS)).vehicle
    assert in_order(pasted(as_paragraph(written)).vehicle) == in_order(written)


def test_our_own_designs_read_back_with_their_totals():
    for car in load_garage().vehicles:
        again = pasted(as_paragraph(car))
        assert (again.problems, again.vehicle.mounts, again.vehicle.cost) == (
            [],
            car.mounts,
            car.cost,
        )


PIECES = st.sampled_from(
    [
        *" ".join(SAMPLES).split(),
        *"(),.;:/$[]“”\n0",
        "w/",
        "and",
        "turret",
        "9" * 30,
        "²",
    ]
)


def loads_or_says_why(text):
    try:
        verdicts, mistakes = read(text)
    except InputError as error:
        verdicts, mistakes = [], [str(error)]
    assert verdicts or mistakes
    assert all(
        mistake.startswith("mine.txt") and len(mistake) < 500 for mistake in mistakes
    )
    assert all(as_paragraph(each.vehicle) and each.report for each in verdicts)


@settings(quick, max_examples=300)
@given(
    st.sampled_from(SAMPLES),
    st.integers(0, 300),
    st.integers(0, 30),
    st.lists(PIECES | st.text(max_size=3), max_size=6),
)
def test_a_damaged_paragraph_gives_a_verdict_or_a_message(text, start, length, typed):
    loads_or_says_why(text[:start] + " ".join(typed) + text[start + length :])


@settings(quick, max_examples=200)
@given(st.lists(PIECES, max_size=12))
def test_any_run_of_a_paragraphs_words_gives_a_verdict_or_a_message(words):
    loads_or_says_why(f"{BASE}, {TOTALS}, {' '.join(words)}")


def calls_to_read(text):
    calls = []
    parse.cache_clear()
    sys.setprofile(lambda *_: calls.append(None))
    try:
        read(text)
    finally:
        sys.setprofile(None)
    return len(calls)


@pytest.mark.parametrize(
    "unit",
    [
        f"{GARAGE_STYLE}\n\n",
        "Car {} - van, gizmo {},\n",
        "(MG and {} ",
        "MG front w/{} shots, ",
    ],
)
def test_ten_times_the_text_takes_at_most_eleven_times_the_work(unit):
    short, long = (
        f"{BASE}, " + "".join(unit.format(n, n) for n in range(count))
        for count in (10, 100)
    )
    read(long)
    assert calls_to_read(long) <= 11 * calls_to_read(short)


def test_only_a_misstated_figure_brings_the_advice_to_delete_one():
    text = f"{BASE}, driver, driver"
    for totals, is_advised in (("", False), (", $1", True)):
        with pytest.raises(InputError) as refused:
            brought_vehicle(UserFile("mine.txt", text + totals), DUELLISTS)
        assert ("delete a stated figure" in str(refused.value)) == is_advised
