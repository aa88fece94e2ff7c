"""Sets the gangs' cards and their weapons' cards.

A card names no block, so the sheet can lie open without telling where a gang is.
"""

from msgspec.structs import replace

from kitgen.art.gang_arms import ARMS, ARMS_SIZE
from kitgen.art.vehicles import vehicle_art
from kitgen.components.cards import card, card_grid
from kitgen.components.facts import figures, header
from kitgen.drawing.colors import RED, WHITE
from kitgen.drawing.shapes import Shape, place
from kitgen.game.people import person_rules, skill_labels
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Frame, Grow, Row, Share, Stack
from kitgen.layout.elements import warning
from kitgen.layout.marks import Ticks, WriteIn
from kitgen.layout.numbers import inches
from kitgen.layout.pictures import Picture, centered_figure
from kitgen.layout.text import Paragraph, Span
from kitgen.printing.items import BookletPage
from kitgen.scenarios.gauntlet.gangs import Biker, RolledBlock
from kitgen.scenarios.gauntlet.pages.common import HIDDEN, WORDS
from kitgen.scenarios.gauntlet.pages.solo import disposition_in_brief
from kitgen.scenarios.gauntlet.reveals import gangs
from kitgen.scenarios.gauntlet.roll import GauntletRolls, Outfit
from kitgen.scenarios.gauntlet.tables import WeaponName
from kitgen.scenarios.gauntlet.town.posts import LARGEST_GANG

_ACROSS = 4
_ON_A_SHEET = 20
_CYCLE_SCALE = 0.85
_PICTURE_HEIGHT = 17
_BIKER_FRAME = replace(theme.MEMBER, pad_y=0.2)
"""Sixty bikers must fit on one sheet."""


def weapon_picture(weapon: WeaponName, outfit: Outfit, height: float) -> Picture:
    """Draw a biker's weapon or, if he rides, his cycle."""
    art: Shape | None = ARMS.get(weapon)
    if art is None:
        cycle = vehicle_art(outfit.cycle, outfit.paint)
        art = place([cycle], 0, 0, scale=_CYCLE_SCALE)
    return Picture(centered_figure(art, *ARMS_SIZE), height)


def _weapon_line(biker: Biker, outfit: Outfit) -> Box:
    if biker.rides:
        words = Paragraph(
            WORDS.phrase("cards", "rides", cycle=outfit.cycle.name), theme.FACT
        )
        return Row([words, Share(WriteIn(1, theme.FACT.size))], theme.TIGHT)
    shots = Ticks(outfit.weapons[biker.weapon].shots, theme.TICK)
    name = Paragraph(WORDS.phrase("weapons", biker.weapon), theme.FACT)
    return Row([name, shots], theme.SMALL)


def _wounds_line(biker: Biker, outfit: Outfit) -> Box:
    boxes: list[Box] = [
        Paragraph("DP", theme.FACT_ASIDE),
        Ticks(person_rules().dp, theme.TICK),
    ]
    if biker.body_armor and outfit.armor.armor:
        boxes.append(Paragraph("Armor", theme.FACT_ASIDE))
        boxes.append(Ticks(outfit.armor.armor.dp, theme.TICK))
    return Row(boxes, theme.TIGHT)


def _biker(number: int, biker: Biker, outfit: Outfit) -> Box:
    name = Paragraph(f"{number}. {biker.name}", theme.FACT_BOLD)
    picture = weapon_picture(biker.weapon, outfit, _PICTURE_HEIGHT)
    disposition = biker.disposition.name
    habit: list[Span | str] = [
        Span(f"{disposition}: ", theme.FACT_BOLD.colored(RED)),
        disposition_in_brief(disposition),
    ]
    lines = [
        Row([Share(Stack([name, _wounds_line(biker, outfit)], 0)), picture], 0),
        _weapon_line(biker, outfit),
        Paragraph(habit, theme.FACT),
    ]
    return Frame(Stack(lines, 0), _BIKER_FRAME)


def gang_card(letter: str, gang: RolledBlock, outfit: Outfit) -> Box:
    """Set one gang. A small gang's spare room has lines to write on."""
    skills = ", ".join(skill_labels(outfit.skills))
    title = [
        Paragraph(letter, theme.CARD_TITLE.colored(WHITE)),
        Share(Paragraph(skills, theme.FACT.colored(WHITE), "right")),
    ]
    boxes: list[Box] = [Frame(Row(title, 0), theme.BAND)]
    for number, biker in enumerate(gang.bikers, 1):
        boxes.append(_biker(number, biker, outfit))
    if len(gang.bikers) < LARGEST_GANG:
        boxes.append(Grow(WriteIn()))
    return Frame(Stack(boxes, theme.HAIR), theme.GANG_FRAME)


def weapon_card(weapon: WeaponName, outfit: Outfit) -> Box:
    carried = outfit.weapons[weapon]
    attack = carried.gear.attack
    assert attack
    facts = {"Hit": f"{attack.to_hit}+", "Dmg": attack.damage, "Shots": carried.shots}
    effect = WORDS.phrase("effects", carried.gear.name)
    words = [
        Row([Share(header("", WORDS.phrase("weapons", weapon))), figures(facts)]),
        Paragraph(f"Range {inches(attack.range)}. {effect}", theme.FACT),
    ]
    picture = weapon_picture(weapon, outfit, theme.THUMBNAIL)
    return card([Grow(Row([picture, Share(Stack(words, 0))]))])


def gang_cards(rolled: GauntletRolls) -> list[tuple[str, Box]]:
    """Set every gang's card, each with its letter."""
    return [
        (letter, gang_card(letter, gang, rolled.outfit))
        for letter, gang in gangs(rolled).items()
    ]


def gang_sheets(rolled: GauntletRolls) -> list[BookletPage]:
    cards = [each for _, each in gang_cards(rolled)]
    stop = warning("Gangs", Paragraph(WORDS.phrase("warnings", "gangs"), theme.NOTE))
    pages = []
    for first in range(0, len(cards), _ON_A_SHEET):
        own = cards[first : first + _ON_A_SHEET]
        grid: Box = card_grid(own, _ACROSS)
        if len(own) == _ON_A_SHEET:
            grid = Grow(grid)
        pages.append(HIDDEN.page("gangs", Stack([stop, grid], theme.SMALL)))
    return pages
