"""The phone file: the pre-rolled sharks and frenzies, and each seat's cards."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from kitgen.components.cards import card
from kitgen.components.facts import header
from kitgen.errors import OptionError
from kitgen.game.rules.figures import read_damage
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grow, Row, Share, Stack
from kitgen.layout.pictures import Drawing, Picture, cropped
from kitgen.layout.table import Cell, Table
from kitgen.layout.text import Paragraph
from kitgen.printing.options import PrintOptions
from kitgen.printing.phone import HOME, Links, Screen
from kitgen.scenarios.oil_rig import SCENARIO
from kitgen.scenarios.oil_rig.maps import counters, positions, scene
from kitgen.scenarios.oil_rig.pages import attacker, cards, defender
from kitgen.scenarios.oil_rig.pages.boats import boat_record
from kitgen.scenarios.oil_rig.pages.words import say
from kitgen.scenarios.oil_rig.roll import RigRolls
from kitgen.scenarios.oil_rig.rulings import RULINGS
from kitgen.scenarios.oil_rig.sea import Frenzy, Kill, SeaLife

_TURNS_END = "End of the turn"
_SHARKS_LISTED = 12
_CARDS_A_SCREEN = 2


def _secret(hub: str, key: str, title: str, content: Box) -> Screen:
    """Make a screen that shows one secret, and leads back to the screen before it."""
    return Screen(f"{hub}/{key}", title, lambda _: content, True, (hub, hub))


def _arrival(kill: Kill, sea: SeaLife) -> Box:
    shark = next(shark for shark in sea.sharks if shark.name == kill.shark)
    content = [
        say("arrival", distance=kill.distance, hour=kill.bearing),
        Picture(counters.arrival_figure(kill), theme.ILLUSTRATION * 0.8),
        cards.creature_card(shark, shark.letter),
    ]
    return Stack(content, theme.SMALL)


def _frenzy(frenzy: Frenzy, sea: SeaLife) -> Box:
    rows: list[list[Cell]] = []
    for shark in sea.sharks:
        if shark.to_hit:
            doubled = f"{read_damage(shark.damage)} × {RULINGS.frenzy_multiplier}"
            rows.append([shark.name, f"{shark.to_hit}+", doubled])
    content = [
        Paragraph(f"{frenzy.roll + 1} sharks or more?", theme.HEADLINE),
        say("frenzy", theme.PROSE, minutes=frenzy.minutes),
        Grow(Table("1 *c *r", rows, ("In a frenzy", "Bites on", "Damage"))),
    ]
    return Stack(content)


def _sharks(rolled: RigRolls) -> Iterator[Screen]:
    """Yield the screen for the end of a turn, and the secrets that it leads to."""
    sea = rolled.setting.sea
    arrivals = [_arrival(kill, sea) for kill in rolled.kills if kill.shark]
    # There are always this many screens, so that their number tells nothing.
    arrivals += [say("no_more_sharks", theme.PROSE)] * _SHARKS_LISTED
    numbers = range(1, _SHARKS_LISTED + 1)
    shark_keys = {f"{_TURNS_END}/shark {number}": f"S{number}" for number in numbers}
    turns = [frenzy.turn for frenzy in rolled.frenzies]
    turn_keys = {f"{_TURNS_END}/turn {turn}": str(turn) for turn in turns}

    def hub(links: Links) -> Box:
        content = [
            say("tap_shark", face=sea.arrives_on, last=_SHARKS_LISTED),
            links.keypad(shark_keys, 6),
            say("tap_turn"),
            links.keypad(turn_keys, 6),
        ]
        return Stack(content, theme.SMALL)

    yield Screen(_TURNS_END, _TURNS_END, hub, bookmark=_TURNS_END)
    for number, arrival in zip(numbers, arrivals, strict=False):
        yield _secret(_TURNS_END, f"shark {number}", f"Shark {number}", arrival)
    for frenzy in rolled.frenzies:
        turn = f"turn {frenzy.turn}"
        yield _secret(_TURNS_END, turn, f"Frenzy: {turn}", _frenzy(frenzy, sea))


def _in_screenfuls(found: Mapping[str, Box]) -> dict[str, Box]:
    """Put a few cards on each screen, under a key that has all of their numbers."""
    numbers = list(found)
    screenfuls: dict[str, Box] = {}
    for first in range(0, len(numbers), _CARDS_A_SCREEN):
        together = numbers[first : first + _CARDS_A_SCREEN]
        stack = Stack([found[number] for number in together], theme.SMALL)
        screenfuls[", ".join(together)] = stack
    return screenfuls


def _seat(
    name: str, advice: Mapping[str, Box], keys: Mapping[str, Box]
) -> Iterator[Screen]:
    """Yield one seat's screen, with a button for its advice and a key for each card."""
    seat = f"{name} only"

    def hub(links: Links) -> Box:
        buttons = [Share(links.button(f"{seat}/{title}", title)) for title in advice]
        keypad = links.keypad({f"{seat}/{label}": label for label in keys}, 4)
        return Stack([say("tap_seat", name=name), Row(buttons), keypad], theme.SMALL)

    yield Screen(seat, seat, hub, bookmark=name)
    for title, content in advice.items():
        yield _secret(seat, title, title, content)
    for label, content in keys.items():
        yield _secret(seat, label, f"{name}: {label}", content)


