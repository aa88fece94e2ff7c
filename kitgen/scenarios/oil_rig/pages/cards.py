"""The cards of people, false trails and creatures."""

from collections import Counter
from collections.abc import Sequence

from kitgen.components.cards import card
from kitgen.components.facts import band, field, figures, header, track
from kitgen.drawing.colors import GREEN, GREY, Color
from kitgen.drawing.shapes import Figure
from kitgen.game.people import person_rules, skill_labels
from kitgen.game.rules.movement import MPH_PER_INCH
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import (
    Aligned,
    Frame,
    Grid,
    Grow,
    Row,
    Share,
    Space,
    Stack,
    columns,
)
from kitgen.layout.elements import Heading
from kitgen.layout.marks import Ticks, WriteIn
from kitgen.layout.numbers import counted, dollars, fraction, inches, signed
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph, Span, rich
from kitgen.scenarios.oil_rig.arms import WeaponLine, arms_of, usual_speed
from kitgen.scenarios.oil_rig.forces import Dolphin, Recruit
from kitgen.scenarios.oil_rig.maps.counters import creature_figure, person_figure
from kitgen.scenarios.oil_rig.pages.words import WORDS, say, short_name
from kitgen.scenarios.oil_rig.playbook import GUNNER
from kitgen.scenarios.oil_rig.roll import Setting
from kitgen.scenarios.oil_rig.sea import Creature

_SHOTS_ACROSS = 10
_PORTRAIT = 26.0
_CARD_INSIDE = 170.0
"""The points inside the frame of a card that is a third of a page wide."""


def role_name(person: Recruit, setting: Setting) -> str:
    """Name a person's role as this kit prints it: without sharks, nobody chums."""
    if person.role in setting.duties:
        return setting.duties[person.role].name
    return person.role


def _likeness(person: Recruit, setting: Setting, color: Color) -> Figure:
    outfit = WORDS.phrase("roles", role_name(person, setting), "outfit")
    weapon = next((item.look for item in person.gear if item.look), "")
    return person_figure(outfit, weapon, color)


def thumbnail(person: Recruit, setting: Setting, color: Color) -> Box:
    return Picture(_likeness(person, setting, color), theme.THUMBNAIL)


def disposition_text(person: Recruit, setting: Setting) -> str:
    """Say what a disposition makes him do. The garrison cannot duck or charge."""
    keys = ("dispositions", person.disposition)
    if person.role not in setting.duties and WORDS.has(*keys, "shut_in"):
        return WORDS.phrase(*keys, "shut_in")
    return WORDS.phrase(*keys, "text")


def _disposition(person: Recruit, setting: Setting) -> Box:
    return band(person.disposition, disposition_text(person, setting), GREEN)


def body_tracks(person: Recruit, armor_name: str = "") -> Box:
    """Set the boxes for a person's armor, if he has any, and for his own DP."""
    own = track("DP", person_rules().dp)
    for item in person.gear:
        if item.armor:
            armor = track(armor_name or short_name(item.name), item.armor.dp)
            return Row([Share(armor), own])
    return own


def arm_words(arm: WeaponLine) -> str:
    """Write a weapon's roll, name and damage, with the figures in bold."""
    words = f"**{arm.to_hit}+** {short_name(arm.name)}"
    if arm.damage:
        words += f" **{arm.damage.replace(' point', ' pt')}**"
    return words


def _arm_line(arm: WeaponLine) -> Box:
    """Set a weapon with a box for each shot, and after a plus for each spare clip."""
    words = Share(rich(arm_words(arm), theme.FACT))
    if not arm.shots:
        return words
    marks: list[Box] = [Ticks(arm.shots, theme.TICK, _SHOTS_ACROSS)]
    if arm.clips:
        marks += [Paragraph("+", theme.FACT_BOLD), Ticks(arm.clips, theme.TICK)]
    together = Row([words, *marks], theme.HAIR)
    if together.natural_width() <= _CARD_INSIDE:
        return together
    return Stack([words, Row([Share(Space()), *marks], theme.HAIR)], 0)


def _other_gear(person: Recruit) -> list[str]:
    """Name what a person carries that has no line of its own on his card."""
    rest: Counter[str] = Counter()
    for item in person.gear:
        if not (item.attack or item.armor or item.feeds or item.damage):
            rest[short_name(item.name).lower()] += 1
    return [counted(count, name) if count > 1 else name for name, count in rest.items()]


def _skills_and_pace(person: Recruit, setting: Setting) -> Box:
    skills = Span(", ".join(skill_labels(person.skills)), theme.FACT_BOLD)
    pace = inches(usual_speed(person, setting) / MPH_PER_INCH)
    verb = "swims" if person.swims else "moves"
    rest = ", ".join([f"{verb}\u00a0{pace}", *_other_gear(person)])
    return Paragraph([skills, f" · {rest}"], theme.FACT)


def _orders(person: Recruit, setting: Setting) -> Box:
    role = role_name(person, setting)
    return rich(f"**{role}.** {WORDS.phrase('roles', role, 'orders')}", theme.FACT)


