import msgspec
import pytest
from designs import CYCLE, verdict, weapon

from kitgen.designs.garage import load_garage
from kitgen.designs.workshop import acceleration
from kitgen.game.vehicle import Vehicle

# Acceleration, top speed, HC, weight and cost.
PRINTED = {
    "Stinger": (5, 90, 4, 2400, 5268),
    "Hotshot": (5, 100, 3, 6600, 14600),
    "Mini Sherman": (10, 125, 3, 3693, 8334),
    "Intimidator": (10, 120, 2, 5200, 17400),
    "Joseph Special": (5, 105, 2, 4795, 10340),
    "Shogun 200": (15, 180, 3, 1000, 5020),
    "Killer Kart": (10, 135, 4, 2300, 3848),
    "Yellow Jacket": (5, 90, 4, 2400, 9998),
    "Spitfire": (5, 90, 3, 4200, 14550),
    "Bodyguard": (5, 90, 3, 5925, 15400),
    "Shogun 100": (10, 120, 3, 798, 3120),
    "Vigilante": (5, 105, 2, 6195, 13890),
    "Piranha": (5, 110, 3, 5825, 14950),
    "Security Six": (5, 100, 2, 6583, 19860),
    "Outlander": (5, 117.5, 3, 2045, 9500),
}


@pytest.mark.parametrize("name", PRINTED)
def test_a_design_comes_to_its_printed_figures(name):
    car = load_garage().vehicle(name)
    assert (
        car.acceleration,
        car.top_speed,
        car.handling,
        car.weight,
        car.cost,
    ) == PRINTED[name]


def test_a_sidecar_keeps_its_own_totals():
    sidecar = load_garage().vehicle("Outlander with sidecar").sidecar
    assert (sidecar.cost, sidecar.weight, sidecar.handling, sidecar.wheels) == (
        2550,
        745,
        1,
        1,
    )


@pytest.mark.parametrize(
    ("weight", "mph"),
    [(800, 15), (801, 10), (1600, 10), (1601, 5), (2400, 5), (2401, 0)],
)
def test_acceleration_changes_exactly_at_each_ratio(weight, mph):
    assert acceleration(800, weight, load_garage().parts.rules) == mph


@pytest.mark.parametrize(
    ("changes", "dollars", "pounds"),
    [
        ({"gear": ["fireproof"]}, 360, 0),
        ({"gear": ["reflective armor"]}, 36, 18),
        ({"gear": ["LRFP"]}, 540, 18),
        ({"gear": ["metal armor"]}, 540, 720),
        ({"gear": ["six wheels"]}, 300, 80),
        ({"gear": ["universal"], "turret": 2}, 2500, 200),
        ({"chassis": "light"}, -140, 0),
        ({"suspension": "off-road"}, 2450, 0),
        ({"crew": ["driver", "passenger"]}, 0, 150),
        ({"weapons": [weapon("MG", "front", 2, True)]}, 1550, 200),
        (
            {
                "weapons": [
                    weapon("MG", "left", 1, True),
                    weapon("HR", "front", 1, True),
                ]
            },
            250,
            100,
        ),
        (
            {
                "weapons": [
                    weapon("MG", "front", 2, True),
                    weapon("MG", "back", 2, True),
                ]
            },
            4600,
            600,
        ),
    ],
)
def test_an_option_adds_its_cost_and_weight(changes, dollars, pounds):
    plain, changed = verdict().vehicle, verdict(**changes).vehicle
    assert (changed.cost - plain.cost, changed.weight - plain.weight) == (
        dollars,
        pounds,
    )


def test_a_pickup_handles_like_a_van_only_over_5500_lb():
    at, over = (
        verdict(
            body="pickup", armor={"front": points}, weapons=[weapon("MG", "front")]
        ).vehicle
        for points in (180, 181)
    )
    assert (at.weight, at.handling, over.weight, over.handling) == (5490, 3, 5501, 2)


def test_a_cycle_takes_its_handling_from_the_cycle_column():
    assert verdict(**CYCLE).vehicle.handling == 2


def test_a_vehicle_survives_json():
    for car in load_garage().vehicles:
        assert msgspec.json.decode(msgspec.json.encode(car), type=Vehicle) == car
