"""The cards of people, false trails and creatures."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kitgen.components.cards import (
    Disposition,
    card,
    disposition_band,
    field,
    figures,
    header,
    track,
)
from kitgen.drawing.colors import BLUE, GREEN, GREY, ORANGE, PURPLE, RED, Color
from kitgen.game.people import person_rules, running_speed, skill_labels, to_hit_bonus
from kitgen.game.rules.movement import inches_by_phase
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import (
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
from kitgen.layout.numbers import counted, dollars, fraction, signed
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph, Span, rich
from kitgen.scenarios.oil_rig.forces import Dolphin, Person
from kitgen.scenarios.oil_rig.maps.counters import creature_figure, person_figure
from kitgen.scenarios.oil_rig.maps.rig import ATTACKER, DEFENDER
from kitgen.scenarios.oil_rig.pages.words import WORDS, say
from kitgen.scenarios.oil_rig.roll import Setting
from kitgen.scenarios.oil_rig.sea import Creature

_NERVE_COLORS = (GREY, BLUE, PURPLE, GREEN, ORANGE, RED)
_SQUARES_AN_INCH = 4
_SHOTS_ACROSS = 10
_WEAPON_LINES = {ATTACKER: 3, DEFENDER: 4}
"""Cards with fewer get blank ones, so that all on a sheet are spaced alike."""
_BLANK_LINE = Space(theme.CARD.size * theme.CARD.leading)


def _short(name: str) -> str:
    return WORDS.short.get(name, name)


def _role(person: Person, setting: Setting) -> str:
    """Without sharks, a chummer is a lookout."""
    return (
        setting.duties[person.role].name
        if person.role in setting.duties
        else person.role
    )


def _portrait(person: Person, setting: Setting, color: Color, height: float) -> Box:
    outfit, _ = WORDS.roles[_role(person, setting)]
    weapon = next((item.look for item in person.gear if item.look), "")
    return Picture(person_figure(outfit, weapon, color), height)


def temper(person: Person, setting: Setting) -> Disposition:
    entry = WORDS.dispositions[person.disposition]
    text = entry.text if person.role in setting.duties else entry.shut_in or entry.text
    level = entry.nerve, len(_NERVE_COLORS)
    return Disposition(
        person.disposition, text, _NERVE_COLORS[entry.nerve - 1], level=level
    )


def body_tracks(person: Person, armor_name: str = "") -> Box:
    worn = next((item for item in person.gear if item.armor), None)
    armor = (
        track(armor_name or _short(worn.name), worn.armor.dp)
        if worn and worn.armor
        else Space()
    )
    return Row([Share(armor), track("DP", person_rules().dp)])


def _pace(person: Person, setting: Setting) -> Box:
    """The speed, and how far that goes in each phase (rulebook, p. 43)."""
    speed = running_speed(person.skills, person.gear)
    if person.swims:
        speed = setting.terms.diving_speed * min(
            item.armor.swimming for item in person.gear if item.armor
        )
    squares = inches_by_phase(int(speed * _SQUARES_AN_INCH))
    longest = ", ".join(
        str(phase) for phase, moved in enumerate(squares, 1) if moved == max(squares)
    )
    moves = f'¼" in phases {longest}'
    if all(squares):
        moves = (
            '¼" in every phase'
            if max(squares) == 1
            else f'¼" a phase, but ½" in {longest}'
        )
    return rich(f"**{fraction(speed)} mph:** {moves}", theme.CARD)


def _attack_line(
    name: str, to_hit: int, damage: str, shots: int, clips: int = 0
) -> Box:
    words = rich(
        f"**{to_hit}+** {_short(name)} **{damage.replace(' point', ' pt')}**",
        theme.CARD,
    )
    spares = [Paragraph(" clips ", theme.CARD_ASIDE), Ticks(clips)] if clips else []
    loaded = Ticks(shots, most_across=_SHOTS_ACROSS) if shots else None
    return Row([Share(words), loaded, *spares], theme.HAIR)


def _attack_lines(person: Person, setting: Setting) -> Iterator[Box]:
    """One for each weapon, mine and special ammunition, with the person's skill worked in."""
    held, laser = Counter(person.gear), setting.cupola_weapon
    if any(cupola.name == person.inside for cupola in setting.rig.cupolas):
        to_hit = (laser.to_hit or 0) - to_hit_bonus(person.skills, "Gunner")
        yield _attack_line(laser.name.capitalize(), to_hit, laser.damage, 0)
    for item, count in held.items():
        if attack := item.attack:
            # Anyone can throw a grenade, but a handgunner throws it better (rulebook, p. 41).
            thrown = person.skills.get("Handgunner", 0) if item.look == "grenade" else 0
            to_hit = attack.to_hit - to_hit_bonus(person.skills, attack.skill) - thrown
            feed = [each for each in person.gear if each.feeds == item.name]
            shots = attack.shots * count + sum(
                each.shots == 1 and not each.damage for each in feed
            )
            clips = sum(each.shots > 1 for each in feed)
            if shots or not feed:
                yield _attack_line(item.name, to_hit, attack.damage, shots, clips)
            for special in dict.fromkeys(each for each in feed if each.damage):
                yield _attack_line(special.name, to_hit, special.damage, held[special])
        elif item.damage and not item.feeds:
            yield _attack_line(
                item.name, setting.terms.dolphins.places_on, item.damage, count
            )


