"""A person in, the card that runs him with no book open out."""

from functools import cache

from kitgen.art.people import person as person_art
from kitgen.drawing.colors import GREY, INK, WATER, Color
from kitgen.drawing.shapes import INCH, Art, Ellipse, Rect, Shape, Text, place
from kitgen.drawing.text import fit, paragraph
from kitgen.game.people import carry_limit, fists, load, running_speed, skill_labels
from kitgen.scenarios.oil_rig.forces import Person
from kitgen.scenarios.oil_rig.pages import card_parts as parts
from kitgen.scenarios.oil_rig.pages.arms import arms, gear_notes, main_weapon_look
from kitgen.scenarios.oil_rig.pages.card_parts import BESIDE_PORTRAIT, LEFT, PANEL, RIGHT, ROW, WIDTH
from kitgen.scenarios.oil_rig.rig import Post
from kitgen.scenarios.oil_rig.roll import Setting
from kitgen.sheets.items import Piece
from kitgen.sheets.prose import dollars, fraction
from kitgen.sheets.widgets import boxes, card, card_header, panel, rule

ARMS_TOP = 75.0


def picture(person: Person, setting: Setting, color: Color) -> Art:
    return person_art(setting.duties[person.role].look, main_weapon_look(person.gear), color)


def whereabouts(person: Person) -> str:
    return person.post.place if person.post else f"aboard {person.inside}"


def load_text(person: Person) -> str:
    return f"{fraction(load(person.gear))} of {carry_limit(person.gear)}"


def skills_line(person: Person) -> Shape:
    return fit(
        BESIDE_PORTRAIT, 41, " · ".join(skill_labels(person.skills)), RIGHT - BESIDE_PORTRAIT, 8, "bold"
    )


def _pace(person: Person, setting: Setting) -> tuple[str, str]:
    if not (person.post and person.post.kind == "water"):
        return fraction(running_speed(person.skills, person.gear)), "mph"
    share = min((item.armor.swimming for item in person.gear if item.armor), default=1)
    return fraction(setting.terms.diving_speed * share), "mph swimming"


def _armor_line(person: Person) -> list[Shape]:
    for item in person.gear:
        if item.armor:
            after = BESIDE_PORTRAIT + 7.3 * item.armor.dp + 3
            return [
                boxes(BESIDE_PORTRAIT, 46, item.armor.dp, size=7),
                Text(after, 52, item.name, 7, color=GREY),
            ]
    return [Text(BESIDE_PORTRAIT, 52, "No armor", 7, color=GREY)]


def person_card(person: Person, setting: Setting, color: Color) -> Piece:
    weapons = arms(person.gear, person.skills, setting.terms.dolphins.places_on)
    notes_top = ARMS_TOP + 4 + ROW * len(weapons)
    front = [
        *card_header(
            person.number,
            person.name,
            f"{setting.duties[person.role].name} · {whereabouts(person)}",
            *_pace(person, setting),
        ),
        *parts.portrait(picture(person, setting, color), INCH / 4),
        skills_line(person),
        *_armor_line(person),
        Text(RIGHT, 52, f"{dollars(person.cost)} · {load_text(person)} GE", 7, color=GREY, anchor="end"),
        parts.body_boxes(63),
        Text(RIGHT, 63, parts.blow(fists(person.skills)), 7, anchor="end"),
        *parts.arms_table(ARMS_TOP, weapons),
        *paragraph((LEFT, notes_top, WIDTH, PANEL[1] - notes_top - 1), gear_notes(person.gear), 7),
        parts.disposition_panel(person.disposition, setting),
    ]
    return card(front, person.number, "person")


def false_trail_card(number: str, post: Post, setting: Setting) -> Piece:
    """For a diver counter with no diver under it, so that there are always as many cards."""
    bubbles = [(0, 0, 9), (-19, 9, 6), (-33, -2, 4.5), (-46, 8, 3.2), (-56, 1, 2.2), (17, -11, 5), (19, 9, 3)]
    front = [
        *card_header(number, "False trail", f"No diver · {post.place}"),
        Rect(LEFT, 36, WIDTH, 62, WATER, radius=4),
        place([Ellipse(x, y, r, r, "#ffffff", GREY) for x, y, r in bubbles], 150, 68, scale=1.4),
        place([parts.card_text("false trail", setting)], LEFT, 106),
    ]
    return card(front, number, "person")


def blank_header(unit: str) -> list[Shape]:
    return [
        Rect(LEFT, LEFT, 22, 22, None, INK, 0.8, 3),
        parts.label(LEFT + 27, 27, "NAME"),
        rule(LEFT + 49, 29, 135),
        rule(RIGHT - 44, 20.5, 44),
        Text(RIGHT, 28.5, unit, 7, color=GREY, anchor="end"),
    ]


@cache
def blank_person_card() -> Piece:
    rows = [ARMS_TOP + 2 + 12 * row for row in range(1, 5)]
    front = [
        *blank_header("mph"),
        parts.label(LEFT, 41, "SKILLS"),
        rule(BESIDE_PORTRAIT, 42.5, RIGHT - BESIDE_PORTRAIT),
        parts.label(LEFT, 52, "ARMOR"),
        boxes(BESIDE_PORTRAIT, 46, 6, size=7),
        parts.label(LEFT, 63, "BODY"),
        parts.body_boxes(63),
        *(
            shape
            for y, text in ((52, "COST"), (63, "LOAD"))
            for shape in (parts.label(176, y, text), rule(196, y + 1.5, 48))
        ),
        parts.arms_heading(ARMS_TOP),
        *(rule(LEFT, y, WIDTH) for y in rows),
        *(boxes(171, y - 9, 10, size=6) for y in rows),
        parts.label(LEFT, 136, "GEAR"),
        panel(PANEL, "Role and post", "", GREY),
    ]
    return card([Art(front)], "", "person")
