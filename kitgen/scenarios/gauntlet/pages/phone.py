"""The phone file: tap an intersection for its entry, and a block for its gang."""

from functools import partial

from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grid, Stack
from kitgen.layout.pictures import Picture
from kitgen.layout.text import rich
from kitgen.printing.options import PrintOptions
from kitgen.printing.phone import HOME, Links, Screen
from kitgen.scenarios.gauntlet import SCENARIO
from kitgen.scenarios.gauntlet.gangs import RolledBlock
from kitgen.scenarios.gauntlet.maps.corner import PHONE_SIZE, corner_picture
from kitgen.scenarios.gauntlet.maps.plan import phone_plan
from kitgen.scenarios.gauntlet.maps.view import panels
from kitgen.scenarios.gauntlet.pages.common import WORDS
from kitgen.scenarios.gauntlet.pages.entry_cards import findings_table, road_line
from kitgen.scenarios.gauntlet.pages.gang_cards import gang_card, weapon_card
from kitgen.scenarios.gauntlet.reveals import Entry, entries, gang_letter, gangs
from kitgen.scenarios.gauntlet.roll import GauntletRolls, Outfit
from kitgen.scenarios.gauntlet.town.geometry import Area
from kitgen.scenarios.gauntlet.town.model import Town


def _entry(entry: Entry, rolled: GauntletRolls, links: Links) -> Box:
    town = rolled.town
    roads = [
        road_line(
            f"{way[0]} · {town.sections[at].street}" if town else way, rolled.roads[at]
        )
        for way, at in entry.roads
    ]
    blocks = (
        Picture(corner_picture(town, entry, rolled.roads, PHONE_SIZE, {}))
        if town
        else findings_table(entry)
    )
    found = {
        f"gang {each.gang}": f"Gang {each.gang}" for each in entry.findings if each.gang
    }
    return Stack([Stack(roads, theme.HAIR), blocks, links.keypad(found, 4)])


def _gang(letter: str, gang: RolledBlock, outfit: Outfit, _: Links) -> Box:
    habits = dict.fromkeys(biker.disposition.name for biker in gang.bikers)
    notes = [
        rich(f"**{habit}.** {WORDS.phrase('dispositions', habit)}", theme.CARD)
        for habit in habits
    ]
    weapons = dict.fromkeys(biker.weapon for biker in gang.bikers if not biker.rides)
    cards = [
        gang_card(letter, gang, outfit, notes=False),
        *(weapon_card(each, outfit, theme.ICON) for each in weapons),
    ]
    return Grid([*cards, *notes], 1, theme.TIGHT)


def _corners(
    town: Town, window: Area, stops: list[Entry], blocks: str, links: Links
) -> Box:
    corners = zip(stops, town.intersections, strict=True)
    spots = {
        f"entry {entry.label}": (corner.area.center, entry.label)
        for entry, corner in corners
    }
    plan, button = (
        Picture(phone_plan(town, window, spots, links)),
        links.button(blocks, "Blocks and their gangs"),
    )
    return Stack(
        [rich(WORDS.phrase("phone", "corners"), theme.RECORD), plan, button],
        theme.SMALL,
    )


def _blocks(town: Town, window: Area, cards: tuple[int, ...], links: Links) -> Box:
    blocks = zip(cards, town.blocks, strict=True)
    spots = {
        f"gang {gang_letter(card)}": (block.at, block.number) for card, block in blocks
    }
    plan = Picture(phone_plan(town, window, spots, links, blocks=True))
    return Stack([rich(WORDS.phrase("phone", "blocks"), theme.RECORD), plan])


def _keypads(pads: dict[str, dict[str, str]], links: Links) -> Box:
    """Each under its wording."""
    pairs = (
        (rich(WORDS.phrase("phone", name), theme.RECORD), links.keypad(keys))
        for name, keys in pads.items()
    )
    return Stack([box for pair in pairs for box in pair], theme.SMALL)


def _open_screens(rolled: GauntletRolls, stops: list[Entry]) -> list[Screen]:
    if (town := rolled.town) is None:
        pads = {
            "stops": {f"entry {entry.label}": str(entry.label) for entry in stops},
            "gangs": {f"gang {letter}": letter for letter in gangs(rolled)},
        }
        return [
            Screen(HOME, SCENARIO.title, partial(_keypads, pads), bookmark="Entries")
        ]
    windows, found = panels(town.area), []
    names = (
        {f"panel {at}": str(at) for at in range(1, len(windows) + 1)}
        if windows[1:]
        else {HOME: ""}
    )
    if windows[1:]:
        found.append(
            Screen(
                HOME,
                SCENARIO.title,
                partial(_keypads, {"panels": names}),
                bookmark="Panels",
            )
        )
    for (name, number), window in zip(names.items(), windows, strict=True):
        corners = partial(_corners, town, window, stops, f"blocks {number}")
        found.append(
            Screen(
                name,
                f"{town.name} {number}",
                corners,
                bookmark=f"Intersections {number}",
            )
        )
        blocks = partial(_blocks, town, window, rolled.lookup.cards)
        found.append(
            Screen(
                f"blocks {number}",
                f"Blocks {number}",
                blocks,
                bookmark=f"Blocks {number}",
            )
        )
    return found


def screens(rolled: GauntletRolls, options: PrintOptions) -> list[Screen]:
    """Gangs go in their blocks' order, so that a page number on the map tells no letter."""
    stops = entries(rolled)
    found = _open_screens(rolled, stops)
    for entry in stops:
        title = (
            entry.intersection.name if entry.intersection else f"Entry {entry.label}"
        )
        found.append(
            Screen(
                f"entry {entry.label}",
                title,
                partial(_entry, entry, rolled),
                hidden=True,
            )
        )
    for letter, gang in zip(
        map(gang_letter, rolled.lookup.cards), rolled.blocks, strict=True
    ):
        title = (
            f"Gang {letter}, block {gang.number}" if rolled.town else f"Gang {letter}"
        )
        content = partial(_gang, letter, gang, rolled.outfit)
        found.append(Screen(f"gang {letter}", title, content, hidden=True))
    return found