def _orders(person: Person, setting: Setting, style: theme.TextStyle) -> Box:
    role = _role(person, setting)
    return rich(f"**{role}.** {WORDS.roles[role][1]}", style)


def person_card(
    person: Person,
    setting: Setting,
    color: Color,
    with_orders: bool = False,
    about: str = "",
) -> Box:
    """`about` stands in for the role and the post."""
    role = "Himself" if person.rovelli else _role(person, setting)
    about = about or f"{role} · {person.post.place if person.post else person.inside}"
    rest = Counter(
        it.name
        for it in person.gear
        if not (it.attack or it.armor or it.feeds or it.damage)
    )
    names = [
        counted(count, _short(name)) if count > 1 else _short(name)
        for name, count in rest.items()
    ]
    skills = Span(", ".join(skill_labels(person.skills)), theme.CARD_BOLD)
    carried = f" · {', '.join(names).lower()}" if names else ""
    title = header(person.number, person.name, about)
    facts = Stack(
        [title, Paragraph([skills, carried], theme.CARD), _pace(person, setting)], 0
    )
    weapons = list(_attack_lines(person, setting))
    spare = _WEAPON_LINES[color] - len(weapons)
    content = [
        Row(
            [Share(facts), _portrait(person, setting, color, theme.PORTRAIT)], 0, "top"
        ),
        Grow(Stack([body_tracks(person), *weapons, *[_BLANK_LINE] * spare], 0)),
        _orders(person, setting, theme.CARD) if with_orders else None,
        disposition_band(temper(person, setting)),
    ]
    return Frame(
        Stack(content, 0), theme.CARD_FRAME if spare >= 0 else theme.FULL_CARD_FRAME
    )


def blank_card() -> Box:
    title, dp = (
        columns([field("No.", ""), field("Name", "")], (1, 3)),
        person_rules().dp,
    )
    body = Row([track("Armor", 2 * dp), track("DP", dp), Share(field("mph", ""))])
    return card(
        [
            title,
            field("Skills", ""),
            body,
            *[Row([Share(WriteIn()), Ticks(_SHOTS_ACROSS)])] * 3,
        ]
    )


def false_trail_card(number: str, place: str, setting: Setting) -> Box:
    text = say("false_trail", theme.CARD, speed=setting.terms.diving_speed)
    end = Disposition(
        "Only bubbles",
        WORDS.text["bubbles"].format(reach=setting.terms.diver_found_within),
    )
    return card(
        [header(number, "False trail", place), Grow(text), disposition_band(end)]
    )


def _speed_and_size(creature: Creature) -> Box:
    size = "/".join(map(signed, creature.to_be_hit))
    return figures(
        {
            "Top": creature.top_speed,
            "Accel": fraction(creature.acceleration),
            "Size": size,
        }
    )


def dolphins_card(dolphins: Sequence[Dolphin], setting: Setting) -> Box:
    """One for them all, since they differ only in name."""
    kind, limpet = setting.sea.dolphin, dolphins[0].limpet
    mine = f"**{setting.terms.dolphins.places_on}+** {limpet.name} **{limpet.damage}**"
    about = f"Enter beside {', '.join(dolphin.beside for dolphin in dolphins)}"
    lines = [
        Row(
            [
                Share(rich(f"**{one.number}** {one.name}", theme.CARD)),
                track("DP", kind.dp),
                track("Mine", 1),
            ]
        )
        for one in dolphins
    ]
    content = [
        header("F", "Dolphins", about, Picture(creature_figure(kind), theme.THUMBNAIL)),
        _speed_and_size(kind),
        rich(f"**{kind.to_hit}+** Attack **{kind.damage}** · {mine}", theme.CARD),
        *lines,
    ]
    return card(content)


def creature_card(creature: Creature, number: str) -> Box:
    attack = (
        {"Hit": f"{creature.to_hit}+", "Dmg": creature.damage}
        if creature.to_hit
        else {}
    )
    about = (
        f"{fraction(creature.length)} feet · on radar a {creature.radar}"
        if creature.radar
        else ""
    )
    skin = f" · skin worth {dollars(creature.skin)}" if creature.skin else ""
    content = [
        header(number, creature.name, about),
        Grow(Picture(creature_figure(creature), theme.THUMBNAIL, enlarges=True)),
        figures({"DP": creature.dp, **attack}),
        _speed_and_size(creature),
        Paragraph(creature.habits, theme.RECORD),
        Paragraph(f"As cargo, {creature.cargo}{skin}", theme.CARD_ASIDE),
    ]
    return card(content)


def role_key(
    people: Sequence[Person],
    setting: Setting,
    color: Color,
    across: int,
    large: bool = False,
) -> Box:
    """Each role among these people, with what it is for."""
    height, style = (
        (theme.PORTRAIT, theme.NOTE) if large else (theme.THUMBNAIL, theme.RECORD)
    )
    examples = [
        one for _, one in sorted({_role(one, setting): one for one in people}.items())
    ]
    lines = [
        Row(
            [
                _portrait(one, setting, color, height),
                Share(_orders(one, setting, style)),
            ]
        )
        for one in examples
    ]
    return Stack([Heading("What each role is for"), Grid(lines, across)], theme.SMALL)