def person_card(
    person: Recruit,
    setting: Setting,
    color: Color,
    with_orders: bool = False,
    about: str = "",
) -> Box:
    """Set a person's card. `about` stands in for his role and his post."""
    role = "Himself" if person.rovelli else role_name(person, setting)
    place = person.post.place if person.post else person.inside
    title = header(person.number, person.name, about or f"{role} · {place}")
    facts = Stack([title, _skills_and_pace(person, setting)], 0)
    arms = [_arm_line(arm) for arm in arms_of(person, setting)]
    marks = Stack([body_tracks(person), *arms], theme.HAIR)
    portrait = Picture(_likeness(person, setting, color), _PORTRAIT, enlarges=True)
    if with_orders:
        orders = Share(Aligned(_orders(person, setting), "left"), 2)
        picture = Row([orders, Share(portrait)], theme.SMALL, "stretch")
        content = [facts, marks, Grow(picture)]
    else:
        content = [Row([Share(facts), portrait], 0, "top"), marks, Grow()]
    disposition = _disposition(person, setting)
    return Frame(Stack([*content, disposition], theme.TIGHT), theme.CARD_FRAME)


def volley_note(people: Sequence[Recruit], setting: Setting) -> Box | None:
    """Name those of these people who have the same gun, gunners' pistols apart."""
    numbers: dict[str, list[str]] = {}
    for person in people:
        first = arms_of(person, setting)[0]
        if first.kind == "gun" and person.role != GUNNER:
            numbers.setdefault(short_name(first.name), []).append(person.number)
    volleys = [
        f"{weapon}: {', '.join(firers)}."
        for weapon, firers in numbers.items()
        if len(firers) > 1
    ]
    if not volleys:
        return None
    text = f"{WORDS.phrase('text', 'volleys')} {'  '.join(volleys)}"
    return Frame(rich(text, theme.FACT), theme.ADVICE)


def in_volley_order(people: Sequence[Recruit], setting: Setting) -> list[Recruit]:
    """Sort people so that those who can fire together have their cards together."""

    def first_weapon(person: Recruit) -> tuple[str, int]:
        first = arms_of(person, setting)[0]
        return first.name, first.to_hit

    return sorted(people, key=first_weapon)


def blank_card() -> Box:
    dp = person_rules().dp
    weapon = Row([Share(WriteIn()), Ticks(_SHOTS_ACROSS, theme.TICK)])
    lines = [
        columns([field("No."), field("Name")], (1, 3)),
        columns([field("Skills"), field("Moves")], (5, 3), theme.SMALL),
        Row([Share(track("Armor", 2 * dp)), track("DP", dp)]),
    ]
    return card([*lines, weapon, weapon, weapon])


def false_trail_card(number: str, place: str, setting: Setting) -> Box:
    terms = setting.terms
    pace = inches(terms.diving_speed / MPH_PER_INCH)
    text = say("false_trail", theme.FACT, pace=pace)
    end = WORDS.phrase("text", "bubbles", reach=terms.diver_found_within)
    title = header(number, "False trail", place)
    return card([title, text, Grow(), band("Only bubbles", end, GREY)])


def _speed_and_size(creature: Creature) -> Box:
    size = "/".join(signed(modifier) for modifier in creature.to_be_hit)
    acceleration = fraction(creature.acceleration)
    return figures({"Top": creature.top_speed, "Accel": acceleration, "Size": size})


def dolphins_card(dolphins: Sequence[Dolphin], setting: Setting) -> Box:
    """Set one card for all of the dolphins, since they differ only in name."""
    kind = setting.sea.dolphin
    limpet = dolphins[0].limpet
    about = f"Enter beside {', '.join(dolphin.beside for dolphin in dolphins)}"
    picture = Picture(creature_figure(kind), theme.THUMBNAIL)
    bite = f"**{kind.to_hit}+** Attack **{kind.damage}**"
    mine = f"**{setting.terms.dolphins.places_on}+** {limpet.name} **{limpet.damage}**"
    lines = [
        header("F", "Dolphins", about, picture),
        _speed_and_size(kind),
        rich(f"{bite} · {mine}", theme.FACT),
    ]
    for dolphin in dolphins:
        name = rich(f"**{dolphin.number}** {dolphin.name}", theme.FACT)
        marks = [Ticks(kind.dp, theme.TICK), track("Mine", 1)]
        lines.append(Row([Share(name), *marks], theme.TIGHT))
    return card([*lines, say("dolphins", theme.FACT)])


def creature_card(creature: Creature, number: str) -> Box:
    facts: dict[str, object] = {"DP": creature.dp}
    if creature.to_hit:
        facts |= {"Hit": f"{creature.to_hit}+", "Dmg": creature.damage}
    about = f"{fraction(creature.length)} feet · on radar a {creature.radar}"
    worth = f"As cargo, {creature.cargo}"
    if creature.skin:
        worth += f" · skin worth {dollars(creature.skin)}"
    content = [
        header(number, creature.name, about),
        Grow(Picture(creature_figure(creature), theme.THUMBNAIL, enlarges=True)),
        figures(facts),
        _speed_and_size(creature),
        Paragraph(creature.habits, theme.FACT),
        Paragraph(worth, theme.FACT_ASIDE),
    ]
    return card(content)


def role_key(
    people: Sequence[Recruit], setting: Setting, color: Color, across: int
) -> Box:
    """List each role among these people, with its picture and what it is for."""
    examples = {role_name(person, setting): person for person in people}
    lines = []
    for _, person in sorted(examples.items()):
        portrait = thumbnail(person, setting, color)
        lines.append(Row([portrait, Share(_orders(person, setting))]))
    return Stack([Heading("What each role is for"), Grid(lines, across)], theme.SMALL)
