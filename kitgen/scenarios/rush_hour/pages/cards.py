"""The bystanders' cards, for the sheets, the deck and the phone."""

from kitgen.components import cards
from kitgen.components.armor import vehicle_armor
from kitgen.components.vehicle_counters import vehicle_figure
from kitgen.components.vehicle_facts import handling_track, remarks, size_modifiers
from kitgen.components.weapons import vehicle_weapons
from kitgen.drawing.colors import GREY
from kitgen.game.vehicle import Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grid, Grow, Row, Share, Stack, columns
from kitgen.layout.elements import Badge, warning
from kitgen.layout.marks import WriteIn
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import BookletPage
from kitgen.scenarios.rush_hour import SCENARIO
from kitgen.scenarios.rush_hour.model import Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.words import WORDS, note

_REFEREE = Booklet(SCENARIO.title, "referee", secret=True)
_ACROSS, _A_PAGE = 3, 21
"""The last row of a list of 40 can make it 42, which must still take two sheets."""
_NAME_LENGTH = Paragraph("//Petrified//", theme.BAND_TITLE).natural_width()
_MOST_WEAPONS = 5
"""A deck card with more has room for only one line under its disposition."""
_HANDLING = handling_track(None)
"""No HC is ringed, since a low one would catch the eye."""
_DAMAGE = Grow(
    Row([Paragraph("Damage", theme.LABEL), Share(WriteIn())], theme.TIGHT, "stretch")
)


def handling(rolled: RushHourRolls, car: Bystander) -> int:
    return (
        rolled.designs[car.model].handling
        + WORDS.dispositions[car.disposition].modifier
    )


def disposition_band(name: str, text: str = "", aside: str = "") -> Box:
    level = list(WORDS.dispositions).index(name) + 1, len(WORDS.dispositions)
    return cards.disposition_band(
        cards.Disposition(name, text, WORDS.dispositions[name].color, aside, level)
    )


def card_header(
    rolled: RushHourRolls, car: Bystander, *facts: Box | None, picture: bool = True
) -> Box:
    design, crew = rolled.designs[car.model], " & ".join(car.occupants)
    if len(car.occupants) > 1:  # Initials keep a crew on one line.
        crew = " & ".join(f"{name[0]}. {name.split()[-1]}" for name in car.occupants)
    title = Paragraph(
        f"{design.name}*" if car.referees_choice else design.name, theme.CARD_TITLE
    )
    words = Share(Stack([title, Paragraph(crew, theme.CARD_ASIDE), *facts], 0))
    image = (
        Picture(vehicle_figure(design, car.paint), theme.TRAFFIC_PICTURE)
        if picture
        else None
    )
    return Row([Badge(str(car.number)), words, image], theme.SMALL, "top")


def model_facts(design: Vehicle, paint: str) -> tuple[Box, Box, Box]:
    """The gist of its model card: figures and remarks, armor, and weapons."""
    figures = cards.figures(
        {"Accel": design.acceleration, "Size": size_modifiers(design)}
    )
    origin = Paragraph("A house design", theme.CARD_ASIDE) if design.house else None
    return (
        Stack([figures, origin, remarks(design)], 0),
        vehicle_armor(design, paint, ticks=False),
        vehicle_weapons(design, ticks=False, brief=True),
    )


def _figures(rolled: RushHourRolls, car: Bystander) -> Box:
    design = rolled.designs[car.model]
    return cards.figures(
        {"mph": car.speed, "HC": handling(rolled, car), "DM": design.damage_modifier}
    )


def traffic_card(rolled: RushHourRolls, car: Bystander) -> Box:
    """A stray glance must tell nothing: all bands have one color, and stripes make all names equally long."""
    spare = _NAME_LENGTH - Paragraph(car.disposition, theme.BAND_TITLE).natural_width()
    stripes = "/" * round(spare / Paragraph("//", theme.BAND_TITLE).natural_width())
    name, text = (
        f"{stripes} {car.disposition} {stripes}",
        WORDS.dispositions[car.disposition].text,
    )
    band = cards.disposition_band(cards.Disposition(name, text, GREY, WORDS.skills))
    return cards.card(
        [card_header(rolled, car, _figures(rolled, car)), band, _HANDLING, _DAMAGE]
    )


def deck_card(rolled: RushHourRolls, car: Bystander) -> Box:
    design, behavior = rolled.designs[car.model], WORDS.dispositions[car.disposition]
    facts, armor, weapons = model_facts(design, car.paint)
    top = columns(
        [card_header(rolled, car, _figures(rolled, car), facts, picture=False), armor],
        gap=0,
    )
    band = disposition_band(
        car.disposition, f"{behavior.text} {behavior.more}", WORDS.skills
    )
    if len(design.mounts) > _MOST_WEAPONS:
        return Stack(
            [top, weapons, band, columns([_HANDLING, _DAMAGE], (2, 1), theme.TIGHT)], 0
        )
    return Stack([top, weapons, band, _HANDLING, _DAMAGE], theme.TIGHT)


def blank_card() -> Box:
    first = columns(
        [cards.field(label, "") for label in ("No.", "Model")], (1, 3), theme.SMALL
    )
    second = [cards.field(label, "") for label in ("mph", "HC", "Disposition")]
    return cards.card(
        [first, columns(second, (1, 1, 3), theme.SMALL), _HANDLING, _DAMAGE]
    )


def card_pages(rolled: RushHourRolls) -> list[BookletPage]:
    pages = []
    for group in rolled.groups(_A_PAGE, _ACROSS):
        grid = Grid([traffic_card(rolled, car) for car in group], _ACROSS, theme.TIGHT)
        body = Stack(
            [warning("Secret", note("secrecy")), Grow(grid), note("card_key")],
            theme.SMALL,
        )
        pages += _REFEREE.pages(
            f"traffic cards: from {group[0].number}", body, on_phone=True
        )
    return pages
