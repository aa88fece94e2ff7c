"""The creatures of `sea-life.toml`, and the rolls that bring sharks and frenzies."""

from msgspec import Struct

from kitgen.dice import Dice

CLOCK_HOURS = 12


class Creature(Struct, frozen=True):
    name: str
    letter: str
    dp: int
    acceleration: float
    top_speed: int
    length: float
    """In feet."""
    width: float
    """Of its counter, in inches."""
    to_be_hit: tuple[int, int]
    cargo: str
    counters: int
    habits: str
    to_hit: int | None = None
    damage: str = ""
    skin: int = 0
    radar: str = ""


class SeaLife(Struct, frozen=True, cache_hash=True):
    kills: int
    arrives_on: int
    too_close: int
    attacks_boat_on: int
    calm: tuple[tuple[str, str], ...]
    duck: Creature
    dolphin: Creature
    sharks: tuple[Creature, ...]


class Kill(Struct, frozen=True):
    """A kill in the water brings a shark, at a distance and an hour, or nothing."""

    shark: str | None = None
    distance: int | None = None
    bearing: int | None = None


class Frenzy(Struct, frozen=True):
    """A turn with a kill in the water starts a frenzy if sharks outnumber `roll`."""

    turn: int
    roll: int
    minutes: int


NOTHING = Kill()


def roll_kill(dice: Dice, sea: SeaLife) -> Kill:
    if dice.d6() < sea.arrives_on:
        return NOTHING
    shark = sea.sharks[dice.d6() - 1]
    distance = sum(dice.roll(2))
    hour = dice.below(CLOCK_HOURS) + 1
    return Kill(shark.name, distance, hour)


def roll_frenzy(dice: Dice, turn: int) -> Frenzy:
    return Frenzy(turn, roll=sum(dice.roll(2)), minutes=sum(dice.roll(3)))