def _rovelli(rolled: RigRolls) -> Iterator[Screen]:
    advice = {
        "Doctrine": Stack([defender.doctrine(rolled), defender.rovelli_note(rolled)]),
        "Map": Picture(positions.deployment(rolled, positions.PHONE_WIDTH)),
    }
    keys = _in_screenfuls(defender.large_cards(rolled))
    keys |= defender.garrison_cards(rolled)
    # A boat's key names its ramp, since its number would tell what he bought.
    for boat in sorted(rolled.defense_boats, key=lambda boat: boat.start):
        keys[f"Ramp {boat.start}"] = boat_record(boat, rolled.crew, ticks=False)
    return _seat("Rovelli", advice, keys)


def _fleet(rolled: RigRolls) -> dict[str, Box]:
    """Give a screen for as many boats as Kim could have, so that none can count his."""
    records: Sequence[Box] = [
        *(boat_record(boat, rolled.attackers, False) for boat in rolled.attack_boats),
        card([header("", "No more boats")]),
    ]
    most = max(rolled.setting.terms.attack.boats)
    return {f"Boat {index + 1}": records[index] for index in range(most)}


def _kim(rolled: RigRolls) -> Iterator[Screen]:
    advice = {
        "Plan": attacker.plan(rolled),
        "Map": Grow(Drawing(partial(positions.approach, rolled))),
    }
    keys = _in_screenfuls(attacker.large_cards(rolled)) | _fleet(rolled)
    return _seat("Kim", advice, keys)


def screens(rolled: RigRolls, options: PrintOptions) -> list[Screen]:
    """Describe the phone file, with the secrets of only those parts asked for."""
    wanted = options.parts or SCENARIO.parts
    found: list[Screen] = []
    if rolled.kills and "referee" in wanted:
        found += _sharks(rolled)
    if "defender" in wanted:
        found += _rovelli(rolled)
    if "attacker" in wanted:
        found += _kim(rolled)
    if not found:
        raise OptionError(
            "That part has nothing for the phone. Use defender or attacker.", "parts"
        )
    hubs = [screen.name for screen in found if not screen.back]

    def home(links: Links) -> Box:
        picture = Grow(cropped(scene.scene(), theme.PLATE))
        buttons = [links.button(name, name) for name in hubs]
        return Stack([picture, *buttons], theme.SMALL)

    return [Screen(HOME, SCENARIO.title, home, bookmark=SCENARIO.title), *found]
