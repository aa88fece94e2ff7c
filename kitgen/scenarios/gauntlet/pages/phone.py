"""Sets the phone file: tap an intersection for its entry, and a block for its gang.

Hidden pages go in the order of the town, so that a page's number tells nothing.
"""

from collections.abc import Mapping
from functools import partial

from kitgen.drawing.colors import RED
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Frame, Row, Share, Stack
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph, Span, rich
from kitgen.printing.options import PrintOptions
from kitgen.printing.phone import HOME, Links, Screen
from kitgen.scenarios.gauntlet import SCENARIO
from kitgen.scenarios.gauntlet.gangs import Biker, RolledBlock
from kitgen.scenarios.gauntlet.maps.corner import PHONE_SIZE, Plate, corner_picture
from kitgen.scenarios.gauntlet.maps.plan import MapButton, phone_plan
from kitgen.scenarios.gauntlet.maps.view import panels
from kitgen.scenarios.gauntlet.pages.any_map import Stop, gangs_grid, stops
from kitgen.scenarios.gauntlet.pages.common import WORDS
from kitgen.scenarios.gauntlet.pages.entry_cards import pieces_in_words
from kitgen.scenarios.gauntlet.pages.gang_cards import weapon_picture
from kitgen.scenarios.gauntlet.pages.solo import disposition_in_full
from kitgen.scenarios.gauntlet.reveals import (
    Finding,
    gang_letters,
    gangs,
    town_findings,
)
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.roll import GauntletRolls, Outfit
from kitgen.scenarios.gauntlet.town.geometry import Area, around
from kitgen.scenarios.gauntlet.town.model import Town, TownBlock
from kitgen.scenarios.gauntlet.town.places import starting_places

_TOWN_SIZE = (186, 248)
_BLOCK_SIZE = (186, 155)


def _hint(name: str) -> Box:
    return rich(WORDS.phrase("phone", name), theme.FACT)


def _road_line(way: str, road: Road) -> Box:
    spans: list[Span | str] = [
        Span(f"{way} ", theme.FACT_ASIDE),
        Span(WORDS.phrase("roads", road.hazard), theme.FACT_BOLD),
    ]
    if road.pieces:
        spans.append(f": {pieces_in_words(road)}")
    return Paragraph(spans, theme.FACT)


def _arms(biker: Biker, outfit: Outfit) -> str:
    """Say what a biker fights with, with its figures."""
    if biker.rides:
        words = outfit.cycle.name
    else:
        attack = outfit.weapons[biker.weapon].gear.attack
        assert attack
        name = WORDS.phrase("weapons", biker.weapon)
        words = f"{name}: hit {attack.to_hit}+, {attack.damage}"
    if biker.body_armor:
        words += ". Body armor"
    return words


def _bikers(gang: RolledBlock, outfit: Outfit) -> Box:
    """List a gang. Its shots and wounds are marked on paper, since a phone cannot."""
    boxes = []
    for number, biker in enumerate(gang.bikers, 1):
        names = [
            Paragraph(f"{number}. {biker.name}", theme.FACT_BOLD),
            Paragraph(_arms(biker, outfit), theme.FACT),
        ]
        picture = weapon_picture(biker.weapon, outfit, theme.EMBLEM)
        disposition = biker.disposition.name
        habit: list[Span | str] = [
            Span(f"{disposition}. ", theme.FACT_BOLD.colored(RED)),
            disposition_in_full(disposition),
        ]
        lines = [Row([picture, Share(Stack(names, 0))]), Paragraph(habit, theme.FACT)]
        boxes.append(Frame(Stack(lines, 0), theme.MEMBER))
    return Stack(boxes, theme.TIGHT)


