"""The rules for people: loads, speeds and to-hit bonuses."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from msgspec import Struct

from kitgen.edition import COMMON, Edition
from kitgen.game.gear import BodyArmor, Gear

Skills: TypeAlias = Mapping[str, int]
"""Each skill's level, where 0 is base. Free skills are listed only above base."""


class PersonRules(Struct, frozen=True):
    """The figures of an edition's `people.toml`."""

    dp: int
    carry_limit: int
    speed: float
    speed_per_running_level: float
    top_speed: float
    wounded_penalty: int
    starting_points: int
    unskilled_to_hit: dict[str, int]


def person_rules(edition: Edition = COMMON) -> PersonRules:
    return edition.load("people.toml", PersonRules)


def skill_labels(skills: Skills) -> list[str]:
    """Word each skill, as "Cyclist +1" or "Gunner", with the best first."""
    ranked = sorted(skills.items(), key=lambda skill: (-skill[1], skill[0]))
    return [f"{name} +{level}" if level else name for name, level in ranked]


def to_hit_bonus(skills: Skills, skill: str) -> int:
    """Return what a person adds to his roll with a weapon that uses `skill`."""
    return skills.get(skill, person_rules().unskilled_to_hit.get(skill, 0))


def _worn(carried: Iterable[Gear]) -> list[BodyArmor]:
    return [item.armor for item in carried if item.armor]


def load(carried: Iterable[Gear]) -> float:
    """Add up what a person carries, in GE."""
    return sum(item.load for item in carried)


def carry_limit(carried: tuple[Gear, ...]) -> int:
    """Work out the GE that a person may carry in his armor, with any backpack."""
    limit = person_rules().carry_limit
    limit += sum(armor.carry for armor in _worn(carried))
    return limit + sum(item.holds for item in carried)


def running_speed(skills: Skills, carried: Iterable[Gear]) -> float:
    """Work out a person's speed in mph, without a sprint."""
    rules = person_rules()
    unhindered = rules.speed + rules.speed_per_running_level * skills.get("Running", 0)
    change_by_armor = sum(armor.speed for armor in _worn(carried))
    return min(rules.top_speed, unhindered + change_by_armor)
