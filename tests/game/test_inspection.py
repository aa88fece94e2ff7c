import pytest
from designs import CYCLE, design, table, user_file, verdict, weapon

from kitgen.designs.verdicts import inspect_file

SIDECAR = {"body": "light sidecar"}


@pytest.mark.parametrize(
    ("changes", "figures"),
    [
        ({"armor": {"front": 222}}, "5,108 lb, 8 over its maximum load of 5,100"),
        (
            {"body": "compact", "crew": ["driver", "gunner", "passenger"]},
            "11 spaces, but the compact body has 10",
        ),
        (
            {"body": "pickup", "crew": ["driver", "gunner", "gunner", "gunner"]},
            "11 cargo spaces hold no",
        ),
        (
            {"weapons": [weapon("MG", "left", 4), weapon("RL", "left")]},
            "6 spaces of weapons facing left",
        ),
        ({"weapons": [weapon("MG", "front", 1, True)]}, "1 linked weapon"),
        (
            {"weapons": [weapon("MG", "turret")]},
            "1 space of turret weapons, but no turret",
        ),
        ({"weapons": [weapon("RL", "turret")], "turret": 1}, "its turret holds 1"),
        ({"turret": 3}, "3-space turret, but the sedan body takes at most a 2-space"),
        ({"gear": ["universal turret"]}, "no turret for its universal turret"),
        ({"body": "compact", "gear": ["six wheels"]}, "6 wheels"),
        ({"body": "van", "chassis": "x-heavy"}, "needs 6"),
        ({"gear": ["fireproof", "metal"]}, "2 armor types"),
        ({"plant": "super trike"}, "cannot power a car"),
        (
            {"plant": "small"},
            "800 power factors carry at most 2,400 lb, and it weighs 2,890",
        ),
        ({"crew": ["gunner"]}, "0 drivers"),
        ({"crew": ["driver", "driver"]}, "2 drivers"),
        (
            {"gear": ["computer", "hi-res"]},
            "more computers (2) than crew who can fire (1)",
        ),
        ({"sidecar": SIDECAR}, "the sedan body cannot pull"),
        (CYCLE | {"chassis": "heavy"}, "chassis cannot be changed"),
        (
            CYCLE | {"armor": {"left": 3, "top": 1}},
            "4 points of side, top or under armor",
        ),
        (CYCLE | {"weapons": [weapon("MG", "left")]}, "face front or back"),
        (CYCLE | {"turret": 1}, "takes none"),
        (CYCLE | {"sidecar": SIDECAR | {"tires": "solid"}}, "must match"),
        (
            CYCLE | {"sidecar": SIDECAR | {"armor": {"front": 37}}},
            "sidecar that weighs 405 lb",
        ),
        (CYCLE | {"sidecar": SIDECAR | {"crew": ["driver"]}}, "driver in its sidecar"),
        (CYCLE | {"sidecar": {"body": "light cycle"}}, "needs a sidecar body"),
    ],
)
def test_each_rule_is_reported_alone_with_its_figures(changes, figures):
    [problem] = verdict(**changes).problems
    assert figures in problem


@pytest.mark.parametrize(
    "changes",
    [
        {"armor": {"front": 221}},
        {"weapons": [weapon("MG", "left", 5)]},
        {"body": "van", "chassis": "x-heavy", "gear": ["6 wheels"]},
        CYCLE | {"weapons": [weapon("HR", "front", 3)], "armor": {}},
        CYCLE | {"sidecar": SIDECAR | {"armor": {"top": 36}}},
    ],
)
def test_a_design_at_the_limit_is_legal(changes):
    assert verdict(**changes).problems == []


def test_every_broken_rule_is_listed():
    assert (
        len(verdict(budget=100, plant="small cycle", turret=3, crew=[]).problems) == 5
    )


def test_the_budget_may_be_spent_to_the_dollar():
    cost = verdict().vehicle.cost
    assert verdict(budget=cost).problems == []
    assert "$1 over the budget" in verdict(budget=cost - 1).problems[0]


def test_the_inspector_is_told_what_rests_on_the_files_own_word():
    cheap = table("weapon", name="laser", cost=1, weight=1, spaces=1, dp=2)
    file = user_file(
        design(),
        design(name="Cheat", weapons=[weapon("laser", "front")], handling=5),
        cheap,
    )
    (honest, cheat), _ = inspect_file(file)
    assert honest.notes == []
    assert "HC 5, where the tables give 3" in cheat.notes[0]
    assert "parts that this file defines" in cheat.notes[1]