class _TownScreens:
    """Makes the screens of a kit that has a town."""

    def __init__(self, rolled: GauntletRolls, town: Town) -> None:
        self.rolled = rolled
        self.town = town
        self.letters = gang_letters(rolled)
        self.corners = [
            MapButton(f"corner {index}", corner.area.center)
            for index, corner in enumerate(town.intersections)
        ]
        self.blocks = [
            MapButton(f"gang {block.number}", block.at, block.number)
            for block in town.blocks
        ]

    def corners_map(self, window: Area, blocks: str, links: Links) -> Box:
        plan = phone_plan(self.town, window, _TOWN_SIZE, self.corners, links)
        button = links.button(blocks, "Blocks and their gangs")
        return Stack([_hint("corners"), Picture(plan), button], theme.SMALL)

    def blocks_map(self, window: Area, links: Links) -> Box:
        plan = phone_plan(self.town, window, _TOWN_SIZE, self.blocks, links)
        return Stack([_hint("blocks"), Picture(plan)])

    def entry(self, index: int, findings: list[Finding], links: Links) -> Box:
        corner = self.town.intersections[index]
        lines = []
        for arm in corner.arms:
            if arm.section is not None:
                way = (
                    f"{arm.side[0].upper()} · {self.town.sections[arm.section].street}"
                )
                lines.append(_road_line(way, self.rolled.roads[arm.section]))
        plates = {}
        found = {}
        for finding in findings:
            letter = self.letters[finding.block]
            title = WORDS.phrase("findings", finding.result, gang=letter)
            plates[finding.block] = Plate(title, finding.starts)
            if finding.starts:
                found[f"gang {finding.block}"] = f"Gang {letter}"
        roads = [self.rolled.roads[at] for at in corner.sections]
        picture = corner_picture(self.town, index, PHONE_SIZE, roads, plates)
        return Stack(
            [Stack(lines, theme.HAIR), Picture(picture), links.keypad(found, 4)]
        )

    def gang(self, block: TownBlock, gang: RolledBlock, links: Links) -> Box:
        """List a gang, over a plan of its block that leads back to each corner."""
        corners = starting_places(self.town)[block.number].covering
        areas = [self.town.intersections[index].area for index in corners]
        window = around([block.area, *areas]).grown(1).within(self.town.area)
        buttons = [self.corners[index] for index in corners]
        plan = phone_plan(self.town, window, _BLOCK_SIZE, buttons, links)
        boxes = [_bikers(gang, self.rolled.outfit), _hint("back"), Picture(plan)]
        return Stack(boxes, theme.SMALL)

    def maps(self, name: str, number: str, window: Area) -> list[Screen]:
        """Make one panel's map of intersections, and its map of blocks."""
        blocks = f"blocks {number}"
        return [
            Screen(
                name,
                f"{self.town.name} {number}",
                partial(self.corners_map, window, blocks),
                bookmark=f"Intersections {number}",
            ),
            Screen(
                blocks,
                f"Blocks {number}",
                partial(self.blocks_map, window),
                bookmark=f"Blocks {number}",
            ),
        ]

    def open_screens(self) -> list[Screen]:
        windows = panels(self.town.area)
        if len(windows) == 1:
            return self.maps(HOME, "", windows[0])
        names = {f"panel {at}": str(at) for at in range(1, len(windows) + 1)}
        choice = partial(_keypad, "panels", names)
        found = [Screen(HOME, SCENARIO.title, choice, bookmark="Panels")]
        for (name, number), window in zip(names.items(), windows, strict=True):
            found += self.maps(name, number, window)
        return found

    def hidden_screens(self) -> list[Screen]:
        found = []
        for index, findings in enumerate(town_findings(self.rolled, self.town)):
            title = self.town.intersections[index].name
            content = partial(self.entry, index, findings)
            found.append(Screen(f"corner {index}", title, content, hidden=True))
        for block, gang in zip(self.town.blocks, self.rolled.blocks, strict=True):
            title = f"Gang {self.letters[block.number]}, block {block.number}"
            content = partial(self.gang, block, gang)
            found.append(Screen(f"gang {block.number}", title, content, hidden=True))
        return found


def _keypad(hint: str, labels: Mapping[str, str], links: Links) -> Box:
    """Lay out a grid of numbered buttons, under the hint of that id."""
    return Stack([_hint(hint), links.keypad(dict(labels))], theme.SMALL)


def _stop(
    stop: Stop,
    found: Mapping[str, RolledBlock],
    outfit: Outfit,
    onward: str,
    links: Links,
) -> Box:
    roads = [_road_line(way.capitalize(), road) for way, road in stop.roads.items()]
    boxes = [Stack(roads, theme.TIGHT), gangs_grid(stop)]
    for letter in stop.gangs.values():
        arms = "; ".join(_short_arms(biker, outfit) for biker in found[letter].bikers)
        boxes.append(rich(f"**Gang {letter}:** {arms}", theme.FACT))
    if onward:
        boxes.append(links.button(onward, "Next intersection"))
    return Stack(boxes, theme.WIDE)


def _short_arms(biker: Biker, outfit: Outfit) -> str:
    if biker.rides:
        return outfit.cycle.name
    return WORDS.phrase("weapons", biker.weapon)


def _any_map_screens(rolled: GauntletRolls) -> list[Screen]:
    """Make a screen for each stop. It names its gangs' weapons, so it leads only on."""
    made = stops(rolled)
    names = {f"stop {at}": str(at) for at in range(1, len(made) + 1)}
    choice = partial(_keypad, "stops", names)
    found = [Screen(HOME, SCENARIO.title, choice, bookmark="Intersections")]
    following = [*list(names)[1:], ""]
    for stop, name, onward in zip(made, names, following, strict=True):
        content = partial(_stop, stop, gangs(rolled), rolled.outfit, onward)
        found.append(Screen(name, f"Intersection {names[name]}", content, hidden=True))
    return found


def screens(rolled: GauntletRolls, options: PrintOptions) -> list[Screen]:
    if rolled.town is None:
        return _any_map_screens(rolled)
    maker = _TownScreens(rolled, rolled.town)
    return maker.open_screens() + maker.hidden_screens()
