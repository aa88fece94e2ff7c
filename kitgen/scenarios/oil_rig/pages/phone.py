"""The phone file: the pre-rolled kills and frenzies, one to a tap, and each seat's cards."""

from collections.abc import Iterable, Iterator
from functools import partial

from kitgen.components.cards import card, header
from kitgen.errors import OptionError
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grow, Row, Share, Stack
from kitgen.layout.pictures import Drawing, Picture, cropped
from kitgen.layout.text import Paragraph
from kitgen.printing.options import PrintOptions
from kitgen.printing.phone import HOME, Links, Screen
from kitgen.scenarios.oil_rig import SCENARIO
from kitgen.scenarios.oil_rig.forces import BoatCounter
from kitgen.scenarios.oil_rig.maps import counters, positions, scene
from kitgen.scenarios.oil_rig.pages import attacker, cards, defender
from kitgen.scenarios.oil_rig.pages.boats import boat_records
from kitgen.scenarios.oil_rig.pages.words import say
from kitgen.scenarios.oil_rig.roll import RigRolls

_KILLS_A_SCREEN = 40
_FRENZY = "Frenzy"


def _menu(
    name: str,
    text: str,
    labels: Iterable[object],
    back: tuple[str, str] | None = None,
    across: int = 5,
) -> Screen:
    """A key for each label, which leads to the screen `name/label`."""
    keys = {f"{name}/{label}": str(label) for label in labels}
    return Screen(
        name,
        name,
        lambda links: Stack([say(text), links.keypad(keys, across)]),
        back=back,
    )


def _secret(menu: str, label: object, title: str, content: Box) -> Screen:
    return Screen(
        f"{menu}/{label}", title, lambda _: content, hidden=True, back=(menu, "Back")
    )


def _kill_menu(number: int) -> str:
    first = number - (number - 1) % _KILLS_A_SCREEN
    return f"Kills {first}–{first + _KILLS_A_SCREEN - 1}"


def _kill(number: int, rolled: RigRolls, calm: Box) -> Screen:
    kill, following = rolled.kills[number - 1], number + 1
    outcome: list[Box] = [Paragraph("No shark", theme.HEADLINE), calm]
    if shark := next(
        (shark for shark in rolled.setting.sea.sharks if shark.name == kill.shark), None
    ):
        where = say("arrival", distance=kill.distance, hour=kill.bearing)
        outcome = [
            where,
            Picture(counters.arrival_figure(kill)),
            cards.creature_card(shark, shark.letter),
        ]

    def content(links: Links) -> Box:
        if number == len(rolled.kills):
            return Stack([*outcome, say("last_kill")], theme.SMALL)
        onward = links.button(
            f"{_kill_menu(following)}/{following}", f"Next: kill {following}"
        )
        return Stack([*outcome, onward], theme.SMALL)

    return Screen(
        f"{_kill_menu(number)}/{number}",
        f"Kill {number}",
        content,
        True,
        (_FRENZY, _FRENZY),
    )


def _sharks(rolled: RigRolls) -> Iterator[Screen]:
    for first in range(1, len(rolled.kills), _KILLS_A_SCREEN):
        yield _menu(
            _kill_menu(first), "tap_kill", range(first, first + _KILLS_A_SCREEN)
        )
    yield _menu(_FRENZY, "tap_turn", (frenzy.turn for frenzy in rolled.frenzies))
    calm = Grow(cropped(scene.calm_sea(), theme.PLATE))
    yield from (_kill(number + 1, rolled, calm) for number in range(len(rolled.kills)))
    for frenzy in rolled.frenzies:
        question = Paragraph(f"{frenzy.roll + 1} sharks or more?", theme.HEADLINE)
        content = Stack([question, say("frenzy", theme.PROSE, minutes=frenzy.minutes)])
        yield _secret(_FRENZY, frenzy.turn, f"Turn {frenzy.turn}", content)


def _in_pairs(found: dict[str, Box]) -> dict[str, Box]:
    """Two cards fill a screen. Its key has both their numbers."""
    numbers = list(found)
    pairs = [numbers[at : at + 2] for at in range(0, len(numbers), 2)]
    return {
        ", ".join(pair): Stack([found[number] for number in pair]) for pair in pairs
    }


def _boats(offered: Iterable[BoatCounter], records: dict[str, Box]) -> dict[str, Box]:
    """One for every boat on offer, so that their count tells nothing."""
    return {
        each.number: card([header(each.number, "Not bought")]) for each in offered
    } | records


def _seat(
    name: str, pages: dict[str, Box], decks: dict[str, dict[str, Box]]
) -> Iterator[Screen]:
    seat = f"{name} only"
    targets = {f"{seat}/{title}": title for title in pages} | {
        f"{name}'s {title}": title for title in decks
    }

    def content(links: Links) -> Box:
        return Stack(
            [
                say("tap_seat", name=name),
                *(links.button(*target) for target in targets.items()),
            ]
        )

    yield Screen(seat, seat, content, bookmark=name)
    for title, deck in decks.items():
        yield _menu(f"{name}'s {title}", "tap_counter", deck, (seat, name), across=3)
    yield from (_secret(seat, title, title, page) for title, page in pages.items())
    for title, deck in decks.items():
        for key, box in deck.items():
            yield _secret(
                f"{name}'s {title}",
                key,
                f"{name}'s {title}",
                Row([Share(box)], align="top"),
            )


def screens(rolled: RigRolls, options: PrintOptions) -> list[Screen]:
    """With `--part`, only those parts' secrets."""
    wanted, setting = options.parts or SCENARIO.parts, rolled.setting
    found = list(_sharks(rolled)) if rolled.kills and "referee" in wanted else []
    if "defender" in wanted:
        advice = Stack([defender.doctrine(rolled), defender.rovelli_note(rolled)])
        pages = {
            "Doctrine": advice,
            "Deployment": Picture(positions.deployment(rolled, positions.PHONE_WIDTH)),
        }
        decks = {
            "Crew": _in_pairs(defender.cards(rolled, with_orders=True)),
            "Garrison": _in_pairs(defender.garrison_cards(rolled)),
            "Boats": _boats(
                setting.defense_counters,
                boat_records(rolled.defense_boats, rolled.crew, False),
            ),
        }
        found += _seat("Rovelli", pages, decks)
    if "attacker" in wanted:
        fleet = _boats(
            setting.attack_counters,
            boat_records(rolled.attack_boats, rolled.attackers, False),
        )
        pages = {
            "Plan": attacker.plan(rolled),
            "Approach": Grow(Drawing(partial(positions.approach, rolled))),
        }
        found += _seat(
            "Kim",
            pages,
            {"People": _in_pairs(attacker.large_cards(rolled)), "Boats": fleet},
        )
    if not found:
        raise OptionError(
            "That part has nothing for the phone. Use defender or attacker.", "parts"
        )
    menus = [screen.name for screen in found if not screen.back]

    def home(links: Links) -> Box:
        picture = Grow(cropped(scene.scene(), theme.PLATE))
        return Stack(
            [picture, *(links.button(name, name) for name in menus)], theme.SMALL
        )

    return [Screen(HOME, SCENARIO.title, home, bookmark=SCENARIO.title), *found]
