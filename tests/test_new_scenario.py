"""A new scenario is a new package and a folder of data, and changes no other file."""

import json

import pytest
from checkout import Checkout
from designs import design
from pagechecks import page_faults, page_texts

FILES = {
    "data/editions/drag-race/1/edition.toml": """
inherits = ["common/1"]

[fingerprint]
kit = "lanes"
""",
    "data/editions/drag-race/1/surfaces.toml": """
dice = 1
rows = [{ on = [1, 2, 3], result = "dry" }, { on = [4, 5, 6], result = "oily" }]
""",
    "data/editions/drag-race/1/vehicles/dragsters.toml": "".join(
        design(name=name) for name in ("Slingshot", "Gasser", "Rail")
    ),
    "scenarios/drag_race/__init__.py": """
from importlib import import_module

from kitgen.game.pools import Pool
from kitgen.options import Number
from kitgen.scenarios.declaration import Scenario

DRAGSTERS = Pool("dragster", budget=7000, crew=1)

SCENARIO = Scenario(
    roller=lambda: import_module(f"{__name__}.roll"),
    game_pages=lambda: import_module(f"{__name__}.pages.game"),
    box_pages=lambda: import_module(f"{__name__}.pages.box"),
    phone_pages=lambda: import_module(f"{__name__}.pages.phone"),
    order=4,
    name="drag-race",
    title="Drag Race",
    summary="First to the flag wins.",
    prefix="DR",
    rules=(Number("lanes", "Lanes", "How many cars race.", 2, low=2, high=8),),
    extras=(),
    parts=("players", "table"),
    hidden_parts=(),
    seats=("One", "Two", "Three", "Four"),
    bring_pools=(DRAGSTERS,) * 4,
    turn_cap=10,
    margin="The lead in inches.",
    at_turn_cap="The leader wins.",
)
""",
    "scenarios/drag_race/roll.py": """
from msgspec import Struct

from kitgen.designs.garage import deal, load_garage
from kitgen.dice import Table
from kitgen.scenarios.drag_race import DRAGSTERS


class Race(Struct, frozen=True):
    lanes: tuple[str, ...]
    hands: tuple


def roll(dice, rules, edition):
    surfaces = edition.load("surfaces.toml", Table[str])
    count = rules.values["lanes"]
    lanes = tuple(surfaces.roll(dice / "lane" / lane) for lane in range(count))
    return Race(lanes, deal(dice, load_garage(None, edition).cars_in(DRAGSTERS), 4))
""",
    "scenarios/drag_race/pages/__init__.py": "",
    "scenarios/drag_race/pages/game.py": """
from kitgen.components.records import seat_cars
from kitgen.drawing.colors import ASPHALT
from kitgen.drawing.shapes import Figure, Rect
from kitgen.layout.text import rich
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import Cover, Part
from kitgen.scenarios.drag_race import DRAGSTERS


def cover(rolled, options):
    picture = Figure(540, 300, [Rect(0, 0, 540, 300, ASPHALT)])
    return Cover("Floor it.", picture, "Two or more.", "Dice.", (48, 12), "Our own.")


def parts(rolled, options):
    names = list(rolled.lanes)
    for seat, hand in enumerate(rolled.hands):
        names += [car.name for car in seat_cars(hand, options, seat, DRAGSTERS)]
    page = Booklet("Drag Race").page("lanes", rich(", ".join(names)))
    return [Part("players", [page])]
""",
    "scenarios/drag_race/pages/box.py": """
from kitgen.layout.text import rich
from kitgen.printing.booklet import Booklet


def items(rules, options):
    return [Booklet("Drag Race").page("rules", rich("Oil is a hazard."))]
""",
    "scenarios/drag_race/pages/phone.py": """
from kitgen.layout.text import rich
from kitgen.printing.phone import HOME, Screen


def screens(rolled, options):
    return [Screen(HOME, "Lanes", lambda links: rich(", ".join(rolled.lanes)))]
""",
}
RACE = ("drag-race", "--seed", "tonight", "--lanes", 5)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    checkout = Checkout(tmp_path_factory.mktemp("checkout"))
    for name, text in FILES.items():
        assert not (checkout.package / name).exists()
        checkout.append(name, text)
    return checkout


@pytest.fixture(scope="module")
def kit(checkout):
    return json.loads(checkout.kitgen("roll", *RACE))


def test_the_commands_know_it_and_its_option(checkout, kit):
    assert kit["code"].startswith("DR1-") and len(kit["lanes"]) == 5
    assert "Lanes 5" in checkout.kitgen("verify", kit["code"])
    assert "drag-race only" in " ".join(
        checkout.kitgen("make", "--help").split()
    ).replace("- ", "-")


def test_it_gets_a_pack_and_a_phone_file(checkout, kit):
    for format in ("pdf", "phone"):
        checkout.kitgen("make", *RACE, "--format", format)
    folder = checkout.folder / f"output/drag-race-{kit['code']}"
    pack, phone = ((folder / name).read_bytes() for name in ("pack.pdf", "phone.pdf"))
    cover, game, box = page_texts(pack)
    assert kit["code"] in cover and "Oil is a hazard." in box
    assert (
        ", ".join(kit["lanes"]) in game
        and ", ".join(kit["lanes"]) in page_texts(phone)[0]
    )
    assert page_faults(pack) == []


def test_each_of_its_four_seats_may_bring_a_car_within_its_pools_budget(checkout):
    brought = []
    for name in ("Alfa", "Bravo", "Charlie", "Delta"):
        (checkout.folder / name).write_text(design(name=name), encoding="utf-8")
        brought += ["--bring", name]
    checkout.kitgen("make", *RACE, *brought, "--out", "brought")
    pack = next(checkout.folder.glob("brought/*/pack.pdf")).read_bytes()
    assert "Alfa, Bravo, Charlie, Delta" in page_texts(pack)[1]


def test_the_web_page_offers_it(checkout, kit):
    script = """
from kitgen.web.app import create_app
client, query = create_app().test_client(), "scenario=drag-race&seed=tonight&lanes=5"
pictures = "/banners/drag-race.png", "/pages/small/players-1.png"
for path in (*pictures, "/download/pack", "/download/phone"):
    assert client.get(f"{path}?{query}").status_code == 200, path
print(client.get(f"/?{query}").text)
"""
    markup = checkout.python("-c", script)
    assert markup.count("up to $7,000") == 4
    assert (
        kit["code"] in markup
        and 'name="lanes" value="5"' in markup
        and "Download the box" in markup
    )
