"""An edition may hold ready-made cars and boats of its own, and a pool of its own."""

import json

import pytest
from checkout import Checkout
from designs import design, table

FOLDER = "data/editions/derby/1"
SCRIPT = """
import json
from kitgen.designs.boatyard import boats_on_offer
from kitgen.designs.garage import load_garage
from kitgen.edition import Edition
from kitgen.game.pools import Pool

edition = Edition("derby", 1)
garage = load_garage(None, edition)
pools = [Pool("banger", 9000), Pool("duellist", 25000)]
found = {pool.name: [car.name for car in garage.cars_in(pool)] for pool in pools}
found["boats"] = [offer.boat.name for offer in boats_on_offer(None, edition)]
found["inherited"] = [car.name for car in load_garage().cars_in(pools[1])]
print(json.dumps(found))
"""


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    checkout = Checkout(tmp_path_factory.mktemp("checkout"))
    checkout.append(f"{FOLDER}/edition.toml", 'inherits = ["common/1"]')
    for file, names in (("bangers", "ABC"), ("duellists", "XYZ")):
        cars = "".join(design(name=name, gear=["ramplate"]) for name in names)
        checkout.append(f"{FOLDER}/vehicles/{file}.toml", cars)
    checkout.append(f"{FOLDER}/boats.toml", table("boat", name="Tub", hull="dinghy"))
    return json.loads(checkout.python("-c", SCRIPT))


def test_a_new_file_of_vehicles_is_a_new_pool(found):
    assert found["banger"] == ["A", "B", "C"]


def test_an_editions_own_cars_hide_those_that_it_inherits(found):
    assert found["duellist"] == ["X", "Y", "Z"]
    assert len(found["inherited"]) == 12


def test_an_editions_own_boats_may_use_the_hulls_that_it_inherits(found):
    assert found["boats"] == ["Tub"]
