"""The gang cards. A card names no block, so a stray glance does not tell where its gang is."""

from kitgen.art.gang_arms import ARMS, ARMS_SIZE
from kitgen.art.vehicles import vehicle_art
from kitgen.components.cards import card, card_grid, figures, header
from kitgen.drawing.colors import RED, WHITE
from kitgen.drawing.shapes import place
from kitgen.game.people import person_rules, skill_labels
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Frame, Grow, Row, Share, Stack
from kitgen.layout.elements import warning
from kitgen.layout.marks import Ticks, WriteIn
from kitgen.layout.numbers import inches
from kitgen.layout.pictures import Picture, centered_figure
from kitgen.layout.text import Paragraph, Span, rich
from kitgen.printing.items import BookletPage
from kitgen.scenarios.gauntlet.gangs import Biker, RolledBlock
from kitgen.scenarios.gauntlet.pages.common import HIDDEN, WORDS
from kitgen.scenarios.gauntlet.reveals import block_keys, gang_letter, gangs
from kitgen.scenarios.gauntlet.roll import GauntletRolls, Outfit
from kitgen.scenarios.gauntlet.tables import WeaponName
from kitgen.scenarios.gauntlet.town.posts import LARGEST_GANG

_ACROSS, _A_SHEET = 4, 20


def _picture(weapon: WeaponName, outfit: Outfit, height: float) -> Picture:
    art = ARMS.get(weapon) or place(
        [vehicle_art(outfit.cycle, outfit.paint)], 0, 0, scale=0.85
    )
    return Picture(centered_figure(art, *ARMS_SIZE), height)


def _biker(number: int, biker: Biker, outfit: Outfit) -> Box:
    weapon = (
        f"{outfit.cycle.name}: see index"
        if biker.rides
        else WORDS.phrase("weapons", biker.weapon)
    )
    shots = None if biker.rides else Ticks(outfit.weapons[biker.weapon].shots)
    wounds: list[Box] = [Paragraph("DP", theme.LABEL), Ticks(person_rules().dp)]
    if biker.body_armor and outfit.armor.armor:
        wounds += [Paragraph("Armor", theme.LABEL), Ticks(outfit.armor.armor.dp)]
    name = Paragraph(f"{number}. {biker.name}", theme.CARD_BOLD)
    facts = [
        name,
        Row([Paragraph(weapon, theme.CARD), shots], theme.TIGHT),
        Row(wounds, theme.TIGHT),
    ]
    picture, habit = (
        _picture(biker.weapon, outfit, theme.EMBLEM),
        biker.disposition.name,
    )
    lines = [
        Row([picture, Share(Stack(facts, 0))], theme.TIGHT),
        Paragraph(
            [
                Span(f"{habit}: ", theme.CARD_BOLD.colored(RED)),
                WORDS.phrase("habits", habit),
            ],
            theme.CARD,
        ),
    ]
    return Frame(Stack(lines, 0), theme.MEMBER)


def gang_card(
    letter: str, gang: RolledBlock, outfit: Outfit, notes: bool = True
) -> Box:
    """With `notes`, a small gang's spare room has lines to write on."""
    skills = Paragraph(
        ", ".join(skill_labels(outfit.skills)), theme.CARD.colored(WHITE), "right"
    )
    band = Frame(
        Row([Paragraph(letter, theme.FIGURE.colored(WHITE)), Share(skills)]), theme.BAND
    )
    bikers = [
        _biker(number, biker, outfit) for number, biker in enumerate(gang.bikers, 1)
    ]
    spare = Grow(WriteIn()) if notes and len(bikers) < LARGEST_GANG else None
    return Frame(Stack([band, *bikers, spare], theme.TIGHT), theme.GANG_FRAME)


def weapon_card(
    weapon: WeaponName, outfit: Outfit, picture: float = theme.PORTRAIT
) -> Box:
    carried = outfit.weapons[weapon]
    attack = carried.gear.attack
    assert attack
    facts = figures(
        {"Hit": f"{attack.to_hit}+", "Dmg": attack.damage, "Shots": carried.shots}
    )
    effect = Paragraph(
        f"Range {inches(attack.range)}. {WORDS.phrase('effects', carried.gear.name)}",
        theme.CARD,
    )
    words = [header("", WORDS.phrase("weapons", weapon)), facts, effect]
    return card(
        [Grow(Row([_picture(weapon, outfit, picture), Share(Stack(words, 0))]))]
    )


def gang_cards(rolled: GauntletRolls) -> list[tuple[str, Box]]:
    return [
        (letter, gang_card(letter, gang, rolled.outfit))
        for letter, gang in gangs(rolled).items()
    ]


def gang_sheets(rolled: GauntletRolls) -> list[BookletPage]:
    """Each sheet ends with its share of the keys, which lead from a block to its gang after a live die."""
    cards, pages = [each for _, each in gang_cards(rolled)], []
    keys = sorted(zip(block_keys(rolled), rolled.lookup.cards, strict=True))
    for at in range(0, len(cards), _A_SHEET):
        own = keys[at : at + _A_SHEET]
        key_line = " · ".join(
            f"{key}\u00a0**{gang_letter(number)}**" for key, number in own
        )
        grid = card_grid(cards[at : at + _A_SHEET], _ACROSS)
        body = [
            warning("Gangs", Paragraph(WORDS.phrase("warnings", "gangs"), theme.NOTE)),
            Grow(grid) if len(own) == _A_SHEET else grid,
            rich(f"**KEYS**  {key_line}", theme.CARD) if rolled.town else None,
        ]
        pages.append(HIDDEN.page("gangs", Stack(body, theme.SMALL)))
    return pages
